"""What each display reads. None was tested on a machine: docs/sprayers.md says what each row rests on.

The command line imports this for the names, so it imports nothing heavy.
"""

from dataclasses import dataclass
from typing import Literal

from uavmap.prescription.limits import UNLIMITED, ZoneLimits

Format = Literal["shapefile", "zipped shapefile", "agras", "isoxml"]


@dataclass(frozen=True)
class Profile:
    title: str
    format: Format
    folder: str
    """On the stick."""
    settings: tuple[str, ...]
    """What the operator must set or check, for the spray sheet."""
    limits: ZoneLimits = UNLIMITED
    isoxml_version: int = 3


COLUMN = "Choose RATE as the rate column and L/ha as its unit: the file carries no unit."
OUTSIDE = "Set the rate outside the map to 0."
SHAPES = (COLUMN, OUTSIDE)
BOOM = "The zones are at least as wide as the boom, which is taken to be the row spacing unless the recipe gives it."
DEERE = (*SHAPES, "Turn Section Control on, or a rate of 0 does not close the sections.")
TRIMBLE = (*SHAPES, "Turn on the setting that shuts the sections at a rate of 0.")
CASE_IH = (*SHAPES, "Set the product's minimum rate to 0, or the zones that are off get that minimum.")
AGRAS = (
    'Import the boundary and the prescription with the source "Other" and the unit "ha".',
    "Whether Fruit Tree mode accepts a prescription is not known.",
)
ISOXML = ("Import the task data, start the task, and assign its volume per area to the sprayer. It carries its unit.",)

PROFILES = {
    "shapefile": Profile("Any display that reads shapefiles", "shapefile", "", SHAPES),
    "john-deere": Profile("John Deere GS3, Gen 4, G5", "shapefile", "Rx", DEERE),
    "john-deere-zip": Profile("John Deere Operations Center", "zipped shapefile", "Rx", DEERE),
    "trimble-gfx": Profile("Trimble GFX, TMX", "shapefile", "AgData/Prescriptions", TRIMBLE, ZoneLimits(holes=False)),
    "trimble-fmx": Profile("Trimble FmX, CFX", "shapefile", "AgGPS/Prescriptions", SHAPES),
    "case-ih": Profile(
        "Case IH Pro 700, New Holland IntelliView IV", "shapefile", "Shapefile", CASE_IH, ZoneLimits(most_zones=1000)
    ),
    "ag-leader": Profile("Ag Leader", "shapefile", "", (*SHAPES, BOOM), ZoneLimits(boom_wide=True)),
    "raven": Profile("Raven CRX", "shapefile", "", (*SHAPES, BOOM), ZoneLimits(boom_wide=True)),
    "topcon": Profile("Topcon X25 to X35", "shapefile", "VRC", SHAPES),
    "dji-agras": Profile("DJI Agras", "agras", "DJI", AGRAS),
    "isoxml": Profile("ISOBUS terminal, ISOXML 3.3", "isoxml", "TASKDATA", ISOXML),
    "isoxml-4": Profile("ISOBUS terminal, ISOXML 4.3", "isoxml", "TASKDATA", ISOXML, isoxml_version=4),
}
