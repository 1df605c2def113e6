"""A spoken question as text, for any channel."""

from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from howcome.app import Assistant
    from howcome.channels.voice import Transcriber
    from howcome.user_profiles.access import Viewer

VOICE_EXTRA = ("av", "ctranslate2", "faster_whisper", "safetensors", "sounddevice", "text_to_num")


def can_hear() -> bool:
    """Whether the `voice` extra is installed. It loads none of it."""
    return all(map(find_spec, VOICE_EXTRA))


def heard(
    transcriber: "Transcriber", audio: Path | bytes, assistant: "Assistant", viewer: "Viewer", model: str | None = None
) -> str:
    """Recognition leans towards the words of the model in view. "" where nobody speaks."""
    from howcome.channels.voice import vocabulary_of, with_written_ids

    in_use, _ = assistant.dialogue.resume(viewer, model)
    text = transcriber.transcribe(audio, vocabulary=vocabulary_of(in_use.card))

    def is_theirs(id: str) -> bool:
        return viewer.may_see(in_use.card.name, id) and in_use.has_case(id)

    return with_written_ids(text, is_theirs, subject=in_use.card.subject.one)
