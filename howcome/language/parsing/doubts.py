"""When a message is better asked back than answered."""

from howcome.core.question import Doubt
from howcome.language.parsing.candidates import MOST_WORDS
from howcome.language.parsing.message import Message
from howcome.language.parsing.reading import Reading
from howcome.language.parsing.words import english, is_content, word_set

SURE_OF_SPAN, SURELY_IDLE = 0.45, 0.8
ABOUT_RESULTS = {"outcome", "target", "subject"}
ON_THE_CARD = {"whole name", "outcome"}
ENDS = {"most", "least", "fewest"}
PICKING_ROWS = {"again", "count", "statistic", "show", "labels", "score"}
"""In these, all that is said of a column bears on the answer. A why-question may come with a life story."""
OF_THE_FACTS = {"why", "confidence", "recourse"}


def unreadable(message: Message, known: frozenset[str]) -> Doubt | None:
    """For an empty message, gibberish or another language."""
    words = [word for word, hints in zip(message.words, message.hints, strict=True) if word.isalpha() and not hints]
    total = sum(word[-1].isalnum() for word in message.words)
    foreign = [word for word in words if word not in known and (word in word_set("foreign") or not word.isascii())]
    strange = [word for word in words if word not in known and word not in foreign and word not in english()]
    if foreign and len(foreign) + len(strange) >= 0.45 * total:
        return Doubt("language", message.text)
    return Doubt("unclear", message.text) if len(strange) > 0.6 * total or not total else None


def _life_story(reading: Reading, kinds: set[str]) -> set[int]:
    """The places of the sentences before a plain question about one's own case."""
    if not kinds <= OF_THE_FACTS or reading.supposes or reading.having("c") or not reading.says("me"):
        return set()
    words = reading.message.words
    last = max((at for at, word in enumerate(words) if is_content(word)), default=0)
    return set(range(max((at for at in range(last) if words[at] in ".?!"), default=0)))


def passed_over(reading: Reading, kinds: set[str]) -> Doubt | None:
    """The words that may matter, and that have no clear part in the question."""
    message = reading.message
    for mention in reading.having("f", "c", "case", "hi", "lo", "by"):
        if mention.span.sure < SURE_OF_SPAN:
            return Doubt("unclear", mention.words)
    if len(message.tokens) > MOST_WORDS:
        return Doubt("unclear", message.quote(range(MOST_WORDS, len(message.tokens))))
    named = [at for at, hints in enumerate(message.hints) if "whole name" in hints and not hints & ABOUT_RESULTS]
    if kinds == {"count"}:
        named = [at for at, hints in enumerate(message.hints) if hints & ON_THE_CARD and "subject" not in hints]
    if named and kinds in ({"prediction"}, {"count"}) and not (reading.mentions or reading.absorbed):
        return Doubt("unclear", message.quote(range(named[0], named[0] + 1)))
    if kinds == {"dependence"} and not reading.mentions and (strange := reading.strange_words):
        return Doubt("unknown_column", message.quote(range(strange[-1], strange[-1] + 1)))
    if kinds == {"show"} and not reading.mentions and not ENDS.isdisjoint(message.words):
        return Doubt("unclear", message.text)
    used = reading.used | _life_story(reading, kinds)
    for at, (token, hints) in enumerate(zip(message.tokens, message.hints, strict=True)):
        is_a_name = {"value", "whole name"} <= hints or (is_content(token.word) and token.word not in english())
        is_a_figure = (token.number is not None or token.case) and token.form != "ordinal"
        is_telling = is_a_figure or (is_a_name and kinds & PICKING_ROWS)
        if is_telling and at not in used and reading.tagging.idle[at] < SURELY_IDLE:
            return Doubt("unclear", message.quote(range(at, at + 1)))
    return None
