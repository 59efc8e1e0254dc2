"""Fonts made on the spot, in which every character is a block 0.8 em wide and 0.7 em high."""

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen


def _block(pen, filled):
    if filled:
        pen.moveTo((100, 0))
        for corner in ((100, 700), (900, 700), (900, 0)):
            pen.lineTo(corner)
        pen.closePath()
    return pen


def tiny_font(characters="H ", family="Tiny", cff=False, weight=400):
    names = {ord(each): f"u{ord(each):04X}" for each in characters}
    order = [".notdef", *names.values()]
    filled = {name: name not in (".notdef", "u0020") for name in order}
    builder = FontBuilder(1000, isTTF=not cff)
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap(names)
    if cff:
        pens = {name: _block(T2CharStringPen(1000, None), filled[name]) for name in order}
        builder.setupCFF("Tiny", {}, {name: pen.getCharString() for name, pen in pens.items()}, {})
    else:
        builder.setupGlyf({name: _block(TTGlyphPen(None), filled[name]).glyph() for name in order})
    builder.setupHorizontalMetrics(dict.fromkeys(order, (1000, 100)))
    builder.setupHorizontalHeader(ascent=900, descent=-100)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": "Tiny"})
    builder.setupOS2(usWeightClass=weight)
    builder.setupPost()
    return builder.font
