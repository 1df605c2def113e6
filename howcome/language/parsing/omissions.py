"""Descriptions of rows that became no condition. Passed over, they would get an answer about everybody."""

from functools import cache
from itertools import takewhile

from howcome.core.question import Doubt
from howcome.language.parsing.examples import templates_of
from howcome.language.parsing.reading import Reading
from howcome.language.parsing.roles import follows_people
from howcome.language.parsing.subjects import splits
from howcome.language.parsing.words import grammar, is_content, stem

NEEDS_EXACT_ROWS = {"count", "show", "statistic"}
LONGEST_DESCRIPTION = 6


def rows_left_open(reading: Reading, kinds: set[str]) -> Doubt | None:
    doubt = _unknown_rows(reading, exact=bool(kinds & NEEDS_EXACT_ROWS)) or _vague_rows(reading)
    return doubt or (_uncounted(reading) if kinds == {"count"} else None)


def _unknown_rows(reading: Reading, *, exact: bool) -> Doubt | None:
    """As in "people who smoke", where no column is about smoking. A count or a list must have every word right."""
    words = reading.words
    starts = [span.stop for span in reading.people.spans(words)]
    if exact:
        starts += [term.end for term in reading.filters]
        starts += [at for at, word in enumerate(words) if word in {"have", "has", "with"}]
    for start in starts:
        at = grammar("link", "relative", "holding").skip(words, start)
        link = set(words[start:at])
        picks = link & {"who", "with", "without", "whose", "from", "in"} or (exact and link)
        if picks and reading.is_strange(at) and not link & {"to", "as"}:
            return Doubt("unknown_column", reading.quote(at, at + 1 + reading.is_strange(at + 1)))
    for span in reading.people.spans(words):
        is_described = reading.word(span.stop) in {"who", "whose", "with", "without"}
        if is_described and (strange := _strange_after(reading, span.stop)):
            return Doubt("unknown_column", reading.quote(span.stop + 1, strange + 1))
        describes = reading.word(span.start - 2) in {"for", "many", "among", "on", "of", "are"}
        if describes and reading.is_strange(span.start - 1) and not reading.word(span.start - 1).endswith("ing"):
            return Doubt("unknown_column", reading.quote(span.start - 1, span.start))
    return None


def _strange_after(reading: Reading, start: int) -> int | None:
    """The first strange word of a description that has no condition in it."""
    places = list(takewhile(lambda at: reading.word(at).isalnum(), range(start, start + LONGEST_DESCRIPTION)))
    if any(at in reading.slots for at in places):
        return None
    return next(
        (at for at in places if reading.is_strange(at) and stem(reading.word(at)) not in reading.lexicon.domain), None
    )


def _vague_rows(reading: Reading) -> Doubt | None:
    """ "People with a high income" and "older people" pick rows, but don't say from which value on."""
    for mention in (*reading.mentions, *reading.hints):
        key, start = mention.entry.key, mention.start
        if mention.entry.role != "column" or key not in reading.lexicon.card.columns or len(mention.rivals) > 1:
            continue
        if any(one.column == key for term in reading.filters for one in term.conditions):
            continue
        describes = reading.people.starting(reading.words, mention.end) or follows_people(reading, start)
        if reading.word(start) in grammar("degree") and describes:
            return Doubt("unknown_value", reading.quote(start, mention.end), column=key)
        degree = grammar("degree").skip_back(reading.words, start)
        picks_rows = follows_people(reading, degree) or reading.word(degree - 1) in {"for", "among"}
        if degree < start and (picks_rows or reading.people.starting(reading.words, mention.end)):
            return Doubt("unknown_value", reading.quote(degree, start), column=key)
    return None


def _uncounted(reading: Reading) -> Doubt | None:
    """A count is wrong if it passes over the end of "how many men came back?", though no word of that is strange."""
    last = max((at for at, word in enumerate(reading.words) if is_content(word)), default=0)
    if any(last in one.places and one.entry.role != "outcome" and not splits(reading, one) for one in reading.mentions):
        return Doubt("unclear", reading.text)
    word, lexicon = stem(reading.word(last)), reading.lexicon
    is_read = (
        last in reading.slots
        or any(word in stems for stems in (_counting_stems(), lexicon.topic, lexicon.shared))
        or reading.people.ending(reading.words, last + 1)
        or any(last in one.places for one in reading.hints)
    )
    return None if is_read else Doubt("unknown_column", reading.quote(last, last + 1))


@cache
def _counting_stems() -> frozenset[str]:
    said = {word for line in templates_of("count") for word in line.lower().split()}
    phrases = grammar(
        "padding", "unit", "everyone", "pointing_back", "framing", "stating", "actual", "above", "below"
    ).all
    return frozenset(map(stem, said | {word for phrase in phrases for word in phrase}))
