// One writer's orders for a turn: a commander's part, or the side's own.
(() => {
  "use strict";
  const fieldpost = (window.fieldpost ??= {});

  // A commander gets a shared decision with only the options that concern his own formations.
  function narrowed(picks, formations) {
    const concerns = (option) => option.formations?.some((each) => formations.includes(each)) ?? true;
    const [first, ...later] = picks.map((pick) => {
      const options = pick.options?.filter(concerns);
      return options ? { ...pick, options, default: Math.max(options.indexOf(pick.options[pick.default]), 0) } : pick;
    });
    const empty = later.filter(({ options }) => options?.length === 0);
    const options = first.options.filter(({ tags }) => !empty.some(({ when }) => tags.includes(when)));
    return options.length > 1 ? [{ ...first, options }, ...later.filter((pick) => !empty.includes(pick))] : null;
  }

  fieldpost.Draft = class {
    all = []; // the whole side's decisions
    decisions = []; // those that the writer makes

    // `part` is a commander's id, or "" for the side's own. `cells` gives the places of the board.
    constructor(menu, part = "", cells = () => []) {
      const commander = menu.parts.find(({ id }) => id === part);
      const taken = new Set(menu.parts.flatMap(({ formations }) => formations));
      const picks = menu.picks.map((pick) => fieldpost.Decision.pick(pick, menu, cells));
      const seen = new Map();
      Object.assign(this, { menu, part, heading: (commander ?? menu).heading });
      this.commands = (formation) => (commander ? commander.formations.includes(formation) : !taken.has(formation));
      for (const written of menu.decisions) {
        const whole = written.picks.map((n) => picks[n]);
        const own = commander && written.shared ? narrowed(whole, commander.formations) : this.commands(written.formation) && whole;
        const decision = new fieldpost.Decision(written, own || whole);
        const name = `${decision.unit}/${decision.label}`;
        seen.set(name, (seen.get(name) ?? 0) + 1);
        decision.key = `${name}/${seen.get(name)}`;
        // A unit's id cannot begin with a space, so a group's entry never takes its place.
        decision.entry = decision.unit || ` ${decision.group || "Other orders"}`;
        this.all.push(decision);
        if (own) this.decisions.push(decision);
      }
      this.entries = new Map();
      for (const decision of this.decisions) this.entries.set(decision.entry, [...this.of(decision.entry), decision]);
    }

    // The decisions of one entry in the list of units.
    of(entry) {
      return this.entries.get(entry) ?? [];
    }

    get lines() {
      const lines = this.decisions.map(({ line }) => line).filter(Boolean);
      return [this.heading, ...(lines.length ? lines : [this.menu.nothing])].filter(Boolean);
    }

    get text() {
      return `${this.lines.join("\n")}\n`;
    }

    get problems() {
      return fieldpost.problemsOf(this);
    }

    // The problems for which the orders would be refused.
    get broken() {
      return this.problems.filter(({ warns }) => !warns);
    }

    // Make one change to several decisions, such as a division's regiments. If that breaks a limit
    // which one of them could keep by staying behind, such as the need for a reserve, it stays.
    together(decisions, change) {
      const before = new Map(decisions.map((decision) => [decision, [...decision.values]]));
      const placed = decisions.filter(({ changed }) => changed);
      const made = decisions.filter(change);
      const faults = this.broken.length;
      if (made.length < 2 || !faults) return made.length > 0;
      const willing = made.sort((a, b) => b.keep_back - a.keep_back);
      const staying = (decision) => decision.picks[0].options.flatMap(({ path }, value) => (path.length > 1 ? [] : [[decision, before.get(decision).with(0, value)]]));
      const asPlaced = willing.filter((each) => placed.includes(each) && each.picks[0].options[before.get(each)[0]].path.length < 2);
      for (const [decision, values] of [...asPlaced.map((each) => [each, before.get(each)]), ...willing.flatMap(staying)]) {
        const sent = decision.values;
        decision.values = values;
        if (this.broken.length < faults) break;
        decision.values = sent;
      }
      return true;
    }

    get memory() {
      const changed = this.decisions.filter((decision) => decision.changed || decision.values[0] !== decision.picks[0].default);
      return Object.fromEntries(changed.map(({ key, memory }) => [key, memory]));
    }

    // Gives the number of remembered decisions that can no longer be made.
    recall(memory) {
      const known = new Map(this.decisions.map((decision) => [decision.key, decision]));
      for (const decision of this.decisions) decision.reset();
      return Object.entries(memory).filter(([key, kept]) => !known.get(key)?.recall(kept)).length;
    }

    // Start afresh from orders that were given before. Gives those that cannot be given here.
    takeUp(orders) {
      const free = new Set(this.decisions);
      this.recall({});
      const isTaken = (line) => free.delete([...free].find((decision) => decision.takeUp(line)));
      const left = new Set(orders.filter(({ line }) => line !== this.menu.nothing && !isTaken(line)));
      // One decision may stand for two orders that run on, such as "detach X" and "X to Y".
      for (const first of left) {
        const last = first.line.split(" ").at(-1);
        const second = [...left].find(({ line }) => line.startsWith(`${last} `) && isTaken(first.line + line.slice(last.length)));
        for (const order of second ? [first, second] : []) left.delete(order);
      }
      return [...left];
    }
  };
})();
