// The draft's map as the GM works on it, drawn in its picture's pixels.
import { listOf } from "./draft.js";
import { placeCalled, terrainOf } from "./edits.js";
import { shape } from "./making.js";

const FINGER = 20; // pixels of the screen within which a click means a place
const TINTS = { open: "none", wood: "#4f8f45", town: "#8a5a44", hill: "#c49a45", marsh: "#58a89a", lake: "#3f87c0" };
const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const tintOf = (kind, kinds) => (Object.hasOwn(TINTS, kind) ? TINTS[kind] : `hsl(${(kinds.indexOf(kind) * 97 + 280) % 360} 55% 50%)`);

export class Canvas {
  level = 1;
  chosen = null; // the place that is being described, or that a link starts from
  cursor = null; // where the keyboard points
  tool = "";

  constructor(draft, window) {
    Object.assign(this, { draft, window, svg: window.querySelector("svg") });
    this.image = shape("image", { preserveAspectRatio: "none" });
    [this.lattice, this.drawn] = [shape("path", { class: "fe-lattice" }), shape("g")];
    this.svg.append(this.image, this.lattice, this.drawn);
    new ResizeObserver(() => this.draw()).observe(window);
  }

  // The picture's pixels in one of the screen's.
  get pixel() {
    return this.draft.layout.size[0] / (this.svg.getBoundingClientRect().width || 1);
  }

  get spots() {
    const { grid, layout, map } = this.draft;
    const places = Object.entries(map.places).filter(([, place]) => place.at);
    return grid ? layout.cells : Object.fromEntries(places.map(([key, place]) => [key, place.at.map(Number)]));
  }

  // The cells at a grid's opposite corners, by which it is fitted to the picture.
  get pins() {
    const cells = Object.keys(this.draft.layout.cells).sort();
    return cells.length > 1 ? [cells[0], cells.at(-1)] : [];
  }

  pointAt({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.svg.getScreenCTM().inverse());
    return [x, y];
  }

  within(point) {
    return point.map((along, axis) => Math.min(Math.max(along, 0), this.draft.layout.size[axis]));
  }

  nearest(point, count) {
    const gaps = Object.entries(this.spots).map(([key, spot]) => ({ key, spot, gap: gap(spot, point) }));
    return gaps.sort((a, b) => a.gap - b.gap).slice(0, count);
  }

  placeAt(point, fingers = 1) {
    const [near] = this.nearest(point, 1);
    const reach = this.draft.grid ? Math.max(...this.draft.layout.corners.map((corner) => Math.hypot(...corner))) : FINGER * fingers * this.pixel;
    return near && near.gap <= reach ? near.key : null;
  }

  corners(cell) {
    const [x, y] = this.draft.layout.cells[cell];
    return this.draft.layout.corners.map(([east, south]) => [x + east, y + south]);
  }

  // The corners that two cells share: two, if they touch along an edge.
  border(a, b) {
    const theirs = this.corners(b);
    return this.corners(a).filter((corner) => theirs.some((other) => gap(corner, other) < 0.5));
  }

  zoom(factor) {
    const { window } = this;
    const level = Math.min(Math.max(this.level * factor, 1), 16);
    const [growth, half] = [level / this.level, [window.clientWidth / 2, window.clientHeight / 2]];
    const scroll = [window.scrollLeft, window.scrollTop].map((along, axis) => (along + half[axis]) * growth - half[axis]);
    this.level = level;
    this.svg.style.setProperty("--fe-zoom", level);
    window.scrollTo(...scroll);
    this.draw();
  }

  draw() {
    const { draft, svg, image } = this;
    if (!draft.layout) return;
    const [width, height] = draft.layout.size;
    svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    svg.style.setProperty("--fe-shape", width / height);
    svg.style.setProperty("--fe-pixel", `${this.pixel}px`);
    if (draft.picture !== this.picture) {
      if ((this.picture = draft.picture)) image.setAttribute("href", `/editor/picture?${draft.picture}`);
      else image.removeAttribute("href");
    }
    for (const [name, value] of Object.entries({ width, height })) image.setAttribute(name, value);
    if (draft.layout !== this.layout) {
      this.layout = draft.layout;
      this.lattice.setAttribute("d", Object.keys(draft.layout.cells).map((cell) => `M${this.corners(cell).join(" ")}z`).join(""));
    }
    const spots = this.spots;
    const found = (written) => spots[placeCalled(draft, written)];
    this.drawn.replaceChildren(...this.terrain(spots), ...this.lines(found), ...this.marks(spots), ...this.places(spots), ...this.forces(spots));
  }

  terrain(spots) {
    const { draft } = this;
    const painted = new Map();
    for (const [key, kind] of terrainOf(draft)) if (spots[key]) painted.set(kind, (painted.get(kind) ?? "") + this.outline(key, spots[key]));
    const kinds = Object.keys(draft.rules.terrain);
    const outlines = Object.values(draft.map.places).filter((place) => place.outline);
    return [
      ...[...painted].map(([kind, d]) => shape("path", { class: "fe-terrain", d, fill: tintOf(kind, kinds) })),
      ...outlines.map((place) => shape("path", { class: "fe-outline", d: `M${place.outline.join(" ")}z` })),
    ];
  }

  outline(key, [x, y]) {
    if (this.draft.grid) return `M${this.corners(key).join(" ")}z`;
    const [corners, radius] = [this.draft.map.places[key].outline, FINGER * this.pixel];
    return corners?.length > 2 ? `M${corners.join(" ")}z` : `M${x - radius} ${y}a${radius} ${radius} 0 1 0 0-.01z`;
  }

  lines(found) {
    const { draft } = this;
    const kinds = Object.keys(draft.rules.links);
    const edges = draft.map.edges.flatMap((edge) => edge.between).filter((ends) => draft.grid && ends.every(found));
    const borders = edges.map((ends) => this.border(...ends.map((end) => placeCalled(draft, end)))).filter((ends) => ends.length === 2);
    const links = draft.map.links.flatMap(({ kind, path, length }) => {
      const points = path.map(found).filter(Boolean);
      if (points.length < 2) return [];
      const middles = length ? points.slice(1).map((to, n) => to.map((along, axis) => (along + points[n][axis]) / 2)) : [];
      const d = `M${points.join(" ")}`;
      return [shape("path", { class: "fe-casing", d }), shape("path", { class: `fe-link fe-link-${kinds.indexOf(kind) % 3}`, d }), ...middles.map(([x, y]) => shape("text", { x, y }, `×${length}`))];
    });
    return [shape("path", { class: "fe-edge", d: borders.map((ends) => `M${ends.join(" ")}`).join("") }), ...links];
  }

  places(spots) {
    const { draft, pixel } = this;
    const sides = Object.keys(draft.sides);
    return Object.entries(draft.map.places).flatMap(([key, place]) => {
      if (!spots[key]) return [];
      const [x, y] = spots[key];
      const words = [place.name ?? key, place.points && `(${place.points})`].filter(Boolean).join(" ");
      const dot = shape("circle", { class: `fe-place fm-s${sides.indexOf(place.held_by)}`, cx: x, cy: y, r: 6 * pixel });
      return [dot, shape("text", { x, y: y + 22 * pixel }, words)];
    });
  }

  forces(spots) {
    const { draft, pixel } = this;
    const [sides, heights] = [Object.keys(draft.sides), new Map()];
    return draft.units.flatMap(({ side, unit }) => {
      const key = placeCalled(draft, unit.at);
      if (!spots[key]) return [];
      heights.set(key, (heights.get(key) ?? 0) + 1);
      const [x, y] = spots[key];
      const [label, lift] = [String(unit.id).slice(0, 12), 10 + 20 * heights.get(key)];
      const width = 12 + 7.2 * label.length;
      const counter = { class: `fe-force fm-s${sides.indexOf(side)}`, "data-unit": unit.id, transform: `translate(${x} ${y})scale(${pixel})translate(0 ${-lift})` };
      return shape("g", counter, shape("rect", { x: -width / 2, width, height: 19, rx: 3 }), shape("text", { y: 14 }, label));
    });
  }

  marks(spots) {
    const { pixel, chosen, cursor } = this;
    const cross = ([x, y], name) => shape("path", { class: name, d: `M${x - 16 * pixel} ${y}h${32 * pixel}M${x} ${y - 16 * pixel}v${32 * pixel}` });
    const pins = this.tool === "fit" ? this.pins.map((cell) => this.draft.grid?.centres?.[cell]?.map(Number) ?? spots[cell]).filter(Boolean) : [];
    return [
      ...listOf(spots[chosen] && shape("path", { class: "fe-chosen", d: this.outline(chosen, spots[chosen]) })),
      ...pins.flatMap(([x, y]) => [shape("circle", { class: "fe-pin", cx: x, cy: y, r: 12 * pixel }), cross([x, y], "fe-pin")]),
      ...listOf(cursor && cross(cursor, "fe-cursor")),
    ];
  }
}
