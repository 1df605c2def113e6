"""How the model works, and what its terms mean."""

from collections.abc import Iterator, Sequence

from howcome.analogies.processes import topic_name
from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.table import Overview
from howcome.core.claims.talk import Definition, NoAnalogy, Process
from howcome.narration.results import line_for, outcome, target_name
from howcome.narration.speaker import Speaker, listed, quoted, sentence
from howcome.narration.teaching import meaning_of


def about_model(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    card, overview = speaker.card, the(Overview, claims)
    answers = listed((outcome(label, speaker, bare=False) for label in list(card.outcomes)[:6] or [""]), "or")
    gives = (
        f"gives {answers}"
        if 0 < len(card.outcomes) <= 6
        else f"{speaker.by_level('guesses', 'predicts')} the {target_name(speaker)}"
    )
    yield card.about or sentence(f"for each {card.subject.one}, {speaker.the_model} {gives}")
    if overview.mechanism != "other" and not speaker.young:
        yield f"It is {topic_name(overview.mechanism)}, and it looks at {overview.columns} details."
    yield from process(claims, speaker)
    if len(card.outcomes) == 2 and speaker.gives_probabilities and not speaker.young:
        label = card.favourable or list(card.outcomes)[1]
        line = f"{round((line_for(label, speaker) or 0) * 100, 2):g}%"
        yield f"It gives {outcome(label, speaker, bare=False)} where it puts the chance of that at {line} or more."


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
        yield f"{quoted(term)} is one of the things that {speaker.the_model} looks at, but I wasn't told what it means."
        yield speaker.by_level("I don't want to guess.", "Whoever runs the model can add that to its card.")
    else:
        yield f"I don't know what {quoted(term)} means, and I don't want to guess."
