"""Recording a question, up to the pause after it."""

from collections.abc import Iterable
from itertools import count
from types import ModuleType

import numpy as np
from faster_whisper.vad import VadOptions, get_speech_timestamps

from howcome.channels.voice.audio import RATE, encoded
from howcome.core.errors import HowcomeError

BLOCK = RATE // 10
PAUSE_SECONDS = 0.7
PATIENCE_SECONDS = 10
LONGEST_SECONDS = 60
SECONDS_LOOKED_BACK = 3

SPEECH = VadOptions(min_speech_duration_ms=100, min_silence_duration_ms=100, speech_pad_ms=0)


def sound_system() -> ModuleType:
    try:
        import sounddevice
    except OSError:
        raise HowcomeError(
            "The microphone and the speakers need the PortAudio library. "
            "On Debian or Ubuntu, run: sudo apt install libportaudio2"
        ) from None
    return sounddevice


class Microphone:
    def __init__(self) -> None:
        self._sound = sound_system()
        try:
            self._sound.check_input_settings(samplerate=RATE, channels=1)
        except self._sound.PortAudioError as error:
            raise _no_microphone(error) from None

    def listen(self) -> bytes:
        """A WAV recording of the next thing said. It holds no speech if nobody starts within PATIENCE_SECONDS."""
        try:
            with self._sound.InputStream(samplerate=RATE, channels=1, dtype="int16") as stream:
                return encoded(until_pause(stream.read(BLOCK)[0][:, 0] / np.float32(32768) for _ in count()))
        except self._sound.PortAudioError as error:
            raise _no_microphone(error) from None


def _no_microphone(error: Exception) -> HowcomeError:
    return HowcomeError(
        f"No microphone can be used ({error}). Plug one in and let the terminal use it, "
        "or ask from a recording with: howcome ask --audio FILE"
    )


def until_pause(blocks: Iterable[np.ndarray]) -> np.ndarray:
    """Takes blocks of samples until someone has spoken and then stopped."""
    heard = np.empty(0, np.float32)
    stop_at: float = PATIENCE_SECONDS * RATE
    for block in blocks:
        heard = np.concatenate([heard, block])
        recent = heard[-SECONDS_LOOKED_BACK * RATE :]
        if speech := get_speech_timestamps(recent, SPEECH):
            stop_at = len(heard) - len(recent) + speech[-1]["end"] + PAUSE_SECONDS * RATE
        if len(heard) >= min(stop_at, LONGEST_SECONDS * RATE):
            break
    return heard
