"""Why a typed length was refused."""

from enum import Enum

from skirmish_gui.model.units import LengthFault
from skirmish_gui.text import later

WORDING: dict[Enum, str] = {
    LengthFault.NOT_A_LENGTH: later("“{text}” is not a length. Try 6, 6 1/2, 15 cm or 3 ft."),
    LengthFault.AMBIGUOUS_NUMBER: later(
        "“{text}” could mean thousands or thousandths. Write it without the separator."
    ),
    LengthFault.NOT_A_TABLE_SIZE: later("“{text}” is not a size. Try 36x36, 90x90cm or 3x3ft."),
    LengthFault.TABLE_UNIT: later(
        "With --units cm, “{size}” could be inches or centimetres. Write {size}cm or {size}in."
    ),
    LengthFault.NOT_A_WHOLE_NUMBER: later("“{text}” is not a whole number from {least} to {most}."),
    LengthFault.NOT_A_SEED: later(
        "The seed “{text}” is not a whole number. Type up to 18 digits, or leave it empty."
    ),
    LengthFault.TABLE_SIDE: later(
        "A table side of {side} is outside the limits, {least} to {most}."
    ),
}
