"""The .deb and the portable archive."""

import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
from ctypes import CDLL
from pathlib import Path

from contents import BORROWED, SYSTEM
from toolbox import (
    APP_ID,
    HERE,
    RESOURCES,
    UV,
    VERSION,
    BuildError,
    copy,
    fill,
    freeze,
    native_python,
    need,
    run,
)

_HERE = HERE / "linux"
_GLIBC = re.compile(r"ld-linux|lib(c|m|dl|rt|pthread|util)\.so")


def check_tools() -> None:
    if sys.platform != "linux":
        raise BuildError("The Linux packages are built on Debian or Ubuntu.")
    binutils = "apt-get install binutils"
    need({**UV, "dpkg-deb": "apt-get install dpkg", "objdump": binutils, "strip": binutils})
    missing = {package for name, package in (BORROWED | SYSTEM).items() if not _loads(name)}
    if missing:
        raise BuildError(f"Libraries are missing: apt-get install {' '.join(sorted(missing))}")


def _loads(library: str) -> bool:
    try:
        CDLL(library)
    except OSError:
        return False
    return True


def build(work: Path) -> list[Path]:
    os.umask(0o022)
    bundle = freeze(native_python(work), work) / "tablehand"
    # Python and aiohttp carry debugging symbols. Qt's files have none, and must stay unmodified.
    inside = bundle / "_internal"
    pythons = [*inside.glob("libpython*"), *inside.rglob("*.cpython-*.so")]
    run("strip", "--strip-unneeded", *pythons)
    shutil.copytree(RESOURCES / "licences", bundle / "licences")
    for package in BORROWED.values():
        copy(Path("/usr/share/doc", package, "copyright"), bundle / f"licences/{package}.txt")
    run("chmod", "-R", "u+w,go-w,a+rX", bundle)
    return [_deb(bundle, work), _portable(bundle, work)]


def _portable(bundle: Path, work: Path) -> Path:
    archive = work / f"tablehand-{VERSION}-linux-{platform.machine()}.tar.gz"
    neutral = ("--owner=0", "--group=0", "--numeric-owner", "--sort=name")
    run("tar", *neutral, "-czf", archive, "-C", bundle.parent, bundle.name)
    return archive


def _deb(bundle: Path, work: Path) -> Path:
    root = work / "deb"
    share = root / "usr/share"
    shutil.copytree(bundle, root / "usr/lib/tablehand", symlinks=True)
    (root / "usr/bin").mkdir()
    (root / "usr/bin/tablehand").symlink_to("../lib/tablehand/tablehand")
    fill(_HERE / "tablehand.desktop", share / "applications/tablehand.desktop")
    fill(_HERE / "metainfo.xml", share / f"metainfo/{APP_ID}.metainfo.xml")
    fill(_HERE / "mime.xml", share / "mime/packages/tablehand.xml")
    copy(RESOURCES / "icon.svg", share / "icons/hicolor/scalable/apps/tablehand.svg")
    copy(RESOURCES / "icon.png", share / "icons/hicolor/256x256/apps/tablehand.png")
    copy(RESOURCES / "licences/tablehand.txt", share / "doc/tablehand/copyright")
    (share / "doc/tablehand/licences").symlink_to("../../../lib/tablehand/licences")

    files = _files(root)
    architecture = _output("dpkg", "--print-architecture").strip()
    fill(
        _HERE / "control",
        root / "DEBIAN/control",
        architecture=architecture,
        depends=depends(_elf_headers(files), {file.name for file in files}),
        kib=sum(file.stat().st_size for file in files) // 1024,
    )
    sums = (f"{hashlib.md5(f.read_bytes()).hexdigest()}  {f.relative_to(root)}\n" for f in files)
    (root / "DEBIAN/md5sums").write_text("".join(sums))
    deb = work / f"tablehand_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, deb)
    return deb


def depends(headers: str, bundled: set[str]) -> str:
    """The packages for all that objdump's headers link to and the bundle does not hold."""
    needed = set(re.findall(r"NEEDED\s+(\S+)", headers)) - bundled
    needed = {name for name in needed if not _GLIBC.match(name)}
    if unknown := needed - SYSTEM.keys():
        raise BuildError(f"No package is known for {', '.join(sorted(unknown))}.")
    glibc = max(int(minor) for minor in re.findall(r"GLIBC_2\.(\d+)", headers))
    return ", ".join([f"libc6 (>= 2.{glibc})", *sorted({SYSTEM[name] for name in needed})])


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def _elf_headers(files: list[Path]) -> str:
    return _output("objdump", "-p", *(f for f in files if f.read_bytes().startswith(b"\x7fELF")))


def _output(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True)
