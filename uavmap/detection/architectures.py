"""The registry of architectures, with the options of each. It needs no torch; docs/networks.md describes them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import yaml

from uavmap.errors import InputError

ATTENTIONS = ("gam", "se", "eca", "ca", "cbam", "none")
BOX_LOSSES = ("ciou", "wiou", "diou", "giou")
SWITCH = ("on", "off")


@dataclass(frozen=True)
class Family:
    network: str
    """`module.Class` in `detection.networks`: a `DetectionNetwork`, made from a `Design` and a number of classes."""
    choices: Mapping[str, tuple[str, ...]]
    """The values of each option, the default first. Every family has `box_loss`."""
    without: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """The options that take a module out, where it has no on/off option of its own."""
    needs: Mapping[str, str] = field(default_factory=dict)
    """Options that belong to one kind of attention, and that kind."""
    one_size: bool = False
    """Whether what it learns holds only for tiles of the size that it was trained on."""


def _first(default: str, values: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys((default, *values)))


MANGO = Family(
    "mango.MangoNetwork",
    {"faster": SWITCH, "attention": ATTENTIONS, "bins": ("8", "16"), "box_loss": _first("wiou", BOX_LOSSES)},
    without={"gam": {"attention": "none"}, "wiou": {"box_loss": "ciou"}},
)
CFADET = Family(
    "cfadet.CfadetNetwork",
    dict.fromkeys(("spdconv", "dpf", "p2", "links", "cbem"), SWITCH)
    | {"attention": ("fam", *ATTENTIONS), "amplitude": ("attention", "high-pass", "mask"), "box_loss": BOX_LOSSES},
    without={"fam": {"attention": "none"}, "eff": {"dpf": "off", "p2": "off", "links": "off"}},
    needs={"amplitude": "fam"},
    one_size=True,
)
CBD = Family(
    "cbd.CbdNetwork",
    {"nwf": SWITCH, "attention": ("lce", *ATTENTIONS), "kernel": ("7", "3", "5", "9", "11"), "box_loss": BOX_LOSSES},
    without={"lce": {"attention": "none"}},
    needs={"kernel": "lce"},
)
CENTRES = Family("centres.CentreNetwork", {"box_loss": _first("giou", BOX_LOSSES)})
YOLO = Family("stock.StockNetwork", {"box_loss": BOX_LOSSES})
RT_DETR = Family("stock.QueryNetwork", {"box_loss": _first("giou", BOX_LOSSES)}, one_size=True)

ARCHITECTURES = {
    "centres": CENTRES,
    **dict.fromkeys(("mango-p", "mango-t", "mango-n", "mango-s"), MANGO),
    "cfadet": CFADET,
    "cbd": CBD,
}
"""Ours. ultralytics' own are found by name among its files."""
STARTER = "centres"
"""The architecture of the bundled model, and so the default."""
STOCK_HEADS = {"Detect": YOLO, "v10Detect": YOLO, "RTDETRDecoder": RT_DETR}


@dataclass(frozen=True)
class Design:
    """An architecture with a value for each of its options."""

    name: str
    family: Family
    options: dict[str, str]

    def has(self, module: str) -> bool:
        return self.options[module] == "on"

    def __str__(self) -> str:
        changed = [f"{key}={value}" for key, value in self.options.items() if value != self.family.choices[key][0]]
        return " ".join([self.name, *changed])


def choose_design(name: str, options: Mapping[str, str] | None = None) -> Design:
    """Options that are not given take their defaults."""
    family = _family(name)
    for key, value in (options or {}).items():
        if key not in family.choices:
            raise InputError(f"{name} has no option `{key}`. Its options are {', '.join(family.choices)}.")
        if value not in family.choices[key]:
            raise InputError(f"`{key}` of {name} cannot be `{value}`. Give one of {', '.join(family.choices[key])}.")
    chosen = {key: values[0] for key, values in family.choices.items()} | dict(options or {})
    for key, attention in family.needs.items():
        if chosen["attention"] != attention and chosen[key] != family.choices[key][0]:
            raise InputError(f"`{key}` is an option of {attention}, which this {name} would not have. Leave it out.")
    return Design(name, family, chosen)


def leave_out(name: str, modules: Iterable[str], options: Mapping[str, str]) -> dict[str, str]:
    """`options`, with those added that take the named modules out of the architecture."""
    family = _family(name)
    known = {key: {key: "off"} for key, values in family.choices.items() if values == SWITCH} | dict(family.without)
    options = dict(options)
    for module in modules:
        if module not in known:
            raise InputError(f"{name} has no module `{module}` to leave out. It has {', '.join(known) or 'none'}.")
        for key, value in known[module].items():
            if options.setdefault(key, value) != value:
                raise InputError(f"--without {module} sets {key}={value}, but {options[key]} is asked for. Give one.")
    return options


@cache
def stock_layout(name: str) -> dict[str, Any] | None:
    """The YAML of an ultralytics detector such as yolo11s, from the installed package."""
    package = find_spec("ultralytics")
    assert package and package.origin
    files = {path.stem: path for path in Path(package.origin).parent.glob("cfg/models/*/*.yaml")}
    scaled = re.fullmatch(r"(yolov?\d+)([a-z])(-.+)?", name)
    path = files.get(name) or (files.get(scaled[1] + (scaled[3] or "")) if scaled else None)
    if not path:
        return None
    layout = yaml.safe_load(path.read_text(encoding="utf-8"))
    scales = list(layout.get("scales", [""]))
    layout["scale"] = scaled[2] if scaled else ""
    # A file that has one width is named in full; one that has several needs its letter.
    if path.stem == name and len(scales) == 1:
        layout["scale"] = scales[0]
    return layout if layout["scale"] in scales and layout["head"][-1][2] in STOCK_HEADS else None


def _family(name: str) -> Family:
    if name in ARCHITECTURES:
        return ARCHITECTURES[name]
    if layout := stock_layout(name):
        return STOCK_HEADS[layout["head"][-1][2]]
    raise InputError(
        f"There is no architecture `{name}`. Give mango, {', '.join(ARCHITECTURES)}, "
        "or an ultralytics detector such as yolov8n, yolov9t, yolo11s or rtdetr-l."
    )
