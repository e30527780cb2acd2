"""Resident memory through a long club night, in a process of its own."""

import subprocess
import sys
import tempfile
from pathlib import Path

import psutil
from PySide6.QtWidgets import QApplication

from skirmish_gui.drawing.camera import DIORAMA, PLAN
from tests.driver import Driver, click, pick, settle

ROUNDS = 200
TARGET_MEGABYTES = 300


def plan_an_evening(app):
    def plan(dialog):
        pick(dialog.form.terrain, "Any place")
        click(dialog, "Roll the tables")

    app.expect(plan)
    app.window.run_command("club_night")
    settle()


def roll_show_and_print(app, index, pdf):
    def save(dialog):
        dialog.save_to(pdf)
        click(dialog, "Close")

    app.mode.cards.choose(index)
    app.click("Roll again")
    app.session.go_to_table(index)
    for camera in (DIORAMA, PLAN):
        app.canvas.controls.jump_to(camera)
        app.canvas.repaint_all()
        settle()
    app.expect(save)
    app.command("print")
    app.session.go_to_table(None)
    settle()
    app.check()
    pdf.unlink()


def megabytes_after_each(rounds):
    app = Driver(size=(1920, 1080))
    plan_an_evening(app)
    with tempfile.TemporaryDirectory() as folder:
        for number in range(rounds):
            index = number % len(app.session.evening.tables)
            roll_show_and_print(app, index, Path(folder, "sheet.pdf"))
            yield psutil.Process().memory_info().rss / 1e6
    app.close()


def test_a_long_evening(report, pytestconfig):
    command = [sys.executable, "-m", __name__]
    run = subprocess.run(command, capture_output=True, check=True, cwd=pytestconfig.rootpath)
    resident = [float(figure) for figure in run.stdout.split()]
    most, middle = max(resident), resident[ROUNDS // 2]
    report(
        f"most resident while {ROUNDS} tables are rolled, shown and printed",
        f"{most:.0f} MB",
        f"after the first {resident[0]:.0f} MB, half-way {middle:.0f} MB",
        f"{TARGET_MEGABYTES} MB",
        met=most < TARGET_MEGABYTES,
    )


if __name__ == "__main__":
    QApplication([])
    for megabytes in megabytes_after_each(ROUNDS):
        print(megabytes, flush=True)
