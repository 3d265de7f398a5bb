"""In Pyodide: write the engine's two archives. Bytecode makes it start several times sooner."""

import importlib
import marshal
import sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

SOURCES, STANDARD = Path("/sources"), importlib.__loader__.archive
ENTRIES = ("faceup.device.routes", "faceup.device.pages", "bs4")
LATE = ("_strptime", "jinja2.debug", "pyodide._package_loader", "traceback")
"""Imported only when they are used. The libraries are cut down to what all these load."""
ENCODINGS = tuple(f"encodings/{start}" for start in ("ascii", "cp125", "cp437", "latin", "utf"))


def write(archive: ZipFile, name: str, content: bytes, *, compiled: bool = True) -> None:
    if compiled and name.endswith(".py"):
        optimize = 0 if "pyodide" in name else 2  # only Pyodide reads its docstrings
        code = compile(content, name, "exec", dont_inherit=True, optimize=optimize)
        name, content = f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
    archive.writestr(name, content)


sys.path.insert(0, str(SOURCES))
for module in (*ENTRIES, *LATE):
    importlib.import_module(module)
loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}

with (
    ZipFile(STANDARD) as standard,
    ZipFile("/target/python_stdlib.zip", "w", ZIP_DEFLATED, compresslevel=9) as libraries,
    ZipFile("/target/faceup.zip", "w", ZIP_DEFLATED, compresslevel=9) as ours,
):
    for name in dict.fromkeys(standard.namelist()):
        is_loaded = f"{STANDARD}/{name}" in loaded
        if is_loaded or name.startswith(ENCODINGS):
            write(libraries, name, standard.read(name), compiled=is_loaded)
    # Ours has to be unpacked at each start, for its kernels. The others are imported in place.
    for path in sorted(filter(Path.is_file, SOURCES.rglob("*"))):
        name = str(path.relative_to(SOURCES))
        if name.startswith("faceup/") or str(path) in loaded:
            write(ours if name.startswith("faceup/") else libraries, name, path.read_bytes())
