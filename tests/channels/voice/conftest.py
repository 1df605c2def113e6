import numpy as np
import pytest

from howcome.channels.voice import Transcriber
from howcome.channels.voice.audio import RATE
from howcome.channels.voice.speaker import synthesised


@pytest.fixture(scope="session")
def transcriber():
    return Transcriber("openai/whisper-base")


@pytest.fixture(scope="session")
def question():
    return synthesised("Why was my application turned down?")


@pytest.fixture(scope="session")
def quiet():
    """So many seconds of a quiet room."""
    return lambda seconds: np.random.default_rng(0).normal(0, 0.002, round(seconds * RATE)).astype(np.float32)
