"""Asking by voice, and hearing the answer. Importing this raises MissingExtra without the `voice` extra."""

from howcome.channels.hearing import can_hear
from howcome.core.errors import MissingExtra

if not can_hear():
    raise MissingExtra("Speech", "voice")

from howcome.channels.voice.ids import with_written_ids
from howcome.channels.voice.microphone import Microphone
from howcome.channels.voice.speaker import speak, speak_to_file
from howcome.channels.voice.transcriber import Transcriber
from howcome.channels.voice.vocabulary import vocabulary_of

__all__ = [
    "Microphone",
    "Transcriber",
    "speak",
    "speak_to_file",
    "vocabulary_of",
    "with_written_ids",
]
