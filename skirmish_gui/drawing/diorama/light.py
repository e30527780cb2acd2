"""The weather and the time of day, as colours."""

import cmath
import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PySide6.QtGui import QColor

from skirmish_gui.model.document import Document
from skirmish_gui.model.play.dice_tables import TimeOfDay, Weather
from skirmish_gui.rules.dice import time_of_day, weather

SUN = cmath.rect(1, math.radians(-148))  # where it stands, on the table
SHADOW_PER_HEIGHT = -0.42 * SUN
LAMPLIGHT = "#ffd36b"

NIGHT_BLUE = "#131b47"
_MOONLIGHT = "#0c2277"
TWILIGHTS: dict[TimeOfDay, str] = {"dusk": "#d9622b", "dawn": "#e58f8f"}
_WEATHER_WASHES: dict[Weather, tuple[str, float]] = {
    "fog": ("#eef1ef", 0.15),
    "rain": ("#4c5c70", 0.18),
}


@lru_cache(maxsize=4096)
def mixed(colour: str, other: str, share: float) -> str:
    first, second = np.array([QColor(each).getRgbF() for each in (colour, other)])
    return QColor.fromRgbF(*(first + share * (second - first))).name()


class Light(NamedTuple):
    weather: Weather = "clear"
    time: TimeOfDay = "day"
    darkness: float = 0.0  # 1 at night

    @property
    def lamps_are_lit(self) -> bool:
        return self.darkness >= 0.5

    def washes(self, *, snowy: bool) -> list[tuple[str, float]]:
        """Return colours to lay over the table, each with an opacity that leaves it readable."""
        found = [_WEATHER_WASHES[self.weather]] if self.weather in _WEATHER_WASHES else []
        if self.weather == "rain" and snowy:
            found = [(found[0][0], 0.08)]
        if self.darkness:
            hue = mixed(TWILIGHTS.get(self.time, _MOONLIGHT), _MOONLIGHT, self.darkness**1.5)
            found.append((hue, 0.08 + 0.4 * self.darkness))
        return found


def light_of(document: Document) -> Light:
    """Return the light on the battle's turn or, before the battle, on the first."""
    if (game := document.game) is None:
        return Light()
    time = time_of_day(game)
    turn = max(1, document.battle.turn if document.battle else 1)
    gone = (turn - 1) / max(1, len(game.tables.time.sight_by_turn(time)) - 1)
    darkness = {"night": 1, "dusk": min(1, 0.3 + 0.65 * gone), "dawn": max(0.1, 0.7 - 0.45 * gone)}
    return Light(weather(game), time, round(darkness.get(time, 0), 2))
