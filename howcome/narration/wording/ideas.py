"""How the model works, and what its terms mean."""

from collections.abc import Iterator, Sequence

from howcome.analogies.processes import topic_name
from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.table import Overview
from howcome.core.claims.talk import Definition, NoAnalogy, Process
from howcome.narration.figures import Percentage, Small
from howcome.narration.messages import Message, Phrase, say
from howcome.narration.phrases import Outcome, Target
from howcome.narration.results import line_for, main_label
from howcome.narration.speaker import Speaker
from howcome.narration.teaching import meanings

MOST_NAMED = 10


def about_model(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    card, overview = speaker.card, the(Overview, claims)
    yield purpose(speaker, MOST_NAMED // 2 if speaker.young or speaker.aloud else MOST_NAMED)
    if len(card.outcomes) == 2 and speaker.gives_probabilities:
        label = main_label(speaker)
        yield say("ideas.line", outcome=Outcome(label), line=Percentage(line_for(label, speaker) or 0))
    yield say("ideas.columns", columns=overview.columns)
    yield from named_process(claims, speaker, None if overview.mechanism == "other" else topic_name(overview.mechanism))


def purpose(speaker: Speaker, most: int) -> Message:
    """The card's own sentence, or else what the model gives."""
    return say("ideas.shipped", words=speaker.card.about) if speaker.card.about else gives(speaker, most)


def gives(speaker: Speaker, most: int) -> Message:
    answers = [Outcome(label).quoted for label in speaker.card.outcomes]
    if not answers:
        return say("ideas.estimates", target=Target())
    if len(answers) <= most:
        return say("ideas.gives", answers=answers)
    return say("ideas.picks", count=Small(len(answers)), answers=answers[:3])


def named_process(claims: Sequence[Claim], speaker: Speaker, name: Phrase | str | None) -> Iterator[Message]:
    """Most readers meet the name of a kind of model only once they have been told what it does."""
    if name and speaker.educated:
        yield say("ideas.it_is", name=name)
    yield from process(claims, speaker)
    if name and not (speaker.young or speaker.educated):
        yield say("ideas.is_called", name=name)


def process(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    if (told := first_of(Process, claims)) is None:
        return
    if first_of(NoAnalogy, claims):
        yield say("ideas.no_analogy")
    if told.everyday_steps and not (speaker.young or speaker.aloud):
        pairs = list(zip(told.everyday_steps, told.steps, strict=True))
        yield say("ideas.side_by_side", opening=told.opening, pairs=pairs, limit=told.limit)
        return
    steps = (told.opening, *told.everyday_steps, told.limit) if told.everyday_steps else told.steps
    yield from (say("ideas.shipped", words=speaker.adopt(step)) for step in steps)


def defined(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    yield from meanings(all_of(Definition, claims))
    yield from process(claims, speaker)


def undefined(claims: Sequence[Claim], speaker: Speaker, *, term: str | None, column: bool) -> Iterator[Message]:
    if term is None:
        yield say("ideas.which_word")
    elif column:
        yield say("ideas.undefined_column", term=term)
    elif any(term.casefold() == result.name.casefold() for result in speaker.card.outcomes.values()):
        yield say("ideas.undefined_outcome", term=term)
    else:
        yield say("ideas.unknown", term=term)
