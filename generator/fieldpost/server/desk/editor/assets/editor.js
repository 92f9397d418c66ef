// The scenario editor: it joins the draft, the map and the forms, and says what is still wrong.
import { drawForces, drawSides, drawTables } from "./army_forms.js";
import { Canvas } from "./canvas.js";
import { Draft } from "./draft.js";
import { choosePicture } from "./edits.js";
import { element, part, refill } from "./making.js";
import { drawMapForm, drawPlaceForm, drawToolbar } from "./map_forms.js";
import { Tools } from "./tools.js";

const draft = new Draft();
const canvas = new Canvas(draft, part("window"));
const tools = new Tools(draft, canvas, redraw);
let isDue = false;
let isPressed = false;

// A form is drawn again only once the click or the Tab that changed it has arrived.
function redraw() {
  if (isDue) return;
  isDue = true;
  setTimeout(() => {
    isDue = false;
    // First, so that a file which was edited by hand past drawing still has its fault named.
    drawStanding();
    if (draft.files && !isPressed) draw();
  });
}

function draw() {
  drawMapForm(draft);
  drawToolbar(draft, canvas, tools);
  drawPlaceForm(draft, canvas, tools);
  drawSides(draft);
  drawForces(draft);
  drawTables(draft);
  canvas.draw();
}

function drawStanding() {
  const { failure, problems = [] } = draft;
  const isSaved = draft.files && draft.isSaved;
  const listed = (lines) => lines.map((line) => element("li", {}, line));
  refill("failure", failure, () => (failure ? [element("ul", {}, ...listed(failure))] : []));
  refill("problems", problems, () => listed(problems));
  const count = problems.length ? `${problems.length} to put right:` : "Ready to play.";
  part("standing").textContent = isSaved ? `Saved. ${count}` : failure ? "Not saved." : "Saving…";
  part("start").disabled = !isSaved || problems.length > 0;
  part("undo").disabled = !draft.past.length;
  part("redo").disabled = !draft.future.length;
  part("name").placeholder = draft.files?.campaign.title ?? "";
}

function onFile(kind, use) {
  part(kind).addEventListener("change", async ({ target }) => {
    const [file] = target.files;
    if (!file) return;
    part("standing").textContent = `Reading ${file.name}…`;
    await draft.upload(kind, file, use);
    target.value = "";
  });
}

onFile("picture", ({ name, size }) => choosePicture(draft, name, size));
onFile("forces", ({ files }) => {
  draft.files.campaign.sides = files.campaign.sides;
  draft.rules.types = files.rules.types;
  draft.files.forces = files.forces;
});
const undo = () => draft.go(draft.past, draft.future);
const redo = () => draft.go(draft.future, draft.past);
part("undo").onclick = undo;
part("redo").onclick = redo;
part("closer").onclick = () => canvas.zoom(1.5);
part("further").onclick = () => canvas.zoom(1 / 1.5);
part("starting").addEventListener("submit", async (event) => {
  event.preventDefault();
  part("start").disabled = true;
  const started = await draft.start(part("name").value.trim() || draft.files.campaign.title);
  if (started) location.assign(started.address);
});
addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z" || event.target.matches("input")) return;
  event.preventDefault();
  (event.shiftKey ? redo : undo)();
});
addEventListener("pointerdown", ({ target }) => (isPressed = Boolean(target.closest("button, input, label"))), true);
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => ((isPressed = false), redraw()), true);
addEventListener("beforeunload", (event) => draft.files && !draft.isSaved && event.preventDefault());
for (const type of ["changed", "checked"]) draft.addEventListener(type, redraw);
draft.inTurn(() => draft.load());
