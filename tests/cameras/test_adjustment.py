from dataclasses import replace

import numpy as np
import pytest

from uavmap.cameras import equations, shelf, tracks
from uavmap.cameras.bundle import Bundle
from uavmap.cameras.cholesky import Factors, plan_fronts, unknowns_of
from uavmap.cameras.placement import place_cameras
from uavmap.cameras.priors import read_priors
from uavmap.cameras.reprojection import Reprojection
from uavmap.frames.attitude import enu_to_camera


@pytest.mark.parametrize("count", [1, 2, 7])
def test_patches_give_the_answer_of_the_whole_system(tmp_path, count):
    random, size = np.random.default_rng(0), 6 * (3 * count + 3)
    fronts = plan_fronts([np.append(0, 1 + 3 * patch + np.arange(5)) for patch in range(count)])
    whole, matrices = np.zeros((size, size)), []
    for front in (front for front in fronts if front.patch is not None):
        slopes = random.normal(size=(50, 36))
        matrices.append(slopes.T @ slopes)
        whole[np.ix_(*[unknowns_of(front.blocks)] * 2)] += matrices[-1]
    factors, wanted = Factors(fronts, matrices.__getitem__, shelf.Shelf(tmp_path)), random.normal(size=(size, 2))
    assert factors.solve(wanted[:, 0]) == pytest.approx(np.linalg.solve(whole, wanted[:, 0]), abs=1e-5)
    assert factors.whiten(wanted).T @ factors.whiten(wanted) == pytest.approx(
        wanted.T @ np.linalg.solve(whole, wanted), abs=1e-4
    )


def test_slopes_are_those_of_the_lens_model(flight):
    random, lens = np.random.default_rng(0), replace(flight.frames[0].lens, k1=-0.2, k2=0.1, p1=0.01, aspect=1.02)
    priors = read_priors([flight.frames[0], *(replace(frame, lens=lens) for frame in flight.frames[1:4])], flight.epsg)
    rotations = np.array([enu_to_camera(yaw, -80, 5) for yaw in (0, 50, 170, 260)])
    points_m = random.uniform(-4, 4, (5, 3)) - (0, 0, 20)
    bundle = Bundle(rotations, random.normal(size=(4, 3)), random.normal(0, 0.03, (2, 12)), np.zeros((1, 6)), points_m)
    seen = tracks.Tracks(*np.divmod(np.arange(20), 4), random.uniform(0, 900, (20, 2)))
    residuals_px, slopes = Reprojection(priors, bundle, seen).linearised(np.arange(20))
    assert slopes[:16].any(axis=(1, 2)).all()
    for slope, step in zip(slopes, 1e-7 * np.eye(18), strict=True):
        moved = bundle.stepped(np.vstack([step[:6]] * 4 + [step[6:12], step[12:]] * 2 + [np.zeros(6)]), 0)
        change_px = Reprojection(priors, moved, seen).linearised(np.arange(20))[0] - residuals_px
        assert slope == pytest.approx(change_px / 1e-7, abs=1e-3)


def test_a_flight_in_pieces_is_placed_as_it_is_whole(flight, store, monkeypatch):
    whole = place_cameras(flight, store)
    monkeypatch.setattr(equations, "SIGHTINGS_PER_PATCH", 200)
    monkeypatch.setattr(shelf, "MOST_IN_MEMORY_BYTES", 1000)
    monkeypatch.setattr(tracks, "FRAMES_PER_DISTRICT", 4)
    pieces = place_cameras(flight, store)
    assert [camera.group for camera in pieces.cameras] == [0] * 16
    assert np.abs([a.xyz_m - b.xyz_m for a, b in zip(whole.cameras, pieces.cameras, strict=True)]).max() < 0.01
    assert pieces.depth_range_m == pytest.approx(whole.depth_range_m, abs=0.05)
    assert pieces.position_error_m == pytest.approx(whole.position_error_m, abs=0.011)
