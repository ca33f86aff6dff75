"""A shed with a pitched roof, covered in overlapping blades."""

import numpy as np

from uavmap.simulation.blades import LEAF, Blades, unit
from uavmap.simulation.look import linear
from uavmap.simulation.plants import UP, Tree

PANEL_M = 0.2
ROOFS = ((150, 152, 155), (150, 70, 50), (60, 105, 70))
WALL = (170, 160, 140)
EAVES = 0.75
"""Of the ridge's height."""


def build_shed(
    foot_m: np.ndarray, ridge: np.ndarray, length_m: float, height_m: float, rng: np.random.Generator
) -> Tree:
    """`ridge` is a level unit vector. The shed is two thirds as wide as it is long."""
    along_m, across_m, eaves_m = length_m * ridge, length_m / 3 * np.cross(ridge, UP), EAVES * height_m * UP
    end_m, roof, wall = foot_m - along_m / 2, linear(ROOFS[rng.integers(len(ROOFS))]), linear(WALL)
    faces = []
    for side in (-1, 1):
        faces += [
            _face(end_m + height_m * UP, along_m, side * across_m + eaves_m - height_m * UP, roof, rng),
            _face(end_m + side * across_m, along_m, eaves_m, wall, rng),
            _face(foot_m + side * along_m / 2 - across_m, 2 * across_m, eaves_m, wall, rng),
        ]
    return Tree(Blades.join(faces), np.empty((0, 3)), height_m)


def _face(
    corner_m: np.ndarray, first_m: np.ndarray, second_m: np.ndarray, albedo: np.ndarray, rng: np.random.Generator
) -> Blades:
    first, second = (np.linspace(0, 1, int(np.linalg.norm(side) / PANEL_M) + 2) for side in (first_m, second_m))
    centre_m = corner_m + first[:, None, None] * first_m + second[:, None] * second_m
    centre_m += rng.normal(0, 0.002, centre_m.shape)
    weathered = albedo * rng.lognormal(0, 0.06, (len(first), len(second), 1))
    return Blades.of(LEAF, centre_m, PANEL_M * unit(first_m), PANEL_M * unit(second_m), weathered)
