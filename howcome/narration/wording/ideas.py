"""How the model works, and what its terms mean."""

from collections.abc import Iterator, Sequence

from howcome.analogies.processes import topic_name
from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.table import Overview
from howcome.core.claims.talk import Definition, NoAnalogy, Process
from howcome.narration.numbers import small
from howcome.narration.results import line_for, main_label, outcome, target_name
from howcome.narration.speaker import Speaker, capitalised, listed, quoted, sentence
from howcome.narration.teaching import meaning_of

MOST_NAMED = 10


def about_model(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    card, overview = speaker.card, the(Overview, claims)
    yield card.about or sentence(f"for each {card.subject.one}, {speaker.the_model} {_gives(speaker)}")
    if len(card.outcomes) == 2 and speaker.gives_probabilities and not speaker.young:
        label = main_label(speaker)
        line = f"{round((line_for(label, speaker) or 0) * 100, 2):g}%"
        yield f"It gives {outcome(label, speaker, bare=False)} where it puts the chance of that at {line} or more."
    yield "" if speaker.young else f"It looks at {overview.columns} {speaker.by_level('', 'details', 'columns')}."
    yield from named_process(claims, speaker, None if overview.mechanism == "other" else topic_name(overview.mechanism))


def _gives(speaker: Speaker) -> str:
    answers = [outcome(label, speaker, bare=False) for label in speaker.card.outcomes]
    if not answers:
        return f"{speaker.by_level('guesses', 'predicts')} the {target_name(speaker)}"
    if len(answers) <= (MOST_NAMED // 2 if speaker.young or speaker.aloud else MOST_NAMED):
        return f"gives {listed(answers, 'or')}"
    return f"picks one of {small(len(answers))} answers, such as {listed(answers[:3], 'or')}"


def named_process(claims: Sequence[Claim], speaker: Speaker, name: str | None) -> Iterator[str]:
    """Most readers meet the name of a kind of model only once they have been told what it does."""
    yield f"It is {name}." if name and speaker.educated else ""
    yield from process(claims, speaker)
    yield f"This kind of model is called {name}." if name and not (speaker.young or speaker.educated) else ""


def process(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    if (told := first_of(Process, claims)) is None:
        return
    if first_of(NoAnalogy, claims):
        yield "I have no comparison that fits that."
    if not told.everyday_steps:
        yield from map(speaker.adopt, told.steps)
    elif speaker.young or speaker.aloud:
        yield from map(speaker.adopt, (told.opening, *told.everyday_steps, told.limit))
    else:
        yield told.opening
        yield from (f"\n• {everyday} {step}" for everyday, step in zip(told.everyday_steps, told.steps, strict=True))
        yield f"\n{told.limit}"


def defined(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    yield from map(meaning_of, all_of(Definition, claims))
    yield from process(claims, speaker)


def undefined(claims: Sequence[Claim], speaker: Speaker, *, term: str | None, column: bool) -> Iterator[str]:
    if term is None:
        yield "Which word would you like me to explain?"
    elif column:
        yield f"{quoted(capitalised(term))} is one of the things that {speaker.the_model} looks at."
        yield "I wasn't told what it means."
        yield speaker.by_level("I don't want to guess.", "The people who run the model can tell you.")
    elif any(term.casefold() == result.name.casefold() for result in speaker.card.outcomes.values()):
        yield f"{quoted(capitalised(term))} is one of the answers that {speaker.the_model} can give."
        yield "I wasn't told more about it."
    else:
        yield f"I don't know what {quoted(term)} means, and I don't want to guess."
