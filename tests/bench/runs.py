"""Repeats a measurement, and prints each figure's median and range. These variables steer every benchmark:

HOPLINE_BENCH_RUNS      How many runs to make (5 for most).
HOPLINE_BENCH_SECONDS   How long each run samples (each benchmark has a length of its own).
HOPLINE_BENCH_CLIENTS   The most clients to use, for a quick trial.
HOPLINE_BENCH_AGAINST   Another folder of programs, such as an older release's. The two are measured in turn, so
                        that a machine whose speed drifts treats them alike.
"""

import os
import statistics
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from programs import BIN, ProgramTest, Server


class Figure(NamedTuple):
    name: str
    value: float
    format: str


def setting(name: str, usual: int) -> int:
    text = os.environ.get(name)
    if not text:
        return usual
    if not text.isdecimal() or int(text) < 1:
        raise ValueError(f'{name}: "{text}" is not a whole number from 1 up')
    return int(text)


def run_count(usual: int) -> int:
    return setting("HOPLINE_BENCH_RUNS", usual)


def sample_seconds(usual: int) -> int:
    return setting("HOPLINE_BENCH_SECONDS", usual)


def client_count(usual: int) -> int:
    return min(usual, setting("HOPLINE_BENCH_CLIENTS", usual))


def program_folders() -> list[Path]:
    """This build's first."""
    other = os.environ.get("HOPLINE_BENCH_AGAINST")
    if not other:
        return [BIN]
    if not Path(other).is_dir():
        raise ValueError(f"HOPLINE_BENCH_AGAINST: {other} is not a folder")
    return [BIN, Path(other).resolve()]


def median_and_range(runs: Sequence[Figure]) -> str:
    values = [figure.value for figure in runs]
    median, low, high = (format(value, runs[0].format) for value in (statistics.median(values), min(values), max(values)))
    return median if len(runs) == 1 else f"{median} ({low} to {high})"


def ratio_of_medians(ours: Sequence[Figure], theirs: Sequence[Figure]) -> str:
    our_median = statistics.median(figure.value for figure in ours)
    their_median = statistics.median(figure.value for figure in theirs)
    return f"{our_median / their_median:.2f}" if their_median else "-"


def row_for(runs_by_folder: Sequence[Sequence[Figure]]) -> list[str]:
    """One figure's line of the table."""
    row = [runs_by_folder[0][0].name, *map(median_and_range, runs_by_folder)]
    if len(runs_by_folder) == 2:
        row.append(ratio_of_medians(runs_by_folder[0], runs_by_folder[1]))
    return row


def print_table(rows: list[list[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows)]
    print()
    for row in rows:
        print("  ".join(cell.ljust(width) for cell, width in zip(row, widths)).rstrip(), flush=True)


class Benchmark(ProgramTest):
    def report(self, title: str, measure: Callable[[Path], list[Figure]], runs: int | None = None,
               alone: bool = False) -> None:
        """`measure` makes one run with the programs of the folder that it is given. `alone` is for what other releases lack."""
        folders = [BIN] if alone else program_folders()
        runs = runs or run_count(5)

        results: list[list[list[Figure]]] = [[] for _ in folders]
        for _ in range(runs):
            for folder, its_runs in zip(folders, results):
                its_runs.append(measure(folder))
                self.start_afresh()

        heading = [f"{title}, runs: {runs}", "this build"]
        if len(folders) == 2:
            heading += [str(folders[1]), "this / that"]

        figures_by_folder = [zip(*its_runs) for its_runs in results]
        print_table([heading, *map(row_for, zip(*figures_by_folder))])

    def start_afresh(self) -> None:
        """Ends a run's programs and deletes its files."""
        self.doCleanups()
        self.setUp()

    def serve(self, programs: Path, *arguments: object, under: Sequence[object] = ()) -> Server:
        log = self.folder / "server.log"
        command = [*under, programs / "hopline-server", "--bind", "127.0.0.1", "--port", 0, *arguments]
        with log.open("w") as stream:
            return Server(self.start(*command, stdout=stream, stderr=stream), log)
