import pytest

from howcome.channels.voice import speak_to_file
from howcome.channels.voice.audio import RATE, read_audio
from howcome.core.errors import HowcomeError
from tests.bot.questions import q

LESS_DEBT = {"case": "1042", "changes": [("debt", "add", -5000)]}


def test_a_spoken_answer_can_be_understood(assistant, transcriber, tmp_path):
    speak_to_file(assistant.query(q("prediction", **LESS_DEBT), model="loan").speech, tmp_path / "answer.OGG")
    assert "13,400" in transcriber.transcribe(tmp_path / "answer.OGG")


def test_only_a_cases_own_long_numbers_are_rounded_for_the_ear(assistant):
    assistant.post_case("loan", "A-12345", assistant.catalogue.get("loan").case("1042").values | {"debt": 18_437})
    own = assistant.query(q("show", case="A-12345", about="debt"), model="loan").speech
    supposed = assistant.query(q("prediction", case="A-12345", changes=[("debt", "add", -5000)]), model="loan").speech
    assert ("about 18,400 dollars" in own, "12345" in own, "13,437 dollars" in supposed) == (True, True, True)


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
