"""Questions of our own, where the reader's is unclear."""

from collections.abc import Iterator, Sequence

from howcome.core.claims.base import Claim
from howcome.core.question import Change, Doubt, Question
from howcome.narration.details import column_of
from howcome.narration.figures import Share
from howcome.narration.groups import rows_called
from howcome.narration.messages import Message, quoted, say, topic
from howcome.narration.phrases import Name, Value
from howcome.narration.speaker import Speaker

MOST_LISTED = 8
MOST_COLUMNS = 12
MOST_COLUMNS_ALOUD = 4
LONGEST_QUOTE = 80


def which_case(
    claims: Sequence[Claim], speaker: Speaker, *, cases: Sequence[str], only_these: bool
) -> Iterator[Message]:
    if only_these:
        yield say("asking_back.which_of_these", options=list(cases[:MOST_LISTED]))
    elif speaker.card.columns and not cases:
        yield say("asking_back.none_of_yours")
    else:
        yield say("asking_back.which_case", examples=list(cases))


def unclear(claims: Sequence[Claim], speaker: Speaker, *, part: str, readings: Sequence[str]) -> Iterator[Message]:
    yield say("asking_back.unclear_part", words=part[:LONGEST_QUOTE]) if part else say("asking_back.unclear")
    yield say("asking_back.readings", readings=list(map(quoted, readings))) if readings else say("asking_back.reword")


def choices_for(doubt: Doubt, speaker: Speaker) -> list[str]:
    """The replies that would settle it."""
    if doubt.kind == "which_column":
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
        if names := [Name(key) for key in speaker.card.columns]:
            yield say("asking_back.columns", names=names[:most], more=len(names) > most)


def paraphrase(question: Question, speaker: Speaker) -> Message | None:
    """A reading of the reader's words, for them to pick. None for one that isn't worth offering."""
    ask, card = question.asks[0], speaker.card
    if ask.kind not in topic("readings"):
        return None
    named = [column for column in (*ask.features, *ask.about) if column in card.owner or column in card.all_columns]
    asked = say(f"readings.{ask.kind}", columns=list(map(Name, named)))
    return say(
        "asking_back.reading",
        asked=asked,
        cases=[case for case in (question.case, *(scope.case for scope in ask.scopes)) if case is not None],
        rows=rows_called(question.where, speaker) if question.where else None,
        by=[Name(column) for column in ask.by if column in card.all_columns],
        changes=[_change(change) for change in (*question.described, *question.changes) if change.column in card.owner],
    )


def _change(change: Change) -> Message:
    column, operation, value = change
    if operation == "set" or not isinstance(value, int | float):
        return say("asking_back.set_to", name=Name(column), value=Value(column, value))
    by = Value(column, abs(value)) if operation == "add" else Share(abs(value - 1))
    return say("asking_back.moved_by", name=Name(column), by=by, up=value > (operation == "scale"))
