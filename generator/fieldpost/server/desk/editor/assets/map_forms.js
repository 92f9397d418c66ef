// The forms for the map: its picture and kind, the tool in hand, and the chosen place.
import { tintOf } from "./canvas.js";
import { listOf, put } from "./draft.js";
import * as edits from "./edits.js";
import { button, element, figure, input, labelled, menu, part, refill, tick } from "./making.js";

const KINDS = [["places", "Towns and links"], ["hexes", "Hexes"], ["squares", "Squares"]];
const NONE = ["", "(rub out)"];

// Each tool's name, and what to do with it.
function toolsFor(draft) {
  const cell = draft.map.hexes ? "hex" : "square";
  if (!draft.grid) {
    return {
      places: ["Places", "Click to put a place down, and type its name. Drag a place or a force to move it."],
      links: ["Links", "Drag from one place to another, or click them one after another. Click the last again to stop."],
      terrain: ["Terrain", "Click the places that have this terrain."],
      outline: ["Outlines", "Click a place, then each corner of its ground. Click the first corner again to finish."],
    };
  }
  return {
    ...(draft.picture && { fit: ["Fit the grid", `Drag the two crosses to the middles of the picture's first and last ${cell}.`] }),
    places: ["Places", `Click a ${cell} to name it, or to give it points or an owner. Drag a force to move it.`],
    terrain: ["Terrain", "Click or drag to paint."],
    links: ["Roads", `Drag from ${cell} to ${cell}.`],
    edges: ["Rivers", "Click the line between two of them, or drag along the lines."],
  };
}

export function drawMapForm(draft) {
  const { grid, map } = draft;
  const kind = map.hexes ? "hexes" : map.squares ? "squares" : "places";
  const choose = (wanted) => {
    const loses = Boolean(grid) !== (wanted !== "places") && [map.places, map.terrain, map.links].some((each) => Object.keys(each).length);
    draft.change(() => edits.chooseKind(draft, wanted));
    part("note").textContent = loses ? "The places and links of the other kind of map were cleared. Undo brings them back." : "";
  };
  // The corner cells keep their spots on the picture, whatever their numbers become.
  const set = (key) => (value) =>
    draft.change(() => {
      const { centres } = Object.assign(draft.grid, { [key]: value });
      const last = [draft.grid.columns, draft.grid.rows].map((count) => count.padStart(2, "0")).join("");
      const cells = Object.keys(centres ?? {}).sort();
      if (cells[0] === "0101") draft.grid.centres = { "0101": centres["0101"], [last]: centres[cells.at(-1)] };
    });
  refill("kind", [kind, grid && { ...grid, centres: 0 }, map.image], () => {
    const count = (key, words) => labelled(words, figure(key, grid[key], set(key), { min: 1, max: 99, step: 1 }));
    const lines = grid?.top === "pointed" ? "rows are further right" : "columns are lower";
    const hexes = () => [
      labelled("Tops", menu("top", ["flat", "pointed"], grid.top ?? "flat", set("top"))),
      labelled(`Which ${lines}`, menu("shifted", ["even", "odd"], grid.shifted ?? "even", set("shifted"))),
    ];
    const remove = button("Remove the picture", null, () => draft.change(() => ((draft.map.image = null), put(draft.grid ?? {}, "centres", null))));
    return [labelled("Kind of map", menu("kind", KINDS, kind, choose)), ...(grid ? [count("columns", "Columns"), count("rows", "Rows")] : []), ...(map.hexes ? hexes() : []), map.image ? remove : ""];
  });
}

export function drawToolbar(draft, canvas, tools) {
  const offered = toolsFor(draft);
  if (!offered[canvas.tool]) canvas.tool = "places";
  const { tool } = canvas;
  const kinds = ["terrain", "links", "edges"].includes(tool) ? [...new Set([...Object.keys(draft.rules[tool]), ...(tool === "terrain" ? ["open"] : [])])] : null;
  if (kinds && ![...kinds, ""].includes(tools.kinds[tool])) tools.kinds[tool] = kinds.find((kind) => kind !== "open") ?? "open";
  refill("tools", [offered, tool, kinds, tools.kinds], () => {
    const radios = Object.entries(offered).map(([name, [words]]) => {
      const onchange = () => ((canvas.tool = name), tools.choose(null));
      return element("label", { className: "fe-tool" }, element("input", { type: "radio", name: "tool", checked: name === tool, onchange }), words);
    });
    const use = (kind) => ((tools.kinds[tool] = kind), tools.choose(canvas.chosen));
    const swatch = element("span", { className: "fe-swatch", hidden: tool !== "terrain" });
    swatch.style.background = tintOf(tools.kinds.terrain, Object.keys(draft.rules.terrain));
    const length = labelled("Length", figure("length", tools.length, (value) => (tools.length = value)));
    const options = kinds ? [labelled("Kind", menu("lays", tool === "terrain" ? kinds : [...kinds, NONE], tools.kinds[tool], use)), swatch] : [];
    return [...radios, ...options, tool === "links" && !draft.grid ? length : ""];
  });
  part("hint").textContent = offered[tool][1];
}

export function drawPlaceForm(draft, canvas, tools) {
  const key = ["places", "outline"].includes(canvas.tool) && canvas.spots[canvas.chosen] ? canvas.chosen : null;
  const [place, terrain] = [draft.map.places[key] ?? {}, edits.terrainOf(draft).get(key) ?? "open"];
  const sides = Object.entries(draft.sides).map(([side, { name }]) => [side, name]);
  const kinds = [...new Set(["open", ...Object.keys(draft.rules.terrain)])];
  refill("place", [key, { ...place, at: 0 }, terrain, sides, kinds], () => {
    if (key === null) return [];
    let own = key;
    const set = (field) => (value) => draft.change(() => edits.describe(draft, own, field, value));
    const rename = (name) => {
      const other = edits.placeCalled(draft, name);
      const fault = other !== null && other !== own ? `There is a place called ${name} already.` : !name && !draft.grid && "A place needs a name.";
      part("note").textContent = fault || "";
      if (fault) return void (part("place").querySelector("input").value = place.name ?? (draft.grid ? "" : own));
      const was = own;
      draft.change(() => (own = edits.renamePlace(draft, own, name)));
      if (canvas.chosen === was) tools.choose(own);
    };
    const feed = (side) => (on) => set("supplies")([...listOf(draft.map.places[own]?.supplies).filter((each) => each !== side), ...(on ? [side] : [])]);
    const feeds = sides.map(([side, name]) => tick(`feeds ${side}`, name, listOf(place.supplies).includes(side), feed(side)));
    return [
      labelled(draft.grid ? `Name of ${key}` : "Name of the place", input("name", draft.grid ? place.name : key, rename, { maxLength: 200 })),
      labelled("Its terrain", menu("terrain", kinds, terrain, (kind) => draft.change(() => edits.paint(draft, own, kind)))),
      labelled("Points", figure("points", place.points, set("points"), { step: 1 })),
      labelled("Held by", menu("held", [["", "nobody"], ...sides], place.held_by, set("held_by"))),
      element("fieldset", {}, element("legend", {}, "Supplies"), ...feeds),
      place.outline ? button("Remove its outline", null, () => set("outline")(null)) : "",
      button("Remove the place", null, () => draft.change(() => edits.removePlace(draft, own))),
    ];
  });
}
