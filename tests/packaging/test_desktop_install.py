import os
import shutil
import subprocess
import sys

import pytest

from skirmish_gui.model.basics.resources import resource

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The script is for Linux desktops.")


@pytest.fixture
def bundle(tmp_path, pytestconfig):
    folder = tmp_path / "Клуб $5 games"
    shutil.copytree(pytestconfig.rootpath / "packaging" / "linux", folder / "desktop")
    shutil.copy(resource("icons", "skirmish.svg"), folder / "desktop")
    (folder / "skirmish").touch(0o755)
    return folder


def install(bundle, home, *options):
    command = ["sh", bundle / "desktop" / "install.sh", *options]
    environment = {"HOME": home, "PATH": os.environ["PATH"]}
    return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")


def installed(home):
    return {path.name: path for path in home.rglob("skirmish.*")}


def test_the_entry_starts_the_program_where_it_was_unpacked(bundle, home):
    assert install(bundle, home).returncode == 0
    files = installed(home)
    assert set(files) == {"skirmish.desktop", "skirmish.svg", "skirmish.xml"}
    lines = files["skirmish.desktop"].read_text("utf-8").splitlines()
    assert [line for line in lines if line.startswith("Exec=")] == [
        rf'Exec="{bundle.parent}/Клуб \\$5 games/skirmish" %f'
    ]


def test_removing_takes_it_all_out_again(bundle, home):
    install(bundle, home)
    assert install(bundle, home, "--remove").returncode == 0
    assert installed(home) == {}


def test_refuses_without_a_program(bundle, home):
    (bundle / "skirmish").unlink()
    done = install(bundle, home)
    assert (done.returncode, installed(home)) == (2, {})
    assert "no program" in done.stderr
