import numpy as np
import pytest

from uavmap.errors import InputError
from uavmap.ground_photos.hand import hand_counts_of
from uavmap.ground_photos.pairing import pair_photos


def touch(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(name)
    return folder


@pytest.mark.parametrize(
    ("front", "back", "name"),
    [
        ("{}_front.jpg", "{}_back.jpg", "{}"),
        ("Tree {} FRONT.JPG", "tree-00{} Rear.png", "Tree {}"),
        ("tree{}FrontView.jpg", "tree{}BackView.jpg", "tree{}"),
        ("front/t{}.jpg", "back/t{}.jpg", "t{}"),
        ("t{}/front.jpg", "t{}/back.jpg", "t{}"),
        ("t{}/IMG_7_front.jpg", "t{}/IMG_8_back.jpg", "t{}"),
        ("may 1/t{}_front.jpg", "may 2/t{}_back.jpg", "t{}"),
        ("row3_front_tree{}.jpg", "row3_back_tree{}.jpg", "row3_tree{}"),
        ("plot{0}_front_1_2021-11-09-01-{0}.jpg", "plot{0}_back_1_2021-11-09-02-{0}.jpg", "plot{}"),
        ("backfield_{}_front.jpg", "backfield_{}_back.jpg", "backfield_{}"),
        ("B{}F.jpg", "B{}B.jpg", "B{}"),
        ("{}a.jpg", "{}b.jpg", "{}"),
        ("{} east side.jpg", "{} west side.jpg", "{}"),
        ("tree{}_1.jpg", "tree{}_2.jpg", "tree{}"),
        ("{0}/IMG_{0}70.jpg", "{0}/IMG_{0}71.jpg", "{}"),
    ],
)
def test_photos_as_people_name_them(tmp_path, front, back, name):
    numbers = (1, 2, 10)
    touch(tmp_path, *(pattern.format(number) for number in numbers for pattern in (front, back)))
    pairing = pair_photos(tmp_path)
    expected = [(name.format(number), (front.format(number), back.format(number))) for number in numbers]
    assert ([(tree.name, tree.photos) for tree in pairing.trees], pairing.warnings) == (expected, [])


@pytest.mark.parametrize("names", [["IMG_1", "IMG_2"], ["row1_1", "row1_2", "row1_3"], ["A1", "A2", "B1", "B2"]])
def test_photos_of_different_trees_are_not_paired(tmp_path, names):
    pairing = pair_photos(touch(tmp_path, *(f"{name}.jpg" for name in names)))
    assert [tree.photos for tree in pairing.trees] == [(f"{name}.jpg", None) for name in names]


def test_odd_photos_are_named_and_a_retake_is_refused(tmp_path):
    touch(tmp_path, "1_front.jpg", "1_back.jpg", "2_back.jpg", "gate.jpg")
    left_out, single = pair_photos(tmp_path).warnings
    assert "left out: gate.jpg" in left_out and "no total: 2." in single
    with pytest.raises(InputError, match="both the front of"):
        pair_photos(touch(tmp_path, "01_front.jpg"))


def test_a_table_pairs_photos_of_any_name(tmp_path):
    touch(tmp_path, "card/IMG_1.JPG", "card/IMG_2.JPG", "card/IMG_3.JPG")
    table = tmp_path / "pairs.csv"
    table.write_text("Tree;Front photo;Back photo\nA;img_2;D:\\card\\IMG_1.jpg\nB;;IMG_3.JPG\n")
    photos = [tree.photos for tree in pair_photos(tmp_path, table).trees]
    assert photos == [("card/IMG_2.JPG", "card/IMG_1.JPG"), (None, "card/IMG_3.JPG")]
    for line, message in {"A,IMG_1,IMG_1": "also the front of A", "A,IMG_9,": "line 2: IMG_9 is not a photo"}.items():
        table.write_text(f"tree,front,back\n{line}\n")
        with pytest.raises(InputError, match=message):
            pair_photos(tmp_path, table)


@pytest.mark.parametrize(
    ("names", "text", "expected"),
    [
        (["tree_012", "tree_2"], "id,count\n12,5\nT2,6\n3,7", [5, 6]),
        (["A12", "B12", "B13"], "id,count\nb-12,5\nA13,6", [np.nan, 5, np.nan]),
        (["r3_t1", "r4_t1"], "row,tree,count\n4,1,5\n3,1,6", [6, 5]),
        (["r3_t1", "r1_t3"], "row,position,count\n1,3,5\n3,1,6", [6, 5]),
        (["P1", "T1"], "id,Fruit count\nT1,5", [np.nan, 5]),
        (["P1", "P2"], "id,count\nR1,5\nP2,6", [np.nan, 6]),
    ],
)
def test_hand_counts_find_their_trees(tmp_path, names, text, expected):
    (tmp_path / "hand.csv").write_text(text)
    assert hand_counts_of(names, tmp_path / "hand.csv")[0] == pytest.approx(expected, nan_ok=True)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("12,5", "could be A12 or B12"),
        ("A12,5\na12,6", "another count"),
        ("7,5", "names none"),
        ("A12,1.340", "thousands"),
    ],
)
def test_doubtful_hand_counts_are_refused(tmp_path, lines, message):
    (tmp_path / "hand.csv").write_text(f"tree,count\n{lines}\n")
    with pytest.raises(InputError, match=message):
        hand_counts_of(["A12", "B12"], tmp_path / "hand.csv")
