"""Makes the spans' roles and sides agree with the kind of question."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, permutations

from howcome.language.parsing.extents import VERSUS
from howcome.language.parsing.reading import WORTH_OFFERING, Mention, Reading, is_clear, is_spelt
from howcome.language.parsing.times import names_a_place
from howcome.language.parsing.words import word_set

TAKE_A_COUNT = {
    *("show", "importance", "errors", "similar", "common_reasons", "interactions", "why", "again", "recourse"),
    "compare",
}
SURELY_ASKED = 0.7
LEFT_BEHIND = {("from",), ("instead", "of"), ("rather", "than"), ("place", "of")}
OF_ONE_CASE = {"why", "recourse", "tipping_point"}


def fit_to_kinds(reading: Reading, kinds: Sequence[str]) -> None:
    fitted = [_in_its_role(one, reading, set(kinds)) for one in reading.mentions]
    reading.mentions = [one for one in fitted if not _is_background(one, reading, set(kinds))]
    _fit_sides(reading, is_comparison=kinds[0] == "compare")
    reading.mentions = _one_value_each(reading)


def _in_its_role(one: Mention, reading: Reading, kinds: set[str]) -> Mention:
    if one.number:
        return _as_a_number(one, reading, kinds)
    entry, role, sign = one.link.entry if one.is_on_card else None, one.span.role, one.span.sign
    if role == "f" and entry and entry.sort == "number" and sign in ("", "="):
        is_asked = kinds <= {"dependence", "tipping_point"} or (kinds == {"show"} and not sign and _has_a_case(reading))
        return one.changed(role="a") if is_asked else one
    if role == "a" and entry and "count" in kinds and _has_a_bound(entry.key, reading):
        return one.changed(role="name")
    is_after_by = reading.message.word(one.span.places.start - 1) in ("by", "per")
    if role == "f" and entry and entry.sort == "yes" and is_after_by and one.span.sure < 0.9:
        return one.changed(role="by")
    if role == "a" and entry and is_after_by and kinds <= {"again", "statistic"} and len(reading.mentions) == 1:
        return one.changed(role="by")
    if role in ("hi", "lo") and reading.having("by") and "show" not in kinds:
        return one.changed(role="a")
    if role == "a" and entry and entry.sort == "value" and "statistic" in kinds and is_spelt(one):
        return one.changed(role="f", sign="=") if reading.likeliest(("mean", "median", "min", "max", "sum")) else one
    return one


def _as_a_number(one: Mention, reading: Reading, kinds: set[str]) -> Mention:
    role, is_supposed = one.span.role, reading.supposes
    is_no_count = role == "top" and kinds.isdisjoint(TAKE_A_COUNT) and not reading.having("hi", "lo")
    if is_no_count or (role == "num" and is_supposed and reading.says("them")):
        return one.changed(role="c", sign="=", source="column")
    if role == "case" and len(one.tokens) > 1 and one.tokens[-1].case:
        # The tagger wavers over the noun of "flat 3", but the table has such a case.
        return one.changed(sure=max(one.span.sure, SURELY_ASKED))
    if role == "f" and kinds == {"again"} and not (one.span.sign or one.span.names):
        return one.changed(role="num", sure=1)
    if role == "num" and one.number and one.number.case and not is_supposed:
        spans = list(filter(None, map(reading.lexicon.span, one.recent)))
        fits = any(low <= float(one.number.case) <= high for low, high in spans)
        return one.changed(role="case") if spans and not fits and one.span.sure < 0.9 else one
    if role == "f" and "show" in kinds and not (one.span.names or is_clear(one)):
        is_a_count = one.is_on_card and one.span.sign == "=" and not reading.having("top")
        return one.changed(role="top") if is_a_count and reading.having("hi", "lo") else one
    return one


def _has_a_bound(key: str, reading: Reading) -> bool:
    entries = (one.link.entry for one in reading.having("f") if one.number and one.is_on_card)
    return any(entry and entry.key == key for entry in entries)


def _has_a_case(reading: Reading) -> bool:
    return bool(reading.having("case")) or reading.says("me") or reading.says("he")


def _is_background(one: Mention, reading: Reading, kinds: set[str]) -> bool:
    """What is said of the case that is asked about picks no rows, and a vague word names no column to work on."""
    role, is_vague = one.span.role, one.is_on_card and not (is_clear(one) or is_spelt(one))
    if role in ("c", "f") and _is_left_behind(one, reading):
        return True
    if role == "c" and kinds == {"importance"} and _has_a_case(reading) and not reading.supposes:
        return bool(reading.having("a"))
    if role == "c" and is_vague and not one.number:
        numbers = (other.link.entry for other in reading.having("c") if other.number and is_clear(other))
        return any(entry and one.link.columns.get(entry.key, 0) > WORTH_OFFERING for entry in numbers)
    if role == "f":
        return _has_a_case(reading) and kinds <= OF_ONE_CASE and not names_a_place(one, reading)
    if role == "a" and kinds == {"prediction"} and reading.having("c") and one.span.sure < SURELY_ASKED:
        return True
    if role == "a":
        return is_vague and kinds <= {"why", "recourse"} and one.link.entry is not None
    return role == "keep" and kinds == {"why"}


def _is_left_behind(one: Mention, reading: Reading) -> bool:
    """The "bus" of "if I went from bus to train"."""
    before, entry = reading.message.words[: one.span.places.start], one.link.entry
    if entry is None or not any(tuple(before[-len(words) :]) == words for words in LEFT_BEHIND):
        return False
    is_changed = any(to is not one and to.link.entry and to.link.entry.key == entry.key for to in reading.having("c"))
    return is_changed and (one.span.role == "c" or _has_a_case(reading))


def _one_value_each(reading: Reading) -> list[Mention]:
    """Of two numbers for one column, one before the "if" is how things are. In a list, the worse fit is another's."""
    numbers = [one for one in reading.having("c") if one.number and one.is_on_card and not one.span.side]
    supposing = next((at for at, word in enumerate(reading.message.words) if word in word_set("supposing")), 0)
    mended: dict[Mention, Mention | None] = {}
    for weak, strong in permutations(numbers, 2):
        if not (weak.link.entry and strong.link.entry and weak.link.entry.key == strong.link.entry.key):
            continue
        if weak.span.places.start < supposing < strong.span.places.start:
            mended[weak] = None
        elif len(numbers) > 2 and not weak.span.names and weak.link.sure < strong.link.sure:
            mended.setdefault(weak, replace(weak, taken=(strong.link.entry.key,)))
    return list(filter(None, (mended.get(one, one) for one in reading.mentions)))


def _fit_sides(reading: Reading, *, is_comparison: bool) -> None:
    """The word between two sides says where one ends. One side alone is no comparison, unless it is with the rest."""
    for role, marks in (("c", {"or", "vs", "versus"} if is_comparison else set()), ("f", VERSUS)):
        mentions = reading.having(role)
        is_sided = {"1", "2"} <= {one.span.side for one in mentions}
        parting = next((second for first, second in pairwise(mentions) if _is_parted(first, second, marks)), None)
        if parting and (role == "c" or not is_sided):
            at = mentions.index(parting)
            sides = mentions if role == "c" else mentions[at - 1 : at + 1]
            for one in mentions:
                one.span.side = "" if one not in sides else "1" if mentions.index(one) < at else "2"
        elif not is_sided and not reading.says("rest"):
            for span in (one.span for one in mentions if one.span.side != "or"):
                span.side = ""
    _share_the_last(reading.having("f"))
    if reading.says("rest") and not any(one.span.side == "1" for one in reading.mentions):
        for one in reading.having("f")[-1:]:
            one.span.side = "1"


def _share_the_last(conditions: Sequence[Mention]) -> None:
    """In "men against women in the north", what follows a second side that is as whole as the first holds for both."""
    first, second = ([one for one in conditions if one.span.side == side] for side in "12")
    theirs = {(one.span.source, one.link.entry and one.link.entry.key) for one in first}
    alike = [(one.span.source, one.link.entry and one.link.entry.key) in theirs for one in second]
    for at, one in enumerate(second):
        if any(alike[:at]) and not any(alike[at:]):
            one.span.side = ""


def _is_parted(first: Mention, second: Mention, marks: set[str]) -> bool:
    """Conditions are two sides only on one column, and "than" must be more than that of "older than"."""
    between = first.message.words[first.span.places.stop : second.span.places.start]
    if first.span.role == "c":
        return not marks.isdisjoint(between)
    one, other = first.link.entry, second.link.entry
    is_one_column = one is not None and other is not None and one.key == other.key
    return is_one_column and not marks.isdisjoint(between[: -1 if second.number else None])
