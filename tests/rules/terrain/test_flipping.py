"""A bend or corner is laid end for end, and its run stays joined."""

import pytest
from msgspec.structs import replace

from skirmish_gui.model.terrain.sections import ends_of, is_bent, joined_to
from skirmish_gui.rules.terrain import editing
from skirmish_gui.rules.terrain.runs import flipped, free_ends
from tests.builders import layout_of, owned_block

ROAD = owned_block("Road", 6, 2, "road")
CORNER = ROAD.shaped("corner", 4, 2)
BENDS = [CORNER, *(ROAD.shaped("bend", 6, 2, angle) for angle in (15, 45, 90, 180))]


def run(*sections):
    pieces = [replace(sections[0].as_piece(1), position=(9, 9), angle=20)]
    for number, section in enumerate(sections[1:], start=2):
        piece = section.as_piece(number)
        pieces.append(joined_to(piece, ends_of(piece)[0], ends_of(pieces[-1])[1]))
    return layout_of(*pieces)


def flip(layout, piece_id):
    return layout.with_pieces(*flipped(layout.by_id[piece_id], layout.pieces))


def moved(before, after):
    return [
        piece.id
        for piece in before.pieces
        if not piece.polygon.equals_exact(after.by_id[piece.id].polygon, 1e-5)
    ]


@pytest.mark.parametrize("bend", BENDS)
def test_the_shorter_part_of_a_run_swings_to_its_mirror_image(bend):
    before = run(ROAD, ROAD, bend, ROAD)
    after = flip(before, 3)
    assert moved(before, after) == [3, 4]
    assert len(free_ends(after.pieces)) == 2
    joint = ends_of(before.by_id[2])[1]
    old, new = ((ends_of(each.by_id[4])[1].at - joint.at) / joint.out for each in (before, after))
    assert new == pytest.approx(old.conjugate(), abs=1e-4)
    assert after.by_id[3].outline == bend.outline


@pytest.mark.parametrize("bend", BENDS)
@pytest.mark.parametrize(("ahead", "behind"), [(0, 0), (0, 1), (1, 0), (1, 1), (1, 3)])
def test_a_second_flip_puts_everything_back(bend, ahead, behind):
    before = run(*[ROAD] * ahead, bend, *[ROAD] * behind)
    once = flip(before, ahead + 1)
    assert ahead + 1 in moved(before, once)
    assert len(free_ends(once.pieces)) == 2
    assert moved(before, flip(once, ahead + 1)) == []


@pytest.mark.parametrize("bend", BENDS)
def test_a_loose_bend_keeps_the_places_of_its_ends(bend):
    before = run(bend)
    old, new = ([end.at for end in ends_of(each.pieces[0])] for each in (before, flip(before, 1)))
    assert new == pytest.approx(old[::-1])


def test_a_locked_part_stays_though_it_is_the_shorter():
    before = run(ROAD, ROAD, CORNER, ROAD)
    before = before.with_pieces(replace(before.by_id[4], locked=True))
    assert moved(before, flip(before, 3)) == [1, 2, 3]


def test_in_a_ring_only_the_corner_moves():
    ring = run(*[CORNER, ROAD] * 4)
    assert not free_ends(ring.pieces)
    assert moved(ring, flip(ring, 3)) == [3]


def test_only_rigid_bends_and_corners_are_bent():
    others = [ROAD.shaped(shape, 6, 2) for shape in ("rectangle", "junction", "crossroads", "end")]
    drawn = editing.drawn("road", [(2, 2), (9, 2), (9, 9)], 2, layout_of().table)
    assert all(is_bent(each.as_piece(1)) for each in BENDS)
    assert not any(map(is_bent, [drawn, *(each.as_piece(1) for each in others)]))
