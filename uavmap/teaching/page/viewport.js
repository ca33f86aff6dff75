// Zooms and pans an SVG whose units are the frame's pixels.

const MOST_ZOOM = 10;
const WHEEL_NOTCH = 120;

const isNotch = (turn) => Math.abs(turn) > WHEEL_NOTCH / 2 && Math.abs(turn - WHEEL_NOTCH * Math.round(turn / WHEEL_NOTCH)) < 1;

export class Viewport {
  bounds = [0, 0, 1, 1];
  centre = [0.5, 0.5];
  zoom = 1;

  constructor(node, onChange) {
    Object.assign(this, { node, onChange });
    new ResizeObserver(() => this.draw()).observe(node);
    node.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
  }

  // Screen pixels for each of the frame's.
  get scale() {
    const [left, top, right, bottom] = this.bounds;
    const { width, height } = this.node.getBoundingClientRect();
    return this.zoom * Math.max(Math.min(width / (right - left), height / (bottom - top)), 1e-3);
  }

  fit(bounds = this.bounds) {
    Object.assign(this, { bounds, zoom: 1 });
    this.draw();
  }

  toFrame({ clientX, clientY }) {
    const { x, y, width, height } = this.node.getBoundingClientRect();
    return [clientX - x - width / 2, clientY - y - height / 2].map((off, axis) => this.centre[axis] + off / this.scale);
  }

  zoomBy(factor, fixed = this.centre) {
    const zoom = clamp(this.zoom * factor, 1, MOST_ZOOM);
    this.centre = this.centre.map((at, axis) => fixed[axis] + ((at - fixed[axis]) * this.zoom) / zoom);
    this.zoom = zoom;
    this.draw();
  }

  panBy(...screenPx) {
    this.centre = this.centre.map((at, axis) => at + screenPx[axis] / this.scale);
    this.draw();
  }

  // A pinch comes as a wheel with Ctrl. A mouse's wheel turns by notches, and two fingers by any amount.
  wheel(event) {
    event.preventDefault();
    const { deltaMode, deltaX, deltaY, wheelDeltaY, ctrlKey, metaKey } = event;
    const notched = deltaMode > 0 || (!deltaX && wheelDeltaY && [1, devicePixelRatio].some((zoom) => isNotch(wheelDeltaY * zoom)));
    if (ctrlKey || metaKey) this.zoomBy(Math.exp(-clamp(deltaY, -25, 25) / 100), this.toFrame(event));
    else if (notched) this.zoomBy(1.25 ** -Math.sign(deltaY), this.toFrame(event));
    else this.panBy(deltaX, deltaY);
  }

  draw() {
    const { width, height } = this.node.getBoundingClientRect();
    const extent = [width / this.scale, height / this.scale];
    this.centre = this.centre.map((at, axis) => {
      const [low, high] = [this.bounds[axis], this.bounds[axis + 2]];
      const play = ((high - low) / 2) * (1 - 1 / this.zoom);
      return clamp(at, (low + high) / 2 - play, (low + high) / 2 + play);
    });
    this.node.setAttribute("viewBox", [...this.centre.map((at, axis) => at - extent[axis] / 2), ...extent].join(" "));
    this.onChange();
  }
}

export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
