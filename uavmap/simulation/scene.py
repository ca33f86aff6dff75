"""The settings of a simulated flight. Only the standard library is imported, as the command line reads them."""

import math
import re
from dataclasses import dataclass, field, fields
from typing import Any

from uavmap.errors import InputError

STAGES = ("green", "lime", "cream", "yellow", "tan", "salmon", "pink", "brown")
SHED_HEIGHT_M = 3.5
MOST_PLACES = MOST_FRAMES = 200_000


def _number(default: float, low: float, high: float, meaning: str) -> Any:
    return field(default=default, metadata={"help": meaning, "range": (low, high)})


def _choice(choices: tuple[str, ...], meaning: str) -> Any:
    return field(default=choices[0], metadata={"help": meaning, "choices": choices})


def option(name: str) -> str:
    return "--" + name.replace("_", "-")


@dataclass(frozen=True)
class Scene:
    seed: int = _number(1, 0, 2**32, "decides every random choice, the cultivar's look and the sun included")
    lon: float = _number(146.82, -180, 180, "longitude of the orchard's centre")
    lat: float = _number(-19.58, -80, 80, "latitude of the orchard's centre")

    rows: int = _number(5, 1, 2000, "rows of trees")
    per_row: int = _number(6, 1, 2000, "planting places in a row")
    row_m: float = _number(6.0, 1, 50, "distance between rows")
    tree_m: float = _number(5.0, 0.5, 50, "distance between trees in a row")
    row_deg: float = _number(25.0, -360, 360, "bearing of the rows")
    stagger: float = _number(0.0, 0, 1, "shift of every other row, as a share of the tree distance")
    curve_deg: float = _number(0.0, -120, 120, "how far the middle row turns from end to end")
    gaps: float = _number(0.04, 0, 1, "share of places without a tree")
    replants: float = _number(0.04, 0, 1, "share of places with a young tree")
    barren: float = _number(0.0, 0, 1, "share of places with a grown tree that has no flowers")
    radius_m: float = _number(1.8, 0.3, 10, "typical crown radius")
    height_m: float = _number(3.6, 0.2, 25, "typical tree height")
    slope: float = _number(0.02, 0, 0.4, "rise of the ground per metre")
    grass: float = _number(0.4, 0, 1, "share of the ground under grass")
    form: str = _choice(("trees", "hedgerow", "bed"), "the plants of a hedgerow or a bed merge along the row")
    second_rows: int = _number(0, 0, 2000, "rows of a second block, to the right of the first")
    second_deg: float = _number(115.0, -360, 360, "bearing of its rows")
    second_size: float = _number(0.7, 0.3, 2, "its spacings and trees, as a multiple of the first block's")
    windbreak_m: float = _number(0.0, 0, 25, "height of a windbreak to the left of the rows; 0 for none")
    shed_m: float = _number(0.0, 0, 30, "length of a shed beyond the rows' ends; 0 for none")

    bloom_per_m2: float = _number(5.0, 0, 40, "mean panicles per square metre of crown")
    bloom_gradient: float = _number(0.4, 0, 1, "change of bloom from the centre to either end, as a share of the mean")
    bloom_scatter: float = _number(0.3, 0, 1, "relative scatter of bloom from tree to tree")
    stage: str = _choice(("any", *STAGES), "colour of the panicles")
    flower: str = _choice(("panicle", "pompom"), "pompoms are round violet heads, which the starter does not know")
    cloud: float = _number(0.15, 0, 1, "0 for hard shadows, 1 for overcast")
    wind_m: float = _number(0.015, 0, 0.5, "how far shoots sway between frames")

    agl_m: float = _number(16.0, 2, 200, "flying height above the orchard's centre")
    follow_terrain: bool = field(default=False, metadata={"help": "keep that height above the ground everywhere"})
    takeoff_m: float = _number(0.0, -500, 500, "height of the take-off point above the orchard's centre")
    track_deg: float = _number(15.0, -360, 360, "bearing of the flight lines")
    forward: float = _number(0.75, 0, 0.95, "overlap along a line, on the ground")
    side: float = _number(0.68, 0, 0.95, "overlap between lines, on the ground")
    margin_m: float = _number(2.0, -100, 100, "how far the lines run past the outermost trunks")
    pitch_deg: float = _number(-90.0, -90, -50, "gimbal pitch; -90 looks straight down")

    width_px: int = _number(1600, 160, 12000, "frame width")
    aspect: float = _number(1.5, 1, 2, "frame width over height")
    focal_mm: float = _number(28.0, 18, 200, "35 mm equivalent focal length in the tags; the true one is up to 2% off")
    k1: float = _number(-0.03, -0.3, 0.3, "radial distortion")
    k2: float = _number(0.015, -0.3, 0.3, "radial distortion of the fourth order")
    shutter_m: float = _number(0.0, 0, 1, "travel while a rolling shutter reads one frame")
    blur_m: float = _number(0.004, 0, 0.3, "travel during the exposure")
    noise: float = _number(1.5, 0, 30, "sensor noise in grey levels")
    quality: int = _number(85, 10, 100, "JPEG quality")

    rtk: bool = field(default=False, metadata={"help": "tag an RTK fix, good to about 2 cm, and the lens calibration"})
    gps_m: float = _number(0.8, 0, 50, "GNSS bias each way without RTK; drift and noise scale with it")
    yaw_bias_deg: float = _number(3.0, -180, 180, "compass error")
    attitude: str = _choice(("gimbal", "zero-yaw", "absent"), "what the attitude tags hold")

    recall: float = _number(0.88, 0, 1, "recall of the boxes in detections/")
    precision: float = _number(0.93, 0.1, 1, "precision of the boxes in detections/")
    frames_folder: str = field(default="flight", metadata={"help": "name of the folder for the frames"})

    @property
    def largest_size(self) -> float:
        """Of either block's trees, as a multiple of the first's."""
        return max(1, self.second_size) if self.second_rows else 1

    @property
    def tallest_m(self) -> float:
        return max(self.largest_size * self.height_m, self.windbreak_m, SHED_HEIGHT_M * bool(self.shed_m))

    def __post_init__(self) -> None:
        for setting in fields(self):
            value, name = getattr(self, setting.name), option(setting.name)
            if "range" in setting.metadata:
                low, high = setting.metadata["range"]
                if not low <= value <= high:
                    raise InputError(f"{name} is {value}; give a number from {low} to {high}.")
            if value not in (choices := setting.metadata.get("choices", [value])):
                raise InputError(f"{name} is {value}; give one of {', '.join(choices)}.")
        if (places := (self.rows + self.second_rows) * self.per_row) > MOST_PLACES:
            raise InputError(f"--rows and --per-row give {places:,} places; give at most {MOST_PLACES:,}.")
        if self.gaps + self.replants + self.barren > 1:
            raise InputError("--gaps, --replants and --barren add up to more than 1; lower one of them.")
        if abs(math.radians(self.curve_deg)) * (self.rows - 1) * self.row_m > self.per_row * self.tree_m:
            raise InputError(f"--curve-deg {self.curve_deg} squeezes the inner rows to less than half; give less.")
        if not re.fullmatch(r"(?!(truth|labels|detections)$)\w[\w-]*", self.frames_folder, re.IGNORECASE):
            raise InputError(f"--frames-folder is {self.frames_folder!r}; give a plain name such as flight.")


PRESETS = {
    "touching": Scene(seed=11, rows=4, per_row=8, row_m=6.5, tree_m=3.6, radius_m=2.05, height_m=3.8, grass=0.97),
    "closed": Scene(
        seed=12,
        rows=5,
        per_row=5,
        row_m=8,
        tree_m=8,
        radius_m=4.9,
        height_m=10,
        bloom_per_m2=3,
        agl_m=26,
        forward=0.82,
        side=0.75,
        margin_m=4,
    ),
    "thin": Scene(seed=13, per_row=7, forward=0.6, side=0.35, pitch_deg=-80, margin_m=4),
    "slope": Scene(seed=14, slope=0.16, wind_m=0.04, yaw_bias_deg=9, barren=0.17, agl_m=17),
    "low": Scene(seed=15, per_row=5, row_m=4.5, tree_m=3.8, radius_m=1.4, height_m=3, agl_m=8, forward=0.78, side=0.7),
    "rolling": Scene(seed=16, shutter_m=0.15),
    "sample": Scene(
        seed=27,
        rows=4,
        per_row=6,
        row_m=4.8,
        tree_m=4.2,
        row_deg=20,
        track_deg=20,
        barren=0.04,
        radius_m=1.55,
        height_m=3.1,
        grass=0.25,
        bloom_per_m2=7.7,
        bloom_gradient=0.95,
        bloom_scatter=0.06,
        stage="cream",
        agl_m=15.5,
        forward=0.72,
        side=0.66,
        quality=76,
        noise=1,
        rtk=True,
        yaw_bias_deg=1.5,
        frames_folder="flight_2024",
    ),
}
