import json

from howcome.channels.voice import speak_to_file
from howcome.channels.voice.audio import encoded


def without(package, folder):
    """The environment of a Python in which `package` isn't installed."""
    (folder / "sitecustomize.py").write_text(f"import sys; sys.modules[{package!r}] = None")
    return {"PYTHONPATH": str(folder)}


def test_each_file_gets_its_line_and_a_bad_one_stops_no_other(howcome, tmp_path, quiet):
    spoken, bad, silent = (tmp_path / name for name in ("spoken.mp3", "bad.wav", "silent.wav"))
    speak_to_file("What is the most important reason?", spoken)
    bad.touch()
    silent.write_bytes(encoded(quiet(2)))
    done = howcome("transcribe", spoken, bad, silent, "--json")
    assert [json.loads(line) for line in done.stdout.splitlines()] == [
        {"file": str(spoken), "text": "What is the most important reason?"},
        {"file": str(silent), "text": ""},
    ]
    assert (done.returncode, done.stderr) == (1, f"{bad} is empty. Record it again.\n")


def test_the_model_in_the_settings_is_prepared_without_torch_and_no_audio_is_kept(howcome, tmp_path, home):
    cache, config, spoken = tmp_path / "cache", tmp_path / "config.yml", tmp_path / "spoken.wav"
    config.write_text("voice: {model: openai/whisper-tiny}")
    speak_to_file("What is the most important reason?", spoken)
    env = without("torch", tmp_path) | {"HOWCOME_CACHE": str(cache)}
    assert "most important" in howcome("--config", config, "transcribe", spoken, env=env).stdout
    kept = {path.name for path in cache.rglob("*") if path.is_file() and path.suffix != ".lock"}
    assert kept == {"model.bin", "config.json", "vocabulary.json", "tokenizer.json", "preprocessor_config.json"}
    assert not home.exists()


def test_a_missing_extra_is_named(howcome, tmp_path):
    done = howcome("transcribe", "any.wav", env=without("faster_whisper", tmp_path))
    assert done.returncode == 1
    assert 'pip install ".[voice]"' in done.stderr
