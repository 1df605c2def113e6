"""What a message supposes to be different."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from howcome.core.question import Change, Doubt
from howcome.language.parsing.amounts import amount_of, end_of_scale, is_in_its_name, is_percentage, value_holding
from howcome.language.parsing.lexicon import Entry
from howcome.language.parsing.numbers import plain
from howcome.language.parsing.operands import sources_of
from howcome.language.parsing.reading import Mention, Reading
from howcome.language.parsing.words import word_set

UP, DOWN = ("up", "high", "max", "+", ">", ">=", ">avg"), ("down", "low", "min", "-", "<", "<=", "<avg")


class Drift(NamedTuple):
    """A change with no amount: "if I was younger"."""

    columns: tuple[str, ...]
    direction: Literal["up", "down"] | None


def changes_of(mentions: Sequence[Mention], reading: Reading) -> tuple[tuple[Change, ...], tuple[Drift, ...]]:
    numbered = {one.link.entry.key for one in mentions if one.number and one.link.entry}
    # In "a 2 car garage", the words add nothing to the number.
    telling = [one for one in mentions if one.number or not (one.link.entry and one.link.entry.key in numbered)]
    found = [one for mention in telling if mention.is_on_card for one in _changes(mention, reading)]
    for mention in mentions:
        if not mention.is_on_card:
            reading.ask_back(Doubt("no_column" if mention.number else "unknown_column", mention.words))
    changes: dict[str, Change] = {}
    for change in (one for one in found if isinstance(one, Change)):
        if changes.setdefault(change.column, change) != change:
            reading.ask_back(Doubt("no_value", column=reading.card.owner.get(change.column, change.column)))
    drifts = (one for one in found if isinstance(one, Drift) and changes.keys().isdisjoint(one.columns))
    return tuple(changes.values()), tuple(dict.fromkeys(drifts))


def joined_names(mention: Mention, reading: Reading) -> list[Mention]:
    """The "age" of "age and weight went up by 5"."""
    taken = {span for one in reading.mentions if one is not mention for span in one.span.names}
    starts = {name.places.start for name in mention.span.names}
    found = []
    for name in reversed(reading.having("name")):
        stop = name.span.places.stop
        if name.span not in taken and reading.message.word(stop) in ("and", ",") and starts & {stop + 1, stop + 2}:
            found.append(name)
            starts.add(name.span.places.start)
    return found


def _changes(mention: Mention, reading: Reading) -> Iterator[Change | Drift]:
    entry, sign = reading.entry(mention, exactly=not mention.number), mention.span.sign
    if entry is None:
        return
    if mention.number and not is_in_its_name(mention, entry):
        joined = joined_names(mention, reading)
        names = dict.fromkeys([*joined, *reading.names_of(mention)]) if joined else ()
        entries = list(filter(None, map(reading.entry, names))) or [entry]
        yield from filter(None, (_by_number(mention, one.key, reading) for one in entries))
    elif sign == "=?":
        yield Change(entry.key, "set", None)
    elif entry.value is not None and sign not in ("up", "down"):
        yield _to_value(entry, reading, holds=sign not in ("!=", "-"))
    else:
        yield _by_words(entry, sign, reading)


def _to_value(entry: Entry, reading: Reading, *, holds: bool) -> Change | Drift:
    """Leaving one of several values leaves open which is taken."""
    lexicon = reading.lexicon
    is_one_hot = lexicon.columns[entry.key].kind == "one_hot"
    if taken := entry if holds else lexicon.opposite(entry):
        return Change(str(taken.value), "set", 1) if is_one_hot else Change(entry.key, "set", taken.value)
    return Drift(sources_of(lexicon.named(entry.key), reading.card), None)


def _by_words(entry: Entry, sign: str, reading: Reading) -> Change | Drift:
    key, lexicon = entry.key, reading.lexicon
    if entry.sort == "category" and sign in ("=", "!=", "-") and (nothing := lexicon.nothing(key)):
        return _to_value(nothing, reading, holds=sign != "=")
    if entry.sort == "number":
        low, high = lexicon.span(key) or (1, 1)
        comes_in_ones = lexicon.columns[key].whole and (high - low <= 30 or lexicon.columns[key].kind == "count")
        if sign == "!=":
            return Change(key, "set", 0)
        if sign in ("+", "-") and (comes_in_ones or (lexicon.columns[key].whole and high <= 120)):
            return Change(key, "add", 1 if sign == "+" else -1)
        if sign == "=" and low == 0 and comes_in_ones:
            return Change(key, "set", 1)
        if sign in ("max", "min") and (end := end_of_scale(key, sign, lexicon)) is not None:
            return Change(key, "set", end)
    return Drift(sources_of(lexicon.named(key), reading.card), "up" if sign in UP else "down" if sign in DOWN else None)


def _by_number(mention: Mention, key: str, reading: Reading) -> Change | Drift | None:
    token, sign, lexicon = mention.number, _sign(mention), reading.lexicon
    assert token is not None and token.number is not None and mention.number_at is not None
    if lexicon.named(key).sort != "number" and (sign not in ("+", "-") or lexicon.span(key) is None):
        if value := value_holding(token.number, key, lexicon):
            return _to_value(value, reading, holds=True)
        reading.ask_back(Doubt("unknown_value", mention.words, key))
        return None
    way, share = -1 if sign == "-" else 1, _share(mention)
    if token.form == "factor" or (sign == "*" and share is None):
        return Change(key, "scale", plain(token.number))
    if share is not None and not (token.form == "percent" and sign != "*" and is_percentage(key, lexicon)):
        if sign in ("+", "-"):
            return Change(key, "scale", plain(1 + way * share))
        if sign == "*" or token.form != "percent":
            return Change(key, "scale", plain(share))
    if (amount := amount_of(mention, key, reading)) is None:
        return None
    return Change(key, "add", way * abs(amount)) if sign in ("+", "-") else Change(key, "set", amount)


def _sign(mention: Mention) -> str:
    """ "Rose 90" and "up by half" are changes by that much, and a bare "twice" is 2, whatever the tagger says."""
    at, word = mention.span.places.start, mention.message.word
    is_by_a_share = word(at - 1) == "by" and mention.span.sign == "*"
    is_how_often = mention.number and mention.number.form == "times" and word(at).endswith("ce")
    if is_how_often and mention.span.sign == "*" and word(at + 1) not in word_set("multiplied"):
        return "="
    if word(at - 1) in ("to", "at") and mention.span.sign in ("+", "-") and mention.number and not mention.number.form:
        return "="
    before = word(at - 1 - is_by_a_share)
    return "+" if before in word_set("rising") else "-" if before in word_set("falling") else mention.span.sign


def _share(mention: Mention) -> float | None:
    """Of "10%", "half" and "a third"."""
    token, at = mention.number, mention.number_at
    assert token is not None and token.number is not None and at is not None
    if token.form == "ordinal" and token.number > 2 and mention.span.sign in ("+", "-", "*"):
        return 1 / token.number
    return token.number / 100 if token.form in ("percent", "share") else None
