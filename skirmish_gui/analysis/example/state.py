"""One attempt at an example: its made-up plot, and the battle as it stands."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from skirmish_gui.analysis.example.marching import Field
from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Battle, Who
from skirmish_gui.model.play.game import Game
from skirmish_gui.rules.battle import scoring
from skirmish_gui.rules.battle.battle_moves import UpdateForce, battle_of, battlefield
from skirmish_gui.rules.battle.deployment import standing_figures
from skirmish_gui.rules.dice import game_length
from skirmish_gui.rules.play import Move, play
from skirmish_gui.rules.setup.stage import game_of

_FIGHTING_REACH = 1.2  # bases, between the middles of two


class Plot(NamedTuple):
    favourite: Player  # the side that the fighting favours
    tasks: tuple[scoring.Task, ...]  # each side's, if the scenario has them
    own_losses: float  # the share of its band that the favourite is to lose
    rivals_losses: float
    ends_in_flight: bool
    fights_first: bool  # nobody goes for the points until a figure falls or a real marker is found
    luck: int  # seeds whatever else is made up


@dataclass
class State:
    document: Document  # as the rules keep it, with a token for every figure that has come on
    ground: Field
    plot: Plot
    gone: set[Who] = field(default_factory=set)  # those that have left the table
    loads: dict[Who, int] = field(default_factory=dict)  # the marker that each carrier has
    beaten: set[Player] = field(default_factory=set)  # the sides that have lost all that they will
    scored: set[tuple[Player, int]] = field(default_factory=set)  # awards that ended the game

    @property
    def game(self) -> Game:
        return game_of(self.document)

    @property
    def battle(self) -> Battle:
        return battle_of(self.document)

    @property
    def picture(self) -> Document:
        """The document without the figures that have left the table."""
        forces = []
        for player, force in enumerate(self.battle.forces):
            tokens = {n: at for n, at in force.tokens.items() if Who(player, n) not in self.gone}
            forces.append(replace(force, tokens=tokens))
        return replace(self.document, battle=replace(self.battle, forces=tuple(forces)))

    @property
    def is_over(self) -> bool:
        return self.battle.period != "fight"

    @property
    def are_all_beaten(self) -> bool:
        return self.beaten >= set(self.game.sides)

    @property
    def has_fought(self) -> bool:
        return any(force.fates for force in self.battle.forces)

    @property
    def turns_to_come(self) -> int:
        return game_length(self.game) - self.battle.turn

    def play(self, move: Move) -> None:
        self.document = play(self.document, move)

    def score(self, player: Player, award: int, times: int) -> None:
        force = scoring.with_award(self.document, self.battle.forces[player], award, times)
        self.play(UpdateForce(player, force))

    def standing(self, player: Player | None = None) -> dict[Who, Point]:
        """Tells where one side's figures stand, or all sides'."""
        return {
            who: at
            for who, at in standing_figures(self.battle).items()
            if who not in self.gone and player in (None, who.player)
        }

    def position(self, who: Who) -> Point:
        if who.player is None:
            start = self.document.layout.markers[who.number].position
            return self.battle.markers.get(who.number, start)
        return self.battle.forces[who.player].tokens[who.number]

    def foes_touching(self, who: Who, at: Point | None = None) -> list[Who]:
        """It stands where it is, unless `at` is given. For a marker, every figure is a foe."""
        reach = _FIGHTING_REACH * self.ground.base
        at = at or self.position(who)
        return [
            other
            for other, spot in self.standing().items()
            if other.player != who.player and math.dist(at, spot) <= reach
        ]

    def in_the_way_of(self, who: Who) -> list[Point]:
        """Lists the other bases on the table: standing figures, fallen ones and markers."""
        absent = {who, *self.gone}
        taken = [
            at
            for player, force in enumerate(self.battle.forces)
            for number, at in force.tokens.items()
            if Who(player, number) not in absent
        ]
        markers = enumerate(battlefield(self.document).markers)
        return taken + [each.position for index, each in markers if index != self.loads.get(who)]
