// What a click on a tree shows: its figures, and its photo with a mark on each flower that was counted.

function treeCard(data, i) {
  const value = (column) => data.trees[column]?.[i] ?? null;
  const measure = (column, decimals, unit) => value(column) !== null && `${number(value(column), decimals)}${unit}`;
  const percent = (column) => value(column) !== null && `${number(100 * value(column))}%`;
  const signed = (column) => value(column).toLocaleString("en", { signDisplay: "exceptZero" });
  const changeRange = () => (value("change_low") === null ? "" : ` (${signed("change_low")} to ${signed("change_high")})`);
  const counted = value("status") === "counted";
  const facts = [
    ["95% interval", counted && `${number(value("count_low"))} to ${number(value("count_high"))}`],
    ["Visible", data.calibrated && measure("count_visible", 0, "")],
    ...data.classColumns.map(([name, column]) => [name, measure(column, 0, "")]),
    ["Ready", percent("ready_share")],
    ["Fallen", measure("fallen", 0, percent("drop_share") ? ` (${percent("drop_share")})` : "")],
    ["Before", measure("count_before", 0, "")],
    ["Change", value("change") !== null && signed("change") + changeRange()],
    ["Density", measure("density_per_m2", 1, " per m²")],
    ["Crown", measure("crown_m2", 1, " m²")],
    ["Height", measure("height_m", 1, " m")],
    ["Frames used", counted && data.frames.length && number(value("views"))],
    ["Rate", data.spray && rateText(value("rate_l_ha"), data.spray)],
  ];
  const [headline, meaning] = {
    counted: [measure("count", 0, ""), data.noun],
    unseen: ["Unseen", "No frame shows this tree well enough to count it."],
    missing: ["Missing", "A gap in the row, where bare ground was seen."],
  }[value("status")];
  const rows = facts.flatMap(([name, text]) => (text ? [element("dt", "", name), element("dd", "", text)] : []));
  const figures = element(
    "div",
    "",
    element("h3", "", value("tree_id")),
    element("p", "aside", `Row ${value("row")}, tree ${value("position")}`),
    element("p", value("status"), element("b", "", headline), " ", meaning),
    element("dl", "", ...rows),
  );
  if (!(data.photos?.camera[i] >= 0)) return element("div", "card", figures);
  const title = `${value("tree_id")}: ${measure("count_visible", 0, "")} visible ${data.noun}`;
  return element("div", "card pictured", treePhoto(data, i, title, value("fallen") !== null), figures);
}

function treePhoto(data, i, title, hasFallen) {
  const { folder, inside, frames, camera } = data.photos;
  const src = inside[i] ? `data:image/jpeg;base64,${inside[i]}` : `${folder}/${i + 1}.jpg`;
  const image = () => Object.assign(element("img", ""), { src, alt: title });
  const button = Object.assign(element("button", "photo", image()), { title: "Enlarge the photo" });
  button.firstChild.onerror = () => {
    button.replaceWith(element("p", "photo aside", `To see this tree, keep the folder "${folder}" beside the map.`));
  };
  button.onclick = () => {
    const dialog = document.getElementById("enlarged");
    const key = [
      element("span", "", element("i", "box"), `found in ${frames[camera[i]]}`),
      data.frames.length ? element("span", "", element("i", "ring"), "found in other frames") : "",
      hasFallen ? element("span", "", element("i", "box fallen"), "fallen") : "",
    ];
    dialog.replaceChildren(image(), element("h3", "", title), element("p", "aside", ...key));
    dialog.onclick = () => dialog.close();
    dialog.showModal();
  };
  return button;
}
