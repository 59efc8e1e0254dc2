// Follows the game's state, and shows it as the controls ask.

import { openCloseUp, showCloseUp, stepCloseUp } from "./close-up.js";
import { updateDeckList } from "./deck-list.js";
import { byId, counted, element, offer, problemNote, worst } from "./elements.js";
import { showGallery, tellWhatIsInSight } from "./gallery.js";

const MOST_PROBLEMS = 100;
const controls = byId("controls");
let state = { version: "", sections: [], problems: [], cuts: {} };

function currentView() {
  const chosen = Object.fromEntries(new FormData(controls));
  return { ...chosen, zoom: Number(chosen.zoom) };
}

function draw() {
  const view = currentView();
  document.body.dataset.vision = view.vision;
  showGallery(state, view, open);
  showCloseUp(state, view);
  tellWhatIsInSight();
}

function open(section, key) {
  openCloseUp(section, key);
  draw();
}

// Hands each problem to its piece, and gives back those of the whole game.
function shareOutProblems() {
  const tiles = new Map();
  for (const section of state.sections) {
    for (const tile of section.tiles.toReversed()) {
      tile.problems = [];
      tiles.set(JSON.stringify([section.name, tile.id]), tile);
    }
  }
  const general = [];
  const ranked = ["error", "warning"].flatMap((kind) => state.problems.filter((it) => it.severity === kind));
  for (const problem of ranked) (tiles.get(JSON.stringify(problem.piece))?.problems ?? general).push(problem);
  return general;
}

function showStatus() {
  const tally = ["error", "warning"]
    .map((kind) => [state.problems.filter((it) => it.severity === kind).length, kind])
    .filter(([number]) => number)
    .map(([number, kind]) => counted(number, kind));
  const status = byId("status");
  status.textContent = tally.join(", ") || (state.finished ? "No problems" : "Checking…");
  status.className = worst(state.problems) || (state.finished ? "good" : "");
  status.setAttribute("aria-busy", !state.finished);
  showBanner(state.stale ? "The last save has errors. These are the last good pictures." : "");
}

function showBanner(words) {
  byId("banner").textContent = words;
  byId("banner").hidden = !words;
}

function accept(news) {
  state = news;
  const general = shareOutProblems();
  const more = general.length - MOST_PROBLEMS;
  byId("problems").replaceChildren(
    ...general.slice(0, MOST_PROBLEMS).map((it) => problemNote(it)),
    ...(more > 0 ? [element("p", "quiet", `…and ${more} more.`)] : []),
  );
  document.title = state.title ? `${state.title} · Punchboard` : "Punchboard";
  byId("title").textContent = state.title || "Punchboard";
  byId("players").textContent = state.players ? `for ${counted(state.players, "player")}` : "";
  offer(controls.elements.section, [["", "Everything"], ...state.sections.map((it) => [it.name, it.title])]);
  showStatus();
  draw();
  updateDeckList(state);
}

// The server holds each request until it has news.
async function follow() {
  for (;;) {
    const news = await fetch(`state?after=${state.version}`).then((it) => it.json()).catch(() => null);
    if (!news) {
      state.version = "";
      showBanner("The preview has stopped. Run punchboard preview again, and this page carries on.");
      await new Promise((resume) => setTimeout(resume, 1000));
    } else if (news.version !== state.version) {
      accept(news);
    }
  }
}

document.querySelector("main").addEventListener("scroll", tellWhatIsInSight);
controls.addEventListener("input", draw);
controls.addEventListener("submit", (event) => event.preventDefault());
byId("status").addEventListener("click", () => {
  controls.elements.faulty.checked = state.problems.length > 0 && !controls.elements.faulty.checked;
  draw();
  document.querySelector("main").scrollTo(0, 0);
});
addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step && byId("close-up").open) {
    stepCloseUp(state, step);
    draw();
  } else if (event.key === "/" && !event.target.matches("textarea, [type=search]")) {
    event.preventDefault();
    controls.elements.search.focus();
  }
});
follow();
