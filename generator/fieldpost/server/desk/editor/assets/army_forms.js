// The forms for the sides, their forces, and the rules' tables.
import { listOf, put } from "./draft.js";
import * as edits from "./edits.js";
import { button, element, figure, input, labelled, menu, part, refill, table, tick } from "./making.js";

const MOST_SIDES = 12;
const setter = (draft, entry) => (key) => (value) => draft.change(() => put(entry(), key, value));

function usualColour(number) {
  const probe = document.body.appendChild(element("span", { className: `fm-s${number}` }));
  const colour = getComputedStyle(probe).getPropertyValue("--fm-light").trim();
  probe.remove();
  return colour;
}

export function drawSides(draft) {
  const { campaign } = draft.files;
  const set = setter(draft, () => draft.files.campaign);
  refill("settings", { ...campaign, sides: 0 }, () => {
    const show = (what) => (on) => draft.change(() => (draft.files.campaign.public = [...listOf(draft.files.campaign.public).filter((each) => each !== what), ...(on ? [what] : [])]));
    const shown = Object.entries({ battles: "battles", control: "who holds what", score: "the score" });
    return [
      labelled("Title", input("title", campaign.title, set("title"), { className: "fe-long" })),
      labelled("Turns", figure("turns", campaign.turns, set("turns"), { min: 1, step: 1 })),
      labelled("Battles", menu("battles", [["quick", "by the dice"], ["played", "on my table"]], campaign.battles ?? "quick", set("battles"))),
      tick("sight", "Allies share what they see", campaign.shared_sight !== "false", (on) => set("shared_sight")(String(on))),
      element("fieldset", {}, element("legend", {}, "Spectators see"), ...shown.map(([what, words]) => tick(what, words, listOf(campaign.public).includes(what), show(what)))),
    ];
  });
  const sides = Object.entries(draft.sides);
  refill("sides", sides, () => {
    const rows = sides.map(([side, { name, team, colour }], n) => {
      const id = () => Object.keys(draft.sides)[n] ?? side;
      const own = setter(draft, () => draft.sides[id()]);
      const remove = Object.assign(button("×", `Remove ${name} and its forces`, () => draft.change(() => edits.removeSide(draft, id()))), { disabled: sides.length < 3 });
      return [
        input(`name ${n}`, name, (value) => draft.change(() => edits.renameSide(draft, id(), value || name)), { ariaLabel: `Name of side ${n + 1}` }),
        input(`team ${n}`, team, own("team"), { ariaLabel: `Team of ${name}` }),
        input(`colour ${n}`, colour ?? usualColour(n), own("colour"), { type: "color", ariaLabel: `Colour of ${name}` }),
        remove,
      ];
    });
    const add = Object.assign(button("Add a side", null, () => draft.change(() => edits.addSide(draft))), { name: "add", disabled: sides.length >= MOST_SIDES });
    return [table(["Side", "Team, if any", "Colour", ""], rows), add];
  });
  for (let n = 0; n < MOST_SIDES; n += 1) part("editor").style.setProperty(`--fp-light-${n}`, sides[n]?.[1].colour ?? "");
}

export function drawForces(draft) {
  const [sides, units, types] = [Object.keys(draft.sides), draft.units, Object.keys(draft.rules.types)];
  const names = Object.entries(draft.map.places).map(([key, place]) => place.name ?? key);
  refill("names", names, () => names.map((name) => new Option(name)));
  const placed = units.map(({ unit }) => edits.placeCalled(draft, unit.at));
  refill("units", [draft.files.forces, draft.sides, placed], () => {
    const rows = units.map(({ side, unit, parent }, n) => {
      const [name, now] = [unit.name ?? unit.id, () => draft.units[n]];
      const flag = element("span", { className: `fp-flag fp-of-${sides.indexOf(side)}` });
      const about = [draft.sides[side]?.name ?? side, [unit.strength, unit.type].filter(Boolean).join(" "), unit.arrives && `turn ${unit.arrives}`];
      const handle = element("span", { className: `fe-unit${parent ? " fe-beneath" : ""}` }, flag, name, element("small", {}, about.filter(Boolean).join(", ")));
      handle.dataset.unit = unit.id;
      const at = input(`at ${n}`, unit.at, setter(draft, () => now().unit)("at"), { ariaLabel: `Place of ${name}`, placeholder: parent ? `with ${parent}` : "" });
      at.setAttribute("list", "fe-names");
      at.classList.toggle("fe-wanted", !placed[n] && Boolean(unit.at || !parent));
      return [handle, at, button("×", `Remove ${name}`, () => draft.change(() => edits.removeUnit(draft, now())))];
    });
    return rows.length ? [table(["Drag to the map", "Place", ""], rows)] : [];
  });
  refill("recruit", [draft.sides, types], () => {
    const idle = () => {};
    const fields = [menu("side", sides.map((side) => [side, draft.sides[side].name]), sides[0], idle), input("unit", "", idle, { required: true }), menu("type", types, types[0], idle), figure("strength", "1000", idle, { min: 1, step: 1, required: true })];
    part("recruit").onsubmit = (event) => {
      event.preventDefault();
      draft.change(() => edits.addUnit(draft, ...fields.map((field) => field.value.trim())));
      fields[1].value = "";
    };
    return [...["Its side", "New unit", "Type", "Strength"].map((words, n) => labelled(words, fields[n])), element("button", { className: "fp-button" }, "Add the unit")];
  });
}

export function drawTables(draft) {
  const { rules } = draft;
  const symbols = [["", "by name"], ...part("editor").dataset.symbols.split(" ")];
  const row = (name, key) => () => (draft.rules[name][key] ??= {});
  const cell = (name, key, column, usual = "") => figure(`${name} ${key} ${column}`, rules[name][key]?.[column] ?? usual, setter(draft, row(name, key))(column), { ariaLabel: `${column} of ${key}` });
  // An empty cost is impassable, which the file says with null.
  const cost = (name, key, value, use) => figure(`${name} ${key}`, value, (typed) => draft.change(() => use(typed || null)), { ariaLabel: `cost of ${key}`, placeholder: "barred" });
  const adder = (name, words, entry) => labelled(words, input(`new ${name}`, "", (key) => key && draft.change(() => (draft.rules[name][key] ??= structuredClone(entry)))));
  const optional = (name, words, usual, columns) => [
    tick(name, words, Boolean(rules[name]), (on) => draft.change(() => (draft.rules[name] = on ? { ...usual } : null))),
    ...(rules[name] ? Object.keys(usual).map((key, n) => labelled(columns[n], figure(`${name} ${key}`, rules[name][key], setter(draft, () => draft.rules[name])(key)))) : []),
  ];
  refill("tables", rules, () => [
    table(["Type", "Speed", "Sight", "Power", "Symbol"], Object.entries(rules.types).map(([key, type]) => [
      key, cell("types", key, "speed"), cell("types", key, "sight", "1"), cell("types", key, "power", "1"),
      menu(`symbol ${key}`, symbols, type.symbol, setter(draft, row("types", key))("symbol"), { ariaLabel: `symbol of ${key}` }),
    ])),
    adder("types", "Another type", { speed: "2", sight: "1", power: "1" }),
    table(["Terrain", "Cost", "Defence", "Hides"], Object.entries(rules.terrain).map(([key, terrain]) => [
      key, cost("terrain", key, terrain?.cost === undefined ? "1" : terrain.cost, (value) => (row("terrain", key)().cost = value)), cell("terrain", key, "defence", "1"),
      tick(`hides ${key}`, element("span", { className: "fp-unseen" }, `${key} hides`), terrain?.hides === "true", (on) => setter(draft, row("terrain", key))("hides")(on ? "true" : "")),
    ])),
    adder("terrain", "Another terrain", { cost: "1" }),
    table(["Link or edge", "Cost"], ["links", "edges"].flatMap((name) => Object.entries(rules[name]).map(([key, value]) => [key, cost(name, key, value, (typed) => (draft.rules[name][key] = typed))]))),
    adder("links", "Another link", "1"),
    adder("edges", "Another edge", "1"),
    element("p", {}, ...optional("couriers", "Letters go by courier", { speed: "6", capture: "50" }, ["Courier's speed", "Captured, %"])),
    element("p", {}, ...optional("supply", "Forces need supply", { range: "6", loss: "5" }, ["Range", "Loss a turn, %"])),
  ]);
}
