// The classes' buttons. The list only ever grows, so that each class keeps its colour and its key.

import { byId, fill, html } from "./dom.js";

const COLOURS = ["#2be4ff", "#ff5ad1", "#ffb020", "#ffffff", "#ff5147", "#8f9bff", "#fff200", "#63ffa8", "#c58cff"];

export class Classes {
  names = [];
  counted = []; // as the recipe spells them

  constructor(onPick) {
    this.onPick = onPick;
  }

  colourOf(name) {
    return COLOURS[Math.max(this.names.indexOf(name), 0) % COLOURS.length];
  }

  // Returns the class's index. Case does not make a new class.
  add(wanted) {
    const same = (name) => name.toLowerCase() === wanted.toLowerCase();
    if (this.names.some(same)) return this.names.findIndex(same);
    const name = this.counted.find(same) ?? wanted;
    const index = this.names.push(name) - 1;
    const button = html("button", { role: "radio", "aria-checked": false }, html("i"), html("span", {}, name));
    if (!this.counted.some(same)) button.append(html("small", { title: "Not in the recipe's target.classes" }, "not counted"));
    if (index < 9) button.append(html("kbd", {}, index + 1));
    button.style.setProperty("--colour", this.colourOf(name));
    button.onclick = () => this.pick(index);
    byId("classes").append(button);
    const unused = this.counted.filter((name) => !this.names.includes(name));
    byId("recipe-classes").replaceChildren(...unused.map((value) => html("option", { value })));
    if (!index) this.pick(0);
    return index;
  }

  pick(index) {
    if (index >= this.names.length) return;
    [...byId("classes").children].forEach((button, at) => fill(button, { "aria-checked": at === index }));
    this.onPick(this.names[index]);
  }
}
