"""Speech to text: Whisper, with a window that fits the speech."""

import math
import re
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
from howcome.channels.voice.phrasing import Phrasing
from howcome.channels.voice.vocabulary import Vocabulary, with_counts
from howcome.channels.voice.weights import prepared_folder
from howcome.core.errors import HowcomeError
from howcome.core.files import existing_file

BEAM = 5
QUESTION_BEAM = 10
"""Wider, as it gives the guesses to choose among."""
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
PHRASING_WEIGHT = 0.2
"""How much a wording's oddness counts beside the sound. With more, talk of other things is bent into questions."""

CLEAR_LEAD = 1.0
"""In log probability, over a guess that says the opposite."""

MANNER = (
    ". Why did the model decide that? Would it be different with 2, or 20,000? What would have to change?"
    " Explain the prediction for this case. Is it accurate? Show the average. Give an analogy. Thanks, that helps."
)
"""Follows the vocabulary: after a bare list, Whisper tends to go on listing. It has no word such as "under" or
"more", which Whisper would then hear in place of its opposite, and no id, which it would hear in place of others."""
SPEECH = VadOptions(
    min_speech_duration_ms=100, max_speech_duration_s=FULL_WINDOW - WINDOW_MARGIN, min_silence_duration_ms=1000
)
REPEAT = re.compile(r"\b(\w+ \w+(?: \w+){0,30}) \1\b|\b([^\W\d]{2,})(?: \2){2}\b")


class Misheard(HowcomeError):
    """The words may as well have been their opposite."""


@dataclass(frozen=True)
class Hearing:
    text: str
    ran_on: bool
    log_probability: float
    tokens: int
    """With the one that ends it."""
    no_speech_probability: float

    @property
    def words(self) -> str:
        return " ".join(re.findall(r"\w+", self.text.lower().replace(",", "")))

    @property
    def denies(self) -> bool:
        return re.search(r"\b(?:no|not|never|cannot)\b|n t\b", self.words) is not None

    def contradicts(self, other: "Hearing") -> bool:
        """Whether a denial stands in the place of one word, as in "not helped" and "that helped"."""
        ours, theirs = (re.findall(r"[\w']+", hearing.text.lower()) for hearing in (self, other))
        is_twin = len(ours) == len(theirs) > 1 and sum(map(str.__ne__, ours, theirs)) == 1
        return is_twin and self.denies != other.denies

    @property
    def unsure(self) -> bool:
        return self.log_probability / self.tokens < LEAST_MEAN_LOG_PROBABILITY or not self.words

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
        try:
            self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=threads)
        except (RuntimeError, ValueError) as error:
            raise HowcomeError(
                f"{folder} holds no whole Whisper model ({error}). Delete it, or set voice.model to another."
            ) from None
        self._features = FeatureExtractor(feature_size=self._model.n_mels)
        words = tokenizers.Tokenizer.from_file(str(existing_file(folder / "tokenizer.json")))
        self._tokenizer = Tokenizer(words, self._model.is_multilingual, task="transcribe", language="en")

    def transcribe(self, audio: Path | bytes, *, vocabulary: Vocabulary | None = None) -> str:
        """What is said, or "" where nobody speaks. With a model's `vocabulary`, a question about it is expected.

        That raises `Misheard` where it can't be told from its opposite.
        """
        context = self._context(vocabulary or {})
        heard = filter(None, (self._hear(passage, context) for passage in _passages(read_audio(audio))))
        if not vocabulary:
            return " ".join(hearings[0].text for hearings in heard)
        phrasing = Phrasing(vocabulary)
        return with_counts(" ".join(likeliest(hearings, phrasing).text for hearings in heard), vocabulary)

    def _context(self, vocabulary: Vocabulary) -> list[int]:
        """Whisper takes the words as what was said just before."""
        tokens: list[int] = []
        for phrase in vocabulary:
            more = self._tokenizer.encode(f" {phrase},")
            if len(tokens) + len(more) > MOST_VOCABULARY_TOKENS:
                break
            tokens += [token for token in more if token < self._tokenizer.eot]
        return [self._tokenizer.sot_prev, *tokens[:-1], *self._tokenizer.encode(MANNER)] if tokens else []

    def _hear(self, passage: np.ndarray, context: list[int]) -> list[Hearing]:
        """Whisper's guesses, its best first. There are none where this is no speech."""
        seconds = len(passage) / RATE
        features = self._features(passage)[:, :-1]
        window = min(FULL_WINDOW, max(SHORTEST_WINDOW, math.ceil(seconds) + WINDOW_MARGIN))
        most_tokens = min(220, round(MOST_TOKENS_A_SECOND * seconds) + 10)
        sound = self._encode(features, window)
        # Given words to expect, Whisper hears them in anything, so it is first asked without them if this is speech.
        if context and self._decode(sound, [], 1)[0].no_speech_probability > MOST_NO_SPEECH_PROBABILITY:
            context = []
        heard = self._decode(sound, context, most_tokens)
        best = heard[0]
        if best.went_astray and not best.is_noise and (window < FULL_WINDOW or (context and best.loops)):
            heard = self._decode(self._encode(features, FULL_WINDOW), [] if best.loops else context, most_tokens)
        return [] if heard[0].is_noise or not heard[0].words else heard

    def _encode(self, features: np.ndarray, window: int) -> ctranslate2.StorageView:
        padded = np.ascontiguousarray(pad_or_trim(features, window * FRAMES_A_SECOND)[None])
        return self._model.encode(ctranslate2.StorageView.from_array(padded))

    def _decode(self, sound: ctranslate2.StorageView, context: list[int], most_tokens: int) -> list[Hearing]:
        prompt = [*context, *self._tokenizer.sot_sequence, self._tokenizer.no_timestamps]
        result = self._model.generate(
            sound,
            [prompt],
            beam_size=QUESTION_BEAM if context else BEAM,
            num_hypotheses=QUESTION_BEAM if context else 1,
            # CTranslate2 writes at most half of max_length, and no more than the prompt leaves of it.
            max_length=most_tokens + max(most_tokens, len(prompt)),
            return_scores=True,
            return_no_speech_prob=True,
        )[0]
        return [
            Hearing(
                text=self._tokenizer.decode(tokens).strip(),
                ran_on=len(tokens) >= most_tokens,
                # The score includes the end token, but is divided by the length without it.
                log_probability=score * len(tokens),
                tokens=len(tokens) + 1,
                no_speech_probability=result.no_speech_prob,
            )
            for tokens, score in zip(result.sequences_ids, result.scores, strict=True)
        ]


def likeliest(hearings: list[Hearing], phrasing: Phrasing) -> Hearing:
    """By both sound and wording. A question never gives way to its opposite, or to a commoner one that says less."""
    best, *others = hearings
    words = set(best.words.split())
    rivals = [
        other
        for other in others
        if not (other.loops or set(other.words.split()) < words)
        and not (len(words) > 2 and words.isdisjoint(other.words.split()))
        and other.denies == best.denies
        and phrasing.own_words(other.text) >= phrasing.own_words(best.text)
    ]

    def score(one: Hearing) -> float:
        spellings = [other.log_probability for other in hearings if other.words == one.words]
        return np.logaddexp.reduce(spellings) - PHRASING_WEIGHT * phrasing.oddness(one.text)

    chosen = max([best, *rivals], key=score)
    for other in hearings:
        if other.contradicts(chosen) and score(other) > score(chosen) - CLEAR_LEAD:
            one, opposite = (hearing.text.rstrip(".?!") for hearing in (chosen, other))
            raise Misheard(f"I couldn't tell “{one}” from “{opposite}”. Please say it again, or in other words.")
    return chosen


def _passages(samples: np.ndarray) -> list[np.ndarray]:
    """The speech without the silence around it, split at pauses into parts that fit Whisper's window."""
    levelled = samples / max(np.abs(samples).max(), QUIETEST_PEAK)
    passages, _ = collect_chunks(samples, get_speech_timestamps(levelled, SPEECH), max_duration=FULL_WINDOW)
    return [passage for passage in passages if len(passage)]
