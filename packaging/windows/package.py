"""The per-user installer, built on Windows or through wine."""

import json
import os
import shutil
import sys
from pathlib import Path

from toolbox import (
    HERE,
    RESOURCES,
    UV,
    VERSION,
    BuildError,
    freeze,
    install_pins,
    native_python,
    need,
    rows,
    run,
)

_HERE = HERE / "windows"
_NATIVE = sys.platform == "win32"
_TIMESTAMPS = "http://timestamp.digicert.com"


def check_tools() -> None:
    if _NATIVE:
        tools = {"makensis": "winget install NSIS.NSIS, then add its folder to PATH"}
    else:
        tools = {
            "makensis": "apt-get install nsis",
            "wine": "apt-get install wine wine64",
            "micromamba": "from mamba.readthedocs.io",
        }
    if _signer():
        tools["signtool"] = "part of the Windows SDK; add its folder to PATH"
    need(UV | tools)


def build(work: Path) -> list[Path]:
    frozen = freeze(native_python(work), work) if _NATIVE else _freeze_in_wine(work)
    bundle = frozen / "tablehand"
    shutil.copytree(RESOURCES / "licences", bundle / "licences")
    installer = work / f"Tablehand-{VERSION}-windows-x64-installer.exe"
    values = {"VERSION": VERSION, "WORK": work, "OUT": installer}
    if signer := _signer():
        run(*signer, *bundle.glob("*.exe"))
        values["SIGN"] = " ".join(signer)
    defines = (f"-D{name}={value}" for name, value in values.items())
    run("makensis", "-V2", "-WX", *defines, _HERE / "installer.nsi")
    return [installer]


def _signer() -> list[str]:
    if thumbprint := os.environ.get("WINDOWS_SIGNING_THUMBPRINT"):
        return f"signtool sign /sha1 {thumbprint} /fd sha256 /tr {_TIMESTAMPS} /td sha256".split()
    return []


def _freeze_in_wine(work: Path) -> Path:
    python = work / "python"
    _install_python(python)
    target = ("--python-platform", "x86_64-pc-windows-msvc", "--python-version", "3.11")
    install_pins("--python", sys.executable, "--target", python / "Lib/site-packages", *target)
    env = {
        "WINEPREFIX": str(work / "wine"),
        "WINEARCH": "win64",
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        "WINEPATH": f"Z:{python};Z:{python}/Library/bin".replace("/", "\\"),
        "DISPLAY": "",
    }
    run("wine", "winecfg", "-v", "win10", env=env)
    return freeze(["wine", python / "python.exe"], work, env)


def _install_python(folder: Path) -> None:
    pins = dict(rows(_HERE / "python.txt"))
    source = ("--platform", "win-64", "--override-channels", "-c", "conda-forge")
    run("micromamba", "create", "-qy", "--no-deps", "-p", folder, *source, *pins)
    for pin, digest in pins.items():
        record = folder / "conda-meta" / f"{pin.replace('=', '-')}.json"
        if json.loads(record.read_bytes())["sha256"] != digest:
            raise BuildError(f"{pin} does not have the checksum in packaging/windows/python.txt.")
