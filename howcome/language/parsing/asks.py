"""Fills in what is asked: each kind's columns, metric, order and so on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from howcome.core.audience import HIGHEST_LEVEL, LOWEST_LEVEL
from howcome.core.case import Cell
from howcome.core.question import MARGIN, PREDICTED_LABEL, SCORE, TRUE_LABEL, Ask, Condition
from howcome.language.parsing.conditions import score_figure
from howcome.language.parsing.labels import DETAILS_OF, METRICS, STYLES
from howcome.language.parsing.lexicon import terms_of, words_of
from howcome.language.parsing.operands import columns_of, key_of, operand_of, spoken_outcome
from howcome.language.parsing.reading import Mention, Reading, is_clear
from howcome.language.parsing.words import listed, word_lists, word_set

WITH_FEATURES = ("importance", "statistic", "dependence", "tipping_point", "recourse", "compare")
SPLIT_BY_A_COLUMN = ("count", "labels", "score", "fairness")
INSTEAD_WITH_COLUMNS = {"why": "importance", "prediction": "dependence", "confidence": "dependence"}
SCHOOL_STARTS_AT, ADULT_LEVEL = 5, 12
LEVELS = {"child": 4, "simple": 5, "teen": 10, "university": 14, "technical": 17, "expert": 18}


def asks_about_data(kinds: Sequence[str], reading: Reading) -> list[Ask]:
    """Where there are two kinds, each part of the message goes to one that has a use for it, or else to the first."""
    asked = reading.having("a")
    columns = _distinct(column for one in asked if one.is_on_card for column in columns_of(one, reading))
    results = _distinct(operand_of(one, reading) for one in asked if not one.is_on_card)
    outcome, negated = spoken_outcome(reading)
    if "score" in kinds and (named := _class_in_full(reading)):
        outcome, negated = named, False
    asks = [_with_details(Ask(kind, outcome=outcome, negated=negated), reading) for kind in kinds]
    at = _taker(kinds, (*WITH_FEATURES, "show"))
    asks[at] = _with_columns(asks[at], columns, results, reading)
    parts: dict[tuple[str, ...], dict[str, Any]] = {
        (*SPLIT_BY_A_COLUMN, "statistic", "prediction"): {"by": _keys(reading.having("by"), reading)},
        ("show", "importance", "errors", "similar"): {"top": _top(reading)},
        ("show",): _order(reading),
        ("recourse",): {"without": kept_columns(reading)},
        ("recourse", "tipping_point"): {"goal": _goal(reading)},
        ("threshold", "score"): {
            "threshold": next((score_figure(one, reading) for one in reading.having("thr")), None)
        },
    }
    for takers, fields in parts.items():
        at = _taker(kinds, takers)
        asks[at] = replace(asks[at], **{name: value for name, value in fields.items() if value})
    return [one for ask in asks for one in _for_each_metric(ask, reading)]


def ask_about_talk(kind: str, reading: Reading) -> Ask:
    term = reading.words_of("term") or reading.words_of("like")
    match kind:
        case "set_profile":
            return Ask(kind, profile=tuple(_profile(reading)))
        case "analogy" | "another":
            return Ask(kind, domain=term)
        case "switch_model":
            said = set(terms_of(reading.message.text))
            named_models = (name for name in reading.lexicon.models if said.issuperset(terms_of(name)))
            return Ask(kind, model=next(named_models, term))
        case "restyle":
            return Ask(kind, style=reading.likeliest(STYLES))
        case "unhelpful" | "simpler":
            return Ask(kind, fault=reading.likeliest(DETAILS_OF[kind]))
        case "define":
            return _definition(reading)
        case "cannot_change" | "can_change" | "contest":
            named = [one for one in reading.having("keep", "a") if one.is_on_card]
            return Ask(kind, about=_distinct(column for one in named for column in columns_of(one, reading)))
    return Ask(kind)


def kept_columns(reading: Reading) -> tuple[str, ...]:
    """What can't be changed, and is none of the model's columns, needs no holding still."""
    kept = [one for one in reading.having("keep") if one.is_on_card and is_clear(one)]
    return _distinct(column for one in kept for column in columns_of(one, reading))


def _class_in_full(reading: Reading) -> str | None:
    """A measure is of another class if that is named, so a name that the tagger passed over is looked for."""
    taken = reading.used.difference(*(one.span.places for one in reading.having("o")))
    said = f" {' '.join(word for at, word in enumerate(reading.message.words) if at not in taken)} "
    names = {f" for {' '.join(words_of(one.name))} ": label for label, one in reading.card.outcomes.items()}
    return next((names[name] for name in sorted(names, key=len, reverse=True) if name in said), None)


def _distinct(names: Any) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, names)))


def _keys(mentions: Sequence[Mention], reading: Reading) -> tuple[str, ...]:
    return _distinct(key_of(one, reading) for one in mentions)


def _taker(kinds: Sequence[str], takers: Sequence[str]) -> int:
    return next((at for at, kind in enumerate(kinds) if kind in takers), 0)


def _with_details(ask: Ask, reading: Reading) -> Ask:
    details: dict[str, Any] = {}
    if ask.kind in ("count", "statistic"):
        details["statistic"] = reading.likeliest(DETAILS_OF[ask.kind])
    elif ask.kind == "recourse" and not ask.outcome and reading.card.outcomes:
        # "What can I do?" asks for good news. "What would change it?" asks for the other result, good or bad.
        words = reading.message.words
        details["negated"] = any(
            " ".join(pair) in word_set("other result") or pair[0] in word_set("other result")
            for pair in pairwise([*words, ""])
        )
    elif ask.kind == "importance" and not reading.having("a"):
        details["least"] = any(
            word == "least" and before != "at" for before, word in pairwise(["", *reading.message.words])
        )
    elif ask.kind == "why":
        details["side"] = reading.likeliest(("against", "for", "up", "down"), 0.5)
    return replace(ask, **details)


def _with_columns(ask: Ask, columns: tuple[str, ...], results: tuple[str, ...], reading: Reading) -> Ask:
    """`results` are operands. Only a statistic measures one: any other kind is about the results as it is."""
    if ask.kind in ("statistic", "again"):
        classes = {TRUE_LABEL: "labels", PREDICTED_LABEL: "prediction"} if reading.card.outcomes else {}
        if ask.kind == "statistic" and not columns and results and results[0] in classes:
            return replace(ask, kind=classes[results[0]], statistic=None)
        columns += tuple(result for result in results if result not in classes)
    if not columns and ask.kind == "statistic":
        return _of_no_column(ask, reading)
    if not columns:
        return ask
    if ask.kind in SPLIT_BY_A_COLUMN:
        return replace(ask, by=_distinct(reading.card.owner.get(column, column) for column in columns))
    kind = INSTEAD_WITH_COLUMNS.get(ask.kind, ask.kind)
    return (
        replace(ask, kind=kind, features=columns, side=None) if kind in WITH_FEATURES else replace(ask, about=columns)
    )


def _of_no_column(ask: Ask, reading: Reading) -> Ask:
    """A total of rows is their count, and "what do they go for on average?" is about what is predicted."""
    if ask.statistic == "sum":
        return replace(ask, kind="count", statistic=None)
    if reading.card.outcomes or reading.having("hi", "lo"):
        return ask
    return replace(ask, features=(TRUE_LABEL if reading.card.target_column and not reading.having("c") else SCORE,))


def _for_each_metric(ask: Ask, reading: Reading) -> list[Ask]:
    if ask.kind != "score":
        return [ask]
    metrics: list[Any] = [metric for metric in METRICS if reading.says(metric)] or [reading.likeliest(METRICS, 0.2)]
    return [replace(ask, metric=metric) for metric in metrics]


def _top(reading: Reading) -> int | None:
    counts = (one.number.number for one in reading.having("top") if one.number)
    return next((int(count) for count in counts if count and count >= 1), None)


def _order(reading: Reading) -> dict[str, Any]:
    sorters = reading.having("hi", "lo")
    if not sorters:
        ends = {"highest", "lowest"}.intersection(reading.message.words) if reading.having("top") else ()
        return {"order": SCORE, "descending": "highest" in ends} if len(ends) == 1 else {}
    mention = max(sorters, key=lambda one: 2 * is_clear(one) if one.is_on_card else 1)
    order, descending = key_of(mention, reading), mention.span.role == "hi"
    return {"order": order, "descending": descending and order != MARGIN}


def _goal(reading: Reading) -> Condition | None:
    for mention in sorted(reading.having("goal"), key=lambda one: one.number is None):
        sign = {"up": ">", "down": "<"}.get(mention.span.sign, mention.span.sign)
        figure = score_figure(mention, reading)
        if sign in ("<", "<=", ">", ">=", "=") and (figure is not None or not reading.card.outcomes):
            return Condition(PREDICTED_LABEL, sign, figure)  # type: ignore[arg-type]
    return None


def _definition(reading: Reading) -> Ask:
    named = [one for one in reading.having("a", "name") if one.is_on_card]
    known = [one for one in named if one.link.entry]
    about = _distinct(column for one in known for column in columns_of(one, reading))
    return Ask("define", about=about, term=next((one.words for one in reading.having("term", "a", "name", "o")), None))


def _profile(reading: Reading) -> Iterator[tuple[str, Cell]]:
    if level := _stated_level(reading) or LEVELS.get(reading.likeliest(tuple(LEVELS), 0.5) or ""):
        yield "level", level
    for part, options in (("style", STYLES), ("length", ("short", "long"))):
        if chosen := reading.likeliest(options, 0.5):
            yield part, chosen
    for job in (one.words.lower() for one in reading.having("job")):
        fields = (
            name
            for name, jobs in word_lists()["knows"].items()
            if any(f" {one} " in f" {job} " for one in listed(jobs))
        )
        yield "knows", next(fields, job)
    yield from (("interest", one.words.lower()) for one in reading.having("like"))


def _stated_level(reading: Reading) -> int | None:
    """From "I'm eight", "5th grade" or "year 9". An adult's age tells nothing of their level."""
    for mention in reading.having("grade", "age"):
        if mention.number is None or mention.number.number is None:
            continue
        number, is_age = int(mention.number.number), mention.span.role == "age"
        level = number - SCHOOL_STARTS_AT * is_age - (reading.message.word(mention.span.places.start - 1) == "year")
        if not is_age or level <= ADULT_LEVEL:
            return min(max(level, LOWEST_LEVEL), HIGHEST_LEVEL)
    return None
