
// How trees are drawn and found. Whatever came from a file goes in as text, never as HTML.

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

const number = (value, decimals = 0) => value.toLocaleString("en", { maximumFractionDigits: decimals });
const rateText = (rate, spray) => (rate ? `${number(rate, 1)} L/ha${spray.isExample ? " (example)" : ""}` : "No spray");

function paintWith(context, path, { fill, opacity = 1, line, width, dash = [] }) {
  if (fill && opacity) {
    Object.assign(context, { fillStyle: fill, globalAlpha: opacity });
    context.fill(path, "evenodd");
  }
  context.globalAlpha = 1;
  if (line) {
    Object.assign(context, { strokeStyle: line, lineWidth: width });
    context.setLineDash(dash);
    context.stroke(path);
  }
}

class Trees {
  constructor(data, plane) {
    Object.assign(this, { data, plane, table: data.trees, crowns: new Polygons(data.crowns) });
    const widths = Float32Array.from(this.crowns.boxes, ([west, , east]) => east - west).sort();
    this.typicalWidth = widths[widths.length >> 1] ?? 1;
  }

  centre(i) {
    return this.plane.toLatLngBounds(this.crowns.boxes[i]).getCenter();
  }

  // Close up, the colour draws back to the crown's edge, so that the flowers show.
  paint(context, box, pixel, theme) {
    const coloured = Boolean(theme);
    const size = this.typicalWidth / pixel;
    const opacity = Math.min(0.88, Math.max(0, (220 - size) / 150));
    const hatching = stripes(context, "#e8ecef", pixel);
    for (const i of this.crowns.within(box)) {
      const status = this.table.status[i];
      const colour = theme?.steps[theme.step[i]]?.colour;
      if (status === "counted" && size < 6) {
        const [west, south, east, north] = this.crowns.boxes[i];
        const grow = 0.3 * pixel; // from afar, the ground between crowns would only muddy their colours
        context.fillStyle = colour;
        if (colour) context.fillRect(west - grow, south - grow, east - west + 2 * grow, north - south + 2 * grow);
        continue;
      }
      const path = this.crowns.path(i);
      if (status === "missing") {
        const dash = [3 * pixel, 4 * pixel];
        const width = Math.min(2, size / 10) * pixel;
        paintWith(context, path, { fill: "#000", opacity: 0.7, line: "#fff", width, dash });
      } else if (status === "unseen") {
        if (coloured) paintWith(context, path, { fill: "#7b868f", opacity: 0.8 * opacity });
        const line = size > 5 && "#e8ecef";
        paintWith(context, path, { fill: hatching, opacity: 0.15 + 0.4 * opacity, line, width: pixel });
      } else if (!colour) {
        if (size > 12) paintWith(context, path, { line: "#ffffffb0", width: pixel });
      } else if (size > 90) {
        paintWith(context, path, { fill: colour, opacity, line: "#ffffff", width: 5 * pixel });
        paintWith(context, path, { line: colour, width: 3.5 * pixel });
      } else {
        paintWith(context, path, { fill: colour, opacity, line: size > 16 && "#ffffffd0", width: pixel });
      }
    }
  }

  // Dots appear once they no longer run together, and open into rings that leave the flower in sight.
  pointPainter() {
    const steps = decode(this.data.points.steps, Uint8Array);
    const firstPoint = decode(this.data.points.firstPoint, Uint32Array);
    const boxes = decode(this.data.points.boxes, Float32Array);
    return (context, box, pixel) => {
      const size = this.typicalWidth / pixel;
      if (size < 80) return;
      const radius = Math.min(16, Math.max(1.2, size / 42)) * pixel;
      const isRing = radius > 4 * pixel;
      for (const i of this.crowns.within(box)) {
        const [west, south, east, north] = boxes.subarray(4 * i, 4 * i + 4);
        const path = new Path2D();
        for (let k = firstPoint[i]; k < firstPoint[i + 1]; k++) {
          const x = west + ((east - west) * steps[2 * k]) / 255;
          const y = south + ((north - south) * steps[2 * k + 1]) / 255;
          path.moveTo(x + radius, y);
          path.arc(x, y, radius, 0, 2 * Math.PI);
        }
        paintWith(context, path, { line: "#06222bb0", width: (isRing ? 3 : 1.2) * pixel });
        context.fillStyle = "#5ff2ff";
        if (isRing) paintWith(context, path, { line: "#5ff2ff", width: 1.5 * pixel });
        else context.fill(path);
      }
    };
  }

  // The very ID first, then the same in another case, then IDs that hold the text.
  matching(text) {
    const wanted = text.trim().toLowerCase();
    if (!wanted) return [];
    const ranked = [[], [], []];
    this.table.tree_id.forEach((id, i) => {
      const folded = id.trim().toLowerCase();
      if (folded.includes(wanted)) ranked[id === text.trim() ? 0 : folded === wanted ? 1 : 2].push(i);
    });
    return ranked.flat();
  }
}

function connectSearch(form, trees, choose) {
  const [input, list] = form.children;
  const pick = (i) => {
    input.value = trees.table.tree_id[i];
    list.replaceChildren();
    input.blur();
    choose(i);
  };
  const suggest = () => {
    const found = trees.matching(input.value);
    const option = (i) =>
      Object.assign(element("button", "", trees.table.tree_id[i]), { type: "button", onclick: () => pick(i) });
    list.replaceChildren(...found.slice(0, 6).map(option));
    if (input.value.trim() && !found.length) list.append(element("p", "aside", "No tree has this ID."));
    return found;
  };
  // A chosen button has left the form by the time its click reaches the map, which would take it for its own.
  list.onclick = (event) => event.stopPropagation();
  input.oninput = suggest;
  form.onsubmit = (event) => {
    event.preventDefault();
    const found = suggest();
    if (found.length) pick(found[0]);
  };
}
