"""The `punchboard` command. Each subcommand is imported only when it is run."""

from __future__ import annotations

import gc
import io
import sys
from importlib import import_module
from typing import Any

import click

from generator.problems import InputError

# By name, in the order of the help: the module that defines a command of that name.
_COMMANDS = {
    "new": "new",
    "check": "check",
    "build": "build",
    "preview": "preview",
    "list": "listing",
    "deck": "deck",
    "stats": "stats",
    "export": "export",
    "pin": "pin",
    "calibrate": "calibrate",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if (module := _COMMANDS.get(cmd_name)) is None:
            return None
        command: click.Command = getattr(import_module(f"generator.cli.{module}"), module)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            from generator.cli.common import report

            report([error.problem()])
            ctx.exit(1)
        except KeyboardInterrupt:
            click.echo("\nStopped. The earlier output is unchanged.", err=True)
            ctx.exit(130)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="punchboard")
def punchboard() -> None:
    """Print a whole tabletop game from one description.

    GAME is a folder with a game.yaml, or a YAML file. To begin:

    \b
      punchboard new my-game
      punchboard build my-game
    """


def run() -> None:
    gc.disable()  # a command is short-lived; the preview turns it on again
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # an old console must not crash on ★
    try:
        punchboard(prog_name="punchboard")
    finally:
        gc.freeze()  # or Python would sweep every card on its way out
