// A draft in the browser's store, shared by all tabs. Each tab writes only what it has changed itself.
(() => {
  "use strict";
  const fieldpost = (window.fieldpost ??= {});
  const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

  // From disk every folder shares one store, so there a draft is kept for the tab alone.
  const storage = () => (location.protocol === "file:" ? sessionStorage : localStorage);

  fieldpost.Store = class {
    seen = {}; // the draft as this tab last showed it
    known = null; // what the store held then

    // `draft` has a `memory`, which is an object, and can `recall` one.
    constructor(name, draft) {
      Object.assign(this, { draft, slot: `fieldpost-draft/${name}` });
    }

    get stored() {
      try {
        return storage().getItem(this.slot);
      } catch {
        return null;
      }
    }

    read() {
      try {
        return { ...JSON.parse(this.stored).decisions };
      } catch {
        return {};
      }
    }

    // Gives the number of stored decisions that can no longer be made.
    recall() {
      this.known = this.stored;
      const lost = this.draft.recall(this.read());
      this.seen = this.draft.memory;
      return lost;
    }

    // Take in what another tab has changed, and say whether there was anything.
    catchUp() {
      if (this.stored === this.known) return false;
      this.recall();
      return true;
    }

    // Says whether another tab's changes came in too. `refused` tells if nothing can be kept.
    keep() {
      const [mine, behind] = [this.draft.memory, this.stored !== this.known];
      const merged = behind ? this.read() : mine;
      for (const key of behind ? Object.keys({ ...this.seen, ...mine }) : []) {
        if (!(key in mine)) delete merged[key];
        else if (!same(mine[key], this.seen[key])) merged[key] = mine[key];
      }
      try {
        if (Object.keys(merged).length) storage().setItem(this.slot, JSON.stringify({ decisions: merged }));
        else storage().removeItem(this.slot);
        this.refused = false;
      } catch {
        this.refused = true;
      }
      if (behind) this.draft.recall(merged);
      [this.known, this.seen] = [this.stored, this.draft.memory];
      return behind;
    }

    // A tab that the phone has put to sleep hears nothing, so it also looks whenever it wakes.
    static watch(section, look) {
      const stop = new AbortController();
      const wake = () => (section.isConnected ? look() : stop.abort());
      for (const type of ["storage", "focus", "pageshow", "visibilitychange"]) addEventListener(type, wake, { signal: stop.signal });
    }
  };
})();
