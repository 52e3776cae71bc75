"""Quiet sound effects. They are made of noise and tones, so there is nothing to download."""

from contextlib import suppress
from functools import cached_property
from random import uniform
from typing import Any, NamedTuple

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import create_proxy

from .browser import after_paint, to_browser

_NOISE_SAMPLES = 4096
_SLEEP_AFTER_MS = 3000  # Running audio keeps a phone's speaker and processor awake.
_RISE_A_CARD, _MOST_RISE = 1.05, 12  # Each card of a run sounds a little brighter.


class _Beat(NamedTuple):
    """One burst of sound, which fades at once. Times are in seconds."""

    start: float
    length: float
    hertz: float
    volume: float
    is_tone: bool = False  # Otherwise it is a hiss around that pitch, as paper makes.


def _chime(start: float, *notes: float) -> tuple[_Beat, ...]:
    return tuple(_Beat(start + 0.08 * n, 0.3, hertz, 0.06, True) for n, hertz in enumerate(notes))


_SOUNDS = {
    # A run gets a longer chime each time that it reaches another size.
    "long": _chime(0.1, 659, 784),
    "great": _chime(0.1, 659, 784, 1047),
    "huge": _chime(0.1, 523, 659, 784, 1047, 1319),
    "medal": _chime(1, 523, 659, 784, 1047, 784, 1047),
    # A card is flicked, and lands on the pile.
    "play": (_Beat(0, 0.035, 3200, 0.35), _Beat(0.045, 0.06, 700, 0.5)),
    # A card slides off the stock, and is turned over.
    "draw": (_Beat(0, 0.11, 2000, 0.22), _Beat(0.1, 0.05, 900, 0.4)),
    "refuse": (_Beat(0, 0.09, 130, 0.14, is_tone=True),),
    "right": (_Beat(0, 0.14, 660, 0.06, is_tone=True), _Beat(0.09, 0.2, 880, 0.06, is_tone=True)),
    "lose": (_Beat(0, 0.06, 700, 0.5), _Beat(0.12, 0.2, 400, 0.25)),
    # The putter clicks, the ball rolls, and it rattles into the cup.
    "win": (
        _Beat(0, 0.03, 1500, 0.2, is_tone=True),
        _Beat(0.04, 0.5, 300, 0.12),
        _Beat(0.55, 0.09, 620, 0.22, is_tone=True),
        _Beat(0.67, 0.07, 540, 0.15, is_tone=True),
        _Beat(0.75, 0.06, 500, 0.1, is_tone=True),
        _Beat(0.8, 0.14, 470, 0.07, is_tone=True),
    ),
}


class Speaker:
    def __init__(self) -> None:
        self._audio: Any = None
        self._sleep_timer = None
        self._sleep = create_proxy(self._suspend)

    def play(self, name: str, pitch: int) -> None:
        """Play a sound, raised by `pitch` steps. Do nothing if the browser cannot make sound."""
        # Audio may start only soon after a tap, but even Safari allows a second or more.
        after_paint(lambda: self._sound_all(name, _RISE_A_CARD ** min(pitch, _MOST_RISE)))

    def _sound_all(self, name: str, rise: float) -> None:
        with suppress(JsException, AttributeError):
            self._wake()
            for beat in _SOUNDS[name]:
                self._sound(beat._replace(hertz=beat.hertz * rise))

    def _wake(self) -> None:
        """Start the audio, and have it sleep again after a silence."""
        self._audio = self._audio or window.AudioContext.new()
        self._audio.resume()
        window.clearTimeout(self._sleep_timer)
        self._sleep_timer = window.setTimeout(self._sleep, _SLEEP_AFTER_MS)

    @cached_property
    def _noise(self) -> Any:
        noise = self._audio.createBuffer(1, _NOISE_SAMPLES, self._audio.sampleRate)
        samples = [round(uniform(-1, 1), 2) for _ in range(_NOISE_SAMPLES)]
        noise.getChannelData(0).set(to_browser(samples))
        return noise

    def _suspend(self) -> None:
        self._audio.suspend()

    def _sound(self, beat: _Beat) -> None:
        audio = self._audio
        start, volume = audio.currentTime + beat.start, audio.createGain()
        if beat.is_tone:
            source = pitched = audio.createOscillator()
        else:
            source, pitched = audio.createBufferSource(), audio.createBiquadFilter()
            source.buffer, source.loop, pitched.type = self._noise, True, "bandpass"
            source.connect(pitched)
        pitched.frequency.value = beat.hertz
        volume.gain.setValueAtTime(beat.volume, start)
        volume.gain.exponentialRampToValueAtTime(beat.volume / 100, start + beat.length)
        pitched.connect(volume).connect(audio.destination)
        source.start(start)
        source.stop(start + beat.length)
