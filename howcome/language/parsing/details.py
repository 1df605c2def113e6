"""Filling in an ask: its metric, outcome, term and so on."""

from collections.abc import Sequence
from dataclasses import replace

from howcome.core.question import PREDICTED_LABEL, TRUE_LABEL, Ask, Condition
from howcome.language.parsing.mentions import Mention
from howcome.language.parsing.numbers import plain
from howcome.language.parsing.preferences import first_fit, name_after, stated_profile, style_in
from howcome.language.parsing.quantities import find_quantities
from howcome.language.parsing.reading import Reading
from howcome.language.parsing.subjects import columns_asked_about, split_by
from howcome.language.parsing.suitability import LONGEST_RANKING
from howcome.language.parsing.words import grammar, table

WITH_FEATURES = {"importance", "statistic"}


def ranks(reading: Reading) -> dict[int, int]:
    """The numbers that say how many things to list ("the top three"), by their place."""
    counted = {one.start - 1 for one in reading.mentions if one.match.complete and not one.plain}
    found = {}
    for at, token in enumerate(reading.tokens):
        if token.word.isdigit() and token.number and not token.form and at not in reading.slots:
            noun = grammar("ranking").skip(reading.words, at + 1)
            is_listed = noun > at + 1 or reading.word(noun).removesuffix("s") in grammar("factor", "listed")
            if (
                reading.word(at - 1) in {"top", "first", "best"}
                or (is_listed and at not in counted)
                or _counts_rows(reading, at)
            ):
                found[at] = int(token.number)
    return found


def _counts_rows(reading: Reading, at: int) -> bool:
    """The 3 of "show me 3 rejected people", but not of "show me 3 bedroom houses"."""
    is_measure = reading.word(at + 1) in grammar("unit") or any(
        one.start == at + 1 and one.entry.role == "column" for one in reading.mentions
    )
    names_rows = any(at < start <= at + 3 for start in reading.people_at)
    return reading.word(at - 1) in grammar("listing") and names_rows and not is_measure


def build_asks(reading: Reading, kind: str, places: range) -> list[Ask]:
    """The ask of this kind that the tokens at `places` make. "Precision and recall" makes two."""
    ask, words = _build_ask(reading, kind, places), reading.free_words(places)
    metrics = [
        name for name, phrases in table("details", "metric").items() if kind == "score" and phrases.within(words)
    ]
    return [replace(ask, metric=metric) for metric in metrics[: None if "and" in words else 1]] or [ask]


def _build_ask(reading: Reading, kind: str, places: range) -> Ask:
    words = reading.free_words(places)
    columns = columns_asked_about(reading, kind, places)
    outcome = next((one for one in reading.mentions if one.start in places and one.entry.role == "outcome"), None)
    ask = Ask(
        kind,
        features=columns if kind in WITH_FEATURES else (),
        about=() if kind in WITH_FEATURES else columns,
        by=tuple(filter(None, [split_by(reading, kind, places)])),
        outcome=str(outcome.entry.value) if outcome else None,
        negated=outcome is not None and _is_undone(reading, outcome),
    )
    top = next((count for at, count in ranks(reading).items() if at in places), None)
    match kind:
        case "importance" | "why" | "similar":
            if kind == "importance" and not (columns or top):
                top = _spare_number(reading) or (1 if _asks_for_one(words) else None)
            return replace(ask, top=top, side=None if kind == "similar" or columns else first_fit("side", words))  # type: ignore[arg-type]
        case "show":
            end = first_fit("extreme", reading.words)
            order = next(iter(columns), "@score") if end else None
            return replace(ask, top=top, order=order, descending=end == "max", statistic=end)
        case "statistic":
            return replace(ask, statistic=first_fit("statistic", words))
        case "recourse":
            return replace(ask, goal=None if reading.lexicon.card.outcomes else _goal(reading))
        case "define" | "analogy" | "switch_model":
            field = {"define": "term", "analogy": "domain", "switch_model": "model"}[kind]
            return replace(ask, **{field: name_after(reading, kind)})  # type: ignore[arg-type]
        case "unhelpful":
            return replace(ask, fault=first_fit("complaint", words))
        case "restyle":
            return replace(ask, style=style_in(words))
        case "set_profile":
            return Ask(kind, profile=stated_profile(reading))
    return ask


def _goal(reading: Reading) -> Condition | None:
    """What a regressor's prediction should come to: "the price above 200,000", or just "above 200,000"."""
    for term in (*reading.filters, *reading.facts):
        if term.conditions[0].column == TRUE_LABEL:
            return term.conditions[0]
    for change in (term.change for term in reading.changes):
        if change and change[:2] == (TRUE_LABEL, "set"):
            return Condition(TRUE_LABEL, "=", change.value)
    for quantity in find_quantities(reading, set()):
        if quantity.at in reading.loose and (quantity.bounds or quantity.operation == "set"):
            reading.loose.remove(quantity.at)
            comparison, value = quantity.bounds[0] if quantity.bounds else ("=", quantity.amount)
            return Condition(TRUE_LABEL, comparison, plain(value))
    direction = first_fit("direction", reading.words)
    return Condition(PREDICTED_LABEL, "<" if direction == "lower" else ">", None) if direction else None


def _spare_number(reading: Reading) -> int | None:
    """The "three" of "name the three that count most"."""
    if len(reading.loose) != 1 or not (word := reading.word(at := reading.loose[0])).isdigit():
        return None
    if reading.tokens[at].form or not 0 < int(word) <= LONGEST_RANKING or reading.word(at + 1) in grammar("unit"):
        return None
    reading.loose.clear()
    return int(word)


def _is_undone(reading: Reading, outcome: Mention) -> bool:
    lead = reading.words[max(0, outcome.start - 6) : outcome.start]
    opening = max((at for at, word in enumerate(lead) if word in {",", "and", "but", "?", "."}), default=-1)
    return grammar("undoing").within(lead[opening + 1 :]) ^ outcome.match.flipped ^ outcome.entry.negated


def _asks_for_one(words: Sequence[str]) -> bool:
    """As in "the most important feature", and not "features" or "feature importance"."""
    following = [*words[1:], ""]
    has_one = any(
        word in grammar("factor") and not after.startswith("importance")
        for word, after in zip(words, following, strict=False)
    )
    return has_one and bool({"most", "top", "biggest", "main", "strongest"} & set(words))
