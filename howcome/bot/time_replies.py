"""Replies to "am or pm?", to "which room?" and to "I have no reading then"."""

import re
from contextlib import suppress
from dataclasses import replace

from howcome.core.conversation import Conversation
from howcome.core.periods import LATEST, now
from howcome.core.question import TIME, Condition, Question, both
from howcome.language.times import Standpoint, UnreadTime, half_of_the_day, read_time
from howcome.language.times.spelling import plainly
from howcome.language.times.words import home_words

ASKING = frozenset({"why", "when", "how", "what", "whats", "is", "was", "did", "will"})
LONGEST_REPLY = 8
"""In words, of one to "am or pm?"."""


def with_the_reply(reply: Question, state: Conversation, place: str | None) -> Question | None:
    """The question that got no answer, with the half of the day, the place or the other time that the reply gives."""
    assert state.pending and state.pending.question
    earlier, options, ask = state.pending.question, state.pending.options, reply.asks[0]
    named = [one for group in reply.where for one in group if one.column == place]
    is_bare = len(reply.text.split()) <= LONGEST_REPLY and not (ask.outcome or ask.features or ask.about or ask.order)
    if not (ask.kind == "again" or (is_bare and ASKING.isdisjoint(re.findall("[a-z]+", reply.text.lower())))):
        return None
    time = reply.time
    if options and (is_pm := half_of_the_day(reply.text)) is not None and _is_only_a_half(reply.text, state):
        fitting = [at for at, option in enumerate(options) if (int(option[11:13]) >= 12) == is_pm]
        if len(fitting) == 1:
            return state.offered[fitting[0]].question
    elif options and time and earlier.time and _can_be_read(longer := f"{earlier.time} {time}"):
        time = longer
    if not (time or named):
        return None
    replaced = {TIME if time else None, place if named else None}
    kept = tuple(tuple(one for one in group if one.column not in replaced) for group in earlier.where)
    # With the time that was asked for as a condition, the new one is reckoned from it.
    named += (
        [Condition(TIME, "=", state.time)] if time == reply.time and time and state.time not in (None, LATEST) else []
    )
    return replace(earlier, time=time or earlier.time, where=both(kept, (tuple(named),)), text=reply.text)


def _is_only_a_half(words: str, state: Conversation) -> bool:
    """ "The evening" and "6 pm" pick one of the two on offer. "Friday evening" and "7 pm" are other times."""
    said, offered = plainly(words).split(), plainly(" ".join(one.title for one in state.offered)).split()
    return all(word in offered for word in said if word[0].isdigit() or word in home_words("a day") or word == "eve")


def _can_be_read(words: str) -> bool:
    with suppress(UnreadTime):
        return bool(read_time(words, Standpoint(now())))
    return False
