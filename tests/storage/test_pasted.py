"""Bands and lists of players, as people type and paste them."""

from itertools import groupby

import pytest

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.play.battle import Figure
from skirmish_gui.storage.pasted.band import read_band
from skirmish_gui.storage.pasted.players import read_players
from skirmish_gui.text.words.faults import explain, explain_all


def rows(text):
    figures = read_band(text, Figure()).band.figures
    kinds = groupby(figures, lambda each: (each.name, each.rank))
    return [(len(list(same)), *kind) for kind, same in kinds]


def test_a_band_has_its_counts_ranks_and_one_leader():
    text = "1 x Rank 4 Hatamoto\n2 x Rank 3 Samurai\n12 x Peasant\n"
    band, unranked, _ = read_band(text, Figure(base=2))
    assert rows(text) == [(1, "Hatamoto", 4), (2, "Samurai", 3), (12, "Peasant", 1)]
    assert [each.leader for each in band.figures] == [True] + [False] * 14
    assert (unranked, {each.base for each in band.figures}) == (["Peasant"], {2})


@pytest.mark.parametrize(
    "text",
    [
        "2x Samurai (Rank 3)",
        "2×Samurai R3",
        "2 X Samurai rank: 3",
        "2 Rank 3 Samurai",
        "Two Rank 3 Samurai",
        "- Samurai x2, rank 3",
        "1. Samurai (Rank 3) x 2",
        "Samurai (x2, R3)",
        "Rank 3 Samurai (2)",
        "Rank 3 Samurai - 2",
        "Rank 3 Samurai: 2",
        "2 x Samurai, Rank 3 [25 pts]\nTotal: 50 pts",
        "Samurai 3-го ранга — 2 шт.",
        "2 х Samurai, ранг 3",
        "\ufeff2\u00a0x\u00a0Rank 3  Samurai \r\n\r\n",
        "Samurai\t2\tRank 3",
        '"**Samurai**\n"\t2\tRank 3',
        "Name\tRank\tPoints\tQty\nSamurai\t3\t25\t2\nTotal\t\t50\t2",
        '"Кол-во";"Имя";"Ранг"\n"2,0";"Samurai";"3"',
    ],
)
def test_a_line_is_read_however_it_is_put(text):
    assert rows(text) == [(2, "Samurai", 3)]


@pytest.mark.parametrize("title", ["Monks:", "# Monks", "Monks (200 pts)\n", "Monks - 198 pts"])
def test_a_title_names_the_band(title):
    band = read_band(f"{title}\nAbbot\n3 Sohei", Figure()).band
    assert (band.name, len(band.figures)) == ("Monks", 4)


def test_a_plain_line_above_bullets_is_the_title():
    band = read_band("Monks\n- Abbot\n- 3 Sohei", Figure()).band
    assert (band.name, len(band.figures)) == ("Monks", 4)
    assert len(read_band("- Abbot\n- 3 Sohei", Figure()).band.figures) == 4


@pytest.mark.parametrize(
    "cost",
    [" - {}", ", {}", ": {}", " ({})", " [{}]", "\t{}", " ({} each)", " @ {}", " = {}", " по {}"],
)
def test_a_cost_is_no_count_however_it_is_put(cost):
    lines = {"Abbot R4": 38, "3 x Monk R2": 19, "Novice R1": 9}
    text = "\n".join(line + cost.format(points) for line, points in lines.items())
    assert rows(text) == [(1, "Abbot", 4), (3, "Monk", 2), (1, "Novice", 1)]


@pytest.mark.parametrize(
    ("text", "figures", "said"),
    [
        ("Abbot R4 - 38\nNovice R1 - 9", 2, "read as points: 38 (Abbot), 9 (Novice)."),
        ("Monk R2 - 4\nNovice R1 - 9", 13, "read as counts: 4 (Monk), 9 (Novice)."),
        ("Monk R2 (3) - 57", 3, "read as counts: 3 (Monk)."),
    ],
)
def test_a_bare_number_is_reported_as_it_was_read(text, figures, said):
    band, _, (notice,) = read_band(text, Figure())
    assert len(band.figures) == figures
    assert said in explain(notice)


def test_a_rank_between_commas_leaves_one_comma():
    assert rows("Nobu, Rank 5, katana, 44 pts") == [(1, "Nobu, katana", 5)]
    assert rows("Nobu (Rank 5), katana") == [(1, "Nobu, katana", 5)]


def test_a_leader_and_a_banner_are_taken_at_their_word():
    band = read_band("R5 Sensei\nKato (leader, R3)\nAshigaru with banner\n0 x Monk", Figure()).band
    assert [(each.name, each.leader, each.banner) for each in band.figures] == [
        ("Sensei", False, False),
        ("Kato", True, False),
        ("Ashigaru with banner", False, True),
    ]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (" \n--\n", "Copy a list first"),
        ("999999999999 x Peasant", "999999999999 figures"),
        ("Kato\n2 x Rank 7 Oni", "Line 2: Rank 7"),
        ("Samurai\t2\t3", "which number is the count"),
        ("Monk R2 - 14\nAbbot R4 - 19", "Line 2 gives 19 of them. If that is a cost"),
        ("Name,Count\nSamurai,some", "Line 2: “some”"),
        ("Peasant\n" * 9999, "too long"),
    ],
    ids=range(7),
)
def test_a_list_that_is_no_band_says_why(text, said):
    with pytest.raises(Refusal) as refusal:
        read_band(text, Figure())
    assert said in explain_all(refusal.value)


@pytest.mark.parametrize(
    "text",
    [
        "Anna Lee\nБорис\nChen",
        "Anna Lee, Борис, Chen.",
        "Anna Lee; Борис\nChen",
        "Anna Lee\tБорис\tChen",
        "Coming on Thursday:\r\n1. Anna  Lee\r\n2) Борис\r\n\r\n• Chen\r\n",
        "1\tAnna Lee\tBushi\n2\tБорис\tSohei\n3\tChen\tKoryu",
        "Club night\nNo.,Faction,Name\n1,Bushi,Anna Lee\n2,Sohei,Борис\n3,,Chen\nTotal,,3",
    ],
)
def test_players_are_read_however_they_are_listed(text):
    assert read_players(text) == ["Anna Lee", "Борис", "Chen"]


def test_names_that_the_evening_has_already_stand_as_they_are():
    known = ("Lee, Anna", "1. FC Ronin", "Name", "A name that is longer than the limit", "Jo:")
    assert read_players("\n".join([*known, "Chen"]), known) == [*known, "Chen"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Anna\nBoris\nanna", "“anna” is on the list twice"),
        ("A" * 25, "the limit is 24"),
        ("\n".join(f"P{n}" for n in range(201)), "201 players"),
    ],
    ids=range(3),
)
def test_a_list_that_cannot_be_seated_says_why(text, said):
    with pytest.raises(Refusal) as refusal:
        read_players(text)
    assert said in explain_all(refusal.value)
