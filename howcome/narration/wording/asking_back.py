"""Questions of our own, where the reader's is unclear."""

from collections.abc import Iterator, Sequence

from howcome.core.claims.base import Claim
from howcome.core.periods import AHEAD
from howcome.core.question import Ask, Change, Doubt, Question, Scope, Where
from howcome.narration.details import column_of
from howcome.narration.figures import Share
from howcome.narration.groups import RowsCalled
from howcome.narration.messages import Message, quoted, say, topic
from howcome.narration.operands import Called
from howcome.narration.phrases import Entry, Name, Value
from howcome.narration.speaker import Speaker

MOST_LISTED = 8
MOST_COLUMNS = 12
MOST_COLUMNS_ALOUD = 4
LONGEST_QUOTE = 80


def which_case(
    claims: Sequence[Claim], speaker: Speaker, *, cases: Sequence[str], only_these: bool
) -> Iterator[Message]:
    if only_these:
        yield say("asking_back.which_of_these", options=list(map(speaker.called, cases[:MOST_LISTED])))
    elif speaker.card.columns and not cases:
        yield say("asking_back.none_of_yours")
    else:
        yield say("asking_back.which_case", examples=list(cases))


def unclear(claims: Sequence[Claim], speaker: Speaker, *, part: str, readings: Sequence[str]) -> Iterator[Message]:
    if part:
        yield say("asking_back.unclear_part", words=part[:LONGEST_QUOTE])
    else:
        yield say("asking_back.unsure" if readings else "asking_back.unclear")
    yield say("asking_back.readings", readings=list(map(quoted, readings))) if readings else say("asking_back.reword")


def choices_for(doubt: Doubt, speaker: Speaker) -> list[str]:
    """The replies that would settle it."""
    if doubt.kind in ("which_column", "unknown_column", "no_column"):
        return [speaker.card.all_columns[key].name for key in doubt.options]
    if doubt.kind in ("unknown_value", "no_value") and doubt.column:
        return list(column_of(doubt.column, speaker).values.values())
    return []


def about_doubt(claims: Sequence[Claim], speaker: Speaker, *, doubt: Doubt) -> Iterator[Message]:
    options = list(map(quoted, choices_for(doubt, speaker)))
    some, words = options[:MOST_LISTED], doubt.words[:LONGEST_QUOTE]
    if doubt.kind == "which_column":
        yield say("asking_back.which_of_these", options=some)
    elif doubt.kind == "unknown_value" and doubt.column:
        more = len(options) > MOST_LISTED
        yield say("asking_back.unknown_value", words=words, name=Name(doubt.column), options=some, more=more)
    elif doubt.kind == "no_value" and doubt.column:
        yield say("asking_back.no_value", name=Name(doubt.column), options=some)
    elif doubt.kind == "language":
        yield say("asking_back.language")
    else:
        yield say(
            "asking_back.unknown_column" if doubt.kind == "unknown_column" else "asking_back.no_column", words=words
        )
        most = MOST_COLUMNS_ALOUD if speaker.young or speaker.aloud else MOST_COLUMNS
        if some:
            yield say("asking_back.which_of_these", options=some)
        elif names := [Name(key) for key in speaker.card.columns]:
            yield say("asking_back.columns", names=names[:most], more=len(names) > most)


def paraphrase(question: Question, speaker: Speaker, *, is_own: bool) -> Message | None:
    """A reading of the reader's words, for them to pick. None for one that isn't worth offering."""
    if not (asks := [ask for ask in question.asks if ask.kind in topic("readings") and _is_telling(ask, question)]):
        return None
    changes = (*question.described, *question.changes)
    return say(
        "asking_back.reading",
        asked=[_asked(ask, question, speaker) for ask in asks],
        subject=_subject(None if is_own else question.case, question.where, changes, speaker),
        sides=[_side(scope, speaker) for ask in asks for scope in ask.scopes if scope != Scope()],
        by=[Called(column) for ask in asks for column in ask.by],
    )


def _is_telling(ask: Ask, question: Question) -> bool:
    """A list of nothing in particular is no help, nor is the average of nothing."""
    is_of_something = question.has_case or question.doubt or question.where or ask.order or ask.top
    return bool({"show": is_of_something, "statistic": ask.features}.get(ask.kind, True))


def _asked(ask: Ask, question: Question, speaker: Speaker) -> Message:
    if ask.kind == "show" and not (question.has_case or question.doubt):
        return say("asking_back.list", top=ask.top, order=ask.order and Called(ask.order), highest=ask.descending)
    if ask.metric:
        return say("asking_back.metric", name=ask.metric.replace("_", " "))
    card = speaker.card
    named = [name for name in (*ask.features, *ask.about) if name in card.owner or name in card.all_columns]
    are_numbers = all(column_of(name, speaker).range for name in named)
    return say(f"readings.{ask.kind}", columns=list(map(Name, named)), are_numbers=are_numbers)


def _side(scope: Scope, speaker: Speaker) -> Message:
    if scope == Scope(time=scope.time) and scope.time:
        return say("asking_back.side", subject=[quoted(scope.time.removesuffix(AHEAD)[:LONGEST_QUOTE])], rest=False)
    if not scope.changes and (scope.case or scope.where):
        return say(
            "asking_back.side",
            subject=[speaker.called(scope.case) if scope.case else RowsCalled(scope.where)],
            rest=scope.rest,
        )
    return say("asking_back.side", subject=_subject(scope.case, scope.where, scope.changes, speaker), rest=scope.rest)


def _subject(case: str | None, where: Where, changes: Sequence[Change], speaker: Speaker) -> list[Message]:
    whom = speaker.called(case) if case else RowsCalled(where) if where else None
    parts = [say("asking_back.of", whom=whom)] if whom else []
    changed = [_change(change) for change in changes if change.column in speaker.card.owner]
    return [*parts, say("asking_back.with", changes=changed)] if changed else parts


def _change(change: Change) -> Message:
    """With no pronoun, as a button's words are the reader's own."""
    column, operation, value = change
    if operation == "set" or not isinstance(value, int | float):
        return say("asking_back.set_to", entry=Entry(column, value))
    by = Value(column, abs(value)) if operation == "add" else Share(abs(value - 1))
    return say("asking_back.moved_by", name=Name(column), by=by, up=value > (operation == "scale"))
