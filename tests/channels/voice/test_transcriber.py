import json
import re
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from howcome.channels.voice import Transcriber, weights
from howcome.channels.voice import transcriber as module
from howcome.channels.voice.audio import RATE, encoded
from howcome.channels.voice.phrasing import Phrasing
from howcome.channels.voice.speaker import synthesised
from howcome.core.errors import HowcomeError

ASKED = "why was my application turned down"
TIME = np.arange(3 * RATE) / RATE
NOTES = np.repeat([262, 330, 392, 523, 440, 349], RATE // 2)
NO_SPEECH = {
    "silence": np.zeros_like(TIME),
    "hiss": np.random.default_rng(0).normal(0, 0.05, TIME.size),
    "hum": sum(0.1 / n * np.sin(2 * np.pi * 50 * n * TIME) for n in range(1, 8)),
    "tune": sum(0.2 / n * np.sin(2 * np.pi * NOTES * n * TIME) for n in range(1, 6)) * np.exp(-4 * (TIME % 0.5)),
    "knocks": np.random.default_rng(1).normal(0, 0.3, TIME.size) * np.exp(-40 * (TIME % 0.7)),
    "click": np.ones(10),
}


def words(text):
    return " ".join(re.findall(r"[a-z0-9']+", text.lower()))


def naming(*columns):
    return dict.fromkeys(columns, "column")


@pytest.fixture
def windows(transcriber, monkeypatch):
    """The seconds of each window that the model is run on."""
    seen, encode = [], transcriber._encode
    monkeypatch.setattr(transcriber, "_encode", lambda *args: seen.append(args[1]) or encode(*args))
    return seen


def test_speech_amid_silence_takes_one_short_window(transcriber, question, quiet, windows):
    clip = np.concatenate([quiet(20), question, quiet(15)])
    assert words(transcriber.transcribe(encoded(clip, "webm"))) == ASKED
    assert windows == [module.SHORTEST_WINDOW]


def test_faint_speech_is_heard(transcriber, question):
    assert words(transcriber.transcribe(encoded(question / 100))) == ASKED


@pytest.mark.parametrize("sound", NO_SPEECH)
def test_noise_is_nothing(transcriber, sound):
    assert transcriber.transcribe(encoded(NO_SPEECH[sound]), vocabulary=naming("thank you", "approved")) == ""


def test_a_tune_that_passes_for_a_voice_is_still_nothing(transcriber, monkeypatch):
    monkeypatch.setattr(module, "_passages", lambda samples: [samples])
    assert transcriber.transcribe(encoded(NO_SPEECH["tune"]), vocabulary=naming("thank you")) == ""


@pytest.mark.parametrize("word", ["yes", "no"])
def test_one_word_is_enough(transcriber, quiet, word):
    assert words(transcriber.transcribe(encoded(np.concatenate([quiet(1), synthesised(word), quiet(1)])))) == word


def test_a_window_that_makes_whisper_repeat_gives_way_to_the_full_one(transcriber, windows, monkeypatch):
    monkeypatch.setattr(module, "SHORTEST_WINDOW", 0)
    monkeypatch.setattr(module, "WINDOW_MARGIN", 0)
    assert words(transcriber.transcribe(encoded(synthesised("Say it more simply.")))) == "say it more simply"
    assert windows == [2, module.FULL_WINDOW]


def test_a_long_clip_is_transcribed_whole(transcriber, quiet):
    things = [
        "garden",
        "kitchen",
        "hospital",
        "library",
        "station",
        "market",
        "mountain",
        "office",
        "museum",
        "airport",
    ]
    sentences = [synthesised(f"Tomorrow morning we are all going to walk to the {thing} together.") for thing in things]
    clip = np.concatenate([part for sentence in sentences for part in (sentence, quiet(0.4))])
    assert len(clip) > 35 * RATE
    assert [word for word in words(transcriber.transcribe(encoded(clip))).split() if word in things] == things


def test_the_vocabulary_decides_between_words_that_sound_alike(transcriber):
    clip = encoded(synthesised("How much does the flour matter?"))
    assert "flour" in words(transcriber.transcribe(clip, vocabulary=naming("flour", "sugar", "butter")))
    assert "flower" in words(transcriber.transcribe(clip, vocabulary=naming("flower", "leaf", "stem")))


def test_threads_get_their_own_words(transcriber, question):
    clips = [encoded(question), encoded(synthesised("What can I do?"))] * 2
    with ThreadPoolExecutor(4) as pool:
        assert [words(text) for text in pool.map(transcriber.transcribe, clips)] == [ASKED, "what can i do"] * 2


def test_a_model_that_is_no_whisper_is_named_and_leaves_nothing_behind(tmp_path, monkeypatch):
    monkeypatch.setenv("HOWCOME_CACHE", str(tmp_path / "cache"))
    (tmp_path / "model.safetensors").touch()
    (tmp_path / "config.json").write_text(json.dumps({"model_type": "bert"}))
    with pytest.raises(HowcomeError, match="not a Whisper model"):
        Transcriber(str(tmp_path))
    with pytest.raises(HowcomeError, match="neither a folder nor"):
        Transcriber(str(tmp_path / "missing"))
    assert [path.name for path in (tmp_path / "cache").glob("*/*") if path.is_dir()] == []


def test_a_repository_that_is_already_converted_loads(tmp_path, monkeypatch, question):
    """Its files are those of faster-whisper's repositories, and each arrives only when it is fetched."""
    converted = weights.prepared_folder("openai/whisper-base")
    tokens = json.loads((converted / "vocabulary.json").read_bytes())

    def fetch_file(repository, filename):
        if filename == "vocabulary.txt":
            (tmp_path / filename).write_text("".join(f"{token}\n" for token in tokens), encoding="utf-8")
        elif filename not in ("config.json", "model.bin", "tokenizer.json"):
            raise HowcomeError(f"{repository} has no {filename}.")
        elif not (tmp_path / filename).exists():
            (tmp_path / filename).symlink_to(converted / filename)
        return tmp_path / filename

    monkeypatch.setattr(weights, "fetch_file", fetch_file)
    assert words(Transcriber("Systran/faster-whisper-base").transcribe(encoded(question, "wav"))) == ASKED


def test_a_damaged_model_is_named(tmp_path):
    (tmp_path / "model.bin").write_bytes(b"\x06\0")
    with pytest.raises(HowcomeError, match="no whole Whisper model"):
        Transcriber(str(tmp_path))


@pytest.mark.parametrize(
    ("guesses", "chosen"),
    [
        ({"What it my bet was 500?": -1, "What if my debt was 500?": -2.5}, 1),
        ({"What it my bet was 500?": -1, "What if my debt was 500?": -12}, 0),
        ({"How many sailors were approved?": -1, "How many were approved?": -1.2}, 0),
        ({"Why not approved?": -1, "Why approved?": -1.1}, 0),
        ({"Debt goes where?": -1, "That was clear.": -1.1}, 0),
        ({"Not clear.": -1, "That's clear.": -5}, 0),
        ({"The heart held full.": -3.3, "That helps.": -3.9}, 0),
        ({"Case 1666.": -2, "Case 1,066.": -2.3, "case 1066": -2.4}, 1),
        ({"Blue skies.": -3, "": 0}, 0),
    ],
)
def test_a_likelier_wording_wins_only_if_it_sounds_right_and_loses_nothing(guesses, chosen):
    hearings = [module.Hearing(text, False, log_probability, 8, 0) for text, log_probability in guesses.items()]
    assert module.likeliest(hearings, Phrasing({"debt": "column", "approved": "verdict"})) is hearings[chosen]


@pytest.mark.parametrize(
    "guesses", [{"Not clear.": -1, "That's clear.": -1.1}, {"That's helpful.": -1, "Not helpful.": -1.1}]
)
def test_words_that_may_be_their_opposite_are_asked_for_again(guesses):
    hearings = [module.Hearing(text, False, log_probability, 8, 0) for text, log_probability in guesses.items()]
    with pytest.raises(module.Misheard, match="say it again"):
        module.likeliest(hearings, Phrasing({"debt": "column"}))
