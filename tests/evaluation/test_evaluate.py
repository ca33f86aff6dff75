import json
import shutil

import numpy as np
import pytest
from PIL import Image

from uavmap.cli import main
from uavmap.detection.card import BUNDLED, read_card
from uavmap.detection.detector import detect_frame, open_detector
from uavmap.detection.openvino_library import ov
from uavmap.errors import InputError
from uavmap.evaluation.cost import graph_cost
from uavmap.evaluation.evaluate import evaluate
from uavmap.evaluation.selection import select
from uavmap.ground_photos.count import Settings as CountSettings
from uavmap.ground_photos.count import count_fruit
from uavmap.pipeline.workers import open_mapper
from uavmap.training.dataset import divide
from uavmap.training.formats.supplied import read_supplied
from uavmap.training.lineage import Seen, count_seen


def test_the_starter_on_a_test_split(samples, tmp_path, capsys):
    data, out = tmp_path / "set", tmp_path / "out"
    for split, stem in {"train": "DJI_0010", "test": "DJI_0011"}.items():
        (data / split).mkdir(parents=True)
        shutil.copy(samples / "flight_2024" / f"{stem}.JPG", data / split)
        shutil.copy(samples / "labels" / f"{stem}.txt", data / split)
    stored = ["--detections", str(samples / "detections"), "--workers", "1"]
    assert main(["evaluate", *stored, "-o", str(out), "--model", "bundled", str(data)]) == 0
    assert "the set's own test split: 1 of 2 images" in capsys.readouterr().out
    report = json.loads((out / "evaluation.json").read_text())
    model, boxes = report["results"]
    assert report["data"]["images"] == ["test/DJI_0011.JPG"]
    assert model["overall"]["found"] == len(detect_frame(open_detector(None, "cpu"), data / "test" / "DJI_0011.JPG"))
    assert model["overall"]["ap50"] > max(0.5, model["whole_image"]["overall"]["ap50"])
    assert model["cost"]["parameters"] == pytest.approx(1.63e6, rel=0.01)
    assert (boxes["overall"]["objects"], boxes["overall"]["found"]) == (523, 494)
    assert Image.open(out / "mango-starter-failures.jpg").width == 1600

    again = evaluate(str(data), detections=[str(out / "mango-starter-boxes.json")]).results[0].scores.overall
    assert again["ap"] == pytest.approx(model["overall"]["ap"], abs=0.001)
    (out / "evaluation.json").write_text('{"of": "another tool"}')
    for taken in (out, data / "out"):
        assert main(["evaluate", str(data), *stored, "-o", str(taken)]) == 2


def test_two_workers_find_and_count_what_one_does(samples, tmp_path, monkeypatch):
    monkeypatch.setattr("uavmap.evaluation.evaluate.measure_latency", lambda *_: {})
    monkeypatch.setattr("uavmap.evaluation.evaluate.detector_cost", lambda _: {})
    for number, side in enumerate(("1_front", "1_back", "2_front", "2_back"), 10):
        Image.open(samples / "flight_2024" / f"DJI_00{number}.JPG").crop((600, 400, 1000, 700)).save(
            tmp_path / f"{side}.jpg"
        )
        (tmp_path / f"{side}.txt").write_text("0 0.5 0.5 0.05 0.05")
    outcomes = []
    for workers in (1, 2):
        with open_mapper(workers=workers) as mapper:
            found = evaluate(tmp_path, mapper=mapper).results[0].found
            fruit = count_fruit(tmp_path, CountSettings(model=BUNDLED), mapper).fruit[:, 0]
        outcomes.append(([own.candidates.xyxy_px.tolist() for own in found], fruit.tolist()))
        assert fruit[0].ravel().tolist() == [len(found[at].kept) for at in (1, 0, 3, 2)] != [0] * 4
    assert outcomes[0] == outcomes[1]


def test_an_exported_graph_costs_what_its_network_does():
    from uavmap.detection.cost import model_cost

    graph = ov.Core().read_model(BUNDLED.with_suffix(".xml"))
    expected = pytest.approx(vars(model_cost(BUNDLED)), rel=0.03)
    for side_px in (-1, 320):
        graph.reshape([1, 3, side_px, side_px])
        assert graph_cost(graph) == expected


def coco_set(folder, orientation=1):
    """Two images that show as 100 by 50, each with one box, of category 5 and of category 9."""
    folder.mkdir()
    exif = Image.Exif()
    exif[0x0112] = orientation
    for name in "ab":
        Image.new("RGB", (50, 100) if orientation > 4 else (100, 50)).save(folder / f"{name}.jpg", exif=exif)
    content = {
        "images": [{"id": 11, "file_name": "a.jpg"}, {"id": 12, "file_name": "b.jpg"}],
        "annotations": results((11, 12), (5, 9)),
        "categories": [{"id": 5, "name": "Bud"}, {"id": 9, "name": "open flower"}],
    }
    (folder / "set.json").write_text(json.dumps(content))
    return folder


def results(image_ids, category_ids):
    pairs = zip(image_ids, category_ids, strict=True)
    return [{"image_id": image, "category_id": kind, "bbox": [10, 10, 20, 10]} for image, kind in pairs]


UPRIGHT, STORED = "0.2 0.3 0.2 0.2 0.9", "0.3 0.8 0.2 0.2 0.9"


@pytest.mark.parametrize(
    ("orientation", "files"),
    [
        (1, {"r.json": results((11, 12), (5, 9))}),
        (1, {"r.json": results("ab", (1, 2))}),
        (1, {"r.json": results("ab", (0, 1))}),
        (1, {"a.txt": f"2 {UPRIGHT}\n1 {STORED}", "b.txt": f"0 {UPRIGHT}", "obj.names": "Open_Flower\nleaf\nbud"}),
        (6, {"a.txt": f"0 {UPRIGHT}", "b.txt": f"1 {UPRIGHT}"}),
        (6, {"a.txt": f"0 {STORED}", "b.txt": f"1 {STORED}"}),
    ],
)
def test_stored_detections_as_tools_save_them(tmp_path, orientation, files):
    (stored := tmp_path / "boxes").mkdir()
    for name, content in files.items():
        (stored / name).write_text(content if isinstance(content, str) else json.dumps(content))
    data = coco_set(tmp_path / "set", orientation)
    scores = evaluate(data, [], [stored / "r.json" if "r.json" in files else stored]).results[0].scores
    assert [(own["ap"], own["found"]) for own in scores.by_class.values()] == [(1, 1), (1, 1)]


def test_a_detector_that_finds_nothing_is_reported_and_one_of_other_classes_refused(tmp_path):
    data = coco_set(tmp_path / "set")
    (stored := tmp_path / "boxes").mkdir()
    (stored / "a.txt").write_text("")
    assert main(["evaluate", str(data), "--detections", str(stored), "-o", str(tmp_path / "out")]) == 0
    report = json.loads((tmp_path / "out" / "evaluation.json").read_text())
    assert [report["results"][0]["overall"][key] for key in ("ap", "recall", "precision")] == [0, 0, None]
    assert "nothing for 1 images" in report["warnings"][0]
    with pytest.raises(InputError, match="has the classes panicle"):
        evaluate(data, [])
    with pytest.raises(InputError, match="two seeds"):
        evaluate(data, [BUNDLED, BUNDLED])


def tiles(folder, splits):
    random = np.random.default_rng(0)
    for split, names in splits.items():
        (folder / split).mkdir(exist_ok=True)
        for name in names:
            Image.fromarray(random.integers(255, size=(20, 20, 3), dtype=np.uint8)).save(folder / split / f"{name}.png")
            (folder / split / f"{name}.txt").write_text("".join(f"0 0.{x} 0.5 0.1 0.1\n" for x in range(1, 9)))
    supplied = read_supplied(folder)
    dataset = divide(supplied)
    sides = {"trained_on": dataset.training, "tuned_on": dataset.held_out}
    record = {key: tuple(image.fingerprint() for image in side) for key, side in sides.items()}
    return supplied, read_card(BUNDLED).model_copy(update=record)


@pytest.mark.parametrize("names", ["a", "abcdefg"])
def test_a_model_is_not_scored_on_what_it_was_trained_on(tmp_path, names):
    supplied, card = tiles(tmp_path, {"photos": names})
    chosen = select(supplied, [card], None)
    assert (chosen.description, count_seen(card, chosen.images)) == ("training's val split", Seen(0, 1))
    assert count_seen(card, select(supplied, [card], "all").images).trained_on == max(len(names) - 1, 1)
    assert len(select(supplied, [None], None).images) == len(names)
    older = card.model_copy(update={"trained_on": (), "provenance": {"data": tmp_path.name}})
    assert select(supplied, [older], None).names == chosen.names


def test_a_leaking_test_split_is_mended_for_our_models_and_named_for_others(tmp_path):
    numbers = {"train": (1, 2, 3), "val": (4,), "test": (5,)}
    names = {split: [f"IMG{photo}_{tile}" for photo in range(10) for tile in own] for split, own in numbers.items()}
    supplied, card = tiles(tmp_path, names)
    ours, theirs, both = (select(supplied, cards, None) for cards in ([card], [None], [card, None]))
    assert (len(ours.images), count_seen(card, ours.images), ours.warnings) == (10, Seen(0, 0), [])
    assert (theirs.images, theirs.warnings[0][:14]) == (supplied.splits["test"], "10 of these 10")
    assert set(both.images) == set(ours.images) & set(theirs.images) != set()


def test_a_set_of_test_images_alone_is_scored_though_the_model_knows_some(tmp_path):
    _, card = tiles(tmp_path, {"photos": "abcdefg"})
    (tmp_path / "photos").rename(tmp_path / "test")
    assert count_seen(card, select(read_supplied(tmp_path), [card], None).images) == Seen(6, 1)
