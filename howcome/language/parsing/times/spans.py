"""Which words of a message are its times."""

import re
from contextlib import suppress
from itertools import pairwise
from typing import cast
from zoneinfo import ZoneInfo

from howcome.core.periods import AHEAD, now
from howcome.language.parsing.linker import Linker
from howcome.language.parsing.reading import SURE_OF_COLUMN, Mention, Reading
from howcome.language.parsing.tagger import Span
from howcome.language.parsing.times.rooms import rooms
from howcome.language.parsing.words import is_content
from howcome.language.times import SkippedTime, Standpoint, UnreadTime, names_a_day, read_time
from howcome.language.times.words import cue, home_words, tense_in

PARTING = frozenset({"than", "versus", "vs", "but", "or", "?", "like"})
RANGES = frozenset({"to", "until", "till", "between"})
NO_START = frozenset({"and", "for", "of", "about", "so", "time", "then"})
NO_END = frozenset({"and", "for", "of", "in", "on", "at", "the", "so", "from", "then", "this", "about", "all"})
NO_LINKER = cast(Linker, None)
"""A time names nothing on the card."""
REACH, MOST_SEEDS = 11, 8
A_DATE = re.compile(r"\d\d?(st|nd|rd|th)")
POINTING, UNITS = {"this", "that", "last", "next", "past"}, {"day", "week", "weekend", "month", "year"}
A_PART = re.compile(r"(?:the )?(?:day|night|morning|afternoon|evening|week|weekend)")
OPENS_A_STORY = frozenset({"the", "we", "i", "my", "our", "they", "of", "when", "after", "before"})
PAIRS = {
    ("small", "hours"),
    ("early", "hours"),
    ("wee", "hours"),
    ("at", "breakfast"),
    ("at", "dawn"),
    ("that", "time"),
    ("that", "hour"),
    ("this", "time"),
    ("this", "hour"),
}
BEFORE_A_DATE = ("on", "from", "since", "between", "until")
"""With "the" between."""
USUAL = ("normal", "typical", "average", "ordinary")
LIMITS = ("minus", "above", "below", "over", "under")
MOST_QUOTED = 7


def times_in(reading: Reading) -> list[str]:
    """One in the future tense is marked, since "at 6" is then the next."""
    ahead = AHEAD * (reading.card.time is not None and tense_in(reading.message.text) == "future")
    return [reading.message.quote(places) + ahead for places in places_of(reading)]


def as_one_time(times: list[str], reading: Reading) -> list[str]:
    """ "On Tuesday" and "about ten" are one time, and so are "4 July" and "that evening"."""
    if len(times) < 2:
        return times
    last = re.sub(r"(?i)^(?:on |during )?(?:that day|then|that (?=morning|afternoon|evening|night))", "", times[-1])
    whole = " ".join([*(time.removesuffix(AHEAD) for time in times[:-1]), last]).strip()
    is_one = sum(map(names_a_day, [*times[:-1], last])) < 2 and "now" not in whole.split()
    return [whole] if is_one and _can_be_read(whole, reading) else times


def supposes(reading: Reading) -> bool:
    """In a home, "when", "were" and "had" ask what happened."""
    return not home_words("supposing").isdisjoint(reading.message.words)


def is_only_a_time(reading: Reading) -> bool:
    """ "Sorry, I meant Friday"."""
    return bool(_bare_time(reading))


def _bare_time(reading: Reading) -> range | None:
    words = reading.message.words
    telling = [
        at for at, word in enumerate(words) if word[0].isalnum() and word not in home_words("beside a bare time")
    ]
    is_a_number = all(reading.message.tokens[at].number is not None or not is_content(words[at]) for at in telling)
    run = range(telling[0] - (reading.message.word(telling[0] - 1) == "same"), telling[-1] + 1) if telling else None
    is_named = any(hints & {"whole name", "outcome"} for hints in reading.message.hints)
    is_asked = words[0] in ("was", "is", "what", "how", "when") and "about" not in words[:2]
    if (
        run is None
        or is_a_number
        or is_asked
        or (is_named and len(run) == 1)
        or words[run.start] in ("just", "last")[: 2 * (len(run) == 1)]
    ):
        return None
    return run if _can_be_read(reading.message.quote(run), reading) else None


def _can_be_read(words: str, reading: Reading) -> bool:
    assert reading.card.time
    with suppress(UnreadTime):
        with suppress(SkippedTime):
            read_time(words, Standpoint(now().astimezone(ZoneInfo(reading.card.time.zone))))
        return True
    return False


def places_of(reading: Reading) -> list[range]:
    return [one.span.places for one in reading.having("t")]


def with_whole_times(reading: Reading) -> list[Mention]:
    """Each time as the longest run of words that can be read as one. A word left out would mean another moment."""
    if bare := _bare_time(reading):
        return [_time(bare, reading)]
    words = reading.message.words
    others = [one for one in reading.mentions if one.span.role != "t"]
    barred = _barred(others, reading)
    tagged = [one for one in reading.having("t") if not _is_no_time(one, reading)]
    seeds, found = _seeds(tagged, reading), list[range]()
    for seed in sorted(seeds - barred)[:MOST_SEEDS]:
        if seed not in barred and (run := _longest_time(seed, barred, reading)):
            found, barred = [*found, run], barred | set(run)
    # What is left of a tagged time may change its meaning, as in "last winter", unless it only tells a story.
    story = next((at for at, word in enumerate(words) if at and found and word in ("when", "while")), len(words))
    unread = [one.span.places for one in tagged if any(at < story for at in seeds & set(one.span.places) - barred)]
    found = [_to_its_end(run, reading) if _is_told_by_a_story(run, reading) else run for run in found]
    found += [_to_its_end(places, reading) for places in unread]
    # In "the total for that day then", the last word is no time.
    found = [run for run in found if words[run.start : run.stop] != ["then"] or len(found) == 1 or "than" in words]
    found = _joined(found, words)
    taken = {at for run in found for at in run}
    taken |= {at for at in range(story, len(words)) if not (reading.message.hints[at] or supposes(reading))}
    kept = [one for one in others if taken.isdisjoint(one.span.places)]
    return sorted([*kept, *(_time(run, reading) for run in found)], key=lambda one: one.span.places.start)


def _joined(runs: list[range], words: list[str]) -> list[range]:
    """ "The 30th of February" is one time that no calendar has, and not two that it has."""
    joined: list[range] = []
    for run in sorted(runs, key=lambda run: run.start):
        last = joined[-1] if joined else None
        is_next = last and words[last.stop : run.start] in ([], ["of"]) and words[run.start] not in ("on", "at")
        if last and (is_next or run.start < last.stop):
            joined[-1] = range(last.start, max(last.stop, run.stop))
        else:
            joined.append(run)
    return joined


def _is_no_time(mention: Mention, reading: Reading) -> bool:
    """Neither "both at the same time", "2 kWh in an hour" nor "above minus 15" has one."""
    said, before = mention.words.lower(), reading.message.word(mention.span.places.start - 1)
    text = reading.message.text.lower()
    is_to_come = tense_in(text) == "future" or (
        {"is", "be"} & set(reading.message.words) and not cue("the top").search(text)
    )
    is_a_rate = re.fullmatch(r"in (?:an?|one) (?:single )?(?:hour|day)", said) is not None and not is_to_come
    is_a_rate |= re.fullmatch(r"(?:for )?(?:an?|\d+) (?:hour|minute)s?", said) is not None
    is_a_figure = said.isdigit() and before in LIMITS
    is_a_value = all("value" in reading.message.hints[at] for at in mention.span.places[-2:-1]) and said.endswith(
        "hours"
    )
    return (
        bool(cue("at a change").match(said))
        or is_a_rate
        or is_a_figure
        or is_a_value
        or ("same" in said and _is_at_once(reading))
    )


def _is_at_once(reading: Reading) -> bool:
    named = rooms(reading)
    text = " ".join("ROOM" if at in named else word for at, word in enumerate(reading.message.words))
    return cue("at once").search(text) is not None


def _seeds(tagged: list[Mention], reading: Reading) -> set[int]:
    """The words that a time may be grown from."""
    words = reading.message.words
    idle = home_words("around a time") | {"going", "to", "be", "one", "it", "a", *USUAL}
    seeds = {at for one in tagged for at in one.span.places if words[at] not in idle or len(one.span.places) == 1}
    hours = (
        at for at, token in enumerate(reading.message.tokens) if at and token.number in range(1, 13) and not token.form
    )
    seeds |= {
        at
        for at in hours
        if words[at - 1] == "at" and not reading.message.word(at + 1).isalpha() and not supposes(reading)
    }
    seeds |= {at for at in range(1, len(words) - 1) if words[at] == ":" and words[at - 1].isdigit()}
    seeds |= {at for at, word in enumerate(words) if word.removesuffix("'s") in home_words("only a time")}
    seeds |= {at for at in range(2, len(words)) if words[at - 2] in BEFORE_A_DATE and A_DATE.fullmatch(words[at])}
    return seeds | _units(words) | {at for at, pair in enumerate(pairwise(words), 1) if pair in PAIRS}


def _units(words: list[str]) -> set[int]:
    """ "This week" and "that day" are times, where "which week" is a split."""
    is_pointed_at = (at for at in range(1, len(words)) if words[at - 1] in POINTING)
    return {at for at in is_pointed_at if words[at] in UNITS or words[at - 2 : at + 1] == ["in", "that", "window"]}


def _barred(others: list[Mention], reading: Reading) -> set[int]:
    """The words that are part of no time."""
    words, tokens, units = reading.message.words, reading.message.tokens, _units(reading.message.words)
    named = (one for one in others if one.is_on_card and one.link.entry and (one.span.names or not one.number))
    barred = {*rooms(reading), *(at for one in named if one.link.sure > SURE_OF_COLUMN for at in one.span.places)}
    barred |= {
        at
        for one in reading.having("by")
        if units.isdisjoint(one.span.places)
        for at in one.span.places
        if words[at] not in home_words("only a time")
    }
    barred |= {at + 1 for at, word in enumerate(words) if (word == "good" and at < 3) or word == "per"}
    barred |= {at + 1 for at, pair in enumerate(pairwise(words)) if pair[0] in USUAL and pair[1] == "day"}
    barred |= {0, 1} if words[:1] == ["now"] and words[1:2] in (["then"], ["what"], ["why"], ["how"], [","]) else set()
    limits = (at for at in range(1, len(words)) if words[at - 1] in LIMITS and tokens[at].number is not None)
    barred |= {at for at in limits if not re.match(r"hour|day|week|month|night", reading.message.word(at + 1))}
    if "(" in words[2:] and not home_words("only a time").union(UNITS).isdisjoint(words[: words.index("(")][-1:]):
        barred |= set(range(words.index("("), len(words)))
    told = (one.span.places for one in reading.having("t") if reading.message.word(one.span.places.start - 1) == "it's")
    barred |= {at for places in told for at in places}
    barred |= {at + step for at, word in enumerate(words) for step in (0, 1) if word == "same" and _is_at_once(reading)}
    # The "on" of "was it on at six" is a result.
    results = (one for one in others if one.span.source in ("@pred", "@true") and not one.number)
    barred |= {at for one in results for at in one.span.places if words[at] not in home_words("only a time")}
    halves = {at for at, pair in enumerate(pairwise(words)) if pair[0] in ("early", "late") and pair[1] in ("on", "in")}
    return barred - units - halves


def _time(run: range, reading: Reading) -> Mention:
    return Mention(Span(run, "t", "", "", "column", 1), reading.message, NO_LINKER)


def _is_told_by_a_story(run: range, reading: Reading) -> bool:
    """ "On the day we moved" is no daytime."""
    said, message = " ".join(reading.message.words[run.start : run.stop]), reading.message
    return A_PART.fullmatch(said.removeprefix("on ")) is not None and message.word(run.stop) in OPENS_A_STORY


def _to_its_end(run: range, reading: Reading) -> range:
    """Of a time that can't be read, so that it is quoted whole."""
    words = reading.message.words
    if (
        is_content(words[run.stop - 1])
        and reading.message.word(run.stop) not in OPENS_A_STORY
        and words[run.start] != "when"
    ):
        return run
    stops = (at for at in range(run.stop, len(words)) if not words[at][0].isalnum())
    return range(run.start, max(run.stop, min(next(stops, len(words)), run.start + MOST_QUOTED)))


def _longest_time(seed: int, barred: set[int], reading: Reading) -> range | None:
    words = reading.message.words
    starts, stops = range(max(0, seed - REACH), seed + 1), range(seed + 1, min(len(words), seed + REACH) + 1)
    for run in sorted((range(start, stop) for start in starts for stop in stops), key=len, reverse=True):
        said = words[run.start : run.stop]
        is_joined = not (barred.isdisjoint(run) and PARTING.isdisjoint(said)) or (
            "and" in said and "between" not in said
        )
        is_padded = said[0] in NO_START or (said[0] == "when" and not run.start) or "when" in said[1:]
        is_padded = (
            is_padded
            or (said[-1] in NO_END and said[-2:] not in (["since", "then"], ["until", "then"], ["before", "then"]))
            or not (said[0][0].isalnum() and said[-1][0].isalnum())
        )
        is_two = sum(word.removesuffix("'s") in home_words("a day") for word in said) > 1 and RANGES.isdisjoint(said)
        is_another = is_joined or is_padded or is_two or _opens_with_an_amount(run, reading) or _are_sides(run, reading)
        if not is_another and _can_be_read(reading.message.quote(run), reading):
            return run
    return None


def _opens_with_an_amount(run: range, reading: Reading) -> bool:
    """Neither "above 8 yesterday" nor "the old one last week" has an hour."""
    words, tokens = reading.message.words, reading.message.tokens
    at = next((at for at in run if words[at] not in home_words("around a time")), run.start)
    is_bare = tokens[at].number is not None and not tokens[at].form and ":" not in words[at]
    is_before_a_day = at + 1 < run.stop and words[at + 1] in {*home_words("a day"), "last", "this", "on"}
    return bool(at and is_bare and is_before_a_day and words[at - 1] not in home_words("before an hour"))


def _are_sides(run: range, reading: Reading) -> bool:
    """In a comparison, "from six to seven" is two times."""
    inside = [one for one in reading.having("t") if one.span.places.start in run]
    between = (
        word
        for at, word in enumerate(reading.message.words)
        if at in run and all(at not in one.span.places[1:] for one in inside)
    )
    return len(inside) > 1 and not RANGES.isdisjoint(between)
