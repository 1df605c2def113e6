"""The tagger labels each word alone. These steps make its spans agree with the card, the kind and one another."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, permutations

from howcome.language.parsing.lexicon import terms_in
from howcome.language.parsing.linker import is_pronoun
from howcome.language.parsing.reading import SURE_OF_COLUMN, WORTH_OFFERING, Mention, Reading
from howcome.language.parsing.times import names_a_place, with_whole_times
from howcome.language.parsing.words import is_content, word_set

NEAR = 2
"""In words, between two spans that may be one."""
TAKE_A_COUNT = {"show", "importance", "errors", "similar", "common_reasons", "interactions", "why", "again", "recourse"}
OF_ONE_CASE = {"why", "recourse", "tipping_point"}
VERSUS = {"than", "vs", "versus", "against", "compared"}


def mend(reading: Reading, kinds: Sequence[str]) -> None:
    for step in (
        with_whole_times,
        _without_empty,
        _with_scores_named,
        _with_sources,
        _whole,
        _without_echoes,
        _with_ordinals,
    ):
        reading.mentions = step(reading)
    _fit_roles(reading, set(kinds))
    _fit_sides(reading, is_comparison=kinds[0] == "compare")
    reading.mentions = _one_value_each(reading)


def is_spelt(mention: Mention) -> bool:
    """Whether its words are in the card's name for what it is linked to."""
    entry = mention.link.entry
    return entry is not None and any(_terms(mention).intersection(name) for name in entry.terms)


def is_clear(mention: Mention) -> bool:
    return mention.link.entry is not None and mention.link.columns[mention.link.entry.key] >= SURE_OF_COLUMN


def _terms(mention: Mention) -> set[str]:
    return set(terms_in(mention.message.tokens[mention.span.places.start : mention.span.places.stop]))


def _without_empty(reading: Reading) -> list[Mention]:
    """A span of function words names nothing, unless it stands for 1 or is on the card."""

    def is_empty(one: Mention) -> bool:
        words = [one.message.words[at] for at in one.span.places]
        if one.span.role == "t" and reading.card.time:
            return False
        if one.span.role == "t" and not any(column.kind == "date" for column in reading.lexicon.columns.values()):
            return word_set("present").issuperset(words)
        if one.span.role in ("c", "f") and is_pronoun(one.message, one.span.places):
            return False
        return one.is_on_card and word_set("function").issuperset(words) and not (one.span.names or is_spelt(one))

    if any(one.span.side == "2" and one.span.sign == "!=" and is_empty(one) for one in reading.having("f")):
        # "Against the ones that aren't."
        reading.tagging.marks["rest"] = 1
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
            one = one.changed(role=role, source="@true", sign="!=" if span.sign == "!=" else "=")
        elif is_a_class and (span.role in ("hi", "lo") or (span.role == "f" and is_column and not is_outcome)):
            one = one.changed(source="@score" if is_outcome else "column")
        elif is_a_class and span.role == "name":
            one = one.changed(role="o", sign="=")
        mended.append(one)
    return mended


def _whole(reading: Reading) -> list[Mention]:
    """A span takes in the words beside it that are the rest of one name: "used" and "car"."""
    message, mended = reading.message, list[Mention]()
    others = {at: one for one in reading.mentions for at in one.span.places}
    for one in reading.mentions:
        start, stop = one.span.places.start, one.span.places.stop
        if mended and start < mended[-1].span.places.stop:
            continue
        for end in range(stop + 1, min(len(message.tokens), stop + NEAR) + 1) if one.is_on_card else ():
            joined = {others[at] for at in range(stop, end) if at in others}
            is_free = all(_may_be_one(one, other) and other.span.places.stop <= end for other in joined)
            terms = set(terms_in(message.tokens[start:end]))
            is_a_name = any(terms <= set(name) for e in reading.lexicon.by_term.get(min(terms), ()) for name in e.terms)
            if is_free and is_a_name and is_content(message.word(end - 1)) and not one.number:
                signs = [part.span.sign for part in (one, *joined) if part.span.sign not in ("", "=")]
                one = one.changed(places=range(start, end), sign=next(iter(signs), one.span.sign))
        mended.append(one)
    return mended


def _with_scores_named(reading: Reading) -> list[Mention]:
    """In "a survival chance", the class says which chance, and picks no rows."""
    mended = list(reading.mentions)
    for at, (one, following) in enumerate(pairwise(reading.mentions)):
        is_beside = one.span.places.stop == following.span.places.start and not following.number
        if is_beside and one.span.source in ("@true", "@pred") and following.span.source in ("@score", "@risk"):
            mended[at] = one.changed(role="o", sign="=") if reading.card.outcomes else one
    return mended


def _with_ordinals(reading: Reading) -> list[Mention]:
    """ "Third" is a value, and no place in a list, before a column's name or beside another such value."""
    values = [one for one in reading.having("f", "c") if one.number and one.number.form == "ordinal"]
    mended = []
    for one in reading.mentions:
        stop = one.span.places.stop
        is_named = any(hints & {"number", "category"} for hints in reading.message.hints[stop : stop + 1])
        if one.span.role == "nth" and one.number and (is_named or values) and reading.message.word(stop) != "one":
            like = min(values, key=lambda value: value.span.role != "f").span if values else None
            role = like.role if like and not is_named else "f"
            one = one.changed(
                role=role, sign="=", source="column", names=one.span.names or (like.names if like else [])
            )
        mended.append(one)
    return mended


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
        if is_same or _is_an_echo(weak, strong):
            sign = weak.span.sign if strong.span.sign in ("", "=") and weak.span.sign else strong.span.sign
            if last.span.places.stop == one.span.places.start and not is_clear(strong):
                strong = strong.changed(places=range(last.span.places.start, one.span.places.stop))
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


def _is_an_echo(weak: Mention, strong: Mention) -> bool:
    """It names nothing of its own. A second condition is never taken for one, since rows would be added in silence."""
    may_be_its = strong.link.entry is not None and weak.link.columns.get(strong.link.entry.key, 0) > WORTH_OFFERING
    is_unknown = weak.link.entry is None and weak.link.sure > 0.85
    is_a_condition = weak.span.role == "f" and weak.span.sign == "=" and is_clear(strong) and not may_be_its
    return not (is_spelt(weak) or is_clear(weak) or is_unknown or is_a_condition)


def _fit_roles(reading: Reading, kinds: set[str]) -> None:
    has_a_case = bool(reading.having("case")) or reading.says("me") or reading.says("he")
    mended = []
    for one in reading.mentions:
        role = one.span.role
        if (role == "top" and kinds.isdisjoint(TAKE_A_COUNT) and not reading.having("hi", "lo")) or (
            role == "num" and "if" in reading.message.words and reading.says("them")
        ):
            one = one.changed(role="c", sign="=", source="column")
        elif role == "f" and "show" in kinds and one.number and not (one.span.names or is_clear(one)):
            is_a_count = one.is_on_card and one.span.sign == "=" and not reading.having("top")
            one = one.changed(role="top") if is_a_count and reading.having("hi", "lo") else one
        # What is said of the case that is asked about picks no rows, and a vague word names no column to work on.
        is_background = role == "f" and has_a_case and kinds <= OF_ONE_CASE and not names_a_place(one, reading)
        is_vague = (
            role == "a" and kinds <= {"why", "recourse"} and one.is_on_card and one.link.entry and not is_clear(one)
        )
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
