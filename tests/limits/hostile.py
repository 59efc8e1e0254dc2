"""Games that a stranger might send, each with the limit or the guard that must stop it."""

CARD = "decks: {goods: {cards: [{name: A}]}}\n"
MANY = "cards: [{for: {n: 'range(3000)'}, name: $n}]"


def drawn(layout, cards="cards: [{name: A}]"):
    return f"decks:\n  goods:\n    {cards}\n    layout: {layout}\n"


def computing(expression):
    return f'decks:\n  goods:\n    {MANY}\n    computed: {{text: "{expression}"}}\n'


def doubling(template):
    return "let:\n  a0: \"'xx'\"\n" + "".join(
        f'  a{n + 1}: "{template.format(f"a{n}")}"\n' for n in range(50)
    )


ALIASES = "facts:\n  a0: &a0 [x, x]\n" + "".join(
    f"  a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12)
)
PART_BOMB = ", ".join(f"p{n}: {{row: [{', '.join([f'{{use: p{n + 1}}}'] * 9)}]}}" for n in range(9))
STYLE_BOMB = ", ".join(
    f"{name}{n}: {{style: [{', '.join(f'{it}{n + 1}' for it in 'abcdefghi')}]}}"
    for n in range(8)
    for name in "abcdefghi"
) + "".join(f", {name}8: {{bold: yes}}" for name in "abcdefghi")
LOOPS = "{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}"
FILE_BOMB = {f"f{n}.yaml": f"[{', '.join([f'f{n + 1}.yaml'] * 9)}]" for n in range(12)}

# By name: game.yaml after its title, its other files, and the name of the limit.
PAST_A_LIMIT = {
    "large file": ("facts: big.yaml\n" + CARD, {"big.yaml": b"#" * 33_000_000}, "file size"),
    "deep yaml": ("facts: " + "[" * 50_000 + "]" * 50_000, {}, "nesting"),
    "deep aliases": (
        "facts:\n  a0: &a0 x\n" + "".join(f"  a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(1500)),
        {},
        "nesting",
    ),
    "unused aliases": (ALIASES + CARD, {}, "expanded size"),
    "files of files": ("decks: {goods: {cards: f0.yaml}}", FILE_BOMB | {"f12.yaml": "[]"}, "size"),
    "count": ("decks: {goods: {cards: [{name: A, count: 1000000000}]}}", {}, "copies"),
    "generated": ("decks: {d: {cards: [{for: {a: range(999), b: range(999)}}]}}", {}, "copies"),
    "pages": ("decks: {d: {size: page, cards: [{name: A, count: 99999}]}}", {}, "pages"),
    "length": ("boards: {map: {size: 99999x99999mm}}", {}, "length"),
    "spaces": ("spaces: {s: {to: 999999}}\n" + CARD, {}, "spaces"),
    "map": (
        "spaces: {s: {list: [{for: {x: range(50), y: range(50)}}]}}\nboards: {b: {size: a3, spaces: s}}",
        {},
        "map size",
    ),
    "long text": (f"decks: {{d: {{cards: [{{text: {'a ' * 60_000}}}]}}}}", {}, "text length"),
    "repeats": (drawn("{each: 999, draw: {each: 999, draw: {fill: red}}}"), {}, "layout size"),
    "parts": (drawn(f"{{use: p0, parts: {{{PART_BOMB}, p9: {{}}}}}}"), {}, "layout size"),
    "styles": (drawn(f"{{style: a0, styles: {{{STYLE_BOMB}}}}}"), {}, "layout size"),
    "part in itself": (drawn("{use: a, parts: {a: {row: [{use: a}]}}}"), {}, "nesting"),
    "power": (computing("9**(9**9)"), {}, "expression output"),
    "repeat": (computing("'a' * 10**10"), {}, "expression output"),
    "nested repeat": (computing("[[1] * 9999] * 9999"), {}, "expression"),
    "range": (computing("range(10**12)"), {}, "expression output"),
    "padding": (computing("'%999999999d' % 1"), {}, "expression output"),
    "replace": (computing("('a' * 9999).replace('a', 'b' * 9999)"), {}, "expression output"),
    "join": (computing("range(9999) | join('b' * 9999)"), {}, "expression output"),
    "quadratic": (computing("range(99999) | select('in', range(99999))"), {}, "expression work"),
    "doubling text": (doubling("{0} ~ {0}") + computing("a50"), {}, "expression output"),
    "doubling lists": (doubling("[{0}, {0}]") + computing("a50"), {}, "expression"),
    "hoarding": (computing("'a' * 999999 ~ n"), {}, "computed data"),
    "loops": (drawn(f"{{text: '{LOOPS}{{{{ name }}}}'}}", MANY), {}, "expression work"),
    "loops in a book": (CARD + "rulebook: r.md", {"r.md": LOOPS}, "expression work"),
    "a macro in itself": (
        drawn("{text: '{% macro m() %}{{ m() }}{{ m() }}{% endmacro %}{{ m() }}'}"),
        {},
        "nesting",
    ),
}

REACHING_FOR_PYTHON = [
    "''.__class__",
    "name.__class__.__mro__",
    "range.__globals__",
    "range['__globals__']",
    "'{0.__class__}'.format(name)",
    "name | attr('__class__')",
    "[name] | map(attribute='__class__') | list",
    "[name] | map('attr', '__class__') | list",
    "card.update({'a': 1})",
    "card.clear()",
    "goods.append(1)",
    "name.center(10**10)",
    "self._TemplateReference__context",
    "lipsum.__globals__",
    "cycler.__init__",
    "namespace.__init__",
    "open('game.yaml')",
]
