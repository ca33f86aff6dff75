"""A frame's EXIF and XMP as one flat table."""

import logging
import math
import re
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

import exifread
from defusedxml import ElementTree
from PIL import Image

# Writers choose their own prefixes, so vendors are known by a part of the namespace.
NAMESPACES = {"drone-dji": "dji", "drone-parrot": "parrot", "skydio": "skydio", "camera/": "camera", "flir": "flir"}


@dataclass(frozen=True)
class Tags:
    width_px: int
    height_px: int
    mode: str
    """Pillow's name for the bands."""
    values: dict[str, str]
    """EXIF by name ("FocalLength"), and XMP by vendor and name ("dji:RtkFlag")."""

    def text(self, name: str) -> str:
        return self.values.get(name, "").strip("\0 \n")

    def numbers(self, name: str) -> list[float]:
        """Decimals or fractions, however they are listed; none if any is not a finite number."""
        try:
            return [float(Fraction(part)) for part in re.findall(r"[^\s,\[\]]+", self.text(name).split(";")[-1])]
        except (ValueError, ZeroDivisionError, OverflowError):
            return []

    def number(self, *names: str) -> float | None:
        """The first of these that is there."""
        return next((number for name in names for number in self.numbers(name) if math.isfinite(number)), None)


def read_tags(path: Path) -> Tags:
    with path.open("rb") as file:
        logging.getLogger("exifread").setLevel(logging.ERROR)
        exif = exifread.process_file(file, details=False, extract_thumbnail=False)
        values = {
            key.split(" ", 1)[1]: tag.values if isinstance(tag.values, str) else ",".join(map(str, tag.values))
            for key, tag in exif.items()
            if key.startswith(("Image ", "EXIF ", "GPS "))
        }
        with Image.open(file) as image:
            return Tags(image.width, image.height, image.mode, values | _parse_xmp(image.info.get("xmp", b"")))


def _parse_xmp(packet: bytes) -> dict[str, str]:
    values = {}
    # What GDAL puts before the packet, and cameras after it, is not XML. With broken XMP, a frame still has its EXIF.
    with suppress(ElementTree.ParseError, ValueError):
        for element in ElementTree.fromstring(packet[packet.find(b"<") : packet.rfind(b">") + 1]).iter():
            fields = [(element.tag, "".join(element.itertext())), *element.attrib.items()]
            if element.tag.endswith("}CameraOrientationNED"):
                nested = [field for child in element.iter() for field in [(child.tag, child.text), *child.items()]]
                fields = [(key.replace("}", "}CameraNED"), value) for key, value in nested if value]
            for key, value in fields:
                namespace, _, name = key.rpartition("}")
                for part, vendor in NAMESPACES.items():
                    if part in namespace.lower():
                        values[f"{vendor}:{name}"] = value
    return values
