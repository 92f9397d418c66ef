// The order composer: choose a unit, choose its orders, and watch the arrows and the text follow.
(() => {
  "use strict";
  const attached = new WeakSet();

  class Composer {
    history = []; // the draft before each change, for Undo

    constructor(section, reader) {
      Object.assign(this, { section, reader, menu: JSON.parse(section.dataset.menu) });
      this.chart = fieldpost.chartOf(section.closest(".fp-page").querySelector(".fp-map"));
      this.plans = new fieldpost.Plans(this.chart);
      this.panel = new fieldpost.Panel(section, this.plans, {
        changed: (decision, n) => this.ordering.picked(decision, n),
        askForStop: (decision) => this.ordering.askForStop(decision),
        regrouped: () => this.ordering.regroup(),
      });
      this.setUp(this.listWriters());
      this.post = new fieldpost.Post(this.part("post"), { kind: "orders", text: () => this.draft.text, ready: () => this.ready() });
      this.listen();
      this.choose(null);
    }

    part(name) {
      return this.panel.part(name);
    }

    listen() {
      const on = (name, type, action) => this.part(name).addEventListener(type, action);
      on("part", "change", ({ target }) => this.changeWriter(target.value));
      on("unit", "change", ({ target }) => this.choose(this.panel.units[target.selectedIndex - 1] ?? null));
      on("previous", "click", () => this.step(-1));
      on("next", "click", () => this.step(1));
      on("done", "click", () => this.finish());
      on("undo", "click", () => this.undo());
      on("decisions", "focusin", ({ target }) => (this.ordering.taps.last = this.panel.fields.find(({ node }) => node.contains(target))?.decision));
      on("reset", "click", () => this.reset());
      this.section.addEventListener("keydown", (event) => {
        if (event.key === "Escape" && this.panel.isOpen) this.finish();
        // Material takes a bare letter for a short cut, such as N for the next page.
        if (event.key.length === 1) event.stopPropagation();
      });
      this.chart.figure.addEventListener("fieldpost:tapped", (event) => this.ordering.tapped(event));
      document.querySelector("a[href='#compose']")?.addEventListener("click", (event) => this.begin(event));
      fieldpost.Store.watch(this.section, () => this.store.catchUp() && this.caughtUp());
    }

    // Offer the files that the reader may write, and give the one that he wrote last.
    listWriters() {
      const { parts } = this.menu;
      const named = [...parts.map(({ id, name }) => [id, name]), ["", "The side's own"]];
      const known = this.reader.parts ?? (this.reader.part === null ? null : [this.reader.part]);
      const writers = named.filter(([id]) => known?.includes(id) ?? true);
      this.writer = { memory: {}, recall: (memory) => (this.writer.memory = memory) };
      this.writers = new fieldpost.Store(this.section.dataset.draft.replace(/[^/]*$/, "writer"), this.writer);
      this.writers.recall();
      const wanted = [this.writer.memory.part, this.reader.part, ""].find((id) => writers.some(([each]) => each === id)) ?? writers[0]?.[0];
      this.part("part").replaceChildren(...writers.map(([id, name]) => new Option(name, id, false, id === wanted)));
      this.part("part").parentNode.hidden = writers.length < 2;
      return wanted;
    }

    changeWriter(part) {
      this.writer.memory = { part };
      this.writers.keep();
      this.setUp(part);
      this.choose(null);
    }

    setUp(part) {
      this.draft = new fieldpost.Draft(this.menu, part, () => this.chart.cells());
      this.store = new fieldpost.Store([this.section.dataset.draft, part].filter(Boolean).join("/"), this.draft);
      const offered = this.reader.offers.filter((offer) => (offer.part ?? part) === part);
      this.offers = new fieldpost.Offers(this.part("offers"), this.draft, offered, (words) => this.changed(words));
      this.ordering = new fieldpost.Ordering(this);
      this.panel.list(this.draft, this.offers);
      this.history = [];
      const lost = this.store.recall();
      const less = lost ? `, less ${lost} of its orders that can no longer be given` : "";
      this.part("status").textContent = lost || Object.keys(this.draft.memory).length ? `Your draft is as you left it${less}.` : "";
    }

    // On a phone the composer's own place is a screen below the counters that it asks for.
    begin(event) {
      if (!fieldpost.Panel.NARROW.matches) return;
      event.preventDefault();
      event.stopPropagation();
      this.panel.begun = true;
      this.choose(this.panel.unit);
      this.chart.window.focus({ preventScroll: true });
    }

    choose(unit) {
      Object.assign(this.ordering.taps, { stopping: false, last: null });
      this.panel.choose(unit);
      this.say("");
      this.show();
      if (this.panel.isOpen) this.panel.bringIntoView(this.ordering.taps.lit(this.panel.chosen));
    }

    step(by) {
      const { units, unit } = this.panel;
      this.choose(units.at((Math.max(units.indexOf(unit), by < 0 ? 0 : -1) + by) % units.length) ?? null);
    }

    finish() {
      this.panel.begun = false;
      this.choose(null);
      if (fieldpost.Panel.NARROW.matches) {
        this.chart.zoom.to(1);
        this.part("post").scrollIntoView({ block: "end" });
      }
      this.part("text").focus({ preventScroll: true });
    }

    reset() {
      this.draft.recall({});
      this.offers.forget();
      this.panel.begun = false;
      this.choose(null);
      this.changed("All your changes are taken back.");
    }

    undo() {
      this.draft.recall(this.history.pop());
      this.typedIn = null;
      if (!this.history.length) this.offers.forget();
      this.keep("Undone.");
    }

    // All that is typed into one `field` at a stretch is a single step for Undo.
    changed(words, instead, field) {
      const isNew = JSON.stringify(this.store.seen) !== JSON.stringify(this.draft.memory);
      if (isNew && !(field && field === this.typedIn && this.history.length)) this.history.push(this.store.seen);
      this.typedIn = field;
      this.keep(words, instead);
    }

    keep(words, instead) {
      if (this.store.keep()) return this.caughtUp();
      this.part("status").textContent = this.store.refused ? "This browser will not keep a draft, so send it before you leave the page." : "";
      this.say(words, instead);
      this.show();
    }

    // Undo would now take back the other tab's work as well.
    caughtUp() {
      this.history = [];
      this.say("Your changes in another tab are taken in.");
      this.show();
    }

    // What the last tap did, and what it might have been meant to do `instead`.
    say(words, instead) {
      const [label = "", onclick = null] = instead || [];
      this.part("said").textContent = words;
      Object.assign(this.part("instead"), { textContent: label, onclick, hidden: !instead });
      this.part("undo").hidden = !this.history.length || !(words || this.panel.unit === null);
    }

    ready() {
      const isBehind = this.store.catchUp();
      if (isBehind) this.caughtUp();
      const [first] = this.draft.broken;
      const refusal = first && `These orders would be refused. ${fieldpost.sentence(first)}`;
      this.part("status").textContent = refusal || (isBehind ? "Another tab has changed these orders. Look them over, then send." : "");
      return !first && !isBehind;
    }

    show() {
      const { panel, draft } = this;
      const problems = draft.problems.map((problem) => ({ ...problem, actions: this.actionsFor(problem) }));
      const isAtHand = ({ warns, decisions }) => panel.isOpen && (!warns || panel.unit === null || decisions.some(({ entry }) => entry === panel.unit));
      panel.show(problems);
      fieldpost.showProblems(this.part("problems"), problems.filter(isAtHand));
      fieldpost.showProblems(this.part("review"), problems.filter((problem) => !isAtHand(problem)));
      fieldpost.showText(this.part("text"), draft, draft.of(panel.unit));
      this.plans.draw(draft, panel.chosen, this.ordering.taps.lit(panel.chosen));
      this.post.changed(problems.every(({ warns }) => warns));
    }

    actionsFor({ decisions, mend }) {
      const { entry } = decisions.find((each) => each.entry !== this.panel.unit) ?? {};
      const go = () => {
        this.choose(entry);
        this.part("unit").focus({ preventScroll: true });
      };
      const make = () => {
        mend.make();
        this.changed(`${mend.label}.`);
      };
      return [mend && [mend.label, make], entry && [`Go to ${this.panel.nameOf(entry)}`, go]].filter(Boolean);
    }
  }

  // A link that only reads, or a commander who has no unit on the map, has nothing to compose.
  function attach(section) {
    const reader = fieldpost.readerOf(section);
    const parts = ["", ...JSON.parse(section.dataset.menu).parts.map(({ id }) => id)];
    const own = reader.parts ?? [reader.part ?? ""];
    if (reader.sends && own.some((part) => parts.includes(part))) return new Composer(section, reader);
    const why = reader.sends ? "You have no units to order this turn." : "This link only reads. Orders are sent with a commander's own link.";
    section.replaceChildren(fieldpost.element("p", { className: "fc-help" }, why));
  }

  fieldpost.whenShown(".fp-composer", (section) => {
    if (!attached.has(section)) attach(section);
    attached.add(section);
  });
})();
