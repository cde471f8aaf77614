"""Runs and times processes."""

from __future__ import annotations

import json
import os
import statistics
import subprocess
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass
class Run:
    seconds: float
    output: str

    def records(self) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self.output.splitlines()]


@dataclass
class Bench:
    binary: Path
    peers: dict[str, Path]
    board_files: dict[int, Path]
    scratch: Path
    deepcubea: Path | None
    layouts: Path | None

    def run(self, command: Sequence[object], stdin: str = "", statuses: Sequence[int] = (0, 3)) -> Run:
        """Input and output are files, so that no other process is in the way of the timing."""
        source, sink = self.scratch / "stdin", self.scratch / "stdout"
        source.write_text(stdin)
        environment = {
            **os.environ,
            "SLIDE_CACHE_DIR": str(self.scratch / "tables"),
            "XDG_CACHE_HOME": str(self.scratch / "peer-cache"),
            "RAYON_NUM_THREADS": "1",
        }
        with source.open() as reading, sink.open("w") as writing:
            start = time.perf_counter()
            status = subprocess.call(
                [str(word) for word in command],
                stdin=reading, stdout=writing, stderr=subprocess.DEVNULL, env=environment, cwd=self.scratch,
            )
            seconds = time.perf_counter() - start
        if status not in statuses:
            raise SystemExit(f"{command} exited with {status}")
        return Run(seconds, sink.read_text())

    def slide(self, arguments: str, stdin: str = "") -> Run:
        return self.run([self.binary, *arguments.split()], stdin)

    def weigh(self, arguments: str, stdin: str, statuses: Sequence[int] = (0, 3)) -> tuple[Run, float]:
        return self.weigh_command([self.binary, *arguments.split()], stdin, statuses)

    def weigh_command(self, command: Sequence[object], stdin: str, statuses: Sequence[int] = (0, 3)) -> tuple[Run, float]:
        """A run fed through a pipe, and its peak megabytes. GNU time measures that, because a
        child of this script would inherit the script's own peak."""
        report = self.scratch / "peak"
        run = self.run(["sh", "-c", 'cat | env time -f %M -o "$0" "$@"', report, *command], stdin, statuses)
        return run, int(report.read_text().split()[-1]) * 1024 / 1e6

    def peak_megabytes(self, arguments: str, stdin: str) -> float:
        return self.weigh(arguments, stdin)[1]

    def scramble(self, size: str, count: int, more: str = "") -> str:
        return self.slide(f"scramble --size {size} --count {count} --seed 1 {more}").output

    def given_boards(self, side: int) -> list[str] | None:
        """The boards of the file given for this size, read by slide and written in its own form."""
        if side not in self.board_files:
            return None
        read = self.slide("solve --goal blank-first --format json --node-limit 0", self.board_files[side].read_text())
        return [record["board"] for record in read.records()]


def medians(repeats: int, *measures: Callable[[], float]) -> list[float]:
    """Takes the measures in turn, so that a slow spell of the machine falls on all alike."""
    rounds = [[measure() for measure in measures] for _ in range(repeats)]
    return [statistics.median(column) for column in zip(*rounds)]


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def race(work: str, repeats: int, ours: Callable[[], float], peers: dict[str, Callable[[], float]]) -> None:
    own, *others = medians(repeats, ours, *peers.values())
    row(work, duration(own), "; ".join(f"{name} {duration(t)} ({t / own:.3g}x)" for name, t in zip(peers, others)))
