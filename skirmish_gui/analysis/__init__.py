"""What a table is like to play on: sight, routes and fairness."""

from skirmish_gui.analysis.sight.visibility import visible_share

__all__ = ["visible_share"]
