"""Choosing the kind of each thing that a message asks."""

from dataclasses import dataclass

import numpy as np

from howcome.core.question import Doubt
from howcome.language.parsing.clauses import clauses, is_question
from howcome.language.parsing.features import cues
from howcome.language.parsing.intents import OUT_OF_SCOPE, Intents, Lessons
from howcome.language.parsing.reading import Reading
from howcome.language.parsing.skeleton import Piece, skeleton


ANCHOR = 0.25
OFF_TOPIC_LEAN = 0.0
UNSURE_BELOW = 0.25
OWN_ASK_FROM = 0.45
"""The score that a clause needs to count as an ask of its own."""
COURTESIES = {"greet", "thanks", "yes", "no", "again", "help", "goodbye", OUT_OF_SCOPE}


@dataclass(frozen=True)
class Choice:
    kind: str
    score: float
    places: range
    doubt: Doubt | None = None


class KindChooser:
    def __init__(self, intents: Intents, lessons: Lessons | None) -> None:
        self._intents, self._lessons = intents, lessons
        self._off_topic = intents.kinds.index(OUT_OF_SCOPE)
        self._about_rows = np.array([kind in intents.about_rows for kind in intents.kinds])

    def choose(self, reading: Reading) -> list[Choice]:
        pieces, everywhere = skeleton(reading), range(len(reading.words))
        whole = self._classify(reading, pieces, everywhere)
        parts = clauses(pieces)
        if len(parts) < 2:
            return [whole]
        asks = self._asks_among(reading, parts)
        if len(asks) > 1 and any(ask.kind in self._intents.about_rows - {"contest"} for ask in asks):
            return asks
        if (
            len(asks) == 1
            and asks[0].score > whole.score
            and asks[0].kind in self._intents.about_rows
            and whole.kind != OUT_OF_SCOPE
        ):
            return [Choice(asks[0].kind, asks[0].score, everywhere)]
        return [whole]

    def _asks_among(self, reading: Reading, parts: list[list[Piece]]) -> list[Choice]:
        starts = [0, *(part[0].at for part in parts[1:]), len(reading.words)]
        found: list[tuple[Choice, bool]] = []
        for part, start, stop in zip(parts, starts, starts[1:], strict=False):
            words = [piece.word for piece in part]
            has_cue = bool(cues(words, "asks"))
            if not (has_cue or is_question(words) or "i" in words or "that" in words):
                continue
            choice = self._classify(reading, part, range(start, stop))
            is_asked = (
                is_question(words)
                or bool(found)
                or choice.kind not in self._intents.about_rows - {"contest", "cannot_change"}
            )
            if is_asked and choice.kind not in COURTESIES and choice.score >= OWN_ASK_FROM - 0.15 * has_cue:
                found.append((choice, has_cue))
        # "What would happen if …, would the chance go up?" asks one thing.
        asks = [
            one
            for one, has_cue in found
            if has_cue
            or one.kind != "prediction"
            or len(found) == 1
            or not reading.changes
            or all(other.kind != "confidence" for other, _ in found)
        ]
        merged: dict[str, Choice] = {}
        for ask in asks:
            first = merged.get(ask.kind, ask)
            merged[ask.kind] = Choice(ask.kind, max(ask.score, first.score), range(first.places.start, ask.places.stop))
        return list(merged.values())

    def _classify(self, reading: Reading, pieces: list[Piece], places: range) -> Choice:
        words = [piece.word for piece in pieces]
        vector = self._intents.embed(words)
        scores = self._intents.scores(words, vector)
        if self._lessons:
            scores = scores + self._lessons.correction(vector)
        scores = scores + self._priors(reading, places)
        best, second = np.argsort(-scores)[:2]
        kinds = self._intents.kinds
        doubt = None
        if scores[best] < UNSURE_BELOW and best != self._off_topic:
            doubt = Doubt(
                "unclear", reading.text, options=tuple(kinds[at] for at in (best, second) if at != self._off_topic)
            )
        return Choice(kinds[best], float(scores[best]), places, doubt)

    def _priors(self, reading: Reading, places: range) -> np.ndarray:
        """Naming a case or a condition speaks for a question about rows."""
        priors = np.zeros(len(self._intents.kinds))
        terms = [term for term in (*reading.filters, *reading.changes) if term.start in places]
        if reading.case is not None or any(term.certain for term in terms):
            priors[~self._about_rows] -= ANCHOR
            priors[self._off_topic] -= ANCHOR
        else:
            priors[self._off_topic] += OFF_TOPIC_LEAN
        return priors
