"""A prescription on a stick. docs/sprayers.md gives the rules."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import shapely

from uavmap.errors import InputError
from uavmap.prescription.plan import Prescription, Totals
from uavmap.prescription.settings import SpraySettings
from uavmap.prescription.shapefile import same_litres
from uavmap.sprayers.fitting import Fitted, fit
from uavmap.sprayers.formats import litres_in, render
from uavmap.sprayers.isoxml import TASK_FILE, TaskFile
from uavmap.sprayers.ledger import Entry, digest, read_ledger
from uavmap.sprayers.profiles import PROFILES, Profile
from uavmap.sprayers.stick import OUTDATED, Stick

LONGEST_STEM = 28
"""Leaves room for a number within the 32 characters of an ISOXML designator."""
MAP_SUFFIXES = {".shp", ".shx", ".dbf", ".prj", ".cpg", ".qix", ".sbn", ".sbx", ".tif", ".tiff", ".tfw"}
DEVICE_NAMES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)
"""Windows can make no file with such a name."""


@dataclass(frozen=True, eq=False)
class Exported:
    profile: Profile
    fitted: Fitted
    folder: Path
    path: Path
    """The file that the display opens."""
    files: tuple[Path, ...]
    stem: str
    """What the display lists it as."""
    notes: tuple[str, ...]
    """For the user: what else happened on the stick, or is on it."""

    @property
    def totals(self) -> Totals:
        """Of the map as exported. A display's limits or grid may make them differ from the prescription's."""
        return self.fitted.totals


def check_export(sprayer: str, settings: SpraySettings) -> Profile:
    """Cheap, so call it before anything is written."""
    if sprayer not in PROFILES:
        raise InputError(f"--sprayer {sprayer} is not known. Give one of {', '.join(PROFILES)}.")
    if settings.rate_l_ha is None:
        raise InputError(
            "--sprayer needs your own --rate: your usual volume of mix, in litres per hectare. The recipe's volume is "
            "only an example, and is never put on a sprayer."
        )
    return PROFILES[sprayer]


def export(plan: Prescription, name: str, sprayer: str, folder: Path | str) -> Exported:
    """Write what `sprayer` reads into `folder`, the stick's root, and read it back. `name` is the block's."""
    profile, folder = check_export(sprayer, plan.basis.settings), Path(folder)
    fitted = fit(plan, profile)
    if folder.is_file():
        raise InputError(f"--to {folder} is a file. Give the stick, or a folder.")
    made = f"The folder {folder} did not exist, and was made. Copy what it holds to the stick's root."
    notes = [] if folder.exists() else [made]
    try:
        stick = Stick(folder, read_ledger(folder))
        _refuse_foreign_tasks(folder / profile.folder / TASK_FILE, profile)
        draft = _draft(fitted, name, profile)
        notes += _withdraw_older(stick, draft)
        stem = _free_stem(stick, profile, draft.stem)
        if stem != draft.stem:
            notes.append(f"The stick already holds something else called {draft.stem}. Load {stem}, not that.")
        path, contents = render(fitted, profile, stem, folder)
        files = {file: digest(data) for file, data in contents.items() if not file.endswith(TASK_FILE)}
        _write(stick, draft.model_copy(update={"stem": stem, "path": path, "files": files}), contents, fitted)
    except OSError as error:
        raise InputError(
            f"The export to {folder} failed: {error.strerror or error}. Do not spray from this stick. Check that it "
            "is plugged in, has room and is not write-protected, then export again."
        ) from error
    written = tuple(folder / file for file in contents)
    return Exported(profile, fitted, folder, folder / path, written, stem, tuple(notes))


def _refuse_foreign_tasks(path: Path, profile: Profile) -> None:
    """A stick has one task file, and it may hold the only record of what was sprayed."""
    present = [file for file in path.parent.glob("*") if file.name.upper() == TASK_FILE]
    if profile.format == "isoxml" and not all(map(TaskFile.if_ours, present)):
        raise InputError(
            f"{present[0]} was saved by a terminal or another program, and may hold tasks or spray records. Nothing "
            f"was changed. Move or rename the folder {path.parent.name}, or use another stick, and export again."
        )


def _draft(fitted: Fitted, name: str, profile: Profile) -> Entry:
    """An entry with no files yet."""
    basis = fitted.plan.basis
    letters = "".join(letter for letter in unicodedata.normalize("NFKD", name) if not unicodedata.combining(letter))
    stem = re.sub(r"[^A-Za-z0-9-]+", "_", letters).strip("_-")[:LONGEST_STEM]
    if not stem or DEVICE_NAMES.fullmatch(stem):
        stem = f"block_{stem}".rstrip("_")
    ground = shapely.disjoint_subset_union_all(shapely.make_valid(shapely.simplify(fitted.outline, 1e-5)))
    inputs = (basis.position_error_m, basis.recipe, basis.scale.by_safety_l_ha.tolist())
    shapes = shapely.to_wkb([basis.block, basis.no_spray, *basis.unknown])
    return Entry(
        name=name.encode(errors="replace").decode(),
        recipe=basis.recipe.name,
        ground=shapely.to_wkt(ground, rounding_precision=-1),
        rates=digest(
            b"".join([repr(inputs).encode(), basis.wanted_l_ha.tobytes(), basis.orchard.xy_m.tobytes(), *shapes])
        ),
        place=f"{profile.format} in /{profile.folder}",
        stem=stem,
        path=f"{stem}.shp",
        files={},
    )


def _withdraw_older(stick: Stick, new: Entry) -> list[str]:
    """Before anything is written, so that a failed export never leaves the last one looking current."""
    notes = []
    for old in [entry for entry in stick.entries if entry.sprays_the_same_block(new)]:
        in_the_way = old.place == new.place
        if old.rates == new.rates and not (in_the_way and old.name == new.name):
            continue
        if old.name != new.name or not stick.is_untouched(old):
            notes.append(f"{old.stem} in {old.path} has other rates for this block. Do not load it by mistake.")
        else:
            stick.withdraw(old, keep_copy=not in_the_way)
            if not in_the_way:
                notes.append(f"{old.path} had older rates for this block. Its files now end in {OUTDATED}.")
    return notes


def _free_stem(stick: Stick, profile: Profile, wanted: str) -> str:
    """A stick ignores case, and a stray part of another shapefile would be read with ours."""
    folder = stick.folder / profile.folder
    if profile.format == "isoxml":
        names = (TaskFile.if_ours(folder / TASK_FILE) or TaskFile.new()).names
    else:
        files = folder.glob("*/*" if profile.format == "agras" else "*")
        suffixes = {".zip"} if profile.format == "zipped shapefile" else MAP_SUFFIXES
        names = [file.stem for file in files if file.suffix.lower() in suffixes]
    taken = {name.casefold() for name in names}
    stems = (wanted if number == 1 else f"{wanted}_{number}" for number in count(1))
    return next(stem for stem in stems if stem.casefold() not in taken)


def _write(stick: Stick, entry: Entry, contents: dict[str, bytes], fitted: Fitted) -> None:
    """Whatever goes wrong, none of the export stays."""
    try:
        stick.add(entry, contents)
        if any((stick.folder / file).read_bytes() != data for file, data in contents.items()):
            raise OSError("what was read back is not what was written, so the stick may be faulty")
        litres = litres_in(stick.folder / entry.path, entry.stem, fitted.plan.basis.epsg)
        if not same_litres(litres, fitted.totals.mix_l):
            raise OSError(f"read back, it holds {litres:.1f} L, not {fitted.totals.mix_l:.1f} L")
    except BaseException:
        with suppress(OSError):
            stick.withdraw(entry)
        raise
