"""Pages on a printer or in a PDF, at true scale."""

from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QMarginsF, QSizeF
from PySide6.QtGui import QImage, QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from skirmish_gui.export.faults import ExportFault
from skirmish_gui.export.typeset.blocks import Page
from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.basics.progress import Progress, no_progress
from skirmish_gui.model.basics.units import MM_PER_INCH


def page_layout(page: Page) -> QPageLayout:
    width, height = page.size_mm
    size = QPageSize(QSizeF(*sorted(page.size_mm)), QPageSize.Unit.Millimeter)
    way = QPageLayout.Orientation.Landscape if width > height else QPageLayout.Orientation.Portrait
    layout = QPageLayout(size, way, QMarginsF())
    layout.setMode(QPageLayout.Mode.FullPageMode)
    return layout


def _paint_pages(pages: Sequence[Page], device: QPagedPaintDevice, progress: Progress) -> None:
    painter = QPainter()
    device.setPageLayout(page_layout(pages[0]))
    try:
        for done, page in enumerate(pages, start=1):
            # Once a job has begun, a printer on Windows or macOS takes no change but this one.
            device.setPageOrientation(page_layout(page).orientation())
            if isinstance(device, QPdfWriter):  # mats differ in size
                device.setPageLayout(page_layout(page))
            if not (device.newPage() if painter.isActive() else painter.begin(device)):
                raise Refusal(Fault(ExportFault.PRINTER))
            painter.resetTransform()
            # A driver that insists on margins puts the origin at theirs, not at the paper's.
            corner = device.pageLayout().paintRect(QPageLayout.Unit.Inch).topLeft()
            painter.scale(1, device.logicalDpiY() / device.logicalDpiX())
            painter.translate(-corner * device.logicalDpiX())
            page.paint(painter, device.logicalDpiX() / MM_PER_INCH)
            progress(done, len(pages))
    finally:
        if painter.isActive():
            painter.end()


def print_pages(
    pages: Sequence[Page], printer: QPagedPaintDevice, progress: Progress = no_progress
) -> None:
    """Qt cannot abort a job on Windows. So every page is tried first, while it can be cancelled."""
    trial = QImage(1, 1, QImage.Format.Format_RGB32)
    for done, page in enumerate(pages, start=1):
        with QPainter(trial) as painter:
            page.paint(painter, 1)
        progress(done, len(pages))
    _paint_pages(pages, printer, no_progress)


def pdf_bytes(pages: Sequence[Page], title: str, progress: Progress) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Skirmish")
    _paint_pages(pages, writer, progress)
    return bytes(buffer.data().data())
