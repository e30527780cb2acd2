"""What to install when Qt cannot start. It imports no Qt itself, since Qt is what is failing."""

import ctypes
import os
import sys
from collections.abc import Callable

# Each library with its package on Debian or Ubuntu, and on Fedora.
_BASIC = {
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libEGL.so.1": ("libegl1", "mesa-libEGL"),
    "libGL.so.1": ("libgl1", "mesa-libGL"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs"),
}
X11_LIBRARIES = {
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
}


def _is_missing(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return True
    return False


def advice(reason: str, *, for_window: bool, tr: Callable[[str], str] = str) -> str:
    """`reason` is Qt's own account, which is all there is when nothing is found missing."""
    if sys.platform != "linux":
        return tr("Qt could not start: {reason}").format(reason=reason)
    needed = _BASIC | (X11_LIBRARIES if for_window else {})
    if missing := [packages for library, packages in needed.items() if _is_missing(library)]:
        debian, fedora = (" ".join(dict.fromkeys(names)) for names in zip(*missing, strict=True))
        lacking = tr("Qt needs system libraries that are missing. Install them, and start again:")
        commands = (
            f"Debian, Ubuntu:  sudo apt install {debian}",
            f"Fedora:  sudo dnf install {fedora}",
        )
        return "\n  ".join((lacking, *commands))
    if not for_window:
        return tr("Qt could not start: {reason}").format(reason=reason)
    display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    problem = (
        tr("The display {display} cannot be reached.")
        if display
        else tr("There is no display to open a window on.")
    )
    remedy = tr(
        "Start it from a desktop, connect with ssh -X, or install xvfb and use xvfb-run. "
        "Subcommands such as generate and export need no display."
    )
    return f"{problem.format(display=display)} {remedy}"
