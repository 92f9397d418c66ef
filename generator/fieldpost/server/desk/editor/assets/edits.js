// Changes to a draft that touch more than one spot in its files.
import { folded, listOf, put, renamed } from "./draft.js";

export const pixels = (point) => point.map((along) => String(Math.max(Math.round(along), 0)));
const isPair = (ends, a, b) => (ends[0] === a && ends[1] === b) || (ends[0] === b && ends[1] === a);

// The key of the place that a name or a hex's number means.
export function placeCalled(draft, written) {
  if (written == null) return null;
  const { places } = draft.map;
  if (Object.hasOwn(draft.grid ? draft.layout.cells : places, written)) return written;
  const number = String(written).padStart(4, "0");
  if (draft.grid && Object.hasOwn(draft.layout.cells, number)) return number;
  return Object.keys(places).find((key) => [key, places[key].name].some((name) => name && folded(name) === folded(written))) ?? null;
}

export function addPlace(draft, point) {
  let number = Object.keys(draft.map.places).length + 1;
  while (placeCalled(draft, `Place ${number}`)) number += 1;
  draft.map.places[`Place ${number}`] = { at: pixels(point) };
  return `Place ${number}`;
}

export function movePlace(draft, key, point) {
  draft.map.places[key].at = pixels(point);
}

// Whatever names the place is made to name `to`.
function follow(draft, key, to) {
  const { map } = draft;
  const moved = (written) => (placeCalled(draft, written) === key ? to : written);
  for (const { unit } of draft.units) put(unit, "at", moved(unit.at));
  for (const link of map.links) link.path = link.path.map(moved);
  for (const edge of map.edges) edge.between = edge.between.map((ends) => ends.map(moved));
  for (const kind of Object.keys(map.terrain)) map.terrain[kind] = listOf(map.terrain[kind]).map(moved);
}

// Gives the place's key from now on.
export function renamePlace(draft, key, name) {
  if (draft.grid) {
    follow(draft, key, key);
    describe(draft, key, "name", name);
    return key;
  }
  follow(draft, key, name);
  draft.map.places = renamed(draft.map.places, key, name);
  return name;
}

export function describe(draft, key, field, value) {
  const { places } = draft.map;
  put((places[key] ??= {}), field, value);
  if (!Object.keys(places[key]).length) delete places[key];
}

export function removePlace(draft, key) {
  if (draft.grid) {
    follow(draft, key, key);
  } else {
    paint(draft, key, "open");
    cutLinks(draft, (ends) => ends.includes(key));
    for (const { unit } of draft.units) if (placeCalled(draft, unit.at) === key) delete unit.at;
  }
  delete draft.map.places[key];
}

export function terrainOf(draft) {
  const painted = Object.entries(draft.map.terrain).flatMap(([kind, cells]) => listOf(cells).map((cell) => [placeCalled(draft, cell), kind]));
  const own = Object.entries(draft.map.places).filter(([, place]) => place.terrain);
  return new Map([...painted, ...own.map(([key, place]) => [key, place.terrain])]);
}

export function paint(draft, key, kind) {
  const { terrain, places } = draft.map;
  for (const each of Object.keys(terrain)) put(terrain, each, listOf(terrain[each]).filter((cell) => placeCalled(draft, cell) !== key));
  if (places[key]) describe(draft, key, "terrain", draft.grid || kind === "open" ? null : kind);
  if (draft.grid && kind !== "open") terrain[kind] = [...listOf(terrain[kind]), key].sort();
}

// Takes out the steps that `isCut` picks, and says what they were.
function cutLinks(draft, isCut) {
  const cut = [];
  draft.map.links = draft.map.links.flatMap((link) => {
    const runs = [link.path.slice(0, 1)];
    for (const place of link.path.slice(1)) {
      if (isCut([runs.at(-1).at(-1), place].map((each) => placeCalled(draft, each)))) cut.push(link), runs.push([place]);
      else runs.at(-1).push(place);
    }
    return runs.filter((path) => path.length > 1).map((path) => ({ ...link, path }));
  });
  return cut;
}

// With no kind, the link is only taken away.
export function link(draft, from, to, kind, length) {
  cutLinks(draft, (ends) => isPair(ends, from, to));
  if (!kind) return;
  const last = draft.map.links.at(-1);
  const long = Number(length) === 1 || !length ? undefined : length;
  if (last?.kind === kind && last.length === long && last.path.at(-1) === from) last.path.push(to);
  else draft.map.links.push({ kind, path: [from, to], ...(long && { length: long }) });
}

export function edge(draft, a, b, kind) {
  const { map } = draft;
  for (const each of map.edges) each.between = each.between.filter((ends) => !isPair(ends.map((end) => placeCalled(draft, end)), a, b));
  if (kind && !map.edges.some((each) => each.kind === kind)) map.edges.push({ kind, between: [] });
  map.edges.find((each) => each.kind === kind)?.between.push([a, b].sort());
  map.edges = map.edges.filter((each) => each.between.length);
}

// Hexes and squares share their numbers, but nothing carries over to or from linked places.
export function chooseKind(draft, kind) {
  const { map, grid } = draft;
  if (Boolean(grid) !== (kind !== "places")) {
    Object.assign(map, { places: {}, terrain: {}, links: [], edges: [] });
  }
  const [width, height] = draft.layout.size;
  const rows = Math.min(Math.max(Math.round(((kind === "hexes" ? 10.5 : 12) * height) / width - 0.4), 1), 99);
  const lines = { columns: grid?.columns ?? "12", rows: grid?.rows ?? String(rows) };
  map.hexes = kind === "hexes" ? { ...lines, top: "flat", shifted: "even" } : null;
  map.squares = kind === "squares" ? lines : null;
}

// Places keep their spots on a picture of another size.
export function choosePicture(draft, name, size) {
  const old = draft.layout.size;
  const moved = (point) => pixels(point.map((along, axis) => (along * size[axis]) / old[axis]));
  for (const place of Object.values(draft.map.places)) {
    if (place.at) place.at = moved(place.at);
    if (place.outline) place.outline = place.outline.map(moved);
  }
  const centres = draft.grid?.centres ?? {};
  for (const cell of Object.keys(centres)) centres[cell] = moved(centres[cell]);
  draft.map.image = name;
}

function sideId(draft, name, own) {
  const letters = folded(name).replace(/[^a-z0-9]/g, "").slice(0, 30);
  const taken = ["public", "umpire", "turns", "draw", "quick", ...Object.keys(draft.sides).filter((side) => side !== own)];
  let id = letters;
  for (let number = 1; !/^[a-z]/.test(id) || taken.includes(id); number += 1) id = `side${number}`;
  return id;
}

export function addSide(draft) {
  const id = sideId(draft, "");
  draft.sides[id] = { name: `Side ${Object.keys(draft.sides).length + 1}` };
}

function followSide(draft, side, to) {
  for (const [key, place] of Object.entries(draft.map.places)) {
    if (place.held_by === side) describe(draft, key, "held_by", to);
    const fed = listOf(place.supplies);
    if (fed.includes(side)) describe(draft, key, "supplies", fed.flatMap((each) => (each === side ? listOf(to) : each)));
  }
}

// A side's id is in its address, so it follows the name.
export function renameSide(draft, side, name) {
  const id = sideId(draft, name, side);
  draft.sides[side].name = name;
  followSide(draft, side, id);
  draft.files.campaign.sides = renamed(draft.sides, side, id);
  draft.files.forces = renamed(draft.files.forces, side, id);
}

export function removeSide(draft, side) {
  followSide(draft, side, null);
  delete draft.sides[side];
  delete draft.files.forces[side];
}

export function addUnit(draft, side, name, type, strength) {
  const taken = draft.units.map(({ unit }) => folded(unit.id));
  const stem = name.replace(/[^\p{L}\p{N}]/gu, "").slice(0, 16) || "Unit";
  let id = stem;
  for (let number = 2; taken.includes(folded(id)); number += 1) id = stem + number;
  (draft.files.forces[side] ??= []).push({ id, ...(name !== id && { name }), type, strength });
}

// Those beneath it move up a level, and stay where they were.
export function removeUnit(draft, { unit, list }) {
  const beneath = draft.units.filter(({ parent }) => parent === unit.id);
  list.splice(list.indexOf(unit), 1, ...listOf(unit.units));
  for (const each of beneath) {
    put(each.unit, "parent", unit.parent);
    put(each.unit, "at", each.unit.at ?? unit.at);
  }
}
