import pytest

from howcome.channels.voice import speak_to_file
from howcome.channels.voice.audio import RATE, read_audio
from howcome.core.errors import HowcomeError
from howcome.narration.ear import for_the_ear


def test_a_spoken_answer_can_be_understood(transcriber, tmp_path):
    speak_to_file(for_the_ear("Your **income** is $18,437.52."), tmp_path / "answer.OGG")
    assert "18,400" in transcriber.transcribe(tmp_path / "answer.OGG")


@pytest.mark.parametrize("text", ["--version", "[[ ]] version", "\x010A version"])
def test_text_is_never_an_option_or_a_command(text, tmp_path):
    speak_to_file(text, tmp_path / "answer.wav")
    assert (abs(read_audio(tmp_path / "answer.wav")) > 0.05).sum() > RATE / 10


@pytest.mark.parametrize(("name", "cause"), [("answer.txt", r"\.wav, \.flac"), ("no/answer.wav", "can't be written")])
def test_a_bad_path_gets_its_cause(name, cause, tmp_path):
    with pytest.raises(HowcomeError, match=cause):
        speak_to_file("Hello", tmp_path / name)


def test_a_missing_voice_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(HowcomeError, match="apt install espeak-ng"):
        speak_to_file("Hello", tmp_path / "answer.wav")
