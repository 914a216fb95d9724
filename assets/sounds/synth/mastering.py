"""Matches levels and writes OGG files."""

import subprocess
from pathlib import Path

import numpy as np

from dsp import RATE, Signal, band, fade, frames

EFFECT_LOUDNESS_DB = -16.0
MUSIC_LOUDNESS_DB = -26.0
# Room for the encoder's overshoot and for the music underneath.
PEAK_CEILING_DB = -2.0
# About the span over which the ear sums a short sound.
LOUDNESS_WINDOW_SECONDS = 0.1


def amplitude(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def audible_power(sound: Signal) -> Signal:
    """Discounts deep bass and favours the treble, roughly as the ear does."""
    weighted = band(sound, 90, 16000) + 0.5 * band(sound, 1500, 16000)
    power: Signal = np.square(weighted)
    return power


def master_effect(sound: Signal, trim_db: float) -> Signal:
    """Removes DC, and sets the level by the effect's loudest moment."""
    clean = fade(band(sound, 35, 14000), attack=0.001, release=0.01)
    window = frames(LOUDNESS_WINDOW_SECONDS)
    energy = np.cumsum(np.pad(audible_power(clean), window))
    loudest = float(np.sqrt(np.max(energy[window:] - energy[:-window]) / window))
    return clean * (amplitude(EFFECT_LOUDNESS_DB + trim_db) / loudest)


def master_music(channels: Signal) -> Signal:
    """Removes DC, and sets the level by the average. Nothing fades: that would mark the seam."""
    clean: Signal = channels - channels.mean(axis=1, keepdims=True)
    loudness = float(np.sqrt(np.mean([audible_power(channel).mean() for channel in clean])))
    return clean * (amplitude(MUSIC_LOUDNESS_DB) / loudness)


def write_ogg(path: Path, sound: Signal, quality: int) -> None:
    channels = np.atleast_2d(sound)
    if np.abs(channels).max() > amplitude(PEAK_CEILING_DB):
        raise ValueError(f"{path.name} peaks above {PEAK_CEILING_DB} dB; soften its attack")
    path.parent.mkdir(parents=True, exist_ok=True)
    pcm = np.round(channels.T * 32767).astype("<i2").tobytes()
    source = ["--raw", f"--raw-chan={len(channels)}", f"--raw-rate={RATE}", "-"]
    # The serial is otherwise random, and every run would change every file.
    options = ["--quiet", "--serial=1", f"--quality={quality}", f"--output={path}"]
    subprocess.run(["oggenc", *options, *source], input=pcm, check=True)
