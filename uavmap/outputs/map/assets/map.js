
// Fills the Folium map with the survey's layers, and connects the controls.

function showSurvey(map, satellite) {
  const data = JSON.parse(document.getElementById("data").textContent);
  const plane = new Plane(data.plane);
  const trees = new Trees(data, plane);
  const zones = data.spray && new Polygons(data.spray.zones);
  ["photo", "density", "zones", "crowns", "points", "flight", "chosen"].forEach((name, height) => {
    Object.assign(map.createPane(name).style, { zIndex: 300 + height, pointerEvents: "none" });
  });
  const unsplit = data.unsplit && new Polygons(data.unsplit);
  const crowns = (theme) =>
    new Painted(plane, "crowns", (...view) => {
      if (unsplit) paintUnsplit(unsplit, ...view);
      trees.paint(...view, theme);
    });
  const layers = {
    ...Object.fromEntries(data.themes.map((theme) => [theme.key, crowns(theme)])),
    density: L.layerGroup([new Pyramid(plane, "density", data.density), crowns()]),
    spray: zones && L.layerGroup([new Painted(plane, "zones", zonePainter(zones, data.spray)), crowns()]),
    photo: L.layerGroup(),
    points: data.points && new Painted(plane, "points", trees.pointPainter()),
    flight: data.frames.length && new Painted(plane, "flight", flightPainter(data.frames)),
    satellite,
  };

  // Clear of the layer switch above and the legend below, on a screen that has room for it.
  const showAll = () => {
    const margin = Math.min(80, map.getSize().y / 6);
    map.fitBounds(plane.toLatLngBounds(data.bounds), { padding: [12, margin], animate: false });
  };
  showAll();
  map.setMinZoom(Math.min(14, map.getZoom() - 2));
  for (const layer of [new Pyramid(plane, "photo", data.photo), layers.count, layers.points]) layer?.addTo(map);
  addControls(map, layers, data, showAll);
  markFirstTree(map, trees);
  connectClicks(map, trees, zones, data.spray);
}

function paintUnsplit(canopy, context, box, pixel) {
  for (const i of canopy.within(box)) {
    const dash = [5 * pixel, 4 * pixel];
    paintWith(context, canopy.path(i), { fill: "#fff", opacity: 0.15, line: "#ffffffd0", width: 1.2 * pixel, dash });
  }
}

function zonePainter(zones, spray) {
  return (context, box, pixel) => {
    for (const i of zones.within(box)) {
      const rate = spray.rate[i];
      const opacity = spray.rates[rate] ? 0.78 : 0.5;
      const line = pixel < 0.4 && "#0b2559";
      paintWith(context, zones.path(i), { fill: spray.colours[rate], opacity, line, width: pixel });
    }
  };
}

function flightPainter(frames) {
  return (context, box, pixel) => {
    const [track, stops] = [new Path2D(), new Path2D()];
    const radius = Math.min(3.5, Math.max(2.2, 0.8 / pixel)) * pixel;
    for (const [x, y] of frames) {
      track.lineTo(x, y);
      stops.moveTo(x + radius, y);
      stops.arc(x, y, radius, 0, 2 * Math.PI);
    }
    paintWith(context, track, { line: "#00000080", width: radius });
    paintWith(context, track, { line: "#fff", width: radius / 2 });
    paintWith(context, stops, { fill: "#15201b", line: "#fff", width: radius / 2 });
  };
}

function addControls(map, layers, { noun, themes }, showAll) {
  const add = (position, node) => {
    node.hidden = false;
    L.DomEvent.disableClickPropagation(node).disableScrollPropagation(node);
    Object.assign(L.control({ position }), { onAdd: () => node }).addTo(map);
  };
  // Leaflet takes these names as HTML.
  const named = (names) =>
    Object.fromEntries(
      Object.entries(names).flatMap(([key, name]) => (layers[key] ? [[element("i", "", name).innerHTML, layers[key]]] : [])),
    );
  const switches = Object.fromEntries(themes.map((theme) => [theme.key, theme.switch]));
  const views = named({ ...switches, density: "Density", spray: "Spray", photo: "Photo" });
  const extras = named({ points: noun, flight: "Flight path", satellite: "Satellite (online)" });
  L.control.layers(views, extras, { collapsed: false, autoZIndex: false }).addTo(map);

  const legend = document.getElementById("legend");
  const refreshLegend = () => {
    const isShown = (key) => layers[key] && map.hasLayer(layers[key]);
    for (const part of legend.querySelectorAll("[data-layer]")) part.hidden = !part.dataset.layer.split(" ").some(isShown);
  };
  map.on("baselayerchange overlayadd overlayremove", refreshLegend);
  refreshLegend();
  add("bottomleft", legend);
  add("topleft", document.getElementById("find"));

  map.attributionControl.setPrefix("Leaflet");
  L.control.scale({ imperial: false, position: "bottomright", maxWidth: 80 }).addTo(map);
  const whole = Object.assign(element("a", "whole", ""), { href: "#", role: "button", title: "Show all trees" });
  L.DomEvent.on(whole, "click", L.DomEvent.stop).on(whole, "click", showAll).disableClickPropagation(whole);
  L.control.zoom({ position: "bottomright" }).addTo(map).getContainer().append(whole);

  const expand = document.getElementById("expand");
  expand.onclick = () => expand.setAttribute("aria-expanded", document.getElementById("panel").classList.toggle("open"));
}

function markFirstTree(map, trees) {
  const { row, position } = trees.table;
  if (!row.length) return;
  const first = row.reduce((best, _, i) => ((row[i] - row[best] || position[i] - position[best]) < 0 ? i : best), 0);
  const html = element("span", "", `Row ${row[first]}, tree ${position[first]}`);
  const icon = L.divIcon({ className: "first-tree", html, iconSize: [0, 0] });
  L.marker(trees.centre(first), { icon, interactive: false, keyboard: false }).addTo(map);
}

function connectClicks(map, trees, zones, spray) {
  const { plane, crowns } = trees;
  let chosen;
  const halo = new Painted(plane, "chosen", (context, box, pixel) => {
    paintWith(context, crowns.path(chosen), { line: "#15201b", width: 6 * pixel });
    paintWith(context, crowns.path(chosen), { line: "#fff", width: 3 * pixel });
  });
  const popup = () => L.popup({ minWidth: 200, maxWidth: 470, autoPanPaddingTopLeft: [10, 100] });
  const open = (i) => {
    map.closePopup();
    chosen = i;
    halo.addTo(map);
    const [west, , east, north] = crowns.boxes[i];
    const top = plane.toLatLng((west + east) / 2, Math.min(north, plane.fromLatLng(map.getBounds().getNorthEast()).y));
    popup().setLatLng(top).setContent(treeCard(trees.data, i)).openOn(map);
  };
  map.on("popupclose", () => halo.remove());

  map.on("click", ({ latlng }) => {
    const point = plane.fromLatLng(latlng);
    const tree = crowns.at(point);
    if (tree !== undefined) return open(tree);
    const zone = map.getPane("zones").children.length ? zones.at(point) : undefined;
    if (zone === undefined) return;
    const card = element("div", "card", element("h3", "", rateText(spray.rates[spray.rate[zone]], spray)));
    popup().setLatLng(latlng).setContent(card).openOn(map);
  });

  const goTo = (i) => {
    const zoom = map.getScaleZoom(200 / (trees.typicalWidth * plane.pixelsPerUnit(map)));
    map.setView(trees.centre(i), zoom, { animate: false });
    open(i);
  };
  connectSearch(document.getElementById("find"), trees, goTo);
  for (const button of document.querySelectorAll("#to-count button")) {
    button.onclick = () => {
      if (document.getElementById("panel").classList.contains("open")) document.getElementById("expand").click();
      goTo(trees.table.tree_id.indexOf(button.textContent));
    };
  }
}
