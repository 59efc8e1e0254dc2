"""The wheel holds all that the product needs, away from the checkout."""

import os
import subprocess
import sys
import zipfile

import pytest
from hatchling.builders.wheel import WheelBuilder

from tests.support import ROOT, pdf_text


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return folder / "site"


def test_it_holds_the_games_and_layouts(installed):
    for folder in ("cards", "layouts"):
        files = [it for it in (ROOT / folder).rglob("*") if it.is_file()]
        assert files
        assert all(
            (installed / "generator/shipped" / it.relative_to(ROOT)).is_file() for it in files
        )
    assert (installed / "generator/preview/page/index.html").is_file()


def test_it_copies_and_builds_a_game(installed, tmp_path):
    def python(*arguments):
        env = os.environ | {"PYTHONPATH": str(installed)}
        command = [sys.executable, *arguments]
        return subprocess.run(
            command, cwd=tmp_path, env=env, check=True, capture_output=True
        ).stdout

    assert os.fsencode(installed) in python("-c", "import generator; print(generator.__file__)")
    python("-m", "generator", "new", "mine", "--like", "revolution")
    python("-m", "generator", "build", "mine")
    assert "Marshal" in pdf_text(tmp_path / "output/mine/kit.pdf")
