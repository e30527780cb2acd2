from PIL import Image

from skirmish_gui.ui.photo.picture_file import read_picture
from tests.benchmarks.timing import median_ms
from tests.builders import refusal_of


def test_reading_64_megapixels(qapp, tmp_path, report):
    path = tmp_path / "phone.jpg"
    Image.effect_noise((2312, 1734), 20).convert("RGB").resize((9248, 6936)).save(path, quality=90)
    taken = median_ms(lambda: read_picture(path), 3)
    baseline = f"every pixel decoded {median_ms(lambda: Image.open(path).load(), 3):.0f} ms"
    report("read a JPEG of 64 MP", f"{taken:.0f} ms", baseline, "1000 ms", met=taken <= 1000)


def test_refusing_108_megapixels(qapp, tmp_path, report):
    Image.new("L", (12_000, 9_000)).save(path := tmp_path / "phone.jpg")
    taken = median_ms(lambda: refusal_of(read_picture, path), 3)
    baseline = f"bytes alone {median_ms(path.read_bytes, 3):.1f} ms"
    report("refuse a JPEG of 108 MP", f"{taken:.1f} ms", baseline, "100 ms", met=taken <= 100)
