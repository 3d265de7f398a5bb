"""Compile the kernels that `setup.py` lists to WebAssembly, as extension modules for Pyodide."""

import runpy
import shutil
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from pathlib import Path

from Cython.Build import cythonize

# The limited API is the same in every Python, so the headers of this one fit Pyodide's.
_COMPILE = """cc -target wasm32-wasi -mcpu=mvp+mutable_globals+sign_ext -O2 -g0 -fPIC -DNDEBUG
    -DPy_LIMITED_API=0x030B0000 -fvisibility=default -c"""
_LINK = "wasm-ld -shared --experimental-pic --unresolved-symbols=import-dynamic --strip-debug"
_SIZES = {"INT": 4, "LONG": 4, "LONG_LONG": 8, "SIZE_T": 4, "VOID_P": 4, "WCHAR_T": 4}
_FEATURES = ("ERRNO_H", "SSIZE_T", "STDDEF_H", "STDINT_H", "SYS_TYPES_H", "UNISTD_H", "WCHAR_H")


def compile_kernels(package_root: Path, scratch: Path) -> None:
    """Write each kernel into its package under `package_root`, in place of its source."""
    setup = runpy.run_path("setup.py")
    translated = cythonize(
        setup["kernels"](),
        build_dir=str(scratch),
        include_path=[str(setup["SOURCE"])],
        compiler_directives=setup["DIRECTIVES"],
        shared_utility_qualified_name=setup["SHARED"],
        nthreads=cpu_count(),
        quiet=True,
    )
    headers = _headers(scratch / "include")

    def build(name: str, source: Path) -> None:
        compiled, linked = source.with_suffix(".o"), source.with_suffix(".wasm")
        if not linked.exists() or linked.stat().st_mtime < source.stat().st_mtime:
            _zig(*_COMPILE.split(), "-I", headers, source, "-o", compiled)
            _zig(*_LINK.split(), compiled, "-o", linked)
        module = package_root.joinpath(*name.split("."))
        shutil.copyfile(linked, f"{module}.so")
        module.with_suffix(".py").unlink(missing_ok=True)

    with ThreadPoolExecutor(cpu_count()) as threads:
        list(threads.map(lambda kernel: build(kernel.name, Path(kernel.sources[0])), translated))


def _zig(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "ziglang", *arguments], check=True)


def _headers(folder: Path) -> Path:
    """Copy this Python's headers, with the sizes of a 32-bit machine."""
    own = Path(sysconfig.get_path("include"))
    if not (own / "Python.h").exists():
        sys.exit("The engine needs Python's headers; on Debian or Ubuntu, install python3-dev.")
    shutil.copytree(own, folder, dirs_exist_ok=True)
    lines = [f"#define SIZEOF_{kind} {size}" for kind, size in _SIZES.items()]
    lines += [f"#define HAVE_{feature} 1" for feature in _FEATURES]
    (folder / "pyconfig.h").write_text("\n".join([*lines, "#define ALIGNOF_LONG 4", ""]))
    return folder
