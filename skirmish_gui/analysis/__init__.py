"""What a table is like to play on: sight, routes and fairness."""

from skirmish_gui.analysis.sight import visible_share

__all__ = ["visible_share"]
