from enum import Enum

WORDING: dict[Enum, str] = {}
