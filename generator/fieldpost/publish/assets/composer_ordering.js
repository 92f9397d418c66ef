// From a tap on the map, or a choice in a list, to the orders of the chosen unit and its stack.
(() => {
  "use strict";
  const fieldpost = (window.fieldpost ??= {});

  fieldpost.Ordering = class {
    constructor(composer) {
      const { chart, plans, panel, draft, offers } = composer;
      Object.assign(this, { composer, chart, plans, panel, draft, offers, taps: new fieldpost.Taps(chart, draft) });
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
      const order = isHome ? !byKey && this.callingBack() : this.chart.holds(point) && this.sending(tap);
      const isLit = () => !byKey && this.taps.lit(chosen).includes(cell) && !this.taps.moves(unit).length;
      if (other !== undefined && !isHome && !(order && (this.taps.stopping || isLit()))) {
        const together = this.panel.together.checked;
        const send = () => {
          this.composer.choose(unit);
          this.panel.together.checked = together;
          order();
        };
        const isThere = this.taps.obeys(unit, tap);
        this.composer.choose(other);
        if (order && !isThere) this.composer.say("", [`Send ${this.panel.nameOf(unit)} here instead`, send]);
      } else if (order) {
        const choose = () => {
          this.composer.undo();
          this.composer.choose(other);
        };
        order(other !== undefined && other !== unit && [`Choose ${this.panel.nameOf(other)} instead`, choose]);
      } else if (other !== undefined) {
        this.composer.choose(other);
      } else {
        const stuck = isHome || !cell ? undefined : chosen.find((each) => this.taps.movers(each).length && !this.taps.meaning(each, tap));
        if (stuck) event.detail.remark = `${this.panel.nameOf(stuck)} cannot be sent here.`;
        return;
      }
      if (byKey) this.composer.part("decisions").querySelector("select")?.focus();
      event.preventDefault();
    }

    // Each of these gives the function that carries a tap out, if it means anything to the chosen units.
    sending(tap) {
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
      this.composer.changed(done.join(" "), instead);
    }

    askForStop(decision) {
      Object.assign(this.taps, { stopping: true, last: decision });
      this.chart.tell("");
      this.composer.say("Tap the place where it should stop on the way.");
    }

    regroup() {
      const deeds = this.following();
      if (deeds.length) this.carryOut(deeds);
      else this.composer.show();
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
      const isShared = this.draft.menu.precedences.some((each) => each.pick === pick.label);
      this.taps.last = decision;
      this.offers.settle([decision]);
      for (const mate of isShared ? this.panel.chosen.slice(1).flatMap((unit) => this.draft.of(unit)) : []) {
        const m = mate.picks.findIndex((each) => each.label === pick.label);
        const value = mate.picks[m]?.options.findIndex((option) => option.label === label);
        if (value >= 0) mate.set(m, value);
      }
      const deeds = path.length > 1 ? this.following() : [];
      if (deeds.length) this.carryOut(deeds);
      else this.composer.changed(label ? `${pick.label}: ${label}.` : `${decision.label} is changed.`, null, pick.kind === "FreeText" && decision);
    }
  };
})();
