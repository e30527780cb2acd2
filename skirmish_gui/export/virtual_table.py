"""Universal VTT, for Foundry and other virtual tables. A square is an inch."""

import base64
import json
from collections.abc import Iterator

import shapely
from msgspec.structs import replace

from skirmish_gui.export.forms import FORMS
from skirmish_gui.export.options import ExportOptions
from skirmish_gui.export.pictures import painted, png_bytes
from skirmish_gui.model.basics.geometry import simple_parts
from skirmish_gui.model.basics.progress import Progress
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.document import Document
from skirmish_gui.model.terrain.kinds import Sight

_FORMAT = 0.3
_USUAL_PIXELS, _LONGEST_SIDE = 100, 7_200
_SLIGHT_BEND = 0.03  # importers make a wall of every edge


def _point(x: float, y: float) -> dict[str, float]:
    return {"x": x if x % 1 else int(x), "y": y if y % 1 else int(y)}


def _outlines(layout: Layout, sight: Sight) -> Iterator[list[dict[str, float]]]:
    """Each ring ends where it began, as importers join only one point to the next."""
    for piece in layout.pieces:
        if layout.traits(piece).sight == sight:
            on_table = piece.polygon.simplify(_SLIGHT_BEND).intersection(layout.table.polygon)
            for ring in shapely.get_rings([part for part in simple_parts(on_table) if part.area]):
                yield [_point(*at) for at in shapely.get_coordinates(ring).round(4).tolist()]


def vtt_bytes(document: Document, options: ExportOptions, progress: Progress) -> bytes:
    table = document.layout.table
    pixels = min(_USUAL_PIXELS, int(_LONGEST_SIDE / max(table.width, table.depth)))
    if "pixels_an_inch" in FORMS[options.form].asks:
        pixels = max(1, round(options.pixels_an_inch))
    image = painted([document], replace(options, form="vtt", pixels_an_inch=pixels), progress)
    resolution = {
        "map_origin": _point(0, 0),
        "map_size": _point(image.width() / pixels, image.height() / pixels),
        "pixels_per_grid": pixels,
    }
    fields = {
        "format": _FORMAT,
        "resolution": resolution,
        "line_of_sight": list(_outlines(document.layout, "blocking")),
        "objects_line_of_sight": list(_outlines(document.layout, "obscuring")),
        "portals": [],
        "lights": [],
        "environment": {"baked_lighting": True, "ambient_light": "ffffffff"},
        "image": base64.b64encode(png_bytes(image)).decode(),
    }
    return json.dumps(fields).encode()
