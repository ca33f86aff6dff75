"""GDAL is shown only a copy of a user's vector file, under a plain name in a folder of its own.

It would take a `!` in a path for syntax, write beside a GML file, and follow what a stranger's file points to.
"""

import html
import re
import shutil
import sqlite3
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from uavmap.errors import InputError

ARCHIVES = (".zip", ".kmz", ".shz")
DATASETS = (".shp", ".gpkg", ".geojson", ".kml", ".gml", ".gpx", ".tab", ".mif", ".fgb", ".dxf", ".gdb")
SIGNS_OF_SHAPES = {".json": rb'"(features|coordinates)"', ".csv": rb"(?i)\blat|wkt|northing"}
"""Beside the shapes, an archive may hold notes in these formats."""
PARTS = {
    ".shp": (".shx", ".dbf", ".prj", ".cpg"),
    ".tab": (".map", ".dat", ".id", ".ind"),
    ".mif": (".mid",),
    # Edits that a GIS with the file still open has not yet merged into it.
    ".gpkg": (".gpkg-wal",),
}
POINTS_ELSEWHERE = re.compile(
    rb"<OGRVRTDataSource|<OGRWFSDataSource|WFS_Capabilities|gdal_streamed_alg|\\IsSeamless|\n\s*open table\s+\"",
    re.IGNORECASE,
)
SQL_READS_FILES = re.compile(r"Virtual(OGR|Shape|Text|Dbf|XL|GeoJSON)|ogr_datasource_load", re.IGNORECASE)
HEAD_BYTES = 1 << 20
KML_LINK = re.compile(rb"<(?:\w+:)?NetworkLink[\s>].*?href>\s*(?:<!\[CDATA\[)?([^<\]]*)", re.DOTALL)
KML_RING = re.compile(rb"(<Polygon[\s>].*?</Polygon>)|(</?)LinearRing", re.DOTALL)
MOST_UNPACKED_BYTES = 2 << 30

Entry = Path | zipfile.Path


@dataclass(frozen=True)
class Copy:
    path: Path
    name: str
    """The original's."""


def copy_datasets(path: Path, folder: Path) -> list[Copy]:
    """Of the file itself, or of each one in an archive or a folder."""
    if path.suffix.lower() in ARCHIVES or (path.is_dir() and path.suffix.lower() != ".gdb"):
        return _copy_all(path, list(_inside(path, path, depth=2)), folder)
    return _copy_all(path, [(path, _parts_by_stem(path.parent))], folder)


def _inside(path: Path, container: Entry, depth: int) -> Iterator[tuple[Entry, dict[str, list[Entry]]]]:
    """Each dataset, with the files of its folder. Archives are opened `depth` deep."""
    if container.is_file():
        if not depth:
            raise InputError(f"{path} holds archives within archives. Unpack it, and give the file that you mean.")
        archive, depth = zipfile.ZipFile(container.open("rb")), depth - 1
        if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED_BYTES:
            raise InputError(f"{path} unpacks to over {MOST_UNPACKED_BYTES >> 30} GB. Give only the file of shapes.")
        container = zipfile.Path(archive)
    beside = _parts_by_stem(container)
    for entry in (entry for stem in sorted(beside) for entry in sorted(beside[stem], key=str)):
        if entry.name.startswith((".", "__MACOSX")):
            continue
        suffix = entry.suffix.lower()
        if suffix in DATASETS or (suffix == ".json" and _may_hold_shapes(entry)):
            yield entry, beside
        elif entry.is_dir() or suffix in ARCHIVES:
            yield from _inside(path, entry, depth)
        elif suffix == ".csv" and len(beside[entry.stem.casefold()]) == 1 and _may_hold_shapes(entry):
            raise InputError(f"{path} holds the table {entry.name}. Unpack it, and give each file by itself.")


def _may_hold_shapes(entry: Entry) -> bool:
    with entry.open("rb") as file:
        return bool(re.search(SIGNS_OF_SHAPES[entry.suffix.lower()], file.read(HEAD_BYTES)))


def _parts_by_stem(folder: Entry) -> dict[str, list[Entry]]:
    parts = defaultdict(list)
    for entry in folder.iterdir():
        parts[entry.stem.casefold()].append(entry)
    return parts


def _copy_all(path: Path, datasets: list[tuple[Entry, dict[str, list[Entry]]]], folder: Path) -> list[Copy]:
    copies, names = [], [dataset.name for dataset, _ in datasets]
    for number, (dataset, beside) in enumerate(datasets):
        suffix = _plain(dataset.suffix.lower())
        copy = folder / f"file{number}{suffix}"
        if dataset.is_dir():
            copy.mkdir()
            targets = {copy / _plain(part.name): part for part in dataset.iterdir()}
        else:
            parts = (part for part in beside[dataset.stem.casefold()] if part.suffix.lower() in PARTS.get(suffix, ()))
            targets = {copy: dataset} | {copy.with_suffix(part.suffix.lower()): part for part in parts}
        for target, part in targets.items():
            with part.open("rb") as source, target.open("wb") as file:
                shutil.copyfileobj(source, file)
        if any(_points_elsewhere(target, names) for target in targets):
            raise InputError(
                f"{path} points to another file or a server, which is not followed. Save the shapes themselves as "
                "GeoJSON, KML or GeoPackage."
            )
        if suffix == ".kml":
            # GDAL drops a ring that stands outside a polygon.
            copy.write_bytes(KML_RING.sub(lambda found: found[1] or found[2] + b"LineString", copy.read_bytes()))
        copies.append(Copy(copy, dataset.name))
    return copies


def _plain(name: str) -> str:
    return re.sub(r"[^.\w]", "_", name)


def _points_elsewhere(copy: Path, names: list[str]) -> bool:
    with copy.open("rb") as file:
        content = file.read(-1 if copy.suffix == ".kml" else HEAD_BYTES)
    if content.startswith(b"SQLite format 3"):
        with closing(sqlite3.connect(copy)) as database:
            return any(SQL_READS_FILES.search(str(row)) for row in database.execute("SELECT sql FROM sqlite_master"))
    # GDAL passes over a KML file's links, so the shapes behind them would be lost unless they came with it.
    links = (unquote(html.unescape(link.decode(errors="replace"))).strip() for link in KML_LINK.findall(content))
    lost = any(":" in link or PurePosixPath(link).name not in names for link in links)
    return lost or bool(POINTS_ELSEWHERE.search(content, 0, HEAD_BYTES))
