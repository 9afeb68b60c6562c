"""Small sounds, made on the spot from a few notes."""

from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

import js
from pyodide.ffi import JsException

from page.shell import pace
from page.shell.device import settings


class Tune(NamedTuple):
    """Pitches in hertz, one every `beat` seconds, each ringing for `ring`."""

    pitches: tuple[float, ...]
    beat: float = 0.09
    ring: float = 0.2
    wave: str = "sine"
    volume: float = 0.08


DICE = Tune((310, 220, 390, 260), beat=0.055, ring=0.04, wave="triangle", volume=0.16)
COINS = Tune((1568, 2093), beat=0.06, ring=0.25, volume=0.04)
YOUR_TURN = Tune((659, 880), beat=0.11, ring=0.3, volume=0.05)
FANFARE = Tune((523, 659, 784, 1047, 784, 1047), beat=0.13, ring=0.4, wave="triangle")


@cache
def _audio() -> Any:
    return js.AudioContext.new()


def play(tune: Tune) -> None:
    if not settings["sound"] or pace.instant():
        return
    # A browser with no sound card, or one that has had no gesture yet, stays silent.
    with suppress(JsException, AttributeError):
        if not js.navigator.userActivation.hasBeenActive:
            return
        audio = _audio()
        for beat, pitch in enumerate(tune.pitches):
            start = audio.currentTime + beat * tune.beat
            note, fade = audio.createOscillator(), audio.createGain()
            note.type = tune.wave
            note.frequency.value = pitch
            fade.gain.setValueAtTime(tune.volume, start)
            fade.gain.exponentialRampToValueAtTime(0.001, start + tune.ring)
            note.connect(fade).connect(audio.destination)
            note.start(start)
            note.stop(start + tune.ring)
