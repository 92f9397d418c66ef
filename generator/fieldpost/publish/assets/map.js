// A map's places, taps and details. A tap is first offered to the page as `fieldpost:tapped`.
// The page may take the tap for itself, or add a `remark` to the details.
(() => {
  "use strict";
  const fieldpost = (window.fieldpost ??= {});
  const SVG = "http://www.w3.org/2000/svg";
  const THINGS = ".fm-counter, .fm-battle, .fm-objective, .fm-marker";
  const HINT = "Keys: + and − zoom, 0 shows all, arrows pan, N and P go through the counters, Enter chooses one. Ctrl and the wheel zoom too.";
  const HEADER = 48; // pixels of the screen that the site's own bar covers
  const FINGER = 24; // pixels by which a tap may miss a place
  const grounds = new Map(); // a large map's ground is fetched once, for all its turns
  const maps = new WeakMap();
  // The replay puts each turn's map where the last one was, and the reader keeps his place.
  const lastIn = new WeakMap();

  fieldpost.element = (tag, properties = {}, ...children) => {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  };

  fieldpost.shape = (tag, attributes = {}, ...children) => {
    const made = document.createElementNS(SVG, tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.append(...children);
    return made;
  };

  fieldpost.whenShown = (selector, attach) => {
    const attachAll = () => document.querySelectorAll(selector).forEach(attach);
    document.addEventListener("DOMContentLoaded", attachAll);
    document.addEventListener("fieldpost:shown", attachAll);
  };

  const { element, shape } = fieldpost;

  class Chart {
    switched = new Map(); // the layers that the reader has switched on or off

    constructor(figure) {
      this.figure = figure;
      this.board = JSON.parse(figure.dataset.board);
      this.geometry = new fieldpost.Geometry(this.board);
      this.hasCells = this.geometry.spots.size > 0;
      this.window = figure.querySelector(".fm-window");
      this.sheet = figure.querySelector(".fm-sheet");
      this.counters = [...figure.querySelectorAll(".fm-counter")];
      this.own = this.counters.filter((counter) => "unit" in counter.dataset);
      this.title = this.sheet.getAttribute("aria-label");
      this.details = element("div", { className: "fm-details", role: "status" });
      this.window.after(this.details);
      Object.assign(this.window, { tabIndex: 0, role: "group", ariaLabel: "The map. Press N to go through its counters." });
      this.zoom = new fieldpost.Zoom(this);
      this.addTools();
      figure.addEventListener("change", ({ target }) => this.switched.set(target.name, target.checked));
      this.sheet.addEventListener("click", (event) => this.tap(event.target.closest(`${THINGS}, .fm-arrow`), this.pointAt(event)));
      this.window.addEventListener("keydown", (event) => this.press(event));
      this.ready = this.layGround().catch(() => this.tell("The terrain could not be fetched\nLoad the page again."));
    }

    async layGround() {
      const address = this.figure.dataset.ground;
      if (!address) return;
      if (!grounds.has(address)) grounds.set(address, fieldpost.collect(address).then(JSON.parse));
      const { layers, details } = await grounds.get(address);
      for (const layer of this.sheet.querySelectorAll("[data-layer]")) layer.innerHTML = layers[layer.dataset.layer];
      Object.assign(this.board, details);
    }

    addTools() {
      const button = (text, ariaLabel, onclick) => element("button", { type: "button", className: "fp-button", ariaLabel, onclick }, text);
      this.figure.querySelector(".fm-tools").prepend(
        button("+", "Zoom in", () => this.zoom.by(1.6)),
        button("−", "Zoom out", () => this.zoom.by(1 / 1.6)),
        button("Whole map", null, () => this.zoom.to(1)),
        this.own.length ? button("My forces", null, () => this.zoom.show(this.own)) : "",
        button("Save PNG", null, () => fieldpost.savePicture(this).catch(() => this.tell("The picture could not be made\nPrint the map instead."))),
        element("span", { className: "fm-hint" }, HINT),
      );
    }

    resume(earlier) {
      this.switched = earlier.switched;
      for (const box of this.figure.querySelectorAll(".fm-switch input")) box.checked = this.switched.get(box.name) ?? box.checked;
      this.zoom.resume(earlier.zoom);
    }

    // Points are in the board's own measure, such as a table's centimetres.
    pointAt({ clientX, clientY }) {
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.sheet.getScreenCTM().inverse());
      return [x / this.board.zoom, y / this.board.zoom];
    }

    holds(point) {
      return point.every((along, axis) => along >= 0 && along < this.board.size[axis]);
    }

    cells() {
      return [...this.geometry.spots.keys()];
    }

    cellAt(point) {
      return this.holds(point) ? this.geometry.cellAt(this.spot(point), FINGER / this.sheet.getScreenCTM().a) : null;
    }

    // A counter may stand beside its place, so it says where it is.
    cellOf(thing) {
      return thing.dataset.at ?? this.cellAt(this.middleOf(thing));
    }

    // Where a cell's middle or a point is, in the units of the drawing.
    spot(place) {
      return typeof place === "string" ? this.geometry.spots.get(place) : place.map((along) => along * this.board.zoom);
    }

    outline(place) {
      return this.geometry.outline(typeof place === "string" ? place : null, this.spot(place));
    }

    // A cell's own name, if it has one, and its terrain.
    factsOf(cell) {
      const { cells = {} } = this.board;
      return Object.hasOwn(cells, cell) ? cells[cell] : ["", "open"];
    }

    nameOf(cell) {
      const [name] = this.factsOf(cell);
      return name && name !== cell ? `${cell} ${name}` : cell;
    }

    middleOf(thing) {
      const { x, y, width, height } = thing.getBoundingClientRect();
      return this.pointAt({ clientX: x + width / 2, clientY: y + height / 2 });
    }

    wordsOn(thing) {
      return thing.querySelector("title")?.textContent ?? "";
    }

    // Once the margins are out of sight, each square bears its own name. A hex always does.
    nameCells() {
      if (this.board.grid?.corners.length !== 4 || this.sheet.querySelector(".fm-cells")) return;
      const names = [...this.geometry.spots].map(([cell, [x, y]]) => shape("text", { x: x - 43, y: y - 37 }, cell));
      this.sheet.querySelector(".fm-plans").before(shape("g", { class: "fm-cells" }, ...names));
    }

    tap(thing, point, byKey = false) {
      const detail = { thing, point, byKey, cell: thing?.dataset.at ?? this.cellAt(point) };
      const tapped = new CustomEvent("fieldpost:tapped", { bubbles: true, cancelable: true, detail });
      if (!this.figure.dispatchEvent(tapped) || !this.holds(point)) return this.tell("");
      if (thing && thing === this.told) return this.tell("");
      const [heading, ...lines] = (thing ? this.wordsOn(thing) : this.describe(point)).split("\n");
      this.tell([heading, detail.remark ?? [], lines].flat().join("\n"), thing, point);
    }

    describe(point) {
      const cell = this.cellAt(point);
      if (!cell) return this.hasCells ? "" : point.map(Math.round).join(",");
      const here = [...this.sheet.querySelectorAll(THINGS)].filter((thing) => this.cellOf(thing) === cell);
      const lines = here.map((thing) => {
        const [first, ...rest] = this.wordsOn(thing).split("\n");
        return thing.matches(".fm-objective") ? rest.join(". ") : `• ${first}`;
      });
      return [this.nameOf(cell), `Terrain: ${this.factsOf(cell)[1]}`, ...lines].join("\n");
    }

    tell(words, thing = null, point = null) {
      this.told?.classList.remove("fm-told");
      this.told = thing;
      thing?.classList.add("fm-told");
      if (!words) return this.details.replaceChildren();
      const [heading, ...lines] = words.split("\n");
      const onclick = () => {
        this.tell("");
        this.window.focus({ preventScroll: true });
      };
      const close = element("button", { type: "button", ariaLabel: "Close the details", onclick }, "×");
      this.details.replaceChildren(element("b", {}, heading), lines.join("\n"), close);
      // The card goes in the part of the window that is on the screen, away from what it describes.
      const { top, bottom } = this.window.getBoundingClientRect();
      const [first, last] = [Math.max(top, HEADER), Math.min(bottom, innerHeight)];
      const { y } = new DOMPoint(...this.spot(point ?? [0, 0])).matrixTransform(this.sheet.getScreenCTM());
      const high = y > (first + last) / 2;
      this.details.style.top = high ? `${first - top}px` : "";
      this.details.style.bottom = high ? "" : `${bottom - last}px`;
    }

    step(by) {
      const things = [...this.counters, ...this.sheet.querySelectorAll(".fm-battle, .fm-objective, .fm-marker")];
      const next = things.at((Math.max(things.indexOf(this.told), by < 0 ? 0 : -1) + by) % things.length);
      if (!next) return;
      this.zoom.centreOn(next);
      this.tell(this.wordsOn(next), next, this.middleOf(next));
    }

    press(event) {
      const action = {
        "+": () => this.zoom.by(1.6),
        "=": () => this.zoom.by(1.6),
        "-": () => this.zoom.by(1 / 1.6),
        0: () => this.zoom.to(1),
        n: () => this.step(1),
        p: () => this.step(-1),
        enter: () => this.told && this.tap(this.told, this.middleOf(this.told), true),
        escape: () => this.tell(""),
      }[event.key.toLowerCase()];
      if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      // Material would take N and P for the next and the previous page.
      event.stopPropagation();
      action();
    }
  }

  fieldpost.chartOf = (figure) => {
    if (!maps.has(figure)) {
      const chart = new Chart(figure);
      const earlier = lastIn.get(figure.parentNode);
      if (earlier && !earlier.figure.isConnected) chart.resume(earlier);
      else chart.zoom.open();
      maps.set(figure, chart);
      lastIn.set(figure.parentNode, chart);
    }
    return maps.get(figure);
  };

  fieldpost.whenShown(".fp-map", fieldpost.chartOf);
})();
