# The German edition: `punchboard build cards/revolution --lang de`
rulebook: rules.de.md
words:
  # The box
  Revolution: Revolution
  Win battles, build a kingdom, topple the Government: Schlachten schlagen, Reiche bauen, die Regierung stürzen
  Raise a Kingdom from King to Peasant. Whoever governs had better watch the neighbours.:
    Baue dein Reich vom König bis zum Bauern. Wer regiert, behält die Nachbarn besser im Auge.
  "{{ game.players | first }}–{{ game.players | last }} players":
    "{{ game.players | first }}–{{ game.players | last }} Personen"
  Playing cards: Spielkarten
  Direction card: Richtungskarte
  Government marker: Regierungssiegel
  Player aids: Spielhilfen
  Tuck box: Faltschachtel

  # Suits and ranks
  Blue: Blau
  Red: Rot
  King: König
  Marshal: Marschall
  Tax Collector: Steuervogt
  Bishop: Bischof
  Knight: Ritter
  Merchant: Kaufmann
  Archer: Schütze
  Smith: Schmied
  Jester: Narr
  Peasant: Bauer
  Switch: Umschwung
  Reverse: Retour

  # What the cards say
  Every Kingdom begins with its King.: Jedes Königreich beginnt mit dem König.
  Play with a card of this colour to lay a **Siege**.: Beginnt mit einer Karte seiner Farbe eine **Belagerung**.
  Lets the Government levy **Taxes**.: Mit ihm erhebt die Regierung **Steuern**.
  Blesses whichever side is winning.: Segnet stets die Seite, die gerade siegt.
  First to the charge, last to ask why.: Stürmt als Erster, fragt als Letzter.
  Sells banners to both sides.: Verkauft beiden Seiten die Fahnen.
  Loyal from a safe distance.: Treu ergeben, aus sicherer Entfernung.
  "Crowns or pikes: the same iron.": Ob Krone oder Pike, Eisen bleibt Eisen.
  The only one who tells the truth.: Sagt als Einziger die Wahrheit.
  Feeds them all, and forgets nothing.: Ernährt sie alle und vergisst nichts.
  Up becomes down, and down becomes up.: Aus rauf wird runter, aus runter wird rauf.
  Turns pass the other way for this Battle.: Diese Schlacht geht andersherum weiter.
  Same colour and higher, or the same value: Gleiche Farbe und höher oder gleicher Wert
  Same colour and lower, or the same value: Gleiche Farbe und niedriger oder gleicher Wert

  # Icons, labels, and the headings in rules.de.md that the aid quotes
  Up: Rauf
  Down: Runter
  Neutral: Neutral
  Siege: Belagerung
  Bailout: Rettungspaket
  Welfare: Fürsorge
  Taxes: Steuern
  Government: Regierung
  Value: Wert
  Suit: Farbe
  Rank: Rang
  Responses: Antworten
  Rations: Proviant
  Assessments: Staatskasse

  # Whole names, for tables and the index
  Blue King: Blauer König
  Blue Marshal: Blauer Marschall
  Blue Tax Collector: Blauer Steuervogt
  Blue Bishop: Blauer Bischof
  Blue Knight: Blauer Ritter
  Blue Merchant: Blauer Kaufmann
  Blue Archer: Blauer Schütze
  Blue Smith: Blauer Schmied
  Blue Jester: Blauer Narr
  Blue Peasant: Blauer Bauer
  Red King: Roter König
  Red Marshal: Roter Marschall
  Red Tax Collector: Roter Steuervogt
  Red Bishop: Roter Bischof
  Red Knight: Roter Ritter
  Red Merchant: Roter Kaufmann
  Red Archer: Roter Schütze
  Red Smith: Roter Schmied
  Red Jester: Roter Narr
  Red Peasant: Roter Bauer
