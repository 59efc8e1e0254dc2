"""What tests share: writing small games, running the command, and reading PDFs back."""

import json
import textwrap
from pathlib import Path
from typing import NamedTuple

import pypdfium2
import pytest
from click.testing import CliRunner

ROOT = Path(__file__).resolve().parent.parent
MM = 72 / 25.4


def shared(name):
    """Outside data, which is kept beside the project."""
    path = ROOT.parent / "shared" / name
    if not path.exists():
        pytest.skip(f"the outside data ../shared/{name} is absent")
    return path


def write(folder, files):
    """Write {name: text or bytes} into the folder, and give the folder."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, bytes):
            path.write_bytes(content)
        else:
            path.write_text(textwrap.dedent(content).lstrip("\n"), encoding="utf-8")
    return folder


def game(folder, body, files=None):
    """A game whose `body` starts on line 3 of game.yaml."""
    text = "format: 1\ntitle: Harbour\n" + textwrap.dedent(body).lstrip("\n")
    return write(folder, {"game.yaml": text, **(files or {})})


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def run(*args, stdin=None):
    """Run `punchboard` in this process. A traceback fails the test."""
    from generator.cli.commands import punchboard

    result = CliRunner().invoke(punchboard, list(map(str, args)), stdin, catch_exceptions=False)
    return Result(result.exit_code, result.stdout, result.stderr)


def problems(folder, *flags):
    """What `check --json` reports."""
    return run("check", folder, "--json", *flags).json["problems"]


def build(folder, *flags, out=None):
    """Build without errors, and give the output folder."""
    out = out or folder / "out"
    result = run("build", folder, "-o", out, *flags)
    assert result.code == 0, result.err
    return out


def page_texts(pdf):
    document = pypdfium2.PdfDocument(Path(pdf).read_bytes())
    return [page.get_textpage().get_text_range() for page in document]


def pdf_text(pdf):
    """All the text, with every run of white space as one space."""
    return " ".join(" ".join(page_texts(pdf)).split())


def page_picture(pdf, index=0, dpi=100):
    document = pypdfium2.PdfDocument(Path(pdf).read_bytes())
    return document[index].render(scale=dpi / 72).to_pil().convert("RGB")
