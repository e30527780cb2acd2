"""Gardens, gates and plain paved ground."""

import numpy as np

from skirmish_gui.drawing.art import motifs, trees
from skirmish_gui.drawing.art.site import Site, along, spaced
from skirmish_gui.drawing.art.sketch import INK, Sketch, Spots, hatching, strokes
from skirmish_gui.drawing.art.ways import VERMILION

_RAKE = "#a9a28c"
_RAKE_STEP = 0.16
_KOI = np.array([1, 0.5 + 0.34j, -0.5 + 0.1j, -1 + 0.42j, -0.9 - 0.2j, -0.5, 0.4 - 0.3j, 1])


def _pond(site: Site, sketch: Sketch, spot: Spots, size: float) -> None:
    sketch.thing(strokes(motifs.blobs(site, spot, size * 0.74, 0.8)), "#79b2c4", "#3f6470")
    poses = site.poses(1, size * 0.2, size * 0.2) * [1, -1]
    sketch.solid(strokes(motifs.stamped(_KOI, spot + poses * 1.1j, poses)), "#f0742e")


def garden(site: Site, sketch: Sketch) -> None:
    """Raked gravel within a clipped hedge, around islands of moss with stones and a maple."""
    hedge = min(0.26, site.heart[1] * 0.2)
    gravel = site.shape.buffer(-hedge, join_style="mitre")
    size = float(np.clip(site.heart[1] * 0.4, 0.2, 1.15))
    room = site.inset(hedge + size * 0.85)
    spots = np.append(site.scatter(room, size * 0.5), site.heart[0])
    spots = spaced(
        spots[np.argsort(-abs(spots - site.heart[0]) * site.rng.uniform(0.6, 1, len(spots)))],
        size * 3,
    )
    radii = size * np.resize([1, 0.62, 1.05, 0.5, 0.75], len(spots))
    islands = motifs.merged(motifs.blobs(site, spots, radii, 0.85))
    sketch.lines(hatching(gravel, _RAKE_STEP), _RAKE, 0.026)
    for ring in (3, 2, 1):
        sketch.thing(islands.buffer(ring * _RAKE_STEP, quad_segs=3), "#efe9d6", _RAKE, 0.026)
    sketch.thing(islands, "#8dab58", "#4f6a35")
    sketch.wash(strokes(motifs.blobs(site, spots, radii * 0.6, 0.85)), "#a9c06c")
    sketch.thing(site.shape - gravel, "#4d7c42", "#24452a")
    leaves = along(site.shape.buffer(-hedge * 0.55, join_style="mitre"), 0.2)[0]
    sketch.lines(motifs.dashes(leaves, site.poses(len(leaves), 0.02, 0.04)), "#86b05c", 0.07)
    role = np.arange(len(spots)) % 5
    if len(spots) > 2:
        _pond(site, sketch, spots[2:3], float(radii[2]))
    stony = (role != 0) & (np.arange(len(spots)) != 2)
    beside = site.poses(int(stony.sum()), 0.36, 0.4) * radii[stony]
    motifs.stones(site, sketch, spots[stony] + beside * 1.2, radii[stony] * 0.3)
    motifs.stones(site, sketch, spots[stony] - beside * 0.5, radii[stony] * 0.55, "#7f8082")
    maples = spots[role == 0]
    trees.specimens(sketch, trees.MAPLE, maples, site.poses(len(maples), size * 0.8, size * 0.88))


def _box(left: float, top: float, right: float, bottom: float) -> list[complex]:
    return [
        complex(x, y)
        for x, y in ((left, top), (right, top), (right, bottom), (left, bottom), (left, top))
    ]


def _lintel(top: float, bottom: float, reach: float) -> Spots:
    """A beam whose ends sweep upward."""
    x = np.linspace(-1, 1, 9)
    upper, lower = (
        x * half + 1j * (y - 0.13 * abs(x) ** 2.5)
        for y, half in ((top, reach), (bottom, reach - 0.05))
    )
    return np.concatenate([upper, lower[::-1], upper[:1]])


def torii(site: Site, sketch: Sketch) -> None:
    """Gates drawn standing, as old maps show them; on a strip too thin for that, from above."""
    middle, depth = site.heart
    if depth < 0.55 and site.course:
        sketch.wash(site.shape, VERMILION)
        sketch.beam(site.course, "#2f2b2a", depth * 0.55)
        posts = site.middle + site.length * np.array([-0.3, 0.3])
        sketch.thing(motifs.discs(posts, depth * 0.8), VERMILION)
        return
    size = depth * 1.1
    if site.is_oblong:
        count = int(np.clip(site.length / (size * 2.15), 1, 12))
        spots = site.middle + (np.arange(count) - (count - 1) / 2) * site.length / count * 0.96
        size = min(size, site.length * 0.42)
    else:
        spots, size = np.array([middle]), depth * 0.76
    sketch.lines(motifs.dashes(site.scatter(site.shape, 0.36), 0.01), _RAKE, 0.04)

    def part(*rows: list[complex] | Spots) -> Spots:
        return motifs.stamped(np.array(rows), spots, size)

    pillar = np.array([0.42 - 0.45j, 0.57 - 0.45j, 0.65 + 0.7j, 0.48 + 0.7j, 0.42 - 0.45j])
    frame = [
        strokes(part(_box(-0.8, -0.2, 0.8, -0.07))),
        strokes(part(pillar, -pillar.conj(), _box(-0.07, -0.45, 0.07, -0.2))),
        strokes(part(_lintel(-0.52, -0.38, 0.9))),
    ]
    for timber in frame:
        sketch.shadow(timber, 0.09)
    for timber in frame:
        sketch.thing(timber, VERMILION, "#5e1d12", 0.035)
    sketch.solid(strokes(part(_lintel(-0.63, -0.51, 0.99))), "#2f2b2a")
    sketch.solid(
        strokes(part(_box(0.45, 0.56, 0.68, 0.73), _box(-0.68, 0.56, -0.45, 0.73))), "#2f2b2a"
    )


def other(site: Site, sketch: Sketch) -> None:
    """A neutral pattern of linked rings, with a plum-blossom crest."""
    rings = site.lattice(site.shape.buffer(0.5, quad_segs=1), 1.0 + 0.5j)
    sketch.lines(motifs.discs(rings, 0.5), "#978ca3", 0.026)
    middle, depth = site.heart
    if site.is_oblong:
        middle = site.middle
    at, size = np.array([middle]), min(depth * 0.6, 1.2)
    sketch.thing(motifs.discs(at, size), "#5e5173", INK, 0.04)
    petals = middle - 0.52j * size * motifs.circle(5)[:-1]
    sketch.thing(motifs.discs(petals, size * 0.27), "#f6f0df", "#f6f0df", 0.025)
    sketch.solid(motifs.discs(at, size * 0.14), "#efc450")
