"""The command line."""


def main() -> None:
    from generator.cli.commands import run

    run()
