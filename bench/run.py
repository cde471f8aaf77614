#!/usr/bin/env python3
"""Measures slide as whole processes, beside whichever peers are given, and prints Markdown.

Runs of slide and a peer alternate, and each figure is the median of its runs. Needs a Unix.
"""

from __future__ import annotations

import argparse
import subprocess
import tempfile
from pathlib import Path

import suites
from harness import Bench

ROOT = Path(__file__).resolve().parent.parent
PEERS = ("string_bfs", "slidy", "fifteen", "korf_felner", "blocks_bfs", "other_build")


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=f"any of {', '.join(suites.ALL)} (default: all but fifty)")
    for peer in PEERS:
        parser.add_argument(f"--{peer.replace('_', '-')}", type=Path, metavar="PROGRAM", help="a peer to run too")
    parser.add_argument("--boards-4x4", type=Path, metavar="FILE", help="blank-first boards (default: 100 seeded)")
    parser.add_argument("--boards-5x5", type=Path, metavar="FILE", help="blank-first boards, easiest first (default: seeded)")
    parser.add_argument("--deepcubea", type=Path, metavar="FOLDER", help="DeepCubeA's test boards, in 5x5.tsv, 6x6.tsv and 7x7.tsv")
    parser.add_argument("--layouts", type=Path, metavar="FOLDER", help="blocks and cars, in huarong.tsv, cars.tsv and cars-large.tsv (default: seeded)")
    args = parser.parse_args()
    for unknown in set(args.suites) - set(suites.ALL):
        parser.error(f"there is no suite called {unknown}")
    return args


def main() -> None:
    args = arguments()
    subprocess.run(["cargo", "build", "--release", "--quiet", "--target-dir", "target"], cwd=ROOT, check=True)
    peers = {name: path.resolve() for name in PEERS if (path := getattr(args, name))}
    files = {size: path.resolve() for size, path in ((4, args.boards_4x4), (5, args.boards_5x5)) if path}
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(ROOT / "target/release/slide", peers, files, Path(scratch), args.deepcubea, args.layouts)
        for name in args.suites or [name for name in suites.ALL if name != "fifty"]:
            print(f"\n## {name}\n", flush=True)
            suites.ALL[name](bench)


if __name__ == "__main__":
    main()
