// A map's places, taps and details. A tap is first offered to the page as `fieldpost:tapped`.
// The page may take the tap for itself, or add a `remark` to the details.
(() => {
  "use strict";
  const fieldpost = (window.fieldpost ??= {});
  const SVG = "http://www.w3.org/2000/svg";
  const THINGS = ".fm-counter, .fm-battle, .fm-objective, .fm-marker";
  const HINT = "Keys: + and − zoom, 0 shows all, arrows pan, N and P go through the counters, Enter chooses one. Ctrl and the wheel zoom too.";
  const HEADER = 48; // pixels of the screen that the site's own bar covers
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
    off = new Set(); // the layers that the reader has switched off

    constructor(figure) {
      this.figure = figure;
      this.board = JSON.parse(figure.dataset.board);
      this.window = figure.querySelector(".fm-window");
      this.sheet = figure.querySelector(".fm-sheet");
      this.counters = [...figure.querySelectorAll(".fm-counter")];
      this.title = this.sheet.getAttribute("aria-label");
      this.details = element("div", { className: "fm-details", role: "status" });
      this.window.after(this.details);
      Object.assign(this.window, { tabIndex: 0, role: "group", ariaLabel: "The map. Press N to go through its counters." });
      this.zoom = new fieldpost.Zoom(this);
      this.addTools();
      figure.addEventListener("change", ({ target }) => this.off[target.checked ? "delete" : "add"](target.name));
      this.sheet.addEventListener("click", (event) => this.tap(event.target.closest(`${THINGS}, .fm-arrow`), this.pointAt(event)));
      this.window.addEventListener("keydown", (event) => this.press(event));
    }

    addTools() {
      const button = (text, ariaLabel, onclick) => element("button", { type: "button", className: "fp-button", ariaLabel, onclick }, text);
      this.figure.querySelector(".fm-tools").prepend(
        button("+", "Zoom in", () => this.zoom.by(1.6)),
        button("−", "Zoom out", () => this.zoom.by(1 / 1.6)),
        button("Whole map", null, () => this.zoom.to(1)),
        button("Save PNG", null, () => fieldpost.savePicture(this).catch(() => this.tell("The picture could not be made\nPrint the map instead."))),
        element("span", { className: "fm-hint" }, HINT),
      );
    }

    resume(earlier) {
      this.off = earlier.off;
      for (const box of this.figure.querySelectorAll(".fm-switch input")) box.checked = !this.off.has(box.name);
      this.zoom.resume(earlier.zoom);
    }

    // Points are in the board's own measure: cells on a grid, centimetres on a table.
    pointAt({ clientX, clientY }) {
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.sheet.getScreenCTM().inverse());
      return [x / this.board.zoom, y / this.board.zoom];
    }

    holds(point) {
      return point.every((along, axis) => along >= 0 && along < this.board.size[axis]);
    }

    cellAt(point) {
      if (!this.board.letters || !this.holds(point)) return null;
      const [letter, number] = (this.board.letters === "rows" ? [point[1], point[0]] : point).map(Math.floor);
      return `${String.fromCharCode(65 + letter)}${number + 1}`;
    }

    // Where a cell's middle or a point is, in the units of the drawing.
    spot(place) {
      let point = place;
      if (typeof place === "string") {
        point = [place.charCodeAt(0) - 64.5, place.slice(1) - 0.5];
        if (this.board.letters === "rows") point.reverse();
      }
      return point.map((along) => along * this.board.zoom);
    }

    middleOf(thing) {
      const { x, y, width, height } = thing.getBoundingClientRect();
      return this.pointAt({ clientX: x + width / 2, clientY: y + height / 2 });
    }

    wordsOn(thing) {
      return thing.querySelector("title")?.textContent ?? "";
    }

    // Once the margins are out of sight, each cell bears its own name.
    nameCells() {
      if (!this.board.letters || this.sheet.querySelector(".fm-cells")) return;
      const [columns, rows] = this.board.size;
      const names = Array.from({ length: columns * rows }, (_, n) => {
        const point = [n % columns, Math.floor(n / columns)];
        const [x, y] = this.spot(point);
        return shape("text", { x: x + 7, y: y + 13 }, this.cellAt(point));
      });
      this.sheet.querySelector(".fm-plans").before(shape("g", { class: "fm-cells" }, ...names));
    }

    tap(thing, point, byKey = false) {
      const detail = { thing, point, byKey };
      const tapped = new CustomEvent("fieldpost:tapped", { bubbles: true, cancelable: true, detail });
      if (!this.figure.dispatchEvent(tapped) || !this.holds(point)) return this.tell("");
      if (thing && thing === this.told) return this.tell("");
      const [heading, ...lines] = (thing ? this.wordsOn(thing) : this.describe(point)).split("\n");
      this.tell([heading, detail.remark ?? [], lines].flat().join("\n"), thing, point);
    }

    describe(point) {
      const cell = this.cellAt(point);
      if (!cell) return point.map(Math.round).join(",");
      const [name, terrain] = this.board.cells[cell] ?? ["", "open"];
      const here = [...this.sheet.querySelectorAll(THINGS)].filter((thing) => this.cellAt(this.middleOf(thing)) === cell);
      const lines = here.map((thing) => {
        const [first, ...rest] = this.wordsOn(thing).split("\n");
        return thing.matches(".fm-objective") ? rest.join(". ") : `• ${first}`;
      });
      return [`${cell} ${name}`.trim(), `Terrain: ${terrain}`, ...lines].join("\n");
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
      maps.set(figure, chart);
      lastIn.set(figure.parentNode, chart);
    }
    return maps.get(figure);
  };

  fieldpost.whenShown(".fp-map", fieldpost.chartOf);
})();
