"""Gathers Python, Qt and the game in one folder that needs nothing else, for any system."""

import re
import shutil
import sys
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from tools import BUILD, WHEEL, conda_environment, copy, files_in, fresh, remove, run

from installers import macho, notices
from installers.phrases import translations

PINS = tomllib.loads(Path(__file__).with_name("pins.toml").read_text())
QT_MODULES = ("QtCore", "QtGui", "QtWidgets", "QtMultimedia", "QtNetwork")
QT_LANGUAGES = tuple(translations("comment"))
"""Qt's own texts, such as its standard buttons, are kept in each language that the game has."""
UNUSED_STANDARD_LIBRARY = """
    __pycache__ _sysconfigdata* config-3* curses dbm distutils ensurepip idlelib lib2to3 pydoc_data
    site-packages test tkinter turtle* venv wsgiref xmlrpc
    _bz2* _crypt* _ctypes_test* _curses* _elementtree* _hashlib* _lzma* _msi* _ssl* _test*
    _tkinter* _uuid* _xx* nis* ossaudiodev* pyexpat* readline* xxlimited* *.ico
    _statistics* cgi.py
""".split()  # noqa: SIM905
UNUSED_IN_WHEELS = (
    "__pycache__",
    "tests",
    "*_tests.*",
    "include",
    "*.pyi",
    "*.a",
    "*.lib",
    "*.c",
    "*.h",
    "*.sh",
)


@dataclass(frozen=True)
class System:
    name: str
    conda_platform: str
    wheel_platforms: tuple[str, ...]
    python: tuple[str, ...]
    """The files and folders to take from conda's Python."""
    libraries: tuple[str, ...]
    """Where conda keeps shared libraries. Those that are needed go in the first."""
    site_packages: str
    qt: str
    """Qt's folder within PySide6."""
    plugins: tuple[str, ...]


LINUX = System(
    "linux",
    "linux-64",
    ("manylinux_2_34_x86_64", "manylinux_2_28_x86_64", "manylinux2014_x86_64"),
    python=("bin/python3.11", "lib/python3.11"),
    libraries=("lib",),
    site_packages="lib/python3.11/site-packages",
    qt="Qt",
    plugins=(
        "iconengines/libqsvgicon.so",
        "platforminputcontexts/libcomposeplatforminputcontextplugin.so",
        "platforminputcontexts/libibusplatforminputcontextplugin.so",
        "platforms/libqwayland.so",
        "platforms/libqxcb.so",
        "platformthemes/libqxdgdesktopportal.so",
        "wayland-decoration-client/libadwaita.so",
        "wayland-decoration-client/libbradient.so",
        "wayland-shell-integration/libxdg-shell.so",
    ),
)
WINDOWS = System(
    "windows",
    "win-64",
    ("win_amd64",),
    # Python does not load vcruntime140_1.dll, but NumPy does, and a clean Windows lacks it.
    python=("python3.dll", "python311.dll", "vcruntime140_1.dll", "DLLs", "Lib"),
    libraries=(".", "Library/bin"),
    site_packages="Lib/site-packages",
    qt=".",
    plugins=("iconengines/qsvgicon.dll", "platforms/qwindows.dll"),
)
MACOS = System(
    "macos",
    "osx-arm64",
    ("macosx_14_0_arm64",),
    python=("bin/python3.11", "lib/python3.11"),
    libraries=("lib",),
    site_packages="lib/python3.11/site-packages",
    qt="Qt",
    plugins=("iconengines/libqsvgicon.dylib", "platforms/libqcocoa.dylib"),
)
# Windows and Linux always have their own copies of these.
_FROM_THE_SYSTEM = re.compile(r"api-ms-.*|ucrtbase\.dll|lib(gcc_s|stdc\+\+|z)\.so.*")


def conda_python(system: System) -> Path:
    folder, packages = BUILD / f"python-{system.name}", PINS[system.name]["conda"]
    # Otherwise the folder that it is unpacked in is written into the program.
    place = ("--relocate-prefix", "/usr/lib/twentyone")
    return conda_environment(folder, system.conda_platform, packages, *place)


def host_python() -> Path:
    """A Python of the bundled version that runs on this machine."""
    return conda_python(MACOS if sys.platform == "darwin" else LINUX) / "bin" / "python3.11"


def compile_python(bundle: Path, library: Path) -> None:
    """For a bundle that the game must not write to: it would not be uninstalled, or not signed."""
    compileall = ("-m", "compileall", "-q", "--invalidation-mode=unchecked-hash")
    run(host_python(), *compileall, "-s", bundle, library)


def gather(system: System, bundle: Path) -> None:
    conda = conda_python(system)
    for name in system.python:
        if (conda / name).is_dir():
            unused = shutil.ignore_patterns(*UNUSED_STANDARD_LIBRARY)
            shutil.copytree(conda / name, bundle / name, ignore=unused)
        else:
            copy(conda / name, bundle / name)
    shelf = [path for folder in system.libraries for path in (conda / folder).iterdir()]
    for library in _needed(binaries(bundle), shelf):
        copy(library, bundle / system.libraries[0] / library.name)
    site = bundle / system.site_packages
    _install_wheels(system, site)
    notices.write(bundle / "licenses", conda, PINS[system.name]["conda"], site)
    _prune(site)
    _trim_qt(system, site / "PySide6")


def binaries(folder: Path) -> list[Path]:
    kinds = (b"\x7fELF", b"MZ\x90\x00", b"MZx\x00", macho.THIN, macho.UNIVERSAL)
    return [path for path in files_in(folder) if _magic(path) in kinds]


def _install_wheels(system: System, site: Path) -> None:
    platforms = [f"--platform={platform}" for platform in system.wheel_platforms]
    target = ("--python-version=3.11", "--only-binary=:all:", "--target", site)
    wheels = (*PINS["wheels"], *PINS[system.name]["wheels"], WHEEL)
    pip = (host_python(), "-m", "pip", "install", "--no-deps", "--no-compile")
    run(*pip, *platforms, *target, *wheels)


def _prune(site: Path) -> None:
    remove(site / "bin")
    for pattern in (*UNUSED_IN_WHEELS, "RECORD", "direct_url.json"):
        for path in list(site.rglob(pattern)):
            remove(path)


def _trim_qt(system: System, pyside: Path) -> None:
    """Keep the modules and plugins that the game uses, and the libraries that they load."""
    kept = [path for name in QT_MODULES for path in pyside.glob(f"{name}.*")]
    kept += [pyside / system.qt / "plugins" / plugin for plugin in system.plugins]
    kept += _needed(kept, binaries(pyside))
    # macOS knows a framework by this file, and Qt finds its own folder through that.
    frameworks = [path.parents[2] for path in kept if path.match("*.framework/Versions/A/*")]
    kept += [plist for framework in frameworks for plist in framework.rglob("Info.plist")]
    kept += [pyside / system.qt / f"translations/qtbase_{code}.qm" for code in QT_LANGUAGES]
    kept += [*pyside.glob("_*.py"), *pyside.glob("support/*.py")]
    trimmed = fresh(pyside.with_name("trimmed"))
    for path in kept:
        copy(path, trimmed / path.relative_to(pyside))
    remove(pyside)
    trimmed.rename(pyside)


def _needed(programs: Iterable[Path], shelf: Iterable[Path]) -> list[Path]:
    """The libraries on the shelf that the programs load, directly or through each other."""
    available = {path.name.lower(): path for path in shelf}
    waiting, found = list(programs), []
    while waiting:
        for name in _loaded_by(waiting.pop()):
            if (library := available.pop(name.lower(), None)) and not _FROM_THE_SYSTEM.match(name):
                waiting.append(library)
                found.append(library)
    return found


def _loaded_by(program: Path) -> list[str]:
    if _magic(program) in (macho.THIN, macho.UNIVERSAL):
        return [Path(name).name for name in macho.libraries(program) if name.startswith("@")]
    return re.findall(r"(?:NEEDED|DLL Name:)\s+(\S+)", run("objdump", "-p", program))


def _magic(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(4)
