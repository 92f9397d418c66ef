// The composer's panel: the list of units, the chosen one's fields, and its place on the screen.
(() => {
  "use strict";
  const fieldpost = (window.fieldpost ??= {});
  const { element } = fieldpost;
  const NARROW = matchMedia("(max-width: 59.99em)");
  const TAPPABLE = 0.5; // pixels to a unit of the drawing, at which a cell suits a finger
  const MARGIN = 80; // pixels of map to keep in sight around the chosen counter

  fieldpost.Panel = class {
    static NARROW = NARROW;
    unit = null; // the chosen entry of the list, if there is one
    begun = false; // on a phone, the panel is up before any unit is chosen
    fields = [];

    // `handlers` are those of `Fields`.
    constructor(section, plans, handlers) {
      Object.assign(this, { section, plans, handlers, chart: plans.chart });
      this.together = element("input", { type: "checkbox", onchange: handlers.regrouped });
    }

    part(name) {
      return this.section.querySelector(`[data-composer=${name}]`);
    }

    get isOpen() {
      return this.begun || this.unit !== null;
    }

    list(draft, offers) {
      Object.assign(this, { draft, offers, units: [...draft.entries.keys()] });
      this.part("unit").replaceChildren(new Option("Choose a unit…"), ...this.units.map(() => new Option()));
    }

    wordsOf(unit) {
      const [counter] = this.plans.countersOf(unit);
      if (counter?.dataset.unit === unit) return this.chart.wordsOn(counter).split("\n");
      const [first, second] = this.draft.of(unit);
      return [first.unit && !second ? first.label : unit.trim()];
    }

    nameOf(unit) {
      return this.wordsOf(unit)[0];
    }

    // The writer's other units in the chosen one's cell, but for any that can never leave it.
    get stack() {
      const cell = this.plans.cellOf(this.unit);
      const leads = ({ kind, options }) => ["Route", "Destination"].includes(kind) || options?.some(({ path }) => path.length > 1);
      const moves = (unit) => this.draft.of(unit).some(({ picks }) => picks.some(leads));
      return cell && moves(this.unit) ? this.units.filter((each) => each !== this.unit && this.plans.cellOf(each) === cell && moves(each)) : [];
    }

    // The units that a tap would order.
    get chosen() {
      return this.unit === null ? [] : [this.unit, ...(this.together.checked ? this.stack : [])];
    }

    choose(unit) {
      this.unit = unit;
      this.together.checked = false;
      this.fields = this.draft.of(unit).map((decision) => new fieldpost.Fields(decision, this.chart, this.handlers));
      const headed = this.fields.flatMap(({ node, decision }, n) => {
        const isNew = decision.unit && decision.group && decision.group !== this.fields[n - 1]?.decision.group;
        return isNew ? [element("p", { className: "fc-group" }, decision.group), node] : [node];
      });
      this.part("decisions").replaceChildren(...this.preamble(), ...headed, ...this.facts());
      this.part("body").scrollTop = 0;
      this.part("unit").selectedIndex = this.units.indexOf(unit) + 1;
      this.part("start").hidden = unit !== null;
      this.part("done").hidden = !this.isOpen;
      this.section.classList.toggle("fc-open", this.isOpen);
    }

    preamble() {
      const decisions = this.draft.of(this.unit);
      const names = new Intl.ListFormat("en-GB").format(this.stack.map((each) => this.nameOf(each)));
      const shared = this.draft.part && decisions.find((each) => each.shared)?.shared;
      const dropped = this.offers.droppedFrom(decisions).map((order) => element("li", {}, ...this.offers.words(order)));
      return [
        names && element("label", { className: "fc-tick" }, this.together, `Move together with ${names}`),
        shared && element("p", { className: "fc-facts" }, fieldpost.sentence(shared)),
        dropped.length > 0 && element("ul", { className: "fc-dropped" }, ...dropped),
      ].filter(Boolean);
    }

    facts() {
      const lines = this.unit !== null ? this.wordsOf(this.unit).slice(1) : this.begun ? [this.part("help").textContent] : [];
      return lines.length ? [element("p", { className: "fc-facts" }, lines.join("\n"))] : [];
    }

    show(problems) {
      const sharing = (warns) => new Set(problems.filter((each) => each.warns === warns).flatMap(({ decisions }) => decisions));
      const [faulty, doubtful, said] = [sharing(false), sharing(true), new Set()];
      for (const fields of this.fields) {
        fields.show(said);
        fields.node.classList.toggle("fc-faulty", faulty.has(fields.decision));
      }
      this.units.forEach((unit, n) => {
        const decisions = this.draft.of(unit);
        const marks = [
          [decisions.some((each) => faulty.has(each)), " (to mend)"],
          [decisions.some((each) => doubtful.has(each)), " (warning)"],
          [this.offers.droppedFrom(decisions).length, " (an order left out)"],
          [decisions.some(({ changed }) => changed), " ✓"],
        ];
        this.part("unit").options[n + 1].text = this.nameOf(unit) + (marks.find(([applies]) => applies)?.[1] ?? "");
      });
    }

    levelToHold(counter, places) {
      const { chart } = this;
      const middle = chart.spot(chart.middleOf(counter));
      const reach = Math.max(0, ...places.flatMap((place) => chart.spot(place).map((along, axis) => Math.abs(along - middle[axis]) + MARGIN)));
      return chart.zoom.levelFor(chart.window.clientWidth / (2 * reach));
    }

    // On a phone the panel covers the foot of the screen, or its right when it is held sideways.
    // The map draws back to show the `lit` places, as far as a finger can still hit them.
    bringIntoView(lit) {
      const { zoom } = this.chart;
      const [counter] = this.plans.countersOf(this.unit);
      this.chart.tell("");
      if (NARROW.matches) {
        if (counter) zoom.to(Math.max(Math.min(zoom.level, this.levelToHold(counter, lit)), zoom.levelFor(TAPPABLE)));
        this.chart.window.scrollIntoView({ block: "start" });
      } else {
        this.section.scrollIntoView({ block: "start" });
      }
      if (!counter) return;
      zoom.centreOn(counter);
      const panel = this.part("panel").getBoundingClientRect();
      if (NARROW.matches && panel.left < MARGIN) scrollBy(0, Math.max(counter.getBoundingClientRect().bottom + MARGIN - panel.top, 0));
    }
  };
})();
