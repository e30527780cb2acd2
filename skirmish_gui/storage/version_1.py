"""Brings a version 1 file up to date. Its scenario and tables were the program's own."""

from functools import cache
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.basics.limits import Extent
from skirmish_gui.model.basics.resources import resource
from skirmish_gui.model.board.region import Border, Marker, Region
from skirmish_gui.model.board.table import Compass, HomeType, Player, homes_of, opposite
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Claim, Ending
from skirmish_gui.model.play.game import EndTurn, Exchange, PutMarker
from skirmish_gui.model.play.scenario import Scenario
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.scenario_validity import unknown
from skirmish_gui.rules.setup.stage import Phase, stage_of
from skirmish_gui.rules.setup.steps import new_marker
from skirmish_gui.storage.typed_values import convert


class _Meanings(Struct):
    tables: dict[str, Any]
    traits: dict[str, Any]
    scenarios: dict[str, Scenario]


class _Deployment(Struct):
    type: HomeType
    depth: Extent
    side: Compass | None = None  # the first player's


class _Game(Struct):
    scenario: str
    dealt: list[Any] = []


class _Force(Struct):
    claims: tuple[Claim | Literal["objective"], ...] = ()


class _Battle(Struct):
    period: Literal["muster", "first_deploys", "second_deploys", "fight", "over"] = "muster"
    forces: tuple[_Force, _Force] = (_Force(), _Force())
    objective: Point | None = None
    ending: Ending | None = None


class _HouseRules(Struct):
    traits: dict[str, Any] = {}


class _File(Struct):
    """The parts whose form has changed."""

    deployment: _Deployment | None = None
    markers: tuple[Point, ...] = ()
    house_rules: _HouseRules = msgspec.field(default_factory=_HouseRules)
    game: _Game | None = None
    battle: _Battle | None = None


KEYS = ("deployment",)  # that later versions lack


@cache
def _meanings() -> _Meanings:
    return msgspec.toml.decode(resource("formats", "version-1.toml").read_bytes(), type=_Meanings)


def _zones(old: _Deployment | None, scenario: Scenario | None) -> list[Region]:
    if old is None:
        return []
    homes: list[tuple[Player | None, Compass]] = [(None, home) for home in homes_of(old.type)]
    if old.side:
        homes = list(enumerate([old.side, opposite(old.side)]))
    step = scenario.steps_that_put("zone" if old.side else "homes")[-1] if scenario else None
    if scenario and old.side:
        step = next((i for i, each in enumerate(scenario.steps) if each.when == old.type), step)
    return [
        Region(player=player, shape=Border(home, old.depth), step=step) for player, home in homes
    ]


def _markers(old: tuple[Point, ...], scenario: Scenario | None) -> list[Marker]:
    if scenario is None:
        return [Marker(at) for at in old]
    index = (scenario.steps_that_put("marker") or scenario.steps_that_put("zone"))[-1]
    return [new_marker(scenario.steps[index], index, PutMarker(None, at)) for at in old]


def _battle(old: _Battle, fields: dict[str, Any], scenario: Scenario | None) -> dict[str, Any]:
    forces = []
    for raw, force in zip(fields.get("forces", [{}, {}]), old.forces, strict=True):
        claims = [claim for claim in force.claims if claim != "objective"]
        has_award = "objective" in force.claims and scenario and scenario.scoring
        forces.append(raw | {"claims": claims, "awards": {0: 1} if has_award else {}})
    return fields | {
        "period": "deploy" if old.period.endswith("deploys") else old.period,
        "deployed": int(old.period == "second_deploys"),
        "forces": forces,
        "markers": {0: old.objective} if old.objective else {},
        "endings": [old.ending] if old.ending else [],
    }


def upgraded_fields(fields: dict[str, Any]) -> dict[str, Any]:
    """The same file with the keys of version 2. `upgraded_record` completes the work."""
    old, meanings = convert(fields, _File), _meanings()
    scenario, fields = None, dict(fields)
    if old.game:
        if (scenario := meanings.scenarios.get(old.game.scenario)) is None:
            raise Refusal(unknown("scenario", old.game.scenario, meanings.scenarios))
        skipped = [] if old.game.dealt else scenario.steps_that_put("terrain")
        embedded = {"scenario": scenario, "tables": meanings.tables, "provided": skipped}
        fields["game"] = fields["game"] | embedded
    if old.battle:
        fields["battle"] = _battle(old.battle, fields["battle"], scenario)
    traits = meanings.traits | old.house_rules.traits
    return fields | {
        "regions": _zones(old.deployment, scenario),
        "markers": _markers(old.markers, scenario),
        "house_rules": fields.get("house_rules", {}) | {"traits": traits},
    }


def upgraded_record(document: Document) -> Document:
    """Every piece was the terrain step's, and the objective appeared with no move of its own."""
    game, layout = document.game, document.layout
    if game is None:
        return document
    (step,) = game.scenario.steps_that_put("terrain")

    def of_step(pieces: tuple[Piece, ...]) -> tuple[Piece, ...]:
        return tuple(replace(piece, step=step) for piece in pieces)

    upgraded = replace(game, dealt=of_step(game.dealt), moves=())
    for move in game.moves:
        if isinstance(move, Exchange):
            move = replace(move, replacement=replace(move.replacement, step=step))
        upgraded = replace(upgraded, moves=(*upgraded.moves, move))
        if isinstance(move, EndTurn) and stage_of(upgraded).phase is Phase.PUT:
            objective = PutMarker(None, layout.table.centre)
            upgraded = replace(upgraded, moves=(*upgraded.moves, objective))
    return replace(document, layout=replace(layout, pieces=of_step(layout.pieces)), game=upgraded)
