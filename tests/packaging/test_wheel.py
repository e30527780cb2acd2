from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_every_folder_of_code_is_a_package_with_a_word_on_its_job():
    """The bundle collects no module from a folder that lacks an __init__.py."""
    folders = {path.parent for path in (ROOT / "skirmish_gui").rglob("*.py")}
    assert [
        f for f in folders if not (f / "__init__.py").read_text("utf-8").startswith('"""')
    ] == []
