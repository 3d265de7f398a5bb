"""Compile the kernels that `setup.py` lists to WebAssembly, as extension modules for Pyodide."""

import hashlib
import runpy
import shutil
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from os import cpu_count
from pathlib import Path
from typing import Any

from Cython.Build import cythonize

# The limited API is the same in every Python, so the headers of this one fit Pyodide's.
_COMPILE = """cc -target wasm32-wasi -mcpu=mvp+mutable_globals+sign_ext -O2 -g0 -fPIC -DNDEBUG
    -DPy_LIMITED_API=0x030B0000 -fvisibility=default -c"""
_LINK = "wasm-ld -shared --experimental-pic --unresolved-symbols=import-dynamic --strip-debug"
_SIZES = {"INT": 4, "LONG": 4, "LONG_LONG": 8, "SIZE_T": 4, "VOID_P": 4, "WCHAR_T": 4}
_FEATURES = ("ERRNO_H", "SSIZE_T", "STDDEF_H", "STDINT_H", "SYS_TYPES_H", "UNISTD_H", "WCHAR_H")


def add_kernels(package_root: Path, kept: Path) -> None:
    """Put each kernel in place of its source. `kept` holds the last build, for the next to use."""
    setup = runpy.run_path("setup.py")
    sources = [Path(name) for kernel in setup["kernels"]() for name in kernel.sources]
    inputs = [*sources, *sorted(setup["SOURCE"].rglob("*.pxd")), Path("setup.py"), Path(__file__)]
    tools = f"{version('cython')} {version('ziglang')}".encode()
    built = kept / hashlib.sha256(b"".join([tools, *map(Path.read_bytes, inputs)])).hexdigest()
    if not built.exists():
        shutil.rmtree(kept, ignore_errors=True)
        _compile(setup, kept / "scratch").rename(built)
    for kernel in built.iterdir():
        module = package_root.joinpath(*kernel.name.split("."))
        shutil.copyfile(kernel, f"{module}.so")
        module.with_suffix(".py").unlink(missing_ok=True)


def _compile(setup: dict[str, Any], scratch: Path) -> Path:
    """Give a folder with a file for each kernel, named as its module is."""
    translated = cythonize(
        setup["kernels"](),
        build_dir=str(scratch),
        include_path=[str(setup["SOURCE"])],
        compiler_directives=setup["DIRECTIVES"],
        shared_utility_qualified_name=setup["SHARED"],
        nthreads=cpu_count(),
        quiet=True,
    )
    headers, linked = _headers(scratch / "include"), scratch / "linked"
    linked.mkdir()

    def build(name: str, source: str) -> None:
        _zig(*_COMPILE.split(), "-I", headers, source, "-o", f"{source}.o")
        _zig(*_LINK.split(), f"{source}.o", "-o", linked / name)

    with ThreadPoolExecutor(cpu_count()) as threads:
        list(threads.map(lambda kernel: build(kernel.name, kernel.sources[0]), translated))
    return linked


def _zig(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "ziglang", *arguments], check=True)


def _headers(folder: Path) -> Path:
    """Copy this Python's headers, with the sizes of a 32-bit machine."""
    own = Path(sysconfig.get_path("include"))
    if not (own / "Python.h").exists():
        sys.exit("The engine needs Python's headers; on Debian or Ubuntu, install python3-dev.")
    shutil.copytree(own, folder)
    lines = [f"#define SIZEOF_{kind} {size}" for kind, size in _SIZES.items()]
    lines += [f"#define HAVE_{feature} 1" for feature in _FEATURES]
    (folder / "pyconfig.h").write_text("\n".join([*lines, "#define ALIGNOF_LONG 4", ""]))
    return folder
