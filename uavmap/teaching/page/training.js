// The training panel, and the result of a round.

import { byId, fill, html, plural, say } from "./dom.js";

const percent = (value) => (value === null ? "–" : `${value < 10 ? +value.toFixed(1) : Math.round(value)}%`);

export function drawTraining({ plan, job, result, unplaced }) {
  byId("idle").hidden = job.running;
  byId("busy").hidden = !job.running;
  const steps = Array.from({ length: plan.goal }, (_, step) => html("i", { class: step < plan.done ? "full" : "" }));
  byId("goal").replaceChildren(...steps);
  byId("advice").replaceChildren(html("b", {}, `${plural(plan.done, "tree")} done.`), ` ${plan.advice}`);
  byId("train").disabled = !plan.possible;
  byId("train").classList.toggle("primary", plan.due);

  byId("stage").textContent = job.stage;
  byId("progress").value = job.done;
  const left = job.seconds_left;
  byId("remaining").textContent = left === null ? "" : left > 75 ? `${Math.round(left / 60)} min left` : `${5 * Math.ceil(left / 5)} s left`;
  byId("cancel").hidden = !job.can_cancel;
  say("failure", job.failure);

  byId("last-result").hidden = !result;
  const summary = result && `${percent(result.before.error_percent)} → ${percent(result.after.error_percent)}`;
  if (result && byId("last-result").dataset.number !== String(result.number)) {
    byId("last-result").dataset.number = result.number;
    byId("last-result").replaceChildren(html("span", {}, `Round ${result.number}: count error`), html("b", {}, summary));
  }
  say("unplaced", unplaced && `${plural(unplaced, "labelled tree")} cannot be found in this run. The labels are kept, but not used.`);
}

export function showResult({ result, noun, model }) {
  const { before, after, trees } = result;
  byId("verdict").textContent = result.kept ? "The new model does better, and is now in use" : "The earlier detector stays in use";
  byId("basis").textContent =
    `Trained on ${plural(result.training_trees, "tree")}, with ${result.marks} marks and ${result.copies} copies in other frames. ` +
    `Measured on ${plural(trees.length, "other tree")} that it has never seen.`;
  byId("figures").replaceChildren(
    figure("Count error per tree", before.error_percent, after.error_percent, -1),
    figure("Your marks found", before.found_percent, after.found_percent, 1),
    figure("False finds", before.false_percent, after.false_percent, -1),
  );
  const row = (tree) => html("tr", {}, ...[tree.name, tree.marked, tree.before, tree.after].map((cell) => html("td", {}, cell)));
  byId("held-out").replaceChildren(...trees.map(row));
  const total = (count) => count?.toLocaleString("en") ?? "none";
  const recounted = `The flight was counted again: ${total(result.total_after)} ${noun}, where it had ${total(result.total_before)}.`;
  byId("notes").replaceChildren(
    html("p", {}, result.kept ? recounted : `The counts are as they were. The new model is kept too, as ${result.model}.`),
    html("p", { class: result.checked ? "notice good" : "notice" }, result.standing),
    ...result.warnings.map((warning) => html("p", { class: "notice" }, warning)),
  );
  byId("next-flight").hidden = byId("download").hidden = !model;
  byId("next-flight").lastElementChild.textContent = `uavmap run FLIGHT --model "${model}"`;
  fill(byId("download"), { href: "model" });
  if (!byId("result").open) byId("result").showModal();
}

function figure(name, before, after, good) {
  const change = before === null || after === null ? 0 : Math.sign(after - before) * good;
  const verdict = html("b", { class: change > 0 ? "better" : change < 0 ? "worse" : "" }, percent(after));
  return html("div", {}, html("small", {}, name), `${percent(before)} → `, verdict);
}
