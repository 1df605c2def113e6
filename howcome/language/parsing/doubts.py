"""Messages that can't be read, and parts of a question that would be answered wrongly if they were passed over."""

from functools import cache
from itertools import takewhile

from howcome.core.question import TRUE_LABEL, Ask, Doubt
from howcome.language.parsing.examples import templates_of
from howcome.language.parsing.reading import Reading
from howcome.language.parsing.roles import follows_people, is_supposed, supposes
from howcome.language.parsing.subjects import splits
from howcome.language.parsing.words import english, grammar, is_content, stem

NEEDS_EXACT_ROWS = {"count", "show", "statistic"}
WHAT_IFS = {"prediction", "confidence", "again"}
LONGEST_DESCRIPTION = 6


def unreadable(reading: Reading) -> Doubt | None:
    """For an empty message, gibberish or another language."""
    words = [word for at, word in enumerate(reading.words) if word.isalpha() and at not in reading.slots]
    if not words:
        has_more = bool(reading.slots) or any(token.number is not None for token in reading.tokens)
        return None if has_more else Doubt("unclear", reading.text)
    own = [word for word in words if word in reading.lexicon.words or reading.is_common(word)]
    foreign = [word for word in words if word not in own and (word in grammar("foreign") or not word.isascii())]
    strange = [word for word in words if word not in own and word not in foreign and word not in english()]
    if foreign and len(foreign) + len(strange) >= 0.45 * len(words):
        return Doubt("language", reading.text)
    return Doubt("unclear", reading.text) if len(strange) > 0.6 * len(words) else None


def left_open(reading: Reading, asks: tuple[Ask, ...]) -> Doubt | None:
    kinds = {ask.kind for ask in asks}
    if reading.doubts:
        return reading.doubts[0]
    if "recourse" not in kinds and any(term.change and term.change.column == TRUE_LABEL for term in reading.changes):
        return Doubt("unclear", reading.text)
    if kinds & WHAT_IFS and not reading.changes and (doubt := _change_left_open(reading, kinds)):
        return doubt
    if kinds == {"importance"} and not asks[0].features and (doubt := _cause_left_open(reading)):
        return doubt
    if "again" not in kinds and (doubt := _number_left_open(reading)):
        return doubt
    doubt = _unknown_rows(reading, exact=bool(kinds & NEEDS_EXACT_ROWS)) or _vague_rows(reading)
    return doubt or (_uncounted(reading) if kinds == {"count"} else None)


def _change_left_open(reading: Reading, kinds: set[str]) -> Doubt | None:
    """ "what if my debt were lower?", "what if I had a dog?"."""
    if not supposes(reading) or reading.filters:
        return None
    for mention in reading.mentions:
        if mention.entry.key in reading.lexicon.card.columns and is_supposed(reading, mention.start):
            return Doubt("no_value", reading.quote(mention.start, mention.end), column=mention.entry.key)
    for term in reading.facts:
        return Doubt(
            "no_value",
            reading.quote(term.start, term.end),
            column=reading.lexicon.card.owner.get(term.conditions[0].column),
        )
    strange = [at for at in range(len(reading.words)) if reading.is_strange(at) and is_supposed(reading, at)]
    supposed = [at for at, word in enumerate(reading.words) if is_content(word) and is_supposed(reading, at)]
    if (unread := strange or supposed) and not reading.loose:
        return Doubt("unknown_column", reading.quote(unread[0], unread[-1] + 1))
    return None


def _cause_left_open(reading: Reading) -> Doubt | None:
    """ "Is it because it's old?", where no column is an age."""
    words = reading.free_words()
    start = words.index("because") if "because" in words else len(words)
    said = [at for at in range(start + 1, len(words)) if is_content(words[at])]
    return Doubt("unknown_column", reading.quote(said[0], said[-1] + 1)) if said else None


def _number_left_open(reading: Reading) -> Doubt | None:
    for at in reading.loose:
        is_idle = reading.word(at) in {"1", "once", "twice", "half"} and reading.word(at + 1) not in grammar("period")
        if reading.tokens[at].form != "ordinal" and not is_idle:
            return Doubt("no_column", reading.quote(at, at + 1))
    return None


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
        if reading.word(span.stop) in {"who", "whose", "with", "without"} and (
            at := _strange_after(reading, span.stop)
        ):
            return Doubt("unknown_column", reading.quote(span.stop + 1, at + 1))
        describes = reading.word(span.start - 2) in {"for", "many", "among", "on", "of", "are"}
        if describes and reading.is_strange(span.start - 1) and not reading.word(span.start - 1).endswith("ing"):
            return Doubt("unknown_column", reading.quote(span.start - 1, span.start))
    return None


def _strange_after(reading: Reading, start: int) -> int | None:
    """The first strange word of a description that has no condition in it."""
    clause = takewhile(lambda at: reading.word(at).isalnum(), range(start, start + LONGEST_DESCRIPTION))
    places = list(clause)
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
        if reading.word(start) in grammar("degree") and reading.people.starting(reading.words, mention.end):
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
