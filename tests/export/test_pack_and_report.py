import pytest
from msgspec.structs import replace

from skirmish_gui.export import ExportOptions
from skirmish_gui.export.faults import ExportFault
from skirmish_gui.export.forms import lay_out_pages
from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import RANKS, Band, Battle, Extra, Figure, Force
from tests.builders import block, layout_of
from tests.export.samples import (
    LONG_NAME,
    as_pdf,
    assert_tidy,
    fought,
    game,
    lines_of,
    renamed,
    text_of,
)


def test_a_pack_has_a_cover_and_then_a_table_a_page():
    with as_pdf(
        game(1), game(2, "72x48"), game(3), title="Клуб <Ронин> & co", line_art=True
    ) as pdf:
        cover, *sheets = (page.extract_text() for page in pdf.pages)
        assert_tidy(pdf)
    assert "Клуб <Ронин> & co" in cover
    assert [f"Table {n}" in text for n, text in enumerate(sheets, start=1)] == [True] * 3


def test_the_total_pick_list_counts_owned_pieces_across_the_tables():
    def table(*names):
        pieces = (block(n, (6 * n, 9), owned=name) for n, name in enumerate(names, start=1))
        return Document(layout_of(*pieces))

    with as_pdf(table("Inn", "Inn", "Mill"), table("Inn", None)) as pdf:
        lines = lines_of(pdf.pages[0])
    assert "3 × Inn 4 × 3″ 1 (×2), 2" in lines
    assert "1 × Mill 4 × 3″ 1" in lines
    assert "1 × House small, 4 × 3″ 2" in lines


def test_a_long_pack_lists_its_tables():
    tables = [Document(layout_of(block(1, (9, 9)), title=f"Ford {n}")) for n in range(30)]
    with as_pdf(*tables, paper="a5", line_art=True) as pdf:
        front = "\n".join(page.extract_text() for page in pdf.pages[:-30])
    assert "30 Ford 29" in front
    assert "30 × House" in front


def test_the_report_shows_the_sum_line_by_line_and_names_the_winner():
    with as_pdf(fought(), form="report") as pdf:
        (page,) = pdf.pages
        text = page.extract_text()
    for phrase in (
        "Aiko wins, 17 to 4½",
        "2 enemies of Rank 1 killed 2",
        "Kill the enemy leader 5",
    ):
        assert phrase in text
    for phrase in ("Борис", "Won a duel 2", "Goro", "The Red Cranes", "full length"):
        assert phrase in text


def test_before_the_reveal_the_report_names_no_task_and_no_winner():
    with as_pdf(fought(revealed=None), form="report") as pdf:
        text = text_of(pdf)
    assert "notfinal" in text
    assert "Task" not in text
    assert "wins" not in text


def test_the_longest_score_still_takes_one_page(wordier):
    figures = tuple(Figure(LONG_NAME, RANKS[n % 6]) for n in range(20))
    force = Force(
        band=Band(LONG_NAME, figures),
        fates={n: ("killed", "fled", "captured")[n // 7] for n in range(20)},
        claims=("banner",),
        extras=(Extra(1, LONG_NAME * 3),) * 40,
    )
    document = renamed(fought(), LONG_NAME)
    document = replace(document, battle=replace(document.battle, forces=(force, force)))
    with as_pdf(document, form="report", paper="a5") as pdf:
        assert len(pdf.pages) == 1
        assert_tidy(pdf)


@pytest.mark.parametrize("battle", [None, Battle(period="fight", turn=2)])
def test_there_is_no_report_until_the_battle_is_over(battle):
    with pytest.raises(Refusal) as refusal:
        lay_out_pages([replace(game(), battle=battle)], ExportOptions(form="report"))
    assert refusal.value.faults[0].cause is ExportFault.NO_RESULT
