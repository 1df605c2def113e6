"""A process as vectors. Each step is encoded alone, so that no vector tells where in the paragraph it stood."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import cast

import numpy as np

from howcome.analogies.processes.steps import FUNCTION_WORDS, content_words, steps_of
from howcome.language.embeddings import OnnxEncoder, encoder

NEIGHBOUR_SHARE = 0.3
REPEAT_WEIGHT = 0.3
REPEAT_LETTERS = 5


@dataclass(frozen=True)
class Process:
    steps: tuple[str, ...]
    step_vectors: np.ndarray
    words: tuple[str, ...]
    """The content words of all steps, in order."""
    word_vectors: np.ndarray
    word_steps: np.ndarray
    """For each word, the number of its step."""
    word_weights: np.ndarray
    """They sum to 1, however long the text. A word counts most where it first comes in."""

    def words_of(self, step: int) -> list[str]:
        return [self.words[place] for place in np.flatnonzero(self.word_steps == step)]


def read_process(paragraph: str, name: str = "process") -> Process:
    steps = steps_of(paragraph, name)
    vectors, step_words, in_context = zip(*(_read_step(step.lower()) for step in steps), strict=True)
    words = tuple(word for found in step_words for word in found)
    word_steps = np.repeat(np.arange(len(steps)), [len(found) for found in step_words])
    word_vectors = _relation_vectors(words, np.concatenate(in_context), word_steps)
    return Process(steps, np.array(vectors), words, word_vectors, word_steps, _weights(words))


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-6)


def _relation_vectors(words: tuple[str, ...], in_context: np.ndarray, word_steps: np.ndarray) -> np.ndarray:
    """Each word's own meaning and its role in the step, less the paragraph's topic, with a share of its neighbours.

    The neighbours make a verb's vector stand for "who does what to what", and not for the verb alone.
    """
    alone = np.array([_word_vector(word) for word in words])
    vectors = unit(np.hstack([unit(in_context - in_context.mean(axis=0)), alone]))
    share = NEIGHBOUR_SHARE * (word_steps[1:] == word_steps[:-1]).astype(np.float32)[:, None]
    blended = vectors.copy()
    blended[1:] += share * vectors[:-1]
    blended[:-1] += share * vectors[1:]
    return unit(blended)


def _weights(words: tuple[str, ...]) -> np.ndarray:
    seen: Counter[str] = Counter()
    weights = np.empty(len(words))
    for place, word in enumerate(words):
        weights[place] = REPEAT_WEIGHT ** seen[word[:REPEAT_LETTERS]]
        seen[word[:REPEAT_LETTERS]] += 1
    return weights / weights.sum()


@lru_cache(maxsize=4096)
def _read_step(step: str) -> tuple[np.ndarray, list[str], np.ndarray]:
    """The step's vector, its content words, and their vectors in context."""
    tokens, spans = _token_vectors(step)
    words = [step[start:end] for start, end in spans]
    vectors = np.array([tokens[rows].mean(axis=0) for rows in spans.values()])
    content = [place for place, word in enumerate(words) if content_words(word)] or list(range(len(words)))
    grammar = [place for place, word in enumerate(words) if word in FUNCTION_WORDS]
    views = tokens.mean(axis=0), tokens[-1], (vectors[grammar] if grammar else tokens).mean(axis=0)
    return unit(np.array(views)).ravel(), [words[place] for place in content], vectors[content]


@lru_cache(maxsize=16384)
def _word_vector(word: str) -> np.ndarray:
    return encoder().embed([word])[0]


def _token_vectors(text: str) -> tuple[np.ndarray, dict[tuple[int, int], list[int]]]:
    """A row for each token, and for each word's span of characters, the rows of its tokens."""
    vectors, encoding = cast(OnnxEncoder, encoder()).tokens(text)
    spans: dict[tuple[int, int], list[int]] = {}
    for row, word in enumerate(encoding.word_ids):
        if word is not None and (span := encoding.word_to_chars(word)):
            spans.setdefault(span, []).append(row)
    return vectors, spans
