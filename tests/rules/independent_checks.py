"""The placement rules written out again with plain shapely, to judge what `describe` reports."""

import numpy as np
import shapely
from shapely import Polygon

SLACK = 2e-6


def quarter(table, x, y):
    return (x >= table["width"] / 2 - 1e-9) + 2 * (y >= table["depth"] / 2 - 1e-9)


def _check_standing(told, standing):
    table, rules = told["table"], told["house_rules"]
    inside = shapely.box(0, 0, table["width"], table["depth"]).buffer(SLACK - rules["edge_gap"])
    polygons = list(standing.values())
    for index, polygon in enumerate(polygons):
        assert inside.contains(polygon)
        for other in polygons[:index]:
            assert polygon.intersection(other).buffer(-SLACK).is_empty
            assert polygon.distance(other) >= rules["piece_gap"] - SLACK


def check_finished_game(told, total):
    red, blue = next(roll["dice"] for roll in told["dice"] if roll["purpose"] == "first")[-2:]
    player, moves, standing, replacements = int(blue > red), list(told["moves"]), {}, set()
    while total:
        batch = {}
        while total and len(batch) < 3:
            move = moves.pop(0)
            assert move["player"] == player
            assert move["piece"] not in standing | batch
            if move["action"] == "exchange":
                assert move["replaces"] not in replacements
                replacements.add(move["piece"])
                continue
            total -= 1
            if move["action"] != "set_aside":
                assert move["action"] == "place"
                batch[move["piece"]] = Polygon(move["outline"])
        quarters = {quarter(told["table"], *piece.centroid.coords[0]) for piece in batch.values()}
        assert len(quarters) == len(batch)
        _check_standing(told, standing := standing | batch)
        player, nudged = 1 - player, []
        while moves and moves[0]["action"] == "nudge":
            move = moves.pop(0)
            shifts = np.array(move["outline"]) - batch[move["piece"]].exterior.coords[:-1]
            assert move["player"] == player
            assert np.ptp(shifts, axis=0).max() < SLACK
            assert 0 < np.hypot(*shifts[0]) <= 6 + SLACK
            nudged.append(move["piece"])
            standing[move["piece"]] = Polygon(move["outline"])
        assert len(set(nudged)) == len(nudged) <= 2
        _check_standing(told, standing)
    assert moves == []
    assert {piece["id"] for piece in told["pieces"]} == standing.keys()
    for piece in told["pieces"]:
        assert Polygon(piece["outline"]).equals_exact(standing[piece["id"]], SLACK)


def room_by_brute_force(layout, piece, quarters, step, degrees):
    """Whether the piece fits at any point of a grid, which includes flush with each edge."""
    table = {"width": layout.table.width, "depth": layout.table.depth}
    gap = layout.house_rules.piece_gap
    taken = shapely.union_all([other.polygon for other in layout.pieces]).buffer(gap)
    shapely.prepare(taken)
    for angle in range(0, 360, degrees):
        points = piece.centred_on((0, 0), angle).points
        lows, highs = -points.min(axis=0), list(table.values()) - points.max(axis=0)
        axes = (
            np.r_[np.arange(low, high, step), high] for low, high in zip(lows, highs, strict=True)
        )
        spots = np.stack(np.meshgrid(*axes), axis=-1).reshape(-1, 2)
        spots = spots[np.isin(quarter(table, *spots.T), quarters)]
        for corner in np.random.default_rng(0).permutation(points)[:12]:
            spots = spots[~shapely.contains_xy(taken, spots + corner)]
        if not shapely.intersects(taken, shapely.polygons(points + spots[:, None])).all():
            return True
    return False
