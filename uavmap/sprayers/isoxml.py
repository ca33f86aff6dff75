"""ISO 11783-10 task data: one task for each block, each with a grid of type 2."""

import re
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import numpy as np
import shapely
from affine import Affine
from defusedxml import ElementTree

from uavmap import __version__
from uavmap.prescription.plan import Prescription
from uavmap.prescription.rates import M2_PER_HA
from uavmap.sprayers.fitting import Fitted
from uavmap.sprayers.rate_grid import DECIMALS, RateGrid

TASK_FILE = "TASKDATA.XML"
MAKER = "uavmap"
VOLUME_PER_AREA = "0001"
UNITS_PER_L_HA = 10_000
"""That quantity is in hundredths of mm³ per m²."""
FROM_THE_OFFICE = "1"
"""A terminal writes 2 when it saves its records."""


@dataclass(frozen=True)
class TaskFile:
    root: Element

    @classmethod
    def new(cls) -> "TaskFile":
        root = Element("ISO11783_TaskData", VersionMajor="3", VersionMinor="3", ManagementSoftwareManufacturer=MAKER)
        root.attrib |= {"ManagementSoftwareVersion": __version__, "DataTransferOrigin": FROM_THE_OFFICE}
        SubElement(root, "CTR", A="CTR1", B=MAKER)
        SubElement(root, "FRM", A="FRM1", B=MAKER, I="CTR1")
        SubElement(root, "VPN", A="VPN1", B="0", C=f"{1 / UNITS_PER_L_HA}", D="1", E="L/ha")
        SubElement(root, "PDT", A="PDT1", B="Spray mix", D="VPN1", E=VOLUME_PER_AREA)
        return cls(root)

    @classmethod
    def if_ours(cls, path: Path) -> "TaskFile | None":
        """None unless uavmap wrote it and no terminal has saved it since. Tasks whose grid is gone are left out."""
        try:
            root = ElementTree.parse(path).getroot()
        except (ElementTree.ParseError, ValueError, FileNotFoundError):
            return None
        origin = root.get("ManagementSoftwareManufacturer"), root.get("DataTransferOrigin")
        if origin != (MAKER, FROM_THE_OFFICE) or root.find("TSK/TLG") is not None:
            return None
        for task in root.findall("TSK[GRD]"):
            if not (path.parent / f"{task.find('GRD').get('G')}.bin").exists():
                for element in [task, *(field for field in root.findall("PFD") if field.get("A") == task.get("E"))]:
                    root.remove(element)
        return cls(root)

    @property
    def names(self) -> list[str]:
        return [task.get("B", "") for task in self.root.findall("TSK")]

    def free_number(self, file_names: set[str]) -> int:
        """For a task, its field and its grid, beside files with these names."""
        used = " ".join([*file_names, *(element.get("A", "") for element in self.root)]).upper()
        taken = set(map(int, re.findall(r"(?:GRD|TSK|PFD)(\d+)", used)))
        return next(number for number in count(1) if number not in taken)

    def add(self, fitted: Fitted, name: str, number: int, folder: Path) -> None:
        """Add a task, and write its grid into `folder`."""
        grid = fitted.grid
        assert grid is not None
        cells = np.rint(grid.rates_l_ha[::-1] * UNITS_PER_L_HA).astype("<i4")
        (folder / f"GRD{number:05}.bin").write_bytes(cells.tobytes())

        area_m2 = str(round(fitted.totals.area_ha * M2_PER_HA))
        field = SubElement(self.root, "PFD", A=f"PFD{number}", C=name, D=area_m2, E="CTR1", F="FRM1")
        for polygon in fitted.outline:
            _add_boundary(field, polygon)
        # G is "planned". H, I and J name the zones for default, position lost and out of field.
        task = SubElement(self.root, "TSK", A=f"TSK{number}", B=name, C="CTR1", D="FRM1", E=f"PFD{number}", G="1")
        task.attrib |= {"H": "1", "I": "2", "J": "3"}
        zones = {"Grid": 0, "Default": 0, "Position lost": position_lost_l_ha(fitted.plan), "Out of field": 0}
        for code, (title, rate_l_ha) in enumerate(zones.items()):
            zone = SubElement(task, "TZN", A=str(code), B=title)
            SubElement(zone, "PDV", A=VOLUME_PER_AREA, B=str(round(rate_l_ha * UNITS_PER_L_HA)), C="PDT1", E="VPN1")
        (rows, cols), (west, south) = cells.shape, grid.transform @ (0, len(cells))
        degrees = dict(zip("ABCD", map(_degrees, (south, west, -grid.transform.e, grid.transform.a)), strict=True))
        SubElement(
            task, "GRD", degrees, E=str(cols), F=str(rows), G=f"GRD{number:05}", H=str(cells.nbytes), I="2", J="0"
        )

    def set_version(self, major: int) -> None:
        """All that is written here is the same in versions 3.3 and 4.3."""
        self.root.set("VersionMajor", str(major))

    def to_bytes(self) -> bytes:
        indent(self.root)
        return b'<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(self.root, "utf-8") + b"\n"


def position_lost_l_ha(plan: Prescription) -> float:
    """As for unknown ground, unless a sprayer that does not know where it is might be in a no-spray area."""
    return plan.basis.scale.unknown_l_ha if plan.basis.no_spray.is_empty else 0.0


def read_isoxml(path: Path, name: str, epsg: int) -> RateGrid:
    """The grid of the task with this name."""
    (grid,) = (task.find("GRD").attrib for task in ElementTree.parse(path).findall("TSK") if task.get("B") == name)
    south, west, cell_lat, cell_lon = (float(grid[key]) for key in "ABCD")
    cells = np.fromfile(path.with_name(f"{grid['G']}.bin"), "<i4").reshape(int(grid["F"]), int(grid["E"]))
    transform = Affine(cell_lon, 0, west, 0, -cell_lat, south + len(cells) * cell_lat)
    return RateGrid(cells[::-1] / UNITS_PER_L_HA, transform, epsg)


def _add_boundary(field: Element, polygon: shapely.Polygon) -> None:
    boundary = SubElement(field, "PLN", A="1")
    for ring in (polygon.exterior, *polygon.interiors):
        line = SubElement(boundary, "LSG", A="2" if len(boundary) else "1")
        for lon, lat in ring.coords:
            SubElement(line, "PNT", A="2", C=_degrees(lat), D=_degrees(lon))


def _degrees(value: float) -> str:
    return f"{value:z.{DECIMALS}f}"
