"""The whole stage, on two strips of the sample flight."""

import pickle
from dataclasses import replace

import numpy as np
import pytest

import uavmap
from uavmap.parallel import serial
from uavmap.surface.build import build_surface


@pytest.fixture(scope="module")
def flown(samples, tmp_path_factory):
    store = uavmap.FrameStore(tmp_path_factory.mktemp("store"))
    flight = uavmap.read_flight(samples / "flight_2024")
    return uavmap.place_cameras(replace(flight, frames=flight.frames[8:20]), store), store


@pytest.fixture(scope="module")
def in_one_tile(flown, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("uavmap.surface.tiles.TILE_CELLS", 960)
        return build_surface(*flown, folder=tmp_path_factory.mktemp("whole"))


def test_small_tiles_done_twice_give_what_one_large_tile_does(flown, in_one_tile, tmp_path, monkeypatch):
    sizes = []

    def mapper(function, jobs, label):
        for job in jobs:
            sent = pickle.dumps((function, job))
            function(job)
            function, job = pickle.loads(sent)
            result = function(job)
            sizes.extend([len(sent), len(pickle.dumps(result))])
            yield result

    monkeypatch.setattr("uavmap.surface.tiles.TILE_CELLS", 80)
    monkeypatch.setattr("uavmap.surface.tiles.REGION_TILES", 3)
    (surface, mosaic), (whole, whole_mosaic) = build_surface(*flown, mapper, folder=tmp_path), in_one_tile
    assert surface.elevation_m.held.sum() > 9
    known = np.isfinite(whole.elevation_m)
    np.testing.assert_allclose(surface.elevation_m, whole.elevation_m, atol=0.02)
    np.testing.assert_allclose(surface.terrain_m[known], whole.terrain_m[known], atol=0.02)
    assert np.mean(surface.ground != whole.ground) < 1e-3
    assert np.mean(np.abs(mosaic.rgba[:, :].astype(int) - whole_mosaic.rgba[:, :]) > 4) < 1e-3
    assert max(sizes) < 30_000
    assert {path.name for path in tmp_path.glob("*/*")} <= {
        "elevation_m",
        "terrain_m",
        "ground",
        "blind",
        "rgb",
        "rgba",
    }


def test_another_surface_in_the_same_folder_leaves_the_first_and_other_files_be(flown, in_one_tile):
    (placement, store), (first, _) = flown, in_one_tile
    folder, before_m = first.elevation_m.folder.parents[1], first.elevation_m[:, :]
    (folder / "scratch").mkdir()
    cameras = tuple(replace(c, lens=replace(c.lens, focal_px=1.05 * c.lens.focal_px)) for c in placement.cameras)
    second, _ = build_surface(replace(placement, cameras=cameras), store, folder=folder)
    assert abs(np.nanmedian(second.elevation_m) - np.nanmedian(before_m)) > 0.3
    np.testing.assert_array_equal(first.elevation_m, before_m)
    assert (folder / "scratch").is_dir()


def test_the_land_between_two_distant_blocks_costs_nothing(flown, in_one_tile, tmp_path):
    placement, store = flown
    away_m = np.array([720.0, 720, 0])
    cameras = placement.cameras + tuple(replace(camera, xyz_m=camera.xyz_m + away_m) for camera in placement.cameras)
    both = replace(placement, cameras=cameras, depth_range_m=np.tile(placement.depth_range_m, (2, 1)))
    (surface, _), (alone, _) = build_surface(both, store, serial, folder=tmp_path), in_one_tile
    assert surface.grid.rows * surface.grid.cols > 5e7
    assert sum(path.stat().st_size for path in tmp_path.rglob("*")) < 50e6
    tops_m = alone.grid.centres_m()[alone.canopy_height_m > 2]
    assert len(tops_m) > 1000
    for shift_m in (0, away_m[:2]):
        assert np.median(np.abs(surface.canopy_height_at(tops_m + shift_m) - alone.canopy_height_at(tops_m))) < 0.05
