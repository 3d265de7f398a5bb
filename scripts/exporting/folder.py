"""Write an export into a folder that may hold an earlier one, and files that are not ours."""

import json
from contextlib import suppress
from pathlib import Path

LIST = "faceup-export.json"
"""Names the files that an export wrote. No others are ever replaced or deleted."""


class FolderError(Exception):
    pass


def write(folder: Path, files: dict[str, bytes]) -> None:
    """Write the files and delete what is left of an earlier export, or else change nothing."""
    earlier = written_in(folder)
    for name in files.keys() - earlier:
        path = folder / name
        in_the_way = [each for each in path.parents if each.is_file()]
        if in_the_way or path.exists() or path.is_symlink():
            raise FolderError(
                f"{[*in_the_way, path][0]} is in the way, and no export wrote it; "
                "move it, or choose another folder."
            )
    # Listed first, so that an export that is cut short can be run again.
    _write_list(folder, earlier | files.keys())
    # A page comes after the files that it names, in case the folder is being served.
    for name in sorted(files, key=lambda name: not name.startswith("static/")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])
    for name in earlier - files.keys():
        (folder / name).unlink(missing_ok=True)
        with suppress(OSError):  # at the first folder that holds something
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()
    _write_list(folder, set(files))


def written_in(folder: Path) -> set[str]:
    if not (folder / LIST).exists():
        return set()
    try:
        names = set(json.loads((folder / LIST).read_bytes())["files"])
        if all((folder / name).resolve().is_relative_to(folder.resolve()) for name in names):
            return names
    except (ValueError, LookupError, TypeError):
        pass
    raise FolderError(f"{folder / LIST} is not as an export wrote it; choose another folder.")


def _write_list(folder: Path, names: set[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / LIST).write_text(json.dumps({"files": sorted(names)}, indent=0))
