"""Reads macOS binaries on any system. The layouts are those of Apple's <mach-o/loader.h>."""

import hashlib
import struct
from collections.abc import Iterator
from pathlib import Path

THIN, UNIVERSAL = b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"
_ARM64 = 0x0100000C
_LOADS = (0xC, 0x80000018, 0x8000001F)  # Plain, weak and re-exported.
_RPATH, _SIGNATURE, _BUILD_VERSION = 0x8000001C, 0x1D, 0x32
_CODE_DIRECTORY = 0xFADE0C02
_HASHES = {1: hashlib.sha1, 2: hashlib.sha256}


def arm64(path: Path) -> bytes:
    """The part for Apple silicon, which is a whole binary with a signature of its own."""
    data = path.read_bytes()
    if data.startswith(UNIVERSAL):
        [count] = struct.unpack_from(">I", data, 4)
        for cpu, _, start, size, _ in struct.iter_unpack(">5I", data[8 : 8 + 20 * count]):
            if cpu == _ARM64:
                return data[start : start + size]
    elif data.startswith(THIN + struct.pack("<I", _ARM64)):
        return data
    raise ValueError(f"{path} has no code for Apple silicon")


def libraries(path: Path) -> list[str]:
    return list(map(_name, _commands(arm64(path), *_LOADS)))


def search_paths(path: Path) -> list[str]:
    return list(map(_name, _commands(arm64(path), _RPATH)))


def oldest_macos(path: Path) -> tuple[int, int]:
    [command] = _commands(arm64(path), _BUILD_VERSION)
    minor, major = struct.unpack_from("<BH", command, 13)
    return major, minor


def is_signed(path: Path) -> bool:
    """Whether it has a signature that matches every page. macOS kills a program otherwise."""
    data = arm64(path)
    for command in _commands(data, _SIGNATURE):
        start, size = struct.unpack_from("<2I", command, 8)
        blobs = data[start : start + size]
        [count] = struct.unpack_from(">I", blobs, 8)
        for _, offset in struct.iter_unpack(">2I", blobs[12 : 12 + 8 * count]):
            if struct.unpack_from(">I", blobs, offset) == (_CODE_DIRECTORY,):
                return _pages_match(data, blobs[offset:])
    return False


def _pages_match(data: bytes, directory: bytes) -> bool:
    start, end, kind, page_bits = struct.unpack_from(">16xI12xIxBxB", directory)
    code, page = data[:end], 1 << page_bits
    hashes = (_HASHES[kind](code[at : at + page]).digest() for at in range(0, end, page))
    return directory[start:].startswith(b"".join(hashes))


def _commands(data: bytes, *kinds: int) -> Iterator[bytes]:
    [count], at = struct.unpack_from("<I", data, 16), 32
    for _ in range(count):
        kind, size = struct.unpack_from("<2I", data, at)
        if kind in kinds:
            yield data[at : at + size]
        at += size


def _name(command: bytes) -> str:
    [start] = struct.unpack_from("<I", command, 8)
    return command[start:].partition(b"\0")[0].decode()
