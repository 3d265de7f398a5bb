"""The browser app's files, held in memory, and the tags with which a page loads them.

All files of a release are served from one folder, named by the release's fingerprint, so that a
browser can keep them for good.
"""

import hashlib
from functools import cache
from pathlib import Path

from markupsafe import Markup

PACKAGE = Path(__file__).parents[2]
BUNDLES = "bundles/"

_SOURCES = {".py", ".pxd", ".html", ".po", ".txt"}


@cache
def files() -> dict[str, bytes]:
    """Each file's content, by its path in the `client` folder."""
    folder = PACKAGE / "client"
    found = (path for path in sorted(folder.rglob("*.*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


@cache
def fingerprint() -> str:
    """A name for this release. It changes with the files, and with all that makes the pages."""
    sources = sorted(path for path in PACKAGE.rglob("*") if path.suffix in _SOURCES)
    digest = hashlib.sha256()
    for name, content in [*files().items(), *((path.name, path.read_bytes()) for path in sources)]:
        digest.update(f"{name} {len(content)}\n".encode() + content)
    return digest.hexdigest()[:12]


def static(path: str) -> str:
    """The address of a file in this release."""
    return f"/static/{fingerprint()}/{path}"


def engine_folder(installed: Path) -> Path:
    """Where this release's engine is, if it is installed. Another release's won't do."""
    return installed / fingerprint()


def styles(*paths: str) -> Markup:
    """The tag that loads style sheets, joined, in one request."""
    return Markup('<link rel="stylesheet" href="{}">').format(static("+".join(paths)))


def scripts(*paths: str) -> Markup:
    """The tags that run modules. Each comes bundled with all that it imports."""
    tag = Markup('<script type="module" src="{}"></script>')
    return Markup().join(tag.format(bundle_address(path)) for path in paths)


def bundle_address(module: str) -> str:
    return static(BUNDLES + module)
