"""The Debian package, and the same files as a tarball for other distributions."""

import gzip
import re
import shutil
from email.utils import formatdate
from pathlib import Path
from xml.sax.saxutils import escape

from bootstrap import HEADLESS_LIBRARIES, ROOT, WINDOW_LIBRARIES, install_packages
from tools import APP_ID, BUILD, DEB, TARBALL, VERSION, copy, files_in, fresh, render_icon, run

from installers import bundle
from installers.phrases import PHRASES, translations

TOOLS = ("binutils", "dpkg-dev", "librsvg2-bin", "patchelf", "xz-utils")
LINUX = Path(__file__).with_name("linux")
SHARED_FILES = {
    "twentyone.desktop": "applications/twentyone.desktop",
    "metainfo.xml": f"metainfo/{APP_ID}.metainfo.xml",
    "mime.xml": "mime/packages/twentyone.xml",
}


def build() -> list[Path]:
    # Depends is worked out from the libraries that the programs find here.
    install_packages([*TOOLS, *HEADLESS_LIBRARIES.values(), *WINDOW_LIBRARIES.values()])
    root = fresh(BUILD / "deb" / "debian" / "twentyone")
    game, share = root / "usr/lib/twentyone", root / "usr/share"
    bundle.gather(bundle.LINUX, game)
    copy(LINUX / "launcher.sh", game / "twentyone")
    _tidy_binaries(game)
    _add_desktop_files(share)
    _set_modes(root)
    _pack_tarball(game, share)
    _add_debian_files(root, game)
    _set_modes(root)
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, DEB)
    return [DEB, TARBALL]


def _tidy_binaries(game: Path) -> None:
    for binary in bundle.binaries(game):
        # Stripping corrupts the libraries that a wheel has renamed with patchelf.
        if not binary.parent.name.endswith(".libs"):
            run("strip", "--strip-unneeded", binary)
        search = run("patchelf", "--print-rpath", binary).strip()
        own = ":".join(folder for folder in search.split(":") if folder.startswith("$ORIGIN"))
        if own != search:
            run("patchelf", *(("--set-rpath", own) if own else ("--remove-rpath",)), binary)


def _add_desktop_files(share: Path) -> None:
    comments = (
        f'<comment xml:lang="{code}">{escape(text)}</comment>'
        for code, text in translations("file_type").items()
    )
    phrases = {
        "GENERICNAME": _desktop_lines("GenericName", "generic_name"),
        "COMMENT": _desktop_lines("Comment", "comment"),
        "FILETYPE": "\n    ".join([f"<comment>{PHRASES['file_type']}</comment>", *comments]),
    }
    for source, target in SHARED_FILES.items():
        _fill_in(source, share / target, **phrases)
    icons = share / "icons/hicolor"
    copy(ROOT / "resources/icon.svg", icons / "scalable/apps/twentyone.svg")
    for size in (16, 32, 48, 64, 128, 256):
        render_icon(size, icons / f"{size}x{size}/apps/twentyone.png")
    _fill_in("twentyone.6", share / "man/man6/twentyone.6.gz")


def _desktop_lines(key: str, phrase: str) -> str:
    others = (f"{key}[{code}]={text}" for code, text in translations(phrase).items())
    return "\n".join([f"{key}={PHRASES[phrase]}", *others])


def _pack_tarball(game: Path, share: Path) -> None:
    folder = fresh(BUILD / "tarball") / f"twentyone-{VERSION}"
    shutil.copytree(game, folder)
    shutil.copytree(share, folder / "share")
    run("tar", "--owner=0", "--group=0", "-czf", TARBALL, "-C", folder.parent, folder.name)


def _add_debian_files(root: Path, game: Path) -> None:
    for folder in ("usr/bin", "usr/games"):
        (root / folder).mkdir()
        (root / folder / "twentyone").symlink_to("../lib/twentyone/twentyone")
    docs = root / "usr/share/doc/twentyone"
    _fill_in("changelog", docs / "changelog.gz")
    _fill_in("copyright", docs / "copyright")
    (game / "licenses").rename(docs / "licenses")
    (game / "licenses").symlink_to("../../share/doc/twentyone/licenses")
    _fill_in("lintian-overrides", root / "usr/share/lintian/overrides/twentyone")
    payload = [path for path in files_in(root) if not path.is_symlink()]
    sums = run("md5sum", *(path.relative_to(root) for path in payload), cwd=root)
    for script in ("postinst", "prerm"):
        _fill_in(script, root / "DEBIAN" / script)
    (root / "DEBIAN/md5sums").write_text(sums)
    kilobytes = sum(path.stat().st_size for path in payload) // 1024
    _fill_in("control", root / "DEBIAN/control", DEPENDS=_depends(root, game), SIZE=str(kilobytes))


def _depends(root: Path, game: Path) -> str:
    (root.parent / "control").write_text(
        "Source: twentyone\n\nPackage: twentyone\nArchitecture: any\n"
    )
    copy(LINUX / "shlibs.local", root.parent / "shlibs.local")
    programs = bundle.binaries(game)
    own = {f"-l{program.parent}" for program in programs}
    found = run(
        "dpkg-shlibdeps", "-O", "--ignore-missing-info", *own, *programs, cwd=root.parent.parent
    )
    return found.strip().removeprefix("shlibs:Depends=")


def _fill_in(source: str, target: Path, **values: str) -> None:
    """Copy a file from linux/, with each @NAME@ replaced."""
    values |= {"VERSION": VERSION, "DATE": formatdate(localtime=True)}
    data = re.sub(
        r"@([A-Z]+)@", lambda name: values[name[1]], (LINUX / source).read_text()
    ).encode()
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(gzip.compress(data, mtime=0) if target.suffix == ".gz" else data)


def _set_modes(root: Path) -> None:
    programs = {"twentyone/twentyone", "bin/python3.11", "DEBIAN/postinst", "DEBIAN/prerm"}
    for path in (root, *root.rglob("*")):
        runs = f"{path.parent.name}/{path.name}" in programs
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or runs else 0o644)
