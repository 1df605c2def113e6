"""The tagger labels each word alone. These steps make its spans agree with the card, the kind and one another."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from howcome.language.parsing.lexicon import terms_in
from howcome.language.parsing.reading import SURE_OF_COLUMN, Mention, Reading
from howcome.language.parsing.times import names_a_place
from howcome.language.parsing.words import is_content, word_set

NEAR = 2
"""In words, between two spans that may be one."""
TAKE_A_COUNT = {"show", "importance", "errors", "similar", "common_reasons", "interactions", "why", "again", "recourse"}
OF_ONE_CASE = {"why", "recourse", "tipping_point"}
VERSUS = {"than", "vs", "versus", "against", "compared"}


def mend(reading: Reading, kinds: Sequence[str]) -> None:
    for step in (_without_empty, _with_sources, _lengthened, _without_echoes):
        reading.mentions = step(reading)
    _fit_roles(reading, set(kinds))
    _fit_sides(reading, is_comparison=kinds[0] == "compare")


def is_spelt(mention: Mention) -> bool:
    """Whether its words are in the card's name for what it is linked to."""
    entry = mention.link.entry
    return entry is not None and any(_terms(mention).intersection(name) for name in entry.terms)


def is_clear(mention: Mention) -> bool:
    return mention.link.entry is not None and mention.link.columns[mention.link.entry.key] >= SURE_OF_COLUMN


def _terms(mention: Mention) -> set[str]:
    return set(terms_in(mention.message.tokens[mention.span.places.start : mention.span.places.stop]))


def _changed(mention: Mention, **fields: object) -> Mention:
    """With its link to be found again. The span stays the same object, since others point to it."""
    vars(mention.span).update(fields)
    return replace(mention)


def _without_empty(reading: Reading) -> list[Mention]:
    """A span of function words names nothing, unless it stands for 1 or is on the card."""

    def is_empty(one: Mention) -> bool:
        words = [one.message.words[at] for at in one.span.places]
        if one.span.role == "t" and reading.card.time:
            return False
        if one.span.role == "t" and not any(column.kind == "date" for column in reading.lexicon.columns.values()):
            return word_set("present").issuperset(words)
        return one.is_on_card and word_set("function").issuperset(words) and not (one.span.names or is_spelt(one))

    return [one for one in reading.mentions if not is_empty(one)]


def _with_sources(reading: Reading) -> list[Mention]:
    """Words that spell an outcome, and no column in full, are that outcome. A class can't be sorted by."""
    lexicon, mended = reading.lexicon, []
    for one in reading.mentions:
        terms, span = _terms(one), one.span
        is_outcome, is_column = (
            any(terms == set(name) for entry in entries for name in entry.terms)
            for entries in (lexicon.outcomes, lexicon.entries)
        )
        is_a_class = span.source in ("@true", "@pred") and bool(lexicon.outcomes)
        if one.is_on_card and is_outcome and not is_column and span.role in ("f", "a") and not one.number:
            role = "f" if span.role == "f" else "o"
            one = _changed(one, role=role, source="@true", sign="!=" if span.sign == "!=" else "=")
        elif is_a_class and (span.role in ("hi", "lo") or (span.role == "f" and is_column and not is_outcome)):
            one = _changed(one, source="@score" if is_outcome else "column")
        elif is_a_class and span.role == "name":
            one = _changed(one, role="o", sign="=")
        mended.append(one)
    return mended


def _lengthened(reading: Reading) -> list[Mention]:
    """ "Sales" is one value, and "sales reps" the start of a longer one."""
    message, mended = reading.message, []
    taken = {at for one in reading.mentions for at in one.span.places}
    for one in reading.mentions:
        stop = one.span.places.stop
        if one.is_on_card and not one.number and stop not in taken and len(following := message.word(stop)) > 2:
            start = " ".join([*message.words[one.span.places.start : stop], following.removesuffix("s")])
            if is_content(following) and any(p.startswith(start) for e in reading.lexicon.entries for p in e.phrases):
                one = _changed(one, places=range(one.span.places.start, stop + 1))
        mended.append(one)
    return mended


def _without_echoes(reading: Reading) -> list[Mention]:
    """In "a shorter commute", both words may be tagged. The vaguer is a part of the other, and lends it its sign."""
    mended: list[Mention] = []
    for one in reading.mentions:
        last = mended[-1] if mended else None
        if last is None or not _may_be_one(last, one):
            mended.append(one)
            continue
        strong, weak = sorted([last, one], key=lambda m: (is_spelt(m), is_clear(m), m.link.sure), reverse=True)
        is_same = weak.link.entry is not None and strong.link.entry is not None
        is_same = is_same and (_is_one_thing(weak, strong) or _names_its_column(weak, strong, reading))
        if is_same and weak.link.entry and weak.link.entry.sort == "no":
            strong, weak = weak, strong
        if is_same or not (is_spelt(weak) or is_clear(weak) or _is_surely_unknown(weak)):
            sign = weak.span.sign if strong.span.sign in ("", "=") and weak.span.sign else strong.span.sign
            if last.span.places.stop == one.span.places.start and not is_clear(strong):
                strong = _changed(strong, places=range(last.span.places.start, one.span.places.stop))
            strong.span.sign, mended[-1] = sign, strong
        else:
            mended.append(one)
    return mended


def _may_be_one(first: Mention, second: Mention) -> bool:
    between = first.message.words[first.span.places.stop : second.span.places.start]
    is_alike = first.span.role == second.span.role != "name" and first.is_on_card and second.is_on_card
    is_listed = not {"and", "or", "nor", "but", *VERSUS}.isdisjoint(between)
    return is_alike and len(between) <= NEAR and not (first.number or second.number or is_listed)


def _is_one_thing(weak: Mention, strong: Mention) -> bool:
    """One entry twice, or "negative" beside "test"."""
    one, other = weak.link.entry, strong.link.entry
    return one is not None and other is not None and one.key == other.key and (one is other or one.sort != "value")


def _names_its_column(weak: Mention, strong: Mention, reading: Reading) -> bool:
    named = reading.lexicon.named(strong.link.entry.key) if strong.link.entry else None
    return named is not None and any(_terms(weak) <= set(name) for name in named.terms)


def _is_surely_unknown(mention: Mention) -> bool:
    return mention.link.entry is None and mention.link.sure > 0.85


def _fit_roles(reading: Reading, kinds: set[str]) -> None:
    has_a_case = bool(reading.having("case")) or reading.says("me") or reading.says("he")
    mended = []
    for one in reading.mentions:
        role = one.span.role
        if role == "top" and kinds.isdisjoint(TAKE_A_COUNT) and not reading.having("hi", "lo"):
            one = _changed(one, role="c", sign="=", source="column")
        elif role == "f" and "show" in kinds and one.number and not (one.span.names or is_clear(one)):
            is_a_count = one.is_on_card and one.span.sign == "=" and not reading.having("top")
            one = _changed(one, role="top") if is_a_count and reading.having("hi", "lo") else one
        # What is said of the case that is asked about picks no rows, and a vague word names no column to work on.
        is_background = role == "f" and has_a_case and kinds <= OF_ONE_CASE and not names_a_place(one, reading)
        is_vague = role == "a" and kinds <= OF_ONE_CASE and one.is_on_card and one.link.entry and not is_clear(one)
        if not (is_background or (is_vague and not is_spelt(one))):
            mended.append(one)
    reading.mentions = mended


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
    if reading.says("rest") and not any(one.span.side == "1" for one in reading.mentions):
        for one in reading.having("f")[-1:]:
            one.span.side = "1"


def _is_parted(first: Mention, second: Mention, marks: set[str]) -> bool:
    """Conditions are two sides only on one column, and "than" must be more than that of "older than"."""
    between = first.message.words[first.span.places.stop : second.span.places.start]
    if first.span.role == "c":
        return not marks.isdisjoint(between)
    one, other = first.link.entry, second.link.entry
    is_one_column = one is not None and other is not None and one.key == other.key
    return is_one_column and not marks.isdisjoint(between[: -1 if second.number else None])
