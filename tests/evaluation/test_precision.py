from pathlib import Path

import numpy as np
import pytest
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval
from scipy.stats import ttest_ind

from uavmap.detection.boxes import Boxes
from uavmap.detection.card import ModelCard
from uavmap.evaluation.comparison import COMPARED, compare, name_groups
from uavmap.evaluation.scores import Found, score
from uavmap.training.labelled import Labelled

FIGURES = ("ap", "ap50", "ap75", "ap_small", "ap_medium", "ap_large")


def scene(random, objects):
    """On whole pixels and with coarse scores, so that ties are common."""
    low = random.integers(0, 300, (objects, 2))
    true = np.hstack([low, low + random.choice([12, 32, 50, 96, 130], (objects, 1))]).astype(float)
    class_id = random.integers(3, size=objects)
    copies = random.integers(max(objects, 1), size=2 * objects)
    xyxy = np.sort((true[copies] + random.integers(-4, 5, (2 * objects, 4))).reshape(-1, 2, 2), axis=1).reshape(-1, 4)
    named = np.where(random.random(2 * objects) < 0.1, random.integers(4, size=2 * objects), class_id[copies])
    found = Boxes(xyxy, random.integers(1, 20, 2 * objects) / 20, named)
    boxes, is_crowd = Boxes(true, np.ones(objects), class_id), random.random(objects) < 0.05
    area_px2 = boxes[~is_crowd].size_px ** 2 * random.choice([1, 0.7], (~is_crowd).sum())
    return found, Labelled(Path(), 1, (500, 500), boxes[~is_crowd], None, boxes[is_crowd], area_px2)


def by_pycocotools(scenes, most_boxes):
    def records(boxes, image_id, **columns):
        return [
            {"image_id": image_id, "category_id": int(boxes.class_id[at]), "bbox": boxes.xywh_px[at].tolist()}
            | {key: values[at] for key, values in columns.items()}
            for at in range(len(boxes))
        ]

    labels, results = [], []
    for image_id, (found, image) in enumerate(scenes):
        labels += records(image.boxes, image_id, area=image.area_px2, iscrowd=[0] * len(image.boxes))
        labels += records(image.crowds, image_id, area=image.crowds.size_px**2, iscrowd=[1] * len(image.crowds))
        results += records(found, image_id, score=found.score)
    truth = COCO()
    truth.dataset = {
        "images": [{"id": at} for at in range(len(scenes))],
        "categories": [{"id": at} for at in range(4)],
        "annotations": [label | {"id": at} for at, label in enumerate(labels, 1)],
    }
    truth.createIndex()
    peer = COCOeval(truth, truth.loadRes(results), "bbox")
    peer.params.maxDets = [1, 10, most_boxes]
    peer.evaluate()
    peer.accumulate()
    return peer


@pytest.mark.parametrize(("seed", "most_boxes"), [(0, None), (1, 100), (2, None)])
def test_average_precision_is_pycocotools(seed, most_boxes):
    random = np.random.default_rng(seed)
    scenes = [scene(random, objects) for objects in (0, 1, 5, 20, 40, 200)]
    scores = score([Found(found, found) for found, _ in scenes], [image for _, image in scenes], "abcd", most_boxes)
    peer = by_pycocotools(scenes, most_boxes or 10**6)
    expected = peer.eval["precision"][..., -1].transpose(2, 3, 0, 1)
    assert np.nan_to_num(scores.curves.precision, nan=-1) == pytest.approx(expected, abs=1e-9)
    assert scores.by_class["b"]["ap75"] == pytest.approx(expected[1, 0, 5].mean())
    assert scores.by_class["d"]["ap"] is None
    if most_boxes:
        peer.summarize()
        assert [scores.overall[key] for key in FIGURES] == pytest.approx(peer.stats[:6])


def test_figures_worked_by_hand():
    def boxes(lefts, scores, side=10):
        xyxy = np.array([[left, 0, left + side, side] for left in lefts], float)
        return Boxes(xyxy, np.array(scores, float), np.zeros(len(lefts), int))

    images = [Labelled(Path(), 1, (200, 50), boxes(at, [1] * len(at))) for at in ([0, 20, 40, 60], [0])]
    # A hit, its repeat, one that is only near enough for its centre, and one under the threshold. Then a hit.
    candidates = [boxes([0, 1, 24, 40], [0.9, 0.8, 0.7, 0.2]), boxes([0], [0.6])]
    figures = score([Found(own, own[own.score >= 0.5]) for own in candidates], images, ["bud"]).overall
    expected = {"precision": 2 / 4, "recall": 2 / 5, "f1": 4 / 9, "centre_f1": 6 / 9, "total_error_percent": -20}
    expected |= {"count_error_percent": 20, "count_r2": 1 - 1 / 4.5, "best_f1": 0.6, "best_f1_threshold": 0.2}
    assert {key: figures[key] for key in expected} == pytest.approx(expected)
    assert figures["ap50"] == pytest.approx((21 + 40 * 0.6) / 101, abs=0.007)


def test_seeds_are_grouped_and_tested_as_welch_would():
    def card(architecture, data="pears"):
        fields = {"class_names": ("bud",), "object_px": 20, "image_scale": 1, "threshold": 0.3}
        return ModelCard(architecture=architecture, provenance={"data": data}, **fields)

    cards = [card("mango-n")] * 3 + [card("cbd")] * 2 + [card("cbd", "apples"), None, None]
    groups = name_groups([*"abcdef", "yolo11s_seed1", "yolo11s-2"], cards)
    assert groups == ["mango-n"] * 3 + ["cbd, data pears"] * 2 + ["cbd, data apples"] + ["yolo11s"] * 2
    values = [0.50, 0.52, 0.57, 0.61, 0.60, 0.3, 0.4, 0.4]
    comparison = compare(groups, [dict.fromkeys(COMPARED, value) for value in values])
    spread = comparison["groups"]["mango-n"]["ap"]
    assert (spread["mean"], spread["deviation"]) == pytest.approx((0.53, 0.0013**0.5))
    expected = ttest_ind(values[3:5], values[:3], equal_var=False)
    assert comparison["tests"][0]["ap"] == pytest.approx({"difference": 0.075, "t": expected[0], "p": expected[1]})
    assert comparison["tests"][1]["ap"] is None
