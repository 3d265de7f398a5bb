"""In Pyodide: write the engine's two archives. Bytecode makes it start several times sooner."""

import importlib
import marshal
import sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

SOURCES, STANDARD = Path("/sources"), importlib.__loader__.archive
ENTRIES = ("faceup.device.routes", "faceup.device.pages", "charset_normalizer")
LATE = ("_strptime", "jinja2.debug", "pyodide._package_loader", "traceback")
"""Imported only when they are used. The standard library is cut down to what all these load."""


def write(archive: ZipFile, name: str, content: bytes, *, compiled: bool) -> None:
    if compiled and name.endswith(".py"):
        code = compile(content, name, "exec", dont_inherit=True)
        name, content = f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
    archive.writestr(name, content)


sys.path.insert(0, str(SOURCES))
for module in (*ENTRIES, *LATE):
    importlib.import_module(module)
loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}

with ZipFile("/target/faceup.zip", "w", ZIP_DEFLATED, compresslevel=9) as ours:
    for path in sorted(SOURCES.rglob("*")):
        if path.is_file():
            write(ours, str(path.relative_to(SOURCES)), path.read_bytes(), compiled=True)

with (
    ZipFile(STANDARD) as whole,
    ZipFile("/target/python_stdlib.zip", "w", ZIP_DEFLATED, compresslevel=9) as kept,
):
    for name in dict.fromkeys(whole.namelist()):
        is_loaded = f"{STANDARD}/{name}" in loaded
        if is_loaded or name.startswith("encodings/"):
            write(kept, name, whole.read(name), compiled=is_loaded)
