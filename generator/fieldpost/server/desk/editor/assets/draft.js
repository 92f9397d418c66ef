// The scenario's files as the page holds them, and their way to and from the desk.
// Every scalar is text, as it is in the files.
import { ask } from "./asking.js";

const PAUSE = 200; // milliseconds of quiet before a change is saved
const MOST_UNDONE = 100;

export const listOf = (value) => (value == null ? [] : [value].flat());
export const folded = (name) => String(name).normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

// An empty value is left out of the file.
export function put(entry, key, value) {
  if (value === "" || value == null || value.length === 0) delete entry[key];
  else entry[key] = value;
}

export const renamed = (table, old, name) => Object.fromEntries(Object.entries(table).map(([key, row]) => [key === old ? name : key, row]));

export class Draft extends EventTarget {
  past = [];
  future = [];
  queue = Promise.resolve();
  failure = null;

  async load() {
    this.take(await ask("draft"));
    this.sent = JSON.stringify(this.files);
    this.announce("changed");
  }

  take({ files = this.files, version, problems, layout, picture }) {
    Object.assign(this, { files, version, problems, layout, picture });
    for (const key of ["terrain", "places"]) this.map[key] ??= {};
    for (const key of ["links", "edges"]) this.map[key] ??= [];
  }

  announce(what) {
    this.dispatchEvent(new Event(what));
  }

  get map() {
    return this.files.map;
  }

  get rules() {
    return this.files.rules;
  }

  get sides() {
    return this.files.campaign.sides;
  }

  get grid() {
    return this.map.hexes ?? this.map.squares ?? null;
  }

  get isSaved() {
    return this.sent === JSON.stringify(this.files);
  }

  // Each unit with its side, and the list and the unit that it stands in.
  get units() {
    const within = (side, list, above) => listOf(list).flatMap((unit) => [{ side, unit, list, parent: unit.parent ?? above }, ...within(side, unit.units, unit.id)]);
    return Object.entries(this.files.forces).flatMap(([side, list]) => within(side, list));
  }

  // One step for Undo. The rest of a stroke or a drag `continues` it.
  change(edit, continues = false) {
    const before = JSON.stringify(this.files);
    edit();
    if (JSON.stringify(this.files) === before) return false;
    if (!continues) this.past = [...this.past.slice(-MOST_UNDONE), before];
    this.future = [];
    this.changed();
    return true;
  }

  go(from, to) {
    if (!from.length) return;
    to.push(JSON.stringify(this.files));
    this.files = JSON.parse(from.pop());
    this.changed();
  }

  changed() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), PAUSE);
    this.announce("changed");
  }

  // One request at a time, so that each names the version that the last one made.
  inTurn(work) {
    const done = this.queue.then(work).then(
      (answer) => ((this.failure = null), answer),
      (failure) => void (this.failure = failure.problems ?? [String(failure)]),
    );
    return (this.queue = done.finally(() => this.announce("checked")));
  }

  save() {
    return this.inTurn(() => this.send());
  }

  async send() {
    if (this.isSaved) return;
    const text = JSON.stringify(this.files);
    this.take(await ask(`draft?version=${this.version}`, text));
    this.sent = text;
  }

  // `use` makes the change that the desk's answer calls for.
  upload(kind, file, use) {
    return this.inTurn(async () => {
      await this.send();
      const answer = await ask(`${kind}?name=${encodeURIComponent(file.name)}`, file);
      this.change(() => use(answer));
      clearTimeout(this.timer);
      await this.send();
    });
  }

  start(name) {
    return this.inTurn(async () => {
      await this.send();
      return ask(`start?name=${encodeURIComponent(name)}`, "");
    });
  }
}
