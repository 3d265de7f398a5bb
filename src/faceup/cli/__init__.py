"""The `faceup` command."""

import io
import sys
import traceback
from importlib import import_module
from typing import Annotated

import typer

from faceup.cli.output import show
from faceup.problems import Problem, excerpt
from faceup.text import sentence

_COMMANDS = {
    "hosting": ["serve", "backup", "restore"],
    "games": ["games"],
    "study": ["deal", "solve", "analyse", "explain", "verify", "review", "puzzles"],
    "survey": ["survey", "survey-list"],
    "accounts": ["account"],
    "events": ["event"],
}
_MODULES = {name: module for module, names in _COMMANDS.items() for name in names}


def app_for(wanted: str = "") -> typer.Typer:
    """Make the app. Typer takes long to read a command, so a `wanted` one is its only one."""
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.callback(invoke_without_command=True)(_faceup)
    for name in [wanted] if wanted in _MODULES else _MODULES:
        module = import_module(f"faceup.cli.{_MODULES[name]}")
        if hasattr(module, "app"):  # it has commands of its own
            app.add_typer(module.app, name=name)
        else:
            app.command()(getattr(module, name.replace("-", "_")))
    return app


def _faceup(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Bisley, Beleaguered Castle, FreeCell and other open solitaires, with an exact solver.

    With no command, serves the table.
    """
    if version:
        from importlib import metadata

        show(f"faceup {metadata.version('faceup')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        raise typer.Exit(app_for("serve")(["serve"], standalone_mode=False) or 0)


def main() -> None:
    """Run the command. Status 1 is a verdict, so whatever else goes wrong ends in status 2."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # a result may quote a file, in any script
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = app_for("".join(sys.argv[1:2]))(prog_name="faceup", standalone_mode=False)
        show("", end="")  # flushes what a command printed in any other way
        sys.exit(status)
    except MemoryError:
        complaint = None  # worded below, once the traceback has let go of the memory
    except Problem as error:
        complaint = str(error)
    except OSError as error:
        complaint = sentence("system_refused", reason=" ".join(str(error).split()))
    except typer.Abort:
        sys.exit(2)
    except typer.TyperException as error:
        complaint = _usage_problem(error)
    except Exception:  # a fault of ours, or a library that had no room to load
        complaint = traceback.format_exc().rstrip()
    print(sentence("out_of_memory") if complaint is None else complaint, file=sys.stderr)
    sys.exit(2)


def _usage_problem(error: typer.TyperException) -> str:
    # The parser takes a negative number for an option.
    option = getattr(error, "option_name", "")
    if option[1:].isdigit():
        typed = next(word for word in sys.argv if word.startswith(option))
        return sentence("bad_deal_number", text=excerpt(typed))
    return error.format_message()
