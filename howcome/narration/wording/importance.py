"""How much a column matters, to one case or overall, and which columns act together."""

from collections.abc import Iterator, Sequence

from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.decision import Prediction, Reason, Relevance, Supposed, Together, Trial
from howcome.core.claims.table import Group, Importance, Row, Split
from howcome.core.claims.talk import Analogy
from howcome.core.question import PREDICTED_LABEL
from howcome.narration.details import column_of, down_as, name_of, reason_detail, value_words, yes_no_phrase, your
from howcome.narration.groups import group_called
from howcome.narration.numbers import ordinal, roughly, signed
from howcome.narration.reasons import WORTH_SAYING, Story, story_in
from howcome.narration.results import getting, movement, opening, result_clause
from howcome.narration.speaker import Speaker, listed, quoted, sentence
from howcome.narration.wording import concepts, table, why
from howcome.narration.wording.talk import not_medical_advice


def tested(claims: Sequence[Claim], speaker: Speaker, *, seeks_advice: bool) -> Iterator[str]:
    """ "Was it my age?": the column's share in the result, and a direct test of it."""
    story, trials, analogy = story_in(claims), all_of(Trial, claims), first_of(Analogy, claims)
    on_record = row.values if (row := first_of(Row, claims)) else {}
    yield from concepts.no_analogy(claims)
    if first_of(Supposed, claims):
        yield sentence(opening(claims, story.prediction, speaker))
    for reason in (asked := [reason for reason in story.reasons if reason.said]):
        key = speaker.card.owner[reason.feature]
        trial = next((trial for trial in trials if trial.feature == key), None)
        is_used = trial.used if trial else bool(reason.effect)
        if key in on_record:
            yield down_as(key, on_record[key], speaker)
        if not is_used:
            yield f"No: I found no sign that {speaker.the_model} uses {_bare(key, speaker)}."
        else:
            yield from _share(reason, story, speaker, says_yes=key not in on_record)
        if (relevance := first_of(Relevance, claims)) and (is_used or analogy):
            yield from concepts.of_one_detail(reason, relevance, analogy, speaker)
        yield from _direct_test(trial, story.prediction, speaker) if trial and is_used else ()
    if sensitive := [name_of(r.feature, speaker) for r in asked if column_of(r.feature, speaker).sensitive]:
        yield _stand_ins(listed(sensitive, "or"), speaker)
    yield from concepts.analogy_limit(analogy, speaker)
    yield from not_medical_advice(speaker) if seeks_advice else ()


def _stand_ins(name: str, speaker: Speaker) -> str:
    return speaker.by_level(
        f"Other things can still give {name} away. I can't test that.",
        f"Other details can stand in for {name}, and this test can't rule that out.",
        f"Correlated columns can act as proxies for {name}, which this test can't rule out.",
    )


def _share(reason: Reason, story: Story, speaker: Speaker, *, says_yes: bool) -> Iterator[str]:
    rank, along = story.reasons.index(reason) + 1, reason.effect * story.direction > 0
    main = next((other for other in story.reasons if other.effect * story.direction > 0), None)
    named, name = reason_detail(reason, speaker) if says_yes else "that", _bare(reason.feature, speaker)
    if speaker.technical:
        size = signed(reason.effect, probability=story.prediction.label is not None)
        place = f"the {ordinal(rank) + ' ' if rank > 1 else ''}largest"
        yield f"The Shapley contribution of {reason_detail(reason, speaker)} is {size}, {place}."
    elif reason is main or reason.ties_with_main:
        place = "the biggest reason" if reason is main else "one of the biggest reasons"
        yield sentence(f"{'yes: ' * says_yes}{named} was {place}")
    elif abs(reason.effect) < WORTH_SAYING * abs(story.reasons[0].effect):
        yield sentence(f"{speaker.the_model} does use {name}, but it counted for little here")
    elif along:
        did = why.pushed(story, speaker, along=True)
        yield sentence(f"{'partly: ' * says_yes}{named} {did}, but other things counted more")
    elif story.prediction.label is None:
        yield f"It worked the other way: {named} {why.pushed(story, speaker, along=False)}."
    else:
        yield from why.held_back([named], story, speaker)


def _direct_test(trial: Trial, now: Prediction, speaker: Speaker) -> Iterator[str]:
    key, same = trial.feature, now.label is not None and trial.label == now.label
    was, tried = (value_words(key, value, speaker) for value in (trial.original, trial.tried))
    change = f"to {yes_no_phrase(key, trial.tried, speaker) or quoted(tried)}"
    if (column := column_of(key, speaker)).kind in ("number", "count"):
        change = f"to {tried}" if speaker.young or column.is_missing(trial.original) else f"from {was} to {tried}"
    result = result_clause(trial, now.case, speaker, would=True, still=same)
    if speaker.young:
        yield from (f"I tried changing just that, {change}.", sentence("then " * (not same) + result))
        return
    result = "the result would be the same" if same and not speaker.card.decides else result if now.label else ""
    lead = "Another value would matter: with" if trial.any_value_flips else "With"
    yield f"{lead} only that changed, {change}, {', and '.join(filter(None, [movement(now, trial, speaker), result]))}."
    if same and not speaker.aloud and (column.range or len(column.values) > 2):
        yield "No other value that I tried changed the result either."


def on_one_side(claims: Sequence[Claim], speaker: Speaker, *, helped: bool) -> Iterator[str]:
    story = story_in(claims)
    if first_of(Supposed, claims):
        yield sentence(opening(claims, story.prediction, speaker))
    if not (said := [reason for reason in story.reasons if reason.said]):
        yield f"Nothing counted {'for' if helped else 'against'} {speaker.you}."
        return
    first, *rest = (reason_detail(reason, speaker) for reason in said)
    did = why.pushed(story, speaker, along=said[0].effect * story.direction > 0)
    yield sentence(f"{first} {did}{' most' if rest else ''}")
    yield f"Next {'come' if rest[1:] else 'comes'} {listed(rest)}." if rest else ""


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
            continue
        if speaker.young:
            share = claim.effect / ranked[0].effect
            yield sentence(f"{name} counts {'most of all' if share == 1 else 'a lot' if share > 0.4 else 'a little'}")
        else:
            place = "the most important" if claim.rank == 1 else f"the {ordinal(claim.rank)} most important"
            yield (
                f"Across {group_called(group, speaker)}, {name} is {place} of the {claim.out_of} details: "
                f"it moves the result by {_size(claim, speaker)} on average."
            )
        yield from () if speaker.aloud else table.by_part(claims, speaker)


def group_reasons(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    group = the(Group, claims)
    if not group.changes and all(any(c[:2] == (PREDICTED_LABEL, "=") for c in part) for part in group.where):
        yield f"I looked at {group_called(group, speaker)}."
    else:
        yield from table.results(claims, speaker)
    split, said = the(Split, claims), [claim for claim in all_of(Importance, claims) if claim.said]
    commonest = max(split.shares, key=split.shares.__getitem__, default=None)
    moves = (f"towards {getting(commonest, speaker)}", "the other way") if commonest else ("up", "down")
    for sign, direction in zip((1, -1), moves, strict=True):
        pushing = [claim for claim in said if claim.effect * sign > 0]
        sizes = ["" if speaker.young else f" ({_size(claim, speaker)})" for claim in pushing]
        if pushing:
            names = listed(_bare(claim.feature, speaker) + size for claim, size in zip(pushing, sizes, strict=True))
            yield f"They are moved {direction} by {names}."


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
        yield f"The largest Shapley interaction{'s are' if pairs[1:] else ' is'} between {'; '.join(sizes)}."
    elif speaker.young:
        yield from (f"Two things work as a team: {named[0]}.", "Each one changes how much the other counts.")
    else:
        yield sentence(f"{named[0]} act together most: how much one counts depends on the other")
        yield f"That is worth {_size(pairs[0], speaker)}, beyond what each does alone."
        yield f"Next come {'; then '.join(named[1:])}." if named[1:] and not speaker.aloud else ""
