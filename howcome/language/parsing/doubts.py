"""Messages that can't be read, and parts of a question that would be answered wrongly if they were passed over."""

from howcome.core.question import TRUE_LABEL, Ask, Doubt
from howcome.language.parsing.omissions import rows_left_open
from howcome.language.parsing.reading import Reading
from howcome.language.parsing.roles import is_supposed, supposes
from howcome.language.parsing.words import english, grammar, is_content

WHAT_IFS = {"prediction", "confidence", "again"}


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
    if kinds & WHAT_IFS and not reading.changes and (doubt := _change_left_open(reading)):
        return doubt
    if kinds == {"importance"} and not asks[0].features and (doubt := _cause_left_open(reading)):
        return doubt
    if "again" not in kinds and (doubt := _number_left_open(reading)):
        return doubt
    return rows_left_open(reading, kinds)


def _change_left_open(reading: Reading) -> Doubt | None:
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
