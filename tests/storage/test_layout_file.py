import json
import math
from pathlib import Path
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.basics.units import LengthFault
from skirmish_gui.model.board.house_rules import HouseRules
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Ending
from skirmish_gui.model.play.game import Nudge
from skirmish_gui.model.terrain.kinds import KINDS
from skirmish_gui.model.terrain.sections import SECTION_SHAPES
from skirmish_gui.model.terrain.species import SPECIES
from skirmish_gui.rules.battle.battle_moves import BattleRule
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.terrain.random_pieces import generate_piece
from skirmish_gui.rules.validity import ValidityFault
from skirmish_gui.storage import load
from skirmish_gui.storage.files import FileFault
from skirmish_gui.storage.layout_file import Saved, decode, encode, open_file
from skirmish_gui.storage.typed_values import ValueFault
from skirmish_gui.storage.validation import LayoutFault
from skirmish_gui.text.words.faults import explain, explain_all
from tests.builders import block, layout_of, owned_block, refusal_of

SAMPLE = Path(__file__).parent / "samples" / "version-1.skirmish"
SAMPLES = sorted(SAMPLE.parent.glob("version-[23]-*.skirmish"))
TEA_HOUSE = {
    "name": "Tea house",
    "kind": "house",
    "outline": [[-2, -1.5], [2, -1.5], [2, 1.5], [-2, 1.5]],
    "position": [9, 12],
    "angle": 30,
}


def smallest(**fields):
    whole = {"version": 1, "table": {"width": 36, "depth": 36}, "pieces": [TEA_HOUSE]} | fields
    return json.dumps(whole).encode()


def with_piece(**fields):
    return smallest(pieces=[TEA_HOUSE | fields])


def circles(count, points):
    ring = [[math.cos(a), math.sin(a)] for a in (math.tau * n / points for n in range(points))]
    return smallest(pieces=[{"kind": "hill", "outline": ring}] * count)


def sample_with(change):
    fields = json.loads(SAMPLE.read_bytes())
    change(fields)
    return json.dumps(fields).encode()


@pytest.mark.parametrize(
    "data",
    [
        smallest(),
        b"\xef\xbb\xbf" + smallest().replace(b", ", b",\r\n"),
        smallest().decode().encode("utf-16"),
        smallest(version=2),
        smallest(author="Another program"),
        with_piece(kind=" House"),
        with_piece(angle="30"),
        with_piece(outline=[*TEA_HOUSE["outline"], [-2, 1.5], [-2, -1.5]]),
    ],
    ids=[
        "plain",
        "BOM",
        "UTF-16",
        "version 2",
        "another key",
        "capital",
        "quoted number",
        "closed ring",
    ],
)
def test_the_smallest_file_opens_as_a_table_with_no_scenario(data):
    document, usual = decode(data).document, HouseRules()
    assert document.layout.house_rules.traits.items() <= usual.traits.items()
    layout = replace(document.layout, house_rules=usual)
    assert (layout, document.game) == (
        layout_of(block(1, (9, 12), name="Tea house", angle=30), terrain="hand"),
        None,
    )


def test_pieces_get_ids_of_their_own():
    pieces = [TEA_HOUSE, TEA_HOUSE | {"id": 5}, TEA_HOUSE | {"id": 5}]
    assert list(decode(smallest(pieces=pieces)).layout.by_id) == [6, 5, 7]


def test_a_file_at_the_limits_opens():
    assert len(decode(circles(500, 200)).layout.pieces) == 500
    assert len(decode(circles(1, 2000)).layout.pieces[0].outline) == 2000
    assert decode(smallest(table={"width": 18, "depth": 240})).layout.table.depth == 240


@pytest.mark.parametrize(
    ("make", "cause", "named"),
    [
        (lambda: smallest(table={"width": 17.9, "depth": 36}), LengthFault.TABLE_SIDE, "18"),
        (lambda: smallest(table={"width": 36, "depth": 241}), LengthFault.TABLE_SIDE, "240"),
        (lambda: circles(501, 3), ValidityFault.TOO_MANY_PIECES, "500"),
        (lambda: circles(1, 2001), ValidityFault.OUTLINE_TOO_LONG, "2000"),
        (lambda: circles(101, 1000), ValidityFault.TOO_MANY_POINTS, "100000"),
        (lambda: smallest() + b" " * 20_000_000, FileFault.TOO_LARGE, "20 MB"),
    ],
)
def test_each_limit_is_refused_by_name_before_any_outline_is_measured(
    tmp_path, monkeypatch, make, cause, named
):
    monkeypatch.setattr("skirmish_gui.model.terrain.piece.footprint", None)
    (path := tmp_path / "big.skirmish").write_bytes(make())
    fault = refusal_of(load, path)
    assert fault.cause is cause
    assert named in explain(fault)


DAMAGED = {
    "prose": (b"Dear diary", LayoutFault.FOREIGN),
    "a picture": (b"\x89PNG\r\n\x1a\n\xff\xff", LayoutFault.FOREIGN),
    "a list": (b"[1, 2]", LayoutFault.FOREIGN),
    "other JSON": (b'{"name": "left-pad", "version": "1.3.0"}', LayoutFault.FOREIGN),
    "cut short": (smallest()[:-20], LayoutFault.CUT_SHORT),
    "a stray comma": (smallest().replace(b"36}", b"36,}"), LayoutFault.BAD_JSON),
    "a comment above": (b"// ours\n" + smallest(), LayoutFault.BAD_JSON),
    "Windows-1251": (smallest().replace(b"Tea", "Чай".encode("cp1251")), LayoutFault.NOT_UTF8),
    "half a letter": (with_piece(name="\ud800"), LayoutFault.NOT_UTF8),
    "deep nesting": (b'{"table": ' + b"[" * 100_000 + b"]" * 100_000 + b"}", LayoutFault.ABSURD),
    "an endless number": (smallest().replace(b"30", b"9" * 5000), LayoutFault.ABSURD),
    "newer": (smallest(version=4, pieces="kept elsewhere"), LayoutFault.NEWER),
    "no version": (smallest(version=None), LayoutFault.NO_VERSION),
    "no depth": (smallest(table={"width": 36}), ValueFault.MISSING),
    "NaN table": (smallest(table={"width": math.nan, "depth": 36}), LengthFault.TABLE_SIDE),
    "endless table": (smallest(table={"width": math.inf, "depth": 36}), LengthFault.TABLE_SIDE),
    "NaN point": (with_piece(outline=[[0, 0], [1, 0], [0, math.nan]]), ValueFault.WRONG),
    "endless angle": (with_piece(angle=-math.inf), ValueFault.WRONG),
    "NaN in words": (with_piece(position=["nan", 0]), ValueFault.WRONG),
    "three axes": (with_piece(position=[1, 2, 3]), ValueFault.WRONG),
    "empty outline": (with_piece(outline=[]), ValidityFault.NO_AREA),
    "flat outline": (with_piece(outline=[[0, 0], [1, 1], [2, 2]]), ValidityFault.NO_AREA),
    "empty hole": (with_piece(holes=[[]]), ValidityFault.NO_AREA),
    "bow tie": (with_piece(outline=[[0, 0], [2, 2], [2, 0], [0, 2]]), ValidityFault.SELF_CROSSING),
    "unknown kind": (with_piece(kind="castle"), ValidityFault.UNKNOWN_KIND),
    "misspelt key": (smallest().replace(b"position", b"postion"), ValueFault.MISSPELT_KEY),
    "a zone with no depth": (
        smallest(deployment={"type": "corners", "depth": 1e-300}),
        ValueFault.WRONG,
    ),
    "a battle with no game": (smallest(battle={}), LayoutFault.BAD_RECORD),
}


@pytest.mark.parametrize("damage", DAMAGED)
def test_a_damaged_file_is_refused_with_its_cause(damage):
    data, cause = DAMAGED[damage]
    fault = refusal_of(decode, data)
    assert fault.cause is cause


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (
            with_piece(angle="north"),
            'Piece 1, “Tea house”: “angle” should be a number from -10000 to 10000, not "north".',
        ),
        (
            smallest(pieces=[TEA_HOUSE, {"kind": "hill"}]),
            "Piece 2, “hill”: “outline” is missing. It should be a list in square brackets, each "
            "entry being a point such as [9, 12], with numbers from -10000 to 10000.",
        ),
        (
            with_piece(sight="none"),
            'Piece 1, “Tea house”: “sight” should be one of "blocking", "clear", "obscuring", '
            'not "none".',
        ),
        (smallest(table={"width": 36}), "In “table”: “depth” is missing. It should be a number."),
        (
            smallest(table=[36, 36]),
            '“table” should be a group in braces with the keys "width", "depth", not [36, 36].',
        ),
        (
            smallest(notes=[{"text": 7, "position": [1, 1]}]),
            "Entry 1 of “notes”: “text” should be text in quotation marks, not 7.",
        ),
    ],
)
def test_a_bad_value_is_named_with_its_piece_its_key_and_what_was_expected(data, message):
    with pytest.raises(Refusal) as caught:
        decode(data)
    assert explain_all(caught.value) == message


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda f: f["game"]["dice"].pop("time"), Rule.BAD_ROLL),
        (lambda f: f["game"]["dice"].update(first=[3, 3]), Rule.BAD_ROLL),
        (lambda f: f["game"]["moves"][1].update(piece=99), LayoutFault.BAD_RECORD),
        (lambda f: f["game"]["moves"][1].update(piece=7), LayoutFault.BAD_RECORD),
        (lambda f: f["pieces"][0].update(step=30), LayoutFault.BAD_RECORD),
        (lambda f: f["game"]["moves"].extend(f["game"]["moves"] * 99), LayoutFault.BAD_RECORD),
        (lambda f: f["game"]["dealt"].insert(0, TEA_HOUSE | {"id": 1}), LayoutFault.BAD_RECORD),
        (
            lambda f: f["game"]["shelf"][0].update(outline=[[0, 0]] * 2001),
            ValidityFault.OUTLINE_TOO_LONG,
        ),
        (
            lambda f: f["battle"]["forces"][0]["tokens"].update({9: [1, 1]}),
            BattleRule.NO_SUCH_FIGURE,
        ),
    ],
)
def test_a_record_that_makes_no_sense_is_refused(change, cause):
    assert refusal_of(decode, sample_with(change)).cause is cause


def test_the_sample_of_version_1_opens_whole():
    saved = load(SAMPLE)
    document = saved.document
    assert decode(encode(saved)) == saved
    assert document.layout.by_id[4].polygon.area == 6 * 6 - 4 * 4
    assert document.game.players == ("Аня", "Ben")
    assert Nudge(1, 1, (12, 13)) in document.game.moves
    assert document.battle.forces[0].tokens == {0: (1, 15), 1: (8, 9.5)}
    assert (*document.battle.endings, saved.secrets.task_dice) == (Ending("flight", 1), (4, 2))


def structs_in(value):
    if isinstance(value, msgspec.Struct):
        yield value
        value = msgspec.structs.astuple(value)
    if isinstance(value, tuple | dict):
        for part in value.values() if isinstance(value, dict) else value:
            yield from structs_in(part)


def in_version_3(table):
    """The same facts under the present keys."""
    table = dict(table)
    if place := table.pop("place", None if "game" in table else "hand"):
        table["terrain"] = place
    if "provided" in table.get("game", {}):
        table["game"]["skipped_steps"] = table["game"].pop("provided")
    return table


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_a_sample_opens_whole(sample):
    stored, written = json.loads(sample.read_bytes()), json.loads(encode(open_file(sample)[0]))
    is_older = stored.pop("version") != written.pop("version")
    for old, new in zip(
        stored.pop("tables", [stored]), written.pop("tables", [written]), strict=True
    ):
        if game := old.pop("game_before_edit", None):
            kept = ("scenario", "tables", "points", "players", "seed", "dice")
            assert [new["game"].get(key) for key in kept] == [game.get(key) for key in kept]
            assert (new["pieces"], new["changed_by_hand"]) == (old["pieces"], True)
        else:
            assert new == (in_version_3(old) if is_older else old)
    assert "table" in stored or stored == written


def test_the_samples_use_every_field():
    used = {}
    for struct in structs_in(tuple(open_file(each)[0] for each in SAMPLES)):
        for field in msgspec.structs.fields(struct):
            default = field.default_factory() if callable(field.default_factory) else field.default
            key = type(struct).__name__, field.name
            used[key] = used.get(key) or getattr(struct, field.name) != default
    only_in_views = [("Marker", "is_false")]  # A file has this in the battle's `turned_over`.
    assert [key for key in used if not used[key]] == only_in_views


def test_every_kind_section_and_species_is_read_back():
    road = owned_block("Road", 6, 2, "road")
    pieces = [
        *(generate_piece(kind, "small", Random(1), 0) for kind in KINDS),
        *(road.shaped(shape, 6, 2).as_piece(0) for shape in SECTION_SHAPES),
        *(block(0, kind="wood", species=species) for species in SPECIES),
    ]
    layout = layout_of(*(replace(piece, id=n) for n, piece in enumerate(pieces, start=1)))
    assert decode(encode(Saved(Document(layout)))).layout == layout
