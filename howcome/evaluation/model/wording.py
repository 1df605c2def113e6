"""Checks what an answer's words say, as right claims can still be worded wrongly."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from howcome.core.card import Card
from howcome.core.claims.base import all_of
from howcome.core.claims.decision import ConceptReason, Joint, Reason
from howcome.core.claims.talk import Analogy, SceneAnalogy
from howcome.core.files import DATA, read_yaml
from howcome.evaluation.model.battery import Exchange, Finding
from howcome.evaluation.model.claims import direction_of, is_clear, outdone_by, truth_as_told
from howcome.evaluation.model.reference import Reference
from howcome.language.english import singular
from howcome.language.quality.coverage import Claims, invented_numbers, numbers_in

SENTENCE_END = re.compile(r"(?<=[.?!])\s+")
SET_PHRASES = {"95% interval": "interval", "over 99%": "100%", "under 1%": "0%", "p < 0.001": "p"}
SHORTEST_NAME = 5
SIGNED = re.compile(r" =[^;]*?(?:\(|: )([+\N{MINUS SIGN}])\d")
"""After a column's name: its value, and then its own effect, as in " = 4 (+0.28)"."""


def check_numbers(exchange: Exchange, card: Card) -> Finding:
    """A reason that isn't said vouches for no number: among so many, some would match by chance."""
    answer = exchange.answer
    claims = [claim.to_dict() for claim in answer.claims]
    errors = [claim["standard_error"] for claim in claims if "standard_error" in claim]
    said = [claim for claim in claims if claim.get("said", True)]
    rule = {"threshold": card.threshold or 0.5} if len(card.outcomes) == 2 else {}
    text = answer.text
    for phrase, plain in SET_PHRASES.items():
        text = text.replace(phrase, plain)
    for words in sorted(filter(re.compile(r"\d").search, _card_words(card)), key=len, reverse=True):
        text = re.sub(_whole(words), "", text) if re.search(r"[^\W\d]", words) else text
    held = [*said, {"errors": max(errors, default=None), **rule}]
    invented = invented_numbers(text, held) or [
        f"{number:g}" for number in _unfounded(answer.figures, held, len(claims))
    ]
    return Finding("numbers", exchange, f"No claim holds {', '.join(invented)}." if invented else None)


def _unfounded(figures: Sequence[float], claims: Claims, most_counted: int) -> list[float]:
    """The figures that are not, to the last digit, a claim's number, or the gap or the ratio between two of them.

    A rounded number in the text may match some claim by chance, but the figure that it was written from can't. A small
    whole number may be a count of the claims, or a rank among them.
    """
    held = np.unique([0, 1, *numbers_in(claims)])
    forms = np.concatenate([held, 100 * held, 100 - 100 * held, np.arange(most_counted + 1)])
    forms = np.concatenate([forms, abs(held[:, None] - held).ravel(), (held[:, None] / held[1:]).ravel()])
    return [number for number in figures if not np.isclose(forms, abs(number), rtol=1e-9, atol=1e-12).any()]


def check_sentences(exchange: Exchange, reference: Reference) -> Iterator[Finding]:
    """Each sentence that names a reason and says which way it pushed, against the way that the model went."""
    case, card = str(exchange.probe.case), reference.card
    truth, signs = truth_as_told(exchange, reference), _signs_meant(case, reference)
    text, names = exchange.answer.text.partition("\n\n")[0], _names(exchange, card)
    for analogy in all_of(Analogy, exchange.answer.claims):
        text = text.replace(analogy.text, "")
        text = text.replace(analogy.advice, "") if isinstance(analogy, SceneAnalogy) else text
    mention = re.compile("|".join(map(_whole, sorted(names, key=len, reverse=True))) or "$^", re.IGNORECASE)
    for sentence in SENTENCE_END.split(text):
        named = [(found, names.get(found[0].lower())) for found in mention.finditer(sentence)]
        keys = [key for _, key in named if key]
        cued = {cue for cue, words in _cues().items() if words.search(mention.sub("", sentence))}
        for found, key in named:
            figure = SIGNED.match(sentence, found.end())
            told = {signs[cue] for cue in cued if cue in signs}
            told |= {1 if figure[1] == "+" else -1} if figure else set()
            if key and told and is_clear(key, truth):
                wrong = any(sign * truth.sizes[key] < 0 for sign in told)
                yield Finding("directions", exchange, f"“{sentence}” has {key} the wrong way." if wrong else None)
        # A sentence that names a concept calls that the largest, and its columns needn't be.
        if "largest" in cued and keys and len(keys) == len(named):
            main = outdone_by(set(keys), truth, signs["for"])
            yield Finding("main reason", exchange, main and f"“{sentence}” But {main} counts more.")


def _signs_meant(case: str, reference: Reference) -> dict[str, int]:
    """For each kind of cue, the sign of the effects that it is true of."""
    label, direction = reference.run(case)[0], direction_of(case, reference)
    signs = {"for": direction, "largest": direction, "against": -direction}
    if label is None:
        return signs | {"up": 1, "down": -1}
    welcome = 1 if label == reference.card.favourable else -1
    return signs | ({"good": welcome, "bad": -welcome} if reference.card.favourable else {})


def _names(exchange: Exchange, card: Card) -> dict[str, str | None]:
    """In lower case: the words for each column that is said, with its key, and for each concept, with None."""
    names: dict[str, str | None] = {}
    reasons = [reason for reason in all_of(Reason, exchange.answer.claims) if reason.said]
    for reason in reasons:
        column = card.columns[key := card.owner[reason.feature]]
        phrases = column.values.values() if column.kind == "yes_no" else (column.phrase or "").split("{value}")
        # A clause's verb and possessive change with its subject.
        clause = (column.clause_for(reason.feature if column.kind == "one_hot" else reason.value) or "").partition(" ")[
            2
        ]
        parts = [part for part in re.split(r"\{value\}|\btheir\b", clause) if len(part.strip()) > SHORTEST_NAME]
        named = (key, column.name, singular(column.name), column.easy_name)
        for words in (*named, *parts, *(p for p in phrases if " " in p.strip())):
            if words and names.setdefault(words.strip().lower(), key) != key:
                names[words.strip().lower()] = None
    names |= {group.name.lower(): group.feature for group in all_of(Joint, exchange.answer.claims) if group.said}
    for concept in all_of(ConceptReason, exchange.answer.claims):
        if concept.name and concept.said:
            names |= {words.lower(): None for words in (concept.name, card.concepts[concept.name].easy_name) if words}
    return names


def _card_words(card: Card) -> set[str]:
    columns = [*card.columns.values(), *filter(None, [card.target])]
    words = {*card.columns, *card.concepts, card.about, card.data_note, *(o.name for o in card.outcomes.values())}
    for column in columns:
        words |= {column.name, column.easy_name, column.unit, *column.values.values()}
    return set(filter(None, words))


def _whole(words: str) -> str:
    return rf"(?<!\w){re.escape(words)}(?!\w)"


@cache
def _cues() -> dict[str, re.Pattern[str]]:
    listed = read_yaml(DATA / "words" / "directions.yml")
    return {cue: re.compile("|".join(map(_whole, phrases)), re.IGNORECASE) for cue, phrases in listed.items()}
