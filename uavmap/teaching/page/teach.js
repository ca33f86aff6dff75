// The page: which tree is open, its edits and their undoing, the buttons and the keys.

import { Classes } from "./classes.js";
import { attempt, byId, fill, html, plural, say, toast } from "./dom.js";
import { Editor } from "./editor.js";
import { listenToKeys } from "./keys.js";
import { Outbox, ask, request } from "./server.js";
import { drawTraining, showResult } from "./training.js";

const POLL_MS = 1000;
const GLANCE_MS = 600;

let state = null;
let openId = null;
let shownAt = 0;
let unopened = false;
let offline = null;
let awaitsResult = false;
const histories = new Map();
const outbox = new Outbox(drawSaving);
const classes = new Classes((name) => (editor.className = name));
const editor = new Editor({ colourOf: (name) => classes.colourOf(name), onEdit: edit });

// Edits

function history() {
  if (!histories.has(openId)) histories.set(openId, { undo: [], redo: [] });
  return histories.get(openId);
}

function edit(marks) {
  history().undo.push(apply(marks));
  history().redo = [];
  drawTree();
}

function step(from, to) {
  if (!history()[from].length) return;
  history()[to].push(apply(history()[from].pop()));
  drawTree();
}

// Returns the edit that takes it back.
function apply(marks) {
  const inverse = Object.fromEntries(Object.keys(marks).map((id) => [id, editor.crop.marks[id] ?? null]));
  merge(editor.crop, { marks });
  outbox.add({ crop: openId, marks });
  editor.draw();
  return inverse;
}

function merge(crop, { marks = {}, status = crop.status }) {
  crop.marks = Object.fromEntries(Object.entries({ ...crop.marks, ...marks }).filter(([, mark]) => mark));
  crop.status = status;
}

function resize(factor) {
  editor.resize(factor);
  drawTree();
}

function clear() {
  const ids = Object.keys(editor.crop.marks);
  if (!ids.length) return;
  edit(Object.fromEntries(ids.map((id) => [id, null])));
  toast(`Removed ${plural(ids.length, "mark")}. Z brings them back.`);
}

// Moving between trees

async function open(id) {
  openId = id;
  unopened = false;
  editor.unload();
  drawTree();
  const unsaved = [...outbox.waiting];
  const parts = [ask(`crops/${id}`), request(`api/crops/${id}/photo`).then((sent) => sent.blob())];
  const [crop, photo] = await Promise.all(parts).catch((error) => {
    unopened = openId === id;
    throw error;
  });
  if (openId !== id) return;
  for (const change of unsaved) if (change.crop === id) merge(crop, change);
  editor.load(crop, photo);
  shownAt = performance.now();
  drawTree();
  byId("trees").querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest" });
}

async function finish(status) {
  const { crop } = editor;
  // A second press that was meant for the last tree must not vouch for one that nobody has looked at.
  if (status === "done" && !history().undo.length && performance.now() - shownAt < GLANCE_MS) return;
  crop.status = status;
  editor.unload();
  try {
    await outbox.add({ crop: crop.id, status });
    await refresh();
    if (openId !== crop.id) return;
    const at = state.crops.findIndex(({ id }) => id === crop.id);
    const next = [...state.crops.slice(at + 1), ...state.crops.slice(0, at)].find(({ status }) => status === "open");
    if (status === "done" && state.plan.due && !state.job.running) toast("That is enough to train: press T, or label more.");
    await (next ? open(next.id) : addTree());
  } catch (error) {
    [openId, unopened] = [crop.id, false];
    editor.load(crop);
    drawTree();
    throw error;
  }
}

async function addTree(tree = "") {
  const { id } = await ask("crops", "POST", { tree });
  await refresh();
  await open(id);
}

function turn(by) {
  const next = state?.crops[state.crops.findIndex(({ id }) => id === openId) + by];
  return next && open(next.id);
}

// Keeping up with the server, which other tabs and the training change too

let asked = 0;
let answered = 0;
async function refresh() {
  const number = ++asked;
  const fresh = await ask("state");
  if (number < answered) return;
  answered = number;
  const finished = state && fresh.result && fresh.result.number !== state.result?.number;
  state = fresh;
  classes.counted = state.counted;
  for (const name of state.classes) classes.add(name);
  document.title = `${state.job.running ? `${Math.round(100 * state.job.done)}% · ` : ""}Teach · ${state.flight}`;
  byId("flight").textContent = `${state.flight} · ${state.noun}`;
  drawTrees();
  drawTraining(state);
  awaitsResult ||= finished;
}

async function poll() {
  try {
    await outbox.flush();
    await refresh();
    offline = null;
    if (!state.crops.some(({ id }) => id === openId)) {
      const first = state.crops.find(({ status }) => status === "open") ?? state.crops.at(-1);
      await open(first.id);
    } else if (unopened) await open(openId);
    else await followOthers();
    if (awaitsResult && !editor.press) {
      awaitsResult = false;
      showResult(state);
    }
  } catch (error) {
    offline = error.message;
  }
  drawSaving();
  setTimeout(poll, POLL_MS);
}

async function followOthers() {
  const { crop } = editor;
  const listed = state.crops.find(({ id }) => id === openId);
  if (!crop || outbox.waiting.length || (listed.revision === crop.revision && !listed.stale)) return;
  const issued = outbox.issued;
  const { marks, status, revision } = await ask(`crops/${crop.id}`);
  if (editor.crop !== crop || editor.press || outbox.issued !== issued) return;
  Object.assign(crop, { marks, status, revision });
  editor.draw();
  drawTree();
}

// Drawing

function drawSaving() {
  const { waiting, failure } = outbox;
  const [text, look] = failure ? ["Not saved", "failed"] : waiting.length ? ["Saving", "saving"] : ["Saved", ""];
  Object.assign(byId("saved"), { textContent: text, className: look });
  say("unsaved", failure ? `${plural(waiting.length, "change")} not saved yet. ${failure}` : offline);
}

function drawTree() {
  const { crop } = editor;
  const count = crop && Object.keys(crop.marks).length;
  byId("tree-name").textContent = state.crops.find(({ id }) => id === openId)?.name ?? "";
  byId("tally").textContent = crop ? `${count} marked` : "";
  byId("hint").textContent = `Mark all ${state.noun} inside the line. Click to add or remove, drag to size.`;
  byId("first-step").hidden = !crop || !editor.sizeIsGuessed;
  byId("done").firstElementChild.textContent = crop && !count ? `No ${state.noun} here` : "Done, next";
  byId("done").disabled = byId("skip").disabled = !crop;
  byId("clear").disabled = !count;
  for (const way of ["undo", "redo"]) byId(way).disabled = !crop || !history()[way].length;
  drawTrees();
}

// Rows are kept and changed in place: a row that is replaced under the pointer loses its click.
function drawTrees() {
  const list = byId("trees");
  state.crops.forEach(({ id, name, status, marks, untouched, role }, index) => {
    if (list.children[index]?.dataset.id !== id) {
      const photo = html("img", { src: `api/crops/${id}/photo?small`, alt: "" });
      const button = html("button", {}, photo, html("b", {}, name), html("small"), html("i"));
      button.onclick = attempt(() => open(id));
      list.insertBefore(html("li", { "data-id": id }, button), list.children[index] ?? null);
    }
    const count = id === editor.crop?.id ? Object.keys(editor.crop.marks).length : marks;
    const marked = untouched && status === "open" ? "to do" : `${count} marked`;
    const button = fill(list.children[index].firstChild, { class: status, "aria-current": id === openId });
    button.querySelector("small").textContent = status === "skipped" ? "skipped" : role ? `${marked} · ${role}` : marked;
  });
  while (list.children.length > state.crops.length) list.lastChild.remove();
}

// Buttons and keys

async function saveAll() {
  await outbox.flush();
  if (outbox.failure) throw new Error("Your latest changes are not saved yet.");
}

async function train() {
  await saveAll();
  await ask("training", "POST", {});
  await refresh();
}

async function exportLabels() {
  await saveAll();
  toast("Packing the labels…");
  const href = URL.createObjectURL(await (await request("api/export")).blob());
  html("a", { href, download: `${state.flight}-labels.zip` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const onTree = (action) => () => editor.crop && !editor.press && action();
const zoom = (factor) => () => editor.viewport.zoomBy(factor, editor.pointer ? editor.viewport.toFrame(editor.pointer) : undefined);
const actions = {
  undo: onTree(() => step("undo", "redo")),
  redo: onTree(() => step("redo", "undo")),
  clear: onTree(clear),
  done: onTree(() => finish("done")),
  skip: onTree(() => finish("skipped")),
  "zoom-in": zoom(1.5),
  "zoom-out": zoom(1 / 1.5),
  brighten: () => fill(byId("brighten"), { "aria-pressed": editor.node.classList.toggle("bright") }),
  fit: () => editor.viewport.fit(),
  train,
  export: exportLabels,
  cancel: () => ask("training", "DELETE").then(refresh),
  "last-result": () => showResult(state),
  "show-help": () => byId("help").showModal(),
};
for (const [id, action] of Object.entries(actions)) byId(id).onclick = attempt(action);

function onSubmit(id, action) {
  byId(id).onsubmit = attempt(async (event) => {
    event.preventDefault();
    await action(event.target.elements[0].value.trim());
    event.target.reset();
    document.activeElement.blur();
  });
}
onSubmit("add-tree", addTree);
onSubmit("add-class", (name) => name && classes.pick(classes.add(name.replace(/\p{Cc}/gu, " "))));

// After a click, Enter must still mean "done", and not that button again.
addEventListener("click", (event) => event.detail && event.target.closest("button")?.blur());

const relabel = (index) => index < classes.names.length && (classes.pick(index), editor.relabel());
const remove = onTree(() => editor.hovered && edit({ [editor.hovered]: null }));
listenToKeys(editor, { ...actions, turn, relabel, remove, smaller: onTree(() => resize(1 / 1.12)), larger: onTree(() => resize(1.12)) });
addEventListener("beforeunload", (event) => outbox.failure && event.preventDefault());

poll();
