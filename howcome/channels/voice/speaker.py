"""Text to speech, by eSpeak NG. It is under the GPL, so it is run as a program of its own."""

import re
import subprocess
from pathlib import Path

import numpy as np

from howcome.channels.voice.audio import CODECS, RATE, encoded, read_audio
from howcome.channels.voice.microphone import sound_system
from howcome.core.errors import HowcomeError

VOICE = "en-us"
WORDS_A_MINUTE = 160


def synthesised(text: str, *, voice: str = VOICE) -> np.ndarray:
    # To eSpeak, [[ starts phoneme codes and a control character starts a command.
    words = re.sub(r"[\[\]\x00-\x1f]", " ", text).strip() or "."
    command = ["espeak-ng", "-v", voice, "-s", str(WORDS_A_MINUTE), "-b", "1", "--stdin", "--stdout"]
    try:
        done = subprocess.run(command, input=words.encode(errors="ignore"), capture_output=True, check=True)
    except FileNotFoundError:
        raise HowcomeError(
            "Speaking needs the program espeak-ng. Run `sudo apt install espeak-ng` or `brew install espeak-ng`."
        ) from None
    except subprocess.CalledProcessError as error:
        reason = " ".join(error.stderr.decode(errors="replace").split())
        raise HowcomeError(f"espeak-ng failed ({reason}). Install it again.") from None
    return read_audio(done.stdout)


def speak(text: str) -> None:
    """Returns when the last word is out, so that a microphone opened next doesn't hear it."""
    sound = sound_system()
    try:
        sound.play(synthesised(text), RATE, blocking=True)
    except sound.PortAudioError as error:
        raise HowcomeError(
            f"No speaker can be used ({error}). Plug one in, or save the answer with: howcome ask --speak FILE"
        ) from None


def speak_to_file(text: str, path: str | Path) -> None:
    path = Path(path).expanduser()
    kind = path.suffix.lower().removeprefix(".")
    if kind not in CODECS:
        raise HowcomeError(f"{path} is no name for an audio file. End it in one of .{', .'.join(CODECS)}.")
    content = encoded(synthesised(text), kind)
    try:
        path.write_bytes(content)
    except OSError as error:
        raise HowcomeError(f"{path} can't be written ({error.strerror}). Choose another place.") from None
