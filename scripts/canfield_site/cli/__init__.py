"""The `canfield` command."""

import io
import logging
import os
import re
import sys
from importlib import import_module
from typing import Annotated, NoReturn

import typer

from canfield import CanfieldError, __version__
from canfield.words import MissingMessageError

_MODULES = {
    **dict.fromkeys(("build", "serve", "new", "upgrade", "game", "export", "changes"), "site"),
    **dict.fromkeys(("deal", "replay"), "play"),
    **dict.fromkeys(("simulate", "compare"), "simulate"),
    **{name: name for name in ("solve", "hint", "review", "study")},
}
"""Each command, and the module here that has a function of its name."""


def make_app(first_argument: str = "") -> typer.Typer:
    """All the commands, or only the one that is named, which starts much sooner."""
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.callback(invoke_without_command=True)(canfield)
    for name in [first_argument] if first_argument in _MODULES else _MODULES:
        app.command()(getattr(import_module(f"{__name__}.{_MODULES[name]}"), name))
    return app


def canfield(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Build a Canfield solitaire guide whose statistics are measured, with the game in the page."""
    if show_version or not context.invoked_subcommand:
        print(f"canfield {__version__}" if show_version else context.get_help())
        raise typer.Exit


def main(arguments: list[str] | None = None) -> NoReturn:
    """Run a command. Bad input exits 2, with one line that names the cause."""
    # Redirected output on Windows would be in a code page that has no suits.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    logging.basicConfig(format="%(message)s")
    logging.getLogger("canfield_site").setLevel(logging.INFO)
    arguments = sys.argv[1:] if arguments is None else arguments
    options = [word.partition("=")[0] for word in arguments if re.match("--[a-z]", word)]
    for option in (each for each in options if options.count(each) > 1):
        has_way = (arguments[0], option) == ("compare", "--rules")
        _fail(f"{option} is given twice" + ": name the second with --against" * has_way)
    if {"--csv", "--json"} <= set(options):
        _fail("choose --csv or --json, not both")
    app = make_app(*arguments[:1])
    try:
        sys.exit(app(arguments, prog_name="canfield", standalone_mode=False))
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except (CanfieldError, MissingMessageError, OSError) as error:
        _fail(str(error))
    except typer.TyperException as error:
        _fail(error.format_message())


def _fail(cause: str) -> NoReturn:
    print(f"canfield: {' '.join(cause.split())}", file=sys.stderr)
    sys.exit(2)
