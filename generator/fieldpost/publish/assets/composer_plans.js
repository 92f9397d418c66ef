// The composer's side of the map: whose the counters are, the places that can be tapped, and the arrows.
(() => {
  "use strict";
  const fieldpost = (window.fieldpost ??= {});
  const { shape } = fieldpost;
  const FINGER = 14; // pixels by which a tap may miss a counter
  const HEAD = [17, 11];

  fieldpost.Plans = class {
    static NEAR = 45; // units of the drawing within which a tap on a table means a place

    constructor(chart) {
      this.chart = chart;
      this.layer = chart.sheet.querySelector(".fm-plans");
      this.crowded = new Set(chart.counters.map(({ dataset }) => dataset.at).filter(Boolean));
    }

    // A unit's own counter, or else those of its parts.
    countersOf(unit) {
      const own = this.chart.counters.filter(({ dataset }) => dataset.unit === unit);
      return own.length ? own : this.chart.counters.filter(({ dataset }) => dataset.parent === unit);
    }

    cellOf(unit) {
      return this.chart.hasCells ? this.countersOf(unit)[0]?.dataset.at : undefined;
    }

    // On a phone's whole map, a counter is smaller than a fingertip.
    counterNear(point) {
      const { x, y } = new DOMPoint(...this.chart.spot(point)).matrixTransform(this.chart.sheet.getScreenCTM());
      const miss = (counter) => {
        const box = counter.getBoundingClientRect();
        return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
      };
      return this.chart.counters.filter((each) => each.dataset.unit && miss(each) < FINGER).sort((a, b) => miss(a) - miss(b))[0];
    }

    // `chosen` are the units that a tap would order, and `lit` the places where it would do so.
    draw(draft, chosen, lit) {
      const [paths, shots] = [new Map(), []];
      for (const [entry, decisions] of draft.entries) {
        const faint = chosen.length > 0 && !chosen.includes(entry);
        const active = decisions.filter((each) => each.changed || chosen.includes(entry)).flatMap((each) => each.active());
        const moves = active.filter(({ path }) => path.length > 1);
        for (const { path } of moves) paths.set(JSON.stringify([path, faint]), [path, faint]);
        const [counter] = active.some(({ targets }) => targets.length) ? this.countersOf(entry) : [];
        const from = counter && ((this.chart.hasCells && (moves[0]?.path.at(-1) ?? counter.dataset.at)) || this.chart.middleOf(counter));
        for (const { targets } of from ? active : []) if (targets.length) shots.push(this.shot(from, targets[0], faint));
      }
      this.layer.replaceChildren(...lit.map((place) => this.light(place)), ...[...paths.values()].flatMap((each) => this.arrow(...each)), ...shots);
      const counters = chosen.flatMap((unit) => this.countersOf(unit));
      for (const counter of this.chart.counters) counter.classList.toggle("fm-chosen", counters.includes(counter));
      this.chart.figure.classList.toggle("fc-planning", chosen.length > 0);
    }

    light(place) {
      if (typeof place === "string") return shape("path", { class: "fc-target", d: this.chart.outline(place) });
      const [cx, cy] = this.chart.spot(place);
      return shape("circle", { class: "fc-target", cx, cy, r: fieldpost.Plans.NEAR });
    }

    shot(from, to, faint) {
      const [start, [cx, cy]] = [from, to].map((place) => this.chart.spot(place));
      const line = shape("path", { d: `M${start} ${cx},${cy}` });
      return shape("g", { class: "fc-shot", opacity: faint ? 0.5 : 1 }, line, shape("circle", { cx, cy, r: typeof to === "string" ? 40 : 20 }));
    }

    arrow(path, faint) {
      const points = path.map((place) => this.chart.spot(place)).filter((point, n, all) => String(point) !== String(all[n - 1]));
      if (points.length < 2) return [];
      const [from, to] = points.slice(-2);
      const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
      const [east, south] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
      // In a cell that holds counters, the head stops where it can still be seen.
      const crowded = this.crowded.has(path.at(-1));
      const short = crowded ? 36 / Math.max(Math.abs(east), Math.abs(south)) : 0;
      const at = (back, right) => [to[0] - east * (short + back) - south * right, to[1] - south * (short + back) + east * right];
      const shaft = `M${[...points.slice(0, -1), at(Math.min(HEAD[0], length) - 1, 0)].join(" ")}`;
      const head = `M${[at(0, 0), at(...HEAD), at(HEAD[0], -HEAD[1])].join(" ")}z`;
      const parts = [["fc-casing", shaft], ["fc-head", head], ["fc-shaft", shaft]];
      return shape("g", { class: "fc-plan", opacity: faint ? 0.5 : 1 }, ...parts.map(([name, d]) => shape("path", { class: name, d })));
    }
  };
})();
