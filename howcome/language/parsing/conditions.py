"""Which rows a message picks."""

from collections.abc import Sequence
from itertools import islice, product
from math import inf
from typing import cast, get_args

from howcome.core.question import (
    CLOSE,
    ERROR,
    PREDICTED_LABEL,
    TRUE_LABEL,
    WRONG,
    Comparison,
    Condition,
    Doubt,
    Reference,
    Where,
)
from howcome.language.parsing.amounts import amount_of, end_of_scale, is_in_its_name, named_bound, value_holding
from howcome.language.parsing.lexicon import Entry
from howcome.language.parsing.numbers import plain
from howcome.language.parsing.operands import feared, operand_of, scored_class
from howcome.language.parsing.reading import Mention, Reading
from howcome.language.parsing.units import conversion, unit_after
from howcome.language.parsing.words import listed, stem, word_lists

Clause = tuple[Condition, ...]
RELATIVE: dict[str, tuple[Comparison, Reference]] = {
    "high": (">", Reference(quantile=0.5)),
    "low": ("<", Reference(quantile=0.5)),
    ">avg": (">", Reference(mean=True)),
    "<avg": ("<", Reference(mean=True)),
}
FAR_OFF = Reference(quantile=0.9)
NEAR_NONE = 0.02
MOST_GROUPS = 32


def where_of(mentions: Sequence[Mention], reading: Reading) -> Where:
    """Conditions that no row could meet together are alternatives: "in sales or support", "under 20 and over 60"."""
    parts: list[list[list[Clause]]] = [[]]
    clauses = [(mention, clause) for mention in mentions if (clause := clause_of(mention, reading))]
    for at, (mention, clause) in enumerate(clauses):
        if _is_implied(mention, clause, clauses):
            continue
        choices = next((choices for choices in parts[-1] if _excludes(choices[-1], clause, reading)), None)
        if choices is not None:
            choices.append(clause)
        elif parts[-1] and (mention.span.side == "or" or _follows_an_or(mention, clauses[at - 1][0])):
            parts.append([[clause]])
        else:
            parts[-1].append([clause])
    every = (tuple(dict.fromkeys(sum(chosen, ()))) for part in parts if part for chosen in product(*part))
    groups = tuple(islice(every, MOST_GROUPS + 1))
    if len(groups) > MOST_GROUPS:
        reading.ask_back(Doubt("unclear", reading.message.text))
    return groups


def _is_implied(mention: Mention, clause: Clause, clauses: Sequence[tuple[Mention, Clause]]) -> bool:
    """ "In debt" adds nothing to "in debt by over 500"."""
    has_a_figure = any(other.number and theirs[0].column == clause[0].column for other, theirs in clauses)
    is_vague = clause[0][1:] == (">", 0) or mention.span.sign in RELATIVE
    return has_a_figure and not mention.number and is_vague


def _follows_an_or(mention: Mention, before: Mention) -> bool:
    """Not that of "3 or more"."""
    between = mention.message.words[before.span.places.stop : mention.span.places.start]
    is_a_bound = before.number is not None and before.span.sign in (">=", "<=")
    return between.count("or") > is_a_bound + between.count("equal") and mention.span.sign != "!=" and len(between) < 6


def clause_of(mention: Mention, reading: Reading) -> Clause:
    """Empty where the words are unclear."""
    if not mention.is_on_card:
        return _of_results(mention, reading)
    entry, sign = reading.entry(mention, exactly=not mention.number), mention.span.sign
    if entry is None:
        return ()
    if sign in ("=?", "!=?"):
        return (Condition(entry.key, _comparison(sign[:-1]), None),)
    if mention.number and not is_in_its_name(mention, entry):
        clause = _of_number(mention, entry.key, reading)
    elif entry.value is not None:
        clause = of_value(entry, reading, holds=sign != "!=") if sign in ("=", "!=", "", "band") else ()
    else:
        clause = _of_column(mention, entry, reading)
    if not clause and not reading.doubts:
        reading.ask_back(Doubt("no_value", mention.words, entry.key))
    return clause


def of_value(entry: Entry, reading: Reading, *, holds: bool) -> Clause:
    if reading.lexicon.columns[entry.key].kind == "one_hot":
        return (Condition(str(entry.value), "=", int(holds)),)
    if not holds and (other := reading.lexicon.opposite(entry)):
        return (Condition(entry.key, "=", other.value),)
    return (Condition(entry.key, "=" if holds else "!=", entry.value),)


def _of_number(mention: Mention, key: str, reading: Reading) -> Clause:
    token, sign, lexicon = mention.number, mention.span.sign, reading.lexicon
    assert token is not None and token.number is not None
    if sign in ("top", "bottom"):
        return _at_an_end(key, mention)
    if sign == "band" or (token.form == "decade" and sign in ("=", "")):
        is_year = token.number < 100 and (lexicon.span(key) or (0, 0))[0] > 1000
        start = plain(token.number + 1900 * is_year)
        return Condition(key, ">=", start), Condition(key, "<", start + 10)
    if lexicon.named(key).sort == "yes" and (bound := named_bound(key, token.number, lexicon)):
        return of_value(lexicon.named(key), reading, holds=bound == sign[:1]) if sign[:1] in "<>" and sign else ()
    if lexicon.named(key).sort != "number" and (sign in ("=", "!=") or lexicon.span(key) is None):
        value = value_holding(token.number, key, lexicon) if sign in ("=", "!=") else None
        return of_value(value, reading, holds=sign == "=") if value else ()
    amount = amount_of(mention, key, reading)
    return () if amount is None or sign not in get_args(Comparison) else (Condition(key, _comparison(sign), amount),)


def _of_column(mention: Mention, entry: Entry, reading: Reading) -> Clause:
    """Words such as "older", "with no debt" and "teenagers"."""
    key, sign, lexicon = entry.key, mention.span.sign, reading.lexicon
    if entry.sort == "category":
        nothing = lexicon.nothing(key) if sign in ("=", "!=") else None
        if nothing:
            return of_value(nothing, reading, holds=sign == "!=")
        return (Condition(key, "=", None),) if sign == "!=" else ()
    low, high = lexicon.span(key) or (1, 1)
    words = [mention.message.word(mention.span.places.start - 1), *(token.word for token in mention.tokens)]
    if low < 0 and "negative" in words:
        return (Condition(key, "<", 0),)
    if sign in RELATIVE:
        return (Condition(key, *RELATIVE[sign]),)
    if sign in ("=", "!=") and low <= NEAR_NONE * high:
        return (Condition(key, ">" if sign == "=" else "=", 0),)
    if sign == "!=":
        # Where there is never none of it, having none is having no figure.
        return (Condition(key, "=", None),)
    if sign in ("max", "min") and (end := end_of_scale(key, sign, lexicon)) is not None:
        return (Condition(key, "=", end),)
    if sign in (">col", "<col"):
        entries = (reading.entry(name) for name in reading.having("name") if name.is_on_card)
        other = next((one.key for one in entries if one and one.key != key), None)
        return (Condition(key, _comparison(sign[0]), Reference(column=other)),) if other else ()
    return _of_ages(mention, key) if sign == "band" else ()


def _of_ages(mention: Mention, key: str) -> Clause:
    said = {stem(mention.message.words[at]) for at in mention.span.places}
    stages = [ages for words, ages in word_lists()["ages"].items() if said & set(map(stem, listed(words)))]
    bounds = zip((">=", "<") * len(stages), (age for ages in stages for age in ages), strict=True)
    return tuple(Condition(key, _comparison(sign), age) for sign, age in bounds if age is not None)


def _of_results(mention: Mention, reading: Reading) -> Clause:
    card, source, sign = reading.card, mention.span.source, mention.span.sign
    operand, event = operand_of(mention, reading), feared(card)
    if source == "@close":
        return (Condition(CLOSE, "=", sign != "!="),)
    if source in ("@wrong", "@right", "@fp", "@fn"):
        if not card.outcomes:
            return (Condition(ERROR, "<=" if source == "@right" else ">", FAR_OFF),)
        told = (Condition(TRUE_LABEL if source == "@fn" else PREDICTED_LABEL, "=", event),)
        return *(told if event and source in ("@fp", "@fn") else ()), Condition(WRONG, "=", source != "@right")
    if card.outcomes and source in ("@pred", "@true"):
        named = reading.outcome(mention)
        clause: Clause = (_of_class(operand, *named, reading),) if named else ()
    elif mention.number:
        clause = _of_score(mention, operand, reading)
    elif sign in ("high", "low") and source != "@conf" and (label := scored_class(reading, risky=source == "@risk")):
        clause = (_of_class(PREDICTED_LABEL, label, sign == "low", reading),)
    elif source == "@over":
        clause = (Condition(operand, "<" if sign in ("<", "low", "!=") else ">", 0),)
    else:
        clause = (Condition(operand, *RELATIVE[sign]),) if sign in RELATIVE else ()
    if not clause:
        reading.ask_back(Doubt("unknown_column", mention.words))
    return clause


def _of_class(operand: str, label: str, negated: bool, reading: Reading) -> Condition:
    others = [other for other in reading.card.outcomes if other != label]
    if negated and len(others) == 1:
        return Condition(operand, "=", others[0])
    return Condition(operand, "!=" if negated else "=", label)


def _of_score(mention: Mention, operand: str, reading: Reading) -> Clause:
    if mention.span.sign in ("top", "bottom"):
        return _at_an_end(operand, mention)
    figure = score_figure(mention, reading)
    return (
        (Condition(operand, _comparison(mention.span.sign), figure),)
        if mention.span.sign in get_args(Comparison)
        else ()
    )


def score_figure(mention: Mention, reading: Reading) -> float | None:
    """A classifier's score may be said out of 100."""
    token = mention.number
    if token is None or token.number is None:
        return None
    if mention.number_at is not None and reading.lexicon.targets:
        unit = unit_after(reading.message, mention.number_at)
        scale = reading.card.target.scale if reading.card.target else 1
        return plain(token.number * (conversion(unit, reading.lexicon, TRUE_LABEL) or 1) / scale)
    is_out_of_100 = reading.card.outcomes and (token.number > 1 or token.form == "percent")
    return plain(token.number / 100 if is_out_of_100 else token.number)


def _at_an_end(column: str, mention: Mention) -> Clause:
    token = mention.number
    assert token is not None and token.number is not None
    share = 1 / token.number if token.form == "ordinal" and token.number else token.number / 100
    if not 0 < share < 1:
        return ()
    is_top = mention.span.sign == "top"
    return (Condition(column, ">=" if is_top else "<=", Reference(quantile=plain(1 - share if is_top else share))),)


def _comparison(sign: str) -> Comparison:
    return cast(Comparison, sign)


def _excludes(one: Clause, other: Clause, reading: Reading) -> bool:
    both = (*one, *other)
    columns = {condition.column for condition in both}
    if one == other or len({reading.card.owner.get(column, column) for column in columns}) > 1:
        return False
    if all(condition.comparison == "=" for condition in both):
        return len(columns) == 1 or all(condition.value for condition in both)
    numbers = [(sign, value) for _, sign, value in both if isinstance(value, int | float)]
    low = max((value for sign, value in numbers if sign in (">", ">=", "=")), default=-inf)
    return low > min((value for sign, value in numbers if sign in ("<", "<=", "=")), default=inf)
