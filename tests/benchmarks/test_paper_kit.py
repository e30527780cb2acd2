"""A kit against its table's set-up sheet, its number of sheets, and how its cost grows."""

import numpy as np
import pytest

from skirmish_gui.drawing import pieces
from skirmish_gui.drawing.diorama import models
from skirmish_gui.export import ExportOptions, lay_out_pages
from skirmish_gui.export.kit import models as paper_models
from skirmish_gui.export.kit.sheet_count import sheets_to_print
from skirmish_gui.export.printing import pdf_bytes
from skirmish_gui.model.basics.progress import no_progress
from skirmish_gui.model.board.table import Table
from tests.benchmarks.timing import milliseconds
from tests.builders import refusal_of
from tests.export.test_table_forms import place


def villages(side, count):
    return [place("village", seed, table=Table(side, side)) for seed in range(5000, 5000 + count)]


def from_cold(work):
    """No art, model or part is cached."""
    for cached in (pieces._full_art, models._model, paper_models._parts):
        cached.cache_clear()
    return milliseconds(work)[0]


def exported(documents, form):
    """The milliseconds, the pages and the bytes."""
    made = []

    def work():
        pages = lay_out_pages(documents, ExportOptions(form=form))
        made.extend([len(pages), len(pdf_bytes(pages, "", no_progress))])

    return from_cold(work), *made


@pytest.mark.parametrize(("side", "most_sheets"), [(24, 14), (36, 26)])
def test_village(qapp, report, side, most_sheets):
    documents, name = villages(side, 21), f"village, {side} × {side}"
    both = [(exported([each], "kit"), exported([each], "sheet")) for each in documents]
    (times, pages, sizes), (sheet_times, _, _) = np.transpose(both, (1, 2, 0))
    kit, sheet = np.median(times), np.median(sheet_times)
    measured = f"{kit:.0f} ms, {kit / sheet:.1f} times"
    report(
        f"kit, {name}", measured, f"set-up sheet {sheet:.0f} ms", "4 times", met=kit <= 4 * sheet
    )
    measured = f"{np.median(pages):.0f} with the first page (most {pages.max():.0f})"
    report(
        f"kit's sheets, {name}", measured, "", str(most_sheets), met=np.median(pages) <= most_sheets
    )
    report(f"largest kit, {name}", f"{sizes.max() / 1e6:.1f} MB", "", "3 MB", met=sizes.max() < 3e6)
    counts = [from_cold(lambda d=each: sheets_to_print([d], "a4")) for each in documents]
    is_quicker = np.median(counts) < kit
    report(
        f"counting sheets, {name}",
        f"{np.median(counts):.0f} ms",
        f"kit {kit:.0f} ms",
        "less",
        met=is_quicker,
    )


def test_club_night(qapp, report):
    documents = villages(36, 50)
    short, long = (exported(documents[:count], "kit")[0] / count for count in (3, 12))
    measured, baseline = f"{long:.0f} ms a table", f"3 tables: {short:.0f} ms a table"
    report("kit of 12 tables", measured, baseline, "linear", met=long <= short * 1.3)
    for count in (20, 50):
        tables, options = documents[:count], ExportOptions(form="kit")
        refused = from_cold(lambda t=tables, o=options: refusal_of(lay_out_pages, t, o))
        baseline = f"a kit of 12: {12 * long:.0f} ms"
        report(
            f"refusing a kit of {count} tables",
            f"{refused:.0f} ms",
            baseline,
            "1 s",
            met=refused < 1000,
        )
