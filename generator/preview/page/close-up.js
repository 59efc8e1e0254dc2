// One piece, as large as the window allows, with its fields. It follows saves too.

import { byId, element, problemNote } from "./elements.js";
import { Sides } from "./side.js";

const dialog = byId("close-up");
const sides = new Sides(byId("close-up-sides"));
const DETAILS_WIDTH = 350;
let chosen = null;

dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());

export function openCloseUp(section, key) {
  sides.discard();
  chosen = { section, key };
  if (!dialog.open) dialog.showModal();
}

// Goes to the next piece of the section, or the one before.
export function stepCloseUp(state, step) {
  if (!dialog.open) return;
  const tiles = tilesOf(state);
  chosen.key = (tiles[tiles.findIndex((it) => it.key === chosen.key) + step] ?? chosen).key;
}

const tilesOf = (state) => state.sections.find((it) => it.name === chosen.section)?.tiles ?? [];

export function showCloseUp(state, view) {
  if (!dialog.open) return;
  const tile = tilesOf(state).find((it) => it.key === chosen.key);
  if (!tile) return dialog.close();
  const cut = state.cuts[tile.front.cut];
  const shown = tile.back ? view : { ...view, side: "front" };
  const across = Sides.chosen(tile, shown).length * (cut.width + 2 * cut.bleed);
  const room = Math.max(innerWidth * 0.96 - DETAILS_WIDTH, innerWidth * 0.5);
  const scale = Math.min(room / across, (innerHeight * 0.94 - 40) / (cut.height + 2 * cut.bleed), 14);
  sides.show(tile, state.cuts, scale, shown);
  const fields = Object.entries(tile.place ? { count: `${tile.copies}`, ...tile.fields } : {});
  byId("close-up-details").replaceChildren(
    element("h2", "", tile.name),
    element("p", "quiet", tile.place),
    ...tile.problems.map((it) => problemNote(it)),
    element("dl", "", ...fields.flatMap(([name, it]) => [element("dt", "", name), element("dd", "", it)])),
  );
}
