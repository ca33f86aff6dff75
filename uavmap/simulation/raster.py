"""Project blades and draw them into a depth buffer.

On a screen a blade is nine numbers: its centre, half length and half width, each as x, y and depth. A point of it is
centre + s * length + t * width.
"""

import numpy as np
from numba import njit

from uavmap.simulation.blades import BALL, LEAF

FAR = 1e9
compiled = njit(cache=True, fastmath=True, error_model="numpy", nogil=True)
inlined = njit(fastmath=True, error_model="numpy", inline="always")


@inlined
def _turn(matrix: np.ndarray, x: float, y: float, z: float) -> tuple[float, float, float]:
    return (
        matrix[0, 0] * x + matrix[0, 1] * y + matrix[0, 2] * z,
        matrix[1, 0] * x + matrix[1, 1] * y + matrix[1, 2] * z,
        matrix[2, 0] * x + matrix[2, 1] * y + matrix[2, 2] * z,
    )


@inlined
def _through_lens(x: float, y: float, z: float, lens: np.ndarray) -> tuple[float, float]:
    r2 = (x * x + y * y) / (z * z)
    scale = lens[0] * (1 + r2 * (lens[3] + r2 * lens[4])) / z
    return lens[1] + scale * x, lens[2] + scale * y


@inlined
def _face_viewer(screen: np.ndarray, i: int, kind: int, radius: float) -> None:
    """Give a rod or a ball the outline that it has from any side."""
    length = np.sqrt(screen[i, 3] ** 2 + screen[i, 4] ** 2)
    if kind == BALL or length < radius:
        screen[i, 3], screen[i, 4], screen[i, 5], length = radius, 0, 0, radius
    screen[i, 6], screen[i, 7], screen[i, 8] = -screen[i, 4] * radius / length, screen[i, 3] * radius / length, 0


@compiled
def project_perspective(
    axes: np.ndarray,
    kind: np.ndarray,
    eye: np.ndarray,
    rotation: np.ndarray,
    travel: np.ndarray,
    lens: np.ndarray,
    sway: np.ndarray,
) -> np.ndarray:
    """`lens` is focal length, cx, cy, k1, k2, the count of rows, and the squared tangent beyond which it sees nothing.

    `travel` is in the camera's axes. `sway` is the wind's amplitude and two phases.
    """
    screen = np.zeros((len(kind), 9), np.float32)
    for i in range(len(kind)):
        east, north, up = axes[i, 0, 0], axes[i, 0, 1], axes[i, 0, 2]
        gust_east = sway[0] * np.sin(np.float32(1.3 * north + 0.7 * east + 1.1 * up + sway[1]))
        gust_north = sway[0] * np.sin(np.float32(1.2 * east - 0.8 * north + 0.9 * up + sway[2]))
        x, y, z = _turn(rotation, east + gust_east - eye[0], north + gust_north - eye[1], up - eye[2])
        if z < 0.5 or x * x + y * y > lens[6] * z * z:
            continue
        readout = _through_lens(x, y, z, lens)[1] / lens[5] - 0.5
        readout = _through_lens(x - readout * travel[0], y - readout * travel[1], z, lens)[1] / lens[5] - 0.5
        x, y, z = x - readout * travel[0], y - readout * travel[1], z - readout * travel[2]
        column, row = _through_lens(x, y, z, lens)
        screen[i, 0], screen[i, 1], screen[i, 2] = column, row, z
        for axis in range(1, 3 if kind[i] != BALL else 1):
            dx, dy, dz = _turn(rotation, axes[i, axis, 0], axes[i, axis, 1], axes[i, axis, 2])
            end_column, end_row = _through_lens(x + dx, y + dy, z + dz, lens)
            screen[i, 3 * axis], screen[i, 3 * axis + 1] = end_column - column, end_row - row
            screen[i, 3 * axis + 2] = dz
        if kind[i] != LEAF:
            _face_viewer(screen, i, kind[i], axes[i, 2, 2] * lens[0] / z)
    return screen


@compiled
def project_parallel(axes: np.ndarray, kind: np.ndarray, matrix: np.ndarray, corner: np.ndarray) -> np.ndarray:
    screen = np.empty((len(kind), 9), np.float32)
    scale = np.sqrt((matrix[0] ** 2).sum())
    for i in range(len(kind)):
        for axis in range(3):
            x, y, z = _turn(matrix, axes[i, axis, 0], axes[i, axis, 1], axes[i, axis, 2])
            screen[i, 3 * axis], screen[i, 3 * axis + 1], screen[i, 3 * axis + 2] = x, y, z
        screen[i, 0] -= corner[0]
        screen[i, 1] -= corner[1]
        if kind[i] != LEAF:
            _face_viewer(screen, i, kind[i], axes[i, 2, 2] * scale)
    return screen


@inlined
def off_midrib(s: float, t: float) -> float:
    """Leaves are slightly sickle-shaped, to the left or the right as their width vector happens to point."""
    return t + 0.6 * s * s - 0.15


@compiled
def draw(
    screen: np.ndarray,
    kind: np.ndarray,
    panicle: np.ndarray,
    top: int,
    depth: np.ndarray,
    nearest: np.ndarray,
    unhidden: np.ndarray,
) -> None:
    """Fill a band of rows, starting at `top`, with the `nearest` blade (or -1) and its `depth`.

    Adds to `unhidden` the samples that each panicle would cover if nothing were in front. It may be empty.
    """
    rows, columns = depth.shape
    depth[:], nearest[:] = FAR, -1
    counting = len(unhidden) > 0
    last_panicle = np.full((rows if counting else 0, columns), -1, np.int32)
    for i in range(len(kind)):
        y, uy, vy = screen[i, 1] - top - 0.5, screen[i, 4], screen[i, 7]
        reach = abs(uy) + 1.15 * abs(vy)
        first, last = max(int(np.ceil(y - reach)), 0), min(int(np.floor(y + reach)), rows - 1)
        if first > last:
            continue
        x, ux, vx = screen[i, 0] - 0.5, screen[i, 3], screen[i, 6]
        area = ux * vy - uy * vx
        if abs(area) < 1e-4:
            continue
        s_x, s_y, t_x, t_y = vy / area, -vx / area, -uy / area, ux / area
        per_s, per_t = 1 / (s_x if abs(s_x) > 1e-6 else 1e-6), 1 / (t_x if abs(t_x) > 1e-6 else 1e-6)
        z, z_s, z_t = screen[i, 2], screen[i, 5], screen[i, 8]
        leaf, owner = kind[i] == LEAF, panicle[i] if counting else -1
        for row in range(first, last + 1):
            s_0, t_0 = s_y * (row - y), t_y * (row - y)
            left = max(-s_0 * per_s - abs(per_s), -t_0 * per_t - 1.15 * abs(per_t))
            right = min(-s_0 * per_s + abs(per_s), -t_0 * per_t + 1.15 * abs(per_t))
            for column in range(max(int(np.ceil(x + left)), 0), min(int(np.floor(x + right)) + 1, columns)):
                s, t = s_0 + s_x * (column - x), t_0 + t_x * (column - x)
                if (abs(off_midrib(s, t)) if leaf else t * t) > 1 - s * s:
                    continue
                if owner >= 0 and last_panicle[row, column] != owner:
                    last_panicle[row, column] = owner
                    unhidden[owner] += 1
                distance = z + s * z_s + t * z_t
                if distance < depth[row, column]:
                    depth[row, column], nearest[row, column] = distance, i


@compiled
def measure_panicles(nearest: np.ndarray, panicle: np.ndarray, top: int, seen: np.ndarray, xyxy: np.ndarray) -> None:
    """Add a band's samples to each panicle's `seen` count and to its extent."""
    for row in range(nearest.shape[0]):
        for column in range(nearest.shape[1]):
            blade = nearest[row, column]
            if blade >= 0 and panicle[blade] >= 0:
                owner = panicle[blade]
                seen[owner] += 1
                xyxy[owner, 0], xyxy[owner, 1] = min(xyxy[owner, 0], column), min(xyxy[owner, 1], top + row)
                xyxy[owner, 2], xyxy[owner, 3] = max(xyxy[owner, 2], column + 1), max(xyxy[owner, 3], top + row + 1)
