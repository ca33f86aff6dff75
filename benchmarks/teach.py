"""What labelling five trees in the page does for flowers that the starter misses, with and without copied labels.

The marks are simulated: Chromium drags an exact box round each flower of the render's truth, or hastily clicks near
most of them. Flights are rendered once into FOLDER. Training is counted in CPU time, whatever else the machine does.
"""

import argparse
import shutil
from pathlib import Path

import numpy as np
import shapely
from playwright.sync_api import Page, expect, sync_playwright

import uavmap
from uavmap.detection.yolo_text import read_yolo
from uavmap.pipeline.workers import open_mapper
from uavmap.simulation.scene import Scene
from uavmap.simulation.score import score_run
from uavmap.teaching.job import Options
from uavmap.teaching.server import serve
from uavmap.teaching.session import Session, open_session

WAYS = {
    "exact": (True, False),
    "exact-no-copies": (False, False),
    "hasty": (True, True),
    "hasty-no-copies": (False, True),
}
"""Whether labels are copied, and whether they are hasty."""
HASTY_AIM, HASTY_MISSES = 0.12, 0.05
"""The scatter of a click, in flowers' sizes, and the share of flowers that are overlooked."""
TO_SCREEN = """(points) => points.map(([x, y]) => {
    const point = new DOMPoint(x, y).matrixTransform(document.getElementById("editor").getScreenCTM());
    return [point.x, point.y];
})"""


def label_tree(page: Page, session: Session, truth: Path, hasty: bool) -> None:
    expect(page.locator("#done")).to_be_enabled(timeout=60_000)
    crop = session.labels.crops[page.locator('#trees li:has([aria-current="true"])').get_attribute("data-id")]
    boxes = read_yolo(truth / Path(crop.spot.frame).with_suffix(".txt"), crop.frame_size_px)
    boxes = boxes[shapely.contains_xy(crop.outline, boxes.centre_px)]
    corners = np.reshape(page.evaluate(TO_SCREEN, boxes.xyxy_px.reshape(-1, 2).tolist()), (-1, 2, 2))
    page.keyboard.press("c")
    page.keyboard.down("Shift")
    drawn = np.ones(len(boxes), bool)
    if hasty:  # only the one typical box that the page asks for
        drawn = (np.argsort(np.argsort(boxes.size_px)) == len(boxes) // 2) & (not session.labels.done)
    for start, end in corners[drawn]:
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end)
        page.mouse.up()
    random = np.random.default_rng(len(boxes))
    aims = corners.mean(1) + HASTY_AIM * np.diff(corners, axis=1)[:, 0] * random.normal(size=(len(boxes), 2))
    for aim in aims[~drawn & (random.random(len(boxes)) > HASTY_MISSES)]:
        page.mouse.click(*aim)
    page.wait_for_timeout(700)  # the page does not take Enter for a tree that has only just appeared
    page.keyboard.up("Shift")
    page.keyboard.press("Enter")


def teach(page: Page, folder: Path, out: Path, options: Options, trees: int, hasty: bool) -> str:
    with open_session(out, options) as session, serve(session, 0) as address:
        page.goto(address)
        while session.labels.done < trees:
            done = session.labels.done
            label_tree(page, session, folder / "labels", hasty)
            expect(page.locator("#advice")).to_contain_text(f"{done + 1} tree", timeout=60_000)
        page.locator("#train").click()
        expect(page.locator("#busy")).to_be_visible(timeout=60_000)
        page.goto("about:blank")
        session.job.wait()
        if session.job.state.failure:
            raise SystemExit(session.job.state.failure)
        result, score = session.result, score_run(folder / "truth", out)
    return (
        f"{result.marks} + {result.copies} | {result.after.error_percent:.1f}% | {result.threshold:.2f} "
        f"| {score.count_error:.1%} | {score.total_error:+.1%}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seeds", type=int, nargs="+", default=[201])
    parser.add_argument("--ways", nargs="+", choices=WAYS, default=list(WAYS))
    parser.add_argument("--trees", type=int, default=5)
    parser.add_argument("--cpu-minutes", type=float, default=6, help="the default is the page's 3 minutes on 2 cores")
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    print("| Seed | Detector | Marks + copies | Error in the page | Threshold | Count error per tree | Total |")
    print("| --- " * 7 + "|")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for seed in args.seeds:
            folder, first = args.folder / f"pompom{seed}", args.folder / f"pompom{seed}-starter"
            if not (folder / "truth").exists():
                with open_mapper(args.workers) as mapper:
                    uavmap.simulate(Scene(seed=seed, flower="pompom"), folder, mapper)
            uavmap.run(folder / "flight", first, uavmap.Settings(workers=args.workers))
            score = score_run(folder / "truth", first)
            print(f"| {seed} | starter | | | | {score.count_error:.1%} | {score.total_error:+.1%} |", flush=True)
            for name in args.ways:
                copies, hasty = WAYS[name]
                out = args.folder / f"pompom{seed}-{name}"
                shutil.rmtree(out, ignore_errors=True)
                options = Options(args.cpu_minutes, copies, cpu_clock=True)
                figures = teach(page, folder, shutil.copytree(first, out), options, args.trees, hasty)
                print(f"| {seed} | {name} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
