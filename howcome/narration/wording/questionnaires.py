"""The questions that readers are asked, and what they are told of their answers."""

from collections.abc import Iterator, Sequence

from howcome.core.case import Cell
from howcome.core.claims.base import Claim, the
from howcome.core.claims.questionnaire import Asked, MadeUp
from howcome.narration.details import detail, entry
from howcome.narration.messages import worded
from howcome.narration.numbers import amount, small
from howcome.narration.results import outcome
from howcome.narration.speaker import Speaker, Wording, quoted, sentence
from howcome.narration.wording.talk import says

menu = says(
    "Thanks. Each of these takes under a minute, and the people who run the model see the results. Which one?",
    "Thank you! The people in charge will see what you say. Which one do you want?",
)
finished = says("That's all. Thank you.", "That is all. Thank you!")
stopped = says("All right, we'll leave it there.", "All right. We can stop.")
not_an_option = says("Please pick one of the answers, or say “skip”.", "Pick one, or say “skip”.")


def side_name(side: int, line: float | None, speaker: Speaker) -> str:
    """One of the model's results, as a reply to pick."""
    if line is None:
        return outcome(list(speaker.card.outcomes)[side], speaker).strip("“”")
    return f"{'more' if side else 'less'} than {amount(line, speaker.card.target)}"


def item(claims: Sequence[Claim], speaker: Speaker, *, words: Sequence[str], ends: Sequence[str]) -> Iterator[str]:
    asked = the(Asked, claims)
    if asked.number == 1:
        yield sentence(f"I have {small(asked.out_of)} short questions")
        yield speaker.by_level("You can say “skip” or “stop”.", "Say “skip” to pass one, or ask anything else to stop.")
    yield "\n" * (asked.number == 1) + words[0 if speaker.young else 2 if speaker.educated else 1]
    if asked.scale:
        yield f"Pick from {asked.scale[0]} ({ends[0]}) to {asked.scale[1]} ({ends[1]})."


def to_predict(claims: Sequence[Claim], speaker: Speaker, *, options: Sequence[str]) -> Iterator[str]:
    yield from _made_up(the(MadeUp, claims), speaker)
    verb = "predict" if speaker.educated else "say"
    yield f"\nWhat would {speaker.the_model} {verb}: {' or '.join(map(quoted, options))}?"


def predicted(
    claims: Sequence[Claim], speaker: Speaker, *, right: bool, result: str, main: tuple[str, Cell]
) -> Iterator[str]:
    yield "That's right." if right else speaker.by_level("Not this time.", "Not quite.")
    yield sentence(f"{speaker.the_model} would say {quoted(result)}.")
    yield f"The biggest reason is {detail(*main, speaker)}."


def to_judge(claims: Sequence[Claim], speaker: Speaker, *, result: str | None, explanation: Wording) -> Iterator[str]:
    if the(Asked, claims).number == 1:
        yield speaker.by_level(
            "I will show you two. I picked them so that the computer is wrong about half the time.",
            "I'll show you two, picked so that the model is wrong about half the time.",
        )
    yield from _made_up(the(MadeUp, claims), speaker)
    told = [*worded(explanation(claims, speaker), speaker)]
    told += [sentence(f"{speaker.the_model} says {quoted(result)}.")] if result else []
    yield from (f"\n{told[0]}", *told[1:])
    yield f"\nDo you think that {speaker.the_model} is right?"


def judged(claims: Sequence[Claim], speaker: Speaker, *, accepted: bool, model_right: bool) -> Iterator[str]:
    yield "Well judged." if accepted == model_right else "Not this time."
    rows = f"the real {speaker.card.subject.many} that I made it from"
    yield sentence(f"{speaker.the_model} was {'right' if model_right else 'wrong'} about {rows}")


def _made_up(case: MadeUp, speaker: Speaker) -> Iterator[str]:
    yield f"Here is a made-up {speaker.card.subject.one}:"
    for key, value in case.values.items():
        yield f"\n• {entry(key, value, speaker)}"
