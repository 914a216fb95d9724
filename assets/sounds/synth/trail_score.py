"""What Trail's tunes need beyond one melody in four-four: triple time, and written lines."""

from arrangement import Part, Section, Theme
from notation import STEPS_PER_BAR

STEPS_PER_TRIPLE_BAR = 6


class Overlay(Theme):
    """A line that takes no time of its own, and so sounds along with the next section."""

    @property
    def steps(self) -> int:
        return 0


def along(theme: Theme, line: str, *parts: Part) -> Section:
    """A bass line or a reply. List it just before the section that plays `theme`."""
    return Section(Overlay(theme.chords, line), parts, ())


def rebarred(steps: list[str]) -> str:
    starts = range(0, len(steps), STEPS_PER_BAR)
    return " | ".join(" ".join(steps[start : start + STEPS_PER_BAR]) for start in starts)


def triple(chords: str, melody: str) -> Theme:
    """A waltz or a jig, written six steps to the bar. Four such bars fill three of a `Theme`."""
    bars = [bar.split() for bar in melody.split("|")]
    if any(len(bar) != STEPS_PER_TRIPLE_BAR for bar in bars):
        raise ValueError(f"melody is not in triple time over {chords}")
    harmony = [
        bar[step * len(bar) // STEPS_PER_TRIPLE_BAR]
        for bar in map(str.split, chords.split("|"))
        for step in range(STEPS_PER_TRIPLE_BAR)
    ]
    return Theme(rebarred(harmony), rebarred([step for bar in bars for step in bar]))
