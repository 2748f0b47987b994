"""Builds one system's installers into dist/. See docs/installers.md."""

import shutil
import sys
from argparse import ArgumentParser
from importlib import import_module

from toolbox import DIST, ROOT, BuildError, publish


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=("linux", "windows", "macos"))
    system = parser.parse_args().system
    try:
        if not (3, 11) <= sys.version_info[:2] <= (3, 13):
            raise BuildError("Run this with Python 3.11, 3.12 or 3.13, as the pinned Qt requires.")
        package = import_module(f"{system}.package")
        package.check_tools()
        work = ROOT / "build" / system
        if work.exists():
            shutil.rmtree(work)
        work.mkdir(parents=True)
        for download in publish(package.build(work), DIST):
            print(f"{download.relative_to(ROOT)}  {download.stat().st_size / 1e6:.1f} MB")
    except BuildError as error:
        print(f"build: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
