"""Write the static edition into a folder. It also installs the engine for `faceup serve`."""

import argparse
import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

from scripts.exporting import folder
from scripts.exporting.edition import edition
from scripts.exporting.engine import install_engine


def base_address(text: str) -> str:
    url = urlsplit(text)
    if url.scheme not in ("http", "https") or not url.netloc or url.query or url.fragment:
        raise argparse.ArgumentTypeError("write an address such as https://example.org/cards/")
    return text.rstrip("/") + "/"


def main() -> None:
    parser = argparse.ArgumentParser("scripts/export", description=__doc__)
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("folder", metavar="DIR", nargs="?", type=lambda name: Path(name).absolute())
    what.add_argument("--engine-only", action="store_true", help="only install the engine")
    parser.add_argument(
        "--base-url", type=base_address, help="the address that the site will have, for a sitemap"
    )
    options = parser.parse_args()
    os.chdir(Path(__file__).parents[2])
    try:
        engine = install_engine()
        if options.folder:
            folder.write(options.folder, edition(engine, options.base_url))
    except (folder.FolderError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"The export failed: {error}")
    if options.folder:
        print(f"Try it with: python3 -m http.server --directory {options.folder}")
    else:
        print("The engine is installed. A server that is running uses it after a restart.")


if __name__ == "__main__":
    main()
