import numpy as np
import pytest
import rasterio
from affine import Affine
from rasterio.enums import ColorInterp
from rasterio.warp import Resampling, calculate_default_transform, reproject

from uavmap.errors import InputError
from uavmap.grid import Grid
from uavmap.surface import geotiff
from uavmap.surface.imported import open_rasters, read_photo, read_surface

UTM = "EPSG:32610"
GRID = Grid(600_000, 4_150_030, 0.08, 375, 375)
TRUNKS_M = np.array([[600_005 + x, 4_150_005 + y] for x in (0, 7, 14, 21) for y in (0, 6, 12, 18)], float)
LEAF, SOIL = (50, 100, 40), (230, 170, 110)
FROM_TRUNK_M = np.linalg.norm(GRID.centres_m()[:, :, None] - TRUNKS_M, axis=-1).min(-1)
HEIGHT_M = np.where(FROM_TRUNK_M < 2, 4 - FROM_TRUNK_M**2 / 2, 0).astype(np.float32)[None]
ELEVATION_M = HEIGHT_M + np.linspace(120, 123, GRID.cols, dtype=np.float32)
RGB = np.where(FROM_TRUNK_M < 2, *np.reshape([LEAF, SOIL], (2, 3, 1, 1))).astype(np.uint8)
OUTSIDE = GRID.centres_m()[..., 0] < 600_002


def write(path, values, crs=UTM, transform=GRID.transform, nodata=None, **properties):
    count, height, width = values.shape
    with rasterio.open(path, "w", "GTiff", width, height, count, crs, transform, values.dtype, nodata) as file:
        for name, value in properties.items():
            setattr(file, name, value)
        file.write(values)
    return path


def write_in(crs, path, values, nodata, **properties):
    transform, width, height = calculate_default_transform(UTM, crs, GRID.cols, GRID.rows, *GRID.bounds)
    warped = np.full((len(values), height, width), nodata, values.dtype)
    places = {"src_transform": GRID.transform, "src_crs": UTM, "dst_transform": transform, "dst_crs": crs}
    reproject(values, warped, dst_nodata=nodata, resampling=Resampling.bilinear, **places)
    return write(path, warped, crs, transform, nodata, **properties)


@pytest.fixture
def ortho(tmp_path):
    return write(tmp_path / "ortho.tif", RGB)


@pytest.fixture
def dsm(tmp_path):
    return write(tmp_path / "dsm.tif", ELEVATION_M)


def read_and_check(ortho, dsm):
    rasters = open_rasters(ortho, dsm)
    surface, _ = read_surface(rasters, ortho.parent / "layers")
    assert rasters.epsg == 32610
    assert surface.grid.lookup(surface.canopy_height_m, TRUNKS_M) == pytest.approx(4, abs=0.15)
    assert surface.grid.lookup(surface.ground, TRUNKS_M + 3).all()
    cells_m = surface.grid.centres_m()
    for crown in (surface.canopy_height_m > 1, (surface.rgb[..., 0] < 140) & (surface.rgb[..., 1] > 80)):
        near = crown & (np.linalg.norm(cells_m - TRUNKS_M[5], axis=-1) < 3)
        assert cells_m[near].mean(0) == pytest.approx(TRUNKS_M[5], abs=0.03)
    return surface


@pytest.mark.parametrize("crs", [UTM, "EPSG:4326", "EPSG:3857", "EPSG:32611"])
def test_any_coordinate_system(tmp_path, monkeypatch, ortho, dsm, crs):
    monkeypatch.setattr(geotiff, "BLOCK_CELLS", (128, 200))
    assert read_and_check(write_in(crs, tmp_path / "a.tif", RGB, 0), dsm).warnings == ()
    assert read_and_check(ortho, write_in(crs, tmp_path / "b.tif", ELEVATION_M, -9999)).warnings == ()


def test_heights_in_other_units(tmp_path, ortho):
    path, feet = tmp_path / "dsm.tif", ELEVATION_M / np.float32(0.3048)
    assert "no unit" in read_and_check(ortho, write_in("EPSG:2227", path, feet, np.nan)).warnings[0]
    read_and_check(ortho, write_in("EPSG:2227", path, ELEVATION_M, np.nan, units=["metre"]))
    read_and_check(ortho, write(path, feet, crs="EPSG:32610+6360"))
    read_and_check(ortho, write(path, (100 * ELEVATION_M - 1e4).astype(np.uint16), scales=[0.01], offsets=[100]))


@pytest.mark.parametrize("nodata", [None, 0])
def test_a_canopy_height_model(tmp_path, ortho, nodata):
    surface = read_and_check(ortho, write(tmp_path / "chm.tif", HEIGHT_M, nodata=nodata))
    assert np.abs(surface.terrain_m).max() < 0.1


@pytest.mark.parametrize("gap", [0, -9999, -3.4e38, np.nan])
def test_gaps_that_the_surface_does_not_declare(tmp_path, ortho, gap):
    surface = read_and_check(ortho, write(tmp_path / "dsm.tif", np.where(OUTSIDE, np.float32(gap), ELEVATION_M)))
    assert np.isnan(surface.elevation_m[:, :15]).all()
    assert np.nanmin(surface.elevation_m) > 120


@pytest.mark.parametrize("kind", ["alpha", "nodata", "white", "16-bit", "12-bit", "reflectance", "multispectral"])
def test_orthomosaics_as_programs_save_them(tmp_path, dsm, kind):
    rgba = np.r_[RGB, 255 * ~OUTSIDE[None]].astype(np.uint8)
    alpha = {"colorinterp": [ColorInterp[name] for name in ("red", "green", "blue", "alpha")]}
    values, options = {
        "alpha": (rgba, alpha),
        "nodata": (RGB * ~OUTSIDE, {"nodata": 0}),
        "white": (np.where(OUTSIDE, 255, RGB), {}),
        "16-bit": (rgba * np.uint16(257), alpha),
        "12-bit": (RGB * ~OUTSIDE * np.uint16(16), {}),
        "reflectance": (np.where(OUTSIDE, np.nan, RGB / 900).astype(np.float32), {}),
        "multispectral": (
            (RGB * ~OUTSIDE * np.uint16(257))[[2, 1, 0, 1, 1]],
            {"descriptions": ["Blue", "Green", "Red", "Red edge", "NIR"]},
        ),
    }[kind]
    surface = read_and_check(write(tmp_path / "ortho.tif", values, **options), dsm)
    assert surface.rgb[50, 80] == pytest.approx(np.array(SOIL), rel=0.12)
    assert np.isnan(surface.elevation_m[:, :15]).all()
    assert not surface.ground[:, :15].any()


def test_a_surface_that_covers_part_of_the_picture(tmp_path, ortho):
    surface, _ = read_surface(open_rasters(ortho, write(tmp_path / "dsm.tif", ELEVATION_M[..., :200])), tmp_path)
    assert np.isnan(surface.elevation_m[:, 162:]).all()
    assert "covers 53%" in surface.warnings[0]


def test_a_window_of_the_photo_at_any_resolution(ortho, dsm):
    rgba = read_photo(open_rasters(ortho, dsm), Grid(599_999, 4_150_005.5, 0.02, 50, 350))
    assert not rgba[:, :49, 3].any()
    assert rgba[25, [100, 300]].tolist() == [[*SOIL, 255], [*LEAF, 255]]


@pytest.mark.filterwarnings("ignore::rasterio.errors.NotGeoreferencedWarning")
@pytest.mark.parametrize(
    ("values", "options", "message"),
    [
        (ELEVATION_M, {"crs": None}, "where on Earth"),
        (ELEVATION_M, {"transform": None}, "where on Earth"),
        (ELEVATION_M, {"crs": 'LOCAL_CS["site",UNIT["metre",1]]'}, "where on Earth"),
        (ELEVATION_M, {"crs": "EPSG:4326"}, "where on Earth"),
        (ELEVATION_M, {"crs": "EPSG:32644"}, "share no ground"),
        (ELEVATION_M, {"transform": Affine.translation(50, 0) @ GRID.transform}, "share no ground"),
        (ELEVATION_M, {"transform": GRID.transform @ Affine.scale(50)}, "too coarse"),
        (ELEVATION_M.astype(np.uint8), {}, "whole numbers"),
        (ELEVATION_M * np.nan, {}, "no heights"),
        (ELEVATION_M - HEIGHT_M, {}, "terrain model"),
        (HEIGHT_M * 100, {}, "in metres"),
        (RGB, {}, "colour picture"),
    ],
)
def test_a_surface_that_cannot_be_used(tmp_path, ortho, values, options, message):
    with pytest.raises(InputError, match=message) as error:
        read_surface(open_rasters(ortho, write(tmp_path / "bad.tif", values, **options)), tmp_path)
    assert "bad.tif" in str(error.value)


def test_swapped_absent_and_damaged_files(tmp_path, ortho, dsm):
    with pytest.raises(InputError, match="swapped"):
        open_rasters(dsm, ortho)
    with pytest.raises(InputError, match="not a file"):
        open_rasters(ortho, tmp_path / "absent.tif")
    ortho.write_bytes(ortho.read_bytes()[:50_000])
    with pytest.raises(InputError, match=r"ortho\.tif is damaged"):
        read_surface(open_rasters(ortho, dsm), tmp_path)


def test_rasters_that_end_just_where_a_tile_does(tmp_path):
    ortho, dsm = (write(tmp_path / name, values[:, :, :300]) for name, values in (("o.tif", RGB), ("s.tif", HEIGHT_M)))
    surface, _ = read_surface(open_rasters(ortho, dsm), tmp_path / "layers")
    assert surface.grid.cols == 241
    assert surface.canopy_height_at(TRUNKS_M[:12]) == pytest.approx(4, abs=0.15)
