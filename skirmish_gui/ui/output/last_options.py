"""The options that were last chosen for printing."""

from skirmish_gui.export.options import ExportOptions, default_paper
from skirmish_gui.ui.core.preferences import Preferences, Setting

LAST_OPTIONS = Setting[ExportOptions | None]("export", ExportOptions | None, None)


def last_options(preferences: Preferences) -> ExportOptions:
    return preferences[LAST_OPTIONS] or ExportOptions(form="", paper=default_paper())
