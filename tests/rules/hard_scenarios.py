"""Scenarios that only just fit, and accepted ones that are as slow to set up as can be."""

import math

from tests.builders import with_steps

TIGHT = {
    "four at the corners of a tomb": with_steps(
        'put="piece", id="tomb", kind="shrine", size=[6,6], within={centre=0}',
        'put="marker", id="gold", count=4, within={tomb=1}, beyond={tomb=0.5, gold=6}',
        'put="homes"',
        'put="zone", within={home=2}',
    ),
    "six on a circle": with_steps(
        'put="marker", id="m", count=6, within={centre=9}, beyond={centre=9, m=8.5}'
    ),
    "seven in a disc": with_steps(
        'put="marker", id="m", count=7, within={centre=6}, beyond={m=5.9}'
    ),
    "a grid of nine": with_steps('put="marker", id="m", count=9, beyond={edges=6, m=12}'),
    "five on a line": with_steps(
        'put="marker", id="m", count=5, within={"west-east line"=0}, beyond={edges=6, m=6}'
    ),
    "sixteen far apart": with_steps('put="marker", id="m", count=16, beyond={edges=3, m=9}'),
    "three a side": with_steps(
        'put="homes"',
        'put="marker", id="m", count=3, by="each", within={"own half"=0}, '
        'beyond={edges=6, "own m"=11, "enemy m"=11}',
    ),
    "one in each quarter, far apart": with_steps(
        'put="marker", id="m", one_in="quarters", within={centre=9}, beyond={m=12.5}'
    ),
    "six houses round a square": with_steps(
        'put="piece", id="h", kind="house", size=[4,4], count=6, within={centre=9}, beyond={h=3.5}',
        'put="terrain"',
    ),
    "nine woods": with_steps(
        'put="piece", id="w", kind="wood", size=[5,5], count=9, beyond={edges=3, w=5}'
    ),
    "a hundred pieces on a large table": with_steps(
        *['put="terrain", count=20'] * 5, head="table=[144, 96]"
    ),
}


def _star(points):
    return [
        [round(18 + (12 - n % 2) * f(n * math.tau / points), 4) for f in (math.cos, math.sin)]
        for n in range(points)
    ]


_STAR = _star(400)
_FIVE = range(5)
SLOW = {
    "a hundred pieces on a small table": with_steps(
        *['put="terrain", count=20'] * 5, head="table=[24, 24]"
    ),
    "a hundred pieces with distances": with_steps(
        *(f'put="terrain", id="t{n}", count=20, beyond={{t{n}=1, impassable=1}}' for n in _FIVE),
        head="table=[72, 48]",
    ),
    "a hundred markers": with_steps(
        *(f'put="marker", id="m", count=20, beyond={{m={4 + n / 10}}}' for n in _FIVE)
    ),
    "a hundred houses": with_steps(
        *['put="piece", id="h", kind="house", count=20, beyond={h=0.5}'] * 5, head="table=[48, 48]"
    ),
    "twenty rivers": with_steps(
        'put="terrain"', 'put="piece", kind="river", count=20, across=["west", "east"], width=2'
    ),
    "a jagged outline": with_steps(
        f'put="zone", id="z", outline={_STAR}',
        f'put="terrain", count=20, outline={_STAR}',
        'put="marker", id="m", count=20, within={z=1}, beyond={m=9, impassable=1}',
    ),
    "far from the longest outline": with_steps(
        f'put="clear", id="z", outline={_star(2000)}',
        'put="terrain", beyond={z=2}',
        'put="marker", id="m", count=20, beyond={z=3, m=9}',
    ),
    "a chain of regions": with_steps(
        'put="marker", id="r0", count=20',
        *(
            f'put="area", id="r{n + 1}", by="each", within={{r{n}=1}}, beyond={{r0=0.5}}'
            for n in range(28)
        ),
        'put="marker", id="m", count=20, beyond={m=20}',
        head='sides=["A", "B", "C", "D"]',
    ),
}
