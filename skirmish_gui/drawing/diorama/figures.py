"""A figure on its base, with its side's banner on its back. The base is one unit wide."""

from functools import lru_cache

import numpy as np
from PySide6.QtGui import QPainterPath, QTransform

from skirmish_gui.drawing.art import motifs
from skirmish_gui.drawing.art.motifs import mirrored, rectangles
from skirmish_gui.drawing.art.sketch import INK, Sketch, strokes
from skirmish_gui.drawing.badges import badge_path
from skirmish_gui.drawing.diorama.light import mixed
from skirmish_gui.drawing.diorama.solids import Cutout
from skirmish_gui.drawing.fonts import font
from skirmish_gui.drawing.markings import GOLD
from skirmish_gui.model.board.table import Player

_WHITE, _SKIN, _IRON = "#ffffff", "#f1cfa5", "#33302c"
_FADING = 0.5  # the share of white in a lost figure's colours


def _sign(sketch: Sketch, path: QPainterPath, at: complex, size: float, colour: str) -> None:
    sketch.solid(QTransform(size, 0, 0, size, at.real, at.imag).map(path), colour)


def _banner(sketch: Sketch, player: Player, colour: str, top: float, width: float) -> None:
    pole = 0.2
    sketch.lines(strokes(np.array([pole - 0.7j, pole - 1j * (top + 0.06)])), INK, 0.05)
    sketch.shape(rectangles(pole, -top, pole + width, width * 1.55 - top), colour, INK, 0.04)
    middle = complex(pole + width / 2, width * 0.6 - top)
    _sign(sketch, badge_path(player), middle, width * 0.68, _WHITE)


def _head(sketch: Sketch, *, leader: bool) -> None:
    sketch.shape(motifs.discs(np.array([-1.13j]), 0.13), _SKIN, INK, 0.03)
    if not leader:
        sketch.shape(mirrored(-0.32 - 1.16j, -0.01 - 1.42j), _IRON, INK, 0.035)
        return
    helmet = (-0.1 - 1.2j, -0.14 - 1.04j, -0.3 - 1.06j, -0.18 - 1.26j, -0.1 - 1.38j)
    sketch.shape(mirrored(*helmet), _IRON, INK, 0.035)
    horns = (-0.01 - 1.22j, -0.24 - 1.42j, -0.3 - 1.82j, -0.12 - 1.48j, -0.01 - 1.38j)
    sketch.shape(mirrored(*horns), GOLD, INK, 0.03)


@lru_cache(maxsize=256)
def figure_cutout(
    player: Player, colour: str, rank: int, squash: float, leader: bool, banner: bool
) -> Cutout:
    """A leader has golden horns and a gold rim. The band's own banner is the tallest."""
    sketch = Sketch()
    base = motifs.squashed(motifs.circle(24), 0.5, 0.5 * squash)
    sketch.shape(strokes(base), _IRON, INK, 0.04)
    sketch.shape(strokes(base - 0.07j), GOLD if leader else colour, INK, 0.04)
    sketch.wash(strokes(base * 0.7 - 0.07j), "#8f9a5c")
    _banner(sketch, player, colour, top=2.75 if banner else 2.05, width=0.62 if banner else 0.44)
    if leader:
        sketch.shape(motifs.discs(np.array([-0.47 - 1.1j]), 0.15), GOLD, INK, 0.03)
        sketch.lines(strokes(np.array([-0.3 - 0.65j, -0.45 - 1j])), INK, 0.05)
    elif not banner:
        sketch.lines(strokes(np.array([-0.33 - 0.08j, -0.42 - 1.7j])), "#4a3320", 0.05)
        blade = np.array([-0.42 - 1.66j, -0.47 - 1.75j, -0.44 - 2j, -0.38 - 1.75j, -0.42 - 1.66j])
        sketch.shape(strokes(blade), "#e8ebee", INK, 0.025)
    sketch.shape(mirrored(-0.01 - 0.36j, -0.08 - 0.06j, -0.24 - 0.06j, -0.2 - 0.45j), _IRON)
    sketch.shape(mirrored(-0.31 - 0.3j, -0.19 - 0.6j), colour, INK, 0.035)
    sketch.shape(mirrored(-0.38 - 0.66j, -0.3 - 0.98j, -0.1 - 1.04j), _IRON, INK, 0.035)
    sketch.shape(mirrored(-0.19 - 0.53j, -0.23 - 1j), colour, INK, 0.035)
    sketch.lines(motifs.dashes(np.array([-0.42j]), 0.25), GOLD if leader else INK, 0.03)
    digit = QPainterPath()
    digit.addText(0, 0, font(100, bold=True), str(rank))
    _sign(sketch, digit.translated(-digit.boundingRect().center()), -0.77j, 0.0046, _WHITE)
    _head(sketch, leader=leader)
    return Cutout(sketch.marks, is_figure=True)


@lru_cache(maxsize=64)
def fallen_cutout(player: Player, colour: str, squash: float, leader: bool) -> Cutout:
    """What is left of a lost figure is its base, pale and crossed out."""
    sketch = Sketch()
    base = motifs.squashed(motifs.circle(24), 0.47, 0.47 * squash)
    rim, width = (GOLD, 0.1) if leader else (mixed(INK, _WHITE, _FADING), 0.04)
    sketch.shape(strokes(base), mixed(colour, _WHITE, _FADING), rim, width)
    sketch.solid(QTransform.fromScale(0.62, 0.62 * squash).map(badge_path(player)), _WHITE)
    cross = np.array([[-1 - 1j, 1 + 1j], [-1 + 1j, 1 - 1j]])
    sketch.lines(strokes(motifs.squashed(cross, 0.19, 0.19 * squash)), colour, 0.08)
    return Cutout(sketch.marks, is_figure=True)
