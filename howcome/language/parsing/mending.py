"""The tagger labels each word alone. These steps make its spans agree with the card and with one another."""

from dataclasses import replace
from itertools import pairwise

from howcome.core.question import CALENDAR, TRUE_LABEL
from howcome.language.parsing.amounts import is_percentage
from howcome.language.parsing.denials import place_denials
from howcome.language.parsing.extents import parted_at_and, with_whole_names, without_echoes
from howcome.language.parsing.kin import kinship, senses_of
from howcome.language.parsing.lexicon import Lexicon, terms_of
from howcome.language.parsing.linker import is_pronoun
from howcome.language.parsing.pointing import PEOPLE
from howcome.language.parsing.reading import Mention, Reading, is_clear, is_spelt
from howcome.language.parsing.times import with_whole_times
from howcome.language.parsing.words import word_set

FAR_BEYOND = 200
"""Times a target's largest value. A share may be said out of 100, so less would prove nothing."""
SPLITTING = {"by", "each", "every", "which", "what"}


def fit_to_card(reading: Reading) -> Reading:
    reading.mentions = with_whole_times(reading) if reading.card.time else _with_times_as_values(reading)
    for step in (
        parted_at_and,
        _without_asides,
        _without_empty,
        _with_scores_named,
        with_whole_names,
        without_echoes,
        _with_sources,
        _with_bare_chances,
        _with_listed_values,
        _with_ordinals,
    ):
        reading.mentions = step(reading)
    place_denials(reading)
    return reading


def _with_times_as_values(reading: Reading) -> list[Mention]:
    """In a table with no moments, "in May" is a value of its months."""
    role = "c" if reading.supposes else "f"

    def as_a_value(one: Mention) -> Mention:
        at = next((at for at in one.span.places if "value" in reading.message.hints[at]), None)
        return one if at is None else one.changed(role=role, sign="=", source="column", places=range(at, at + 1))

    return [as_a_value(one) if one.span.role == "t" else one for one in reading.mentions]


def _without_asides(reading: Reading) -> list[Mention]:
    """A percentage or a sum of money is never an id, and a word for the rows is no condition."""
    asides = [one for one in reading.having("case") if one.number and one.number.form in ("percent", "money")]
    asides += [one for one in reading.having("f") if one.is_on_card and _names_the_rows(one, reading)]
    reading.absorbed.update(*(one.span.places for one in asides))
    return [one for one in reading.mentions if one not in asides]


def _without_empty(reading: Reading) -> list[Mention]:
    """A span of function words names nothing, unless it stands for 1 or is on the card."""
    has_dates = reading.card.time or any(column.kind == "date" for column in reading.lexicon.columns.values())

    def is_empty(one: Mention) -> bool:
        words = [one.message.words[at] for at in one.span.places]
        if one.span.role == "t" and reading.card.time:
            return False
        if one.span.role == "t" and not has_dates:
            return word_set("present").issuperset(words)
        if (
            one.span.role == "by"
            and one.span.source in CALENDAR
            and not (has_dates or _is_a_columns_name(one, reading.lexicon))
        ):
            return reading.message.word(one.span.places.start - 1) not in SPLITTING
        if one.span.role == "keep" or (one.is_on_card and is_pronoun(one.message, one.span.places)):
            return one.span.role not in ("c", "f", "keep")
        is_for_one = one.span.role in ("c", "f") and one.span.names
        is_linked = one.is_on_card or (one.span.role == "f" and one.span.source in ("@pred", "@true"))
        return is_linked and word_set("function").issuperset(words) and not (is_for_one or is_spelt(one))

    second = [one for one in reading.mentions if one.span.side == "2"]
    if second and all(one.span.role == "f" and _is_the_rest(one, reading, is_empty=is_empty(one)) for one in second):
        reading.tagging.marks["rest"], reading.mentions = 1, [one for one in reading.mentions if one not in second]
        reading.absorbed.update(*(one.span.places for one in second))
    return [one for one in reading.mentions if not is_empty(one)]


def _is_the_rest(mention: Mention, reading: Reading, *, is_empty: bool) -> bool:
    """ "Against the ones that aren't", and whatever vague word is set against one of two outcomes."""
    if mention.span.sign == "!=" and (is_empty or not (mention.is_on_card or is_spelt(mention))):
        return True
    first = [one.span.source for one in reading.having("f") if one.span.side == "1"]
    is_against_a_class = len(reading.card.outcomes) == 2 and first in (["@true"], ["@pred"])
    return is_against_a_class and mention.is_on_card and not (mention.number or is_spelt(mention))


def _names_the_rows(mention: Mention, reading: Reading) -> bool:
    """By another word than the card's: "flats" for apartments. In "other people", "other" is no value."""
    stop = mention.span.places.stop
    is_before_rows = reading.message.word(stop) in PEOPLE or any(
        "subject" in one for one in reading.message.hints[stop:][:1]
    )
    if mention.words.lower() == "other" and is_before_rows:
        return True
    subject = senses_of(frozenset(terms_of(reading.card.subject.one)))
    is_unknown = len(mention.tokens) == 1 and not (mention.number or is_clear(mention))
    return is_unknown and kinship(senses_of(frozenset(mention.terms)), subject)[0]


def _is_a_columns_name(mention: Mention, lexicon: Lexicon) -> bool:
    terms = mention.terms
    return any(terms == set(name) for entry in lexicon.entries for name in entry.terms)


def _is_beyond_the_target(mention: Mention, lexicon: Lexicon) -> bool:
    """40,000 is no interest rate."""
    target, figure = lexicon.columns.get(TRUE_LABEL), mention.number and mention.number.number
    if mention.span.role != "f" or not (figure and target and target.range):
        return False
    return abs(figure) > FAR_BEYOND * max(map(abs, target.range)) * target.scale


def _with_sources(reading: Reading) -> list[Mention]:
    """Words that spell an outcome, and no column in full, are that outcome. A class can't be sorted by."""
    lexicon, mended = reading.lexicon, []
    for one in reading.mentions:
        terms, span = one.terms, one.span
        names = [set(name) for entry in lexicon.outcomes for name in entry.terms]
        is_outcome = any(name <= terms <= name | lexicon.target_terms for name in names)
        is_column = _is_a_columns_name(one, lexicon)
        is_an_amount = one.number or span.sign == "low"
        is_a_class = span.source in ("@true", "@pred") and bool(lexicon.outcomes)
        is_no_date = span.role == "by" and span.source in CALENDAR and is_column and not reading.card.time
        if span.source in ("@true", "@score") and _is_beyond_the_target(one, lexicon):
            one = replace(one.changed(source="column"), taken=(TRUE_LABEL,))
        elif one.is_on_card and is_outcome and not is_column and span.role in ("f", "a") and not is_an_amount:
            role = "f" if span.role == "f" else "o"
            one = one.changed(role=role, source="@true", sign="!=" if span.sign == "!=" else "=")
        elif one.is_on_card and one.link.entry and one.link.entry.key == TRUE_LABEL:
            source = "@true" if span.role in ("f", "a") else "@score"
            fits = is_clear(one) and not _is_beyond_the_target(one, lexicon)
            one = one.changed(source=source) if fits else replace(one, taken=(TRUE_LABEL,))
        elif one.is_on_card and span.role in ("a", "by") and terms <= lexicon.target_terms and not is_spelt(one):
            one = one.changed(source="@true")
        elif is_no_date or (is_a_class and one.number and span.names and not is_outcome):
            one = one.changed(source="column")
        elif is_a_class and (span.role in ("hi", "lo") or (span.role == "f" and is_column and not is_outcome)):
            one = one.changed(source="@score" if is_outcome else "column")
        elif is_a_class and span.role == "name":
            one = one.changed(role="o", sign="=")
        mended.append(one)
    return mended


def _with_bare_chances(reading: Reading) -> list[Mention]:
    """A percentage that names no column, and fits none that was just spoken of, is the model's chance."""

    def is_a_chance(one: Mention) -> bool:
        is_bare = one.number is not None and one.number.form == "percent" and not one.span.names
        if not (is_bare and one.span.role == "f" and one.is_on_card and one.span.sign[:1] in ("<", ">")):
            return False
        entry = one.link.entry
        is_in_view = entry and entry.key in one.recent and not reading.lexicon.columns[entry.key].unit
        return not (is_in_view or (entry and is_percentage(entry.key, reading.lexicon)))

    chances = [one for one in reading.mentions if reading.card.outcomes and is_a_chance(one)]
    pairs = pairwise(one for one in reading.having("f") if one.number and not one.span.names)
    chances += [low for low, high in pairs if high in chances and high.span.places.start == low.span.places.stop + 1]
    return [one.changed(source="@score") if one in chances else one for one in reading.mentions]


def _with_listed_values(reading: Reading) -> list[Mention]:
    """In "4 or 5", the second is no bound."""
    word = reading.message.word
    for first, second in pairwise(one for one in reading.having("f") if one.number):
        at = second.span.places
        is_listed = at.start == first.span.places.stop + 1 and word(at.start - 1) in ("or", "and")
        if is_listed and first.span.sign == "=" and word(at.stop) not in ("or", "and", "+", "plus"):
            second.span.sign = "="
    return reading.mentions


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
