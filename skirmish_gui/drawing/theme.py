"""The colours of the window and of the table, for the screen and for paper."""

from msgspec import Struct
from msgspec.structs import replace

from skirmish_gui.model.board.table import MAX_SIDES, Season


class Theme(Struct, frozen=True, kw_only=True):
    """Colours are "#rrggbb"."""

    backdrop: str  # around the table
    panel: str  # the side panel and the bars
    card: str  # tiles on the panel
    border: str
    ink: str  # text
    muted: str  # secondary text
    danger: str
    accent: str  # a selection that belongs to neither player
    players: tuple[str, ...]  # marks on the table, and filled buttons with white text
    player_text: tuple[str, ...]  # readable on the panel
    ground: str
    grass: str | None  # tufts on the ground; None leaves it bare
    frame: str
    table_ink: str  # lines on the ground
    paper: str  # dice, and labels on the table
    brightness: float = 1.0  # of the terrain's own colours
    season: Season = "spring"
    quarter_lines: bool = True
    has_frame: bool = True
    # On a crowded map, art loses what is too fine to make out, and under so many dots an inch
    # a piece is only its colour. 0 keeps everything.
    plain_below_dots: int = 0
    photos: bool = True  # of pieces, in place of their art
    tracing: bool = False  # shows a table's photograph even if it is not the ground
    marks_paper: bool = False  # with a dashed line round each piece that is still to be printed
    dark: bool = False
    line_art: bool = False


LIGHT = Theme(
    backdrop="#f4f0e6",
    panel="#fffefb",
    card="#f6f2e8",
    border="#ddd5c2",
    ink="#2b2722",
    muted="#6f6657",
    danger="#b81f2d",
    accent="#1b7773",
    players=("#c2432b", "#2b4c8c", "#1f6f43", "#8a3d94"),
    player_text=("#b63c25", "#2b4c8c", "#1f6f43", "#853a8f"),
    ground="#e2e0b8",
    grass="#a3aa6e",
    frame="#57402c",
    table_ink="#3a3529",
    paper="#fffcf2",
)

DARK = replace(
    LIGHT,
    backdrop="#1b1a18",
    panel="#262421",
    card="#322f2b",
    border="#4a453e",
    ink="#efe9dc",
    muted="#b0a794",
    danger="#f7777b",
    accent="#2a9d96",
    player_text=("#f58f76", "#9ab6f0", "#7fd1a0", "#dba3e3"),
    ground="#bcbc98",
    grass="#848c58",
    frame="#5e4631",
    table_ink="#2a261d",
    paper="#ece6d6",
    brightness=0.87,
    dark=True,
)

PRINT = replace(
    LIGHT,
    backdrop="#ffffff",
    panel="#ffffff",
    ground="#ffffff",
    grass=None,
    frame="#eadfc6",
    paper="#ffffff",
)

LINE_ART = replace(
    PRINT,
    card="#ffffff",
    border="#000000",
    ink="#000000",
    muted="#000000",
    danger="#000000",
    accent="#000000",
    players=("#000000",) * MAX_SIDES,
    player_text=("#000000",) * MAX_SIDES,
    frame="#ffffff",
    table_ink="#000000",
    line_art=True,
)
