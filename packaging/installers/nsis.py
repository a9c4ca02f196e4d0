"""The Windows installer, built on Linux."""

from pathlib import Path

from bootstrap import install_packages
from tools import BUILD, SETUP, VERSION, copy, files_in, fresh, render_icon, run

from installers import bundle
from installers.phrases import PHRASES, translations

TOOLS = ("binutils", "gcc-mingw-w64-x86-64-win32", "icoutils", "librsvg2-bin", "nsis")
WINDOWS = Path(__file__).with_name("windows")

_NSIS_LANGUAGES = {
    "en": "English",
    "es": "Spanish",
    "pt_BR": "PortugueseBR",
    "fr": "French",
    "de": "German",
    "it": "Italian",
    "tr": "Turkish",
    "ru": "Russian",
    "zh_CN": "SimpChinese",
    "ja": "Japanese",
    "ar": "Arabic",
}


def build() -> list[Path]:
    install_packages(TOOLS)
    work = fresh(BUILD / "windows")
    game = work / "game"
    bundle.gather(bundle.WINDOWS, game)
    # Only these folders are searched, whatever other Python the machine has.
    (game / "python311._pth").write_text("Lib\nDLLs\nLib\\site-packages\nimport site\n")
    bundle.compile_python(game, game / "Lib")
    pictures = [render_icon(size, work / f"{size}.png") for size in (16, 24, 32, 48, 64, 256)]
    run("icotool", "--create", "-o", work / "icon.ico", *pictures[:-1], "--raw", pictures[-1])
    _compile_launchers(work, game)
    _list_files(work, game)
    _list_languages(work)
    kilobytes = sum(path.stat().st_size for path in files_in(game)) // 1024
    values = (f"-DVERSION={VERSION}", f"-DSETUP={SETUP}", f"-DKILOBYTES={kilobytes}")
    run(
        "makensis",
        "-NOCD",
        "-WX",
        "-INPUTCHARSET",
        "UTF8",
        *values,
        WINDOWS / "installer.nsi",
        cwd=work,
    )
    return [SETUP]


def _compile_launchers(work: Path, game: Path) -> None:
    copy(Path("/usr/share/doc/mingw-w64-common/copyright"), game / "licenses/mingw-w64.txt")
    numbers = ",".join([*VERSION.split("."), "0"])
    (work / "version.h").write_text(f'#define VERSION "{VERSION}"\n#define NUMBERS {numbers}\n')
    run(
        "x86_64-w64-mingw32-windres",
        "-I",
        work,
        "-I",
        WINDOWS,
        WINDOWS / "launcher.rc",
        work / "launcher.o",
    )
    sources = (WINDOWS / "launcher.c", WINDOWS / "watch.c", work / "launcher.o")
    for name, has_console in (("twentyone.exe", False), ("twentyone-cli.exe", True)):
        run(
            "x86_64-w64-mingw32-gcc",
            "-s",
            "-O2",
            "-municode",
            "-Wall",
            "-Werror",
            "-mconsole" if has_console else "-mwindows",
            f"-DHAS_CONSOLE={has_console:d}",
            *sources,
            "-o",
            game / name,
        )


def _list_languages(work: Path) -> None:
    """NSIS has its own words for its pages, and picks the system's language, or else the first."""
    lines = [f"!insertmacro MUI_LANGUAGE {name}" for name in _NSIS_LANGUAGES.values()]
    for phrase in ("running", "file_type"):
        for code, text in (translations(phrase) | {"en": PHRASES[phrase]}).items():
            quoted = text.replace("$", "$$").replace('"', '$\\"')
            lines.append(
                f'LangString {phrase} ${{LANG_{_NSIS_LANGUAGES[code].upper()}}} "{quoted}"'
            )
    (work / "languages.nsh").write_text("\n".join(lines), "utf-8")


def _list_files(work: Path, game: Path) -> None:
    """Name every file for the uninstaller, so that it removes these and nothing else."""
    lines = []
    for path in sorted(game.rglob("*"), reverse=True):
        name = str(path.relative_to(game)).replace("/", "\\")
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"\n')
    (work / "uninstall-files.nsh").write_text("".join(lines))
