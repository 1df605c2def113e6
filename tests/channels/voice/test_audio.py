import io
import subprocess
import wave

import av
import numpy as np
import pytest

from howcome.channels.voice.audio import CODECS, MOST_BYTES, MOST_SECONDS, RATE, encoded, read_audio
from howcome.core.errors import HowcomeError

SECONDS = 4


def tone(rate=RATE):
    return (0.5 * np.sin(2 * np.pi * 440 * np.arange(SECONDS * rate) / rate)).astype(np.float32)


def recorded(kind, codec, rate, layout, **options):
    channels = len(av.AudioLayout(layout).channels)
    frame = av.AudioFrame.from_ndarray(np.tile(tone(rate), (channels, 1)), format="fltp", layout=layout)
    frame.sample_rate, frame.pts = rate, 0
    content = io.BytesIO()
    with av.open(content, "w", format=kind, options=options) as container:
        stream = container.add_stream(codec, rate=rate, layout=layout)
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return content.getvalue()


def assert_is_the_tone(samples):
    assert len(samples) / RATE == pytest.approx(SECONDS, abs=0.1)
    assert np.abs(np.fft.rfft(samples)).argmax() * RATE / len(samples) == pytest.approx(440, abs=1)
    assert samples.std() == pytest.approx(0.35, abs=0.05)


@pytest.mark.parametrize(
    ("kind", "codec", "rate", "layout", "options"),
    [
        ("wav", "pcm_u8", 8000, "mono", {}),
        ("wav", "pcm_s24le", 96000, "stereo", {}),
        ("wav", "pcm_f32le", 44100, "stereo", {}),
        ("flac", "flac", 44100, "stereo", {}),
        ("mp3", "libmp3lame", 22050, "stereo", {}),
        ("mp3", "libmp3lame", 44100, "mono", {"write_xing": "0"}),
        ("ogg", "libopus", 48000, "mono", {}),
        ("webm", "libopus", 48000, "stereo", {"live": "1"}),
        ("mp4", "aac", 44100, "mono", {}),
        ("mp4", "aac", 48000, "mono", {"movflags": "frag_keyframe+empty_moov"}),
    ],
)
def test_every_format_gives_the_same_sound(kind, codec, rate, layout, options):
    assert_is_the_tone(read_audio(recorded(kind, codec, rate, layout, **options)))


def test_a_file_is_read_by_its_content_not_its_name(tmp_path):
    path = tmp_path / "café: take 1.MP3"
    path.write_bytes(encoded(tone(), "flac"))
    assert_is_the_tone(read_audio(path))


def test_a_wav_written_to_a_pipe_is_whole():
    piped = subprocess.run(["espeak-ng", "--stdout", "hello there"], capture_output=True, check=True).stdout
    assert len(read_audio(piped)) > RATE / 2


@pytest.mark.parametrize("kind", CODECS)
@pytest.mark.parametrize("share", [0.3, 0.8])
def test_a_cut_off_file_is_refused(kind, share):
    whole = encoded(tone(), kind)
    with pytest.raises(HowcomeError, match=r"cut off|damaged"):
        read_audio(whole[: int(share * len(whole))])


@pytest.mark.parametrize(
    ("content", "cause"), [(b"", "empty"), (b"id,age\n1,30\n" * 50, "not audio"), (b"RIFF", "not audio")]
)
def test_bad_input_gets_its_cause(content, cause):
    with pytest.raises(HowcomeError, match=cause):
        read_audio(content)


def test_a_playlist_does_not_reach_the_file_that_it_names(tmp_path, monkeypatch):
    (tmp_path / "private.wav").write_bytes(encoded(tone()))
    monkeypatch.chdir(tmp_path)
    playlist = b"ffconcat version 1.0\nfile private.wav\n"
    with av.open(io.BytesIO(playlist)) as unguarded:
        assert next(unguarded.decode(audio=0)).samples
    with pytest.raises(HowcomeError, match="not audio"):
        read_audio(playlist)


def test_a_small_file_that_plays_too_long_is_refused():
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((1, 1, 10, 0, "NONE", ""))
        file.writeframes(bytes(10 * (MOST_SECONDS + 1)))
    with pytest.raises(HowcomeError, match="limit of 10 minutes"):
        read_audio(content.getvalue())


def test_a_file_that_is_too_large_is_refused(tmp_path):
    path = tmp_path / "large.wav"
    with path.open("wb") as file:
        file.truncate(MOST_BYTES + 1)
    with pytest.raises(HowcomeError, match="limit of 200 MB"):
        read_audio(path)
