from dataclasses import replace

import cv2
import numpy as np
import pytest

from uavmap.cameras.features import extract_features
from uavmap.cameras.matching import ALL_TURNS, Attempt, View, match_views
from uavmap.cameras.priors import NADIR


def links(store, *frames):
    first, second = (
        View(i, frame, frame.lens, NADIR) for i, frame in enumerate(frames) if extract_features(store, frame)
    )
    return match_views(store, (first, [Attempt(second, ALL_TURNS, thorough=True)]))


@pytest.mark.parametrize(("turn_deg", "scale"), [(57, 1), (-100, 0.6)])
def test_any_turn_and_another_height(flight, store, tmp_path, turn_deg, scale):
    frame = flight.frames[4]
    warp = cv2.getRotationMatrix2D((700, 500), turn_deg, scale)
    cv2.imwrite(tmp_path / "turned.jpg", cv2.warpAffine(cv2.imread(frame.path), warp, frame.lens.size_px))
    other = replace(frame, path=tmp_path / "turned.jpg")
    (link,) = links(store, frame, other)
    assert (np.angle(link.turn, deg=True), abs(link.turn)) == pytest.approx((turn_deg, scale), rel=0.02)
    ours, theirs = (store.features(f)[0][index] - 0.5 for f, index in zip((frame, other), link.features.T, strict=True))
    assert len(ours) > 100
    assert np.median(np.linalg.norm(ours @ warp[:, :2].T + warp[:, 2] - theirs, axis=1)) < 0.6


def test_a_stamp_does_not_tie_frames_that_share_no_ground(flight, store, tmp_path):
    frames = []
    for frame in (flight.frames[0], flight.frames[7]):
        image = cv2.imread(frame.path)
        cv2.putText(image, "2024-08-14 block 7 north", (100, 900), cv2.FONT_HERSHEY_SIMPLEX, 3, (255, 255, 255), 8)
        cv2.imwrite(tmp_path / frame.name, image)
        frames.append(replace(frame, path=tmp_path / frame.name))
    assert links(store, *frames) == []
