"""A crop recipe, and reading one from TOML."""

import difflib
import re
import tomllib
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError, model_validator
from pydantic_core import ErrorDetails

from uavmap.errors import InputError

# Strict, so that `true` or "1.000" never turns into a number.
Number = Annotated[float, Field(strict=True, allow_inf_nan=False)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]

MOST_L_HA = 20_000
"""Above any orchard sprayer's volume; a larger figure is in another unit."""
RULE_KEYS = {"classes": {"classes"}, "on-off": {"above_per_m2"}, "proportional": {"above_per_m2", "full_per_m2"}}


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Target(_Section):
    noun: Text
    """Plural, as the map and the summary use it."""
    classes: tuple[Text, ...] = Field(min_length=1)
    size_m: Number = Field(gt=0, le=2)
    coarsest_m_per_px: Number = Field(gt=0)
    fallen: bool = Field(default=False, strict=True)
    """Whether targets on the tree's ground cell are counted too, apart from those on the tree."""
    ready: tuple[Text, ...] = ()
    """Those of `classes` that are ready for harvest."""
    close_ups: Text | None = None
    """What to do instead of flying, for a target that an ordinary flight cannot show."""

    @model_validator(mode="after")
    def _spans_pixels(self) -> Self:
        if self.coarsest_m_per_px > self.size_m / 2:
            raise ValueError("coarsest_m_per_px must be at most half of size_m; both are in metres")
        return self

    @model_validator(mode="after")
    def _ready_is_a_part(self) -> Self:
        ready, classes = ({name.casefold() for name in names} for names in (self.ready, self.classes))
        if ready - classes:
            raise ValueError(f"ready names {min(ready - classes)!r}, which is not one of classes")
        if ready == classes:
            raise ValueError(
                "ready holds all of classes, so everything would be ready: add the unready ones to classes"
            )
        return self


class Detector(_Section):
    bundled: bool = Field(strict=True)
    """Whether the bundled mango starter applies."""
    advice: Text
    """How to get a model for this target."""
    most_error_percent: Number = Field(default=20.0, gt=0, le=100)
    """The count error on a flight's own trees up to which a detector counts as checked."""


class Planting(_Section):
    min_height_m: Number = Field(gt=0, le=30)
    min_crown_m: Number = Field(gt=0, le=30)
    form: Literal["auto", "trees", "hedgerow", "bed"] = "auto"
    length_m: Number = Field(default=3.0, ge=0.2, le=50)
    """What a continuous hedgerow or bed is cut into."""

    @model_validator(mode="after")
    def _lengths_are_not_too_small(self) -> Self:
        if self.form in ("hedgerow", "bed") and self.length_m < self.min_crown_m:
            raise ValueError("length_m is below min_crown_m, so no length of row would count")
        return self


class RateClass(_Section):
    above_per_m2: Number = Field(ge=0)
    fraction: Number = Field(gt=0, le=1)


class Rates(_Section):
    example_l_ha: Number = Field(ge=1, le=MOST_L_HA)
    rule: Literal["classes", "on-off", "proportional"] = "classes"
    classes: tuple[RateClass, ...] | None = Field(default=None, min_length=1, max_length=10)
    above_per_m2: Number | None = Field(default=None, ge=0)
    full_per_m2: Number | None = Field(default=None, gt=0)
    """The density that a proportional rate rises to the usual one at."""
    full_canopy_m3_ha: Number | None = Field(default=None, ge=100, le=200_000)
    """The tree row volume that the usual rate is meant for. If given, smaller trees get less."""
    least_fraction: Number = Field(default=0.5, gt=0, lt=1)
    steps: int = Field(default=5, ge=2, le=10, strict=True)
    """Rates that would vary smoothly take this many values, from `least_fraction` of the usual rate to all of it."""

    @property
    def threshold_per_m2(self) -> float:
        """Only a tree above this density calls for spray."""
        return self.classes[0].above_per_m2 if self.classes else self.above_per_m2 or 0.0

    @model_validator(mode="after")
    def _keys_suit_the_rule(self) -> Self:
        given = {key for keys in RULE_KEYS.values() for key in keys if getattr(self, key) is not None}
        if stray := given - RULE_KEYS[self.rule]:
            raise ValueError(f'{min(stray)} does not go with rule = "{self.rule}"')
        if missing := RULE_KEYS[self.rule] - given:
            raise ValueError(f'{min(missing)} is missing, and rule = "{self.rule}" needs it')
        return self

    @model_validator(mode="after")
    def _rise_to_the_usual_rate(self) -> Self:
        if self.full_per_m2 and self.full_per_m2 <= self.threshold_per_m2:
            raise ValueError("full_per_m2 must be more than above_per_m2")
        if any(a.above_per_m2 >= b.above_per_m2 or a.fraction >= b.fraction for a, b in pairwise(self.classes or ())):
            raise ValueError("classes must rise in both above_per_m2 and fraction")
        if self.classes and self.classes[-1].fraction != 1:
            raise ValueError("the last of the classes is the usual rate, so its fraction must be 1.0")
        return self


class _Range(_Section):
    """Of the volumes other than off."""

    min_l_ha: Number | None = Field(default=None, ge=0, le=MOST_L_HA)
    max_l_ha: Number | None = Field(default=None, ge=1, le=MOST_L_HA)

    @model_validator(mode="after")
    def _is_a_range(self) -> Self:
        if self.min_l_ha and self.max_l_ha and self.min_l_ha > self.max_l_ha:
            raise ValueError("min_l_ha is above max_l_ha")
        return self


class Label(_Range):
    no_spray_buffer_m: Number = Field(default=0.0, ge=0, le=1000)


class Machine(_Range):
    min_zone_m: Number = Field(default=2.0, ge=0.5, le=50)
    """The shortest stretch of row over which the sprayer can hold a rate."""
    lane_m: Number = Field(default=0.5, ge=0, le=5)
    """How far the antenna strays from the middle of the alley."""
    boom_m: Number | None = Field(default=None, ge=0.5, le=50)
    """The working width, if it is not the row spacing."""


class Recipe(_Section):
    format: Literal[1]
    name: Text
    purpose: Literal["protection", "thinning", "survey"]
    target: Target
    detector: Detector
    planting: Planting
    rates: Rates | None = None
    """None for a survey, and only then."""
    label: Label = Label()
    machine: Machine = Machine()

    @model_validator(mode="after")
    def _rates_suit_the_purpose(self) -> Self:
        if self.purpose == "survey" and self.rates is not None:
            raise ValueError("a survey sprays nothing: remove [rates], or change purpose")
        if self.purpose != "survey" and self.rates is None:
            raise ValueError(f"[rates] is missing, and {self.purpose} needs it")
        if self.purpose == "thinning" and self.rates and self.rates.threshold_per_m2 == 0:
            raise ValueError("thinning sprays only above a load: above_per_m2 in [rates] cannot start at 0")
        return self


def bundled_recipes() -> dict[str, Path]:
    """The recipes that come with uavmap, by name."""
    package = Path(__file__).parents[1]
    # A wheel holds the folder inside the package, and a checkout beside it.
    folder = package / "pipelines" if (package / "pipelines").is_dir() else package.parent / "pipelines"
    return {path.stem: path for path in sorted(folder.glob("*.toml"))}


def load_recipe(name_or_file: str | Path) -> Recipe:
    """Read a bundled recipe by its name, or the user's own by its path."""
    bundled = bundled_recipes()
    path = bundled.get(str(name_or_file), Path(name_or_file))
    if not path.is_file():
        raise InputError(
            f"--pipeline {name_or_file} is neither a recipe nor a file. Give one of {', '.join(bundled)}, "
            f"or the path of a .toml file like those in {bundled['mango'].parent}."
        )
    try:
        text = path.read_text(encoding="utf-8-sig")
        table = tomllib.loads(text)
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text. Save the recipe again with the encoding UTF-8.") from error
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} cannot be read as a TOML recipe: {error}.{_quote_line(text, error)}") from error
    if isinstance(table.get("format"), int) and table["format"] > 1:
        raise InputError(f"{path} has format {table['format']}, from a later uavmap. Upgrade uavmap to use it.")
    try:
        return Recipe.model_validate(table)
    except ValidationError as error:
        # A list whose entry is wrong is also reported as too short, which would mislead.
        faults = [fault for fault in error.errors() if fault["type"] != "too_short" or not fault["input"]]
        raise InputError(f"Correct the recipe {path}: {'; '.join(map(_describe, faults))}.") from error


def _quote_line(text: str, error: Exception) -> str:
    """With escapes, which show a curly quote or a no-break space for what it is."""
    number = re.search(r"at line (\d+)", str(error))
    if not number:
        return ""
    line = text.split("\n")[int(number[1]) - 1]
    return f" The line is {line[:60]!a}. Use plain spaces, straight quotes and decimal points."


def _describe(fault: ErrorDetails) -> str:
    key = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in fault["loc"]).lstrip(".")
    match fault["type"]:
        case "extra_forbidden":
            sections = (*_Section.__subclasses__(), *_Range.__subclasses__())
            known = {name for section in sections for name in section.model_fields}
            typed = str(fault["loc"][-1])
            if typed in known:
                return f"{key} belongs in another section"
            close = difflib.get_close_matches(typed.lower(), known, n=1)
            return f"{key} is not a known key" + (f" (did you mean {close[0]}?)" if close else "")
        case "missing":
            return f"{key} is missing"
        case "value_error":
            return (f"in [{key}], " if key else "") + str(fault["ctx"]["error"])
    return f"{key} = {fault['input']!r}: {fault['msg'][0].lower()}{fault['msg'][1:]}"
