"""What would give another result."""

from collections.abc import Iterator, Sequence

from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.decision import Aim, Prediction, Recourse, Supposed
from howcome.narration.details import by_column, moving, your
from howcome.narration.numbers import amount, small
from howcome.narration.results import estimate, movement, opening, outcome, result_clause
from howcome.narration.speaker import Speaker, listed, sentence
from howcome.narration.wording.talk import not_medical_advice

GOALS = {">": "above", ">=": "to at least", "<": "below", "<=": "down to", "=": "to", "!=": "away from"}


def ways(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    now, aim, found = the(Prediction, claims), the(Aim, claims), all_of(Recourse, claims)
    already_good = _is_good(now, speaker)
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
    if not (speaker.card.decides or aim.further):
        yield from _caveat(speaker)


def _caveat(speaker: Speaker) -> Iterator[str]:
    if not speaker.aloud:
        yield speaker.by_level(
            "That is only the computer's answer. Real life may not change.",
            "That would change what the model says, which is no promise about real life.",
            "These are counterfactuals of the model, not causal effects.",
        )
    yield from not_medical_advice(speaker)


def _steps(way: Recourse, speaker: Speaker) -> list[str]:
    old = by_column(way.original, speaker)
    return [moving(key, old[key], new, speaker) for key, new in by_column(way.changes, speaker).items()]


def _young(way: Recourse, now: Prediction, aim: Aim, speaker: Speaker) -> Iterator[str]:
    first, *rest = _steps(way, speaker)
    if rest:
        yield sentence(f"{'another way' if aim.further else 'it'} would take {small(len(rest) + 1)} changes")
        yield from (f"One is {first}.", *(f"{'Another' if rest[1:] else 'The other'} is {step}." for step in rest))
    elif _is_good(now, speaker):
        yield sentence(f"{first} would change that{' too' * aim.further}")
    else:
        yield f"{'Another way' if aim.further else 'One way to change it'} is {first}."
    yield sentence(f"then {result_clause(way, now.case, speaker, would=True)}")


def _general(way: Recourse, now: Prediction, aim: Aim, speaker: Speaker) -> Iterator[str]:
    steps, unwanted = _steps(way, speaker), _is_good(now, speaker)
    verdict = "would change that" if unwanted else "would also work" if aim.further else "would be enough"
    result = [movement(now, way, speaker), result_clause(way, now.case, speaker, would=True) if way.label else ""]
    together = ", all together," if steps[2:] else ", together," if steps[1:] else ""
    if aim.assumed:
        moved = f"bring the estimate {'up' if way.amount > now.amount else 'down'} from {estimate(now.amount, speaker)}"
        yield sentence(f"{listed(steps)}{together} would {moved} to {estimate(way.amount, speaker)}")
        return
    yield sentence(f"{listed(steps)}{together} {verdict}: {', and '.join(filter(None, result))}")
    if not (aim.further or unwanted or steps[1:] or speaker.aloud):
        yield "Nothing else would need to change."


def _is_good(result: Prediction, speaker: Speaker) -> bool:
    return result.label is not None and result.label == speaker.card.favourable


def _no_way(aim: Aim, already_good: bool, speaker: Speaker) -> Iterator[str]:
    other = "other " if aim.further else ""
    if speaker.young:
        yield f"I could not find any {other}way to change the answer."
        return
    wanted = "give a different result"
    if aim.label:
        wanted = f"lead to {outcome(aim.label, speaker, bare=False)}"
    elif aim.goal and aim.assumed:
        wanted = f"bring the estimate much {'lower' if aim.goal.comparison == '<=' else 'higher'}"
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
