import os
import subprocess
import sys

import numpy as np
import pytest

from howcome.channels.voice.audio import RATE
from howcome.channels.voice.microphone import BLOCK, PATIENCE_SECONDS, PAUSE_SECONDS, until_pause


def seconds_taken(*parts):
    sound = np.concatenate(parts)
    return len(until_pause(sound[start : start + BLOCK] for start in range(0, len(sound), BLOCK))) / RATE


def with_devices(alsa_config, code, folder):
    """Runs `code` where PortAudio finds only the devices that `alsa_config` describes."""
    (folder / "alsa.conf").write_text(alsa_config)
    env = os.environ | {"ALSA_CONFIG_PATH": str(folder / "alsa.conf")}
    program = f"import sys; from howcome.channels.voice import *; {code}"
    return subprocess.run([sys.executable, "-c", program], env=env, capture_output=True, timeout=120)


def test_recording_stops_at_the_pause_after_the_question(question, quiet):
    spoken = 2 + np.flatnonzero(np.abs(question) > 0.01)[-1] / RATE
    taken = seconds_taken(quiet(2), question, quiet(3), question)
    assert taken == pytest.approx(spoken + PAUSE_SECONDS, abs=0.3)


def test_a_breath_does_not_end_the_question(question, quiet):
    assert seconds_taken(question, quiet(0.1), question, quiet(3)) > 2 * len(question) / RATE


def test_a_late_start_is_not_cut_short(question, quiet):
    assert seconds_taken(quiet(PATIENCE_SECONDS - 1), question, quiet(3)) > PATIENCE_SECONDS - 1 + len(question) / RATE


def test_loud_noise_is_no_speaker(quiet):
    assert seconds_taken(30 * quiet(20)) == PATIENCE_SECONDS


def test_a_question_comes_through_portaudio(transcriber, question, quiet, tmp_path):
    source = tmp_path / "room.raw"
    (np.concatenate([quiet(1), question, quiet(12)]) * 32767).astype("<i2").tofile(source)
    device = f'pcm.default {{ type file slave.pcm {{ type null }} file "/dev/null" infile "{source}" }}'
    done = with_devices(device, "sys.stdout.buffer.write(Microphone().listen())", tmp_path)
    assert "application turned down" in transcriber.transcribe(done.stdout)


@pytest.mark.parametrize(("code", "cause"), [("Microphone()", b"No microphone"), ("speak('Hello')", b"No speaker")])
def test_a_missing_device_is_named(code, cause, tmp_path):
    assert cause in with_devices("pcm.default { type hw card 31 }", code, tmp_path).stderr


def test_an_answer_goes_out_through_portaudio(tmp_path):
    played = tmp_path / "played.raw"
    device = f'pcm.default {{ type file slave.pcm {{ type null }} file "{played}" }}'
    with_devices(device, "speak('Mostly because of your four late payments.')", tmp_path).check_returncode()
    assert np.count_nonzero(np.fromfile(played, "<f4")) > RATE
