"""Folded figures, for players who have no miniatures."""

from skirmish_gui.drawing.diorama.figures import figure_cutout
from skirmish_gui.drawing.theme import LIGHT
from skirmish_gui.export.kit.panels import Body
from skirmish_gui.export.kit.shapes.cutouts import stand_for, standing_cutout
from skirmish_gui.model.basics.units import MM_PER_INCH
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.play.battle import Figure

_BASE_SQUASH = 0.2  # of the round base in the picture
_BASES = 10.0, 60.0  # millimetres. The Rank on a smaller figure could not be read
_DEPTH_PER_WIDTH = 0.8


def folded_figure(figure: Figure, player: Player) -> Body:
    """It is as wide as the figure's base."""
    looks = figure.rank, _BASE_SQUASH, figure.leader, figure.banner
    cutout = figure_cutout(player, LIGHT.players[player], *looks)
    base = min(max(figure.base * MM_PER_INCH, _BASES[0]), _BASES[1])
    stand = stand_for(0j, cutout.box.height() * base, _DEPTH_PER_WIDTH * base)
    return standing_cutout(cutout, stand, aspect=1, ink=base, foot=base)
