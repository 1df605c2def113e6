"""What would give another result."""

from collections.abc import Iterator, Sequence

from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.decision import Aim, Prediction, Recourse, Supposed
from howcome.narration.details import by_column, moving, your
from howcome.narration.numbers import amount
from howcome.narration.results import estimate, movement, opening, outcome, result_clause
from howcome.narration.speaker import Speaker, listed, sentence

GOALS = {">": "above", ">=": "to at least", "<": "below", "<=": "down to", "=": "to", "!=": "away from"}


def ways(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    now, aim, found = the(Prediction, claims), the(Aim, claims), all_of(Recourse, claims)
    already_good = now.label is not None and now.label == speaker.card.favourable
    if first_of(Supposed, claims) or (already_good and not aim.further):
        yield sentence(opening(claims, now, speaker))
    if not found:
        yield from _no_way(aim, already_good, speaker)
        return
    best, *others = found
    yield from _young(best, now, aim, speaker) if speaker.young else _general(best, now, aim, speaker)
    for way in [] if speaker.aloud else others:
        result = f", for {estimate(way.amount, speaker)}" if way.label is None else ""
        result = f", for {outcome(way.label, speaker)}" if way.label and way.label != best.label else result
        yield f"Another way is {listed(_steps(way, speaker))}{result}."
    if not speaker.card.decides and not speaker.aloud:
        yield speaker.by_level(
            "That changes the guess. Real life may not change.",
            "That is what moves the model, which may not be what moves things in real life.",
            "These are counterfactuals of the model, not causal effects.",
        )


def _steps(way: Recourse, speaker: Speaker) -> list[str]:
    old = by_column(way.original, speaker)
    return [moving(key, old[key], new, speaker) for key, new in by_column(way.changes, speaker).items()]


def _young(way: Recourse, now: Prediction, aim: Aim, speaker: Speaker) -> Iterator[str]:
    first, *rest = _steps(way, speaker)
    yield f"{'Another' if aim.further else 'One'} way{' to change it' if not aim.further else ''} is {first}."
    yield from (f"It also takes {step}." for step in rest)
    yield sentence(f"then {result_clause(way, now.case, speaker, would=True)}")


def _general(way: Recourse, now: Prediction, aim: Aim, speaker: Speaker) -> Iterator[str]:
    steps = _steps(way, speaker)
    unwanted = now.label is not None and now.label == speaker.card.favourable
    verdict = "would change that" if unwanted else "would also work" if aim.further else "would be enough"
    together = " together" if len(steps) > 1 else ""
    moved = movement(now, way, speaker)
    result = [result_clause(way, now.case, speaker, would=True)] if way.label else []
    yield sentence(f"{listed(steps)}{together} {verdict}: {', and '.join(filter(None, [moved, *result]))}")
    if not (aim.further or unwanted or speaker.aloud):
        yield "Nothing else would need to change."


def _no_way(aim: Aim, already_good: bool, speaker: Speaker) -> Iterator[str]:
    other = "other " if aim.further else ""
    if speaker.young:
        yield f"I could not find any {other}way to change the answer."
        return
    wanted = "give a different result"
    if aim.label:
        wanted = f"lead to {outcome(aim.label, speaker, bare=False)}"
    elif aim.goal and isinstance(aim.goal.value, int | float):
        wanted = f"bring the estimate {GOALS[aim.goal.comparison]} {amount(aim.goal.value, speaker.card.target)}"
    yield f"I found no {other}realistic change that would {wanted}."
    if aim.ruled_out:
        yield f"I left out {listed(your(key, speaker) for key in aim.ruled_out)}, as you asked."
    elif any(column.change == "never" for column in speaker.card.columns.values()):
        yield "I only tried the details that can be changed."
    if speaker.personal and not already_good:
        yield "If you think that a detail is wrong, tell me, and I'll pass it on."


def already_there(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    yield sentence(f"nothing needs to change: {opening(claims, the(Prediction, claims), speaker)}")
