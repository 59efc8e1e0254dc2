// One side of a piece. Its picture is fetched only while it is on or near the screen.

import { arrange, element } from "./elements.js";

const SIZES = [128, 192, 256, 384, 512, 768, 1024, 1536, 2048, 3072, 4096]; // few, so they are cached
const sides = new WeakMap();
const watcher = new IntersectionObserver(
  (entries) => entries.forEach((it) => sides.get(it.target).setVisible(it.isIntersecting)),
  { scrollMargin: "150px" },
);

export class Side {
  constructor() {
    this.picture = element("img", "picture");
    this.node = element("div", "side", this.picture);
    this.overlays = {};
    sides.set(this.node, this);
    watcher.observe(this.node);
  }

  discard() {
    watcher.unobserve(this.node);
  }

  // `side` is {key, cut}; `scale` is pixels to the millimetre.
  show(side, cut, scale, view, name) {
    Object.assign(this, { side, cut, view });
    const margin = view.trim ? cut.bleed : 0;
    const [width, height] = [cut.width + 2 * margin, cut.height + 2 * margin];
    const masked = !cut.rectangular && !view.trim;
    const style = this.node.style;
    style.width = `${width * scale}px`;
    style.aspectRatio = `${width} / ${height}`;
    style.setProperty("--left", `${(100 * (margin - cut.bleed)) / width}%`);
    style.setProperty("--top", `${(100 * (margin - cut.bleed)) / height}%`);
    style.setProperty("--width", `${(100 * (cut.width + 2 * cut.bleed)) / width}%`);
    style.setProperty("--height", `${(100 * (cut.height + 2 * cut.bleed)) / height}%`);
    this.node.classList.toggle("shaped", masked);
    this.mask = masked ? `url(cut/${side.cut}/mask.svg)` : "";
    this.picture.alt = name;
    this.scale = Math.min(scale, innerWidth / width);
    if (this.visible) this.load();
  }

  setVisible(visible) {
    this.visible = visible;
    if (visible) this.load();
  }

  load() {
    const { side, cut, view } = this;
    const needed = (Math.max(cut.width, cut.height) + 2 * cut.bleed) * this.scale * devicePixelRatio;
    const size = SIZES.find((it) => it >= needed * 1.15) ?? SIZES.at(-1);
    const addresses = {
      safe: `cut/${side.cut}/safe.svg`,
      boxes: `picture/${side.key}/boxes.svg`,
      trim: `cut/${side.cut}/trim.svg`,
    };
    const layers = [this.picture];
    for (const [name, address] of Object.entries(addresses)) {
      if (!view[name]) continue;
      const overlay = (this.overlays[name] ??= element("img", `overlay ${name}`));
      overlay.alt = "";
      if (overlay.getAttribute("src") !== address) overlay.src = address;
      layers.push(overlay);
    }
    this.picture.style.maskImage = this.mask;
    arrange(this.node, layers);
    this.fetch(`picture/${side.key}/${size}.png`);
  }

  // A browser keeps an image's old picture on the screen until the new one has arrived.
  fetch(address) {
    if (this.wanted === address) return;
    this.wanted = this.picture.src = address;
    this.picture.onerror = async () => {
      const reply = await fetch(address).catch(() => null);
      if (this.wanted !== address) return;
      this.wanted = null;
      if (reply?.status === 422) this.node.append(element("p", "failure", await reply.text()));
    };
  }
}

// The sides of one tile that the view asks for, in `parent`.
export class Sides {
  constructor(parent) {
    this.parent = parent;
    this.shown = [];
  }

  static chosen(tile, view) {
    return { front: [tile.front], back: [tile.back], both: [tile.front, tile.back] }[view.side]
      .filter(Boolean);
  }

  show(tile, cuts, scale, view) {
    const chosen = Sides.chosen(tile, view);
    this.shown.splice(chosen.length).forEach((it) => it.discard());
    chosen.forEach((side, index) => {
      const name = side === tile.front ? tile.name : `The back of ${tile.name}`;
      (this.shown[index] ??= new Side()).show(side, cuts[side.cut], scale, view, name);
    });
    arrange(this.parent, this.shown.map((it) => it.node));
  }

  discard() {
    this.shown.splice(0).forEach((it) => it.discard());
    this.parent.replaceChildren();
  }
}
