"""Choosing the kind of each thing that a message asks."""

from dataclasses import dataclass, replace

import numpy as np

from howcome.core.question import Doubt
from howcome.language.parsing.clauses import clauses, is_question
from howcome.language.parsing.features import cues
from howcome.language.parsing.intents import OUT_OF_SCOPE, Intents, Lessons
from howcome.language.parsing.kinship import common_details
from howcome.language.parsing.reading import Reading, Term
from howcome.language.parsing.roles import supposes
from howcome.language.parsing.skeleton import Piece, skeleton
from howcome.language.parsing.words import grammar, stem

ANCHOR = 0.25
"""Taken from the score of small talk, where a message names a case or a condition."""
STRANGENESS = 0.3
"""Taken from the score of questions about rows for each word from elsewhere, where nothing ties it to the model."""
OFF_TOPIC_LEAN = 0.1
GROUNDED = 0.2
"""Taken from the off-topic score, where a message speaks of the model."""
TIE = 0.08
"""Taken from it for each column, value and word of the model's subject, up to two."""
REFUSED_FROM = 0.15
"""The lead that off topic needs. With less, the reader is asked to put it another way."""
NO_DISPUTE = 1.0
UNSURE_BELOW = 0.25
OWN_ASK_FROM = 0.45
"""The score that a clause needs to count as an ask of its own. With a cue word, it needs less."""
CUE_ALLOWANCE = 0.15
NEVER_BESIDE_OTHERS = {"greet", "thanks", "yes", "no", "again", "help", "goodbye", OUT_OF_SCOPE}
STATEMENTS = {"contest", "cannot_change"}
"""About a case, yet put as no question."""


@dataclass(frozen=True)
class Choice:
    kind: str
    score: float
    places: range
    """The tokens that ask it."""
    doubt: Doubt | None = None


class KindChooser:
    def __init__(self, intents: Intents, lessons: Lessons | None) -> None:
        self._intents, self._lessons = intents, lessons
        self._off_topic = intents.kinds.index(OUT_OF_SCOPE)
        self._about_rows = np.array([kind in intents.about_rows for kind in intents.kinds])
        self._on_topic = np.array([kind != OUT_OF_SCOPE for kind in intents.kinds])
        self._contest = np.array([kind == "contest" for kind in intents.kinds])
        self._questions = intents.about_rows - STATEMENTS

    def choose(self, reading: Reading) -> list[Choice]:
        choices = self._by_wording(reading)
        says_more = choices[0].kind in {*STATEMENTS, "set_profile"} and not choices[0].doubt
        if not says_more and (changes := _bare_statement(reading)):
            reading.changes, reading.facts, reading.filters = changes, [], []
            return [Choice("prediction", 1, range(len(reading.words)))]
        if (choices[0].kind == OUT_OF_SCOPE or choices[0].doubt) and _blames_a_detail(reading.words):
            return [Choice("importance", 1, range(len(reading.words)))]
        # One case has no accuracy: it is right or wrong.
        is_one = reading.case is not None and "metric" not in cues(reading.words, "asks")
        return [replace(one, kind="errors") if is_one and one.kind == "score" else one for one in choices]

    def _by_wording(self, reading: Reading) -> list[Choice]:
        pieces, everywhere = skeleton(reading), range(len(reading.words))
        parts = self._parts_that_ask(pieces, len(reading.words))
        asks = self._asks_among(reading, parts) if len(parts) > 1 else []
        if len(asks) > 1 and any(ask.kind in self._questions for ask in asks):
            return asks
        whole = self._classify(reading, pieces, everywhere)
        is_clearer = len(asks) == 1 and asks[0].score > whole.score and asks[0].kind in self._intents.about_rows
        return [replace(asks[0], places=everywhere) if is_clearer and whole.kind != OUT_OF_SCOPE else whole]

    @staticmethod
    def _parts_that_ask(pieces: list[Piece], length: int) -> list[tuple[list[Piece], range]]:
        parts = clauses(pieces)
        starts = [0, *(part[0].at for part in parts[1:]), length]
        return [
            (part, range(start, stop))
            for part, start, stop in zip(parts, starts, starts[1:], strict=False)
            if is_question(words := _words(part)) or cues(words, "asks") or {"i", "that", "my"} & set(words)
        ]

    def _asks_among(self, reading: Reading, parts: list[tuple[list[Piece], range]]) -> list[Choice]:
        asks: dict[str, Choice] = {}
        for part, places in parts:
            words, choice = _words(part), self._classify(reading, part, places)
            has_cue = bool(cues(words, "asks"))
            follows_question = not self._questions.isdisjoint(asks)
            is_asked = is_question(words) or follows_question or choice.kind not in self._questions
            is_clear = choice.score >= OWN_ASK_FROM - CUE_ALLOWANCE * has_cue
            if is_asked and is_clear and choice.kind not in NEVER_BESIDE_OTHERS:
                first = asks.setdefault(choice.kind, choice)
                asks[choice.kind] = replace(first, places=range(first.places.start, places.stop))
        # "What would happen if …? Would the chance go up?" asks one thing.
        if reading.changes and "confidence" in asks and "predict" not in cues(reading.words, "asks"):
            asks.pop("prediction", None)
        return list(asks.values())

    def _classify(self, reading: Reading, pieces: list[Piece], places: range) -> Choice:
        words, kinds = _words(pieces), self._intents.kinds
        own = frozenset(stem(word) for word in words if _is_own(reading, word))
        vector, by_wording = self._intents.read(tuple(words), own - self._intents.stems)
        scores = by_wording + self._priors(reading, places, own)
        if not _could_dispute(words):
            scores[self._contest] -= NO_DISPUTE
        if self._lessons:
            scores += self._lessons.correction(vector)
        best, second = np.argsort(-scores)[:2]
        options = tuple(kinds[at] for at in (best, second) if at != self._off_topic)
        is_close = scores[best] - scores[second] < REFUSED_FROM
        is_unsure = is_close if best == self._off_topic else scores[best] < UNSURE_BELOW
        doubt = Doubt("unclear", reading.text, options=options) if is_unsure else None
        return Choice(kinds[best], float(scores[best]), places, doubt)

    def _priors(self, reading: Reading, places: range, own: frozenset[str]) -> np.ndarray:
        priors = np.zeros(len(self._intents.kinds))
        if _is_anchored(reading):
            priors[~self._about_rows] -= ANCHOR
            priors[self._off_topic] -= ANCHOR
        elif not _is_grounded(reading):
            taught = self._lessons.stems if self._lessons else frozenset()
            strange = {stem(reading.word(at)) for at in places if reading.is_strange(at)} - taught - own
            # A word that one or two examples happen to have counts half.
            count = min(3, sum(0.5 if word in self._intents.stems else 1 for word in strange))
            priors[self._on_topic if reading.filters else self._about_rows] -= STRANGENESS * count
            priors[self._off_topic] += OFF_TOPIC_LEAN * min(count, 1)
        else:
            priors[self._off_topic] -= GROUNDED
        priors[self._off_topic] -= TIE * min(2, len(own) + len(reading.mentions) + len(reading.filters))
        return priors


def _bare_statement(reading: Reading) -> list[Term]:
    """The changes that "my debt is 5000" stands for. It is tried as a what-if, which stores nothing."""
    is_of_one = reading.word(0) in {"the", "its", "his", "her"} and "is" in reading.words
    terms = [*reading.facts, *(term.as_correction() for term in reading.filters)]
    said = {at for term in terms for at in range(term.start, term.end)}
    rest = [word for at, word in enumerate(reading.words) if at not in said and word.isalnum()]
    is_bare = grammar("stating", "link", "holding", "first_person").skip(rest, 0) == len(rest) and not is_question(rest)
    are_values = all(term.change for term in terms) and any(term.certain or reading.mentions for term in terms)
    has_more = reading.changes or reading.loose or (reading.filters and not is_of_one)
    return terms if is_bare and are_values and not has_more else []


def _blames_a_detail(words: list[str]) -> bool:
    """ "Was it my race?" is about the decision, even where the model has no such column."""
    said = [word for word in words if word.isalpha()]
    is_framed = said[:1] in (["is"], ["was"]) and said[1:2] in (["it"], ["this"], ["that"])
    return is_framed and said[-2] in {"my", "his", "her", "our"} and stem(said[-1]) in common_details()


def _is_anchored(reading: Reading) -> bool:
    if reading.case is not None or any(term.certain for term in (*reading.filters, *reading.changes)):
        return True
    names_column = bool(reading.changes or reading.mentions)
    return names_column and supposes(reading)


def _is_grounded(reading: Reading) -> bool:
    """It speaks of the model, or of "people who" are something."""
    picks_rows = any(
        reading.word(span.stop) in {"who", "whose", "with", "without"} for span in reading.people.spans(reading.words)
    )
    counts_rows = any(reading.word(span.start - 1) == "many" for span in reading.lexicon.many_rows.spans(reading.words))
    return picks_rows or counts_rows or grammar("grounding").within(reading.words)


def _is_own(reading: Reading, word: str) -> bool:
    """The word belongs to the model's subject, or tells an outcome."""
    return stem(word) in reading.lexicon.domain or word in grammar("verdict")


def _could_dispute(words: list[str]) -> bool:
    """A dispute is stored, so a bare statement or a question about the model is never taken for one."""
    objects = not is_question(words) and grammar("disputing", "negation").within(words)
    asks_what_happened = words[:1] in (["did"], ["was"], ["has"])
    return objects or (grammar("appealing").within(words) and not asks_what_happened)


def _words(pieces: list[Piece]) -> list[str]:
    return [piece.word for piece in pieces]
