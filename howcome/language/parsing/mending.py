"""The tagger labels each word alone. These steps make its spans agree with the card and with one another."""

from dataclasses import replace
from itertools import pairwise

from howcome.core.question import CALENDAR, TRUE_LABEL
from howcome.language.parsing.amounts import is_percentage
from howcome.language.parsing.denials import place_denials
from howcome.language.parsing.kin import kinship, senses_of
from howcome.language.parsing.lexicon import Lexicon, terms_in, terms_of
from howcome.language.parsing.linker import is_pronoun
from howcome.language.parsing.pointing import PEOPLE
from howcome.language.parsing.reading import SURE_OF_COLUMN, WORTH_OFFERING, Mention, Reading
from howcome.language.parsing.times import with_whole_times
from howcome.language.parsing.words import is_content, word_set

NEAR = 2
"""In words, between two spans that may be one."""
FAR_BEYOND = 200
"""Times a target's largest value. A share may be said out of 100, so less would prove nothing."""
SPLITTING = {"by", "each", "every", "which", "what"}
VERSUS = {"than", "vs", "versus", "against", "compared"}


def fit_to_card(reading: Reading) -> Reading:
    reading.mentions = with_whole_times(reading) if reading.card.time else _with_times_as_values(reading)
    for step in (
        _parted_at_and,
        _without_asides,
        _without_empty,
        _with_scores_named,
        _whole,
        _without_echoes,
        _with_sources,
        _with_bare_chances,
        _with_listed_values,
        _with_ordinals,
    ):
        reading.mentions = step(reading)
    place_denials(reading)
    return reading


def is_spelt(mention: Mention) -> bool:
    """Whether its words are in the card's name for what it is linked to."""
    entry = mention.link.entry
    return entry is not None and any(_terms(mention).intersection(name) for name in entry.terms)


def is_clear(mention: Mention) -> bool:
    return mention.link.entry is not None and mention.link.columns[mention.link.entry.key] >= SURE_OF_COLUMN


def _terms(mention: Mention) -> set[str]:
    return set(terms_in(mention.tokens))


def _with_times_as_values(reading: Reading) -> list[Mention]:
    """In a table with no moments, "in May" is a value of its months."""
    role = "c" if reading.supposes else "f"

    def as_a_value(one: Mention) -> Mention:
        at = next((at for at in one.span.places if "value" in reading.message.hints[at]), None)
        return one if at is None else one.changed(role=role, sign="=", source="column", places=range(at, at + 1))

    return [as_a_value(one) if one.span.role == "t" else one for one in reading.mentions]


def _parted_at_and(reading: Reading) -> list[Mention]:
    """One span may run over two places, or two names on the card."""
    mended = []
    for one in reading.mentions:
        places = one.span.places
        at = next((at for at in places[1:-1] if reading.message.word(at) in ("and", "or")), None)
        sides = (range(places.start, at), range(at + 1, places.stop)) if at else ()
        halves = [replace(one, span=replace(one.span, places=side)) for side in sides]
        are_named = one.span.role in ("a", "by", "keep") and one.is_on_card and all(map(is_spelt, halves))
        are_two = one.span.role == "place" or (are_named and not _is_of_one_name(_terms(one), reading.lexicon))
        mended += halves if halves and are_two else [one]
    return mended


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
    return is_unknown and kinship(senses_of(frozenset(_terms(mention))), subject)[0]


def _is_a_columns_name(mention: Mention, lexicon: Lexicon) -> bool:
    terms = _terms(mention)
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
        terms, span = _terms(one), one.span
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


def _whole(reading: Reading) -> list[Mention]:
    """A span takes in the words beside it that are the rest of one name, "used" and "car", and a denial among them."""
    message, mended = reading.message, list[Mention]()
    others = {at: one for one in reading.mentions for at in one.span.places}
    for one in reading.mentions:
        start, stop = one.span.places.start, one.span.places.stop
        if mended and start < mended[-1].span.places.stop:
            continue
        ends = range(stop + 1, min(len(message.tokens), stop + NEAR) + 1) if one.is_on_card and not one.number else ()
        for end in ends:
            joined = {others[at] for at in range(stop, end) if at in others}
            is_free = all(_may_be_one(one, part, is_one_name=True) and part.span.places.stop <= end for part in joined)
            denials = [token for token in message.tokens[stop : end - 1] if token.word.endswith(("n't", "never"))]
            terms = set(terms_in([token for token in message.tokens[start:end] if token not in denials]))
            if is_free and _is_of_one_name(terms, reading.lexicon) and is_content(message.word(end - 1)):
                signs = [part.span.sign for part in (one, *joined) if part.span.sign not in ("", "=")]
                sign = "!=" if denials else next(iter(signs), one.span.sign)
                sure = max(part.span.sure for part in (one, *joined))
                one = one.changed(places=range(start, end), sign=sign, sure=sure)
        mended.append(one)
    return mended


def _is_of_one_name(terms: set[str], lexicon: Lexicon) -> bool:
    """An outcome's may have the target's with it: "high risk"."""
    names = ((entry, set(name)) for term in terms for entry in lexicon.by_term.get(term, ()) for name in entry.terms)
    return any(terms <= (name | lexicon.target_terms if entry.sort == "outcome" else name) for entry, name in names)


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
            reading.absorbed.update(weak.span.places)
        else:
            mended.append(one)
    return mended


def _may_be_one(first: Mention, second: Mention, *, is_one_name: bool = False) -> bool:
    between = first.message.words[first.span.places.stop : second.span.places.start]
    roles = {first.span.role, second.span.role}
    is_alike = (is_one_name or len(roles) == 1) and "name" not in roles and first.is_on_card and second.is_on_card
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
    if (own := weak.link.entry) and own.sort == "value" and own is not strong.link.entry:
        may_be_its = False
    is_unknown = weak.link.entry is None and weak.link.sure > 0.85
    is_a_condition = weak.span.role == "f" and weak.span.sign in ("=", "!=") and is_clear(strong) and not may_be_its
    return not (is_spelt(weak) or is_clear(weak) or is_unknown or is_a_condition)
