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
        changed: (decision, n) => this.picked(decision, n),
        askForStop: (decision) => this.askForStop(decision),
        regrouped: () => this.regroup(),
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
      on("reset", "click", () => this.reset());
      this.section.addEventListener("keydown", (event) => {
        if (event.key === "Escape" && this.panel.isOpen) this.finish();
        // Material takes a bare letter for a short cut, such as N for the next page.
        if (event.key.length === 1) event.stopPropagation();
      });
      this.chart.figure.addEventListener("fieldpost:tapped", (event) => this.tapped(event));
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
      this.taps = new fieldpost.Taps(this.chart, this.draft);
      this.store = new fieldpost.Store([this.section.dataset.draft, part].filter(Boolean).join("/"), this.draft);
      const offered = this.reader.offers.filter((offer) => (offer.part ?? part) === part);
      this.offers = new fieldpost.Offers(this.part("offers"), this.draft, offered, (words) => this.changed(words));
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
      this.taps.stopping = false;
      this.panel.choose(unit);
      this.say("");
      this.show();
      if (this.panel.isOpen) this.panel.bringIntoView();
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

    // A tap on a counter of the writer's own could choose it, or send the chosen unit to it. The
    // likelier is done, and the other is offered.
    tapped(event) {
      const { point, byKey } = event.detail;
      const { unit, chosen } = this.panel;
      const thing = event.detail.thing ?? (unit === null ? this.plans.counterNear(point) : null);
      const other = [thing?.dataset.unit, thing?.dataset.parent].find((id) => this.draft.entries.has(id));
      const isCounter = Boolean(thing?.matches(".fm-counter"));
      const cell = this.chart.hasCells ? (thing?.dataset.at ?? event.detail.cell) : null;
      const tap = { point, cell, onEnemy: isCounter && !thing.dataset.unit };
      const isHome = chosen.includes(other) || (other === undefined && cell && cell === this.plans.cellOf(unit));
      const order = isHome ? !byKey && this.callingBack() : this.chart.holds(point) && this.ordering(tap);
      const isLit = () => !byKey && this.taps.lit(chosen).includes(cell) && !this.taps.moves(unit).length;
      if (other !== undefined && !isHome && !(order && (this.taps.stopping || isLit()))) {
        const together = this.panel.together.checked;
        const send = () => {
          this.choose(unit);
          this.panel.together.checked = together;
          order();
        };
        const isThere = this.taps.obeys(unit, tap);
        this.choose(other);
        if (order && !isThere) this.say("", [`Send ${this.panel.nameOf(unit)} here instead`, send]);
      } else if (order) {
        const choose = () => {
          this.undo();
          this.choose(other);
        };
        order(other !== undefined && other !== unit && [`Choose ${this.panel.nameOf(other)} instead`, choose]);
      } else if (other !== undefined) {
        this.choose(other);
      } else {
        const stuck = isHome || !cell ? undefined : chosen.find((each) => this.taps.movers(each).length && !this.taps.meaning(each, tap));
        if (stuck) event.detail.remark = `${this.panel.nameOf(stuck)} cannot be sent here.`;
        return;
      }
      if (byKey) this.part("decisions").querySelector("select")?.focus();
      event.preventDefault();
    }

    // Each of these gives the function that carries a tap out, if it means anything to the chosen units.
    ordering(tap) {
      const deeds = this.taps.deeds(this.panel.chosen, tap);
      return deeds.length > 0 && deeds.every(([, deed]) => deed) && ((instead) => this.carryOut(deeds, instead));
    }

    callingBack() {
      const deeds = this.panel.chosen.filter((unit) => this.taps.moves(unit).length).map((unit) => [unit, () => this.taps.takeBack(unit)]);
      return deeds.length > 0 && ((instead) => this.carryOut(deeds, instead));
    }

    carryOut(deeds, instead) {
      const done = deeds.map(([unit, deed]) => `${this.panel.nameOf(unit)} ${deed()}.`);
      this.taps.stopping = false;
      for (const [unit] of deeds) this.offers.settle(this.draft.of(unit));
      this.changed(done.join(" "), instead);
    }

    askForStop(decision) {
      Object.assign(this.taps, { stopping: true, last: decision });
      this.chart.tell("");
      this.say("Tap the place where it should stop on the way.");
    }

    regroup() {
      const deeds = this.following();
      if (deeds.length) this.carryOut(deeds);
      else this.show();
    }

    // What brings the rest of the chosen stack to where its first unit is going.
    following() {
      const [first, ...rest] = this.panel.chosen;
      const tap = { cell: this.taps.moves(first)[0]?.path.at(-1) };
      const behind = tap.cell ? rest.filter((unit) => !this.taps.obeys(unit, tap)) : [];
      return behind.map((unit) => [unit, this.taps.meaning(unit, tap) ?? (() => "cannot go there")]);
    }

    // A stack that moves together also shares what is chosen in the lists for one of it.
    picked(decision, n) {
      const { path, label, pick } = decision.active().find((each) => each.n === n);
      const isShared = this.menu.precedences.some((each) => each.pick === pick.label);
      this.taps.last = decision;
      this.offers.settle([decision]);
      for (const mate of isShared ? this.panel.chosen.slice(1).flatMap((unit) => this.draft.of(unit)) : []) {
        const m = mate.picks.findIndex((each) => each.label === pick.label);
        const value = mate.picks[m]?.options.findIndex((option) => option.label === label);
        if (value >= 0) mate.set(m, value);
      }
      const deeds = path.length > 1 ? this.following() : [];
      if (deeds.length) this.carryOut(deeds);
      else this.changed(`${pick.label}: ${label ?? "changed"}.`);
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
      if (!this.history.length) this.offers.forget();
      this.keep("Undone.");
    }

    changed(words, instead) {
      if (JSON.stringify(this.store.seen) !== JSON.stringify(this.draft.memory)) this.history.push(this.store.seen);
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
      this.plans.draw(draft, panel.chosen, this.taps.lit(panel.chosen));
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
