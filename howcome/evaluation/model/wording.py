"""Checks what an answer's words say, as right claims can still be worded wrongly."""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from functools import cache

import numpy as np

from howcome.core.card import Card
from howcome.core.claims.base import all_of
from howcome.core.claims.decision import ConceptReason, Joint, Reason
from howcome.core.claims.talk import Analogy, Definition
from howcome.core.files import DATA, read_yaml
from howcome.evaluation.model.battery import Exchange, Finding
from howcome.evaluation.model.claims import direction_of, is_clear, outdone_by, truth_as_told
from howcome.evaluation.model.reference import Reference
from howcome.kinds.tables.claims.times import Moment
from howcome.language.english import singular
from howcome.language.quality.coverage import NUMBER, Claims, invented_numbers, numbers_in
from howcome.models.naming.terms import in_easy_words
from howcome.narration.messages import quoted
from howcome.narration.tracing import UNMARK, Stated

SENTENCE_END = re.compile(r"(?<=[.?!])\s+")
SET_PHRASES = ("95% interval", "out of 100", "p < 0.001")
CELLS = ("usual", "changes", "original", "tried", "values", "along", "conditions", "points", "searched", "turn")
"""The fields of claims that hold a column's values."""
SHORTEST_NAME = 5
SIGNED = re.compile(r" =[^;]*?(?:\(|: )([+\N{MINUS SIGN}])\d")
"""After a column's name: its value, and then its own effect, as in " = 4 (+0.28)"."""


class Mentions:
    """Finds the words for the reasons that an answer says."""

    def __init__(self, exchange: Exchange, card: Card) -> None:
        self._names = _names(exchange, card)
        longest_first = sorted(self._names, key=len, reverse=True)
        self.pattern = re.compile("|".join(map(_whole, longest_first)) or "$^", re.IGNORECASE)

    def found_in(self, text: str) -> list[tuple[re.Match[str], str | None]]:
        """Each with its column's key, or with None for a concept."""
        return [(found, self._names.get(found[0].lower())) for found in self.pattern.finditer(text)]

    def keys_in(self, text: str) -> set[str]:
        return {key for _, key in self.found_in(text) if key}


def check_numbers(exchange: Exchange, card: Card, *, is_table: bool) -> Finding:
    """A reason that isn't said vouches for no number: among so many, some would match by chance."""
    claims = [claim.to_dict() for claim in exchange.answer.claims]
    errors = [claim["standard_error"] for claim in claims if "standard_error" in claim]
    rule = {"threshold": card.threshold or 0.5} if len(card.outcomes) == 2 else {}
    held = [*(claim for claim in claims if claim.get("said", True)), {"errors": max(errors, default=None), **rule}]
    text = exchange.untyped
    for words in sorted(
        filter(re.compile(r"\d").search, {*_quotable(exchange, card), *_times(exchange)}), key=len, reverse=True
    ):
        text = re.sub(_whole(words), "", text, flags=re.IGNORECASE)
    # Only a table's wording has a type for each of its numbers.
    invented = NUMBER.findall(text) if is_table else invented_numbers(text, held)
    invented += [said.words.translate(UNMARK) for said in exchange.stated if not _is_founded(said, held, claims, card)]
    return Finding("numbers", exchange, f"No claim holds {', '.join(dict.fromkeys(invented))}." if invented else None)


def _times(exchange: Exchange) -> Iterator[str]:
    """The figures in the time of each reading that is claimed."""
    for time in (datetime.fromisoformat(moment.time) for moment in all_of(Moment, exchange.answer.claims)):
        yield f"{time:%I:%M} {'pm' if time.hour >= 12 else 'am'}".lstrip("0").replace(":00", "")
        yield from (f"{time.day} {time:%B}", f"{time.day} {time:%B %Y}")


def _is_founded(said: Stated, held: Claims, claims: Claims, card: Card) -> bool:
    """Whether it is, to the last digit, a number of its own sort in the claims. A rounded one might match by chance."""
    if said.role == "cell":
        names = {repr(said.feature), repr(card.owner.get(str(said.feature), said.feature))}
        own = [claim for claim in claims if claim.get("turn") or any(name in repr(claim) for name in names)]
        forms = list(numbers_in([claim.get(key) for claim in own for key in (*CELLS, "value")]))
    elif said.role == "count":
        parts = [part for claim in held for key, part in claim.items() if key not in ("value", "usual", "turn")]
        forms = [part for part in parts if type(part) is int]
        forms += [len(part) for part in (card.columns, *parts) if isinstance(part, dict | list | tuple)]
        forms += Counter((claim["kind"], claim.get("said")) for claim in claims).values()
    elif said.role == "ratio":
        forms = [claim["value"] / claim["usual"] for claim in held if claim.get("percentile") and claim["usual"]]
    else:
        fields = [claim[key] for claim in held for key in claim.keys() - {*CELLS, "effect" in claim and "value"}]
        numbers = np.unique(list(numbers_in([part for part in fields if isinstance(part, float | dict)])))
        shares = numbers[numbers <= 1]
        forms = [
            *numbers,
            *(1 - shares),
            *(100 * shares),
            *(100 - 100 * shares),
            *abs(numbers[:, None] - numbers).ravel(),
        ]
    return bool(np.isclose(np.abs(forms), abs(said.number), rtol=1e-9, atol=1e-12).any())


def check_sentences(exchange: Exchange, reference: Reference) -> Iterator[Finding]:
    """Each sentence that names a reason and says which way it pushed, against the way that the model went."""
    case, card = str(exchange.probe.case), reference.card
    truth, signs = truth_as_told(exchange, reference), _signs_meant(case, reference)
    text, mentions = exchange.answer.text.partition("\n\n")[0], Mentions(exchange, card)
    for analogy in all_of(Analogy, exchange.answer.claims):
        text = text.replace(analogy.text, "")
    for sentence in SENTENCE_END.split(text):
        named = mentions.found_in(sentence)
        keys = [key for _, key in named if key]
        cued = {cue for cue, words in _cues().items() if words.search(mentions.pattern.sub("", sentence))}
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
        whole = column.clause_for(reason.feature if column.kind == "one_hot" else reason.value)
        clause = (whole or "").partition(" ")[2]
        parts = [part for part in re.split(r"\{value\}|\btheir\b", clause) if len(part.strip()) > SHORTEST_NAME]
        value = clause if clause in column.values.values() and clause.isalpha() else None
        named = (key, column.name, singular(column.name), column.easy_name, value)
        parts += [in_easy_words(whole or "").partition(" ")[2], *map(in_easy_words, parts)]
        for words in (*named, *parts, *(p for p in phrases if " " in p.strip())):
            if words and names.setdefault(words.strip().lower(), key) != key:
                names[words.strip().lower()] = None
    names |= {group.name.lower(): group.feature for group in all_of(Joint, exchange.answer.claims) if group.said}
    for concept in all_of(ConceptReason, exchange.answer.claims):
        if concept.name and concept.said:
            names |= {words.lower(): None for words in (concept.name, card.concepts[concept.name].easy_name) if words}
    return names


def _quotable(exchange: Exchange, card: Card) -> set[str]:
    """Words whose digits are not the answer's own: the card's, the glossary's and the case's id."""
    words = {*card.columns, *card.concepts, card.about, card.data_note, f"{card.subject.one} {exchange.probe.case}"}
    words |= {form for label, o in card.outcomes.items() for form in (f"P({label})", o.name, o.verb, o.noun)}
    words |= {definition.meaning.rstrip(".") for definition in all_of(Definition, exchange.answer.claims)}
    for key, column in (card.columns | ({"": card.target} if card.target else {})).items():
        phrases = [column.name, column.easy_name, column.unit, column.phrase, column.clause, *column.clauses.values()]
        words |= {part.strip() for phrase in phrases if phrase for part in re.split(r"\{value\}|^\w+ (?=.*\d)", phrase)}
        words |= {
            *column.values.values(),
            *(f"{key} = {value}" for value in column.values),
            *map(quoted, column.values),
        }
    return {*SET_PHRASES, *filter(None, words)}


def _whole(words: str) -> str:
    return rf"(?<!\w){re.escape(words)}(?!\w)"


@cache
def _cues() -> dict[str, re.Pattern[str]]:
    listed = read_yaml(DATA / "words" / "directions.yml")
    return {cue: re.compile("|".join(map(_whole, phrases)), re.IGNORECASE) for cue, phrases in listed.items()}
