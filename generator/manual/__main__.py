"""`python -m generator.manual docs/reference.md` writes that page, and docs/schema/ beside it."""

from pathlib import Path

import click

from generator.manual.reference import reference
from generator.scaffold.schemas import schema_files


@click.command()
@click.argument("page", type=click.Path(dir_okay=False, path_type=Path))
def main(page: Path) -> None:
    """Write the reference to PAGE, and the JSON Schemas into the folder `schema` beside it."""
    folder = page.parent / "schema"
    folder.mkdir(parents=True, exist_ok=True)
    texts = {folder / name: text for name, text in schema_files().items()}
    for path, text in {page: reference(), **texts}.items():
        path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
