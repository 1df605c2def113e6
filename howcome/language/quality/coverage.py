"""What a text says of the facts that it should give: a network's edges, or an answer's claims."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from howcome.language.quality.cues import cues
from howcome.language.quality.links import Edge, Reading

NUMBER = re.compile(r"(?<![\w.])\d+(?:,\d{3})*(?:\.\d+)?")
SCALE = re.compile(r"\b(?:out of|in|of)(?: every)? (10|100|1,?000)\b(?![.,]\d)")
LOOSEST_ROUNDING = 0.1
LARGEST_NUMBER = 1e100
FARTHEST_SIDE = 12
NAMED_BY = {"reason": "feature", "importance": "feature", "concept": "name"}

Claims = Sequence[Mapping[str, Any]]


@dataclass(frozen=True)
class Coverage:
    stated: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()
    reversed: tuple[str, ...] = ()
    """Given, but in the wrong direction."""
    invented: tuple[str, ...] = ()
    """Numbers that no claim holds."""
    added: tuple[str, ...] = ()
    """Words that go beyond the edges."""

    @property
    def facts(self) -> int:
        return len(self.stated) + len(self.missing) + len(self.reversed)

    def share_of(self, facts: tuple[str, ...]) -> float:
        return len(facts) / max(self.facts, 1)


def coverage_of_edges(text: str, edges: Sequence[Edge]) -> Coverage:
    reading = Reading(text, dict.fromkeys(name for edge in edges for name in edge))
    links = reading.links()
    found: dict[str, list[str]] = {"stated": [], "missing": [], "reversed": []}
    for cause, effect in edges:
        verdict = "stated" if (cause, effect) in links else "reversed" if (effect, cause) in links else "missing"
        found[verdict].append(f"{cause} → {effect}")
    return Coverage(**{verdict: tuple(facts) for verdict, facts in found.items()}, added=tuple(reading.added()))


def coverage_of_claims(text: str, claims: Claims, names: Mapping[str, str] | None = None) -> Coverage:
    """The facts are the reasons marked `said`. `names` gives the words for a column, where its own name won't do."""
    said = [claim for claim in claims if claim.get("said") and claim.get(NAMED_BY.get(claim["kind"], ""))]
    keys = [claim[NAMED_BY[claim["kind"]]] for claim in said]
    effects = {(names or {}).get(key, key): claim["effect"] for key, claim in zip(keys, said, strict=True)}
    reading = Reading(text, effects)
    named, wrong = reading.named(), _wrong_way(reading, effects)
    return Coverage(
        stated=tuple(name for name in effects if name in named - wrong),
        missing=tuple(name for name in effects if name not in named),
        reversed=tuple(name for name in effects if name in wrong),
        invented=tuple(invented_numbers(text, claims)),
    )


def invented_numbers(text: str, claims: Claims) -> list[str]:
    """The numbers in `text` that are no rounding of a number in `claims`. A share may be given out of 100."""
    held = set(numbers_in(claims))
    scales = {int(scale.replace(",", "")) for scale in SCALE.findall(text)}
    shares = {share for number in held if 0 <= number <= 1 for share in (number, 1 - number)}
    held |= {share * scale for share in shares for scale in (1, 100, *scales)}
    written = dict.fromkeys(NUMBER.findall(SCALE.sub("", text)))
    return [shown for shown in written if not any(_rounds_to(number, shown.replace(",", "")) for number in held)]


def _wrong_way(reading: Reading, effects: Mapping[str, float]) -> set[str]:
    """Those given as a reason for a result that they pushed against, or put on the other side from a larger one."""
    wrong = set()
    sides: dict[str, bool] = {}
    for stems, mentions in zip(reading.stems, reading.mentions, strict=True):
        has_contrast = not cues()["contrast"].isdisjoint(stems)
        for place, name in mentions:
            if side := next(filter(None, map(_side, stems[place : place + FARTHEST_SIDE])), 0):
                sides.setdefault(name, side * effects[name] > 0)
            elif effects[name] < 0 and cues()["giving_a_reason"].intersection(stems) and not has_contrast:
                wrong.add(name)
    largest = max(sides, key=lambda name: abs(effects[name]), default="")
    return wrong | {name for name in sides if sides[name] != sides[largest]}


def _side(stem: str) -> int:
    return (stem in cues()["in_favour"]) - (stem in cues()["not_in_favour"])


def numbers_in(content: object) -> Iterator[float]:
    if isinstance(content, Mapping):
        content = [*content.keys(), *content.values()]
    if isinstance(content, list | tuple):
        for part in content:
            yield from numbers_in(part)
    elif isinstance(content, str):
        yield from (float(number.replace(",", "")) for number in NUMBER.findall(content))
    elif isinstance(content, int | float) and not isinstance(content, bool) and abs(content) < LARGEST_NUMBER:
        yield abs(content)


def _rounds_to(number: float, shown: str) -> bool:
    whole, _, decimals = shown.partition(".")
    zeros = 0 if decimals else min(len(whole) - len(whole.rstrip("0")), 12)
    slack = max(
        0.5 * 10.0 ** -len(decimals), min(0.5 * 10**zeros, LOOSEST_ROUNDING * number) if zeros and len(whole) > 2 else 0
    )
    return abs(number - float(shown)) <= slack + 1e-9
