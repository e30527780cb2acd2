"""Fits paragraphs and pictures on slides that can be read across a room."""

import math
import re
from collections.abc import Iterator, Sequence

import shapely
from msgspec.structs import replace

from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.board.region import Circle
from skirmish_gui.model.document import Document
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.text.slides.replay import Frame
from skirmish_gui.text.words.prompt import Prompt

# A slide holds so many letters. A new line wastes some, and each side's score takes some.
_MOST_LETTERS, _LINE_LETTERS, _SCORE_LETTERS = 430, 22, 30
_SQUEEZE = 1.25  # A slide takes so much more, in smaller type, if that saves a second one.
# These are inches before the table's scale, from the middle of a close-up.
_LEAST_RADIUS, _MARGIN = 11, 3.5
_LEAST_ZOOM = 1.2  # for which it is worth losing sight of the table's edges


def _paged(paragraphs: Sequence[str], room: int) -> list[str]:
    """It breaks between paragraphs or, in a long one, between sentences."""
    if 0 < sum(len(each) + _LINE_LETTERS for each in paragraphs) <= _SQUEEZE * room:
        return ["\n".join(paragraphs)]
    pages, left = [], 0
    for paragraph in paragraphs:
        is_long = len(paragraph) + _LINE_LETTERS > room
        for part in re.split(r"(?<=[.;])\s+", paragraph) if is_long else [paragraph]:
            if len(part) + _LINE_LETTERS > left:
                pages.append(part)
                left = room
            else:
                pages[-1] += f"\n{part}"
            left -= len(part) + _LINE_LETTERS
    return pages


def slides(frame: Frame, title: str, paragraphs: Sequence[str]) -> Iterator[Frame]:
    """With nothing to say there is no slide. Only the first of several plays the frame's turns."""
    scores = len(game_of(frame.document).players) if frame.shows_score else 0
    for page in _paged(paragraphs, _MOST_LETTERS - _SCORE_LETTERS * scores):
        yield replace(frame, caption=Prompt(title, page, frame.caption.player))
        frame = replace(frame, start=None, turns=())


def picture_of(document: Document, **shown: object) -> Frame:
    return replace(Frame(document, Prompt("", ""), (), is_diorama=True), **shown)


def close_up_on(document: Document, spots: Sequence[Point]) -> Circle | None:
    """Finds the closest view that shows all the spots, unless that is nearly the whole table."""
    if not spots:
        return None
    table, points = document.layout.table, shapely.MultiPoint(spots)
    reach = float(shapely.minimum_bounding_radius(points))
    radius = max(_LEAST_RADIUS * table.scale, reach + _MARGIN * table.scale)
    if 2 * radius * _LEAST_ZOOM > math.hypot(table.width, table.depth):
        return None
    middle = shapely.minimum_bounding_circle(points).centroid if reach else points.centroid
    return Circle((middle.x, middle.y), radius)
