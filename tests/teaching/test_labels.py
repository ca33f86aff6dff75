import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import shapely

from uavmap.detection.card import BUNDLED, read_card
from uavmap.detection.detector import open_detector
from uavmap.errors import InputError
from uavmap.teaching import history, sites
from uavmap.teaching.history import Seen, Taught, next_number, read_results
from uavmap.teaching.labels import Labels, read_labels
from uavmap.teaching.offering import crop_of, next_tree, suggested_marks
from uavmap.teaching.sites import locate, locate_crops
from uavmap.training.calibration import measure
from uavmap.training.lineage import TREES_KEY

STORED = Path(__file__).parent / "format_1"
"""Written by the first release with `teach`. Never regenerate it."""


def with_geometry(run, **changes):
    return replace(run, counter=replace(run.counter, geometry=replace(run.counter.geometry, **changes)))


def test_stored_labels_open_and_find_their_tree(run):
    labels = read_labels(STORED)
    crop = labels.crops["a"]
    assert (crop.status, crop.spot.frame, len(crop.marks)) == ("done", "DJI_0013.JPG", 3)
    assert crop.boxes(["bud", "panicle"]).class_id.tolist() == [1, 1, 0]
    site = locate_crops(run, labels)["a"]
    assert site.crown_px().intersection(crop.outline).area > 0.85 * crop.outline.area


def test_a_stored_result_opens():
    (result,) = read_results(STORED)
    assert (result.model, result.kept, result.before.error_percent) == ("taught-1.safetensors", True, 100)
    assert next_number(STORED) == 2


@pytest.mark.parametrize(
    ("text", "message"), [('{"format": 1, "crops": {"a": {', "is damaged"), ('{"format": 2}', "a later uavmap")]
)
def test_labels_that_cannot_be_read_are_named(tmp_path, text, message):
    shutil.copytree(STORED, tmp_path, dirs_exist_ok=True)
    (tmp_path / "teach" / "labels.json").write_text(text)
    with pytest.raises(InputError, match=f"labels.json.*{message}"):
        read_labels(tmp_path)


def test_labels_follow_their_pixels_when_trees_and_folders_are_renamed(run, labelled):
    site, crop = labelled("R02-T003")
    orchard = run.counter.geometry.orchard
    reordered = with_geometry(run, orchard=orchard[np.arange(len(orchard))[::-1]])
    moved = crop.changed(spot=crop.spot.model_copy(update={"frame": f"DCIM/{crop.spot.frame}"}))
    foreign = crop.changed(spot=crop.spot.model_copy(update={"time_s": 1.0}))
    resized = crop.changed(frame_size_px=(800, 533))
    placed = locate_crops(reordered, Labels(crops={"moved": moved, "foreign": foreign, "resized": resized}))
    assert {key: found.tree for key, found in placed.items()} == {"moved": len(orchard) - 1 - site.tree}


def test_each_tree_is_found_among_the_few_near_its_ray(run, monkeypatch):
    monkeypatch.setattr(sites, "NEAR_TREES", 6)
    trees = np.unique(run.views.tree).tolist()
    assert [locate(run, crop_of(run, tree)[1].spot).tree for tree in trees] == trees


@pytest.mark.parametrize(("name", "object_m"), [("exported.onnx", 0.2), ("trained further.safetensors", None)])
def test_a_taught_model_knows_its_trees_in_any_form(run, labelled, monkeypatch, tmp_path, name, object_m):
    (trained, crop), (tuned, held) = map(labelled, ("R02-T003", "R04-T004"))
    provenance = {TREES_KEY: Seen(trained=[crop.spot], tuned=[(held.spot, 0.3)]).model_dump_json()}
    monkeypatch.setattr(history, "card_of", lambda _: read_card(BUNDLED).model_copy(update={"provenance": provenance}))
    detector = replace(open_detector(None, "cpu"), path=tmp_path / name, object_m=object_m)
    taught = Taught.of(tmp_path, replace(run, source=replace(run.source, detector=detector)))
    assert taught == Taught({trained.tree}, {tuned.tree: 0.3} if object_m else {})


def test_offered_trees_spread_over_bloom_and_ground_and_run_out(run):
    taken = []
    while (tree := next_tree(run, taken)) is not None:
        taken.append(tree)
    assert sorted(taken) == np.unique(run.views.tree).tolist()
    counts, xy_m = run.survey.counts.count, run.survey.orchard.xy_m
    assert min(counts[taken[:5]]) < np.nanquantile(counts, 0.3)
    assert max(counts[taken[:5]]) > np.nanquantile(counts, 0.75)
    assert np.all(np.ptp(xy_m[taken[:5]], axis=0) > 0.5 * np.ptp(xy_m, axis=0))


def test_a_detector_marks_the_tree_when_it_is_opened(run, labelled):
    site, crop = labelled("R02-T003")
    starter = replace(run, source=replace(run.source, detector=open_detector(None, "cpu"), boxes=None))
    marks = crop.changed(marks=suggested_marks(replace(site, run=starter), crop.outline))
    assert measure([marks.boxes()], [crop.boxes()], 0, site.target_px).f1 > 0.8


def test_an_outline_holds_its_trees_flowers(run):
    points = run.survey.counts.inflorescences
    inside = []
    for tree in np.unique(points.tree):
        site, crop = crop_of(run, tree)
        inside += list(shapely.contains_xy(crop.outline, site.camera.world_to_pixel(points.xyz_m[points.tree == tree])))
    assert np.mean(inside) > 0.98


def test_only_a_part_is_asked_for_of_a_crown_that_is_wide_for_its_target(run):
    recipe, tree = run.survey.recipe, int(np.nanargmax(run.survey.counts.count))
    small = recipe.model_copy(update={"target": recipe.target.model_copy(update={"size_m": 0.05})})
    site, part = crop_of(replace(run, survey=replace(run.survey, recipe=small)), tree)
    assert 20 < np.sqrt(part.outline.area) / site.target_px < 34
    assert part.outline.area < crop_of(run, tree)[1].outline.area / 3
