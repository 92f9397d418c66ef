// One line of the form in the making. It knows no rules: see core/choices.py for what the data means.
(() => {
  "use strict";
  const fieldpost = (window.fieldpost ??= {});
  const BARE = { tags: [], path: [], warnings: [], targets: [], needs: [] };
  const MOST_NAMED = 8;
  const networks = new WeakMap();

  const isPoint = (point) => Array.isArray(point) && point.length === 2 && point.every((n) => Number.isFinite(n) && n >= 0);
  const isList = (value, least, most, fits) => Array.isArray(value) && value.length >= least && value.length <= most && value.every(fits);
  const wordsOf = (text = "") => text.toLowerCase().match(/[\p{L}\p{N}]+(?:\.\d+)?/gu) ?? [];
  const after = (words, start) => (start.every((word, n) => word === words[n]) ? words.slice(start.length) : null);
  const lineOf = (active) => (active[0]?.text && !active.some(({ blank }) => blank) ? active.map(({ text }) => text).filter(Boolean).join(" ") : "");

  function journey({ path, cost }, pace) {
    const [passed, turns] = [path.slice(0, -1), Math.ceil(cost / pace)];
    const named = passed.length > MOST_NAMED ? [...passed.slice(0, MOST_NAMED - 1), `${passed.length - MOST_NAMED + 1} more places`] : passed;
    const by = named.length ? `It goes by ${new Intl.ListFormat("en-GB").format(named)}` : "It goes straight there";
    return { text: `${by}: about ${turns} turn${turns === 1 ? "" : "s"} at its present speed.` };
  }

  // For each kind of pick: what a value writes and draws, whether a stored value is one, and the
  // values that some words may begin with, each with the words that are left.
  const KINDS = {
    Pick: {
      chosen: (pick, value) => pick.options[value],
      *read(pick, words) {
        for (const [value, { text, means }] of pick.options.entries()) {
          const rest = (text || means) && after(words, wordsOf(text || means));
          if (rest) yield [value, rest];
        }
        const silent = pick.options.findIndex(({ text }) => !text);
        yield [silent < 0 ? pick.default : silent, words];
      },
    },
    Route: {
      chosen: (pick, points) => ({ ...BARE, text: points.join(" to "), path: [pick.start, ...points] }),
      fits: (pick, points) => isList(points, 1, pick.most, isPoint),
      *read(pick, words) {
        const points = [];
        for (let n = 0; n < words.length && (n === 0 || words[n - 1] === "to"); n += 3) {
          points.push([Number(words[n]), Number(words[n + 1])]);
          if (this.fits(pick, points)) yield [[...points], words.slice(n + 2)];
        }
      },
    },
    Destination: {
      chosen(pick, places) {
        const stops = places.length > 1 ? ` via ${places.slice(0, -1).join(", ")}` : "";
        const way = pick.roads?.route(pick.start, places);
        const path = [pick.start, ...(way?.path.length ? way.path : places)];
        return { ...BARE, text: `${places.at(-1) ?? ""}${stops}`, path, missing: !places.length, hint: way?.cost ? journey(way, pick.pace) : pick.hint };
      },
      fits: (pick, places) => isList(places, 0, pick.most_stops + 1, (place) => pick.open.has(place)),
      *read(pick, words) {
        const places = (rest) => [...pick.open].map((place) => [place, after(rest, wordsOf(place))]).filter(([, left]) => left);
        function* stopping(goal, stops, rest) {
          for (const [stop, left] of stops.length < pick.most_stops ? places(rest) : []) {
            yield [[...stops, stop, goal], left];
            yield* stopping(goal, [...stops, stop], left);
          }
        }
        for (const [goal, rest] of places(words)) yield* rest[0] === "via" ? stopping(goal, [], rest.slice(1)) : [[[goal], rest]];
      },
    },
    FreeText: {
      chosen(pick, typed) {
        const text = typed.replaceAll("#", "No.").replace(/[\s\p{Cc}]+/gu, " ").trim();
        return { ...BARE, text, blank: !text, excess: [...text].length - pick.most };
      },
      fits: (pick, typed) => typeof typed === "string",
      *read(pick, words, line) {
        const start = [...line.matchAll(/[\p{L}\p{N}]+(?:\.\d+)?/gu)].at(-words.length - 1);
        if (start && words.length) yield [line.slice(start.index + start[0].length).replace(/^[\s:]+/, ""), []];
      },
    },
  };

  fieldpost.Decision = class {
    // A pick of the menu, with what was left out of it. `cells` are all the places of the board.
    static pick(pick, menu, cells) {
      if (pick.kind !== "Destination") return { hazards: [], ...pick, options: pick.options?.map((option) => ({ ...BARE, ...option })) };
      const barred = new Set(menu.barred[pick.barred]);
      const steps = menu.roads[pick.roads];
      const roads = steps && (networks.get(steps) ?? networks.set(steps, new fieldpost.Roads(steps)).get(steps));
      return { most_stops: 0, ...pick, roads, open: new Set(cells().filter((cell) => !barred.has(cell))) };
    }

    constructor(decision, picks) {
      Object.assign(this, { group: "", keep_back: 0 }, decision, { picks });
      this.reset();
      this.usual = this.active();
    }

    reset() {
      this.values = this.picks.map((pick) => pick.default);
    }

    // The picks that are in force, each with its number, and what it writes and draws.
    active() {
      const found = [];
      this.picks.forEach((pick, n) => {
        if (pick.when && !found.some(({ tags }) => tags.includes(pick.when))) return;
        found.push({ ...KINDS[pick.kind].chosen(pick, this.values[n]), pick, n });
      });
      return found;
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

    // A choice, such as a tactic, passes to every pick of the same label that offers it.
    set(n, value) {
      const { label, options } = this.picks[n];
      this.picks.forEach((pick, m) => {
        const same = options && pick.label === label ? pick.options?.findIndex((option) => option.label === options[value].label) : -1;
        if (same >= 0) this.values[m] = same;
      });
      this.values[n] = value;
    }

    // Change earlier picks, if need be, so that this one is in force.
    open(n) {
      if (this.isActive(n)) return;
      const opens = (option) => option.tags.includes(this.picks[n].when);
      const earlier = this.picks.findIndex((pick, m) => m < n && pick.options?.some(opens));
      if (earlier < 0) return;
      this.open(earlier);
      this.set(earlier, this.picks[earlier].options.findIndex(opens));
    }

    // Options are remembered by their words, since a ruling may change what is on offer.
    get memory() {
      return this.active().map(({ pick, n, label, text }) => (pick.options ? [label, text] : this.values[n]));
    }

    recall(memory) {
      this.reset();
      const fits = (kept, place) => {
        const { pick, n } = this.active()[place] ?? {};
        if (!pick) return false;
        const value = pick.options ? pick.options.findIndex(({ label, text }) => label === kept?.[0] && text === kept[1]) : kept;
        if (!(pick.options ? value >= 0 : KINDS[pick.kind].fits(pick, value))) return false;
        this.set(n, value);
        return true;
      };
      const whole = Array.isArray(memory) && memory.every(fits);
      if (!whole) this.reset();
      return whole;
    }

    // Make the choices that write this order, if there are any. What it leaves out is left as usual.
    takeUp(line) {
      const words = wordsOf(line);
      const from = (n, rest, tags) => {
        const pick = this.picks[n];
        if (!pick) return rest.length ? null : [];
        if (pick.when && !tags.includes(pick.when)) return from(n + 1, rest, tags);
        for (const [value, left] of KINDS[pick.kind].read(pick, rest, line)) {
          if (n === 0 && left.length === words.length) continue;
          const later = from(n + 1, left, [...tags, ...(pick.options?.[value].tags ?? [])]);
          if (later) return [[n, value], ...later];
        }
        return null;
      };
      const made = from(0, words, []);
      for (const [n, value] of made ?? []) this.set(n, value);
      return made !== null;
    }
  };
})();
