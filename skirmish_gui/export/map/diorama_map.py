"""A diorama as a block on a page."""

from PySide6.QtCore import QRectF

from skirmish_gui.drawing.diorama.light import light_of
from skirmish_gui.drawing.diorama.picture import DioramaPicture
from skirmish_gui.drawing.tokens import figures_of
from skirmish_gui.export.options import ExportOptions
from skirmish_gui.export.redaction import as_printed
from skirmish_gui.export.typeset.blocks import Block
from skirmish_gui.export.typeset.page_style import theme_for
from skirmish_gui.model.document import Document
from skirmish_gui.rules.battle.battle_moves import battlefield


def diorama_of(document: Document, options: ExportOptions, *, sky: bool = True) -> DioramaPicture:
    """It shows the figures and, under a `sky`, the weather, unless those are still to come."""
    document = as_printed(document, options)
    light = light_of(document) if sky else None
    figures = list(figures_of(document))
    return DioramaPicture(battlefield(document), theme_for(options), options.camera, figures, light)


def diorama_block(
    picture: DioramaPicture, width: float, height: float, *, small: bool = False
) -> Block:
    area = QRectF(0, 0, width, height)
    return Block(height, [(0, 0, lambda painter: picture.paint(painter, area, small=small))])
