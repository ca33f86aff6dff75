"""A frame's EXIF and XMP as one flat table."""

import io
import logging
import math
import re
import struct
import warnings
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import BinaryIO

import exifread
from defusedxml import ElementTree
from PIL import Image

# Writers choose their own prefixes, so vendors are known by a part of the namespace.
NAMESPACES = {"drone-dji": "dji", "drone-parrot": "parrot", "skydio": "skydio", "camera/": "camera", "flir": "flir"}
MALFORMED = (OSError, ValueError, TypeError, LookupError, ArithmeticError, SyntaxError, EOFError, struct.error)
"""What the readers raise for a damaged header."""
PART = re.compile(r"[^\s,\[\]]+")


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
        if name not in self.values:
            return []
        try:
            parts = (part.partition("/") for part in PART.findall(self.text(name).split(";")[-1]))
            numbers = [float(above) / float(below if slash else 1) for above, slash, below in parts]
        except (ValueError, ZeroDivisionError):
            return []
        return numbers if all(map(math.isfinite, numbers)) else []

    def number(self, *names: str) -> float | None:
        """The first of these that is there."""
        return next((number for name in names for number in self.numbers(name)), None)


def read_tags(path: Path) -> Tags:
    """From the header alone."""
    # Pillow warns of a camera's odd tags, and takes a 100 MP frame for an attack.
    with warnings.catch_warnings(action="ignore"), path.open("rb") as file, Image.open(file) as image:
        # exifread would search the file for the block that Pillow has just read.
        block = io.BytesIO(image.info["exif"].removeprefix(b"Exif\0\0")) if "exif" in image.info else file
        return Tags(image.width, image.height, image.mode, _parse_exif(block) | _parse_xmp(image.info.get("xmp", b"")))


def _parse_exif(block: BinaryIO) -> dict[str, str]:
    if (logger := logging.getLogger("exifread")).level != logging.CRITICAL:
        logger.setLevel(logging.CRITICAL)
    try:
        exif = exifread.process_file(block, details=False, extract_thumbnail=False)
    except MALFORMED:
        return {}
    return {
        key.split(" ", 1)[1]: tag.values if isinstance(tag.values, str) else ",".join(map(str, tag.values))
        for key, tag in exif.items()
        if key.startswith(("Image ", "EXIF ", "GPS "))
    }


def _parse_xmp(packet: bytes) -> dict[str, str]:
    values: dict[str, str] = {}
    # What GDAL puts before the packet, and cameras after it, is not XML. With broken XMP, a frame still has its EXIF.
    with suppress(*MALFORMED, AttributeError):
        for element in ElementTree.fromstring(packet[packet.find(b"<") : packet.rfind(b">") + 1]).iter():
            fields = element.items()
            if element.tag.endswith("}CameraOrientationNED"):
                nested = [field for child in element.iter() for field in [(child.tag, child.text), *child.items()]]
                fields = [(key.replace("}", "}CameraNED"), value) for key, value in nested if value]
            elif _vendors_names(element.tag):
                fields = [(element.tag, " ".join(element.itertext())), *fields]
            values |= {name: value for key, value in fields for name in _vendors_names(key)}
    return values


@cache
def _vendors_names(key: str) -> list[str]:
    namespace, _, name = key.rpartition("}")
    return [f"{vendor}:{name}" for part, vendor in NAMESPACES.items() if part in namespace.lower()]
