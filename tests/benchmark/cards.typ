#set page(paper: "a4", margin: (x: 9.75mm, y: 15.1mm))
#set text(font: "Fira Sans", size: 7.5pt)
#set par(leading: 0.5em)
#let icon(name) = box(height: 1em, baseline: 0.15em, image(name + ".svg"))
#let (fire, shield) = (icon("fire"), icon("shield"))
#let card(c) = box(width: 63.5mm, height: 88.9mm, inset: 2mm, rect(
  width: 100%, height: 100%, fill: rgb("#f6f1e4"), stroke: 0.5mm + rgb("#333333"),
  radius: 2.5mm, inset: 2.25mm,
  {
    place(top + left, dy: 2mm, text(9.5pt, weight: "bold", c.name))
    place(top + right, circle(radius: 3.5mm, inset: 0mm, fill: rgb("#27506b"),
      align(center + horizon, text(10pt, white, weight: "bold", str(c.cost)))))
    let y = 8.2mm
    if c.art != "" {
      place(dy: y, image(c.art, width: 55mm, height: 25mm))
      y += 26.2mm
    }
    place(dy: y, strong(c.type))
    place(dy: y + 4.4mm,
      [#strong(c.lead) #c.parts.at(0) #fire #c.parts.at(1) #shield #c.parts.at(2).])
    place(bottom, text(7pt, style: "italic", c.flavor))
  },
))
#for sheet in json("cards.json").chunks(9) {
  pagebreak(weak: true)
  grid(columns: 3, ..sheet.map(card))
}
