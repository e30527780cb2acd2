"""Painting onto pictures that tests can inspect."""

from contextlib import contextmanager

import numpy as np
from PySide6.QtGui import QImage, QPainter


@contextmanager
def picture(width, height, scale=1, origin=(0, 0), ratio=1):
    """A painter in inches, and its pixels as rows of RGBA that start out transparent."""
    pixels = np.zeros((height * ratio, width * ratio, 4), np.uint8)
    image = QImage(pixels.data, width * ratio, height * ratio, QImage.Format.Format_RGBA8888)
    image.setDevicePixelRatio(ratio)
    painter = QPainter(image)
    painter.translate(*origin)
    painter.scale(scale, scale)
    try:
        yield painter, pixels
    finally:
        painter.end()


def painted_box(pixels):
    """Left, top, right and bottom of all that is not transparent."""
    rows, columns = np.nonzero(pixels[..., 3])
    return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1


def is_grey(pixels):
    return not np.ptp(pixels[..., :3], axis=2).any()


def difference(first, second):
    return np.abs(first.astype(int) - second).mean()
