import pytest

from skirmish_gui.cli import main
from skirmish_gui.storage.layout_file import decode


@pytest.fixture
def generate(tmp_path):
    """Gives the layout that `skirmish generate --place` composes, by default with seed 1.

    `steps` are the insides of a scenario's TOML inline tables. `shelf` has the rows of a terrain
    list: name, kind, length, width, quantity and shape.
    """

    def run(line, *steps, shelf=()):
        output = tmp_path / "table.skirmish"
        words = ["generate", "-o", str(output), "--force", "--seed", "1", "--place", *line.split()]
        if steps:
            scenario = tmp_path / "ours.toml"
            tables = ",".join(f"{{{step}}}" for step in steps)
            scenario.write_text(f'name = "Ours"\nsides = ["A", "B"]\nsteps = [{tables}]')
            words += ["--scenario", str(scenario)]
        if shelf:
            terrain_list = tmp_path / "shelf.csv"
            terrain_list.write_text("\n".join(["name,kind,length,width,quantity,shape", *shelf]))
            words += ["--collection", str(terrain_list)]
        assert main(words) == 0
        return decode(output.read_bytes()).document.layout

    return run
