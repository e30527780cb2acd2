"""The plans that terrain.toml names: random outlines in their proportions only, of x + yj."""

import math
from random import Random

import numpy as np
from numpy.typing import NDArray

Outline = NDArray[np.complex128]

_ROUND = np.linspace(0, math.tau, 48, endpoint=False)
_ALONG = np.linspace(0, 1, 24)
_PORT_SIDE = np.array([-0.32j, 0.14 - 0.44j, 0.36 - 0.5j, 0.6 - 0.48j, 0.79 - 0.37j, 0.92 - 0.2j])
# A boat of length 1 and beam 1, with a square stern at 0.
HULL = np.array([*_PORT_SIDE, 1, *_PORT_SIDE[::-1].conj()])


def _either_hand(outline: Outline, rng: Random) -> Outline:
    return outline if rng.random() < 0.5 else -outline.conj()[::-1]


def rectangle(rng: Random, narrowest: float, widest: float) -> Outline:
    """Of length 1, with a width in the given range."""
    depth = rng.uniform(narrowest, widest) * 1j
    return np.array([0, 1, 1 + depth, depth])


def chamfered(rng: Random, narrowest: float, widest: float) -> Outline:
    return _blunted(rectangle(rng, narrowest, widest), narrowest * 0.16, steps=2)


def _blunted(outline: Outline, reach: float, steps: int) -> Outline:
    """Each corner replaced by a curve that leaves its sides `reach` from it."""
    share = np.linspace(0, 1, steps)
    back, on = np.roll(outline, 1) - outline, np.roll(outline, -1) - outline
    curves = np.outer(back / abs(back), (1 - share) ** 2) + np.outer(on / abs(on), share**2)
    blunted: Outline = (outline[:, None] + reach * curves).ravel()
    return blunted


def building(rng: Random, forms: str) -> Outline:
    """A hall along x, with wings towards +y in the form of one of the letters I, L, T and U."""
    form = rng.choice(forms)
    if form == "I":
        return rectangle(rng, 0.52, 0.78)
    hall = rng.uniform(0.34, 0.42) if form == "U" else rng.uniform(0.42, 0.52)
    wing = rng.uniform(0.27, 0.32) if form == "U" else hall * rng.uniform(0.76, 0.94)
    eaves, tip = hall * 1j, (hall + rng.uniform(0.22, 0.34)) * 1j
    if form == "L":
        front = [1 + eaves, wing + eaves, wing + tip, tip]
    elif form == "T":
        left = (1 - wing) * rng.choice((0.5, 0.5, 0.42))
        right = left + wing
        front = [1 + eaves, right + eaves, right + tip, left + tip, left + eaves, eaves]
    else:
        other = tip - rng.choice((0, 0.07j))
        front = [1 + other, 1 - wing + other, 1 - wing + eaves, wing + eaves, wing + tip, tip]
    return _either_hand(np.array([0, 1, *front]), rng)


def blob(rng: Random, ruggedness: float, lobes: int) -> Outline:
    """A smooth patch with up to so many lobes. Every ray from its middle leaves it once."""
    orders = np.arange(2, lobes + 1)
    sizes = np.array([rng.uniform(0.35, 1) for _ in orders]) / np.maximum(orders, 3) * ruggedness
    sizes[0] *= 0.5
    phases = np.array([rng.uniform(0, math.tau) for _ in orders])
    radii = np.exp(np.cos(_ROUND[:, None] * orders + phases) @ sizes)
    x, y = radii * np.cos(_ROUND), radii * np.sin(_ROUND) * rng.uniform(0.58, 0.8)
    patch: Outline = x + 1j * (y + rng.uniform(-0.22, 0.22) * x**2)
    return patch if np.ptp(x) > np.ptp(patch.imag) + 0.01 else blob(rng, ruggedness, lobes)


def regular(_: Random, sides: int) -> Outline:
    return np.exp(1j * math.tau * np.arange(sides) / sides)


def crown(rng: Random) -> Outline:
    """One tree from above."""
    ring = regular(rng, 18)
    uneven: Outline = ring * (1 + 0.05 * (ring**3 * np.exp(1j * rng.uniform(0, math.tau))).real)
    return np.asarray(uneven.real + 0.93j * uneven.imag)


def hull(rng: Random, narrowest: float, widest: float) -> Outline:
    """A boat of length 1, with a beam in the given range."""
    return np.asarray(HULL.real + 1j * HULL.imag * rng.uniform(narrowest, widest))


def crag(rng: Random) -> Outline:
    count = rng.randint(9, 12)
    angles = (np.arange(count) + [rng.uniform(-0.3, 0.3) for _ in range(count)]) * math.tau / count
    radii = np.array([rng.uniform(0.8, 1) for _ in range(count)])
    outcrop: Outline = radii * (np.cos(angles) + 1j * rng.uniform(0.55, 0.75) * np.sin(angles))
    return outcrop


def plot(rng: Random) -> Outline:
    """Ploughed land: four or five sides that are never quite square."""
    depth = rng.uniform(0.55, 0.78)
    corners = [0, 1, 1 + depth * 1j, depth * 1j]
    if rng.random() < 0.45:
        corners[2:3] = [1 + depth * rng.uniform(0.4, 0.6) * 1j, rng.uniform(0.6, 0.75) + depth * 1j]
    strays = [complex(rng.uniform(-0.07, 0.07), rng.uniform(-0.05, 0.05)) for _ in corners]
    return _either_hand(_blunted(np.add(corners, strays), 0.05, steps=4), rng)


def paddies(rng: Random) -> Outline:
    """A square block of plots, or a fan of terraces that follows a hillside."""
    if rng.random() < 0.4:
        return _blunted(rectangle(rng, 0.55, 0.8), 0.04, steps=4)
    cos, sin = np.cos(_ROUND), np.sin(_ROUND)
    radii = (cos**4 + sin**4) ** -0.25
    x, y = radii * cos, radii * sin * rng.uniform(0.52, 0.68)
    bow = rng.uniform(0.14, 0.26) * x**2 + rng.uniform(-0.05, 0.05) * np.sin(3 * x)
    terraces: Outline = x * (1 - rng.uniform(0.12, 0.3) * y) + 1j * (y + bow)
    return terraces


def garden(rng: Random) -> Outline:
    form = rng.random()
    if form < 0.4:
        return rectangle(rng, 0.58, 0.82)
    if form < 0.65:
        return chamfered(rng, 0.62, 0.82)
    depth, notch = rng.uniform(0.7, 0.85) * 1j, complex(rng.uniform(0.58, 0.7), 0.5)
    corners = [0, 1, 1 + notch.imag * 1j, notch, notch.real + depth, depth]
    return _either_hand(_blunted(np.array(corners), 0.05, steps=4), rng)


def meander(rng: Random, swing: float, bends: float) -> Outline:
    """A course that strays up to `swing` radians from its heading, with up to so many bends."""
    phase = _ALONG * math.pi * rng.uniform(0.6, 1) * bends + rng.uniform(0, math.tau)
    headings = swing * rng.uniform(0.65, 1) * np.sin(phase)
    course = np.cumsum(np.exp(1j * headings))
    level: Outline = (course - course[0]) / (course[-1] - course[0])
    return level


def barrier(rng: Random, forms: str) -> Outline:
    """The course of a wall or fence in the form of one of the letters I, L, U, V and Z."""
    arm, step = rng.uniform(0.4, 0.7) * 1j, rng.uniform(0.4, 0.6)
    courses: dict[str, list[complex]] = {
        "I": [0, 1],
        "L": [arm, 0, 1],
        "U": [arm, 0, 1, 1 + arm * rng.choice((1, 1, 0.65))],
        "V": [0, step, 1 + (1 - step) * rng.choice((0.577j, 1j))],
        "Z": [0, step, step + arm / 2, 1 + arm / 2],
    }
    return _either_hand(np.array(courses[rng.choice(forms)], dtype=complex), rng)
