"""The cheapest ways to the markers or the centre, and how the sides compare."""

from PySide6.QtWidgets import QLayout, QWidget
from shapely import LineString

from skirmish_gui.analysis.balance.side_figures import Comparison, SideFigures, fairness
from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.text import tr
from skirmish_gui.text.board.fairness import comparison, comparison_title, disclaimer, route_text
from skirmish_gui.ui.canvas.marks import LABEL_INK, WHITE, Bubble, Mark, Overlay
from skirmish_gui.ui.canvas.scene import REFUSAL_COLOUR
from skirmish_gui.ui.core.live_result import LiveResult
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets.basic import CachedPart, Label, column, heading

_LABEL_PIXELS = 120, 22  # the room that one takes
_LABEL_STOPS = (0.3, 0.5, 0.15, 0.7)  # along a route, clear of the zone's badge and the centre


def _label_spot(route: LineString, taken: list[Point], pixel: float) -> Point:
    """The first stop that is clear of the other labels, if any is."""
    width, height = (pixel * size for size in _LABEL_PIXELS)
    spots = [(at.x, at.y) for at in (route.interpolate(s, normalized=True) for s in _LABEL_STOPS)]
    return min(
        spots,
        key=lambda at: sum(abs(at[0] - x) < width and abs(at[1] - y) < height for x, y in taken),
    )


class FairnessAid(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._scene = workspace, workspace.scene
        self.live = LiveResult(self, fairness, self._scene.refresh)
        self._words = CachedPart()
        self._drawn: tuple[object, list[Mark]] = None, []
        title = heading(tr("Routes and fairness"))
        self.setLayout(column(title, self._words, Label(disclaimer(), "muted"), spacing=6))

    def _open_pairs(self) -> list[Comparison]:
        """Those that could still be chosen."""
        layout, latest = self._scene.layout, self.live.latest
        pairs = latest[1] if latest and latest[0].table == layout.table else ()
        taken = [pair for pair in pairs if pair.sides[0].zone.player is not None]
        return taken or list(pairs)

    def _side_marks(self, side: SideFigures, taken: list[Point], *, stale: bool) -> list[Mark]:
        owner = side.zone.player
        colour = LABEL_INK if owner is None else self._workspace.theme.players[owner]
        if side.route is None:
            middle = side.zone.area.centroid
            return [Bubble((middle.x, middle.y), tr("walled in"), REFUSAL_COLOUR, pixels=11)]
        line, opacity = LineString(side.route.path), 0.35 if stale else 1
        taken.append(_label_spot(line, taken, self._workspace.pixel))
        label = Bubble(taken[-1], route_text(side.route, self._workspace.unit), colour, pixels=11)
        return [
            Overlay(line, WHITE, 5, opacity=0.6 * opacity),
            Overlay(line, colour, 2.5, opacity=opacity),
            label,
        ]

    def marks(self) -> list[Mark]:
        layout, unit = self._scene.layout, self._workspace.unit
        self.live.ask(layout, at_once=False)
        pairs, game = self._open_pairs(), self._scene.document.game

        def build() -> QLayout:
            parts = column(spacing=3)
            for pair in pairs:
                parts.addWidget(Label(comparison_title(pair, layout.table, game), "strong"))
                parts.addWidget(Label(" ".join(comparison(pair, layout.table, game, unit))))
                parts.addSpacing(4)
            return parts if pairs else column(Label(tr("Measuring…"), "muted"))

        self._words.show_for((pairs, unit), build)
        stale, workspace = self.live.is_stale, self._workspace
        self._words.setEnabled(not stale)  # greyed until they are true again
        look = pairs, stale, unit, workspace.theme, workspace.pixel
        if look != self._drawn[0]:
            taken: list[Point] = []
            sides = (side for pair in pairs for side in pair.sides)
            marks = [mark for side in sides for mark in self._side_marks(side, taken, stale=stale)]
            self._drawn = look, sorted(marks, key=lambda mark: isinstance(mark, Bubble))
        return self._drawn[1]
