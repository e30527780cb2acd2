import re

import pytest
from msgspec.structs import replace

from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Ending, Force, Loss, Secrets
from skirmish_gui.model.play.game import EndTurn, Nudge, PlacePiece
from skirmish_gui.model.terrain.kinds import KINDS
from skirmish_gui.rules.battle.battle_moves import EndEarly, Reveal, UpdateForce
from skirmish_gui.rules.battle.scoring import Task
from skirmish_gui.rules.play import play
from skirmish_gui.rules.setup.autoplay import finish
from skirmish_gui.rules.setup.new_game import new_game
from skirmish_gui.storage.description import description
from skirmish_gui.storage.layout_file import Saved, decode, encode
from skirmish_gui.text import tr
from skirmish_gui.text.play import battle, conditions
from skirmish_gui.text.play.briefing import the_conditions
from skirmish_gui.text.play.setup import log, prompt, zone_warnings
from skirmish_gui.text.slides.replay import replay_frames
from skirmish_gui.text.summary import summary
from skirmish_gui.text.words import lengths, names
from tests.builders import (
    advanced,
    band_of,
    block,
    game_options,
    game_with,
    layout_of,
    mustering,
    played,
    with_forces,
)
from tests.rules.random_player import fought_at_random, set_up_at_random


def test_numbers_lengths_and_plurals():
    assert [lengths.length(inches) for inches in (6, 10, 2.26, -0.01)] == [
        "6″",
        "10″",
        "2.3″",
        "0″",
    ]
    assert lengths.by(90 / 2.54, 6, "cm") == "90 × 15.2 cm"
    assert " ".join(map(battle.points, (0, 0.5, 7.5, 10, -1.5))) == "0 ½ 7½ 10 −1.5"
    assert [tr("%n turn(s)", None, n) for n in (0, 1, 2)] == ["0 turns", "1 turn", "2 turns"]


def test_every_kind_has_a_name():
    assert [names.kind_name(kind).split()[0] for kind in KINDS] == [
        kind.capitalize() for kind in KINDS
    ]


@pytest.mark.parametrize(
    ("purpose", "roll", "told"),
    [
        ("area", (6, 1, 4), ("Mixed area", "urban and wild")),
        ("area", (6, 2, 3), ("Rural area", "fields, streams, paddies, farmhouses")),
        ("pieces", (5,), ("6 pieces", "2 large, 4 small")),
        ("weather", (5, 2), ("Fog", "sight 12″")),
        ("weather", (5, 4), ("Rain or snow", "sight 24″; each arquebus fires only once")),
        ("weather", (6, 6), ("Wind", "bows shoot at −1")),
        ("time", (6, 2), ("Night", "sight 12″")),
        ("time", (6, 3), ("Dusk", "sight 18″ on turn 3, then 12″")),
        ("time", (6, 5), ("Dawn", "sight 18″ on turns 1 and 2")),
        ("first", (2, 2, 1, 4), ("Blue places first", "the higher die, after a tie")),
    ],
)
def test_what_a_roll_means(purpose, roll, told):
    document = Document(layout_of(), game_with(**{purpose: roll}))
    assert conditions.reading(document, purpose, "in") == told


@pytest.mark.parametrize(
    ("weather", "time", "told"),
    [
        (2, 3, ["Fog: sight 12″.", "Dusk."]),
        (2, 5, ["Fog: sight 12″.", "Dawn."]),
        (4, 2, ["Rain or snow: each arquebus fires only once.", "Night: sight 12″."]),
        (
            4,
            3,
            [
                "Rain or snow: sight 24″ on turns 1 and 2; each arquebus fires only once.",
                "Dusk: sight 18″ on turn 3, then 12″.",
            ],
        ),
        (
            4,
            5,
            [
                "Rain or snow: sight 24″ from turn 3; each arquebus fires only once.",
                "Dawn: sight 18″ on turns 1 and 2.",
            ],
        ),
    ],
)
def test_each_turn_is_given_only_the_limit_on_sight_that_holds(weather, time, told):
    document = Document(layout_of(), game_with(weather=(5, weather), time=(6, time)))
    assert the_conditions(document, "in") == told


def test_sight_is_told_in_runs_of_turns():
    told = conditions.sight_by_turn(game_with(time=(6, 3)), "in")
    assert told == "turns 1–2: unlimited; turn 3: 18″; turns 4–7: 12″"


def test_the_card_says_whose_turn_it_is_and_the_log_what_they_did():
    game = replace(game_with(*map(block, (1, 2, 3, 4))), players=("Ann", ""))
    batch = (
        PlacePiece(0, n, spot, 0) for n, spot in enumerate([(9, 9), (27, 9), (9, 27)], start=1)
    )
    document = played(Document(layout_of(), game), EndTurn(0), *batch, EndTurn(0))
    card = prompt(document, "cm")
    assert (card.title, card.player) == ("Blue nudges", 1)
    assert "Ann just placed, each up to 15.2 cm" in card.body
    last_turns = PlacePiece(1, 4, (27, 27), 0), EndTurn(1), EndTurn(0)
    document = played(document, Nudge(1, 1, (12, 13)), EndTurn(1), *last_turns)
    assert [line.text for line in log(document, "in")] == [
        *["Ann placed House"] * 3,
        "Blue nudged House by 5″",
        "Blue placed House",
        "Ann nudged nothing",
    ]


def test_a_zone_that_is_largely_impassable_gets_a_warning():
    document = mustering(block(1, (2, 2), 4, 4), block(2, (35, 35), 1, 1), side="north-west")
    warning = "Impassable terrain fills 57% of this zone: Red."
    assert zone_warnings(document.layout, document.game) == [warning]


def test_a_turn_shows_its_sight_weather_and_reserves():
    forces = [Force(headcount=size, wants_reserves=True) for size in (7, 10)]
    card = prompt(advanced(with_forces(mustering(weather=(5, 3), time=(6, 5)), *forces), 4), "in")
    assert card.title == "Turn 2 of 7"
    assert card.body.splitlines() == [
        "Sight this turn: 18″ (dawn).",
        "Rain or snow: each arquebus fires only once.",
        "Red brings on 2 figures from reserve.",
        "Blue brings on 3 figures from reserve.",
    ]


@pytest.mark.parametrize(
    ("weather", "time", "turn", "sight"),
    [
        ((5, 3), (6, 3), 2, "24″ (rain or snow)"),
        ((5, 3), (6, 3), 3, "18″ (dusk)"),
        ((5, 1), (6, 1), 1, "12″ (fog and night)"),
        ((1,), (6, 3), 1, "unlimited"),
    ],
)
def test_a_turn_gives_the_one_limit_on_sight_and_why(weather, time, turn, sight):
    body = prompt(advanced(mustering(weather=weather, time=time), turn + 2), "in").body
    assert body.splitlines()[0] == f"Sight this turn: {sight}."
    assert body.count("″") == sight.count("″")


def test_a_roster_gives_the_size_of_a_band_that_was_wiped_out():
    beaten = Force(band=band_of(1, 2, 3), fates={0: "killed"})
    fight = advanced(with_forces(mustering(), Force(), beaten), 3)
    over = play(fight, EndEarly(Ending("wipe_out", 1)))
    assert battle.missing_entries(over.game, over.battle) == ["Blue: enter 2 more figures as lost."]


def test_the_winner_is_named_only_after_the_reveal_and_once_every_survivor_is_entered():
    beaten = Force(headcount=4, tally=(Loss(0, "killed"),))
    fight = advanced(with_forces(mustering(), Force(), beaten), 3)
    over = play(fight, EndEarly(Ending("surrender", 1)))
    assert prompt(over, "in").title == "The battle is over"
    revealed = play(over, Reveal((6, 4)))
    waiting = prompt(revealed, "in")
    assert waiting.title == "The battle is over"
    assert battle.missing_entries(revealed.game, revealed.battle) == [
        "Blue: enter 3 survivors as fled, by Rank."
    ]
    all_entered = Force(headcount=4, tally=(*beaten.tally, *[Loss(0, "fled")] * 3))
    card = prompt(play(revealed, UpdateForce(1, all_entered)), "in")
    assert (card.title, card.player) == ("Red wins, 5½ to 0", 0)
    assert card.body == "Blue surrendered in turn 1."


@pytest.mark.parametrize("scenario", ["skirmish", "capture"])
def test_a_story_runs_from_the_first_roll_to_the_finished_table(scenario):
    document = finish(new_game(game_options(seed=4, scenario=scenario)))
    frames = replay_frames(document, "in")
    titles = [frame.caption.title for frame in frames]
    assert (frames[0].document.layout.pieces, frames[0].rolls) == ((), ())
    assert (frames[-1].document, titles[-1]) == (document, "The table is ready")
    assert list(frames[-1].rolls) == [roll["purpose"] for roll in description(document)["dice"]]
    assert sum(" placed " in title for title in titles) == len(document.layout.pieces)
    assert ("Put: objective" in titles) == (scenario == "capture")


def public_output(document, secret_dice):
    document = decode(encode(Saved(document, Secrets(secret_dice)))).document
    lines = [prompt(document, "in"), *log(document, "in"), *summary(document, "in")]
    return str([description(document), *lines, *(f.caption for f in replay_frames(document, "in"))])


def test_games_that_differ_only_in_their_secrets_say_the_same_in_public():
    steps = list(set_up_at_random(new_game(game_options(seed=8)), 8))
    *unrevealed, _ = steps + fought_at_random(steps[-1], 8)
    for document in unrevealed[::-4]:
        told = public_output(document, (1, 6))
        assert told == public_output(document, (4, 3))
        assert not any(battle.task_text(task) in told for task in Task)
        assert not re.search(r"\{\w+\}|%n|\(s\)", told)
