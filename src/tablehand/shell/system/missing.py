"""Works out why Qt cannot start. Imported only once it has failed to."""

import ctypes
import os
import sys

# What Qt loads from a Linux system, and the packages of Debian and of Fedora that hold it.
_ALWAYS = {
    "libEGL.so.1": ("libegl1", "libglvnd-egl"),
    "libGL.so.1": ("libgl1", "libglvnd-glx"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
}
_FOR_X11 = {
    "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-render.so.0": ("libxcb-render0", "libxcb"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-shm.so.0": ("libxcb-shm0", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
}


def diagnosis(symptom: str) -> str:
    if sys.platform == "linux":
        wanted = os.environ.get("QT_QPA_PLATFORM") or "xcb"
        needed = _ALWAYS | _FOR_X11 if "xcb" in wanted else _ALWAYS
        if missing := [packages for name, packages in needed.items() if not _loads(name)]:
            debian, fedora = (" ".join(dict.fromkeys(each)) for each in zip(*missing, strict=True))
            return (
                "Some system libraries are missing. On Debian, Ubuntu or Mint, run "
                f"`sudo apt install {debian}`; on Fedora, `sudo dnf install {fedora}`."
            )
        if "platform plugin" in symptom and ("xcb" in wanted or "wayland" in wanted):
            display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
            cause = f"The display {display} does not answer" if display else "There is no display"
            return f"{cause}, so no window can open. Start Tablehand from a desktop."
    return f"Qt could not start, so no window can open: {symptom}"


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
