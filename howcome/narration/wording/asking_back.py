"""Questions of our own, where the reader's is unclear."""

from collections.abc import Iterator, Sequence

from howcome.core.claims.base import Claim
from howcome.core.question import Doubt
from howcome.narration.details import column_of, name_of
from howcome.narration.speaker import Speaker, listed, quoted

MOST_LISTED = 8


def which_case(claims: Sequence[Claim], speaker: Speaker, *, examples: Sequence[str]) -> Iterator[str]:
    if speaker.card.columns and not examples:
        yield f"I have no {speaker.card.subject.one} of yours. The people who run the model can add one."
        return
    yield f"Which {speaker.card.subject.one} do you mean?"
    yield f"Give me its id, such as {listed(examples, 'or')}." if examples else ""


def choices_for(doubt: Doubt, speaker: Speaker) -> list[str]:
    """The replies that would settle it."""
    if doubt.kind == "which_column":
        return [speaker.card.columns[key].name for key in doubt.options]
    if doubt.kind in ("unknown_value", "no_value") and doubt.column:
        return list(column_of(doubt.column, speaker).values.values())
    return list(doubt.options) if doubt.kind == "which_case" else []


def about_doubt(claims: Sequence[Claim], speaker: Speaker, *, doubt: Doubt) -> Iterator[str]:
    options = choices_for(doubt, speaker)
    some = listed(map(quoted, options[:MOST_LISTED]), "or") if options else ""
    name = name_of(doubt.column, speaker) if doubt.column else ""
    if doubt.kind in ("which_column", "which_case"):
        yield f"Do you mean {some}?"
    elif doubt.kind == "unknown_value":
        yield f"I don't know {quoted(doubt.words)} as a value of {name}."
        yield (
            f"It can be {some}{', among others' if options[MOST_LISTED:] else ''}. Which do you mean?"
            if some
            else "What should it be?"
        )
    elif doubt.kind == "no_value":
        yield f"What value should I use for {name}{f': {some}' if some else ''}?"
    elif doubt.kind in ("unknown_column", "no_column"):
        yield from _which_detail(doubt, speaker)
    elif doubt.kind == "language":
        yield "Sorry, I only understand English. You could ask: “Why?”"
    else:
        yield "Sorry, I didn't understand that. Could you say it another way?"


def _which_detail(doubt: Doubt, speaker: Speaker) -> Iterator[str]:
    names = [name_of(key, speaker) for key in speaker.card.columns]
    if doubt.kind == "unknown_column":
        yield f"I found nothing called {quoted(doubt.words)} in what {speaker.the_model} looks at."
    else:
        yield f"What is {quoted(doubt.words)} the value of?" if doubt.words else "Which detail do you mean?"
    most = 4 if speaker.young or speaker.aloud else 12
    yield f"It looks at {listed([*names[:most], 'more'] if names[most:] else names)}." if names else ""
