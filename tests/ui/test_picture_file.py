"""Pictures as phones, scanners and editors save them."""

import struct
import subprocess
import sys
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import ExifTags, Image, PngImagePlugin
from PySide6.QtGui import QColorSpace

from skirmish_gui.text.words.faults import explain
from skirmish_gui.ui.photo.picture_file import PICTURE_SUFFIXES, read_picture
from tests.builders import refusal_of

pytestmark = pytest.mark.usefixtures("qapp")

# How a camera stores an upright scene under each value of the orientation tag.
STORED = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}


@pytest.fixture
def path(tmp_path):
    """Its suffix says nothing of what it holds."""
    return tmp_path / "picture.gif"


def upright():
    """Blue, with green at the top left."""
    picture = Image.new("RGB", (64, 48), "#0000c0")
    picture.paste("#00c000", (0, 0, 32, 24))
    return picture


def is_upright(image):
    corners = (image.pixelColor(x, y) for y in (5, 42) for x in (5, 58))
    greens = [colour.green() > colour.blue() for colour in corners]
    return image.size().toTuple() == (64, 48) and greens == [True, False, False, False]


def colour_of(path):
    return read_picture(path).pixelColor(1, 1).getRgb()


@pytest.mark.parametrize("kind", ["jpeg", "png", "webp", "gif", "bmp", "tiff"])
def test_a_picture_is_read_whatever_its_name(path, kind):
    upright().save(path, kind)
    assert is_upright(read_picture(path))


@pytest.mark.parametrize("turn", STORED)
@pytest.mark.parametrize("kind", ["jpeg", "png", "webp", "tiff"])
def test_a_picture_is_turned_as_its_tag_says(path, kind, turn):
    tags = Image.Exif()
    tags[ExifTags.Base.Orientation] = turn
    upright().transpose(STORED[turn]).save(path, kind, exif=tags)
    assert is_upright(read_picture(path))


@pytest.mark.parametrize("kind", ["jpeg", "png", "webp"])
@pytest.mark.parametrize("tags", [b"nonsense", b"MM\0*\0\0\0\x08\0\x09\x01"])
def test_damaged_tags_do_not_cost_the_picture(path, kind, tags):
    upright().save(path, kind, exif=b"Exif\0\0" + tags)
    assert is_upright(read_picture(path))


def test_a_heic_is_read_and_turned_once():
    pytest.importorskip("pi_heif")
    assert is_upright(read_picture(Path(__file__).with_name("samples") / "turned.heic"))
    assert ".heic" in PICTURE_SUFFIXES


def test_a_phones_64_megapixels_are_read_at_the_working_size(path):
    Image.new("L", (9248, 6936), 90).save(path, "jpeg")
    image = read_picture(path)
    assert (image.size().toTuple(), image.pixelColor(9, 9).red()) == ((3000, 2250), 90)


@pytest.mark.parametrize("kind", ["tiff", "png"])
def test_sixteen_bits_of_grey_keep_their_shade(path, kind):
    Image.fromarray(np.full((8, 8), 0x4040, np.uint16)).save(path, kind)
    assert colour_of(path) == (64, 64, 64, 255)


@pytest.mark.parametrize("in_planes", [False, True])
def test_a_tiff_with_sixteen_bits_of_each_colour_is_read(path, in_planes):
    pixels = np.full((2, 2, 3), (0xC010, 0x8020, 0x4030), "<u2")
    data = (pixels.transpose(2, 0, 1) if in_planes else pixels).tobytes()
    lists = struct.pack("<9H", 16, 16, 16, 8, 16, 24, 8, 8, 8)  # bits, offsets, lengths; at 32
    strips = {273: (3, 38), 279: (3, 44)} if in_planes else {273: (1, 8), 279: (1, 24)}
    single = {256: 2, 257: 2, 259: 1, 262: 2, 277: 3, 278: 2, 284: 1 + in_planes}
    tags = {tag: (1, value) for tag, value in single.items()} | {258: (3, 32)} | strips
    entries = b"".join(struct.pack("<HHII", tag, 3, *tags[tag]) for tag in sorted(tags))
    directory = struct.pack("<H", len(tags)) + entries + bytes(4)
    path.write_bytes(b"II*\0" + struct.pack("<I", 50) + data + lists + directory)
    assert colour_of(path) == (0xC0, 0x80, 0x40, 255)


@pytest.mark.parametrize("kind", ["jpeg", "png", "webp", "tiff"])
def test_a_colour_profile_is_applied(path, kind):
    profile = QColorSpace(QColorSpace.NamedColorSpace.SRgbLinear).iccProfile().data()
    Image.new("RGB", (8, 8), (128, 128, 128)).save(path, kind, icc_profile=profile)
    assert colour_of(path) == pytest.approx((188, 188, 188, 255), abs=2)


def test_the_gamma_of_a_png_is_applied(path):
    chunks = PngImagePlugin.PngInfo()
    chunks.add(b"gAMA", struct.pack(">I", 100_000))
    Image.new("RGB", (8, 8), (128, 128, 128)).save(path, "png", pnginfo=chunks)
    assert colour_of(path) == pytest.approx((188, 188, 188, 255), abs=2)


@pytest.mark.parametrize(
    ("kind", "mode", "options"),
    [
        ("png", "RGBA", {}),
        ("png", "LA", {}),
        ("png", "RGB", {"transparency": (0, 0, 0)}),
        ("gif", "P", {"transparency": 0}),
        ("webp", "RGBA", {}),
        ("tiff", "RGBA", {}),
    ],
)
def test_clear_parts_stay_clear(path, kind, mode, options):
    Image.new(mode, (8, 8)).save(path, kind, **options)
    assert colour_of(path)[3] == 0


@pytest.mark.parametrize(
    ("kind", "options"), [("jpeg", {}), ("jpeg", {"progressive": True}), ("png", {}), ("bmp", {})]
)
def test_half_a_file_is_refused_as_cut_short(path, kind, options):
    Image.effect_noise((200, 200), 60).save(path, kind, **options)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    assert "is cut short" in explain(refusal_of(read_picture, path))


def png_header(width, height):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    head = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", b"xx")


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"%PDF-1.7\n" + b"x" * 99, "This is a PDF file, which cannot be read here. Save it as"),
        (b"name,kind\nhut,house\n", "This is not a picture."),
        (b"", "The file is empty."),
        (png_header(10_000, 7_001), "over the limit of 70 million pixels"),
        (png_header(12_000, 9_000), "over the limit of 70 million pixels"),
        (png_header(30_000, 20_000), "over the limit of 70 million pixels"),
        (png_header(300, 200), "This PNG picture is damaged"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + b"\0" * 99, " HEI"),
    ],
    ids=["pdf", "text", "empty", "just over", "large", "huge", "damaged", "heic"],
)
def test_what_cannot_be_read_is_named(path, data, said):
    path.write_bytes(data)
    assert said in explain(refusal_of(read_picture, path))


def test_the_window_and_my_terrain_load_no_picture_library():
    code = (
        "import sys, skirmish_gui.ui.shell.window, skirmish_gui.ui.library.collection_dialog;"
        "print({'PIL', 'pi_heif'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
