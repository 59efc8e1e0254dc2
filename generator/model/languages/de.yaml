# Punchboard's own words in German. A game's `words` may replace any of them.
"sheet {number} of {total}": "Bogen {number} von {total}"
"tile {number} of {total}": "Teil {number} von {total}"
"{length} mm at 100%": "{length} mm bei 100 %"
front: Vorderseite
back: Rückseite
