// What a tap on the map does to a unit's orders: fire at an enemy, go somewhere, or take that back.
// A tap has its `point`, its `cell` if the board has cells, and whether it is `onEnemy`.
(() => {
  "use strict";
  const fieldpost = (window.fieldpost ??= {});
  const TARGET = 90; // units of the drawing by which a counter on a table may stand from its place

  const kindOf = (decision, kind) => [...decision.picks.keys()].filter((n) => decision.picks[n].kind === kind);
  const inForce = (decision, numbers) => numbers.find((n) => decision.isActive(n)) ?? numbers[0];

  fieldpost.Taps = class {
    stopping = false; // the next tap adds a stop on the way to a destination
    last = null; // the decision whose fields were touched last, which a tapped destination is for

    constructor(chart, draft) {
      Object.assign(this, { chart, draft });
    }

    apart(place, { point, cell }) {
      if (typeof place === "string") return place === cell ? 0 : Infinity;
      const [[east, south], [x, y]] = [place, point].map((each) => this.chart.spot(each));
      return Math.hypot(east - x, south - y);
    }

    isAt(place, tap) {
      return this.apart(place, tap) < fieldpost.Plans.NEAR;
    }

    // The options that a tap can choose. On a table only those in force, since elsewhere it draws a route.
    offers(decision) {
      const active = decision.active().map(({ n }) => n);
      const dormant = this.chart.hasCells ? [...decision.picks.keys()].filter((n) => !active.includes(n)) : [];
      const routed = kindOf(decision, "Route").length > 0;
      return [...active, ...dormant]
        .filter((n) => n > 0 || !routed)
        .flatMap((n) => (decision.picks[n].options ?? []).map(({ path }, value) => ({ n, value, end: path.length > 1 && path.at(-1) })))
        .filter(({ end }) => end);
    }

    // The places to which every one of these units can be sent.
    lit(units) {
      const [first = [], ...rest] = units.map((unit) => new Map(this.draft.of(unit).flatMap((each) => this.offers(each)).map(({ end }) => [String(end), end])));
      return [...first].filter(([name]) => rest.every((ends) => ends.has(name))).map(([, end]) => end);
    }

    // The moves that the writer has given a unit, each with its decision.
    moves(unit) {
      const changed = this.draft.of(unit).filter((each) => each.changed);
      const given = changed.flatMap((decision) => decision.active().map((each) => ({ ...each, decision })));
      return given.filter(({ path, decision }) => path.length > 1 && !decision.usual.some((usual) => String(usual.path) === String(path)));
    }

    // The decisions that a tap sends. Once some of a unit's parts are on the move, it is those.
    movers(unit) {
      const moving = new Set(this.moves(unit).map(({ decision }) => decision));
      const listed = this.draft.of(unit).filter((each) => this.offers(each).length || kindOf(each, "Route").length);
      if (listed.length) return moving.size ? listed.filter((each) => moving.has(each)) : listed;
      const free = this.draft.of(unit).filter((each) => kindOf(each, "Destination").length);
      const open = free.filter((each) => each.isActive(inForce(each, kindOf(each, "Destination"))));
      const wanting = open.find((each) => each.active().some(({ missing }) => missing));
      return [wanting ?? open.find((each) => each === this.last) ?? free[0]].filter(Boolean);
    }

    // Whether the unit already has the order that the tap would give.
    obeys(unit, tap) {
      const { decision, n, value } = this.aim(unit, tap) ?? {};
      if (decision) return decision.isActive(n) && decision.values[n] === value && value !== decision.picks[n].default;
      const moves = this.moves(unit);
      return !this.stopping && moves.length > 0 && moves.every(({ path }) => this.isAt(path.at(-1), tap));
    }

    // What the tap would do to these units: for each that it concerns, a function that does it and
    // gives the words for it, or null if it cannot obey. A tap that all obey already is taken back.
    deeds(units, tap) {
      const others = units.filter((unit) => !this.obeys(unit, tap));
      return others.length ? others.map((unit) => [unit, this.meaning(unit, tap)]) : units.map((unit) => [unit, () => this.retract(unit, tap)]);
    }

    meaning(unit, tap) {
      const aim = this.aim(unit, tap);
      if (aim) return () => this.fire(unit, aim);
      const ways = new Map(this.movers(unit).map((decision) => [decision, this.way(decision, tap)]));
      if (![...ways.values()].some(Boolean)) return null;
      return () => {
        const isStop = this.stopping;
        this.draft.together([...ways.keys()], (decision) => ways.get(decision)?.() ?? false);
        const [only, more] = ways.keys();
        const goes = more || only === this.draft.of(unit)[0] || !kindOf(only, "Destination").length ? "goes" : `sends ${only.label}`;
        return `${goes} ${isStop ? "by way of" : "to"} ${tap.cell ? this.chart.nameOf(tap.cell) : this.moves(unit)[0]?.path.at(-1)}`;
      };
    }

    way(decision, tap) {
      const choose = (n, value) => () => {
        decision.open(n);
        decision.set(n, value);
        return true;
      };
      const offer = this.offers(decision).find(({ end }) => this.isAt(end, tap));
      if (offer) return choose(offer.n, offer.value);
      const n = inForce(decision, [...kindOf(decision, "Route"), ...kindOf(decision, "Destination")]);
      if (n === undefined) return null;
      const [pick, places] = [decision.picks[n], decision.values[n]];
      const given = !decision.isActive(n) || places === pick.default ? [] : places;
      if (pick.kind === "Route") {
        const whole = tap.point.map((along, axis) => Math.min(Math.round(along), Math.floor(this.chart.board.size[axis])));
        return choose(n, [...given.slice(0, pick.most - 1), whole]);
      }
      if (!pick.open.has(tap.cell) || tap.cell === pick.start) return null;
      return choose(n, this.stopping && places.length ? places.toSpliced(-1, 0, tap.cell) : [...given.slice(0, -1), tap.cell]);
    }

    aim(unit, tap) {
      if (!tap.cell && !tap.onEnemy) return null;
      const aims = this.draft.of(unit).flatMap((decision) =>
        decision.picks.flatMap(({ options = [] }, n) =>
          options.flatMap(({ targets }, value) => targets.map((place) => ({ decision, n, value, apart: this.apart(place, tap) }))),
        ),
      );
      return aims.filter(({ apart }) => apart < TARGET).sort((a, b) => a.apart - b.apart)[0];
    }

    fire(unit, { decision, n, value }) {
      decision.open(n);
      decision.set(n, value);
      const { needs, label } = decision.picks[n].options[value];
      const decisions = this.draft.of(unit);
      if (!needs.length || decisions.some((each) => each.active().some(({ tags }) => tags.some((tag) => needs.includes(tag))))) return `takes aim: ${label}`;
      for (const each of decisions) {
        const bringing = each.picks[0].options.findIndex(({ tags }) => tags.includes(needs[0]));
        if (bringing >= 0) each.set(0, bringing);
      }
      return `comes into range, and takes aim: ${label}`;
    }

    // A route loses its last point, and any other order is taken back whole.
    retract(unit, tap) {
      const aim = this.aim(unit, tap);
      if (aim) {
        aim.decision.set(aim.n, aim.decision.picks[aim.n].default);
        return "gives up that target";
      }
      const [{ decision, pick, n }] = this.moves(unit);
      if (pick.kind !== "Route" || decision.values[n].length < 2) return this.takeBack(unit);
      decision.set(n, decision.values[n].slice(0, -1));
      return "stops a point sooner";
    }

    takeBack(unit) {
      const moving = this.moves(unit).map(({ decision }) => decision);
      const parts = this.draft.of(unit).filter((each) => moving.includes(each) || this.offers(each).length);
      for (const decision of parts) decision.reset();
      return "has its move taken back";
    }
  };
})();
