import runpy
from pathlib import Path

import pytest

SCRIPT = runpy.run_path(Path(__file__).parents[2] / "packaging" / "release_notes.py")


def test_the_changelog_has_notes_for_this_version_that_end_at_the_one_before():
    notes = SCRIPT["notes"]("v" + SCRIPT["stated_version"]())
    assert notes.startswith("### ")
    assert "The first release" not in notes


def test_a_tag_for_another_version_is_refused():
    with pytest.raises(SystemExit, match=r"The tag is v0\.1\.0, but"):
        SCRIPT["notes"]("v0.1.0")
