"""A piece looks like what it is: at any level of detail, and as one thing if it is one."""

from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from skirmish_gui.drawing.art.trees import SHADES
from skirmish_gui.drawing.art.water_and_roads import VERMILION
from skirmish_gui.drawing.diorama.cutouts import VARIANTS, cutout_of
from skirmish_gui.drawing.diorama.models import model_of
from skirmish_gui.drawing.pieces import art_of
from skirmish_gui.drawing.seasons import in_season
from skirmish_gui.drawing.theme import LINE_ART, PRINT
from skirmish_gui.model.basics.units import INCHES_PER_MM
from skirmish_gui.model.board.table import SEASONS
from skirmish_gui.model.terrain.kinds import KINDS
from skirmish_gui.model.terrain.species import SPECIES
from skirmish_gui.rules.terrain.random_pieces import generate_piece
from tests.builders import block
from tests.drawing.canvases import is_grey
from tests.drawing.test_pieces import render

# A crowded map's `plain_below_dots` and a scale: one colour, the coarsest art, and finer art.
DETAILS = (24, 12), (8, 8.5), (8, 16)
OWNED_MILLIMETRES = (110, 30), (60, 60), (20, 20), (150, 25), (200, 65), (300, 100)


def mean_colour(pieces, theme, scale):
    pictures = [render(piece, theme, scale, side=round(14 * scale)) for piece in pieces]
    return np.mean([each[each[..., 3] == 255][:, :3].mean(axis=0) for each in pictures], axis=0)


@pytest.mark.parametrize("season", SEASONS)
@pytest.mark.parametrize("kind", KINDS)
def test_less_detail_keeps_the_colour_of_a_piece(kind, season):
    theme = in_season(PRINT, season)
    for seed in range(3):
        pieces = [generate_piece(kind, size, Random(seed), 1) for size in ("small", "large")]
        pieces = [replace(piece, art_seed=seed).centred_on((0, 0)) for piece in pieces]
        for plain_below_dots, scale in DETAILS:
            coarse = mean_colour(pieces, replace(theme, plain_below_dots=plain_below_dots), scale)
            red, green, blue = change = coarse - mean_colour(pieces, theme, scale)
            assert abs(red - green) < 16, (seed, scale)
            assert abs(green - blue) < 24, (seed, scale)
            assert abs(change.mean()) < 45, (seed, scale)


@pytest.mark.parametrize("kind", [name for name, kind in KINDS.items() if kind.water])
def test_plain_line_art_tells_water_from_a_road(kind):
    plain = replace(LINE_ART, plain_below_dots=24)
    water, road = (render(block(1, (0, 0), 6, 3, each), plain) for each in (kind, "road"))
    assert is_grey(water)
    assert water[110, 110, 0] < road[110, 110, 0] - 40


def owned(kind, millimetres):
    return block(1, (0, 0), *np.multiply(millimetres, INCHES_PER_MM).tolist(), kind)


@pytest.mark.parametrize("millimetres", OWNED_MILLIMETRES)
def test_a_torii_is_one_gate(millimetres):
    piece = owned("torii", millimetres)
    timbers = [mark for mark in art_of(piece).sketch.marks if mark.coloured.fill == VERMILION]
    assert len(timbers[0].path.toSubpathPolygons()) == 1
    posts = [solid for solid in model_of(piece)[0].solids if solid.bottom == 0]
    assert len(posts) == 2


@pytest.mark.parametrize("millimetres", OWNED_MILLIMETRES)
@pytest.mark.parametrize("kind", ["tree", "lantern", "well"])
def test_a_single_thing_stands_once_in_the_middle_of_its_base(kind, millimetres):
    (solid,) = model_of(owned(kind, millimetres))[0].solids
    assert solid.footprint[0] == pytest.approx(0, abs=0.01)


@pytest.mark.parametrize("species", SPECIES)
@pytest.mark.parametrize("kind", ["tree", "wood"])
def test_a_species_shows_in_the_plan_from_afar_and_in_the_diorama(kind, species):
    shades = [each.name for each in SHADES[species]]
    cutouts = [cutout_of(name, variant) for name in shades for variant in range(VARIANTS)]
    for seed in range(3):
        plain = replace(generate_piece(kind, "small", Random(seed), 1), art_seed=seed)
        for piece in (replace(plain, species=species), replace(plain, name=f"Old {species}")):
            assert {each.form for each in art_of(piece).sketch.uprights} <= set(shades)
            assert all(solid.cutout in cutouts for solid in model_of(piece).model.solids)
            afar = mean_colour([piece], replace(PRINT, plain_below_dots=24), 12)
            assert abs(afar - mean_colour([piece], PRINT, 12)).max() < 40


def test_a_tree_of_no_species_takes_one_from_its_seed():
    pieces = [block(1, kind="tree", art_seed=seed) for seed in range(3)]
    assert [art_of(each).sketch.uprights[0].form for each in pieces] == ["cherry", "pine", "maple"]
