"""Pascal VOC: an .xml for each image. The older LabelMe XML, which CVAT exports, differs only in its outlines."""

import math
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError

from defusedxml.ElementTree import parse

from uavmap.errors import InputError
from uavmap.training.formats.drawn import Reading, Shape, Sheet, gather
from uavmap.training.formats.files import Files

YES = ("1", "true", "yes")


def read_voc(files: Files) -> Reading:
    sheets = []
    for path in files.ending(".xml"):
        try:
            root = parse(path).getroot()
            if root.tag == "annotation":
                image = files.image_of(path, _text(root, "filename"))
                items = [item for item in root.findall("object") if _text(item, "deleted") not in YES]
                sheets.append(Sheet(path, image, _size_px(root), [_shape(item) for item in items]))
        except (ParseError, ValueError, LookupError) as error:
            if _labels_an_image(path, files):
                raise InputError(f"{path} is not Pascal VOC XML ({error}). Export it again, or remove it.") from error
    return gather("Pascal VOC", files, sheets)


def _labels_an_image(path: Path, files: Files) -> bool:
    return files.image_of(path) is not None or b"<annotation" in path.read_bytes()


def _text(element: Element, tag: str) -> str:
    return (element.findtext(tag) or "").strip()


def _numbers(element: Element, *tags: str) -> list[float]:
    # Some tools write numbers in the user's locale.
    numbers = [float(_text(element, tag).replace(",", ".") or "nan") for tag in tags]
    if not all(map(math.isfinite, numbers)):
        raise ValueError(f"an object lacks a number in {' or '.join(tags)}")
    return numbers


def _size_px(root: Element) -> tuple[float, float] | None:
    for tags in ("size/width", "size/height"), ("imagesize/ncols", "imagesize/nrows"):
        if all(_text(root, tag) for tag in tags):
            width, height = _numbers(root, *tags)
            return width, height
    return None


def _shape(item: Element) -> Shape:
    """An object marked `difficult` is neither to be found nor a fault if it is, as in VOC's own scoring."""
    if not (name := _text(item, "name")):
        raise ValueError("an object has no name")
    outline = [_numbers(point, "x", "y") for point in item.findall("polygon/pt")]
    points = outline or [_numbers(item, f"bndbox/x{end}", f"bndbox/y{end}") for end in ("min", "max")]
    return Shape(name, points, _text(item, "difficult").lower() in YES)
