"""When something held, how often and for how long."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime

from howcome.core.card import value_key
from howcome.core.case import Cell
from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.decision import Prediction
from howcome.core.claims.table import Split
from howcome.core.question import Ask, Condition, Where
from howcome.kinds.tables.claims.times import Episode, Overlaps, Pattern, Span, Spells
from howcome.kinds.tables.wording.time_spans import during, gaps, is_ahead, since
from howcome.language.times.topics import resting
from howcome.narration.figures import Share
from howcome.narration.groups import RowsCalled
from howcome.narration.messages import Message, Phrase, say
from howcome.narration.operands import CLASSES, Called, Valued
from howcome.narration.phrases import Outcome
from howcome.narration.speaker import Speaker
from howcome.narration.times import During, Lasting, Place, When

MOST_ALOUD = 2
SELDOM = 1200
"""In seconds a day. For less, a day's average tells nothing."""
STATEMENT = re.compile(r"(.+?) (is|are) (.+)")


def episodes(claims: Sequence[Claim], speaker: Speaker, *, where: Where, ask: Ask) -> Iterator[Message]:
    span, spells, found = the(Span, claims), the(Spells, claims), all_of(Episode, claims)
    label = state_in(where) if speaker.card.subject.decided else None
    ahead = is_ahead(span.first, speaker)
    about: dict[str, object] = {
        "state": label and Outcome(label),
        "held": held(where, speaker, ahead=ahead),
        "ahead": ahead,
    }
    if not spells.rows:
        flagged = None if label or not (speaker.card.decides and state_in(where)) else Outcome(str(state_in(where)))
        yield say("times.never", during=during(span), since=since(span), flagged=flagged, **about)
        if ahead and span.period and span.period.endswith(".."):
            yield say("times.gap_between", ahead=True, first=When(span.last, at=False), last=None)
    elif ask.statistic in ("min", "max", "mean"):
        yield _of_its_length(found[0], spells, span, ask, about)
    elif (ask.order or span.rows == 1) and len(found) == 1:
        yield _one_episode(found[0], ask, span, where, speaker)
    else:
        yield _how_much(spells, span, ask, speaker, about | {"began": label and began(label, ahead=ahead)})
        if (places := first_of(Pattern, claims)) and spells.rows < span.rows:
            parts = [
                say("times.lasting_in", lasting=Lasting(size) if size else None, place=Place(str(place)))
                for place, size in places.parts
            ]
            yield say("times.of_which", parts=parts)
        elif spells.days >= 2 and spells.seconds > spells.days * SELDOM and spells.rows < span.rows:
            yield say(
                "times.each", size=Lasting(spells.seconds / spells.days), is_a_day="minutes" not in (span.period or "")
            )
        is_listed = ask.kind != "count" or spells.episodes == len(found)
        yield from _lines(found, spells, span, speaker) if spells.rows < span.rows and is_listed else ()
    if (split := first_of(Split, claims)) and len(split.shares) > 2 and spells.rows and not speaker.aloud:
        shares = [say("times.share", outcome=Outcome(key), share=Share(n)) for key, n in split.shares.items() if n]
        yield say("times.shares", shares=shares)
    yield from gaps(span, speaker)


def state_then(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    run, when, state = the(Episode, claims), speaker.who().when, Outcome(str(the(Prediction, claims).label))
    assert when
    edges = {"start": When(run.start, at=False, beside=when.moment), "end": When(run.end, at=False, beside=when.moment)}
    lasting = Lasting((datetime.fromisoformat(run.end) - datetime.fromisoformat(run.start)).total_seconds())
    yield say("times.state_then", state=state, when=when, episode=run, lasting=lasting, **edges)


def _of_its_length(run: Episode, spells: Spells, span: Span, ask: Ask, about: dict[str, object]) -> Message:
    about = about | {"during": during(span), "since": since(span)}
    if ask.statistic == "mean":
        return say("times.usual_run", lasting=Lasting(spells.seconds / spells.episodes), runs=spells.episodes, **about)
    length = datetime.fromisoformat(run.end) - datetime.fromisoformat(run.start)
    edges = {"start": When(run.start, at=False), "end": When(run.end, at=False, beside=run.start)}
    about |= {"place": Place(None if span.place else run.place), "longest": ask.statistic == "max"}
    return say("times.extreme_run", lasting=Lasting(length.total_seconds()), **edges, **about)


def overlaps(claims: Sequence[Claim], speaker: Speaker, *, where: Where) -> Iterator[Message]:
    span, found = the(Span, claims), the(Overlaps, claims)
    names = found.places or (speaker.clock.timeline.place_names if speaker.clock else ())
    places = [Place(name, space=False) for name in names] if found.places or len(names) == 2 else []
    about = {"during": during(span), "since": since(span), "held": held(where, speaker), "places": places}
    yield say("times.overlaps", count=found.count, lasting=Lasting(found.seconds), **about)
    items = [
        say("times.between", start=When(start, at=False), end=When(end, at=False, beside=start))
        for start, end in found.latest[: 1 if speaker.aloud or span.period is None else None]
    ]
    if items:
        yield say("times.overlapped", items=items, is_all=len(items) == found.count)
    yield from gaps(span, speaker)


def state_in(where: Where) -> str | None:
    """The result, where that is the only condition."""
    is_alone = (
        len(where) == 1 and len(where[0]) == 1 and where[0][0].column in CLASSES and where[0][0].comparison == "="
    )
    return str(where[0][0].value) if is_alone else None


def began(label: str, *, which: str = "", ahead: bool = False) -> Message:
    return say("times.began", outcome=Outcome(label), which=which, ahead=ahead)


def held(where: Where, speaker: Speaker, *, ahead: bool = False) -> Phrase:
    """ "the window was open", "the heating was on while the humidity was above 70"."""
    first = sorted(where[0], key=lambda one: one.column not in CLASSES)
    clauses = [_clause(one, speaker, ahead) for one in first]
    if where[1:] or None in clauses:
        return say("times.held_rows", rows=RowsCalled(where), ahead=ahead)
    return say("times.held_all", first=clauses[0], others=clauses[1:])


def _clause(condition: Condition, speaker: Speaker, ahead: bool) -> Message | None:
    (name, comparison, value), card = condition, speaker.card
    if not isinstance(value, str | int | float):
        return None
    if name in CLASSES and card.outcomes:
        is_on = comparison == "!=" and card.subject.decided and value == resting(card)
        return say(
            "times.held_result", outcome=Outcome(str(value)), denied=comparison == "!=", is_on=is_on, ahead=ahead
        )
    if (column := card.all_columns.get(name)) is None and (card.outcomes or isinstance(value, str)):
        return None
    if comparison == "=" and (statement := stated(name, value, speaker, ahead=ahead)):
        return statement
    if column and column.kind == "yes_no":
        return None
    return say("times.held_value", name=Called(name), comparison=comparison, value=Valued(name, value), ahead=ahead)


def stated(name: str, value: Cell, speaker: Speaker, *, ahead: bool) -> Message | None:
    """A yes/no column's value as a clause: by the card's statement, or else "it was occupied"."""
    column = speaker.card.all_columns.get(name)
    if column is None or column.kind != "yes_no" or value is None:
        return None
    key = value_key(value)
    if found := STATEMENT.fullmatch(column.statements.get(key) or f"it {column.clauses.get(key, '')}"):
        return say("times.held_stated", thing=found[1], several=found[2] == "are", state=found[3], ahead=ahead)
    return say("times.held_flag", name=Called(name), yes=key == column.yes, ahead=ahead)


def _one_episode(episode: Episode, ask: Ask, span: Span, where: Where, speaker: Speaker) -> Message:
    label, ahead = state_in(where) if speaker.card.subject.decided else None, is_ahead(episode.start, speaker)
    is_onward = span.period is not None and span.period.endswith("..")
    is_in_view = span.period is not None and span.period.startswith("..") and span.last <= episode.end
    which = "" if span.rows == 1 or is_in_view else "last" if ask.descending else "next" if is_onward else "first"
    length = datetime.fromisoformat(episode.end) - datetime.fromisoformat(episode.start)
    start = When(episode.start)
    return say(
        "times.one_episode",
        during=During(span.period) if span.period and which and not is_onward else None,
        which=which,
        state=label and Outcome(label),
        began=label and began(label, which=which, ahead=ahead),
        held=held(where, speaker, ahead=ahead),
        ahead=ahead,
        start=start,
        place=Place(episode.place),
        since=replace(start, at=False),
        end=When(episode.end, at=not episode.ends, beside=episode.start),
        lasting=Lasting(length.total_seconds()),
        episode=episode,
        is_foreseen=is_ahead(episode.end, speaker) and not ahead,
    )


def _how_much(spells: Spells, span: Span, ask: Ask, speaker: Speaker, about: dict[str, object]) -> Message:
    about = about | {"during": during(span), "since": since(span)}
    if spells.rows == span.rows:
        return say("times.throughout", lasting=Lasting(spells.seconds) if ask.kind == "count" else None, **about)
    share = Share(spells.rows / span.rows) if ask.statistic == "share" else None
    sizes = {"lasting": Lasting(spells.seconds), "share": share, "together": span.is_of_several}
    if about["state"]:
        return say("times.spells", starts=spells.starts, **sizes, **about)
    return say("times.matches", starts=spells.episodes, count=spells.rows, **sizes, **about)


def _lines(found: Sequence[Episode], spells: Spells, span: Span, speaker: Speaker) -> Iterator[Message]:
    shown = found[: MOST_ALOUD if speaker.aloud else None]
    items = [
        say(
            "times.episode",
            at=When(one.start),
            start=When(one.start, at=False),
            end=When(one.end, at=False, beside=one.start),
            place=Place(None if span.place else one.place),
            episode=one,
        )
        for one in shown
    ]
    if items:
        more, ahead = spells.episodes - len(shown), is_ahead(shown[-1].start, speaker)
        first, end = (datetime.fromisoformat(time) for time in (shown[0].start, shown[-1].end))
        is_part = spells.episodes == 1 and (end - first).total_seconds() > spells.seconds + 1
        yield say("times.episodes", items=items, is_part=is_part, more=more, latest=span.period is None, ahead=ahead)
