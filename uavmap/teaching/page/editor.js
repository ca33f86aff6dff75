// The photo and its marks, under the pointer. An edit is { id: mark }, where null removes the mark.

import { byId, fill, svg } from "./dom.js";
import { Viewport, clamp } from "./viewport.js";

// In screen pixels.
const DRAG = 6;
const HANDLE = 7;

const SMALLEST_FRAME_PX = 3;
const RECENT_SIZES = 5;

const centreOf = ([left, top, right, bottom]) => [(left + right) / 2, (top + bottom) / 2];
const cornersOf = ([left, top, right, bottom]) => [[left, top], [right, top], [right, bottom], [left, bottom]];
const rectOf = ([x, y, right, bottom]) => ({ x, y, width: right - x, height: bottom - y });
const between = (a, b) => [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[0], b[0]), Math.max(a[1], b[1])];
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export class Editor {
  node = byId("editor");
  crop = null;
  className = "";
  sizesM = []; // of the boxes that were drawn last
  pointer = null;
  press = null;
  panning = false;
  hovered = null;

  constructor({ colourOf, onEdit }) {
    Object.assign(this, { colourOf, onEdit });
    this.viewport = new Viewport(this.node, () => this.hover());
    const on = (type, handle) => this.node.addEventListener(type, handle);
    on("pointerdown", (event) => this.down(event));
    on("pointermove", (event) => this.move(event));
    on("pointerup", (event) => this.up(event));
    on("pointercancel", () => this.cancel());
    on("pointerleave", () => ((this.pointer = null), this.hover()));
    on("contextmenu", (event) => event.preventDefault());
  }

  // Of the mark that a click adds. One odd flower should not decide it.
  get sizeM() {
    const sizes = this.sizesM.toSorted((a, b) => a - b);
    if (!sizes.length) return this.crop.size_m ?? this.crop.target_m;
    return (sizes[sizes.length >> 1] + sizes[(sizes.length - 1) >> 1]) / 2;
  }

  // Marks that are too large make the model take two flowers for one.
  get sizeIsGuessed() {
    return !this.sizesM.length && !this.crop.size_m;
  }

  unload() {
    Object.assign(this, { crop: null, press: null, hovered: null });
    this.node.classList.add("loading");
  }

  // Without a photo, the last one stays.
  load(crop, photo) {
    if (photo) {
      URL.revokeObjectURL(byId("photo").getAttribute("href"));
      fill(byId("photo"), { href: URL.createObjectURL(photo), ...rectOf(crop.window_px) });
    }
    this.crop = crop;
    fill(byId("outline"), { points: crop.outline_px.join(" ") });
    fill(byId("shade"), { d: `M${cornersOf(crop.window_px).join(" ")}Z M${crop.outline_px.join(" ")}Z` });
    this.viewport.fit(crop.window_px);
    this.node.classList.remove("loading");
    this.draw();
  }

  draw() {
    const groups = Object.entries(this.crop?.marks ?? {}).map(([id, { xyxy_px, class_name }]) => {
      const group = svg("g", { "data-id": id }, svg("rect", rectOf(xyxy_px)), svg("rect", rectOf(xyxy_px)));
      group.style.setProperty("--colour", this.colourOf(class_name));
      return group;
    });
    byId("marks").replaceChildren(...groups);
    this.hover();
  }

  // Shows what a press would do here.
  hover() {
    if (this.press?.dragging) return;
    const at = this.crop && this.pointer && !this.panning ? this.viewport.toFrame(this.pointer) : null;
    const target = at && !this.pointer.shiftKey ? this.targetAt(at) : {};
    this.hovered = target.id;
    for (const group of byId("marks").children) group.classList.toggle("hovered", group.dataset.id === target.id);
    const corners = target.id ? cornersOf(this.crop.marks[target.id].xyxy_px) : [];
    const r = 3.5 / this.viewport.scale;
    byId("handles").replaceChildren(...corners.map(([cx, cy]) => svg("circle", { cx, cy, r })));
    this.ghost(at && !target.id && this.onPhoto(at) ? this.boxAt(at) : null, this.className);
    const resize = target.corner % 2 ? "nesw-resize" : "nwse-resize";
    this.node.style.cursor = this.panning ? "grab" : target.corner >= 0 ? resize : target.id ? "pointer" : "";
  }

  ghost(box, className) {
    fill(byId("ghost"), rectOf(box ?? [0, 0, 0, 0])).style.setProperty("--colour", this.colourOf(className));
  }

  // A corner of the mark that the pointer has come from, or else the nearest mark whose ellipse holds the point.
  // The rest of a box is free, as a neighbouring flower often shows there.
  targetAt(at) {
    const held = this.crop.marks[this.hovered]?.xyxy_px;
    const reach = held && Math.min(HANDLE / this.viewport.scale, (held[2] - held[0]) / 3, (held[3] - held[1]) / 3);
    const corner = held ? cornersOf(held).findIndex((point) => distance(point, at) < reach) : -1;
    if (corner >= 0) return { id: this.hovered, corner };
    let best = { away: Infinity };
    for (const [id, { xyxy_px: box }] of Object.entries(this.crop.marks)) {
      const [x, y] = centreOf(box).map((centre, axis) => (2 * Math.abs(at[axis] - centre)) / (box[axis + 2] - box[axis]));
      const away = distance(centreOf(box), at);
      if ((id === this.hovered ? Math.max(x, y) : Math.hypot(x, y)) <= 1 && away < best.away) best = { id, away };
    }
    return best;
  }

  onPhoto(at) {
    return at.every((value, axis) => value >= this.crop.window_px[axis] && value <= this.crop.window_px[axis + 2]);
  }

  boxAt([x, y]) {
    const half = Math.max(this.sizeM / this.crop.m_per_px, SMALLEST_FRAME_PX) / 2;
    return this.clip([x - half, y - half, x + half, y + half]);
  }

  clip(box) {
    const window = this.crop.window_px;
    return box.map((value, index) => +clamp(value, window[index % 2], window[2 + (index % 2)]).toFixed(2));
  }

  down(event) {
    if (!this.crop || !event.isPrimary) return;
    document.activeElement?.blur();
    this.node.setPointerCapture(event.pointerId);
    this.pointer = event;
    const at = this.viewport.toFrame(event);
    const pans = event.button > 0 || event.ctrlKey || this.panning;
    this.press = { at, pans, start: event, ...(pans || event.shiftKey ? {} : this.targetAt(at)) };
  }

  move(event) {
    if (!event.isPrimary) return;
    const { press, pointer: last } = this;
    this.pointer = event;
    if (!press) return this.hover();
    press.dragging ||= Math.hypot(event.clientX - press.start.clientX, event.clientY - press.start.clientY) > DRAG;
    if (press.pans) this.viewport.panBy(last.clientX - event.clientX, last.clientY - event.clientY);
    else if (press.dragging) {
      byId("handles").replaceChildren();
      this.ghost(this.dragged(press, event), this.crop.marks[press.id]?.class_name ?? this.className);
    }
  }

  dragged({ at, id, corner }, event) {
    const to = this.viewport.toFrame(event);
    const box = this.crop.marks[id]?.xyxy_px;
    if (!box) return this.clip(between(at, to));
    if (corner >= 0) return this.clip(between(cornersOf(box)[(corner + 2) % 4], to));
    return this.clip(box.map((value, index) => value + to[index % 2] - at[index % 2]));
  }

  up(event) {
    const { press } = this;
    if (!event.isPrimary) return;
    this.press = null;
    if (press && !press.pans) this.finish(press, event);
    this.hover();
  }

  finish(press, event) {
    const mark = this.crop.marks[press.id];
    const box = press.dragging && this.dragged(press, event);
    const [width, height] = box ? [box[2] - box[0], box[3] - box[1]] : [0, 0];
    const usualPx = this.sizeM / this.crop.m_per_px;
    // A new box that is a mere streak is a click by a moving hand.
    const streakPx = mark ? 0 : Math.min(usualPx / 4, (2 * DRAG) / this.viewport.scale);
    if (Math.min(width, height) >= Math.max(SMALLEST_FRAME_PX, streakPx)) {
      if (!mark || press.corner >= 0) this.sizesM = [...this.sizesM, Math.sqrt(width * height) * this.crop.m_per_px].slice(-RECENT_SIZES);
      this.put(box, press.id, mark?.class_name);
    } else if (mark) {
      if (!press.dragging) this.onEdit({ [press.id]: null });
    } else if (this.onPhoto(press.at)) this.put(this.boxAt(press.at));
  }

  put(xyxy_px, id = crypto.randomUUID().slice(0, 8), class_name = this.className) {
    this.onEdit({ [id]: { xyxy_px, class_name } });
  }

  cancel() {
    this.press = null;
    this.hover();
  }

  // Of the mark under the pointer, and of those to come.
  resize(factor) {
    const mark = this.crop.marks[this.hovered];
    if (mark) {
      const centre = centreOf(mark.xyxy_px);
      const box = this.clip(mark.xyxy_px.map((value, index) => centre[index % 2] + factor * (value - centre[index % 2])));
      if (Math.min(box[2] - box[0], box[3] - box[1]) >= SMALLEST_FRAME_PX) this.put(box, this.hovered, mark.class_name);
    } else this.sizesM = [Math.max(this.sizeM * factor, SMALLEST_FRAME_PX * this.crop.m_per_px)];
    this.hover();
  }

  // Gives the mark under the pointer the present class.
  relabel() {
    const mark = this.crop?.marks[this.hovered];
    if (mark && mark.class_name !== this.className) this.put(mark.xyxy_px, this.hovered);
    this.hover();
  }
}
