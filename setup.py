"""Compile the kernels. Where there is no C compiler the install goes on, and they run as Python."""

import os
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

SOURCE = Path("src")
SHARED = "faceup._cython"
"""Cython's own support code, compiled once and not into every kernel."""

DIRECTIVES = {
    "language_level": 3,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
    "auto_pickle": False,
}


def kernels() -> list[Extension]:
    """A module is a kernel if it imports Cython."""
    return [Extension(SHARED, [], optional=True)] + [
        Extension(
            ".".join(path.relative_to(SOURCE).with_suffix("").parts),
            [path.as_posix()],
            optional=True,
        )
        for path in sorted(SOURCE.rglob("*.py"))
        if "\nimport cython\n" in path.read_text(encoding="utf-8")
    ]


class BuildKernels(build_ext):
    """All or none, because a compiled kernel can't build on an uncompiled one."""

    def build_extensions(self) -> None:
        translated = cythonize(
            self.extensions,
            build_dir=self.build_temp,
            include_path=[str(SOURCE)],
            compiler_directives=DIRECTIVES,
            shared_utility_qualified_name=SHARED,
            force=self.force,
        )
        sources = {extension.name: extension.sources for extension in translated}
        for extension in self.extensions:
            extension.sources = sources[extension.name]
            if self.compiler.compiler_type != "msvc" and os.getenv("CFLAGS") != "-O0":
                extension.extra_compile_args = ["-O3", "-g0"]
        self.parallel = self.parallel or os.cpu_count()
        self.failure: Exception | None = None
        super().build_extensions()
        if self.failure:
            print(f"The kernels will run uncompiled: {self.failure}", file=sys.stderr)
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)

    def build_extension(self, ext: Extension) -> None:
        try:
            super().build_extension(ext)
        except (BaseError, CCompilerError) as error:
            self.failure = error


if __name__ == "__main__":
    setup(ext_modules=kernels(), cmdclass={"build_ext": BuildKernels})
