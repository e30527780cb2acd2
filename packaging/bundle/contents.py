"""Which of the files that PyInstaller finds go into the bundle."""

import re
from pathlib import PurePath

from skirmish_gui.system_advice import X11_LIBRARIES

# Nothing here needs them, and each brings a library along. Readline's is under the GPL.
UNUSED_MODULES = [
    *("_hashlib", "bz2", "curses", "lzma", "readline", "ssl", "tkinter"),
    *("PySide6.QtDBus", "PySide6.QtNetwork", "setuptools"),
    *("PIL._avif", "PIL._imagingft", "PIL._imagingtk"),
]

# Taken from the Linux that builds, each with its package on Debian or Ubuntu, and on Fedora.
# Graphics, fonts, GLib, CUPS and the C++ runtime must be the desktop's own, to match its drivers.
BORROWED_LIBRARIES = X11_LIBRARIES | {
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),  # its X11 half needs the same release
    "libffi.so.8": ("libffi8", "libffi"),  # Python's ctypes
}

_QT_MODULES = {"Core", "DBus", "Gui", "PrintSupport", "Svg", "WaylandClient", "Widgets", "XcbQpa"}
# By folder, as patterns for the name. Widgets draw without OpenGL, and PNG is built into Qt.
_QT_PLUGINS = {
    "iconengines": "qsvgicon",
    "imageformats": "qsvg|qjpeg|qwebp",
    "platforminputcontexts": "compose|ibus",
    "platforms": r"qcocoa|qminimal\.dll|qoffscreen|qwayland(?!-egl)|qwindows|qxcb",
    "platformthemes": "qgtk3|qxdgdesktopportal",
    "printsupport": ".",
    "styles": ".",
    "wayland-decoration-client": ".",
    "wayland-shell-integration": "xdg-shell",
}


def is_wanted(destination: str, source: str) -> bool:
    """For a file, by its place in the bundle and the path that it is copied from or links to."""
    path = PurePath(destination)
    if "PySide6" in path.parts and path.parent.parent.name == "plugins":
        pattern = _QT_PLUGINS.get(path.parent.name)
        return bool(pattern and re.search(pattern, path.name))
    if "PySide6" in path.parts and path.suffix == ".qm":
        return path.name == "qtbase_ru.qm"
    if module := re.search(r"(?:^|/)(?:lib)?Qt6?([A-Z]\w+)", path.as_posix()):
        return module[1] in _QT_MODULES
    origin = PurePath(source)
    from_the_system = origin.is_absolute() and "site-packages" not in origin.parts
    if from_the_system and re.match(r"lib(?!python).*\.so", path.name):
        return path.name in BORROWED_LIBRARIES
    if from_the_system and re.match(r"icu.*\.dll", path.name, re.I):
        return False  # Qt needs Windows' own, which one from another program on PATH would hide
    return path.name != "opengl32sw.dll"
