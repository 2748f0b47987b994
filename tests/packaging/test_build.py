import hashlib
import os
import plistlib
import subprocess
import sys
import tomllib

import icons
import pytest
from linux.package import depends
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from PySide6.QtGui import QImageReader
from toolbox import HERE, ROOT, BuildError, fill, publish

from tablehand import __version__
from tablehand.store.formats.schema import SUFFIX


def test_the_pins_satisfy_the_projects_dependencies():
    lines = (HERE / "requirements.txt").read_text().splitlines()
    pins = dict(line.split()[0].split("==") for line in lines if line[0].isalpha())
    for line in tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]:
        wanted = Requirement(line)
        assert pins[canonicalize_name(wanted.name)] in wanted.specifier


@pytest.mark.skipif(sys.version_info >= (3, 14), reason="the pinned Qt stops at Python 3.13")
def test_a_missing_tool_is_named_with_the_way_to_install_it(tmp_path):
    command = [sys.executable, HERE / "build.py", "windows"]
    bare = {**os.environ, "PATH": str(tmp_path)}
    done = subprocess.run(command, env=bare, capture_output=True, text=True)
    assert done.returncode == 1
    [line] = done.stderr.splitlines()
    assert "uv (pip install uv)" in line
    assert "makensis (" in line


def test_a_download_is_published_with_its_checksum(tmp_path):
    (tmp_path / "a.deb").write_bytes(b"package")
    [deb] = publish([tmp_path / "a.deb"], tmp_path / "dist")
    assert deb.read_bytes() == b"package"
    checksum = (tmp_path / "dist/a.deb.sha256").read_text()
    assert checksum == f"{hashlib.sha256(b'package').hexdigest()}  a.deb\n"


@pytest.mark.parametrize(("name", "limit"), [("a.exe", 25), ("a.deb", 35), ("a.tar.gz", 45)])
def test_a_download_over_its_limit_is_not_published(tmp_path, name, limit):
    with (tmp_path / name).open("wb") as file:
        file.truncate(limit * 10**6 + 1)
    with pytest.raises(BuildError, match=f"limit of {limit} MB"):
        publish([tmp_path / name], tmp_path / "dist")
    assert not (tmp_path / "dist").exists()


def test_the_deb_depends_on_what_it_links_to_and_does_not_hold():
    headers = "NEEDED libc.so.6\nNEEDED libGL.so.1\nNEEDED libffi.so.8\nGLIBC_2.9\nGLIBC_2.35\n"
    assert depends(headers, {"libffi.so.8"}) == "libc6 (>= 2.35), libgl1"
    with pytest.raises(BuildError, match="libffi"):
        depends(headers, set())


def test_the_mac_app_owns_the_campaign_file_type(tmp_path):
    fill(HERE / "macos/Info.plist", tmp_path / "Info.plist")
    info = plistlib.loads((tmp_path / "Info.plist").read_bytes())
    [declared], [opened] = info["UTExportedTypeDeclarations"], info["CFBundleDocumentTypes"]
    assert opened["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == [SUFFIX[1:]]
    assert info["CFBundleVersion"] == __version__


@pytest.mark.parametrize("kind", ["ico", "icns"])
def test_qt_can_read_the_icon_files(qapp, tmp_path, kind):
    (tmp_path / f"icon.{kind}").write_bytes(getattr(icons, kind)())
    reader = QImageReader(str(tmp_path / f"icon.{kind}"))
    widths = [reader.read().width() for n in range(reader.imageCount()) if reader.jumpToImage(n)]
    assert {32, 64, 256} <= set(widths)
