// The cheapest way across the map, as `Roads` in core/choices.py describes it.
(() => {
  "use strict";
  const fieldpost = (window.fieldpost ??= {});

  fieldpost.Roads = class {
    searches = new Map();

    constructor({ places, centres, steps }) {
      Object.assign(this, { places, centres, numbers: new Map(places.map((place, n) => [place, n])) });
      this.into = steps.map((row, end) => row.map(([offset, cost]) => [end + offset, cost]));
      this.out = places.map(() => []);
      this.into.forEach((row, end) => row.forEach(([start, cost]) => this.out[start].push([end, cost])));
    }

    // What it costs from each place to the goal.
    towards(goal) {
      if (!this.searches.has(goal)) {
        const left = this.places.map((_, n) => (n === goal ? 0 : Infinity));
        for (let rim = new Set([goal]); rim.size; ) {
          const ends = rim;
          rim = new Set();
          for (const end of ends) {
            for (const [start, cost] of this.into[end]) {
              if (left[end] + cost >= left[start]) continue;
              left[start] = left[end] + cost;
              rim.add(start);
            }
          }
        }
        this.searches.set(goal, left);
      }
      return this.searches.get(goal);
    }

    // The places to enter on the way through `goals`, and the whole cost. Null if there is no way.
    route(start, goals) {
      let [here, cost] = [this.numbers.get(start), 0];
      const path = [];
      for (const goal of goals.map((place) => this.numbers.get(place))) {
        const left = this.towards(goal);
        const apart = (n) => Math.round(1e6 * Math.hypot(...this.centres[n].map((along, axis) => along - this.centres[goal][axis])));
        cost += left[here];
        if (cost === Infinity) return null;
        while (here !== goal) {
          const steps = this.out[here].filter(([end, price]) => left[end] + price === left[here]).map(([end]) => end);
          [here] = steps.sort((a, b) => apart(a) - apart(b) || a - b);
          path.push(this.places[here]);
        }
      }
      return { path, cost };
    }
  };
})();
