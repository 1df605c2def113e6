"""Checks that each number stands where it belongs, as a true one says something false in another's place."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from math import isclose

from howcome.core.card import Card
from howcome.core.claims.base import Claim, all_of
from howcome.core.claims.decision import (
    Baseline,
    Before,
    ConceptReason,
    Output,
    Prediction,
    Reason,
    Recourse,
    Supposed,
)
from howcome.core.files import DATA, read_yaml
from howcome.evaluation.model.battery import Exchange, Finding
from howcome.evaluation.model.wording import SENTENCE_END, Mentions
from howcome.language.quality.coverage import numbers_in
from howcome.narration.tracing import MARKED, UNMARK, Stated

HOLE = "\N{OBJECT REPLACEMENT CHARACTER}"
OWN = "case's own value"


def check_places(exchange: Exchange, card: Card) -> Finding:
    return Finding("places", exchange, next(_faults(exchange, card), None))


def _faults(exchange: Exchange, card: Card) -> Iterator[str]:
    frame, numbers = _framed(exchange)
    claims, mentions, holes = exchange.answer.claims, Mentions(exchange, card), iter(numbers)
    named_anywhere = mentions.keys_in(frame)
    for count, sentence in enumerate(SENTENCE_END.split(frame)):
        named = mentions.keys_in(sentence)
        for hole, meant in zip(re.finditer(HOLE, sentence), holes, strict=False):
            before, words = sentence[: hole.start()], meant[0].words.translate(UNMARK)
            opens = count == 0 and HOLE not in before
            last_named = next((key for _, key in reversed(mentions.found_in(before))), None)
            for place in _places(before, sentence[hole.end() :]) or _plainly(meant, exchange.probe.kind, opens=opens):
                if not any(_fits(said, place, last_named, claims, card) for said in meant):
                    yield f"{words} is given as the {place}, which it is not."
            owners = {card.owner.get(str(said.feature)) for said in meant}
            if named and owners <= named_anywhere - named:
                yield f"{words} is a value of {min(map(str, owners))}, and is given for {min(named)}."


def _framed(exchange: Exchange) -> tuple[str, list[list[Stated]]]:
    """The text with a hole for each typed number, and for each hole the numbers that are so worded."""
    by_words: dict[str, list[Stated]] = {}
    for said in exchange.stated:
        if re.search(f"[{MARKED}]", said.words):
            by_words.setdefault(said.words, []).append(said)
    any_of = "|".join(map(re.escape, sorted(by_words, key=len, reverse=True))) or "$^"
    parts = re.split(rf"(?<![{MARKED}])({any_of})(?![.,]?[{MARKED}])", exchange.marked.replace(HOLE, " "))
    return HOLE.join(parts[::2]), [by_words[words] for words in parts[1::2]]


def _places(before: str, after: str) -> list[str]:
    return [place for place, lead, tail in _cues() if before.lower().endswith(lead) and after.startswith(tail)]


def _plainly(meant: Sequence[Stated], kind: str, *, opens: bool) -> list[str]:
    """What a reader takes a number for where no phrase says."""
    roles = {said.role for said in meant}
    if roles == {"cell"}:
        return [OWN] * (kind == "why")
    return ["result"] * (opens and roles == {"figure"} and kind in ("why", "confidence"))


def _fits(said: Stated, place: str, last_named: str | None, claims: Sequence[Claim], card: Card) -> bool:
    if said.role == "cell":
        return _is_its_cell(said, place, claims)
    if said.role != "figure":  # A scene counts in rounded units of its own.
        return True
    if place == "effect":
        return last_named is None or _is_among(abs(said.number), map(abs, _effects(last_named, claims, card)))
    if place == "standard error":
        return _is_among(said.number, (getattr(claim, "standard_error", None) for claim in claims))
    figures = [card.threshold or 0.5] if place == "threshold" else _results(place, claims)
    figures += [1 - figure for figure in figures if len(card.outcomes) == 2]
    return _is_among(said.number, [*figures, *(100 * figure for figure in figures if card.outcomes)])


def _is_its_cell(said: Stated, place: str, claims: Sequence[Claim]) -> bool:
    feature = str(said.feature)
    reasons = [reason for reason in all_of(Reason, claims) if reason.feature == feature]
    is_usual = _is_among(said.number, (reason.usual for reason in reasons))
    if place == OWN:
        # Such as the end of a group's range, which may happen to be the usual value.
        others = numbers_in([claim.to_dict() for claim in claims if not isinstance(claim, Reason)])
        return not is_usual or _is_among(said.number, [*(reason.value for reason in reasons), *others])
    if place in ("start", "end"):
        changed: list[Supposed | Recourse] = [*all_of(Supposed, claims), *all_of(Recourse, claims)]
        ends = [(one.original if place == "start" else one.changes).get(feature) for one in changed]
        return not changed or _is_among(said.number, ends)
    return place == "usual" and is_usual


def _results(place: str, claims: Sequence[Claim]) -> list[float]:
    results, ways = all_of(Prediction, claims), all_of(Recourse, claims)
    outputs: dict[str, Sequence[Output]] = {
        "average": all_of(Baseline, claims),
        "result": [*results, *ways],
        "start": all_of(Before, claims) or results,
        "end": ways or results,
    }
    # A change is told in the chance of one class, which may not be the one that is chosen at both its ends.
    return [
        figure
        for output in outputs.get(place, ())
        for figure in (output.amount, *(output.probabilities.values() if place in ("start", "end") else ()))
    ]


def _effects(key: str, claims: Sequence[Claim], card: Card) -> Iterator[float]:
    """The column's own, and its concept's."""
    yield from (reason.effect for reason in all_of(Reason, claims) if card.owner[reason.feature] == key)
    yield from (concept.effect for concept in all_of(ConceptReason, claims) if key in concept.features)


def _is_among(number: float, known: Iterable[object]) -> bool:
    return any(isinstance(one, int | float) and isclose(number, one, rel_tol=1e-9, abs_tol=1e-12) for one in known)


@cache
def _cues() -> list[tuple[str, str, str]]:
    """Each place, with the words before a number in it and those after."""
    listed = read_yaml(DATA / "words" / "places.yml")
    split = ((place, phrase.replace("*", HOLE).partition("#")) for place in listed for phrase in listed[place])
    return [(place, lead, tail) for place, (lead, _, tail) in split]
