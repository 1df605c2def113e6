"""Speech to text: Whisper, with a window that fits the speech."""

import math
import re
from collections.abc import Sequence
from pathlib import Path

import ctranslate2
import numpy as np
import tokenizers
from faster_whisper.audio import pad_or_trim
from faster_whisper.feature_extractor import FeatureExtractor
from faster_whisper.tokenizer import Tokenizer
from faster_whisper.vad import VadOptions, collect_chunks, get_speech_timestamps

from howcome.channels.voice.audio import RATE, read_audio
from howcome.channels.voice.weights import prepared_folder

BEAM = 1
FULL_WINDOW = 30
SHORTEST_WINDOW = 10
WINDOW_MARGIN = 3
"""Seconds of padding after the speech. With too little, Whisper misses the end and starts over."""
FRAMES_A_SECOND = 100
MOST_TOKENS_A_SECOND = 8
MOST_VOCABULARY_TOKENS = 120
LEAST_MEAN_LOG_PROBABILITY = -1.0
MOST_NO_SPEECH_PROBABILITY = 0.6
QUIETEST_PEAK = 0.01

SPEECH = VadOptions(max_speech_duration_s=FULL_WINDOW - WINDOW_MARGIN, min_silence_duration_ms=1000)
REPEAT = re.compile(r"\b(\w+ \w+(?: \w+){0,30}) \1\b|\b([^\W\d]{2,})(?: \2){2}\b")


class Transcriber:
    """One serves any number of threads. `threads` is how many cores it may use; 0 leaves that to CTranslate2."""

    def __init__(self, model_name: str, *, threads: int = 0) -> None:
        folder = prepared_folder(model_name)
        self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=threads)
        self._features = FeatureExtractor(feature_size=self._model.n_mels)
        words = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer = Tokenizer(words, self._model.is_multilingual, task="transcribe", language="en")

    def transcribe(self, audio: Path | bytes, *, vocabulary: Sequence[str] = ()) -> str:
        """What is said, or "" where nobody speaks. `vocabulary` holds words to expect, the likeliest first."""
        context = self._context(vocabulary)
        return " ".join(filter(None, (self._hear(passage, context) for passage in _passages(read_audio(audio)))))

    def _context(self, vocabulary: Sequence[str]) -> list[int]:
        """Whisper takes the words as what was said just before."""
        tokens: list[int] = []
        for phrase in vocabulary:
            more = self._tokenizer.encode(f" {phrase},")
            if len(tokens) + len(more) > MOST_VOCABULARY_TOKENS:
                break
            tokens += [token for token in more if token < self._tokenizer.eot]
        return [self._tokenizer.sot_prev, *tokens[:-1], *self._tokenizer.encode(".")] if tokens else []

    def _hear(self, passage: np.ndarray, context: list[int]) -> str:
        seconds = len(passage) / RATE
        features = self._features(passage)[:, :-1]
        window = min(FULL_WINDOW, max(SHORTEST_WINDOW, math.ceil(seconds) + WINDOW_MARGIN))
        most_tokens = min(220, round(MOST_TOKENS_A_SECOND * seconds) + 10)
        result = self._decode(features, window, context, most_tokens)
        if self._went_astray(result, most_tokens) and (context or window < FULL_WINDOW):
            result = self._decode(features, FULL_WINDOW, [], most_tokens)
        if result.no_speech_prob > MOST_NO_SPEECH_PROBABILITY and result.scores[0] < LEAST_MEAN_LOG_PROBABILITY:
            return ""
        text = self._tokenizer.decode(result.sequences_ids[0]).strip()
        return text if re.search(r"\w", text) else ""

    def _decode(
        self, features: np.ndarray, window: int, context: list[int], most_tokens: int
    ) -> ctranslate2.models.WhisperGenerationResult:
        padded = np.ascontiguousarray(pad_or_trim(features, window * FRAMES_A_SECOND)[None])
        prompt = [*context, *self._tokenizer.sot_sequence, self._tokenizer.no_timestamps]
        return self._model.generate(
            ctranslate2.StorageView.from_array(padded),
            [prompt],
            beam_size=BEAM,
            # CTranslate2 writes at most half of max_length, and no more than the prompt leaves of it.
            max_length=most_tokens + max(most_tokens, len(prompt)),
            return_scores=True,
            return_no_speech_prob=True,
        )[0]

    def _went_astray(self, result: ctranslate2.models.WhisperGenerationResult, most_tokens: int) -> bool:
        tokens = result.sequences_ids[0]
        words = " ".join(re.findall(r"\w+", self._tokenizer.decode(tokens).lower()))
        unsure = result.scores[0] < LEAST_MEAN_LOG_PROBABILITY
        return unsure or not words or len(tokens) >= most_tokens or REPEAT.search(words) is not None


def _passages(samples: np.ndarray) -> list[np.ndarray]:
    """The speech without the silence around it, split at pauses into parts that fit Whisper's window."""
    levelled = samples / max(np.abs(samples).max(), QUIETEST_PEAK)
    passages, _ = collect_chunks(samples, get_speech_timestamps(levelled, SPEECH), max_duration=FULL_WINDOW)
    return [passage for passage in passages if len(passage)]
