// The keyboard.

import { attempt } from "./dom.js";

const PAN_PX = 120;

export function listenToKeys(editor, actions) {
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") document.activeElement.blur();
    const forButton = event.target.closest("button, a") && ["Enter", " "].includes(event.key);
    if (forButton || event.target.closest("input") || document.querySelector("dialog[open]")) return;
    const action = actionOf(editor, actions, event);
    if (!action) return;
    event.preventDefault();
    attempt(action)();
  });
  addEventListener("keyup", (event) => hold(editor, event.key.toLowerCase(), false));
  addEventListener("blur", () => ["h", " "].forEach((key) => hold(editor, key, false)));
}

function hold(editor, key, down) {
  if (key === "h") editor.node.classList.toggle("bare", down);
  if (key === " ") editor.panning = down;
  editor.hover();
}

function actionOf(editor, actions, { key, code, shiftKey, ctrlKey, metaKey, altKey, repeat }) {
  const name = key.toLowerCase();
  const undo = shiftKey ? actions.redo : actions.undo;
  if ((ctrlKey || metaKey) && !altKey) return { z: undo, y: actions.redo }[name];
  const arrow = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] }[name];
  if (arrow && shiftKey) return () => editor.viewport.panBy(...arrow.map((way) => way * PAN_PX));
  if (arrow) return !altKey && (() => actions.turn(arrow[0] + arrow[1]));
  // By place too: a French keyboard's digits need Shift.
  const digit = /^\d$/.test(key) ? key : !shiftKey && !altKey && key !== "-" && code.match(/^Digit(\d)$/)?.[1];
  if (digit) return +digit ? () => actions.relabel(digit - 1) : actions.fit;
  const once = (action) => () => repeat || action();
  return {
    enter: once(actions.done),
    s: once(actions.skip),
    t: once(actions.train),
    b: once(actions.brighten),
    z: undo,
    c: actions.clear,
    "+": actions["zoom-in"],
    "=": actions["zoom-in"],
    "-": actions["zoom-out"],
    "[": actions.smaller,
    "]": actions.larger,
    "?": actions["show-help"],
    delete: actions.remove,
    backspace: actions.remove,
    escape: () => editor.cancel(),
    h: () => hold(editor, name, true),
    " ": () => hold(editor, name, true),
  }[name];
}
