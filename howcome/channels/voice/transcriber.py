"""Speech to text: Whisper, with a window that fits the speech."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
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
from howcome.channels.voice.words import with_counts

BEAM = 5
FULL_WINDOW = 30
SHORTEST_WINDOW = 10
WINDOW_MARGIN = 3
"""Seconds of padding after the speech. With too little, Whisper misses the end and starts over."""
FRAMES_A_SECOND = 100
MOST_TOKENS_A_SECOND = 8
MOST_VOCABULARY_TOKENS = 90
LEAST_MEAN_LOG_PROBABILITY = -1.0
MOST_NO_SPEECH_PROBABILITY = 0.5
QUIETEST_PEAK = 0.01

MANNER = (
    ". Why did the model decide that? Would it be different with 2, or 20,000? What would have to change?"
    " Explain the prediction for case 215. Is it accurate? Show the average. Give an analogy. Thanks, that helps."
)
"""Follows the vocabulary: after a bare list, Whisper tends to go on listing. It has no word such as "under" or
"more", which Whisper would then hear in place of its opposite."""
SPEECH = VadOptions(
    min_speech_duration_ms=100, max_speech_duration_s=FULL_WINDOW - WINDOW_MARGIN, min_silence_duration_ms=1000
)
REPEAT = re.compile(r"\b(\w+ \w+(?: \w+){0,30}) \1\b|\b([^\W\d]{2,})(?: \2){2}\b")


@dataclass(frozen=True)
class Hearing:
    text: str
    ran_on: bool
    mean_log_probability: float
    no_speech_probability: float

    @property
    def words(self) -> str:
        return " ".join(re.findall(r"\w+", self.text.lower()))

    @property
    def unsure(self) -> bool:
        return self.mean_log_probability < LEAST_MEAN_LOG_PROBABILITY or not self.words

    @property
    def is_noise(self) -> bool:
        return self.unsure and self.no_speech_probability > MOST_NO_SPEECH_PROBABILITY

    @property
    def loops(self) -> bool:
        return self.ran_on or REPEAT.search(self.words) is not None

    @property
    def went_astray(self) -> bool:
        return self.unsure or self.loops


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
        text = " ".join(filter(None, (self._hear(passage, context) for passage in _passages(read_audio(audio)))))
        return with_counts(text, vocabulary)

    def _context(self, vocabulary: Sequence[str]) -> list[int]:
        """Whisper takes the words as what was said just before."""
        tokens: list[int] = []
        for phrase in vocabulary:
            more = self._tokenizer.encode(f" {phrase},")
            if len(tokens) + len(more) > MOST_VOCABULARY_TOKENS:
                break
            tokens += [token for token in more if token < self._tokenizer.eot]
        return [self._tokenizer.sot_prev, *tokens[:-1], *self._tokenizer.encode(MANNER)] if tokens else []

    def _hear(self, passage: np.ndarray, context: list[int]) -> str:
        seconds = len(passage) / RATE
        features = self._features(passage)[:, :-1]
        window = min(FULL_WINDOW, max(SHORTEST_WINDOW, math.ceil(seconds) + WINDOW_MARGIN))
        most_tokens = min(220, round(MOST_TOKENS_A_SECOND * seconds) + 10)
        sound = self._encode(features, window)
        # Given words to expect, Whisper hears them in anything, so it is first asked without them if this is speech.
        if context and self._decode(sound, [], 1).no_speech_probability > MOST_NO_SPEECH_PROBABILITY:
            context = []
        heard = self._decode(sound, context, most_tokens)
        if heard.went_astray and not heard.is_noise and (window < FULL_WINDOW or (context and heard.loops)):
            heard = self._decode(self._encode(features, FULL_WINDOW), [] if heard.loops else context, most_tokens)
        return "" if heard.is_noise or not heard.words else heard.text

    def _encode(self, features: np.ndarray, window: int) -> ctranslate2.StorageView:
        padded = np.ascontiguousarray(pad_or_trim(features, window * FRAMES_A_SECOND)[None])
        return self._model.encode(ctranslate2.StorageView.from_array(padded))

    def _decode(self, sound: ctranslate2.StorageView, context: list[int], most_tokens: int) -> Hearing:
        prompt = [*context, *self._tokenizer.sot_sequence, self._tokenizer.no_timestamps]
        result = self._model.generate(
            sound,
            [prompt],
            beam_size=BEAM,
            # CTranslate2 writes at most half of max_length, and no more than the prompt leaves of it.
            max_length=most_tokens + max(most_tokens, len(prompt)),
            return_scores=True,
            return_no_speech_prob=True,
        )[0]
        tokens = result.sequences_ids[0]
        return Hearing(
            text=self._tokenizer.decode(tokens).strip(),
            ran_on=len(tokens) >= most_tokens,
            # The score includes the end token, but is divided by the length without it.
            mean_log_probability=result.scores[0] * len(tokens) / (len(tokens) + 1),
            no_speech_probability=result.no_speech_prob,
        )


def _passages(samples: np.ndarray) -> list[np.ndarray]:
    """The speech without the silence around it, split at pauses into parts that fit Whisper's window."""
    levelled = samples / max(np.abs(samples).max(), QUIETEST_PEAK)
    passages, _ = collect_chunks(samples, get_speech_timestamps(levelled, SPEECH), max_duration=FULL_WINDOW)
    return [passage for passage in passages if len(passage)]
