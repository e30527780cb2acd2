"""Seats, rounds and standings of a club night."""

import json
from collections import Counter
from functools import cache
from itertools import combinations, permutations

import pytest
from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.evening import Evening
from skirmish_gui.rules.audit import audit
from skirmish_gui.rules.evening.players import (
    possible_renames,
    seated_at,
    seated_twice,
    sitting_out,
    with_players,
    with_players_joined,
    with_seat,
)
from skirmish_gui.rules.evening.rounds import standings, with_next_round
from skirmish_gui.rules.evening.seating import seating_for
from skirmish_gui.rules.setup.club_night import new_table
from skirmish_gui.storage.layout_file import decode_work, encode
from skirmish_gui.text.words.faults import explain_all
from tests.builders import advanced, set_up


@cache
def table(seed, scenario="skirmish"):
    return new_table(set_up(scenario, seed=seed))


def seated(evening):
    for index, names in seating_for(evening, may_resize=False).items():
        each = evening.tables[index]
        evening = evening.with_table(index, each.with_players(names or [""] * len(each.players)))
    return evening


def evening_of(players, tables, rounds=1, scenario="skirmish"):
    made = tuple(table(seed, scenario) for seed in range(tables))
    evening = seated(Evening(tables=made, players=tuple(players)))
    for _ in range(rounds - 1):
        evening = seated(with_next_round(evening))
    return evening


def seats(evening):
    return ["".join(each.players) for each in evening.tables]


def scored(evening, *scores):
    for index, each in enumerate(scores):
        evening = evening.with_table(index, replace(evening.tables[index], typed_scores=each))
    return evening


def repeats(rounds):
    """Of opponents, and of tables."""
    groups = [(index, names) for each in rounds for index, names in enumerate(each)]
    pairs = Counter(pair for _, names in groups for pair in combinations(sorted(names), 2))
    places = Counter((name, index) for index, names in groups for name in names)
    return tuple(counts.total() - len(counts) for counts in (pairs, places))


def all_seats(evening):
    return [seats(evening.at_round(index)) for index in range(len(evening.rounds))]


def test_the_first_round_follows_the_list():
    evening = evening_of("ABCDE", 3)
    assert (seats(evening), sitting_out(evening)) == (["AB", "CD", ""], ["E"])


@pytest.mark.parametrize(("players", "tables"), [(2, 2), (4, 2), (4, 3), (6, 3), (6, 4), (8, 4)])
@pytest.mark.parametrize("rounds", [2, 3])
def test_no_seating_has_fewer_repeats(players, tables, rounds):
    names = "ABCDEFGH"[:players]
    *before, last = all_seats(evening_of(names, tables, rounds))
    orders = set(permutations([*names, *[""] * (2 * tables - players)]))
    pairings = {tuple("".join(sorted(o[n : n + 2])) for n in range(0, len(o), 2)) for o in orders}
    whole = (each for each in pairings if all(len(pair) != 1 for pair in each))
    assert repeats([*before, last]) == min(repeats([*before, each]) for each in whole)


def test_a_large_evening_has_no_repeat_in_four_rounds():
    assert repeats(all_seats(evening_of(map(chr, range(0x410, 0x428)), 12, rounds=4))) == (0, 0)


def test_of_an_odd_number_each_sits_out_once():
    rounds = all_seats(evening_of("ABCDE", 2, rounds=5))
    assert sorted(name for each in rounds for name in set("ABCDE") - set("".join(each))) == [
        *"ABCDE"
    ]


def test_tables_of_four_are_mixed_as_far_as_they_can_be():
    first, second = all_seats(evening_of("ABCDEFGH", 2, rounds=2, scenario="shrine"))
    assert {len(set(old) & set(new)) for old in first for new in second} == {2}


@pytest.mark.parametrize(("players", "sizes"), [(6, [2, 4]), (5, [2, 3]), (4, [0, 4]), (7, [2, 4])])
def test_a_table_gets_other_sides_only_if_more_can_then_play(players, sizes):
    evening = Evening(tables=(table(0), table(1, "shrine")), players=tuple("ABCDEFG"[:players]))
    assert list(map(len, seating_for(evening).values())) == sizes


def test_one_who_comes_late_meets_the_one_who_sat_out_and_moves_nobody():
    evening = seated(with_players(evening_of("ABCDE", 3), "ABCDEF"))
    assert seats(evening) == ["AB", "CD", "EF"]


def test_one_who_leaves_keeps_a_result_and_gives_up_a_game_still_to_come():
    evening = seated(with_players(scored(evening_of("ABCDE", 2), (5, 3)), "BDE"))
    assert seats(evening) == ["AB", "DE"]
    assert [each.name for each in standings(evening)] == ["A", "B"]
    assert "A" not in seated_at(seated(with_next_round(evening)).tables)


def test_a_seat_by_hand_is_a_swap_whatever_the_letter_case():
    evening = with_seat(evening_of("ABCDE", 2), 0, 0, "d")
    assert (seats(evening), evening.players) == (["DB", "CA"], tuple("ABCDE"))
    evening = with_seat(evening, 1, 0, "F")
    assert (seats(evening), sitting_out(evening)) == (["DB", "FA"], ["C", "E"])


def test_an_added_table_seats_nobody_twice():
    evening = evening_of("AB", 1)
    added = replace(evening, tables=(*evening.tables, table(1).with_players("aC")))
    assert seats(joined := with_players_joined(added, 1)) == ["AB", "C"]
    assert joined.players == tuple("ABC")


def test_only_a_like_name_or_a_lone_change_may_be_a_correction():
    evening = evening_of(["Anna", "Borris", "Chen", "Dmitri"], 2)
    assert possible_renames(evening, ["Anna", "Boris", "Chen", "Eve"]) == {"Borris": "Boris"}
    assert possible_renames(evening, ["Anna", "Borris", "Chen", "Dima"]) == {"Dmitri": "Dima"}


def test_the_standings_add_up_the_rounds():
    evening = with_next_round(scored(evening_of("ABCD", 2), (8.5, 6), (4, 4)))
    for index, names in enumerate(("AC", "BD")):
        evening = evening.with_table(index, evening.tables[index].with_players(names))
    assert [tuple(each) for each in standings(scored(evening, (1, 2), (9, 0)))] == [
        (1, "C", 1, 1, 0, 6, 5),
        (2, "B", 1, 0, 1, 15, 8.5),
        (3, "A", 1, 0, 1, 9.5, 8),
        (4, "D", 0, 1, 1, 4, 13),
    ]


def test_of_four_sides_two_may_draw_and_share_their_place():
    evening = scored(evening_of("ABCD", 1, scenario="shrine"), (7, 3, 7, 0))
    places = [(each.place, each.name, each.drawn, each.lost) for each in standings(evening)]
    assert places == [(1, "A", 1, 0), (1, "C", 1, 0), (3, "B", 0, 1), (4, "D", 0, 1)]


def test_a_new_round_has_the_same_terrain_and_a_new_game():
    fought = replace(table(1), document=advanced(table(1).document, 4), typed_scores=(1, 2))
    fought = replace(fought, secrets=replace(fought.secrets, seen=(0, 1)))
    evening = Evening(tables=(fought,))
    for _ in range(9):
        evening = with_next_round(evening)
    first, *later = (tables[0] for tables in evening.rounds)
    assert first == fought
    for each in later:
        assert (each.document.layout, each.is_played) == (fought.document.layout, False)
        assert (each.secrets.seen, list(audit(each.document))) == ((), [])
    assert len({each.secrets.key for each in later}) == len(later)
    assert len({each.secrets.task_dice for each in later}) > 1
    assert len({each.game.dice["length"] for each in later}) > 1


@pytest.mark.parametrize("open_at", [0, 1, 2])
def test_every_round_is_saved(open_at):
    evening = scored(evening_of("ABCDE", 2, rounds=3), (1, 2)).at_round(open_at)
    assert decode_work(encode(evening)) == evening


def test_a_file_with_no_list_has_those_who_are_seated_as_its_players():
    tables = table(0).with_players("AB"), table(1).with_players("CA")
    fields = json.loads(encode(Evening(tables=tables)))
    del fields["players"]
    evening = decode_work(json.dumps(fields).encode())
    assert (evening.tables, evening.players) == (tables, tuple("ABC"))
    assert seated_twice(evening) == {"A": [0, 1]}


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda f: f.update(round=3), "open at round 3"),
        (lambda f: f["other_rounds"][0]["tables"][0].update(typed_scores=[1]), "Round 1: Table 1"),
        (lambda f: f.update(other_rounds=f["other_rounds"] * 10), "has 11 rounds"),
    ],
)
def test_a_damaged_round_is_named(damage, said):
    fields = json.loads(encode(evening_of("AB", 1, rounds=2)))
    damage(fields)
    with pytest.raises(Refusal) as refusal:
        decode_work(json.dumps(fields).encode())
    assert said in explain_all(refusal.value)
