"""How a finding's effect travels through a network, and explaining away."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from howcome.core.claims.base import Claim, all_of, first_of
from howcome.core.claims.network import ExplainingAway, Influence, Link, Route, Step
from howcome.narration.network_terms import agreeing, chance, node_words, some_nodes, state_words
from howcome.narration.speaker import Speaker, listed, quoted, sentence

MOST_STEPS = 3


def _words(step: Step, speaker: Speaker) -> str:
    return state_words(step.node, step.state, speaker)


def drawn(route: Route, claims: Sequence[Claim]) -> str:
    """With each arrow as the network has it: "JohnCalls ← Alarm ← Burglary"."""
    links = {(link.cause, link.effect) for link in all_of(Link, claims)}
    keys = [step.node for step in route.steps]
    return keys[0] + "".join(f" {'→' if (a, b) in links else '←'} {b}" for a, b in pairwise(keys))


def travelled(route: Route, claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    """Follows a sentence about the finding."""
    if route.shared:
        yield from rivalry(route, speaker)
        return
    between, ending = route.steps[1:-1], _ending(route, claims, speaker)
    if not between:
        yield f"It {ending}."
        return
    made = f"It made {_words(between[0], speaker)} {_moved(between[0])} likely"
    if speaker.young:
        yield from (f"{made}.", f"{'Step by step, that' if between[1:] else 'That'} {ending}.")
    elif between[1:]:
        through = some_nodes((step.node for step in between[1:]), speaker, MOST_STEPS)
        yield f"{made}, and by way of {through}, that {ending}."
    else:
        yield f"{made}, and that {ending}."


def _moved(step: Step) -> str:
    return "more" if step.probability > step.without else "less"


def _ending(route: Route, claims: Sequence[Claim], speaker: Speaker) -> str:
    """What the path does to the target. A finding's share may run against what it adds to all the others."""
    *_, step, target = route.steps
    name, rose = _words(target, speaker), target.probability > target.without
    if any(found.node == route.node and (found.effect > 0) != rose for found in all_of(Influence, claims)):
        return f"has a bearing on {node_words(target.node, speaker)}"
    link = next(link for link in all_of(Link, claims) if {link.cause, link.effect} == {step.node, target.node})
    are_yes = all(speaker.card.columns[one.node].yes == one.state for one in (step, target))
    if link.sign > 0 and are_yes and rose and len(route.steps) <= 3:
        return f"can lead to {name}" if link.cause == step.node else f"can be a sign of {name}"
    if link.cause == step.node:
        return f"makes {name} {_moved(target)} likely"
    return f"points {'to' if rose else 'away from'} {name}"


def rivalry(route: Route, speaker: Speaker) -> Iterator[str]:
    """For a path that turns at an effect with two causes."""
    at = [step.node for step in route.steps].index(str(route.shared))
    rival, effect, other = route.steps[at - 1 : at + 2]
    if speaker.technical:
        named = "explaining away" if route.explains_away else "an induced dependence"
        yield f"That is {named}: {rival.node} and {other.node} share the child {effect.node}, which has evidence."
    elif route.explained and (route.explains_away or route.leaves_unexplained):
        if at > 1:
            yield sentence(f"{_words(route.steps[0], speaker)} made {_words(rival, speaker)} {_moved(rival)} likely")
        second = other if speaker.card.columns[other.node].yes else route.steps[-1]
        yield from _competing(route, rival, _words(second, speaker), state_words(*route.explained, speaker), speaker)
    else:
        both = listed(node_words(step.node, speaker) for step in (rival, other))
        yield sentence(f"{both} both {speaker.by_level('change', 'affect')} {node_words(effect.node, speaker)}")
        yield "So news of one says something about the other."


def _competing(route: Route, rival: Step, other: str, result: str, speaker: Speaker) -> Iterator[str]:
    cause = _words(rival, speaker)
    if route.explains_away and speaker.young:
        yield from (sentence(f"{cause} can explain {result}"), f"So we don't need {other} to explain it.")
    elif route.explains_away:
        yield sentence(f"{cause} can account for {result}, so there is less need for {other} to explain it")
        yield f"This is called {quoted('explaining away')}."
    elif speaker.young:
        yield from (f"Something has to explain {result}.", f"Now that is more likely to be {other}.")
    else:
        yield f"Something has to explain {result}, and it is now less likely to be {node_words(rival.node, speaker)}."
        yield f"That leaves {other}."


def idle(influences: Sequence[Influence], speaker: Speaker) -> Iterator[str]:
    """Findings with no open path to the target, grouped by what closes it."""
    for blockers in dict.fromkeys(influence.blocked_by for influence in influences):
        names = [state_words(i.node, i.state, speaker) for i in influences if i.blocked_by == blockers]
        subject = f"{listed(names)} do" if names[1:] else agreeing(names[0], "does", "do")
        if speaker.technical:
            yield f"{listed(names)}: no effect, being d-separated{f' by {listed(blockers)}' if blockers else ''}."
        elif not blockers:
            yield sentence(f"{subject} not {speaker.by_level('matter here', 'bear on it, given what else is known')}")
        elif speaker.young:
            yield from (sentence(f"{subject} not matter now"), f"We know about {node_words(blockers[0], speaker)}.")
        else:
            known = listed(node_words(key, speaker) for key in blockers)
            yield sentence(f"{subject} not add anything, as we already know about {known}")


def explaining_away(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    yield speaker.by_level(
        "Two things can cause the same result. If you find one, you need the other less.",
        "Explaining away happens when two causes share an effect. Once you know of the effect, finding one cause "
        "makes the other less likely.",
        "Explaining away: evidence on a common effect makes its causes dependent, so that one can displace the other.",
    )
    if (example := first_of(ExplainingAway, claims)) is None:
        yield "I found no clear example of it in this network."
        return
    columns, effect = speaker.card.columns, state_words(example.effect, example.effect_state, speaker)
    cause, rival = (state_words(key, str(columns[key].yes), speaker) for key in (example.cause, example.rival))
    prior, raised, lowered = (chance(p, speaker) for p in (example.prior, example.given_effect, example.given_both))
    if speaker.young:
        yield from (f"Say you find out about {effect}.", f"That makes {cause} more likely.")
        yield from (f"Then you hear about {rival}.", f"That can explain it, so {cause} is less likely again.")
    elif speaker.technical:
        yield f"P({cause}) = {prior}; given {effect}, {raised}; given {rival} as well, {lowered}."
    else:
        yield f"Here, {effect} takes the chance of {cause} from {prior} up to {raised}."
        yield f"Add {rival}, which would account for it, and the chance falls back to {lowered}."
