"""What the colours on the map mean. The legends and the layers are both drawn from these."""

import math
from dataclasses import dataclass

import numpy as np
from PIL import ImageColor

# Both darken steadily, so they read without colour vision, and neither holds the green of leaves.
BLOOM = ("#ffe98a", "#fdb54b", "#f4743b", "#d42f6b", "#7d1a8c")
SPRAY = ("#b5e6fa", "#4da8e8", "#1c4fc4")
FEWER, MORE = ("#1c4fc4", "#8cc8f0"), ("#fdb54b", "#d42f6b")
NONE = "#ffffff"
ROUND_STEPS = (1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10)
MOST_CLASSES = 5
# The scales reach at least this far, or a few stray detections would look like full bloom.
LEAST_TOP_COUNT, LEAST_TOP_DENSITY = 25, 3.0


@dataclass(frozen=True)
class Step:
    least: float
    label: str
    colour: str


def count_steps(counts: np.ndarray) -> list[Step]:
    """Zero by itself, then equal steps from it, so that an even block looks even. One odd tree does not set them."""
    classes = [Step(0, "0", NONE)]
    flowering = counts[counts > 0]
    if not len(flowering):
        return classes
    top = max(np.quantile(flowering, 0.95, method="higher"), LEAST_TOP_COUNT)
    step = math.ceil(_round_up(top / MOST_CLASSES))
    steps = math.ceil(top / step)
    for index, colour in enumerate(_spread(BLOOM, steps)):
        least, most = index * step + 1, (index + 1) * step
        open_ended = index == steps - 1 and flowering.max() > most
        label = f"{least:,}+" if open_ended else f"{least:,}\N{EN DASH}{most:,}"
        classes.append(Step(least, label, colour))
    return classes


def share_steps() -> list[Step]:
    return [Step(i / 5, f"{20 * i}\N{EN DASH}{20 * i + 20}%", colour) for i, colour in enumerate(BLOOM)]


def change_steps(change: np.ndarray) -> list[Step]:
    sizes = np.abs(change[np.abs(change) > 0])
    large = math.ceil(_round_up(max(float(np.median(sizes)) if len(sizes) else 0, 10)))
    return [
        Step(float(np.nanmin(change, initial=-large)), f"\N{MINUS SIGN}{large:,} or more", FEWER[0]),
        Step(1 - large, "fewer", FEWER[1]),
        Step(0, "not clear", NONE),
        Step(1, "more", MORE[0]),
        Step(large, f"+{large:,} or more", MORE[1]),
    ]


def rate_colours(rates_l_ha: list[float], usual_l_ha: float) -> list[str]:
    """Rising rates. The usual rate is always the darkest, also where it is the only one."""
    sprayed = sorted({*rates_l_ha, usual_l_ha} - {0})
    colours = dict(zip(sprayed, _spread(SPRAY, len(sprayed)), strict=True))
    return [colours.get(rate, NONE) for rate in rates_l_ha]


def density_top(density: np.ndarray) -> float:
    """The density at the dark end of the scale."""
    flowering = density[density > 0]
    return (
        _round_up(max(float(np.quantile(flowering, 0.99)), LEAST_TOP_DENSITY)) if len(flowering) else LEAST_TOP_DENSITY
    )


def paint_density(density: np.ndarray, top: float) -> np.ndarray:
    """RGBA. Known zero is a thin white veil, which sets it apart from unknown ground, where there is no paint."""
    shares = np.linspace(0, 1, 256)
    palette = np.column_stack([_mix((NONE, *BLOOM), shares), np.interp(shares, [0, 0.15], [70, 250])])
    rgba = palette.astype(np.uint8)[(255 * np.clip(np.nan_to_num(density) / top, 0, 1)).astype(np.uint8)]
    rgba[np.isnan(density), 3] = 0
    return rgba


def _round_up(value: float) -> float:
    power = 10.0 ** math.floor(math.log10(value))
    return next(step * power for step in ROUND_STEPS if step * power >= value * (1 - 1e-9))


def _spread(ramp: tuple[str, ...], count: int) -> list[str]:
    """`count` colours that end at the ramp's darkest."""
    return [f"#{bytes(rgb).hex()}" for rgb in _mix(ramp, np.linspace(1, 0, count)[::-1])]


def _mix(ramp: tuple[str, ...], shares: np.ndarray) -> np.ndarray:
    bands = np.transpose([ImageColor.getrgb(colour) for colour in ramp])
    mixed = [np.interp(shares, np.linspace(0, 1, len(ramp)), band) for band in bands]
    return np.column_stack(mixed).round().astype(np.uint8)
