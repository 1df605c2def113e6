"""Audio files to samples and back, in memory."""

import io
import struct
from pathlib import Path

import av
import numpy as np

from howcome.core.errors import HowcomeError
from howcome.core.files import existing_file

RATE = 16_000
MOST_SECONDS = 600
MOST_BYTES = 200_000_000
SECONDS_LOST_IN_CODING = 0.25
OGG_HEADER = 27
"""Its last byte counts the page's segments, and a byte for the size of each follows."""
UNKNOWN_WAV_SIZE = 0x7FFF_0000
"""A program that writes WAV to a pipe can't go back to fill in the size, and leaves one above this."""

# FFmpeg also knows playlists, which name other files and addresses. "mov" is MP4, which Safari records.
ONLY_THESE_BYTES = {"format_whitelist": "wav,flac,mp3,ogg,matroska,mov", "protocol_whitelist": "none"}
CODECS = {"wav": "pcm_s16le", "flac": "flac", "mp3": "libmp3lame", "ogg": "libopus", "webm": "libopus"}


def read_audio(audio: Path | bytes) -> np.ndarray:
    """Mono samples at RATE, from -1 to 1."""
    if isinstance(audio, bytes):
        name, size = "The recording", len(audio)
    else:
        audio = existing_file(audio)
        name, size = str(audio), audio.stat().st_size
    if not size:
        raise HowcomeError(f"{name} is empty. Record it again.")
    if size > MOST_BYTES:
        raise HowcomeError(f"{name} is over the limit of {MOST_BYTES // 10**6} MB. Shorten it, or save it as MP3.")
    try:
        content = audio if isinstance(audio, bytes) else audio.read_bytes()
    except OSError as error:
        raise HowcomeError(f"{name} can't be read ({error.strerror}). Check its permissions.") from None
    try:
        container = av.open(io.BytesIO(content), "r", container_options=ONLY_THESE_BYTES)
    except (av.FFmpegError, OSError):
        raise HowcomeError(
            f"{name} is not audio, or its start is damaged. Use WAV, FLAC, MP3, Ogg, WebM or M4A."
        ) from None
    with container:
        if not container.streams.audio:
            raise HowcomeError(f"{name} has no sound track. Record it again with the microphone on.")
        try:
            samples = _samples(container, name)
        except (av.FFmpegError, ValueError):
            samples = None
        if samples is None or _ends_early(content, container, len(samples) / RATE):
            raise HowcomeError(f"{name} is cut off or damaged. Copy or record it again.")
    if not len(samples):
        raise HowcomeError(f"{name} is empty. Record it again.")
    return samples


def _samples(container: av.container.InputContainer, name: str) -> np.ndarray:
    resampler = av.AudioResampler(format="s16", layout="mono", rate=RATE)
    blocks, seconds = [np.empty(0, np.int16)], 0.0
    stated = _stated_seconds(container)
    for frame in container.decode(audio=0):
        seconds += frame.samples / frame.sample_rate
        if max(seconds, stated) > MOST_SECONDS:
            raise HowcomeError(f"{name} is over the limit of {MOST_SECONDS // 60} minutes. Split it into parts.")
        blocks += [block.to_ndarray()[0] for block in resampler.resample(frame)]
    blocks += [block.to_ndarray()[0] for block in resampler.resample(None)]
    return np.concatenate(blocks) / np.float32(32768)


def _stated_seconds(container: av.container.InputContainer) -> float:
    """0 where the file doesn't say, as a browser's recording doesn't."""
    stream = container.streams.audio[0]
    if stream.duration and stream.time_base:
        return float(stream.duration * stream.time_base)
    return (container.duration or 0) / av.time_base if len(container.streams) == 1 else 0


def _ends_early(content: bytes, container: av.container.InputContainer, seconds: float) -> bool:
    """FFmpeg takes the length of a WAV or Ogg file from what is left of it, so their own headers are read."""
    if content.startswith(b"RIFF"):
        (size,) = struct.unpack_from("<I", content, 4)
        return len(content) < size < UNKNOWN_WAV_SIZE
    if container.format.name == "ogg":
        page = content[content.rfind(b"OggS\0") :]
        if len(page) < OGG_HEADER:
            return True
        sizes = page[OGG_HEADER : OGG_HEADER + page[OGG_HEADER - 1]]
        if len(page) < OGG_HEADER + page[OGG_HEADER - 1] + sum(sizes):
            return True
    if container.format.name == "mp3" and not (b"Xing" in content or b"Info" in content):
        return False  # Without this header, the length is a guess from the first frames' bit rate.
    return seconds < _stated_seconds(container) - SECONDS_LOST_IN_CODING


def encoded(samples: np.ndarray, kind: str = "wav") -> bytes:
    """Mono samples at RATE as a file of one of the kinds in CODECS."""
    frame = av.AudioFrame.from_ndarray(samples.astype(np.float32)[None], format="flt", layout="mono")
    frame.sample_rate, frame.pts = RATE, 0
    content = io.BytesIO()
    with av.open(content, "w", format=kind) as container:
        stream = container.add_stream(CODECS[kind], rate=RATE, layout="mono")
        assert isinstance(stream, av.AudioStream)
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return content.getvalue()
