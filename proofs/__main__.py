"""python -m proofs [NAME...] [--seed N] [--count N]"""

import argparse
import faulthandler
import importlib
import tempfile
import time
from pathlib import Path

# A proof is a module here with run(folder, count, seed), which returns its figures or raises.
COUNTS = {
    "kills": 1_000,
    "faults": 25,
    "mutations": 5_000,
    "actions": 100_000,
    "monkey": 10_000,
    "phones": 5_000,
}
HANG = 3600  # seconds


def main():
    parser = argparse.ArgumentParser("python -m proofs", description="Runs the long proofs.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(COUNTS)} (all)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, help="in place of each proof's own")
    options = parser.parse_args()
    if unknown := set(options.names) - set(COUNTS):
        parser.error(f"there is no proof called {', '.join(sorted(unknown))}")
    if not __debug__:
        parser.error("the proofs are made of assertions, so they cannot run with -O")
    for name in options.names or COUNTS:
        faulthandler.dump_traceback_later(HANG, exit=True)
        proof, start = importlib.import_module(f"proofs.{name}"), time.monotonic()
        with tempfile.TemporaryDirectory(prefix="tablehand-proof-") as folder:
            figures = proof.run(Path(folder), options.count or COUNTS[name], options.seed)
        print(f"{name}: held, seed {options.seed}, {time.monotonic() - start:.0f} s")
        for label, figure in sorted(figures.items()):
            print(f"  {label}: {figure}", flush=True)


main()
