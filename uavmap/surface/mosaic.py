"""The orthomosaic: each place from the frame that stood most nearly above it."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from uavmap.cameras.camera import Camera
from uavmap.cameras.features import FrameStore
from uavmap.cameras.placement import Placement
from uavmap.grid import Grid, Window, bounds_of
from uavmap.layers import Layer, Tile
from uavmap.parallel import Mapper
from uavmap.surface.draping import Draping, plan_draping
from uavmap.surface.exposure import SAMPLES_ACROSS_FRAME, Sample, apply_gains, colour_gains, sample_colours
from uavmap.surface.previews import drape, preview_m_per_px, read_preview
from uavmap.surface.surface import Orthomosaic
from uavmap.surface.tiles import COARSE_CELLS, Piece, Tiling

MOST_PIXELS = 200e6
MOST_PIXELS_WITH_BLANKS = 600e6
MOST_PIXELS_PER_CELL = 4
BLEND_CELLS = 2
"""How many coarse cells a frame's piece reaches past its share."""


@dataclass(frozen=True, eq=False)
class Share:
    index: int
    camera: Camera
    depth_m: float
    cells: Window


def pixels_per_cell(tiling: Tiling, m_per_px: float) -> int:
    """Along one side, for an orthomosaic that is no finer than its source and whose file stays handy."""
    grid = tiling.grid
    cells = grid.rows * grid.cols
    most_px = min(MOST_PIXELS / min(tiling.held.sum() * tiling.side**2, cells), MOST_PIXELS_WITH_BLANKS / cells)
    return int(np.clip(min(grid.cell_m / m_per_px + 0.5, np.sqrt(most_px)), 1, MOST_PIXELS_PER_CELL))


def write_photo(rgba: Layer, rgb: Layer, tile: Tile, pixels: np.ndarray) -> np.ndarray:
    """One tile of the orthomosaic and of the surface's colours. Gives the alpha of the surface's cells."""
    shrink = rgb.side / rgba.side
    shrunk = cv2.resize(pixels, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    rgba.write_tile(tile, pixels)
    rgb.write_tile(tile, cv2.cvtColor(shrunk, cv2.COLOR_RGBA2RGB))
    return shrunk[..., 3]


def build_orthomosaic(
    placement: Placement,
    store: FrameStore,
    tiling: Tiling,
    elevation_m: Layer,
    folder: Path,
    scratch: Path,
    mapper: Mapper,
) -> tuple[Orthomosaic, Layer]:
    """Also gives its colours on the cells of `tiling`."""
    cameras, (_, depths_m, far_m) = placement.cameras, placement.depth_range_m.T
    some = list(zip(cameras, depths_m, strict=True))[:: 1 + len(cameras) // 20]
    step_px = pixels_per_cell(tiling, float(np.median([preview_m_per_px(store, *view) for view in some])))
    width_m = np.median([depth_m * camera.lens.size_px.max() / camera.lens.focal_px for camera, depth_m in some])
    lattice = Grid.covering(tiling.grid.bounds, float(width_m) / SAMPLES_ACROSS_FRAME)

    draping, windows = plan_draping(tiling, elevation_m, list(zip(cameras, far_m, strict=True)), scratch, mapper)
    shares = [Share(index, cameras[index], depths_m[index], cells) for index, cells in windows.items()]
    render = partial(_render, store, draping, lattice, COARSE_CELLS * step_px, scratch / "pieces")
    rendered = list(mapper(render, shares, "orthomosaic"))
    pieces = [piece for piece, _ in rendered]
    gains = colour_gains([colours for _, colours in rendered]) if rendered else np.empty((0, 3))

    extents = [piece.grid.bounds for piece in pieces]
    shown = Tiling.over(tiling.grid, extents)
    fine = shown.finer(step_px)
    rgba, rgb = fine.layer(folder / "rgba", "uint8", 4), shown.layer(folder / "rgb", "uint8", 3)
    jobs = [(tile, [(pieces[index], gains[index]) for index in near]) for tile, near in shown.touching(extents)]
    list(mapper(partial(_compose, fine, rgba, rgb), jobs, "blending"))
    return Orthomosaic(fine.grid, rgba), rgb


def _render(
    store: FrameStore, draping: Draping, lattice: Grid, step_px: int, folder: Path, share: Share
) -> tuple[Piece, Sample]:
    """A frame's share as RGBA, with `step_px` pixels to a coarse cell. Its alpha fades into the neighbours."""
    camera, block = share.camera, draping.grid.block(share.cells, BLEND_CELLS)
    grid = block.grid.finer(step_px)
    preview = read_preview(store, camera, share.depth_m, grid.cell_m)
    mesh_m = np.dstack([block.grid.centres_m(), draping.elevation_m[block.cells]])
    # The mesh is not extrapolated, so it gets one more node all round.
    mesh_m = np.pad(mesh_m, ((1, 1), (1, 1), (0, 0)), "reflect", reflect_type="odd")
    rgb, covered = (image[step_px:-step_px, step_px:-step_px] for image in drape(preview, camera, mesh_m, step_px))

    own = cv2.blur((draping.chosen[block.cells] == share.index + 1).astype(np.float32), (3, 3))
    opacity = cv2.resize(np.minimum(383 * own, 255).astype(np.uint8), grid.shape[::-1])
    flown = cv2.threshold(cv2.resize(draping.flown[block.cells], grid.shape[::-1]), 127, 255, cv2.THRESH_BINARY)[1]
    rgba = cv2.cvtColor(rgb, cv2.COLOR_RGB2RGBA)
    rgba[..., 3] = opacity & flown & covered

    part, cells = lattice.window(bounds_of(camera.footprint_m(share.depth_m)))
    xyz_m = np.dstack([part.centres_m(), draping.grid.lookup(draping.elevation_m, part.centres_m())])
    places = np.ravel_multi_index(tuple(np.mgrid[cells]), lattice.shape)
    return Piece.save(folder / str(share.index), grid, rgba), sample_colours(preview, camera, xyz_m, places)


def _compose(fine: Tiling, rgba: Layer, rgb: Layer, job: tuple[Tile, list[tuple[Piece, np.ndarray]]]) -> None:
    """Each piece is laid over the last. Premultiplied by alpha, the first needs nothing under it."""
    tile, pieces = job
    grid = fine.block(tile).grid
    pixels: np.ndarray = np.zeros((*grid.shape, 4), np.uint8)
    for piece, gains in pieces:
        cells, over = piece.on(grid)
        if over.size:
            clear = cv2.merge([cv2.bitwise_not(cv2.extractChannel(over, 3))] * 4)
            over = cv2.cvtColor(apply_gains(over, gains), cv2.COLOR_RGBA2mRGBA)
            pixels[cells] = cv2.add(over, cv2.multiply(pixels[cells], clear, scale=1 / 255))
    # Where hardly anything was laid, too few bits are left for a colour.
    shown = cv2.threshold(cv2.extractChannel(pixels, 3), 63, 255, cv2.THRESH_BINARY)[1]
    pixels = cv2.cvtColor(pixels, cv2.COLOR_mRGBA2RGBA)
    pixels[..., 3] = 255
    write_photo(rgba, rgb, tile, cv2.bitwise_and(pixels, cv2.merge([shown] * 4)))
