"""Light what the depth buffer shows: sun, sky, cast shadows and the gloss of leaves."""

from typing import NamedTuple

import numpy as np

from uavmap.simulation.blades import LEAF, Blades, unit
from uavmap.simulation.raster import compiled, draw, inlined, off_midrib, project_parallel

SAMPLES = 2
"""Per pixel, each way."""


class Shadows(NamedTuple):
    """The scene as the sun sees it."""

    world_to_map: np.ndarray
    corner: np.ndarray
    depth_m: np.ndarray


def cast_shadows(blades: Blades, to_sun: np.ndarray, cell_m: float) -> Shadows:
    across = unit(np.cross(to_sun, [0.0, 1, 0]))
    world_to_map = np.array([across / cell_m, np.cross(to_sun, across) / cell_m, -to_sun])
    cells = blades.axes_m[::16, 0] @ world_to_map[:2].T if len(blades.kind) else np.zeros((1, 2))
    # Whole cells, so that every frame gets the same shadows.
    corner = np.floor(cells.min(0) - 0.5 / cell_m)
    columns, rows = (cells.max(0) + 0.5 / cell_m - corner).astype(int)
    depth_m, nearest = np.empty((rows, columns), np.float32), np.empty((rows, columns), np.int32)
    screen = project_parallel(blades.axes_m, blades.kind, world_to_map, corner)
    draw(screen, blades.kind, blades.panicle, 0, depth_m, nearest, np.empty(0, np.int64))
    return Shadows(world_to_map, corner, depth_m)


@inlined
def _sunlit(
    x: float, y: float, z: float, matrix: np.ndarray, corner: np.ndarray, depth_m: np.ndarray
) -> tuple[float, float]:
    """The share of the sun that reaches a point, and of the sky, which fades with the foliage above it."""
    column = matrix[0, 0] * x + matrix[0, 1] * y + matrix[0, 2] * z - corner[0] - 0.5
    row = matrix[1, 0] * x + matrix[1, 1] * y + matrix[1, 2] * z - corner[1] - 0.5
    if not (0 <= column < depth_m.shape[1] - 1 and 0 <= row < depth_m.shape[0] - 1):
        return 1.0, 1.0
    # The margin keeps a leaf from shading itself.
    depth = matrix[2, 0] * x + matrix[2, 1] * y + matrix[2, 2] * z - 0.05
    i, j = int(row), int(column)
    down, right = row - i, column - j
    upper = (depth_m[i, j] > depth) * (1 - right) + (depth_m[i, j + 1] > depth) * right
    lower = (depth_m[i + 1, j] > depth) * (1 - right) + (depth_m[i + 1, j + 1] > depth) * right
    lit = upper + down * (lower - upper)
    buried_m = max(depth - min(depth_m[i, j], depth_m[i, j + 1], depth_m[i + 1, j], depth_m[i + 1, j + 1]), 0.0)
    return lit, lit + (1 - lit) * (0.35 + 0.65 / (1 + 5 * buried_m))


@inlined
def _light_leaf(
    axes: np.ndarray, i: int, s: float, t: float, eye: np.ndarray, to_sun: np.ndarray
) -> tuple[float, float, float]:
    """The shares of sun and sky that a point of a leaf takes, and how well it mirrors the sun."""
    ux, uy, uz, vx, vy, vz = axes[i, 1, 0], axes[i, 1, 1], axes[i, 1, 2], axes[i, 2, 0], axes[i, 2, 1], axes[i, 2, 2]
    ex, ey, ez = eye[0] - axes[i, 0, 0], eye[1] - axes[i, 0, 1], eye[2] - axes[i, 0, 2]
    nx, ny, nz = uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx
    facing = 1.0 if nx * ex + ny * ey + nz * ez > 0 else -1.0
    # A leaf arches along its length and folds up from its midrib.
    aspect = np.sqrt((vx * vx + vy * vy + vz * vz) / (ux * ux + uy * uy + uz * uz))
    length = np.sqrt(ux * ux + uy * uy + uz * uz)
    arch, fold = 0.45 * s * length * aspect, -min(max(off_midrib(s, t), -0.3), 0.3) * length
    nx, ny, nz = (
        facing * nx + arch * ux + fold * vx,
        facing * ny + arch * uy + fold * vy,
        facing * nz + arch * uz + fold * vz,
    )
    per_n, per_e = 1 / np.sqrt(nx * nx + ny * ny + nz * nz), 1 / np.sqrt(ex * ex + ey * ey + ez * ez)
    cosine = (nx * to_sun[0] + ny * to_sun[1] + nz * to_sun[2]) * per_n
    mirrored = 2 * cosine * (nx * ex + ny * ey + nz * ez) * per_n - (to_sun[0] * ex + to_sun[1] * ey + to_sun[2] * ez)
    return max(cosine, -0.4 * cosine) + 0.08, 0.75 + 0.25 * nz * per_n, max(mirrored * per_e, 0.0) ** 10


@compiled
def shade(
    image: np.ndarray,
    ground_m: np.ndarray,
    top: int,
    nearest: np.ndarray,
    screen: np.ndarray,
    axes: np.ndarray,
    albedo: np.ndarray,
    kind: np.ndarray,
    eye: np.ndarray,
    light: tuple[np.ndarray, np.ndarray, np.ndarray, float],
    shadows: Shadows,
) -> None:
    """Turn a band of the ground's albedo in `image` into the light of the whole scene. `top` is in samples."""
    to_sun, sun, sky, gloss = light
    matrix, corner, depth_m = shadows
    for row in range(image.shape[0]):
        for column in range(image.shape[1]):
            red = green = blue = r = g = b = 0.0
            previous, bare = -1, 0
            for sample in range(SAMPLES * SAMPLES):
                y, x = row * SAMPLES + sample // SAMPLES, column * SAMPLES + sample % SAMPLES
                i = nearest[y, x]
                if i < 0:
                    bare += 1
                    continue
                if i != previous:
                    previous = i
                    s = t = 0.0
                    direct, diffuse, glint = 0.95, 1.0, 0.0
                    if kind[i] == LEAF:
                        dx, dy = x + 0.5 - screen[i, 0], top + y + 0.5 - screen[i, 1]
                        per_area = 1 / (screen[i, 3] * screen[i, 7] - screen[i, 4] * screen[i, 6])
                        s = (dx * screen[i, 7] - dy * screen[i, 6]) * per_area
                        t = (dy * screen[i, 3] - dx * screen[i, 4]) * per_area
                        direct, diffuse, glint = _light_leaf(axes, i, s, t, eye, to_sun)
                    lit, open_sky = _sunlit(
                        axes[i, 0, 0] + s * axes[i, 1, 0] + t * axes[i, 2, 0],
                        axes[i, 0, 1] + s * axes[i, 1, 1] + t * axes[i, 2, 1],
                        axes[i, 0, 2] + s * axes[i, 1, 2] + t * axes[i, 2, 2],
                        matrix,
                        corner,
                        depth_m,
                    )
                    # Foliage scatters some sunlight into its own shade.
                    direct *= 0.2 * open_sky + 0.8 * lit
                    diffuse *= open_sky
                    glint = gloss * (glint * lit * sun[1] + 0.06 * diffuse) * min(8 * albedo[i, 1], 1.0)
                    r = albedo[i, 0] * (direct * sun[0] + diffuse * sky[0]) + 0.9 * glint
                    g = albedo[i, 1] * (direct * sun[1] + diffuse * sky[1]) + glint
                    b = albedo[i, 2] * (direct * sun[2] + diffuse * sky[2]) + 1.05 * glint
                red, green, blue = red + r, green + g, blue + b
            if bare:
                east, north, up = ground_m[row, column, 0], ground_m[row, column, 1], ground_m[row, column, 2]
                lit = _sunlit(east, north, up, matrix, corner, depth_m)[0]
                direct, diffuse = bare * lit * to_sun[2], bare * (0.62 + 0.38 * lit)
                red += image[row, column, 0] * (direct * sun[0] + diffuse * sky[0])
                green += image[row, column, 1] * (direct * sun[1] + diffuse * sky[1])
                blue += image[row, column, 2] * (direct * sun[2] + diffuse * sky[2])
            share = 1 / (SAMPLES * SAMPLES)
            image[row, column, 0], image[row, column, 1], image[row, column, 2] = (
                red * share,
                green * share,
                blue * share,
            )
