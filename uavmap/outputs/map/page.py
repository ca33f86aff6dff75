"""Puts map.html together: a Folium map, with Leaflet, the data and the pictures inside it."""

import base64
import html
import json
import math
from collections.abc import Callable
from importlib.resources import files
from itertools import accumulate
from pathlib import Path
from typing import Any

import folium
import numpy as np
import shapely
from jinja2.utils import htmlsafe_json_dumps

from uavmap import __version__
from uavmap.outputs.map import colours
from uavmap.outputs.map.packing import pack_points, pack_polygons
from uavmap.outputs.map.plane import Plane
from uavmap.outputs.map.pyramid import Level, Raster, build_pyramid, paint_photo
from uavmap.outputs.map.themes import themes_of
from uavmap.outputs.photos.drawing import PHOTOS, photo_path
from uavmap.outputs.rasters import DENSITY, ORTHOMOSAIC
from uavmap.outputs.survey import Survey
from uavmap.outputs.table import class_columns, tree_table
from uavmap.outputs.templates import template
from uavmap.parallel import Mapper, serial
from uavmap.prescription.plan import Prescription, Withheld
from uavmap.prescription.shapes import polygons
from uavmap.stamps import file_stamp

# Small enough to send by mail. The photo gets what the rest leaves.
DATA_BYTES = 23e6
LEAST_PHOTO_BYTES = 2e6
DENSITY_BYTES = 2.5e6
ZONES_BYTES = 1e6
TREE_PHOTOS_BYTES = 8e6
MAX_POINTS = 2_500_000
PHOTO_PIXELS = 48e6
DENSITY_PIXELS = 6e6
MAX_ZOOM = 25
MARGIN_M = 2
SATELLITE_URL = "https://server.arcgisonline.com/ArcGIS/rest/services/World_Imagery/MapServer/tile/{z}/{y}/{x}"
SATELLITE_CREDIT = "Imagery: Esri, Maxar, Earthstar Geographics and the GIS User Community"


Remember = Callable[[str, str, Callable[[], Any]], Any]
"""Gives what was computed under a name and a key, computing it if need be."""


def write_map(
    survey: Survey,
    plan: Prescription | Withheld,
    rasters: Path,
    path: Path,
    photos: Path | None = None,
    remember: Remember = lambda name, key, compute: compute(),
    mapper: Mapper = serial,
) -> None:
    """`rasters` is the folder that holds the GeoTIFFs, and `photos` the one with the trees' photos."""
    photo = Raster.open(rasters / ORTHOMOSAIC)
    outline_m = photo.outline_m
    plane = Plane(survey.epsg, outline_m.mean(0))

    def paint_density() -> tuple[float, list[Level]]:
        density = Raster.open(rasters / DENSITY)
        top = colours.density_top(density.overview(DENSITY_PIXELS).data)
        limits = (DENSITY_PIXELS, DENSITY_BYTES)
        return top, build_pyramid(density, lambda bands: colours.paint_density(bands[0], top), plane, *limits, mapper)

    data = _shapes(survey, plan, plane, outline_m) | {"photos": _photos(survey, photos)}
    density_top, data["density"] = remember("map_density", file_stamp(rasters / DENSITY), paint_density)
    # Room is kept for the zones, so that other rates leave the photo as it is.
    zones_bytes = len(_json(data["spray"]))
    room = DATA_BYTES - len(_json(data)) + zones_bytes - ZONES_BYTES * math.ceil(zones_bytes / ZONES_BYTES)
    room = max(room // ZONES_BYTES * ZONES_BYTES, LEAST_PHOTO_BYTES)
    data["photo"] = remember(
        "map_photo",
        f"{file_stamp(rasters / ORTHOMOSAIC)}-{room:.0f}",
        lambda: build_pyramid(photo, paint_photo, plane, PHOTO_PIXELS, room, mapper),
    )
    panel = _panel(survey, plan, data, density_top)
    path.write_text(_page(survey.name, plane, panel, data), encoding="utf-8", errors="replace")


def _shapes(survey: Survey, plan: Prescription | Withheld, plane: Plane, outline_m: np.ndarray) -> dict[str, Any]:
    orchard, counts = survey.orchard, survey.counts
    table = tree_table(survey, plan).drop(columns=["lon", "lat"])
    unsplit = polygons(orchard.unsplit)
    corners_m = shapely.get_coordinates(shapely.convex_hull(shapely.geometrycollections(orchard.crowns)))
    in_view = plane.from_world(corners_m if len(orchard) and orchard.tree_m else outline_m)
    return {
        "plane": {"lon": plane.lon, "lat": plane.lat},
        "bounds": [*(in_view.min(0) - MARGIN_M * plane.stretch), *(in_view.max(0) + MARGIN_M * plane.stretch)],
        "noun": survey.recipe.target.noun,
        "calibrated": counts.calibrated,
        "trees": table.astype(object).where(table.notna(), None).to_dict("list"),
        "classColumns": list(zip(counts.class_names, class_columns(survey), strict=False)),
        "themes": [vars(theme) | {"steps": list(map(vars, theme.steps))} for theme in themes_of(survey, table)],
        "crowns": pack_polygons(orchard.crowns, plane),
        "unsplit": pack_polygons(unsplit, plane) if len(unsplit) else None,
        "points": pack_points(counts, plane) if 0 < np.nansum(counts.visible) <= MAX_POINTS else None,
        "frames": plane.from_world(survey.cameras_xyz_m).round(2).tolist(),
        "spray": _spray(plan, plane) if isinstance(plan, Prescription) else None,
    }


def _photos(survey: Survey, folder: Path | None) -> dict[str, Any] | None:
    """A small orchard's photos go inside the page, so that the one file can be sent to a phone."""
    if folder is None or survey.photo_camera is None:
        return None
    paths = {tree: photo_path(folder, tree) for tree in np.flatnonzero(survey.photo_camera >= 0).tolist()}
    sizes = accumulate(path.stat().st_size if path.exists() else math.inf for path in paths.values())
    fits = all(size <= TREE_PHOTOS_BYTES for size in sizes)
    return {
        "folder": PHOTOS,
        "camera": survey.photo_camera.tolist(),
        "frames": [camera.frame.name for camera in survey.cameras] or ["the orthomosaic"],
        "inside": {tree: base64.b64encode(path.read_bytes()).decode() for tree, path in paths.items() if fits},
    }


def _spray(plan: Prescription, plane: Plane) -> dict[str, Any]:
    rates_l_ha, rate = np.unique(plan.zones["rate_l_ha"].to_numpy(float), return_inverse=True)
    return {
        "zones": pack_polygons(plan.zones.geometry.to_numpy(), plane),
        "rate": rate.tolist(),
        "rates": rates_l_ha.tolist(),
        "colours": colours.rate_colours(rates_l_ha.tolist(), plan.totals.usual_rate_l_ha),
        "isExample": bool(plan.totals.rate_is_example),
    }


def _panel(survey: Survey, plan: Prescription | Withheld, data: dict[str, Any], density_top: float) -> str:
    counts = survey.counts
    totals, reason = (plan.totals, None) if isinstance(plan, Prescription) else (None, plan.reason)
    return template(__package__, "panel.html").render(
        survey=survey,
        totals=totals,
        withheld=reason,
        warnings=[warning for warning in survey.warnings if warning != reason],
        trees=counts.trees_by_status,
        total=np.nansum(counts.count),
        fallen=None if counts.fallen is None else np.nansum(counts.fallen),
        points_left_out=np.nansum(counts.visible) > MAX_POINTS,
        data=data,
        density_top=density_top,
        density_colours=(colours.NONE, *colours.BLOOM),
        version=__version__,
    )


def _page(title: str, plane: Plane, panel: str, data: dict[str, Any]) -> str:
    leaflet = folium.Map(
        (plane.lat, plane.lon),
        tiles=None,
        zoom_control=False,
        maxZoom=MAX_ZOOM,
        zoomSnap=0.25,
        doubleClickZoom=False,  # Leaflet takes two quick taps on different trees or buttons for a double one
        fadeAnimation=False,
        font_size="14px",
    )
    # Each of these would be fetched from the internet.
    leaflet.default_js, leaflet.default_css, leaflet.glyphicons_css = [], [], ""
    satellite = folium.TileLayer(
        SATELLITE_URL, attr=SATELLITE_CREDIT, max_zoom=MAX_ZOOM, max_native_zoom=18, show=False
    ).add_to(leaflet)
    # Folium's names are random, and the same run must give the same file.
    leaflet._id, satellite._id = "orchard", "satellite"

    scripts = "".join(map(_asset, ("layers.js", "trees.js", "card.js", "map.js")))
    head = f"""<title>{html.escape(title)}</title><link rel="icon" href="data:,">
<style>{_asset("leaflet/leaflet.css")}{_asset("map.css")}</style>
<script>/*\n{_asset("leaflet/LICENSE")}*/\n{_asset("leaflet/leaflet.js")}</script>
<script>{scripts}</script>"""
    page = folium.Figure()
    leaflet.add_to(page)
    page.header.add_child(_Verbatim(head))
    page.html.add_child(_Verbatim(f'{panel}<script id="data" type="application/json">{_json(data)}</script>'))
    start = f"addEventListener('DOMContentLoaded', () => showSurvey({leaflet.get_name()}, {satellite.get_name()}));"
    page.script.add_child(_Verbatim(start))
    return page.render()


class _Verbatim(folium.Element):
    """Folium reads whatever it is given as a template, which would run a tree named {{ 7*7 }}."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = text

    def render(self, **kwargs: Any) -> str:
        return self.text


def _json(data: Any) -> str:
    return htmlsafe_json_dumps(data, json.dumps, separators=(",", ":"), allow_nan=False)


def _asset(name: str) -> str:
    return (files(__package__) / "assets" / name).read_text(encoding="utf-8")
