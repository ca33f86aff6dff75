// Leaflet layers that stay quick with tens of thousands of shapes, because they keep no object for each.
"use strict";

// Web Mercator metres from the middle of the flight, as in plane.py.
class Plane {
  constructor({ lat, lon }) {
    this.origin = L.CRS.EPSG3857.project(L.latLng(lat, lon));
  }
  toLatLng(x, y) {
    return L.CRS.EPSG3857.unproject(this.origin.add([x, y]));
  }
  toLatLngBounds([west, south, east, north]) {
    return L.latLngBounds(this.toLatLng(west, south), this.toLatLng(east, north));
  }
  fromLatLng(latLng) {
    return L.CRS.EPSG3857.project(latLng).subtract(this.origin);
  }
  // The plane's box [west, south, east, north] under a rectangle of layer points.
  box(map, bounds) {
    const [a, b] = [bounds.min, bounds.max].map((point) => this.fromLatLng(map.layerPointToLatLng(point)));
    return [a.x, b.y, b.x, a.y];
  }
  pixelsPerUnit(map) {
    return L.CRS.EPSG3857.scale(map.getZoom()) / (2 * Math.PI * L.Projection.SphericalMercator.R);
  }
}

const overlap = (a, b) => a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];

function decode(base64, Type) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Type(bytes.buffer);
}

// Polygons as packing.py packs them.
class Polygons {
  constructor(packed) {
    this.xy = decode(packed.xy, Float32Array);
    this.ringStart = decode(packed.ringStart, Uint32Array);
    this.firstRing = decode(packed.firstRing, Uint32Array);
    const boxes = decode(packed.boxes, Float32Array);
    this.boxes = Array.from({ length: boxes.length / 4 }, (_, i) => boxes.subarray(4 * i, 4 * i + 4));
  }
  within(box) {
    const found = [];
    this.boxes.forEach((own, i) => overlap(own, box) && found.push(i));
    return found;
  }
  path(i, path = new Path2D()) {
    const { xy, ringStart, firstRing } = this;
    for (let ring = firstRing[i]; ring < firstRing[i + 1]; ring++) {
      const start = ringStart[ring];
      path.moveTo(xy[2 * start], xy[2 * start + 1]);
      for (let k = start + 1; k < ringStart[ring + 1]; k++) path.lineTo(xy[2 * k], xy[2 * k + 1]);
    }
    return path;
  }
  // The index of the polygon under a point, if any.
  at({ x, y }) {
    const context = document.createElement("canvas").getContext("2d");
    return this.within([x, y, x, y]).find((i) => context.isPointInPath(this.path(i), x, y, "evenodd"));
  }
}

// Calls paint(context, box, pixel) after each move. The context draws on the plane, where a pixel is `pixel` wide.
const Painted = L.Canvas.extend({
  initialize(plane, pane, paint) {
    L.Canvas.prototype.initialize.call(this, { pane, padding: 0.2 });
    Object.assign(this, { plane, paint });
  },
  _draw() {
    const { plane, _map: map, _ctx: context } = this;
    const scale = plane.pixelsPerUnit(map);
    const origin = map.project(plane.toLatLng(0, 0)).subtract(map.getPixelOrigin());
    context.save();
    context.transform(scale, 0, 0, -scale, origin.x, origin.y);
    context.lineJoin = context.lineCap = "round";
    this.paint(context, plane.box(map, this._bounds), 1 / scale);
    context.restore();
  },
});

// The coarsest level is always there, under those tiles of the level that suits the zoom which are in view.
const Pyramid = L.LayerGroup.extend({
  initialize(plane, pane, levels) {
    L.LayerGroup.prototype.initialize.call(this);
    this.plane = plane;
    this.levels = levels.map(({ cell, tiles }, depth) => ({
      cell,
      tiles: tiles.map(([box, url]) => ({
        box,
        image: L.imageOverlay(url, plane.toLatLngBounds(box), { pane, zIndex: levels.length - depth }),
      })),
    }));
  },
  getEvents() {
    return { moveend: this.refresh };
  },
  onAdd(map) {
    L.LayerGroup.prototype.onAdd.call(this, map);
    this.refresh();
  },
  refresh() {
    const { plane, levels, _map: map } = this;
    const corner = map.containerPointToLayerPoint([0, 0]);
    const view = plane.box(map, L.bounds(corner, corner.add(map.getSize())).pad(0.1));
    const pixel = 1 / plane.pixelsPerUnit(map) / Math.min(devicePixelRatio, 2);
    const suited = levels.findLast(({ cell }) => cell <= 1.3 * pixel) ?? levels[0];
    for (const level of levels) {
      for (const { box, image } of level.tiles) {
        if (level === levels.at(-1) || (level === suited && overlap(box, view))) this.addLayer(image);
        else this.removeLayer(image);
      }
    }
  },
});

// Diagonal stripes, the same width at every zoom.
function stripes(context, colour, pixel) {
  const tile = Object.assign(document.createElement("canvas"), { width: 8, height: 8 }).getContext("2d");
  Object.assign(tile, { strokeStyle: colour, lineWidth: 2 });
  tile.stroke(new Path2D("M-2 2L2-2M-2 10L10-2M6 10L10 6"));
  const pattern = context.createPattern(tile.canvas, "repeat");
  pattern.setTransform(new DOMMatrix().scale(pixel, -pixel));
  return pattern;
}
