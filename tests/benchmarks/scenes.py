"""Seeded tables for measuring and checking the analysis."""

from random import Random

import numpy as np
import shapely
from msgspec.structs import replace

from skirmish_gui.model.basics import geometry
from skirmish_gui.model.basics.geometry import to_ring
from skirmish_gui.model.board.place import PlaceChoice
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.play.battle import Band, Battle, Figure, Force
from skirmish_gui.model.terrain.collection import OwnedPiece, shape_outline
from skirmish_gui.model.terrain.kinds import KINDS
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.setup.autoplay import finish
from skirmish_gui.rules.setup.new_game import new_game
from skirmish_gui.rules.terrain.random_pieces import generate_piece
from tests.builders import composed, game_options, layout_of

MIXED = ("house", "wood", "marsh", "hill")
SHELF = tuple(
    OwnedPiece(
        name=f"{kind} {length}",
        kind=kind,
        quantity=2,
        shape=shape,
        outline=shape_outline(shape, length, length * 0.6),
        areas=KINDS[kind].areas,
    )
    for kind, shape in (
        ("house", "L"),
        ("garden", "rectangle"),
        ("farmhouse", "rectangle"),
        ("paddy", "rectangle"),
        ("wood", "oval"),
        ("marsh", "oval"),
    )
    for length in (4, 6, 10)
)


# Tests know some of these scenes by their seeds, so a new kind must not change them.
JUMBLED = [*list(KINDS)[:18], "other"]


def blob(rng, corners, radius, roughness):
    """A concave outline, whose corners lie up to `roughness` of the radius nearer its middle."""
    angles = (np.arange(corners) + rng.uniform(0, 0.8, corners)) * 2 * np.pi / corners
    lobes = rng.uniform(1 - roughness, 1, min(corners, 12))
    radii = radius * np.interp(np.arange(corners), np.arange(12) * corners / 12, lobes)
    return to_ring(np.stack([radii * np.cos(angles), radii * np.sin(angles)], axis=1))


def scattered(seed, width, depth, count, corners, radius, kinds=MIXED):
    """Concave pieces that lie on the table and clear of each other."""
    rng, pieces = np.random.default_rng(seed), []
    while len(pieces) < count:
        piece = Piece(
            id=len(pieces) + 1,
            kind=kinds[len(pieces) % len(kinds)],
            outline=blob(rng, corners, radius * rng.uniform(0.6, 1), 0.5),
            position=tuple(rng.uniform(radius, (width - radius, depth - radius)).tolist()),
        )
        near = (p for p in pieces if abs(p.position[0] - piece.position[0]) < 2 * radius)
        if not any(piece.polygon.intersects(other.polygon) for other in near):
            pieces.append(piece)
    return layout_of(*pieces, width=width, depth=depth)


def reference(seed):
    """Eight concave blocking 12-gons on 48 by 48, and an eye every 2 inches outside them."""
    layout = scattered(seed, 48, 48, 8, 12, 8, kinds=("rocks",))
    eyes = np.mgrid[1:48:2, 1:48:2].reshape(2, -1).T.astype(float)
    blocked = [shapely.intersects_xy(piece.polygon, eyes) for piece in layout.pieces]
    return layout, eyes[~np.any(blocked, axis=0)]


def tournament(seed):
    """72 by 48 with 44 pieces and 3,520 points, every one of which stops sight."""
    return scattered(seed, 72, 48, 44, 80, 4, kinds=("house", "wood"))


def at_its_worst(seed):
    """72 by 48 with 100 pieces and 10,000 points."""
    return scattered(seed, 72, 48, 100, 100, 2.5)


def crammed(layout, factor):
    """The same pieces, this many times closer together, so that they overlap."""
    pieces = (
        replace(p, position=tuple(6 + at / factor for at in p.position)) for p in layout.pieces
    )
    return layout_of(*pieces)


def at_the_limits(seed):
    return scattered(seed, 240, 240, 500, 200, 4)


def eight_piece_game(seed, **options):
    """A freshly rolled game, from the first seed of a run of them that deals eight pieces."""
    games = (new_game(game_options(points=300, seed=seed * 100 + n, **options)) for n in range(100))
    return next(document for document in games if len(document.game.dealt) == 8)


def standard(seed):
    return finish(eight_piece_game(seed)).layout


def jumble(seed):
    """A layout at its worst: pieces overlap, overhang, have holes and wind about."""
    rng = Random(seed)
    width, depth = rng.choice([(24, 24), (36, 36), (36, 30), (48, 36)])
    horseshoe = ((-4, -3), (4, -3), (4, 3), (2, 3), (2, -1), (-2, -1), (-2, 3), (-4, 3))
    yard = ((-4, -4), (4, -4), (4, 4), (-4, 4)), (((-2, -2), (2, -2), (2, 2), (-2, 2)),)
    pieces = []
    for number in range(1, rng.randint(5, 14)):
        if rng.random() < 0.35:
            outline, holes = rng.choice([(horseshoe, ()), yard])
            kind = rng.choice(["wood", "wood", "house"])
            piece = Piece(id=number, kind=kind, outline=outline, holes=holes)
        else:
            piece = generate_piece(rng.choice(JUMBLED), rng.choice(["small", "large"]), rng, number)
        # Whole inches and right angles make edges coincide, as they do when snapping is on.
        spot = rng.randint(0, width), rng.randint(0, depth)
        angle = rng.choice([0, 90, rng.uniform(0, 360)])
        pieces.append(replace(piece, position=spot, angle=angle))
    return layout_of(*pieces, width=width, depth=depth)


def afresh(layout):
    """An equal layout whose pieces have yet to work out their polygons."""
    geometry._IN_USE.clear()
    return replace(layout, pieces=tuple(replace(piece) for piece in layout.pieces))


def sixty_piece_place(kind):
    """The first dense place that has so many pieces, on ever larger tables, without the rest."""
    for seed in range(8300, 8400):
        options = game_options("capture", seed=seed, table=Table(72, 48 + (seed - 8300) // 4 * 6))
        document = composed(options, PlaceChoice(kind, "dense")).document
        if len(pieces := document.layout.pieces) >= 60:
            return replace(document, layout=replace(document.layout, pieces=pieces[:60]))
    raise AssertionError(kind)


def in_battle(document, figures):
    """On its first turn, with each side's figures spread over the whole table."""
    rng, table = Random(3), document.layout.table
    band = Band("", tuple(Figure(rank=n % 5, leader=not n, banner=n == 1) for n in range(figures)))
    forces = (
        Force(
            band=band,
            tokens={
                n: (rng.uniform(1, table.width - 1), rng.uniform(1, table.depth - 1))
                for n in range(figures)
            },
        )
        for _ in document.game.players
    )
    return replace(document, battle=Battle(period="fight", turn=1, forces=tuple(forces)))


def of_every_kind(seed, count, width=72, depth=48):
    """Rolled pieces of any kind and size, thrown on a table."""
    rng = Random(seed)
    pieces = (
        generate_piece(rng.choice(list(KINDS)), rng.choice(["small", "small", "large"]), rng, n)
        for n in range(1, count + 1)
    )
    spots = ((rng.uniform(5, width - 5), rng.uniform(5, depth - 5)) for _ in range(count))
    thrown = (p.centred_on(at, rng.uniform(0, 360)) for p, at in zip(pieces, spots, strict=True))
    return layout_of(*thrown, width=width, depth=depth)


def stacked_woods(seed, corners=60, kinds=("wood",)):
    """500 of some 200 inches, each covering most of the others."""
    rng = np.random.default_rng(seed)
    pieces = (
        Piece(
            id=n + 1,
            kind=kinds[n % len(kinds)],
            outline=blob(rng, corners, 100, 0.2),
            position=tuple(rng.uniform(100, 140, 2).tolist()),
        )
        for n in range(500)
    )
    return layout_of(*pieces, width=240, depth=240)
