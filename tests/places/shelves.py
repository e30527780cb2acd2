"""Makes up shelves as players might own them: meagre or rich, of large kits or small."""

from random import Random

from msgspec.structs import replace

from skirmish_gui.model.terrain.typical import typical_of

# For each kind: the chance that it is owned, how many sorts, how many of each, and a usual size.
_SINGLES = {
    "farmhouse": (0.9, 4, 2, (5.5, 4.2)),
    "house": (0.75, 4, 1, (6, 4.5)),
    "shrine": (0.6, 2, 1, (4.5, 3.5)),
    "tower": (0.25, 1, 1, (3, 3)),
    "ruin": (0.2, 1, 2, (5, 4)),
    "torii": (0.65, 1, 2, (4, 1.1)),
    "tree": (0.8, 2, 5, (2.4, 2.4)),
    "wood": (0.8, 2, 2, (7.5, 5)),
    "bamboo": (0.5, 1, 4, (4.5, 3)),
    "hill": (0.6, 2, 1, (9, 7)),
    "rocks": (0.4, 2, 2, (3.5, 2.5)),
    "paddy": (0.55, 1, 4, (6, 4)),
    "field": (0.5, 2, 2, (6, 4)),
    "garden": (0.2, 1, 1, (5.5, 4)),
    "graves": (0.2, 1, 1, (4, 3)),
    "pond": (0.25, 1, 1, (6, 4.5)),
    "marsh": (0.2, 1, 2, (6, 4)),
    "lantern": (0.55, 1, 4, (0.9, 0.9)),
    "well": (0.5, 1, 1, (1.6, 1.6)),
    "cart": (0.35, 1, 2, (3, 1.5)),
    "bales": (0.35, 1, 4, (1.6, 1)),
    "boat": (0.2, 1, 1, (4, 1.4)),
    "jetty": (0.15, 1, 1, (4, 1.5)),
}


def _line(kind, name, quantity, length, width, shape=None, angle=90.0):
    usual = replace(typical_of(kind, 1), name=name, quantity=quantity)
    return usual.shaped(shape or usual.shape, round(length, 2), round(width, 2), angle)


def _singles(rng, wealth, kit):
    for kind, (chance, sorts, most, (length, width)) in _SINGLES.items():
        if rng.random() < chance * (0.6 + 0.5 * wealth):
            for sort in range(rng.randint(1, max(1, round(sorts * wealth)))):
                size = kit * rng.uniform(0.75, 1.3)
                quantity = rng.randint(1, max(1, round(most * wealth)))
                sides = length * size, width * size * rng.uniform(0.85, 1.1)
                yield _line(kind, f"{kind} {sort + 1}", quantity, *sides)


def _sections(rng, kind, width, wealth):
    length = rng.choice((6, 8, 9, 10, 11.8, 12))
    yield _line(
        kind, f"{kind} long", max(1, round(rng.uniform(18, 50) * wealth / length)), length, width
    )
    if rng.random() < 0.5 and length / 2 > width:
        yield _line(kind, f"{kind} short", rng.randint(1, 3), length / 2, width)
    if rng.random() < 0.65:
        angle = rng.choice((30, 45, 45, 60, 90))
        yield _line(
            kind, f"{kind} bend", rng.randint(1, 4), rng.uniform(6, 10), width, "bend", angle
        )
    for shape, chance in (("junction", 0.45), ("crossroads", 0.3), ("end", 0.2)):
        if kind == "road" and rng.random() < chance:
            yield _line(kind, f"road {shape}", 1, rng.choice((5, 6)), width, shape)


def _walls(rng, wealth):
    length, width = rng.choice((4, 5, 5.9, 6, 8)), rng.choice((0.5, 0.8, 1))
    yield _line(
        "wall", "wall long", max(2, round(rng.uniform(28, 60) * wealth / length)), length, width
    )
    if rng.random() < 0.6:
        yield _line("wall", "wall short", rng.randint(2, 4), length / 2, width)
    if rng.random() < 0.55:
        yield _line(
            "wall", "wall corner", rng.choice((2, 4, 4)), rng.choice((2, 3)), width, "corner"
        )
    if rng.random() < 0.65:
        yield _line("gate", "gate", 1, rng.uniform(3.5, 6), rng.uniform(1.2, 2.5))


def made_up_shelf(seed):
    rng = Random(seed)
    wealth, kit = rng.choice((0.6, 1, 1, 1.5, 2)), rng.choice((0.8, 1, 1, 1.3))
    shelf = list(_singles(rng, wealth, kit))
    if rng.random() < 0.75:
        shelf += _sections(rng, "road", rng.choice((2, 2.5, 3)), wealth)
    if rng.random() < 0.75:
        kind, width = rng.choice((("river", 3), ("river", 4), ("stream", 1.5), ("stream", 2.4)))
        shelf += _sections(rng, kind, width, wealth)
        for span, chance in (("bridge", 0.85), ("ford", 0.3)):
            if rng.random() < chance:
                length = width + rng.uniform(1, 4.5)
                shelf.append(_line(span, span, 1, length, min(rng.uniform(2, 3.2), length - 0.3)))
    if rng.random() < 0.65:
        shelf += _walls(rng, wealth)
    if rng.random() < 0.6:
        shelf.append(_line("fence", "fence", rng.randint(3, 10), rng.choice((4, 6)), 0.5))
    return tuple(shelf)
