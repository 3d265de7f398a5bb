"""Zeroed memory for the kernels' tables."""

import contextlib
import mmap
import sys

SMALL = 1 << 20
"""Up to this many bytes come from the heap, which is quicker than asking the system."""
CAN_RESERVE = sys.platform not in ("win32", "emscripten")
"""Windows and WebAssembly charge for a whole mapping at once, however little of it is used."""
_PLAIN_START = 16 << 20
"""A reservation fills slowly, so at first a huge page would be mostly waste."""


def zeroed(size: int, huge_from: int = 0) -> memoryview:
    """A large block takes no RAM until it is written to, and goes back to the system whole."""
    if size <= SMALL or sys.platform == "emscripten":
        return memoryview(bytearray(size))
    try:
        if sys.platform == "win32":
            block = mmap.mmap(-1, size)
        else:
            block = mmap.mmap(-1, size, flags=mmap.MAP_PRIVATE)
    except OSError as error:
        raise MemoryError from error
    if sys.platform == "linux" and size > huge_from:
        with contextlib.suppress(OSError):  # not every Linux is built with huge pages
            block.madvise(mmap.MADV_HUGEPAGE, huge_from)
    return memoryview(block)


def reserved(size: int) -> memoryview:
    """A block of this size, or if the system refuses, at most half of what it would allow."""
    with contextlib.suppress(MemoryError):
        return zeroed(size, _PLAIN_START)
    while size > SMALL:
        size //= 2
        with contextlib.suppress(MemoryError):
            return zeroed(len(zeroed(size)) // 2)
    raise MemoryError
