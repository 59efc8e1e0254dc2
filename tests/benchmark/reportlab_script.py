"""The benchmark's cards as a designer who programs would draw them: a canvas and Paragraphs."""

import json
from pathlib import Path

from reportlab import rl_config
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

rl_config.useA85 = 0
for face in ("Regular", "Bold", "Italic"):
    pdfmetrics.registerFont(TTFont(face, f"fonts/FiraSans-{face}.ttf"))
pdfmetrics.registerFontFamily("Regular", normal="Regular", bold="Bold", italic="Italic")
BODY = ParagraphStyle("body", fontName="Regular", fontSize=7.5, leading=9)
FLAVOR = ParagraphStyle("flavor", fontName="Italic", fontSize=7, leading=8.4)
FIRE, SHIELD = (f'<img src="{name}.png" width="7.5" height="7.5"/>' for name in ("fire", "shield"))


def draw(canvas, card):
    canvas.setFillColor("#f6f1e4")
    canvas.setLineWidth(0.5 * mm)
    canvas.roundRect(2 * mm, 2 * mm, 59.5 * mm, 84.9 * mm, 2.5 * mm, fill=1)
    canvas.setFillColor("#27506b")
    canvas.circle(55.75 * mm, 81.15 * mm, 3.5 * mm, stroke=0, fill=1)
    canvas.setFillColor("white")
    canvas.setFont("Bold", 10)
    canvas.drawCentredString(55.75 * mm, 80 * mm, str(card["cost"]))
    canvas.setFillColor("black")
    canvas.setFont("Bold", 9.5)
    canvas.drawString(4.25 * mm, 80 * mm, card["name"])
    top = 76.4 * mm
    if card["art"]:
        canvas.drawImage(card["art"], 4.25 * mm, top - 25 * mm, 55 * mm, 25 * mm)
        top -= 26.2 * mm
    canvas.setFont("Bold", 7.5)
    canvas.drawString(4.25 * mm, top - 2.5 * mm, card["type"])
    one, two, three = card["parts"]
    text = Paragraph(f"<b>{card['lead']}</b> {one} {FIRE} {two} {SHIELD} {three}.", BODY)
    text.drawOn(canvas, 4.25 * mm, top - 4.4 * mm - text.wrap(55 * mm, 60 * mm)[1])
    flavor = Paragraph(card["flavor"], FLAVOR)
    flavor.wrap(55 * mm, 20 * mm)
    flavor.drawOn(canvas, 4.25 * mm, 4.25 * mm)


def main():
    canvas = Canvas("script.pdf", A4)
    for number, card in enumerate(json.loads(Path("cards.json").read_text(encoding="utf-8"))):
        if number and not number % 9:
            canvas.showPage()
        canvas.saveState()
        canvas.translate((9.75 + number % 3 * 63.5) * mm, (193 - number % 9 // 3 * 88.9) * mm)
        draw(canvas, card)
        canvas.restoreState()
    canvas.save()


if __name__ == "__main__":
    main()
