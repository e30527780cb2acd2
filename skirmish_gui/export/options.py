"""What the user chooses about an export."""

from typing import Literal

from msgspec import Struct
from PySide6.QtCore import QLocale

from skirmish_gui.drawing.camera import DIORAMA, Camera
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.board.table import EDGES, Edge

Paper = Literal["a4", "a3", "a5", "letter"]

PAPER_MM: dict[Paper, tuple[float, float]] = {
    "a4": (210, 297),
    "a3": (297, 420),
    "a5": (148, 210),
    "letter": (215.9, 279.4),
}
PAPERS: dict[Paper, str] = {"a4": "A4", "a3": "A3", "a5": "A5", "letter": "Letter"}
View = Literal["plan", "diorama"]

DEFAULT_FORM = "sheet"
VTT_SUFFIXES = (".dd2vtt", ".uvtt")
JPEG_SUFFIXES = (".jpg", ".jpeg")
MIN_PICTURE_PIXELS = 200
MAX_PICTURE_PIXELS = 8_000
MAX_PIXELS_AN_INCH = 1_200
MAX_MAT_PIXELS = 120_000_000  # enough for 6 × 6 or 8 × 4 feet at a print shop's 150 an inch
SIMULATOR_PIXELS = 4_096  # the longest side that Tabletop Simulator's manual advises
# The degrees clockwise that bring each edge to the bottom of a map.
SEAT_TURNS: dict[Edge, int] = {"south": 0, "east": 90, "north": 180, "west": 270}

_LETTER_COUNTRIES = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE".split()  # noqa: SIM905


class ExportOptions(Struct, frozen=True, kw_only=True):
    form: str = DEFAULT_FORM  # a key of FORMS
    view: View = "plan"  # of a form that can show either
    turn: float | None = None  # of the table, in degrees clockwise
    seat: Edge = "south"  # the edge at the bottom of a sheet's map
    tilt: float = DIORAMA.tilt
    paper: Paper = "a4"
    unit: Unit = "in"
    line_art: bool = False
    terrain_only: bool = False  # for players who will roll on the night
    templates: bool = False  # full-size outlines follow the sheets
    slips: bool = False  # secret tasks to cut out follow the handouts
    phone_pages: bool = False  # in place of one tall picture. A file's format decides this itself
    bands: bool = False  # a kit has folded figures
    flat_ground: bool = True  # in a kit
    left_out: tuple[str, ...] = ()  # of a kit: pieces, by the numbers that it gives them
    title: str = ""  # of a pack
    in_pack: bool = False  # whose tables are played with no program at hand
    zones: bool = True
    grid: bool = True
    markers: bool = True
    photos: bool = True
    pixels_an_inch: float = 100  # of a mat
    picture_pixels: int = 2000  # the longer side of a picture, or of each page in it

    @property
    def camera(self) -> Camera:
        """For any diorama on the pages."""
        from_seat = DIORAMA.turn + SEAT_TURNS[self.seat]
        return Camera(from_seat if self.turn is None else self.turn, self.tilt)


def nearest_seat(turn: float) -> Edge:
    return list(SEAT_TURNS)[round(turn / 90) % 4]


def seen_from(seat: Edge, edge: Edge) -> Edge:
    """The side of the map on which an edge of the table lies, with "north" for its top."""
    return EDGES[(EDGES.index(edge) + SEAT_TURNS[seat] // 90) % 4]


def default_paper() -> Paper:
    """The paper that is usual where the system says it is."""
    country = QLocale.territoryToCode(QLocale.system().territory())
    return "letter" if country in _LETTER_COUNTRIES else "a4"
