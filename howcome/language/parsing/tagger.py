"""Runs the trained network that says what a message asks, and what part each word plays, and what it names."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import accumulate
from pathlib import Path

import numpy as np

from howcome.language.embeddings import default_tokenizer, onnx_session, word_vectors
from howcome.language.parsing import labels
from howcome.language.parsing.candidates import MOST_WORDS, Candidates
from howcome.language.parsing.message import HINTS, Message
from howcome.language.parsing.words import QUESTIONS

WEIGHTS = QUESTIONS / "tagger.onnx"
CUES = (*HINTS, "later piece", *labels.MODELS, *(f"after {turn}" for turn in labels.TURNS))
"""What the network is told beside the words."""
MOST_PIECES = 4
"""Of one word."""
POINTED_AT, MAYBE_TO = 0.2, 0.3

_CUE_AT = {cue: at for at, cue in enumerate(CUES)}
_TO = labels.SIGNS.index("=")
_OF_A_NETWORK = np.isin(labels.KINDS, labels.ABOUT_A_NETWORK)
_ENDS = list(accumulate(map(len, labels.WORD_HEADS.values())))
HEADS = {name: slice(end - len(of), end) for (name, of), end in zip(labels.WORD_HEADS.items(), _ENDS, strict=True)}


@dataclass(eq=False)
class Span:
    """Words that name one thing."""

    places: range
    role: str
    side: str
    sign: str
    source: str
    sure: float
    """That the role is right, and the sign too where it has one."""
    names: list["Span"] = field(default_factory=list)
    """The spans that name its column: the "fee" of "a fee under 30"."""


@dataclass(frozen=True)
class Tagging:
    kinds: dict[str, float]
    """The probability that each is the first asked, likeliest first."""
    seconds: dict[str | None, float]
    """That each is asked as well, or none."""
    marks: dict[str, float]
    spans: list[Span]
    idle: np.ndarray
    """For each word, the probability that it names nothing."""
    links: np.ndarray
    """For each word, a score for each of the candidates."""

    @property
    def second(self) -> str | None:
        """To leave a question out is worse than to answer one too many."""
        asked = max(labels.KINDS, key=self.seconds.__getitem__)
        return asked if self.seconds[asked] > 0.6 * self.seconds[None] else None


class Tagger:
    def __init__(self, weights: Path = WEIGHTS) -> None:
        self._session = onnx_session(weights)
        self.vocabulary = frozenset(self._session.get_modelmeta().custom_metadata_map["vocabulary"].split())

    def tag(self, message: Message, candidates: Candidates, model: str, after: str | None) -> Tagging:
        ids, firsts, cues = inputs(message, model, after)
        given = {"ids": np.array(ids), "words": word_vectors(ids), "cues": cues, "keys": candidates.keys}
        given |= {"columns": candidates.columns, "rows": by_piece(candidates.rows, firsts, len(ids))}
        outputs = self._session.run(
            None, {name: one[None] for name, one in given.items()} | {"features": candidates.features}
        )
        first, second, marks, words, pointers, links = (output[0] for output in outputs)
        words = words[firsts]
        roles = softmax(words[:, HEADS["role"]])
        found = [_span(places, words, roles) for places in _stretches(roles, words[:, HEADS["begins"]][:, 0])]
        _attach_names(found, softmax(pointers[np.ix_(firsts, [*firsts, 0])]))
        kinds = sorted(
            zip(labels.KINDS, softmax(first - 50 * _OF_A_NETWORK * (model != "network")).tolist(), strict=True),
            key=lambda kind: -kind[1],
        )
        return Tagging(
            dict(kinds),
            dict(zip((*labels.KINDS, None), softmax(second).tolist(), strict=True)),
            dict(zip(labels.MARKS, sigmoid(marks).tolist(), strict=True)),
            found,
            roles[:, 0],
            links[firsts],
        )


@cache
def shipped_tagger() -> Tagger:
    return Tagger()


def inputs(message: Message, model: str, after: str | None) -> tuple[list[int], list[int], np.ndarray]:
    """The word pieces, the place of each word's first piece, and each piece's cues."""
    opening, closing = _pieces("[CLS] [SEP]")
    pieces = [_pieces(word) or _pieces("[UNK]") for word in message.words[:MOST_WORDS]]
    firsts = list(accumulate(map(len, pieces), initial=1))
    cues = np.zeros((firsts[-1] + 1, len(CUES)), np.float32)
    cues[0, [_CUE_AT[model], _CUE_AT[f"after {after}"]]] = 1
    for start, stop, hinted in zip(firsts, firsts[1:], message.hints, strict=False):
        cues[start:stop, [_CUE_AT[hint] for hint in hinted]] = 1
        cues[start + 1 : stop, _CUE_AT["later piece"]] = 1
    return [opening, *(id for of_a_word in pieces for id in of_a_word), closing], firsts[:-1], cues


def by_piece(of_words: Sequence[int], firsts: Sequence[int], count: int) -> np.ndarray:
    """Each word's figure for each of its pieces, and 0 for the marks at both ends."""
    return np.repeat([0, *of_words, 0], np.diff([0, *firsts, count - 1, count]))


def softmax(logits: np.ndarray) -> np.ndarray:
    raised = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return raised / raised.sum(axis=-1, keepdims=True)


def sigmoid(logits: np.ndarray) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(logits / 2)


@lru_cache(maxsize=20_000)
def _pieces(word: str) -> list[int]:
    return default_tokenizer().encode(word, add_special_tokens=False).ids[:MOST_PIECES]


def _stretches(roles: np.ndarray, begins: np.ndarray) -> Iterator[range]:
    start = None
    for at, is_idle in enumerate([*(roles[:, 0] > 0.5), True]):
        if start is not None and (is_idle or begins[at] > 0):
            yield range(start, at)
            start = None
        if start is None and not is_idle:
            start = at


def _attach_names(spans: Sequence[Span], pointed: np.ndarray) -> None:
    """A span gets the name that it points to most, and any other that is no span's first choice: "bill … long"."""
    names = [span for span in spans if span.role == "name"]
    weights = {
        span: {name: weight for name in names if (weight := pointed[span.places.start, name.places].sum()) > POINTED_AT}
        for span in spans
        if span.role != "name"
    }
    firsts = {span: max(of_span, key=of_span.__getitem__) for span, of_span in weights.items() if of_span}
    for span, first in firsts.items():
        span.names = [name for name in weights[span] if name is first or name not in firsts.values()]


def _span(places: range, words: np.ndarray, roles: np.ndarray) -> Span:
    mean, role = words[places].mean(axis=0), roles[places, 1:].mean(axis=0)
    side, sign, source = (softmax(mean[HEADS[head]]) for head in ("side", "sign", "source"))
    name = str(labels.ROLES[1 + role.argmax()])
    # A change by an amount has a word for it, which leaves the tagger in little doubt.
    is_to = name == "c" and labels.SIGNS[sign.argmax()] in ("+", "-") and sign[_TO] > MAYBE_TO
    at = _TO if is_to else sign.argmax()
    sure = role.max() / role.sum() * ((sign.max() + is_to * sign[_TO]) if name in ("f", "c") else 1)
    return Span(
        places, name, labels.SIDES[side.argmax()], labels.SIGNS[at], labels.SOURCES[source.argmax()], float(sure)
    )
