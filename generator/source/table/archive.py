"""The zipped XML of xlsx and ods files, unpacked within the limits."""

from __future__ import annotations

import io
import zipfile
from collections.abc import Callable
from xml.parsers import expat

from generator import limits
from generator.problems import Place

Attributes = dict[str, str]
_SIGNS_A_CELL = 4  # <c r="A1" s="1" t="s"><v>0</v></c>
_LONGEST_TOKEN = 2_000_000


def unpack(data: bytes, label: str) -> dict[str, bytes]:
    """The XML parts by name. Pictures and macros stay packed."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        limits.WORKBOOK.check(sum(member.file_size for member in members), label, Place(label))
        parts = {}
        for member in members:
            if member.filename.lower().endswith((".xml", ".rels")):
                if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise ValueError("no spreadsheet program packs a file this way")
                with archive.open(member) as stream:  # its stated size may be a lie
                    parts[member.filename.replace("\\", "/")] = stream.read(member.file_size)
    for sign in (b"<", b"="):  # tags, then attributes
        signs = sum(part.count(sign) for part in parts.values())
        limits.CELLS.check(signs / _SIGNS_A_CELL, label, Place(label))
    if any(map(_has_huge_token, parts.values())):
        raise ValueError("no spreadsheet program writes a tag or a text so long")
    return parts


def _has_huge_token(part: bytes) -> bool:
    """expat's time grows with the square of a token's length."""
    ends = range(_LONGEST_TOKEN, len(part), _LONGEST_TOKEN)
    return any(part.find(b"<", end - _LONGEST_TOKEN, end) < 0 for end in ends)


def pack(parts: dict[str, bytes]) -> io.BytesIO:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    stream.seek(0)
    return stream


def scan(
    part: bytes,
    start: Callable[[str, Attributes], object],
    text: Callable[[str], object] | None = None,
    end: Callable[[str], object] | None = None,
) -> None:
    """Walk over XML without building a tree. Tags are passed on without their prefix."""

    def refuse_entity(*_: object) -> None:
        raise ValueError("no spreadsheet program declares entities")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.EntityDeclHandler = refuse_entity
    parser.StartElementHandler = lambda tag, attributes: start(tag.rpartition(":")[2], attributes)
    parser.CharacterDataHandler = text
    if end:
        parser.EndElementHandler = lambda tag: end(tag.rpartition(":")[2])
    parser.Parse(part, True)


def elements(part: bytes, wanted: str) -> list[Attributes]:
    found: list[Attributes] = []
    scan(part, lambda tag, attributes: found.append(attributes) if tag == wanted else None)
    return found
