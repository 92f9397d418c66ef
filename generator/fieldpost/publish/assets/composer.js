// The order composer: choose a unit, choose its orders, and watch the arrows and the text follow.
(() => {
  "use strict";
  const { element } = fieldpost;
  const NARROW = matchMedia("(max-width: 59.99em)");
  const TAPPABLE = 0.5; // pixels to a unit of the drawing, at which a cell suits a finger
  const attached = new WeakSet();

  class Composer {
    unit = null; // none is chosen; "" is the side as a whole
    begun = false; // on a phone, the panel is up before any unit is chosen
    fields = [];
    shown = null;

    constructor(section) {
      this.section = section;
      this.draft = new fieldpost.Draft(JSON.parse(section.dataset.menu));
      this.post = new fieldpost.Post(this.draft, section.dataset, (words) => (this.part("status").textContent = words));
      this.chart = fieldpost.chartOf(section.closest(".fp-page").querySelector(".fp-map"));
      this.plans = new fieldpost.Plans(this.chart);
      this.post.recall();
      this.listen();
      this.listUnits();
    }

    part(name) {
      return this.section.querySelector(`[data-composer=${name}]`);
    }

    listen() {
      const on = (name, type, action) => this.part(name)?.addEventListener(type, action);
      on("part", "change", ({ target }) => {
        this.draft.part = target.value;
        this.post.keep();
        this.listUnits();
      });
      on("unit", "change", ({ target }) => this.choose(this.units[target.selectedIndex - 1] ?? null));
      on("previous", "click", () => this.step(-1));
      on("next", "click", () => this.step(1));
      on("done", "click", () => this.finish());
      on("copy", "click", () => this.mayLeave() && this.post.copy(this.part("text")));
      on("download", "click", () => this.mayLeave() && this.post.download());
      on("mail", "click", (event) => (this.mayLeave() ? this.post.mail() : event.preventDefault()));
      on("reset", "click", () => this.reset());
      this.section.addEventListener("keydown", (event) => {
        if (event.key === "Escape" && this.isOpen) this.finish();
        // Material takes a bare letter for a short cut, such as N for the next page.
        if (event.key.length === 1) event.stopPropagation();
      });
      this.chart.figure.addEventListener("fieldpost:tapped", (event) => this.tapped(event));
      document.querySelector("a[href='#compose']")?.addEventListener("click", (event) => this.begin(event));
    }

    // On a phone the composer's own place is a screen below the counters that it asks for.
    begin(event) {
      if (!NARROW.matches) return;
      event.preventDefault();
      event.stopPropagation();
      this.begun = true;
      this.choose(this.unit);
      this.chart.window.focus({ preventScroll: true });
    }

    get isOpen() {
      return this.begun || this.unit !== null;
    }

    listUnits() {
      this.groups = new Map();
      for (const decision of this.draft.decisions) {
        if (!this.groups.has(decision.unit)) this.groups.set(decision.unit, []);
        this.groups.get(decision.unit).push(decision);
      }
      this.units = [...this.groups.keys()];
      if (this.part("part")) this.part("part").value = this.draft.part;
      this.part("unit").replaceChildren(new Option("Choose a unit…"), ...this.units.map(() => new Option()));
      this.choose(null);
    }

    wordsOf(unit) {
      const [counter] = this.plans.countersOf(unit);
      if (counter?.dataset.unit === unit) return this.chart.wordsOn(counter).split("\n");
      const decisions = this.groups.get(unit);
      return [unit ? (decisions.length > 1 ? unit : decisions[0].label) : "Other orders"];
    }

    choose(unit) {
      const decisions = this.groups.get(unit) ?? [];
      this.unit = unit;
      this.fields = decisions.map((decision) => new fieldpost.Fields(decision, this.chart.board.size, () => this.changed()));
      this.part("decisions").replaceChildren(...this.fields.map(({ node }) => node), ...this.facts());
      this.part("decisions").scrollTop = 0;
      this.part("unit").selectedIndex = this.units.indexOf(unit) + 1;
      this.part("done").hidden = !this.isOpen;
      this.section.classList.toggle("fc-open", this.isOpen);
      this.show();
      if (this.isOpen) this.bringIntoView();
    }

    facts() {
      const lines = this.unit !== null ? this.wordsOf(this.unit).slice(1) : this.begun ? [this.part("help").textContent] : [];
      return lines.length ? [element("p", { className: "fc-facts" }, lines.join("\n"))] : [];
    }

    // On a phone the panel covers the foot of the screen, and the map goes above it.
    bringIntoView() {
      const { zoom } = this.chart;
      const [counter] = this.plans.countersOf(this.unit);
      this.chart.tell("");
      if (NARROW.matches) {
        if (counter) zoom.to(Math.max(zoom.level, zoom.levelFor(TAPPABLE)));
        this.chart.window.scrollIntoView({ block: "start" });
      } else {
        this.section.scrollIntoView({ block: "start" });
      }
      if (!counter) return;
      zoom.centreOn(counter);
      if (!NARROW.matches) return;
      const hidden = counter.getBoundingClientRect().bottom + 80 - this.part("unit").getBoundingClientRect().top;
      scrollBy(0, Math.max(hidden, 0));
    }

    step(by) {
      const from = Math.max(this.units.indexOf(this.unit), by < 0 ? 0 : -1);
      this.choose(this.units.at((from + by) % this.units.length) ?? null);
    }

    finish() {
      this.begun = false;
      this.choose(null);
      if (NARROW.matches) {
        this.chart.zoom.to(1);
        this.part("copy").scrollIntoView({ block: "end" });
      }
      this.part("text").focus({ preventScroll: true });
    }

    tapped(event) {
      const { point, byKey } = event.detail;
      const thing = event.detail.thing ?? (this.unit === null ? this.plans.counterNear(point) : null);
      const unit = [thing?.dataset.unit, thing?.dataset.parent].find((id) => this.groups.has(id));
      if (unit !== undefined) {
        this.choose(unit);
      } else {
        const decisions = this.groups.get(this.unit) ?? [];
        if (!this.draft.together(decisions, (decision) => this.plans.tap(decision, point))) {
          if (this.plans.isBeyond(decisions, point)) event.detail.remark = `${this.wordsOf(this.unit)[0]} cannot be sent here.`;
          return;
        }
        this.changed();
      }
      if (byKey) this.part("decisions").querySelector("select, input")?.focus();
      event.preventDefault();
    }

    reset() {
      const button = this.part("reset");
      const before = this.undo;
      this.begun = false;
      this.undo = before ? null : this.draft.memory;
      if (before) this.draft.recall({ ...before, part: this.draft.part });
      else this.draft.decisions.forEach((decision) => decision.reset());
      button.textContent = before ? "Start again" : "Undo";
      this.post.keep();
      this.choose(null);
    }

    changed() {
      this.undo = null;
      this.part("reset").textContent = "Start again";
      this.post.keep();
      this.show();
    }

    mayLeave() {
      const [first] = this.draft.broken;
      if (first) this.post.say(`These orders would be refused. ${sentence(first)}`);
      return !first;
    }

    show() {
      const { broken } = this.draft;
      const faulty = new Set(broken.flatMap(({ decisions }) => decisions));
      for (const fields of this.fields) {
        fields.show();
        fields.node.classList.toggle("fc-faulty", faulty.has(fields.decision));
      }
      this.units.forEach((unit, n) => {
        const decisions = this.groups.get(unit);
        const mark = decisions.some((each) => faulty.has(each)) ? " (to mend)" : decisions.some(({ changed }) => changed) ? " ✓" : "";
        this.part("unit").options[n + 1].text = this.wordsOf(unit)[0] + mark;
      });
      this.showProblems(broken);
      this.showText();
      for (const name of ["copy", "download", "mail"]) this.part(name).ariaDisabled = broken.length > 0;
      this.part("mail").href = this.post.link;
      this.plans.draw(this.draft.decisions, this.unit);
    }

    // A screen reader says the problems aloud whenever they are rewritten.
    showProblems(broken) {
      const elsewhere = broken.map(({ decisions }) => decisions.find(({ unit }) => unit !== this.unit));
      const words = JSON.stringify([broken.map(sentence), elsewhere.map((each) => each?.unit)]);
      if (words === this.shown) return;
      this.shown = words;
      const problems = broken.map((limit, n) => {
        const problem = element("p", {}, sentence(limit));
        const onclick = () => {
          this.choose(elsewhere[n].unit);
          this.part("unit").focus({ preventScroll: true });
        };
        if (elsewhere[n]) problem.append(" ", element("button", { type: "button", onclick }, `Go to ${this.wordsOf(elsewhere[n].unit)[0]}`));
        return problem;
      });
      this.part("problems").replaceChildren(...problems);
    }

    showText() {
      const text = this.part("text");
      const chosen = new Set(this.fields.map(({ decision }) => decision.line));
      text.replaceChildren(...this.draft.lines.map((line) => (chosen.has(line) ? element("mark", {}, `${line}\n`) : `${line}\n`)));
      const mark = text.querySelector("mark");
      if (mark) text.scrollTop = mark.offsetTop - 30;
    }
  }

  const sentence = ({ message, rule }) => `${message.replace(/\.$/, "")}${rule ? ` (${rule})` : ""}.`;

  fieldpost.whenShown(".fp-composer", (section) => {
    if (!attached.has(section)) new Composer(section);
    attached.add(section);
  });
})();
