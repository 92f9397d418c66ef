// A turn's orders in the making. It knows no rules: see core/choices.py for what the data means.
(() => {
  "use strict";
  const fieldpost = (window.fieldpost ??= {});
  const NO_TAGS = [];

  // One line of the form. A value is an option's number, or a route's points.
  class Decision {
    constructor([unit, formation, label, numbers], picks) {
      Object.assign(this, { unit, formation, label, picks: numbers.map((n) => picks[n]) });
      this.reset();
    }

    reset() {
      this.values = this.picks.map((pick) => pick.usual);
    }

    // The picks that are in force, each with its number, and what it writes and draws.
    active(values = this.values) {
      const found = [];
      this.picks.forEach((pick, n) => {
        if (pick.when && !found.some(({ tags }) => tags.includes(pick.when))) return;
        const value = values[n];
        const chosen = pick.options?.[value] ?? { text: value.join(" to "), tags: NO_TAGS, path: [pick.start, ...value] };
        found.push({ ...chosen, pick, n });
      });
      return found;
    }

    get usual() {
      return this.active(this.picks.map((pick) => pick.usual));
    }

    get line() {
      return lineOf(this.active());
    }

    get changed() {
      return this.line !== lineOf(this.usual);
    }

    isActive(n) {
      return this.active().some((each) => each.n === n);
    }

    // Change earlier picks, if need be, so that this one is in force.
    open(n) {
      if (this.isActive(n)) return;
      const opens = (option) => option.tags.includes(this.picks[n].when);
      const earlier = this.picks.findIndex((pick, m) => m < n && pick.options?.some(opens));
      if (earlier < 0) return;
      this.open(earlier);
      this.values[earlier] = this.picks[earlier].options.findIndex(opens);
    }

    // Options are remembered by their words, since a ruling may change what is on offer.
    get memory() {
      return this.active().map(({ pick, n, label, text }) => (pick.options ? [label, text] : this.values[n]));
    }

    recall(memory) {
      const whole = memory.every((kept, place) => {
        const { pick, n } = this.active()[place] ?? {};
        const value = pick && (pick.options ? pick.options.findIndex(({ label, text }) => label === kept?.[0] && text === kept[1]) : kept);
        const fits = pick?.options ? value >= 0 : pick && isRoute(value, pick.most);
        if (fits) this.values[n] = value;
        return fits;
      });
      if (!whole) this.reset();
      return whole;
    }
  }

  const isPoint = (point) => Array.isArray(point) && point.length === 2 && point.every((n) => Number.isInteger(n) && n >= 0);
  const isRoute = (points, most) => Array.isArray(points) && points.length > 0 && points.length <= most && points.every(isPoint);
  const lineOf = (active) => (active[0]?.text ? active.map(({ text }) => text).filter(Boolean).join(" ") : "");

  fieldpost.Draft = class {
    part = "";

    constructor(menu) {
      const picks = menu.picks.map((pick) => ({
        ...pick,
        options: pick.options?.map(([label, text, tags, path]) => ({ label, text, tags, path })),
      }));
      this.menu = menu;
      this.all = menu.decisions.map((decision) => new Decision(decision, picks));
      this.limits = menu.limits.map(([message, rule, tags, least, most, distinct, when]) => ({ message, rule, tags, least, most, distinct, when }));
      const seen = new Map();
      for (const decision of this.all) {
        const name = `${decision.unit}/${decision.label}`;
        seen.set(name, (seen.get(name) ?? 0) + 1);
        decision.key = `${name}/${seen.get(name)}`;
      }
    }

    get command() {
      const [, heading, formations] = this.menu.parts.find(([id]) => id === this.part) ?? [];
      return { heading: heading ?? this.menu.heading, formations };
    }

    // Those that the writer decides.
    get decisions() {
      const { formations } = this.command;
      return formations ? this.all.filter(({ formation }) => formations.includes(formation)) : this.all;
    }

    get lines() {
      const lines = this.decisions.map(({ line }) => line).filter(Boolean);
      return [this.command.heading, ...(lines.length ? lines : [this.menu.nothing])];
    }

    get text() {
      return `${this.lines.join("\n")}\n`;
    }

    // The limits that are broken, each with the writer's decisions that have a share in it.
    get broken() {
      const mine = new Set(this.decisions);
      const bearers = new Map();
      for (const decision of this.all) {
        for (const chosen of mine.has(decision) ? decision.active() : decision.usual) {
          const bearer = { decision };
          for (const tag of chosen.tags) bearers.has(tag) ? bearers.get(tag).push(bearer) : bearers.set(tag, [bearer]);
        }
      }
      const bearing = (tags) => new Set(tags.flatMap((tag) => bearers.get(tag) ?? []));
      const isBroken = ({ tags, least, most, distinct, when }) => {
        if (!when.every((tag) => bearers.has(tag))) return false;
        const count = distinct ? new Set(tags.filter((tag) => bearers.has(tag))).size : bearing(tags).size;
        return count < least || count > (most ?? Infinity);
      };
      return this.limits.filter(isBroken).map((limit) => {
        const now = [...bearing([...limit.when, ...limit.tags])].map(({ decision }) => decision);
        const once = [...mine].filter(({ usual }) => usual.some(({ tags }) => tags.some((tag) => limit.tags.includes(tag))));
        return { ...limit, decisions: [...new Set([...now, ...once])].filter((each) => mine.has(each) && each.changed) };
      });
    }

    // Make one change to several decisions, such as a division's regiments. If that breaks a limit
    // which leaving one of them as it was would keep, such as the need for a reserve, leave it.
    together(decisions, change) {
      const before = decisions.map(({ values }) => [...values]);
      const made = decisions.filter(change);
      let [fewest, spared] = [this.broken.length, null];
      for (const decision of made.length > 1 ? made : []) {
        const after = decision.values;
        decision.values = before[decisions.indexOf(decision)];
        if (this.broken.length < fewest) [fewest, spared] = [this.broken.length, decision];
        decision.values = after;
      }
      if (spared) spared.values = before[decisions.indexOf(spared)];
      return made.length > 0;
    }

    get memory() {
      const changed = this.all.filter((decision) => decision.changed);
      return { part: this.part, decisions: Object.fromEntries(changed.map(({ key, memory }) => [key, memory])) };
    }

    // Gives the number of remembered decisions that can no longer be made.
    recall({ part, decisions }) {
      this.part = this.menu.parts.some(([id]) => id === part) ? part : "";
      const known = new Map(this.all.map((decision) => [decision.key, decision]));
      return Object.entries(decisions).filter(([key, memory]) => !known.get(key)?.recall(memory)).length;
    }
  };
})();
