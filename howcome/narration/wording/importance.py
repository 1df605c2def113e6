"""How much a column matters, to one case or overall, and which columns act together."""

from collections.abc import Iterator, Sequence

from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.decision import Prediction, Reason, Supposed, Together, Trial
from howcome.core.claims.table import Group, Importance, Split
from howcome.narration.details import column_of, name_of, reason_detail, value_words, yes_no_phrase, your
from howcome.narration.groups import group_called
from howcome.narration.numbers import ordinal, roughly, signed
from howcome.narration.reasons import WORTH_SAYING, Story, story_in
from howcome.narration.results import getting, movement, opening, result_clause
from howcome.narration.speaker import Speaker, listed, quoted, sentence
from howcome.narration.wording import table, why


def tested(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    """ "Was it my age?": the column's share in the result, and a direct test of it."""
    story, trials = story_in(claims), all_of(Trial, claims)
    if first_of(Supposed, claims):
        yield sentence(opening(claims, story.prediction, speaker))
    for reason in (reason for reason in story.reasons if reason.said):
        trial = next((trial for trial in trials if trial.feature == speaker.card.owner[reason.feature]), None)
        if trial is None or not trial.used:
            yield f"No: I found no sign that {speaker.the_model} uses {name_of(reason.feature, speaker)}."
        else:
            yield from _share(reason, story, speaker)
            yield from _direct_test(trial, story.prediction, speaker)
        if column_of(reason.feature, speaker).sensitive:
            name = name_of(reason.feature, speaker)
            yield speaker.by_level(
                f"Other things can still give {name} away. I can't test that.",
                f"Other details can stand in for {name}, and this test can't rule that out.",
                f"Correlated columns can act as proxies for {name}, which this test can't rule out.",
            )


def _share(reason: Reason, story: Story, speaker: Speaker) -> Iterator[str]:
    rank, along = story.reasons.index(reason) + 1, reason.effect * story.direction > 0
    main = next((other for other in story.reasons if other.effect * story.direction > 0), None)
    named = reason_detail(reason, speaker)
    if speaker.technical:
        size = signed(reason.effect, probability=story.prediction.label is not None)
        yield f"The Shapley contribution of {named} is {size}, the {ordinal(rank) + ' ' if rank > 1 else ''}largest."
    elif reason is main or reason.ties_with_main:
        yield f"Yes: {named} was {'the biggest reason' if reason is main else 'one of the biggest reasons'}."
    elif abs(reason.effect) < WORTH_SAYING * abs(story.reasons[0].effect):
        yield sentence(
            f"{speaker.the_model} does use {name_of(reason.feature, speaker)}, but it counted for little here"
        )
    elif along:
        yield f"Partly: {named} {why.pushed(story, speaker, along=True)}, but other things counted more."
    else:
        yield f"It counted, but not for this result: {named} {why.pushed(story, speaker, along=False)}."


def _direct_test(trial: Trial, now: Prediction, speaker: Speaker) -> Iterator[str]:
    key, same = trial.feature, trial.label == now.label
    tried = value_words(key, trial.tried, speaker)
    if column_of(key, speaker).kind not in ("number", "count"):
        tried = yes_no_phrase(key, trial.tried, speaker) or quoted(tried)
    result = result_clause(trial, now.case, speaker, would=True, still=same and now.label is not None)
    if speaker.young:
        yield from (f"I tried changing just that, to {tried}.", sentence(result))
        return
    parts = [movement(now, trial, speaker), result if now.label else ""]
    lead = "Another value would matter: with" if trial.any_value_flips else "With"
    yield f"{lead} only that changed, to {tried}, {', and '.join(filter(None, parts))}."


def top_of_case(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    story = story_in(claims)
    yield sentence(opening(claims, story.prediction, speaker))
    yield speaker.by_level("These things counted most:", "These counted most, largest first:")
    for reason in (reason for reason in story.reasons if reason.said):
        size = signed(reason.effect, probability=story.prediction.label is not None)
        effect = size if speaker.technical else why.pushed(story, speaker, along=reason.effect * story.direction > 0)
        yield f"\n• {reason_detail(reason, speaker)}: {effect}"


def overall(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    group, ranked = the(Group, claims), all_of(Importance, claims)
    said = [claim for claim in ranked if claim.said]
    scope = f"across {group_called(group, speaker)}, " if not speaker.young or group.where else ""
    if not said:
        yield sentence(f"{scope}no detail moves {speaker.the_model} at all")
    elif speaker.technical:
        sizes = ", ".join(f"{name_of(claim.feature, speaker)} ({_size(claim, speaker)})" for claim in said)
        yield sentence(f"{scope}the mean absolute Shapley values are largest for {sizes}")
    else:
        first, *rest = said
        size = "" if speaker.young else f": it moves the result by {_size(first, speaker)} on average"
        yield sentence(f"{scope}what counts most is {_bare(first.feature, speaker)}{size}")
        if rest:
            yield f"Next {'comes' if len(rest) == 1 else 'come'} {listed(_bare(c.feature, speaker) for c in rest)}."


def ranks(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    """Where the columns asked about stand among all of them."""
    group, ranked = the(Group, claims), all_of(Importance, claims)
    for claim in (claim for claim in ranked if claim.said):
        name = _bare(claim.feature, speaker)
        if claim.effect <= 0:
            yield f"I found no sign that {speaker.the_model} uses {name}."
        elif speaker.young:
            share = claim.effect / ranked[0].effect
            yield sentence(f"{name} counts {'most of all' if share == 1 else 'a lot' if share > 0.4 else 'a little'}")
        else:
            place = "the most important" if claim.rank == 1 else f"the {ordinal(claim.rank)} most important"
            yield (
                f"Across {group_called(group, speaker)}, {name} is {place} of the {claim.out_of} details: "
                f"it moves the result by {_size(claim, speaker)} on average."
            )


def group_reasons(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    yield from table.results(claims, speaker)
    split, said = the(Split, claims), [claim for claim in all_of(Importance, claims) if claim.said]
    commonest = max(split.shares, key=split.shares.__getitem__, default=None)
    moves = (f"towards {getting(commonest, speaker)}", "away from it") if commonest else ("up", "down")
    for sign, direction in zip((1, -1), moves, strict=True):
        pushing = [claim for claim in said if claim.effect * sign > 0]
        sizes = ["" if speaker.young else f" ({_size(claim, speaker)})" for claim in pushing]
        if pushing:
            names = listed(_bare(claim.feature, speaker) + size for claim, size in zip(pushing, sizes, strict=True))
            yield f"What moves them {direction} is {names}."


def _bare(key: str, speaker: Speaker) -> str:
    counted = column_of(key, speaker).kind == "count" and column_of(key, speaker).readable and not speaker.technical
    return f"the number of {name_of(key, speaker)}" if counted else name_of(key, speaker)


def _size(claim: Importance | Together, speaker: Speaker) -> str:
    if speaker.technical:
        return signed(abs(claim.effect), probability=bool(speaker.card.outcomes))[1:]
    if speaker.card.outcomes:
        return why.points(claim.effect, speaker)
    return f"about {roughly(abs(claim.effect), speaker.card.target, 2)}"


def together(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    pairs, now = all_of(Together, claims), first_of(Prediction, claims)
    if now:
        yield sentence(opening(claims, now, speaker))
    if not pairs:
        yield speaker.by_level(
            "Each thing seems to count on its own.",
            "I found no two details that act together: each seems to count on its own.",
            "No pairwise Shapley interaction stands out from its standard error.",
        )
        return
    named = [listed((your if now else _bare)(key, speaker) for key in pair.features) for pair in pairs]
    if speaker.technical:
        chance = bool(speaker.card.outcomes)
        sizes = (f"{name} ({signed(p.effect, probability=chance)})" for name, p in zip(named, pairs, strict=True))
        yield f"The largest Shapley interactions are between {'; '.join(sizes)}."
    elif speaker.young:
        yield from (f"Two things work as a team: {named[0]}.", "Each one changes how much the other counts.")
    else:
        yield sentence(f"{named[0]} act together most: how much one counts depends on the other")
        yield f"That is worth {_size(pairs[0], speaker)}, beyond what each does alone."
        yield f"Next come {'; then '.join(named[1:])}." if named[1:] and not speaker.aloud else ""
