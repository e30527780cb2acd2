"""Inputs for what a piece is, and for the season."""

from skirmish_gui.model.basics.text import Text
from skirmish_gui.model.board.table import (
    SEASONS,
    Season,
)
from skirmish_gui.model.terrain.kinds import GOINGS, KINDS, SIGHTS, Going, Sight, Traits
from skirmish_gui.model.terrain.species import SPECIES, Species, species_in
from skirmish_gui.text import tr
from skirmish_gui.text.words.names import (
    going_name,
    kind_name,
    season_name,
    sight_name,
    species_name,
)
from skirmish_gui.ui.widgets.fields import Choice


def kind_names() -> dict[str, str]:
    return {kind: kind_name(kind) for kind in sorted(KINDS, key=kind_name)}


def sight_options(unchosen: str) -> dict[Sight | None, str]:
    return {None: unchosen} | {each: sight_name(each) for each in SIGHTS}


def going_options(unchosen: str) -> dict[Going | None, str]:
    return {None: unchosen} | {each: going_name(each) for each in GOINGS}


def kind_choice(kind: str) -> Choice[str]:
    return Choice(kind_names(), kind)


class SpeciesChoice(Choice[Species | None]):
    """A tree or wood has a species of its own, or the one that its name tells."""

    def __init__(self) -> None:
        super().__init__({None: ""}, None)
        self.show_species(None)

    def show_species(self, own: Species | None, name: Text | None = None) -> None:
        """With no `name`, it stands for several pieces."""
        unchosen = tr("as its name says") if name is None else tr("any species")
        if named := name and species_in(name):
            unchosen = tr("{species}, by name").format(species=species_name(named))
        self.set_options({None: unchosen} | {each: species_name(each) for each in SPECIES}, own)


class TraitChoices:
    """Sight and going, each either its kind's or its own."""

    def __init__(self) -> None:
        self.sight = Choice[Sight | None]({None: ""}, None)
        self.going = Choice[Going | None]({None: ""}, None)

    def show_traits(self, usual: Traits | None, sight: Sight | None, going: Going | None) -> None:
        """Pieces of several kinds have no `usual` traits."""
        usual_sight = usual_going = tr("as its kind")
        if usual:
            as_usual = tr("as its kind: {trait}")
            usual_sight = as_usual.format(trait=sight_name(usual.sight))
            usual_going = as_usual.format(trait=going_name(usual.going))
        self.sight.set_options(sight_options(usual_sight), sight)
        self.going.set_options(going_options(usual_going), going)


def season_choice(season: Season) -> Choice[Season]:
    return Choice[Season]({each: season_name(each) for each in SEASONS}, season)
