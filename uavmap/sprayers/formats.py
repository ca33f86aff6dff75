"""The files of each format, and the litres that they hold."""

import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from uavmap.prescription.shapefile import shapefile_litres, write_shapefile
from uavmap.sprayers.agras import read_agras, write_agras
from uavmap.sprayers.fitting import Fitted
from uavmap.sprayers.isoxml import TASK_FILE, TaskFile, read_isoxml
from uavmap.sprayers.profiles import Profile


def render(fitted: Fitted, profile: Profile, stem: str, stick: Path) -> tuple[str, dict[str, bytes]]:
    """The path of the file that the display opens, and all files' contents by their paths on the stick.

    Nothing is written there, but a new task joins those of ours that the stick holds.
    """
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, profile.folder)
        folder.mkdir(parents=True, exist_ok=True)
        if fitted.grid is None:
            path = write_shapefile(fitted.plan, folder, stem)
            path = _zipped(path) if profile.format == "zipped shapefile" else path
        elif profile.format == "agras":
            path = write_agras(fitted.grid, fitted.outline, folder, stem)
        else:
            path, beside = folder / TASK_FILE, stick / profile.folder
            tasks = TaskFile.if_ours(beside / TASK_FILE) or TaskFile.new()
            grids = {file.name for file in beside.glob("*") if file.suffix.lower() == ".bin"}
            tasks.add(fitted, stem, tasks.free_number(grids), folder)
            tasks.set_version(profile.isoxml_version)
            path.write_bytes(tasks.to_bytes())
        files = sorted(file for file in folder.rglob("*") if file.is_file())
        contents = {file.relative_to(scratch).as_posix(): file.read_bytes() for file in files}
        return path.relative_to(scratch).as_posix(), contents


def litres_in(path: Path, stem: str, epsg: int) -> float:
    """What a display would spray, worked out from the files alone."""
    if path.name == TASK_FILE:
        return read_isoxml(path, stem, epsg).litres
    return read_agras(path, epsg).litres if path.suffix == ".tif" else shapefile_litres(path, epsg)


def _zipped(shapefile: Path) -> Path:
    parts, path = sorted(shapefile.parent.iterdir()), shapefile.with_suffix(".zip")
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for part in parts:
            archive.write(part, part.name)
            part.unlink()
    return path
