"""A kit's sheets of card: what is on each, and the page that it is printed as."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from skirmish_gui.drawing.seasons import in_season
from skirmish_gui.export.faults import ExportFault
from skirmish_gui.export.kit.contents import Item
from skirmish_gui.export.kit.packing import Placed, pack, room_for_a_part
from skirmish_gui.export.kit.painting import paint_part
from skirmish_gui.export.kit.parts import Part
from skirmish_gui.export.kit.splitting import Room
from skirmish_gui.export.options import PAPER_MM, Paper
from skirmish_gui.export.typeset.blocks import Block, Page
from skirmish_gui.export.typeset.page_style import PageStyle
from skirmish_gui.export.typeset.text import paragraph, text_line, width_of
from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.basics.progress import Progress, no_progress

MAX_SHEETS = 300
CHECK_UNITS = {"in": 1, "cm": 3}  # the length by which a print's scale is checked
MARGIN = 7.0  # millimetres. Printers leave about 6 blank

_SAMPLE, _MOST_WITHOUT_SAMPLE = 36, 100  # items
_HEADING, _FOOTER = 5.0, 3.0  # within the margins


def room_on(paper: Paper) -> Room:
    width, height = PAPER_MM[paper]
    return Room(width - 2 * MARGIN, height - 2 * MARGIN - _HEADING - _FOOTER)


class Kit(NamedTuple):
    parts: dict[Item, list[Part]]
    sheets: list[list[Placed[Item]]]


def _require_within_limit(sheets: float) -> None:
    if sheets > MAX_SHEETS:
        raise Refusal(Fault(ExportFault.TOO_MANY_SHEETS, most=MAX_SHEETS))


def _estimated_sheets(items: Sequence[Item], room: Room) -> float:
    """Pack a sample of every size. It seldom overstates, and falls short by up to a seventh."""
    by_size = sorted(items, key=lambda item: item.least_card)
    step = len(items) / _SAMPLE
    sample = (by_size[int((index + 0.5) * step)] for index in range(_SAMPLE))
    return step * len(pack({item: item.parts(room) for item in sample}, room))


def make_kit(items: Sequence[Item], paper: Paper, progress: Progress = no_progress) -> Kit:
    """Raises Refusal past the limit of sheets. Many items are judged by a sample, to be quick."""
    room = room_for_a_part(room_on(paper))
    _require_within_limit(sum(item.least_card for item in items) / (room.short * room.long))
    is_sampled = len(items) > _MOST_WITHOUT_SAMPLE
    if is_sampled:
        _require_within_limit(_estimated_sheets(items, room))
    parts = {}
    for done, item in enumerate(items):
        progress(done, len(items))
        parts[item] = item.parts(room)
    sheets = pack(parts, room)
    if not is_sampled:
        _require_within_limit(len(sheets))
    return Kit(parts, sheets)


def _heading(sheet: Sequence[Placed[Item]], paper: PageStyle, width: float) -> Block:
    """It names what is on the sheet, beside a bar by which to check the scale."""
    bar, length, words = paper.check_bar(CHECK_UNITS[paper.unit])
    labels = dict.fromkeys(str(each.item.label) for each in sheet)
    room = width - length - width_of(words, paper.quiet) - 2 * paper.em
    heading = paragraph(" · ".join(labels), paper.strong, room, most=1)
    heading.put(bar, width - length, (heading.height - bar.height) / 2)
    heading.put(text_line(words, paper.quiet, 1), width - length - paper.em / 2, heading.height / 2)
    return heading


def sheet_page(sheet: Sequence[Placed[Item]], paper: PageStyle) -> Page:
    content = Block()
    content.put(_heading(sheet, paper, room_on(paper.options.paper).short), MARGIN, MARGIN)
    for part, pose, item in sheet:
        theme = in_season(paper.theme, item.season)
        paint = partial(paint_part, part=part, pose=pose, label=item.label, theme=theme)
        content.put(paint, MARGIN, MARGIN + _HEADING)
    return Page(paper.size, content)
