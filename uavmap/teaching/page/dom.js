// Elements are built from nodes and strings, never from markup, so that users' text stays text.

export const byId = (id) => document.getElementById(id);

export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, ...children);
}

export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, ...children);
}

export function fill(node, attributes, ...children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

export function say(id, text) {
  Object.assign(byId(id), { textContent: text ?? "", hidden: !text });
}

let fading;
export function toast(text) {
  say("toast", text);
  clearTimeout(fading);
  fading = setTimeout(() => say("toast", ""), 2500 + 40 * text.length);
}

export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

// A handler whose failure is shown.
export function attempt(action) {
  return async (...given) => {
    try {
      await action(...given);
    } catch (error) {
      toast(error.message);
    }
  };
}
