// What a press, a drag or a key on the map does, by the tool in hand.
import { put } from "./draft.js";
import * as edits from "./edits.js";
import { part } from "./making.js";

const STEP = 10; // pixels of the screen that an arrow key moves the cursor
const DRAG = 4; // pixels that a click may stray
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Tools {
  kinds = {}; // the kind of terrain, link or edge that each tool lays
  length = "1";

  constructor(draft, canvas, redraw) {
    Object.assign(this, { draft, canvas, redraw });
    canvas.svg.addEventListener("pointerdown", (event) => this.press(event));
    canvas.window.addEventListener("keydown", (event) => this.key(event));
    canvas.window.addEventListener("blur", () => ((canvas.cursor = null), canvas.draw()));
    part("units").addEventListener("pointerdown", (event) => {
      const handle = event.target.closest("[data-unit]");
      if (handle) this.carry(event, handle.dataset.unit);
    });
  }

  choose(place) {
    this.canvas.chosen = place;
    this.redraw();
  }

  // All that one press and its drag change is one step for Undo.
  change(edit) {
    this.begun = this.draft.change(edit, this.begun) || this.begun;
  }

  follow(from, moved, ended) {
    const over = new AbortController();
    let dragged = false;
    const move = (event) => (dragged ||= Math.hypot(event.clientX - from.clientX, event.clientY - from.clientY) > DRAG) && moved?.(event);
    addEventListener("pointermove", move, over);
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, (event) => (over.abort(), ended?.(event, dragged)), over);
    }
  }

  press(event) {
    if (event.button) return;
    // A name that was being typed belongs to the place that was chosen before.
    this.canvas.window.focus({ preventScroll: true });
    const counter = this.canvas.tool === "places" && event.target.closest("[data-unit]");
    if (counter) return this.carry(event, counter.dataset.unit);
    const pointAt = (at) => this.canvas.within(this.canvas.pointAt(at));
    const { drag, end } = this.begin(pointAt(event));
    this.follow(event, (at) => drag?.(pointAt(at)), (at, dragged) => end?.(pointAt(at), dragged));
  }

  begin(point) {
    this.begun = false;
    return this[this.canvas.tool](point, this.canvas.placeAt(point)) ?? {};
  }

  key(event) {
    const { canvas } = this;
    const [arrow, { cursor }] = [ARROWS[event.key], canvas];
    if (event.key === "Escape") return this.choose(null);
    if (!arrow && !(event.key === "Enter" && cursor)) return;
    event.preventDefault();
    if (!arrow) return this.begin(cursor).end?.(cursor, false);
    const step = STEP * canvas.pixel * (event.shiftKey ? 5 : 1);
    const from = cursor ?? canvas.spots[canvas.chosen] ?? canvas.draft.layout.size.map((along) => along / 2);
    canvas.cursor = canvas.within(from.map((along, axis) => along + arrow[axis] * step));
    canvas.draw();
    canvas.svg.querySelector(".fe-cursor").scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  places(point, place) {
    const { draft } = this;
    const isNew = !place && !draft.grid;
    if (isNew) this.change(() => (place = edits.addPlace(draft, point)));
    this.choose(place);
    return {
      drag: (to) => draft.grid || this.change(() => edits.movePlace(draft, place, to)),
      end: (_, dragged) => (isNew || !dragged) && setTimeout(() => part("place").querySelector("input")?.select()),
    };
  }

  links(_, place) {
    const { draft, canvas } = this;
    const reach = (to) => {
      const from = canvas.chosen;
      const isNext = from && to && from !== to && (!draft.grid || canvas.border(from, to).length === 2);
      if (isNext) this.change(() => edits.link(draft, from, to, this.kinds.links, this.length));
      this.choose(to);
    };
    const again = place === canvas.chosen;
    // On a grid a drag lays a road cell by cell. Between places it draws one link, wherever it passes.
    if (draft.grid) canvas.chosen = again || (canvas.chosen && place && canvas.border(canvas.chosen, place).length === 2) ? canvas.chosen : null;
    const before = canvas.chosen;
    if (draft.grid || !before) reach(place);
    return {
      drag: (to) => draft.grid && canvas.placeAt(to) && reach(canvas.placeAt(to)),
      end: (to, dragged) => {
        if (!dragged) return again ? this.choose(null) : reach(place);
        if (!draft.grid) (canvas.chosen = place), reach(canvas.placeAt(to));
        this.choose(null);
      },
    };
  }

  terrain(point) {
    const drag = (to) => {
      const place = this.canvas.placeAt(to);
      if (place) this.change(() => edits.paint(this.draft, place, this.kinds.terrain));
    };
    drag(point);
    return { drag };
  }

  edges(point) {
    const { canvas } = this;
    const lay = (to, strictly) => {
      const [a, b, c] = canvas.nearest(to, 3);
      const isClear = !strictly || (b?.gap < 1.4 * a.gap && (!c || c.gap > 1.3 * b.gap));
      if (b && isClear && canvas.border(a.key, b.key).length === 2) this.change(() => edits.edge(this.draft, a.key, b.key, this.kinds.edges));
    };
    return { drag: (to) => lay(to, true), end: (_, dragged) => lay(point, dragged) };
  }

  outline(point, place) {
    const { draft, canvas } = this;
    if (!canvas.chosen) return this.choose(place);
    const entry = draft.map.places[canvas.chosen];
    // A corner near another outline's becomes the same corner, so that the two meet.
    const corners = Object.values(draft.map.places).flatMap((each) => each.outline ?? []);
    const near = corners.find((corner) => Math.hypot(corner[0] - point[0], corner[1] - point[1]) < STEP * canvas.pixel);
    if (near && near === entry.outline?.[0]) return this.choose(null);
    this.change(() => (entry.outline ??= []).push(near ? [...near] : edits.pixels(point)));
  }

  fit(point) {
    const { draft, canvas } = this;
    const { pins } = canvas;
    const spots = pins.map((cell) => draft.grid.centres?.[cell] ?? canvas.spots[cell]);
    const [first, last] = spots.map(([x, y]) => Math.hypot(x - point[0], y - point[1]));
    const drag = (to) => {
      spots[first < last ? 0 : 1] = to;
      this.change(() => (draft.grid.centres = Object.fromEntries(pins.map((cell, n) => [cell, edits.pixels(spots[n])]))));
    };
    drag(point);
    return { drag };
  }

  // A unit goes from the list, or from its place, to the place where it is let go.
  carry(event, id) {
    const { draft, canvas } = this;
    const ghost = Object.assign(part("ghost"), { textContent: id });
    const target = (at) => (canvas.window.contains(document.elementFromPoint(at.clientX, at.clientY)) ? canvas.placeAt(canvas.pointAt(at), 3) : null);
    event.preventDefault();
    const moved = (at) => {
      ghost.hidden = false;
      ghost.style.translate = `${at.clientX + 8}px ${at.clientY + 8}px`;
      canvas.chosen = target(at);
      canvas.draw();
    };
    this.follow(event, moved, (at, dragged) => {
      ghost.hidden = true;
      const place = dragged && at.type === "pointerup" && target(at);
      if (place) draft.change(() => put(draft.units.find(({ unit }) => unit.id === id).unit, "at", place));
      this.choose(null);
    });
  }
}
