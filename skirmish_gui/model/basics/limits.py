"""The stated limits on input. The window obeys them too, so that its files always open again."""

from typing import Annotated

from msgspec import Meta

MIN_TABLE_SIDE = 18
MAX_TABLE_SIDE = 240
MAX_PIECES = 500
MAX_REGIONS = 200
MAX_MARKERS = 500
MAX_OUTLINE_POINTS = 2_000
MAX_TOTAL_POINTS = 100_000
MAX_FILE_BYTES = 20_000_000
MAX_PICTURE_BYTES = 500_000_000
MAX_PICTURE_PIXELS = 70_000_000
MAX_PHOTO_LENGTH = 4_000_000
MAX_COORDINATE = 10_000
MAX_HEIGHT = 24

# The bounds also turn away NaN and infinity when a file is read.
Coordinate = Annotated[float, Meta(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
Distance = Annotated[float, Meta(ge=0, le=MAX_TABLE_SIDE)]
Extent = Annotated[float, Meta(ge=0.001, le=MAX_TABLE_SIDE)]
Height = Annotated[float, Meta(ge=0, le=MAX_HEIGHT)]
# A JPEG file in base64, a WebP one if it has clear parts, or "" for none.
# As text it is shared, and compared, at no cost.
Photo = Annotated[str, Meta(max_length=MAX_PHOTO_LENGTH)]
