"""python -m benchmarks [--write] [PART ...]"""

import shutil
import signal
from argparse import ArgumentParser

parser = ArgumentParser("python -m benchmarks", description="Measures Tablehand's speed and size.")
if missing := [tool for tool in ("Xvfb", "openbox", "xrandr") if not shutil.which(tool)]:
    parser.exit(2, f"The benchmarks need Linux with {', '.join(missing)}.\n")


def main() -> None:
    from benchmarks import chores, figures, launch, old_saves, phones, pictures, play, years
    from benchmarks.desktop import KEPT, ROOT

    every = (launch.launch, play.keys, play.frames, years.years, years.disk, play.idle)
    parts = {
        part.__name__: part
        for part in (
            *every,
            play.sitting,
            chores.chores,
            old_saves.imports,
            old_saves.upgrade,
            pictures.pictures,
            pictures.albums,
            phones.phones,
        )
    }
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {' '.join(parts)}")
    parser.add_argument("--write", action="store_true", help="put the table in docs/speed.md")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part called {unknown.pop()}")
    if options.write and options.parts:
        parser.error("--write needs every part, so name none")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the X servers go too
    (KEPT / "home").mkdir(parents=True, exist_ok=True)
    print(figures.machine(), figures.HEAD, sep="\n\n", flush=True)
    measured = []
    for name in options.parts or parts:
        for figure in parts[name]():
            print(figure, flush=True)
            measured.append(figure)
    if options.write:
        figures.write_into(ROOT / "docs" / "speed.md", measured)


main()
