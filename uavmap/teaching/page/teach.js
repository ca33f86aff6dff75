// The page: which tree is open, its edits and their undoing, the buttons and the keys.

import { byId, fill, html, plural, say, toast } from "./dom.js";
import { Editor } from "./editor.js";
import { Outbox, ask, request } from "./server.js";
import { drawTraining, showResult } from "./training.js";

const POLL_MS = 1000;
const GLANCE_MS = 600;
const PAN_PX = 120;
const COLOURS = ["#2be4ff", "#ff5ad1", "#ffb020", "#ffffff", "#ff5147", "#8f9bff", "#fff200", "#63ffa8", "#c58cff"];

let state = null;
let openId = null;
let shownAt = 0;
let unopened = false;
let offline = null;
let awaitsResult = false;
const classes = []; // only ever grows, so that each keeps its colour and key
const histories = new Map();
const outbox = new Outbox(drawSaving);
const editor = new Editor({ colourOf, onEdit: edit });

function colourOf(name) {
  return COLOURS[Math.max(classes.indexOf(name), 0) % COLOURS.length];
}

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
  const next = state.crops[state.crops.findIndex(({ id }) => id === openId) + by];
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
  state.classes.forEach(addClass);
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

function addClass(wanted) {
  const same = (name) => name.toLowerCase() === wanted.toLowerCase();
  if (!classes.some(same)) {
    const name = state.counted.find(same) ?? wanted;
    const key = classes.push(name);
    const button = html("button", { role: "radio" }, html("i"), html("span", {}, name));
    if (!state.counted.some(same)) button.append(html("small", { title: "Not in the recipe's target.classes" }, "not counted"));
    if (key < 10) button.append(html("kbd", {}, key));
    button.style.setProperty("--colour", colourOf(name));
    button.onclick = () => pickClass(key - 1);
    byId("classes").append(button);
    pickClass(Math.max(classes.indexOf(editor.className), 0), false);
    const unused = state.counted.filter((name) => !classes.includes(name));
    byId("recipe-classes").replaceChildren(...unused.map((value) => html("option", { value })));
  }
  return classes.findIndex(same);
}

function pickClass(index, byUser = true) {
  if (index >= classes.length) return;
  if (byUser) editor.pick(classes[index]);
  else editor.className = classes[index];
  [...byId("classes").children].forEach((button, at) => fill(button, { "aria-checked": at === index }));
}

// Buttons and keys

function attempt(action) {
  return async (...given) => {
    try {
      await action(...given);
    } catch (error) {
      toast(error.message);
    }
  };
}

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
onSubmit("add-class", (name) => name && pickClass(addClass(name.replace(/\p{Cc}/gu, " ")), false));

// After a click, Enter must still mean "done", and not that button again.
addEventListener("click", (event) => event.detail && event.target.closest("button")?.blur());

function hold(key, down) {
  if (key === "h") editor.node.classList.toggle("bare", down);
  if (key === " ") editor.panning = down;
  editor.hover();
}

function actionOf({ key, code, shiftKey, ctrlKey, metaKey, altKey, repeat }) {
  const name = key.toLowerCase();
  const undo = shiftKey ? actions.redo : actions.undo;
  if ((ctrlKey || metaKey) && !altKey) return { z: undo, y: actions.redo }[name];
  const arrow = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] }[name];
  if (arrow && shiftKey) return () => editor.viewport.panBy(...arrow.map((way) => way * PAN_PX));
  if (arrow) return !altKey && (() => turn(arrow[0] + arrow[1]));
  // By place too: a French keyboard's digits need Shift.
  const digit = /^\d$/.test(key) ? key : !shiftKey && !altKey && key !== "-" && code.match(/^Digit(\d)$/)?.[1];
  if (digit) return +digit ? () => pickClass(digit - 1) : actions.fit;
  const remove = onTree(() => editor.hovered && edit({ [editor.hovered]: null }));
  const once = (action) => () => repeat || action();
  return {
    enter: once(actions.done),
    s: once(actions.skip),
    t: once(train),
    b: once(actions.brighten),
    z: undo,
    c: actions.clear,
    "+": actions["zoom-in"],
    "=": actions["zoom-in"],
    "-": actions["zoom-out"],
    "[": onTree(() => resize(1 / 1.12)),
    "]": onTree(() => resize(1.12)),
    "?": actions["show-help"],
    delete: remove,
    backspace: remove,
    escape: () => editor.cancel(),
    h: () => hold(name, true),
    " ": () => hold(name, true),
  }[name];
}

addEventListener("keydown", (event) => {
  if (event.key === "Escape") document.activeElement.blur();
  const forButton = event.target.closest("button, a") && ["Enter", " "].includes(event.key);
  if (!state || forButton || event.target.closest("input") || document.querySelector("dialog[open]")) return;
  const action = actionOf(event);
  if (!action) return;
  event.preventDefault();
  attempt(action)();
});
addEventListener("keyup", (event) => hold(event.key.toLowerCase(), false));
addEventListener("blur", () => ["h", " "].forEach((key) => hold(key, false)));
addEventListener("beforeunload", (event) => outbox.failure && event.preventDefault());

poll();
