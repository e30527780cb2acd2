"""How many pixels a picture has to a millimetre of its first page. Each raises Refusal."""

import math

from skirmish_gui.export.faults import ExportFault
from skirmish_gui.export.options import (
    MAX_MAT_PIXELS,
    MAX_PICTURE_PIXELS,
    MIN_PICTURE_PIXELS,
    ExportOptions,
)
from skirmish_gui.export.typeset.blocks import Page
from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.basics.units import MM_PER_INCH
from skirmish_gui.model.board.table import Table

LONGEST_SIDE = 32_000  # QPainter stops at 32,767

_PHONE_PIXELS = 1080


def most_pixels_an_inch(table: Table) -> int:
    by_area = math.sqrt(MAX_MAT_PIXELS / (table.width * table.depth))
    return int(min(by_area, LONGEST_SIDE / max(table.width, table.depth)))


def by_longer_side(page: Page, options: ExportOptions) -> float:
    pixels, least, most = options.picture_pixels, MIN_PICTURE_PIXELS, MAX_PICTURE_PIXELS
    if not least <= pixels <= most:
        raise Refusal(Fault(ExportFault.PICTURE_SIZE, pixels=pixels, least=least, most=most))
    return pixels / max(page.size_mm)


def by_the_inch(page: Page, options: ExportOptions) -> float:
    width, depth = page.size_mm
    most = most_pixels_an_inch(Table(width / MM_PER_INCH, depth / MM_PER_INCH))
    if options.pixels_an_inch > most:
        raise Refusal(Fault(ExportFault.MAT_TOO_LARGE, most=most))
    return options.pixels_an_inch / MM_PER_INCH


def by_phone_width(page: Page, _options: ExportOptions) -> float:
    width, height = page.size_mm
    if height > LONGEST_SIDE * width / _PHONE_PIXELS:
        raise Refusal(Fault(ExportFault.TOO_TALL))
    return _PHONE_PIXELS / width
