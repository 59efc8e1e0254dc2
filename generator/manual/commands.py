"""The reference's commands, as `--help` describes them."""

from __future__ import annotations

import inspect
from collections.abc import Iterator

import click

from generator.cli.commands import punchboard
from generator.manual.markdown import table


def commands() -> Iterator[str]:
    yield "## Commands"
    yield (
        "`GAME` is a folder with a `game.yaml`, or a YAML file. The exit status is 0 if all is"
        " well, warnings included; 1 for errors in the game or an illegal deck; 2 for wrong usage."
    )
    top = click.Context(punchboard, info_name="punchboard")
    for name in punchboard.list_commands(top):
        if command := punchboard.get_command(top, name):
            yield from _command(command, click.Context(command, top, info_name=name))


def _command(command: click.Command, context: click.Context) -> Iterator[str]:
    yield f"### `{context.info_name}`"
    usage = " ".join([context.command_path, *command.collect_usage_pieces(context)])
    yield f"```console\n{usage}\n```"
    for paragraph in inspect.cleandoc(command.help or "").split("\n\n"):
        is_verbatim = paragraph.startswith("\b")
        yield f"```console{paragraph[1:]}\n```" if is_verbatim else paragraph
    records = [it.get_help_record(context) for it in command.params if isinstance(it, click.Option)]
    if rows := [(f"`{flags}`", meaning) for flags, meaning in filter(None, records)]:
        yield table(("option", "meaning"), rows)
