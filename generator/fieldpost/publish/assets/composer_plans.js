// The composer's side of the map: arrows for the draft, places that can be tapped, and what a tap means.
(() => {
  "use strict";
  const fieldpost = (window.fieldpost ??= {});
  const { shape } = fieldpost;
  const NEAR = 45; // units of the drawing within which a tap on a table means a place
  const FINGER = 14; // pixels by which a tap may miss a counter
  const HEAD = [17, 11];

  fieldpost.Plans = class {
    constructor(chart) {
      this.chart = chart;
      this.layer = chart.sheet.querySelector(".fm-plans");
    }

    // A unit's own counter, or else those of its parts.
    countersOf(unit) {
      const own = this.chart.counters.filter(({ dataset }) => dataset.unit === unit);
      return own.length ? own : this.chart.counters.filter(({ dataset }) => dataset.parent === unit);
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

    // The options that a tap can choose. On a table only those in force, since elsewhere it draws a route.
    offers(decision) {
      const active = decision.active().map(({ n }) => n);
      const dormant = this.chart.hasCells ? [...decision.picks.keys()].filter((n) => !active.includes(n)) : [];
      const routed = decision.picks.some((pick) => !pick.options);
      return [...active, ...dormant]
        .filter((n) => n > 0 || !routed)
        .flatMap((n) => (decision.picks[n].options ?? []).map(({ path }, value) => ({ n, value, end: path.length > 1 && path.at(-1) })))
        .filter(({ end }) => end);
    }

    // Whether a tap that decided nothing was on a cell other than the unit's own, when some are lit.
    isBeyond(decisions, point) {
      const { chart } = this;
      const cell = chart.cellAt(point);
      const isHome = ({ unit }) => this.countersOf(unit).some((counter) => chart.cellAt(chart.middleOf(counter)) === cell);
      return cell && decisions.some((each) => this.offers(each).length) && !decisions.some(isHome);
    }

    // Says whether the tap decided anything.
    tap(decision, point) {
      if (!this.chart.holds(point)) return false;
      const [cell, [x, y]] = [this.chart.cellAt(point), this.chart.spot(point)];
      const offer = this.offers(decision).find(({ end }) => {
        const [east, south] = this.chart.spot(end);
        return typeof end === "string" ? end === cell : Math.hypot(east - x, south - y) < NEAR;
      });
      if (offer) {
        decision.open(offer.n);
        decision.values[offer.n] = offer.value;
        return true;
      }
      const routes = [...decision.picks.keys()].filter((n) => !decision.picks[n].options);
      const n = routes.find((each) => decision.isActive(each)) ?? routes[0];
      if (n === undefined) return false;
      const [pick, points] = [decision.picks[n], decision.values[n]];
      const afresh = !decision.isActive(n) || points === pick.usual;
      const whole = point.map((along, axis) => Math.min(Math.round(along), Math.floor(this.chart.board.size[axis])));
      decision.open(n);
      decision.values[n] = [...(afresh ? [] : points.slice(0, pick.most - 1)), whole];
      return true;
    }

    draw(decisions, unit) {
      const paths = new Map();
      for (const decision of decisions.filter((each) => each.changed || each.unit === unit)) {
        const faint = unit !== null && decision.unit !== unit;
        for (const { path } of decision.active()) if (path.length > 1) paths.set(JSON.stringify([path, faint]), [path, faint]);
      }
      const ends = new Map(decisions.filter((each) => each.unit === unit).flatMap((each) => this.offers(each)).map(({ end }) => [String(end), end]));
      this.layer.replaceChildren(...[...ends.values()].map((end) => this.target(end)), ...[...paths.values()].flatMap((each) => this.arrow(...each)));
      const chosen = this.countersOf(unit);
      for (const counter of this.chart.counters) counter.classList.toggle("fm-chosen", chosen.includes(counter));
      this.chart.figure.classList.toggle("fc-planning", unit !== null);
    }

    target(place) {
      const [x, y] = this.chart.spot(place);
      return typeof place === "string"
        ? shape("rect", { class: "fc-target", x: x - 46, y: y - 46, width: 92, height: 92, rx: 9 })
        : shape("circle", { class: "fc-target", cx: x, cy: y, r: NEAR });
    }

    arrow(path, faint) {
      const points = path.map((place) => this.chart.spot(place)).filter((point, n, all) => String(point) !== String(all[n - 1]));
      if (points.length < 2) return [];
      const [from, to] = points.slice(-2);
      const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
      const [east, south] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
      // In a cell that holds counters, the head stops where it can still be seen.
      const crowded = this.crowded().has(path.at(-1));
      const short = crowded ? 36 / Math.max(Math.abs(east), Math.abs(south)) : 0;
      const at = (back, right) => [to[0] - east * (short + back) - south * right, to[1] - south * (short + back) + east * right];
      const shaft = `M${[...points.slice(0, -1), at(Math.min(HEAD[0], length) - 1, 0)].join(" ")}`;
      const head = `M${[at(0, 0), at(...HEAD), at(HEAD[0], -HEAD[1])].join(" ")}z`;
      const parts = [["fc-casing", shaft], ["fc-head", head], ["fc-shaft", shaft]];
      return shape("g", { class: "fc-plan", opacity: faint ? 0.5 : 1 }, ...parts.map(([name, d]) => shape("path", { class: name, d })));
    }

    crowded() {
      const { chart } = this;
      return (this.held ??= new Set(chart.counters.map((counter) => chart.cellAt(chart.middleOf(counter))).filter(Boolean)));
    }
  };
})();
