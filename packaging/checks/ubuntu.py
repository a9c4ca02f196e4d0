"""Whether Ubuntu 22.04, the oldest supported system, can meet a package's Depends."""

import re
import subprocess

# The upstream version of each package at its release.
PACKAGES = {
    "1.0.9": "libbrotli1",
    "2.35": "libc6",
    "1.12.20": "libdbus-1-3",
    "1.4.0": "libegl1 libgl1 libxkbcommon0 libxkbcommon-x11-0",
    "2.13.1": "libfontconfig1",
    "2.11.1": "libfreetype6",
    "12": "libgcc-s1 libstdc++6",
    "2.72.1": "libglib2.0-0",
    "1.19.2": "libgssapi-krb5-2",
    "1:15.99.1": "libpulse0",
    "1.20.0": "libwayland-client0 libwayland-cursor0",
    "2:1.7.5": "libx11-6 libx11-xcb1",
    "1.14": "libxcb1 libxcb-randr0 libxcb-render0 libxcb-shape0 libxcb-shm0 libxcb-sync1 "
    "libxcb-xfixes0 libxcb-xkb1",
    "0.1.1": "libxcb-cursor0",
    "0.4.1": "libxcb-icccm4",
    "0.4.0": "libxcb-image0 libxcb-keysyms1 libxcb-util1",
    "0.3.9": "libxcb-render-util0",
    "1.4.8": "libzstd1",
    "1:1.2.11": "zlib1g",
    "2.37": "fonts-dejavu-core",
}
VERSIONS = {name: version for version, names in PACKAGES.items() for name in names.split()}


def unmet(depends: str) -> list[str]:
    """A package that is not listed above counts as unmet, until someone has looked it up."""
    needs = (need.strip() for need in depends.split(","))
    return [need for need in needs if not any(map(_is_met, need.split("|")))]


def _is_met(choice: str) -> bool:
    name, *bound = re.findall(r"[^\s()]+", choice)
    if name not in VERSIONS:
        return False
    return not bound or subprocess.call(("dpkg", "--compare-versions", VERSIONS[name], *bound)) == 0
