"""Words for a table of moments: lags, rolling figures, cycles, and things that are on or off."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd

from howcome.core.card import Card, Column, Concept, Outcome, Subject, Timing
from howcome.language.english import is_plural, with_article
from howcome.language.parsing.words import english, listed
from howcome.language.times.words import home_data
from howcome.models.naming import lists
from howcome.models.naming.names import NameReader
from howcome.models.naming.values import yes_and_no
from howcome.models.timeline import Timeline

MINUTE, HOUR, DAY, WEEK = 60, 3600, 86_400, 604_800
SECONDS = {"m": MINUTE, "h": HOUR, "d": DAY, "w": WEEK}
LENGTH = re.compile(r"\b(\d+)(?: (m|mins?|minutes?|h|hrs?|hours?|d|days?|w|wks?|weeks?))?\b")
NAMED_LENGTH = re.compile(r"\b(?:same (?:time|hour) )?(?:(yesterday)|(?:last|prev|previous) (hour|day|week))\b")
LAG = {"lag", "lagged", "shift", "shifted", "ago", "prev", "previous", "minus"}
ROLLING = {"roll", "rolling", "rollmean", "moving", "ma", "sma", "ema", "ewm", "ewma"}
FIGURES = {"mean": "average", "avg": "average", "average": "average", "median": "typical", "max": "highest"}
FIGURES |= {"min": "lowest", "sum": "total", "std": "swing in", "diff": "change in", "delta": "change in"}
WAVES = {"sin": "sine", "sine": "sine", "cos": "cosine", "cosine": "cosine"}
CYCLES = {
    "time of day": {"hour", "hr", "hod", "tod", "time", "minute", "daily"},
    "day of the week": {"dow", "weekday", "dayofweek", "weekly", "wday"},
    "time of year": {"month", "doy", "dayofyear", "year", "yearly", "annual", "season"},
}
TURNS = {"time of day": "hour", "day of the week": "weekday", "time of year": "date"}
BARE_UNITS = {"kwh": ("electricity use", "kWh"), "wh": ("electricity use", "Wh"), "kw": ("power", "kW")}
BARE_UNITS |= dict.fromkeys(("litres", "liters", "l"), ("water", "litres")) | {"gallons": ("water", "gallons")}
BARE_UNITS |= {"watts": ("power", "W"), "w": ("power", "W"), "m 3": ("volume", "m³")}
LAST_UNITS = {"w": ("power", "W"), "v": ("voltage", "V"), "sec": ("time", "seconds")}
STATES = {"on": "off", "open": "closed", "running": "stopped", "active": "idle"}
DOING = {"charging", "heating", "cooling", "defrosting", "locked", "occupied", "connected", "lit", "full", "detected"}
CALLED_FOR = {"demand", "call", "request", "relay", "switch", "enabled", "state", "status"}
SPARE = {"is", "at", "contact", "sensor", "state", "status"}
THINGS = {"ev": "electric car", "tv": "TV", "ac": "air conditioning"}
OCCASIONS = {
    "weekend": "the weekend",
    "holiday": "a holiday",
    "weekday": "a weekday",
    "night": "night",
    "raining": "raining",
}
SWITCHED = {
    "on": ("come on", "came on", "turn on", "turned on", "switch on", "switched on", "running"),
    "off": ("go off", "went off", "turn off", "turned off", "switch off", "switched off", "stay off"),
}


class Drafted(NamedTuple):
    name: str
    base: Column


def with_times(card: Card, timing: Timing, frame: pd.DataFrame) -> Card:
    timeline = Timeline.of(frame, timing)
    subject = card.subject if card.subject.personal else Subject(one="reading", many="readings")
    card = card.changed(time=timing, subject=subject, id_column=card.id_column or timing.column)
    if card.target and not card.outcomes and (bare := BARE_UNITS.get(" ".join(_words(card.target_column or "")))):
        card = card if card.target.given else card.changed(target=_named(card.target, *bare))
    card = _with_everyday_target(card)
    reader, step = NameReader(list(frame), card.field, subject, {}), float(np.median(timeline.lasts))
    past = {
        key: _named(column, found.name, column.unit or found.base.unit, quantity=found.base.quantity)
        for key, column in card.columns.items()
        if column.range and not column.given and (found := _of_the_past(key, card, reader, step))
    }
    past = {key: column for key, column in past.items() if [one.name for one in past.values()].count(column.name) == 1}
    waves, joint = dict(_waves(card)), dict(card.joint)
    for cycle in CYCLES:
        if keys := tuple(key for key, column in waves.items() if column.definition == _code_for(cycle)):
            joint[cycle] = keys
    concepts = {
        name: concept.changed(columns=left)
        for name, concept in card.concepts.items()
        if len(left := [key for key in concept.columns if key not in past | waves]) > 1
    }
    if len(past) > 1:
        concepts["recent past"] = Concept(columns=tuple(past), definition="what the earlier readings were")
    concepts |= {name: Concept(columns=keys) for name, keys in joint.items() if name in CYCLES}
    homely = {key: _at_home(key, _as_a_state(key, column)) for key, column in card.columns.items()}
    if (place := homely.get(timing.place or "")) and set(_words(place.name)) <= english().keys():
        homely[str(timing.place)] = place.changed(readable=True, in_words=False, clause=None, clauses={})
    return _with_states(card.changed(columns=homely | past | waves, joint=joint, concepts=concepts))


def _with_everyday_target(card: Card) -> Card:
    """A household calls its radiator the heating."""
    if card.target is None or card.target.given:
        return card
    words = {*_words(card.target_column or ""), *_words(card.target.unit or "")}
    called = home_data()["targets also called"].items()
    also = next((listed(names) for signs, names in called if words & set(signs.split())), [])
    return card.changed(target=card.target.changed(synonyms=tuple(dict.fromkeys([*card.target.synonyms, *also]))))


def _at_home(key: str, column: Column) -> Column:
    """With the words that a household has for it."""
    words = _words(key)
    if column.given:
        return column
    if column.range and (bare := BARE_UNITS.get(" ".join(words))):
        return column.changed(name=bare[0], unit=bare[1], readable=True, in_words=False)
    in_full = {lists.pairs("abbreviations").get(word, word) for word in words}
    is_other_measure = words[-1:] == ["w"] and not in_full.isdisjoint(lists.listed("quantities"))
    if column.range and not (column.unit or is_other_measure) and words[1:] and (last := LAST_UNITS.get(words[-1])):
        return column.changed(name=" ".join([*words[:-1], last[0]]), unit=last[1], readable=True, in_words=False)
    if column.range and (size := re.match(r"pm ?(2 ?5|10)", " ".join(words))):
        return column.changed(name="PM10" if size[1] == "10" else "PM2.5", readable=True, in_words=False)
    if column.range and not column.readable and not {"price", "tariff"}.isdisjoint(words):
        unit = column.unit or ("p" if {"p", "pence"} & set(words) else None)
        return column.changed(name="price", unit=unit, readable=True, in_words=False)
    if column.range and "".join(words).startswith(("setpoint", "targettemp", "thermostat")):
        unit = column.unit or {"c": "°C", "f": "°F"}.get(words[-1])
        named = {"name": "thermostat setting", "readable": True, "quantity": False, "changed_by": "choice"}
        return column.changed(**named, unit=unit, synonyms=("thermostat", "set point", *column.synonyms))
    if column.statements and "open" in column.values.values():
        shut = {value: ("open",) if value == column.yes else ("shut", "closed") for value in column.values}
        return column.changed(value_synonyms=shut | column.value_synonyms)
    called = home_data()["columns also called"]
    also = (name for word in words if word in called for name in listed(called[word]))
    return column.changed(synonyms=tuple(dict.fromkeys([*column.synonyms, *also])))


def _as_a_state(key: str, column: Column) -> Column:
    """A yes/no column such as window_open, a door that is open or closed, car_charging, someone_home or is_weekend."""
    words, spelled = [word for word in _words(key) if word not in SPARE], {one.lower(): one for one in column.values}
    if own := next((state for state, other in STATES.items() if spelled.keys() == {state, other}), None):
        words = [*(word for word in words if word != own), own]
        column = column if column.given else column.changed(kind="yes_no", yes=spelled[own])
    *things, state = words or [""]
    thing = " ".join(THINGS.get(word, word) for word in things)
    is_plain = column.readable or column.in_words or all(word in THINGS or word in english() for word in things)
    if column.kind != "yes_no" or column.yes is None or column.given or not is_plain:
        return column

    def either(yes: str, no: str) -> dict[str, str]:
        return {value: yes if value == column.yes else no for value in column.values}

    if thing in ("someone", "somebody", "anyone", "anybody"):
        return column.changed(statements=either(f"someone is {state}", f"nobody is {state}"))
    if not thing and state in OCCASIONS:
        return column.changed(statements=either(f"it is {OCCASIONS[state]}", f"it is not {OCCASIONS[state]}"))
    if not thing or not (state in STATES or state in DOING):
        return column
    states, verb = (state, STATES.get(state, f"not {state}")), "are" if is_plural(things[-1]) else "is"
    return column.changed(
        name=thing,
        readable=True,
        in_words=False,
        clauses={},
        synonyms=tuple(dict.fromkeys([" ".join([*things, state]), *column.synonyms])),
        values=either(*states),
        statements=either(*(f"the {thing} {verb} {one}" for one in states)),
    )


def _words(key: str) -> list[str]:
    return re.findall(r"[a-z]+|\d+", re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", key).lower().replace("t-", "minus "))


def _named(column: Column, name: str, unit: str | None, **fields: object) -> Column:
    """What is past can't be advised on."""
    measured = {"range": column.range, "whole": column.whole, "follows": column.follows}
    return Column(name=name, unit=unit, change="never", **measured, **fields)  # type: ignore[arg-type]


def _of_the_past(key: str, card: Card, reader: NameReader, step: float) -> Drafted | None:
    """A count with no unit is of readings."""
    text, seconds, has_unit = " ".join(_words(key)), step, False
    if named := NAMED_LENGTH.search(text):
        text, seconds = f"{text.replace(named[0], '')} lag", DAY if named[1] else SECONDS[named[2][0]]
    elif found := [*LENGTH.finditer(text)][-1:]:
        count, unit = found[0].groups()
        text, seconds = (
            text[: found[0].start()] + text[found[0].end() :],
            int(count) * SECONDS.get((unit or " ")[0], step),
        )
        has_unit = unit is not None
    words = text.split()
    figure = next((FIGURES[word] for word in words if word in FIGURES), None)
    is_rolling = not ROLLING.isdisjoint(words) or (figure and has_unit) or figure == "change in"
    is_lag = not LAG.isdisjoint(words) and (named or found or not {"shift", "minus"} & set(words))
    base = _base([word for word in words if word not in {*LAG, *ROLLING, *FIGURES, "t"}], card, reader)
    if base is None or not (is_rolling or is_lag):
        return None
    if is_rolling:
        stretch = _length(seconds).removeprefix("a ").removeprefix("an ") if named or found else "few readings"
        return Drafted(f"{figure or 'average'} {base.name} over the last {stretch}", base)
    names = {DAY: "at this time yesterday", WEEK: "at this time last week"} if step < DAY else {DAY: "the day before"}
    return Drafted(f"{base.name} {names.get(round(seconds), f'{_length(seconds)} earlier')}", base)


def _base(words: list[str], card: Card, reader: NameReader) -> Column | None:
    """The column that it is taken from: with no words for it, the target."""
    columns = ({card.target_column or "": card.target} if card.target else {}) | card.all_columns
    for key, column in columns.items():
        is_plain = {*LAG, *ROLLING}.isdisjoint(_words(key)) and not any(map(str.isdigit, _words(key)))
        if is_plain and set(words) <= set(_words(key)) and column.range and (column.readable or column.in_words):
            return column
    if bare := BARE_UNITS.get(" ".join(words)):
        return Column(name=bare[0], unit=bare[1])
    name = reader.read("_".join(words)) if words else None
    return Column(name=name.text, unit=name.unit) if name and name.readable else None


def _length(seconds: float) -> str:
    sizes = (("week", WEEK), ("day", DAY), ("hour", HOUR), ("minute", MINUTE), ("second", 1))
    unit, size = next((unit, size) for unit, size in sizes if round(seconds) % size == 0)
    count = round(seconds / size)
    return with_article(unit) if count == 1 else f"{count} {unit}s"


def _waves(card: Card) -> Iterator[tuple[str, Column]]:
    for key, column in card.columns.items():
        words = set(_words(key))
        cycle = next((cycle for cycle, signs in CYCLES.items() if words & signs), None)
        cycle = "day of the week" if {"day", "week"} <= words else cycle
        if cycle and column.range and not column.given and (wave := words & WAVES.keys()):
            name = f"{WAVES[wave.pop()]} of the {TURNS[cycle]}"
            yield (
                key,
                _named(column, name, None, quantity=False, definition=_code_for(cycle)),
            )


def _code_for(cycle: str) -> str:
    return f"a code for the {cycle}"


def _with_phases(card: Card) -> Card:
    """Of three or more states, such as idle, washing and spinning, or of two of which one is rest."""
    names = {label: " ".join(_words(label)) for label in card.outcomes}
    is_named = card.target and (card.target.readable or card.target.in_words)
    are_states = len(names) > 2 or not {"off", "idle", "standby"}.isdisjoint(names.values())
    if not are_states or not (card.target and is_named) or not all(name[:1].isalpha() for name in names.values()):
        return card
    thing = re.sub(r" (?:state|status|mode|speed)$", "", card.target.name)
    outcomes = {label: Outcome(name=name, verb=f"be {name}", noun=f"being {name}") for label, name in names.items()}
    return card.changed(outcomes=outcomes, decides=True, subject=card.subject.changed(decided=f"the {thing}"))


def _with_states(card: Card) -> Card:
    """A target such as heating_on, or one whose values are on and off, is a thing that the model switches."""
    words, labels = _words(card.target_column or card.name), list(card.outcomes)
    spelled = {label.lower(): label for label in labels}
    state = next((state for state, other in STATES.items() if spelled.keys() == {state, other}), None)
    if state:
        pair: tuple[str, str] | None = spelled[state], spelled[STATES[state]]
    else:
        state, pair = next((word for word in words if word in STATES), None), yes_and_no(labels)
        if not state and words[1:] and words[-1] in CALLED_FOR:
            state, words = "on", [{"heat": "heating", "cool": "cooling"}.get(word, word) for word in words[:-1]]
    if card.subject.personal or (card.target and card.target.given):
        return card
    if not (state and pair):
        return _with_phases(card)
    spare = {*STATES, *STATES.values(), "is", "state", "status", "decision", "action", "label", "target", "y"}
    thing = " ".join([word for word in words if word not in spare] or _words(card.name))
    outcomes = {
        label: Outcome(name=name, verb=f"be {name}", noun=f"being {name}", synonyms=SWITCHED.get(name, ()))
        for label, name in zip(pair, (state, STATES[state]), strict=True)
    }
    outcomes = {label: outcomes[label] for label in labels}
    target = card.target and card.target.changed(name=thing, values={key: one.name for key, one in outcomes.items()})
    subject = card.subject.changed(decided=f"the {thing}")
    return card.changed(outcomes=outcomes, target=target, decides=True, subject=subject)
