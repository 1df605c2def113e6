"""What a network has been told, what it now finds likely, and what would be worth finding out."""

from collections.abc import Iterator, Sequence

from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.network import Belief, Finding, Impossible, Route, WorthKnowing
from howcome.narration.details import name_of
from howcome.narration.network_terms import (
    agreeing,
    all_states,
    chance,
    likelihood,
    node_words,
    state_words,
    value_words,
)
from howcome.narration.numbers import percent
from howcome.narration.speaker import Speaker, listed, quoted, sentence
from howcome.narration.wording.network_paths import rivalry

MOST_STATES = 3
LAST_BRIEF_LEVEL = 7
SLIGHT = 0.02
"""A change by less than this share of a chance is not worth telling a young reader."""


def noted(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    """Says back what was understood, so that a misreading shows."""
    new = [found for found in all_of(Finding, claims) if found.new]
    told = [(found.node, found.state) for found in new if found.state is not None]
    if told and speaker.young:
        yield from (f"{'And' if at else 'Got it:'} {state_words(*found, speaker)}." for at, found in enumerate(told))
    elif told:
        yield f"{speaker.by_level('', 'Noted', 'Evidence added')}: {all_states(told, speaker)}."
    if dropped := [name_of(found.node, speaker) for found in new if found.state is None]:
        yield f"I now count {listed(dropped)} as not known."


def known_in(claims: Sequence[Claim]) -> list[tuple[str, str]]:
    return [(found.node, found.state) for found in all_of(Finding, claims) if found.state is not None]


def likely(claims: Sequence[Claim], speaker: Speaker, *, whole: bool, example: str) -> Iterator[str]:
    """`whole` asks for all of the first node's likely states."""
    yield from noted(claims, speaker)
    beliefs, is_news = all_of(Belief, claims), any(found.new for found in all_of(Finding, claims))
    if not beliefs:
        yield speaker.by_level("That tells me nothing more.", "That says nothing about the rest of the network.")
    for at, belief in enumerate(beliefs):
        if at == 0 and whole and not (belief.known or speaker.card.columns[belief.node].yes):
            yield from _distribution(belief, speaker)
        else:
            yield from stated(belief, speaker, is_news=is_news, again=at > 0)
        if at == 0 and (route := first_of(Route, claims)):
            yield from rivalry(route, speaker)
    if not known_in(claims) and not is_news:
        yield from invitation(example, speaker)


def invitation(example: str, speaker: Speaker) -> Iterator[str]:
    yield speaker.by_level(
        f"Tell me what you know, like {quoted(example)}.",
        f"Nothing is known yet. Tell me what you know, such as {quoted(example)}.",
        f"No evidence is set. Give some in words, such as {quoted(example)}.",
    )


def stated(belief: Belief, speaker: Speaker, *, is_news: bool = False, again: bool = False) -> Iterator[str]:
    """How likely a state is, and how that has changed."""
    thing, now, before = state_words(belief.node, belief.state, speaker), belief.probability, belief.before
    if belief.known:
        actual = max(belief.probabilities, key=belief.probabilities.__getitem__)
        yield f"You told me that yourself: {state_words(belief.node, actual, speaker)}."
        return
    figure, earlier, way = chance(now, speaker), chance(before, speaker), "up" if now > before else "down"
    if speaker.young:
        yield from _for_the_young(thing, belief, speaker, is_news=is_news, again=again)
    elif speaker.technical:
        start = f", {way} from {'' if is_news else 'a prior of '}{earlier}" if figure != earlier else ""
        yield f"P({thing}) = {figure}{start or ', as before' * is_news}."
    elif speaker.level <= LAST_BRIEF_LEVEL:
        yield sentence(f"{agreeing(thing, 'is', 'are')} {likelihood(now, speaker)}")
        yield f"The chance {'is' if figure == earlier else f'has gone {way} to'} {figure}."
    elif again and figure != earlier:
        yield f"The chance of {thing} has gone {way} from {earlier} to {figure}."
    else:
        start = f", {way} from {earlier}{'' if is_news else ' with nothing known'}" if figure != earlier else ""
        how = likelihood(now, speaker)
        # "Now unlikely" would sound like a fall, and "now likely" like a rise.
        still = how == likelihood(before, speaker) or (before < now < 0.15 or before > now >= 0.6)
        when = "" if not is_news else "still " if still and 0 < before < 1 else "now "
        yield sentence(f"{agreeing(thing, 'is', 'are')} {when}{how}: {'the chance is ' * (not is_news)}{figure}{start}")


def _for_the_young(thing: str, belief: Belief, speaker: Speaker, *, is_news: bool, again: bool) -> Iterator[str]:
    now, before, how = belief.probability, belief.before, likelihood(belief.probability, speaker)
    subject, still = agreeing(thing, "is", "are"), how == likelihood(before, speaker)
    rose, surprises = now > before, (now > before) != (now > 0.5)
    if abs(now - before) <= SLIGHT * before or now in (0, 1):
        yield sentence(f"{subject} {'still ' * (is_news and still)}{how}")
    elif is_news or again:
        yield sentence(f"{subject} {'more' if rose else 'less'} likely now")
        yield "" if again else f"{'But it is still' if surprises and not 0.4 <= now < 0.6 else 'It is'} {how}."
    else:
        yield sentence(f"{subject} {how}")
        yield f"{'But the' if surprises else 'The'} chance has gone {'up' if rose else 'down'}."


def _distribution(belief: Belief, speaker: Speaker) -> Iterator[str]:
    key, chances = belief.node, belief.probabilities
    ranked = sorted((state for state in chances if chances[state] > 0), key=lambda state: -chances[state])
    if speaker.technical:
        yield f"P({key}): {', '.join(f'{state} {chance(chances[state], speaker)}' for state in ranked)}."
    elif speaker.young:
        yield f"My best guess for {name_of(key, speaker)} is {quoted(value_words(key, ranked[0], speaker))}."
        yield f"That is {likelihood(chances[ranked[0]], speaker)}." if chances[ranked[0]] > 0.6 else "I am not sure."
    else:
        first, *rest = (f"{quoted(value_words(key, s, speaker))} ({chance(chances[s], speaker)})" for s in ranked)
        then = f", then {listed(rest[: MOST_STATES - 1])}" if rest else ""
        yield f"For {name_of(key, speaker)}, the likeliest is {first}{then}."
    if belief.probability > belief.before and chance(belief.probability, speaker) != chance(belief.before, speaker):
        figures = (
            "" if speaker.young else f" from {chance(belief.before, speaker)} to {chance(belief.probability, speaker)}"
        )
        yield f"The chance of {quoted(value_words(key, belief.state, speaker))} has gone up{figures}."


def findings(claims: Sequence[Claim], speaker: Speaker, *, example: str) -> Iterator[str]:
    if known := known_in(claims):
        yield "Here is what you have told me:"
        yield from (f"\n• {state_words(key, state, speaker)}" for key, state in known)
    else:
        yield f"You haven't told me anything yet. You could say {quoted(example)}."


def impossible(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    clash = list(the(Impossible, claims).findings.items())
    if speaker.young:
        yield "That can't be right."
        yield from (
            f"{'And you' if at else 'You'} told me: {state_words(*one, speaker)}." for at, one in enumerate(clash)
        )
        yield "Those never go together." if clash[1:] else "That never happens."
    else:
        (key, state), others = clash[-1], clash[:-1]
        given = f" together with {all_states(others, speaker)}" if others else ""
        yield f"That can't be so: the network gives no chance at all to {state_words(key, state, speaker)}{given}."
    yield speaker.by_level("So I left out what you just said.", "I have left out what you just said.")
    older = [key for key, _ in clash if key in dict(known_in(claims))]
    if older and not speaker.young:
        yield f"If the earlier finding is the wrong one, say {quoted(f'Forget {speaker.card.columns[older[0]].name}')}."


def worth_finding_out(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    yield from noted(claims, speaker)
    belief, ranked = the(Belief, claims), all_of(WorthKnowing, claims)
    target, thing = node_words(belief.node, speaker), state_words(belief.node, belief.state, speaker)
    if belief.known:
        yield from stated(belief, speaker)
    if not ranked:
        yield speaker.by_level(
            f"Nothing more would help with {target}.", f"Nothing else here would tell you more about {target}."
        )
        return
    best, *others = ranked
    high, low = (pick(best.outcomes, key=best.outcomes.__getitem__) for pick in (max, min))
    name, figures = node_words(best.node, speaker), {s: chance(p, speaker) for s, p in best.outcomes.items()}
    if speaker.technical:
        size = f"{_bits(best)}, {percent(best.share)} of its entropy"
        yield f"{name} has the most mutual information with {target}: {size}."
        outcomes = listed(f"{figure} if {name} = {state}" for state, figure in figures.items())
        yield f"P({thing}) would go from {chance(belief.probability, speaker)} to {outcomes}."
        yield f"Next: {listed(f'{other.node} ({_bits(other)})' for other in others)}." if others else ""
        return
    yield f"Find out about {name}."
    yield f"That would tell you the most about {target}."
    if speaker.young:
        yield sentence(f"{state_words(best.node, high, speaker)} would make {thing} more likely")
        return
    yield (
        f"The chance of {thing} is {chance(belief.probability, speaker)} now. It would be {figures[high]} with "
        f"{state_words(best.node, high, speaker)}, and {figures[low]} with {state_words(best.node, low, speaker)}."
    )
    if others:
        yield f"After that, ask about {listed((node_words(other.node, speaker) for other in others), 'or')}."


def _bits(claim: WorthKnowing) -> str:
    return f"{claim.bits:.{3 if claim.bits >= 0.01 else 6}f} bits"
