"""Works out what each column of a card table is for, whatever it is called."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from generator.assets.icons import Icons
from generator.assets.pictures import SUFFIXES, Pictures
from generator.color import parse_color
from generator.layout.library import stock_layouts
from generator.model.fields import list_items
from generator.problems import InputError
from generator.scaffold.art import ArtFinder, outside_part
from generator.scaffold.columns import LEFT_OUT, SHORT, Column
from generator.source.files import Files
from generator.source.nodes import Entries

# Names that an expression cannot use, or that the new layout and the stock back need.
_TAKEN = {
    *("and", "or", "not", "in", "is", "if", "else", "for", "true", "false", "none", "self"),
    *("set_title", "tint", "tints", "art_if_missing", "back_color", "back_icon", "layout", "back"),
    *("stand_ins", "id", "name"),
}
# The designer's columns, not the player's.
_PRIVATE = {"notes", "comment", "comments", "todo", "playtest", "feedback", "changelog", "override"}
_MAKERS = {"design", "designer", "dev", "developer", "my", "internal", "balance", "artist"}
_PROGRESS = r"(?i)done|wip|draft|final|todo|to do|(un)?tested|testing|idea|ok|cut|in progress|ready"
_COUNTS = ("duplication", "duplicates", "frequency", "freq", "repeats", "amount", "amt")
_IN_DECK = re.compile(r"((no|nr|num|n)_)?(in|per)_(the_)?deck")
_MONEY = ("gold", "coin", "coins", "money", "credits", "doubloons", "ducats")
_GOODS = ("wood", "stone", "food", "iron", "ore", "clay", "brick", "wheat", "grain", "silver")
_SERIALS = ("#", "no", "nr", "num", "number", "index", "card_no", "card_number", "code")
_OPTION = re.compile(r"[a-f]|(option|choice|answer|wrong|decoy|taboo|clue)_?[a-f\d]")
_CODE = r"[A-Za-z]{0,8}[-_ #]?\d+[a-z]?"
_ICON_NAME = r"([a-z0-9-]+:)?[a-z][a-z0-9]*([-_][a-z0-9]+)*"
_ART = ("art", "artwork", "image", "picture", "illustration")
_MOST_TYPES = 40


def survey(rows: Sequence[Entries], files: Files, look_around: bool = True) -> list[Column]:
    """Every column, each with its role and field name."""
    keys = dict.fromkeys(key for row in rows for key in row.values)
    columns = [Column.of(key, [it.values[key] for it in rows if key in it.values]) for key in keys]
    finder = ArtFinder(files, look_around)
    for column in columns:
        column.role = _built_in_role(column) or _picture_role(column, finder) or _private(column)
    _give(columns, "count", [it for it in _free(columns) if _like_counts(it)])
    backs = [it for it in _free(columns) if it.key in ("back_color", "back_colour")]
    if all(it.role != "back_art" for it in columns):
        _give(columns, "back_color", [it for it in backs if not _unknown(parse_color, it.distinct)])
    _cast(columns, "color", lambda it: not _unknown(parse_color, it.distinct))
    _cast_icons(columns, Icons(files, Pictures(files), {}, []))
    _cast_words(columns, len(rows))
    _find_art_by_name(columns, finder)
    if not any(it.role == "art" or it.pictures for it in columns):
        _give(columns, "art", [it for it in columns if it.key in _ART and not it.values])
    for column in columns:
        column.rivals = {it: finder.rivals[it] for it in column.distinct if it in finder.rivals}
        if not (column.role.endswith(("art", "icon")) or column.role in LEFT_OUT):
            column.replace = column.typed_signs()
            column.icons = finder.icons(column.distinct)
    _name(columns)
    return columns


def _built_in_role(column: Column) -> str:
    if column.key in ("count", "back_text"):
        return column.key
    if column.key.startswith("crop_of_"):  # the editor's, in a sheet that starts another game
        return "private"
    if column.key == "id" and len(column.distinct) == len(column.values):
        return "id"
    stock = {*stock_layouts(), *(("none", "same") if column.key == "back" else ())}
    return "own" if column.key in ("layout", "back") and stock.issuperset(column.values) else ""


def _picture_role(column: Column, finder: ArtFinder) -> str:
    names = column.distinct
    like_files = sum(it.lower().endswith(SUFFIXES) or "://" in it for it in names) * 2 > len(names)
    is_icon = column.rank("icon") is not None
    if not like_files and ((column.rank("art") is None and not is_icon) or column.length > 60):
        return "back_text" if column.key == "back" else ""
    is_back = "back" in column.words
    found = {name: art for name in names if (art := finder.find(name, is_back))}
    if not like_files and (not found or (is_icon and len(found) < len(names))):
        return ""
    if not found and any("://" in it for it in names):
        column.missing = names
        return "lost_art"
    column.pictures = found
    column.missing = [name for name in names if name not in found]
    outside = sorted(dict.fromkeys(filter(None, map(outside_part, names))), key=len, reverse=True)
    column.replace = {it: finder.inside(it) for it in outside}
    return "back_art" if is_back else "icon_art" if is_icon else "art"


def _find_art_by_name(columns: list[Column], finder: ArtFinder) -> None:
    """With no column of pictures, they may be named after the cards."""
    if any(column.role in ("art", "icon_art") for column in columns):
        return
    for column in columns:
        if column.role == "name" and any(map(finder.find, column.distinct[:20])):
            found = {name: art for name in column.distinct if (art := finder.find(name))}
            backs = {art.target for it in columns for art in it.pictures.values()}
            is_free = backs.isdisjoint(art.target for art in found.values())
            if is_free and not any(map(outside_part, found)):
                column.pictures = found
                column.missing = [name for name in column.distinct if name not in found]


def _private(column: Column) -> str:
    is_progress = "status" in column.words and column.share(_PROGRESS) > 0.5
    is_brief = column.rank("art") is not None and column.words & {"brief", "prompt", "description"}
    is_private = column.words & _PRIVATE or column.key == "allowed_layout"
    is_private = is_private or ("note" in column.words and bool(column.words & _MAKERS))
    return "private" if is_private or is_progress or is_brief else ""


def _like_counts(column: Column) -> bool:
    is_headed = column.key in _COUNTS or bool(_IN_DECK.fullmatch(column.key))
    return is_headed and column.share(r"\d\d?") == 1


def _unknown(read: Callable[[str], object], values: list[str]) -> list[str]:
    def fails(value: str) -> bool:
        try:
            read(value)
        except InputError:
            return True
        return False

    return list(filter(fails, values))


def _cast_icons(columns: list[Column], icons: Icons) -> None:
    """By the header; or by values such as `shield-half`, which are no words to print."""
    for column in _free(columns):
        is_headed = column.rank("icon") is not None and column.longest < 40
        is_like = column.share(_ICON_NAME) == 1 and column.key != "name"
        is_art = is_like and column.rank("art") is not None and column.key != "art"
        is_hyphened = is_like and column.share(r".*[-:].*") > 0.3
        if len(column.distinct) > 400 or not (is_headed or is_art or is_hyphened):
            continue
        names = list(column.distinct)
        if column.is_list:
            names = list(dict.fromkeys(item for it in names for item in list_items(it)))
        missing = _unknown(icons.find, [it for it in names if not _is_iconify(it)])
        known = 1 - len(missing) / len(names) if names else 0
        if known > 0.5 or (is_headed and (known or is_like)) or (is_art and is_hyphened):
            column.role, column.missing = "icon", missing


def _is_iconify(name: str) -> bool:
    return bool(re.fullmatch(r"(?!mdi:)[a-z0-9-]+:[a-z0-9-]+", name))


def _cast(columns: list[Column], role: str, fits: Callable[[Column], bool]) -> None:
    """Give the role to the free column whose header suggests it most, if its values fit."""
    named = [it for it in _free(columns) if it.rank(role) is not None]
    _give(
        columns, role, [it for it in sorted(named, key=lambda it: it.rank(role) or 0) if fits(it)]
    )


def _give(columns: list[Column], role: str, candidates: list[Column]) -> None:
    if candidates and all(column.role != role for column in columns):
        candidates[0].role = role


def _free(columns: list[Column]) -> list[Column]:
    return [column for column in columns if not column.role and column.values]


def _name_merit(column: Column, row_count: int) -> float:
    """How like the cards' names its header and values are. Under 1 is not at all."""
    rank = column.rank("name")
    is_called_so = rank is not None and rank < 2
    if not is_called_so and (not column.is_words or column.length > 40 or column.longest < 3):
        return 0
    if _OPTION.fullmatch(column.key):
        return 0
    merit = len(column.distinct) / row_count + 0.4 * len(column.values) / row_count
    merit += 0 if rank is None else 1.2 if column.key == "name" else 1 if rank < 100 else 0.3
    merit -= 0.8 * column.share(_CODE) + 0.5 * column.share(r"[a-z0-9]+([-_][a-z0-9]+)+")
    merit -= 0.7 * column.share(r".*\s.*[.?]") + 0.3 * (column.length > SHORT)
    is_other = any(column.rank(role) is not None for role in ("type", "text", "flavor", "cost"))
    return max(merit - 0.5 * (is_other and rank is None), column.key == "name")


def _cast_words(columns: list[Column], row_count: int) -> None:
    def like_types(it: Column) -> bool:
        return not it.is_number and it.longest < 60 and it.share(r"(?i)true|false|yes|no") < 0.5

    def merit(it: Column) -> float:
        return _name_merit(it, row_count) - 0.02 * columns.index(it) * (it.key != "name")

    if any("question" in it.words for it in columns):
        _give(columns, "back_text", [it for it in _free(columns) if it.key == "answer"])
        for column in _free(columns):  # on the front, it would give the answer away
            column.role = "private" * bool(column.words & {"explanation", "solution"})
    _cast(columns, "flavor", lambda it: it.is_words)
    _cast(columns, "text", lambda it: it.is_words and it.rank("name") is None)
    is_one_cost = sum(it.rank("cost") is not None for it in columns) == 1  # several need labels
    _cast(columns, "cost", lambda it: it.longest <= 6 and (is_one_cost or len(it.words) == 1))
    _give(columns, "cost", _money(columns))
    names = sorted(_free(columns), key=merit, reverse=True)
    _give(columns, "name", [it for it in names if merit(it) >= 1])
    _cast(columns, "text", lambda it: it.is_words and it.length > SHORT)
    _cast(columns, "type", like_types)
    long = [it for it in _free(columns) if it.length > SHORT or it.share(r".*\s.*[.?!]") > 0.5]
    _give(columns, "text", sorted(long, key=lambda it: -it.length))
    groups = [
        it
        for it in _free(columns)
        if not _OPTION.fullmatch(it.key)
        if like_types(it) and len(it.values) > row_count * 0.8 and it.length > 3
        if 1 < len(it.distinct) <= min(_MOST_TYPES, row_count * 0.7)
    ]
    _give(columns, "type", groups)
    if any(column.role in ("name", "text") for column in columns):
        serials = [it for it in _free(columns) if it.key in (*_SERIALS, "name")]
        _give(columns, "id", [it for it in serials if len(it.distinct) == row_count > 2])
    if any(it.role == "name" and len(it.distinct) == row_count for it in columns):
        _give(columns, "count", [it for it in _free(columns[:1]) if _like_first_counts(it)])
    options = [it for it in _free(columns) if _OPTION.fullmatch(it.key)]
    roles = {_labelled_role(it) for it in options}
    for column in columns:
        is_option = column in options and not roles <= {"stat", "figure"}  # as its fellows are
        role = ("paragraph" if "paragraph" in roles else "line") if is_option else ""
        column.role = column.role or role or _labelled_role(column)


def _money(columns: list[Column]) -> list[Column]:
    """A lone column such as Gold is the cost. Beside a cost or other goods, it needs its label."""
    goods = [it for it in columns if it.words & {*_MONEY, *_GOODS} or it.rank("cost") is not None]
    small = [it for it in _free(goods) if it.key in _MONEY and it.share(r"\d\d?") > 0.7]
    return [it for it in small if len(goods) == 1 and it.longest <= 2]


def _like_first_counts(column: Column) -> bool:
    """nanDECK and CardMaker tables start with the count. A serial number would not repeat."""
    repeats = len(column.distinct) < len(column.values)
    return column.key in ("num", "n", "#") and repeats and column.share(r"\d\d?") == 1


def _labelled_role(column: Column) -> str:
    is_sign = column.longest <= 4 and column.share(r"[^\W\d]{3,}") < 0.5
    if is_sign or column.has_long_decimals or (column.is_number and column.longest <= 7):
        return "stat" if len(column.header) <= SHORT else "figure"
    return "paragraph" if column.length > SHORT else "line"


def _name(columns: list[Column]) -> None:
    taken = {column.key for column in columns}
    for column in columns:
        name = column.key
        if column.role in ("name", "count", "back_text", "back_color"):
            name = column.role if column.role != "back_text" or "back_text" not in taken else name
        elif column.role != "own" and (column.role, name) != ("id", "id") and not _is_usable(name):
            name = _usable(name, taken)
        column.name = name
        taken.add(name)


def _is_usable(name: str) -> bool:
    return name.isidentifier() and name not in _TAKEN


def _usable(name: str, taken: set[str]) -> str:
    """`2_players` is `card_2_players`, and `in` is `card_in`."""
    letters = "".join(it for it in name.replace("#", "number") if f"a{it}".isidentifier())
    name = re.sub(r"_$", "", f"card_{letters}")
    numbered = (f"{name}_{number}" for number in range(2, len(taken) + 3))
    return next(each for each in (name, *numbered) if each not in taken)
