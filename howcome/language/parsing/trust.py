"""Whether a whole reading is likely enough to be right to answer it. Its parts can each be likely, and it not."""

from collections.abc import Sequence

import numpy as np

from howcome.core.question import Doubt, Question
from howcome.language.parsing import labels
from howcome.language.parsing.kinds import OUT_OF_SCOPE, chance_of
from howcome.language.parsing.reading import Mention, Reading, is_spelt
from howcome.language.parsing.tagger import sigmoid, softmax
from howcome.language.parsing.weights import TRUST, shipped
from howcome.language.parsing.words import is_content

TRUSTED = 0.35
UNSURE_OF_WORDS, PLAIN = 0.8, 0.99
HARMLESS = set(labels.ABOUT_THE_TALK) - {"contest", "withdraw_dispute", "helpful", "unhelpful"}
"""If misread, these put nothing false on record or in an answer, and the kind's own threshold will do."""
DETAILS = (*labels.METRICS, *labels.DETAILS_OF["statistic"])
TELLING = ("new", "rest", "old")
"""The flags that the dialogue can't put right."""
ROLES = ("f", "c", "a", "by", "hi", "lo", "case", "keep", "o", "t")
FAMILIES = (
    {"prediction", "confidence", "dependence", "compare"},
    {"count", "show", "statistic", "labels"},
    {"importance", "recourse", "tipping_point"},
    {"why"},
    {"again"},
    set(labels.ABOUT_THE_TALK),
)


def distrust(question: Question, kinds: Sequence[str], reading: Reading) -> Doubt | None:
    """It names the words that are least sure, where they are less so than the kind of question."""
    is_all_plain = reading.mentions and all(map(_is_plain, reading.mentions))
    if HARMLESS.issuperset(kinds):
        is_on_card = any(reading.message.hints[at] for at in _unused(reading))
        is_unsure = is_on_card and chance_of(kinds, reading.tagging.kinds) < UNSURE_OF_WORDS
        return Doubt("unclear", options=tuple(kinds)) if is_unsure else None
    if is_all_plain and not _unused(reading):
        return None
    if sigmoid(shipped(TRUST)(signs_of(question, kinds, reading))[0]) >= TRUSTED:
        return None
    parts = [(_sureness(one), one.span.places) for one in reading.mentions]
    parts += [(float(reading.tagging.idle[at]), range(at, at + 1)) for at in _unused(reading)]
    sure, places = min(parts, key=lambda part: part[0], default=(1, range(0)))
    is_of_words = sure < min(UNSURE_OF_WORDS, chance_of(kinds, reading.tagging.kinds))
    return Doubt("unclear", reading.message.quote(places) if is_of_words else "", options=tuple(kinds))


def signs_of(question: Question, kinds: Sequence[str], reading: Reading) -> np.ndarray:
    tagging, message, unused = reading.tagging, reading.message, _unused(reading)
    hints, scopes = [message.hints[at] for at in unused], [scope for ask in question.asks for scope in ask.scopes]
    starts = {one.span.places.start for one in reading.mentions}
    is_supposed = question.changes or question.described or scopes or any(ask.features for ask in question.asks)
    chances = [
        tagging.kinds[kinds[0]],
        chance_of(kinds, tagging.kinds),
        1 - tagging.kinds[OUT_OF_SCOPE],
        max(tagging.seconds.values()),
        min((one.span.sure for one in reading.mentions), default=1),
        min(map(_sureness, reading.mentions), default=1),
        min((tagging.idle[at] for at in unused), default=1),
        *(min(max(tagging.marks[mark], 1 - tagging.marks[mark]) for mark in marks) for marks in (DETAILS, TELLING)),
        np.prod([chance_of(kinds, tagging.kinds), *map(_sureness, reading.mentions), *tagging.idle[unused]]),
        1 - max((idle for at, idle in enumerate(tagging.idle) if at in starts), default=0),
        softmax(tagging.links[unused])[:, 1:].max(initial=0),
        min((one.link.sure for one in reading.mentions if one.is_on_card), default=1),
    ]
    counts = [
        sum("whole name" in hinted for hinted in hints),
        sum(not hinted.isdisjoint(("value", "yes", "no")) for hinted in hints),
        sum("figure" in hinted for hinted in hints),
        len(set(unused).intersection(reading.strange_words)),
        len(tagging.spans) - len(reading.mentions),
        len(reading.mentions),
        len(message.tokens) / 8,
        not is_supposed and reading.supposes,
        len(kinds) > 1,
        any(not one.is_on_card for one in reading.having("f")),
        *(kinds[0] in family for family in FAMILIES),
        *(bool(reading.having(role)) for role in ROLES),
        *(tagging.marks[mark] for mark in ("me", "he", "them", *TELLING)),
    ]
    return np.append(np.log(1.005 - np.clip(chances, 0, 1)) / 3, np.log1p(np.clip(counts, 0, None))).astype(np.float32)


def _is_plain(mention: Mention) -> bool:
    return mention.is_on_card and (is_spelt(mention) or (mention.number is not None and mention.link.sure > PLAIN))


def _unused(reading: Reading) -> list[int]:
    used = reading.used
    telling = enumerate(reading.message.tokens[: len(reading.tagging.idle)])
    unused = ((at, token) for at, token in telling if at not in used)
    return [at for at, token in unused if is_content(token.word.partition("'")[0]) or token.number is not None]


def _sureness(mention: Mention) -> float:
    if not mention.is_on_card or mention.span.role == "name":
        return mention.span.sure
    entry = mention.link.entry
    if entry is None:
        # To ask about what a picture or a text may lack is a sound question.
        is_asked = mention.span.role in ("a", "c")
        return mention.span.sure * (mention.link.sure if is_asked else 1 - mention.link.sure)
    return mention.span.sure * mention.link.columns[entry.key]
