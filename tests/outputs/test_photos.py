import cv2
import numpy as np
import pandas as pd
from scipy import ndimage

from uavmap.counting.views import Views
from uavmap.outputs.photos.frames import choose_photo_frames


def test_each_counted_tree_has_a_photo_with_its_marks(sample_out):
    table = pd.read_csv(sample_out / "trees.csv")
    numbers = sorted(int(path.stem) for path in (sample_out / "photos").glob("*.jpg"))
    assert numbers == (table.index[table.status == "counted"] + 1).tolist()
    # Few enough that the marks do not touch.
    for tree, count in table["count"][table["count"] < 5].items():
        blue, _, red = cv2.imread(sample_out / "photos" / f"{tree + 1}.jpg").astype(int).transpose(2, 0, 1)
        assert ndimage.label(ndimage.binary_dilation(blue > red + 60, iterations=3))[1] == count


def test_few_frames_serve_but_never_a_poor_view(make_block):
    tree, camera = np.array([[0, 0, 1, 1, 2, 2, 3], [0, 1, 1, 2, 1, 3, 1]])
    upward = np.array([1, 0.97, 0.97, 1, 0.8, 1, 1])
    views = Views(tree, camera, np.ones((7, 16), bool), upward[:, None] * [0, 0, 1], upward, np.zeros((7, 4)))
    assert choose_photo_frames(views, make_block([5, 0, 9, "unseen"]).counts).tolist() == [1, 1, 3, -1]
