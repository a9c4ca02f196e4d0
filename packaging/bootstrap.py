"""Set up whatever is missing, then play, test or check. Needs only Python 3.11 or later."""

import argparse
import ctypes
import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
import zlib
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# On Windows a path may have 260 characters, and PySide6's files would pass that in a deep checkout.
ENVIRONMENT = (
    Path.home() / f".twentyone-{zlib.crc32(bytes(ROOT)):08x}"
    if sys.platform == "win32"
    else ROOT / ".venv"
)

# The system libraries that Qt's wheels load, and the Debian package that holds each.
HEADLESS_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
SCRIPT_FONTS = {"NotoSansArabic": "fonts-noto-core", "NotoSansCJK": "fonts-noto-cjk"}
WINDOW_LIBRARIES = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libpulse.so.0": "libpulse0",
    "libva-drm.so.2": "libva-drm2",
    "libva.so.2": "libva2",
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
CHECKS = (("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("lint-imports",))


def program(environment: Path, name: str) -> str:
    # Before Python 3.12, shutil.which does not add ".exe" to a name that has a folder.
    return str(environment / (f"Scripts/{name}.exe" if sys.platform == "win32" else f"bin/{name}"))


def install_packages(packages: Iterable[str]) -> None:
    """Install whichever of these Debian packages are missing, asking first unless root."""
    missing = [package for package in packages if not _is_installed(package)]
    if not missing:
        return
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    command = [*sudo, "apt-get", "install", "-y", "--no-install-recommends", *missing]
    if sudo:
        print(f"Some system packages are missing. This installs them:\n  {' '.join(command)}")
        if not (shutil.which("sudo") and sys.stdin.isatty() and _agrees()):
            sys.exit("Install them, then run this again.")
    quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run([*sudo, "apt-get", "update", "-qq"], env=quiet, check=False)
    subprocess.run(command, env=quiet, check=True)


def install_system_needs(libraries: dict[str, str], *, every_script: bool = False) -> None:
    if sys.platform != "linux":
        return
    missing = {name: package for name, package in libraries.items() if not _loads(name)}
    if importlib.util.find_spec("ensurepip") is None:
        missing["Python's venv module"] = f"python3.{sys.version_info.minor}-venv"
    if not any(Path("/usr/share/fonts").rglob("*.[ot]t[fc]")):
        missing["a font"] = "fonts-dejavu-core"
    for font, package in SCRIPT_FONTS.items() if every_script else ():
        if not any(Path("/usr/share/fonts").rglob(f"{font}*")):
            missing[f"the font {font}"] = package
    if missing and shutil.which("apt-get"):
        install_packages(missing.values())
    elif missing:
        print(f"Install these with your package manager: {', '.join(missing)}", file=sys.stderr)


def prepare(environment: Path, requirements: list[str], *recipes: Path) -> None:
    """Make a virtual environment, unless it was last made from the same recipes and place."""
    parts = (environment, *requirements, *(recipe.read_text("utf-8") for recipe in recipes))
    digest = hashlib.sha256(repr(parts).encode()).hexdigest()
    stamp = environment / f"ready-{digest[:16]}"
    if stamp.exists() and shutil.which(program(environment, "python")):
        return
    print(f"Setting up {environment}; this is needed only once.", file=sys.stderr)
    subprocess.run([sys.executable, "-m", "venv", str(environment)], check=True)
    pip = [program(environment, "python"), "-m", "pip", "install", "--quiet"]
    subprocess.run([*pip, *requirements], cwd=ROOT, check=True)
    stamp.touch()


def prepare_checkout(*, for_development: bool = True) -> None:
    """Install this checkout's game in `ENVIRONMENT`, and for development the tools too."""
    project = ".[tested,dev]" if for_development else ".[tested]"
    prepare(ENVIRONMENT, ["--editable", project], ROOT / "pyproject.toml")


def _agrees() -> bool:
    return input("Run it now? [y/N] ").strip().lower() in ("y", "yes")


def _is_installed(package: str) -> bool:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status}", package]
    return subprocess.run(query, capture_output=True, text=True).stdout.startswith("installed")


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=("play", "test", "check"))
    parser.add_argument("rest", nargs=argparse.REMAINDER, help="passed to the game or to pytest")
    arguments = parser.parse_args()
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Twenty-One needs Python 3.11 or later.")
    playing = arguments.task == "play"
    libraries = HEADLESS_LIBRARIES | (WINDOW_LIBRARIES if playing else {})
    install_system_needs(libraries, every_script=arguments.task == "test")
    prepare_checkout(for_development=not playing)
    python = program(ENVIRONMENT, "python")
    if playing:
        return subprocess.call([python, "-m", "twentyone_qt", *arguments.rest])
    if arguments.task == "test":
        return subprocess.call([python, "-m", "pytest", *arguments.rest], cwd=ROOT)
    return max(
        subprocess.call([program(ENVIRONMENT, tool), *options], cwd=ROOT)
        for tool, *options in CHECKS
    )


if __name__ == "__main__":
    try:
        sys.exit(main())
    except subprocess.CalledProcessError as error:
        sys.exit(f"This step failed: {' '.join(error.cmd)}")
    except KeyboardInterrupt:
        sys.exit(130)
