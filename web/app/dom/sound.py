"""Quiet sound effects. They are synthesised, so that there is nothing to download."""

from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

_VOLUME = 0.06
_NOTE_SECONDS = 0.16
_GAP_SECONDS = 0.09
_MIDDLE_C = 261.63

# The notes of each sound, in semitones above middle C.
_TUNES = {
    "play": (7,),
    "draw": (-5,),
    "refuse": (-12, -13),
    "win": (12, 16, 19, 24),
    "par": (7, 12),
    "lose": (4, 0),
}
# Each card of a run sounds higher. The scale is pentatonic, so a run of any length sounds good.
_CLIMB = (0, 0, 2, 5, 7, 9, 12, 14, 17, 19, 21, 24)


class Speaker:
    def __init__(self) -> None:
        self._audio: Any = None

    def play(self, name: str, pitch: int) -> None:
        """Play a tune, raised by `pitch` steps. Do nothing if the browser cannot make sound."""
        with suppress(JsException, AttributeError):
            self._play(name, pitch)

    def _play(self, name: str, pitch: int) -> None:
        self._audio = self._audio or window.AudioContext.new()
        self._audio.resume()
        climb = _CLIMB[min(pitch, len(_CLIMB) - 1)]
        for beat, note in enumerate(_TUNES[name]):
            self._tone(note + climb, self._audio.currentTime + beat * _GAP_SECONDS)

    def _tone(self, semitones: int, start: float) -> None:
        wave, volume = self._audio.createOscillator(), self._audio.createGain()
        wave.type = "triangle"
        wave.frequency.value = _MIDDLE_C * 2 ** (semitones / 12)
        volume.gain.setValueAtTime(_VOLUME, start)
        volume.gain.exponentialRampToValueAtTime(_VOLUME / 100, start + _NOTE_SECONDS)
        wave.connect(volume).connect(self._audio.destination)
        wave.start(start)
        wave.stop(start + _NOTE_SECONDS)
