import csv
import io
import random
import zipfile
from functools import partial

import openpyxl
import pytest
from python_calamine import CalamineWorkbook

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.terrain.kinds import KINDS
from skirmish_gui.storage.terrain_list import read_terrain_list
from tests.benchmarks.timing import median_ms

HEADER = ["name", "kind", "length", "width", "quantity", "shape"]


def write_list(path, count):
    dice = random.Random(count)
    rows = [HEADER]
    for number in range(count):
        sides = dice.randint(100, 1200) / 100, dice.randint(100, 800) / 100
        shape = dice.choice(["rectangle", "oval", "L"])
        rows.append([f"Домик {number}", dice.choice(list(KINDS)), *sides, 2, shape])
    if path.suffix == ".csv":
        with path.open("w", encoding="cp1251", newline="") as file:
            csv.writer(file, delimiter=";").writerows(rows)
    else:
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(path)


def bare_cells(path):
    if path.suffix == ".csv":
        return list(csv.reader(io.StringIO(path.read_text("cp1251")), delimiter=";"))
    return (
        CalamineWorkbook.from_path(path).get_sheet_by_index(0, load_merged_cells=False).to_python()
    )


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
@pytest.mark.parametrize(("count", "target"), [(100, 50), (1_000, 250), (10_000, 2_000)])
def test_reading(tmp_path, report, suffix, count, target):
    write_list(path := tmp_path / f"shelf.{suffix}", count)
    assert len(read_terrain_list(path).pieces) == count
    taken = median_ms(lambda: read_terrain_list(path), 3)
    baseline = f"cells alone {median_ms(lambda: bare_cells(path), 3):.1f} ms"
    what = f"read a terrain list, {count} rows of {suffix}"
    report(what, f"{taken:.0f} ms", baseline, f"{target} ms", met=taken <= target)


def refuse(path):
    with pytest.raises(Refusal):
        read_terrain_list(path)


def test_refusing(tmp_path, report):
    rows, bomb = tmp_path / "rows.csv", tmp_path / "bomb.xlsx"
    rows.write_text(",".join(HEADER) + "\n" + "Дом,house,6,4,1,oval\n" * 800_000, "utf-8")
    with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(100_000_000))
    for what, path in (("800,000 rows", rows), ("a zip bomb", bomb)):
        taken = median_ms(partial(refuse, path), 3)
        baseline = f"bytes alone {median_ms(path.read_bytes, 3):.1f} ms"
        report(f"refuse {what}", f"{taken:.0f} ms", baseline, "1000 ms", met=taken <= 1000)
