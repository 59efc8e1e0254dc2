"""Deck lists as people paste them and deck builders export them: text, tables, YAML, JSON, XML."""

from __future__ import annotations

import re

from generator import limits
from generator.problems import InputError, Place, Problems
from generator.source.deck_list.contents import Contents, Vocabulary
from generator.source.deck_list.table import read_rows
from generator.source.deck_list.text import read_lines
from generator.source.deck_list.tree import read_tree
from generator.source.files import Files
from generator.source.nodes import Node
from generator.source.yaml_file import SUFFIXES, parse_yaml

_WRAPPING = re.compile(r"(?m)^```\w*$|\x1b\[[0-9;]*m")  # from a chat, or from a terminal
_FLOW_YAML = re.compile(r"\s*(?:\[\s*)?\{|(?:.*\n){0,20}?[\w -]+: *[{\[][^\n]*(?:\n|$)")
_BLOCK_COMMENT = re.compile(r"(?ms)^ *(?:<!--(.*?)(?:-->|\Z)|/\*(.*?)(?:\*/|\Z))")
_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"')
_XML = re.compile(r"\s*<(?:[?!]|\w+(?:\s+[\w:]+=|>\s*<))")


def read_list(text: str, label: str, words: Vocabulary, files: Files) -> Contents:
    """Raises InputError if the text cannot be read at all."""
    limits.FILE_SIZE.check(len(text), label)
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    text = _WRAPPING.sub("", text).encode("utf-8", "replace").decode()  # half an emoji, if pasted
    if "\0" in text:
        hint = "save the list as plain text, CSV or YAML"
        raise InputError("bad-list", f"{label} is not a deck list", hint, Place(label))
    contents = Contents(words, files.problems)
    if _XML.match(_BLOCK_COMMENT.sub("", text)):
        from generator.source.deck_list.xml_list import read_xml

        read_xml(text, label, contents)
    elif node := _as_tree(text, label, files):
        read_tree(node, contents)
    else:
        lines = _without_comments(text, label, contents).split("\n")
        limits.COPIES.check(len(lines), f"the length of {label}", Place(label))
        if not read_rows(lines, label, contents):
            read_lines(lines, Place(label), contents)
    return contents


def read_node(node: Node, words: Vocabulary, problems: Problems) -> Contents:
    """A list in a game's own YAML, or a workbook's rows."""
    contents = Contents(words, problems)
    read_tree(node, contents)
    return contents


def _without_comments(text: str, label: str, contents: Contents) -> str:
    """Those that may run over several lines. Each line keeps its number."""
    line, end = 1, 0
    for comment in _BLOCK_COMMENT.finditer(text):
        line, end = line + text.count("\n", end, comment.start()), comment.start()
        words = " ".join((comment[1] or comment[2] or "").split())
        contents.pass_over(Place(label, line), "the comment", words)
    return _BLOCK_COMMENT.sub(lambda it: "\n" * it[0].count("\n"), text)


def _as_tree(text: str, label: str, files: Files) -> Node | None:
    if label.lower().endswith((*SUFFIXES, ".json")) or _JSON.match(text):
        return parse_yaml(text, label, files)
    if not _FLOW_YAML.match(text[:4000]):
        return None
    problems = Problems()
    try:
        node = parse_yaml(text, label, Files(files.folder, problems))
    except InputError:
        return None  # lines of text, then
    for problem in problems:
        files.problems.add(problem)
    return node
