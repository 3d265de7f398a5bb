"""Build the engine: Pyodide, and an archive of the Python that it runs with the kernels in it."""

import importlib.metadata
import importlib.util
import json
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
from pathlib import Path

from faceup.site.config import Config
from faceup.web.assets import catalogues, client_files
from faceup.web.rendering import pages
from scripts.exporting.kernels import add_kernels

PYODIDE = "0.29.5"
_KEPT = Path("build/engine")
"""What spares the next build a download, and the translation of unchanged kernels."""
_RUNTIME = {
    "pyodide.mjs": "pyodide.js",  # some hosts don't know what type the other ending is
    "pyodide.asm.js": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
_LIBRARIES = {
    "beautifulsoup4": "bs4",
    "jinja2": "jinja2",
    "markupsafe": "markupsafe",
    "openskill": "openskill",
    "soupsieve": "soupsieve",
    "typing_extensions": "typing_extensions",
}
"""The packages that the engine carries, each with the name by which it is imported."""
_LEFT_OUT = shutil.ignore_patterns(
    *("client", "cli", "library", "locales", "routes", "services", "store", "surveys", "templates"),
    *("__pycache__", "*.so", "*.pyd", "*.pxd", "*.pyi", "*.c"),
)


def install_engine() -> Path:
    """Build this release's engine where the server looks for it, unless it is there."""
    folder = client_files.engine_folder(Config().engine_folder)
    if folder.exists():
        return folder
    if not (shutil.which("npm") and shutil.which("node")):
        sys.exit("The engine needs Node.js and npm; on Debian or Ubuntu, install npm.")
    print("Building the engine; this takes about a minute, once.", file=sys.stderr)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        built = Path(scratch, "engine")
        _build(built, Path(scratch))
        for earlier in folder.parent.glob("*/faceup.zip"):
            shutil.rmtree(earlier.parent)
        built.rename(folder)
    return folder


def _build(folder: Path, scratch: Path) -> None:
    runtime, python = _pyodide(), scratch / "python"
    _gather_sources(python)
    add_kernels(python, _KEPT / "kernels")
    folder.mkdir()
    packer = Path(__file__).with_name("pack.js")
    subprocess.run(["node", packer, runtime.resolve(), python, folder], check=True)
    for name, copy in _RUNTIME.items():
        shutil.copyfile(runtime / name, folder / copy)
    lock = json.loads((runtime / "pyodide-lock.json").read_text()) | {"packages": {}}
    (folder / "pyodide-lock.json").write_text(json.dumps(lock))
    (folder / "licences.txt").write_text(_licences(), encoding="utf-8")


def _pyodide() -> Path:
    folder = _KEPT / f"pyodide-{PYODIDE}"
    if not folder.exists():
        _KEPT.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=_KEPT) as scratch:
            fetch = ["npm", "pack", "--loglevel=error", f"pyodide@{PYODIDE}"]
            subprocess.run(fetch, cwd=scratch, check=True, stdout=subprocess.DEVNULL)
            with tarfile.open(Path(scratch, f"{folder.name}.tgz")) as archive:
                (unpacked := Path(scratch, "package")).mkdir()
                for member in filter(tarfile.TarInfo.isfile, archive):
                    content = archive.extractfile(member).read()
                    (unpacked / Path(member.name).name).write_bytes(content)
            unpacked.rename(folder)
    return folder


def _gather_sources(python: Path) -> None:
    package = shutil.copytree(client_files.PACKAGE, python / "faceup", ignore=_LEFT_OUT)
    for source in map(_file_of, _LIBRARIES.values()):
        if source.stem == "__init__":
            shutil.copytree(source.parent, python / source.parent.name, ignore=_LEFT_OUT)
        else:
            shutil.copy(source, python)
    shutil.copyfile(_file_of("Cython.Shadow"), python / "cython.py")
    pages.templates.compile_templates(package / "device/templates", zip=None, ignore_errors=False)
    for source in catalogues.FOLDER.glob("*.po"):
        messages = package / "locales" / source.stem.replace("_", "-") / "LC_MESSAGES"
        messages.mkdir(parents=True)
        (messages / "faceup.mo").write_bytes(catalogues.compiled(source.stem))


def _file_of(module: str) -> Path:
    return Path(importlib.util.find_spec(module).origin)


def _licences() -> str:
    notices = [
        f"Pyodide {PYODIDE}\n\nMozilla Public License 2.0: https://mozilla.org/MPL/2.0/\n"
        f"Source: https://github.com/pyodide/pyodide/tree/{PYODIDE}\n"
        "It holds CPython, and Emscripten's runtime (MIT licence, https://emscripten.org).",
        "CPython\n\n" + Path(sysconfig.get_path("stdlib"), "LICENSE.txt").read_text("utf-8"),
    ]
    for library in (*_LIBRARIES, "cython"):
        facts = importlib.metadata.metadata(library)
        texts = [
            file.read_text("utf-8")
            for file in importlib.metadata.files(library)
            if file.name.startswith(("LICENSE", "COPYING"))
        ]
        named = facts["License-Expression"] or facts["License"]
        notices.append("\n\n".join([f"{facts['Name']} {facts['Version']}", *(texts or [named])]))
    return f"\n\n{'=' * 80}\n\n".join(notices)
