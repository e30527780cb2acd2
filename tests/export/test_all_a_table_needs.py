"""The handout and the pack carry all that a table needs to play, and no secret."""

import pdfplumber
import pytest
from msgspec.structs import replace

from skirmish_gui.cli import main
from skirmish_gui.export.forms import FORMS
from skirmish_gui.model.play.battle import Secrets
from skirmish_gui.rules.battle.battle_moves import AdvanceBattle, CallTime, Reveal
from skirmish_gui.rules.battle.hidden_markers import is_real
from skirmish_gui.rules.play import play
from skirmish_gui.rules.setup.plans import as_plan
from skirmish_gui.storage.layout_file import Saved, encode
from skirmish_gui.text.play.briefing import when_it_ends
from tests.builders import advanced, set_up, with_steps
from tests.export.samples import as_pdf, assert_says, text_of

SCENARIO = with_steps(
    'put="terrain"',
    'put="marker", id="scroll", count=3, hidden=true, beyond={edges=6}',
    'put="homes", by="Thieves"',
    'put="zone", within={home=2}',
    head="""
    sides = ["Monks", "Thieves"]
    turns = "none"
    sight = 9
    secret_tasks = true
    rules = ["The bell may be rung once."]
    side.Monks = { figures = 7, reserves = { turn = 3 } }
    side.Thieves.points_percent = 150
    scoring = [{ for = "carry", what = "scroll", then = "wins" }]
    """,
)


@pytest.mark.parametrize("is_rolled", [True, False])
@pytest.mark.parametrize(
    ("form", "tables"), [("handout", 1), ("handout", 2), ("sheet", 2), ("quick", 2), ("phone", 2)]
)
def test_it_says_all(form, tables, is_rolled):
    document = as_plan(set_up(SCENARIO, seed=1, points=100), keep_dice=is_rolled)
    with as_pdf(*[document] * tables, form=form) as pdf:
        assert_says(
            pdf,
            "7 figures",
            "150 points",
            "deploy 4 and keep 3 in reserve",
            "Reserves arrive in their side's deployment zone",
            "(Thieves) deploys first",
            "wins the game at once",
            "Only one is real",
            "Kill the enemy leader",
            "The bell may be rung once.",
            "turn limit",
            "9″",
        )
        assert "score▲" in text_of(pdf).lower() and "99" not in text_of(pdf)


@pytest.mark.parametrize("form", ["sheet", "quick", "phone"])
def test_a_pack_has_rules_that_are_too_long_for_a_column(form):
    rules = (*["The bell may be rung once in each turn."] * 15, "Nobody swims.")
    document = set_up(replace(SCENARIO, rules=rules), seed=1)
    with as_pdf(document, document, form=form) as pdf:
        assert_says(pdf, "Nobody swims.")


def test_when_it_ends_names_the_award_that_wins():
    document = set_up(SCENARIO, seed=1)
    assert "wins the game at once" in " ".join(when_it_ends(document, "in"))
    with as_pdf(document, form="quick") as pdf:
        assert_says(pdf, "There is no turn limit.", "wins the game at once")


def test_nothing_that_is_written_depends_on_which_marker_is_real(tmp_path, capsys):
    document = advanced(play(set_up(SCENARIO, seed=1), AdvanceBattle()), 3)
    document = play(play(document, CallTime()), Reveal((1, 2)))
    draws = (Secrets(marker_draw=draw) for draw in range(20))
    by_answer = {is_real(document, secrets, 0): secrets for secrets in draws}
    saved = tmp_path / "game.skirmish"

    def all_that_is_written(secrets):
        saved.write_bytes(encode(Saved(document, secrets)))
        assert main(["describe", str(saved)]) == main(["describe", "--json", str(saved)]) == 0
        yield capsys.readouterr().out
        for name, form in FORMS.items():
            if form.needs_club_night:
                continue
            option = {"sheet": [], "vtt": [], "mat": ["--mat", "20"]}.get(name, [f"--{name}"])
            written = tmp_path / f"a{form.suffixes[0]}"
            assert main(["export", str(saved), *option, "-o", str(written)]) == 0
            if written.suffix != ".pdf":
                yield written.read_bytes()
                continue
            with pdfplumber.open(written) as pdf:
                yield [page.objects.get(kind) for page in pdf.pages for kind in ("char", "curve")]
        for picture in (tmp_path / "a.png", tmp_path / "a.svg"):
            assert main(["export", str(saved), "-o", str(picture)]) == 0
            yield picture.read_bytes()
        capsys.readouterr()

    assert list(all_that_is_written(by_answer[True])) == list(all_that_is_written(by_answer[False]))


@pytest.mark.parametrize("form", ["sheet", "quick", "handout", "phone", "report"])
def test_a_table_with_a_title_is_headed_by_its_number_too(form):
    document = advanced(play(set_up(SCENARIO, seed=1), AdvanceBattle()), 3)
    document = play(document, CallTime())
    document = replace(document, layout=replace(document.layout, title="Ford"))
    with as_pdf(document, document, form=form, slips=form == "handout") as pdf:
        heads = [page.extract_text().splitlines()[0] for page in pdf.pages]
    assert any(head.startswith("TABLE 2") for head in heads)
    assert not any(head.endswith("·") for head in heads)
