"""Finds the unit that a column's name holds."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from howcome.language.grammar import base_of
from howcome.models.naming.english import is_participle
from howcome.models.naming.lists import listed, pairs, pairs_for, reworded

Split = tuple[list[str], str | None, str | None]
"""The words that are left, the unit, and a phrase for a value where "name of value" would read badly."""

SCALES = {"ten": 10, "hundred": 100, "thousand": 1000, "k": 1000, "million": 10**6, "billion": 10**9}
SCALED = re.compile(rf"(.*?) ?(?<![a-z\d])({'|'.join(SCALES)}|10+)(?:['’]?s)?(?![a-z\d])(?: of)? ?(.*)")


class Unit(NamedTuple):
    shown: str | None = None
    scale: int = 1
    period: str | None = None
    """Of an amount of money: the "month" of "USD per month"."""
    is_known: bool = True


def as_unit(text: str, units: Mapping[str, str]) -> Unit:
    """A unit as someone wrote it: "kg", "USD per month", "thousands of dollars", "$1,000s"."""
    if not (typed := reworded(text.lower(), "unit")):
        return Unit()
    if (found := re.fullmatch(r"(.+) divided by (10+)", typed)) and (unit := as_unit(found[1], units)).is_known:
        return unit._replace(scale=unit.scale * int(found[2]))
    found = re.fullmatch(r"(.+?) ?(?:/|\bper |\ban? )(year|month|week|day|hour)", typed)
    if found and (unit := as_unit(found[1], units)).shown in listed("currencies"):
        return unit._replace(period=found[2])
    if (
        typed not in units
        and (found := SCALED.fullmatch(typed))
        and not (found[1] and found[3])
        and "per" not in found[1].split()
    ):
        unit = as_unit(found[1] or found[3], units) if found[1] or found[3] else Unit()
        if (unit.is_known or not found[1]) and (unit.shown or found[2] != "k"):
            return unit._replace(scale=SCALES.get(found[2]) or int(found[2]))
    known = (
        {shown.lower(): shown for shown in units.values() if shown != "in"} | pairs("units_by_themselves") | dict(units)
    )
    shown = known.get(typed.removeprefix("degrees ")) or (f"{typed}s" if f"{typed}s" in listed("times") else None)
    return Unit(shown or (text.lower() if text.istitle() and len(text) > 3 else text), is_known=bool(shown))


def without_unit(words: list[str], units: Mapping[str, str]) -> Split:
    if len(words) > 2 and words[-1].isdigit() and (found := without_unit(words[:-1], units))[1]:
        return [*found[0], words[-1]], found[1], None
    if (unit := units.get(" ".join(words).lower())) in pairs("measured_in"):
        return pairs("measured_in")[unit].split(), unit, None
    return _rate(words, units) or _at_the_end(words, units) or _at_the_start(words, units) or (words, None, None)


def is_duration(words: list[str]) -> bool:
    """Whether the words name a length of time, or something that takes one."""
    return bool(words) and (_names_a_time(words) or _is_activity(words[-1]))


def _names_a_time(words: list[str]) -> bool:
    return (
        words[0] == "time"
        or (words[-1].endswith("time") and words[-1] not in ("daytime", "nighttime"))
        or words[-1] in (*listed("durations"), *listed("only_up", "changes"))
    )


def _is_activity(word: str) -> bool:
    return word in listed("activities") or bool(re.fullmatch(r"(?!morn|even|remain|build)\w{3,}ing", word))


def _rate(words: list[str], units: Mapping[str, str]) -> Split | None:
    """ "seed_kg_ha" and "flow_ml_per_hour"."""
    *rest, over = (word for at, word in enumerate(words) if word != "per" or at != len(words) - 2)
    if len(rest) < 2 or f"{rest[-1]} {over}".lower() in units:
        return None
    top, bottom = {**units, "t": "t"}.get(rest[-1].lower()), pairs("rates").get(over.lower())
    if (
        top
        and bottom
        and top not in (*listed("times"), "%")
        and top not in listed("currencies")
        and rest[-2] not in listed("links")
    ):
        return rest[:-1], f"{top}/{bottom}", None
    return None


def _at_the_end(words: list[str], units: Mapping[str, str]) -> Split | None:
    lower = [word.lower() for word in words]
    known = {**units, **pairs_for("units_after", lower[:-1])}
    for size in (2, 1):
        rest, unit = words[:-size], known.get(" ".join(lower[-size:]))
        if rest[-1:] == ["in"] and len(rest) > 1:
            if unit := unit or known.get(f"{lower[-1]}s"):
                return rest[:-1], unit, None
        elif unit and rest and _could_measure(words[-1], unit, rest[-1]) and (name := _measured(rest, unit)):
            return name, unit, None
    return None


def _could_measure(written: str, unit: str, noun: str) -> bool:
    """The end of "PriceMM" and of "StockKG" may be someone's initials, and that of "cost_kg" is what is bought."""
    if noun in listed("sums"):
        return unit in (*listed("currencies"), "%", "cents", "pounds")
    return len(written) != 2 or not written.isupper() or noun in listed("dimensions")


def _at_the_start(words: list[str], units: Mapping[str, str]) -> Split | None:
    unit, rest = units.get(words[0].lower()), words[1:]
    goes_on = bool(rest) and (rest[0] in listed("links") or is_participle(rest[0])) and rest[0] != "per"
    if unit in listed("times") and rest:
        if (
            len(rest) == 2
            and rest[0] == "of"
            and rest[1].endswith("ing")
            and base_of(rest[1]) in listed("habits", "grammar")
        ):
            return ["time", "spent", rest[1]], unit, f"{{value}} of {rest[1]}"
        if rest[0] == "of" and len(rest) > 1:
            return rest[1:], unit, f"{{value}} {' '.join(rest)}"
        if goes_on:
            return ["time", *rest], unit, None if {"since", "by"} & set(rest) else f"{{value}} {' '.join(rest)}"
        return (rest, unit, None) if rest[-1] in listed("only_up", "changes") and rest[0] != "per" else None
    if unit in listed("distances") and goes_on and rest[0] != "of":
        return ["distance", *rest], unit, f"{{value}} {' '.join(rest)}"
    if unit in listed("areas") and rest:
        return (["area", *rest] if rest[0] in listed("links") else _measured(rest, unit) or rest), unit, None
    return (["percentage", *rest], unit, None) if unit == "%" and (goes_on or not rest) else None


def _measured(words: list[str], unit: str) -> list[str] | None:
    """What the unit measures. None where it is itself the noun: "price per kg", "visits in the last 30 days"."""
    if words[-1] in (*listed("links"), "last", "past") or words[-1].isdigit():
        return None
    if unit in listed("times"):
        is_brief = unit in ("seconds", "minutes", "hours")
        return words if _names_a_time(words) else [*words, "time"] if is_brief and _is_activity(words[-1]) else None
    if all(word in listed("statistics") or word in listed("periods") for word in words):
        return [*words, "distance"] if unit in listed("distances") else None
    if unit in listed("areas") and not {"area", "size", "space"} & set(words):
        return [*words, "area"]
    return [*words, "size"] if words[-1] == "engine" and unit in ("cc", "liters", "litres") else words
