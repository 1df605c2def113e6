"""Why a case got its result, column by column, and the parts that all three styles share."""

from collections.abc import Iterator, Sequence

from howcome.core.audience import Length
from howcome.core.claims.base import Claim, first_of
from howcome.core.claims.decision import Premise, Reason, Supposed
from howcome.narration.details import (
    FIRST_LEVEL_WITH_COMPARED_FIGURES,
    beside_usual,
    column_of,
    reason_detail,
    value_words,
    your,
)
from howcome.narration.numbers import percent, roughly
from howcome.narration.reasons import Story, story_in
from howcome.narration.results import cautions, estimate, how_sure, is_close, is_scored, opening, outcome
from howcome.narration.speaker import Speaker, listed, sentence
from howcome.narration.wording import technical


def plain(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    story = story_in(claims)
    yield from stated_result(claims, story, speaker)
    if speaker.technical:
        yield from technical.contributions(claims, story, speaker)
    elif not story.supporting:
        yield from no_reason(speaker)
        yield from held_back([reason_detail(reason, speaker) for reason in story.opposing], story, speaker)
    elif story.prediction.label is None and not speaker.young:
        yield from _amounts(story, speaker)
    else:
        yield from _main_reason(claims, story, speaker)
        yield from _other_reasons(story, speaker)
    yield from closing(claims, story, speaker)


def _question_gave_result(claims: Sequence[Claim], speaker: Speaker) -> bool:
    premise = first_of(Premise, claims)
    two_ways = len(speaker.card.outcomes) == 2
    return bool(premise and premise.holds and (two_ways or not premise.negated) and not first_of(Supposed, claims))


def stated_result(claims: Sequence[Claim], story: Story, speaker: Speaker) -> Iterator[str]:
    """The result, unless the question has just said it. A wrong premise is put right first."""
    premise, prediction = first_of(Premise, claims), story.prediction
    clause = opening(claims, prediction, speaker)
    if prediction.label is None:
        yield from _estimate_beside_average(clause, story, speaker)
        return
    if not _question_gave_result(claims, speaker):
        correction = "actually, " if premise and not premise.holds else ""
        other = f", not {outcome(premise.label, speaker)}" if premise and premise.label != prediction.label else ""
        yield sentence(correction + clause + other)
    if speaker.technical:
        yield technical.probability(story, speaker)
    elif story.by_default and story.supporting:
        yield speaker.by_level(
            "That is the usual answer.", "That is the usual result, and the details here don't outweigh it."
        )


def _estimate_beside_average(clause: str, story: Story, speaker: Speaker) -> Iterator[str]:
    average, above = estimate(story.baseline.amount, speaker), story.direction > 0
    level_with = average == estimate(story.prediction.amount, speaker)
    if speaker.young:
        yield sentence(clause)
        yield f"That is {'about the same as' if level_with else 'more than' if above else 'less than'} usual."
    elif speaker.technical:
        yield sentence(f"{clause}, against an average prediction of {average}")
    else:
        beside = "about the average" if level_with else f"{'above' if above else 'below'} the average of {average}"
        yield sentence(f"{clause}, {beside}")


def _main_reason(claims: Sequence[Claim], story: Story, speaker: Speaker) -> Iterator[str]:
    main, *tied = story.main
    if tied and speaker.young:
        yield "Two things counted about the same."
        yield from (f"One is {reason_detail(main, speaker)}.", f"The other is {reason_detail(tied[0], speaker)}.")
    elif tied:
        yield f"Two things counted about equally: {listed(_with_aside(reason, speaker) for reason in story.main)}."
    else:
        lead = "The biggest reason is"
        if story.prediction.label is None:
            lead = f"What {pushed(story, speaker, along=True)} most is"
        elif story.main_dominates and not story.by_default and not speaker.young:
            lead = "Mostly because of" if _question_gave_result(claims, speaker) else "That is mostly because of"
        yield from introduced(lead, main, speaker)
        if wants_points(speaker):
            yield f"This one reason is worth {points(main.effect, speaker)}."


def introduced(lead: str, reason: Reason, speaker: Speaker, *, referred_to: bool = False) -> Iterator[str]:
    """`lead`, then the detail and how it compares with what is usual. With `referred_to`, a "That" comes next."""
    named, comparison = reason_detail(reason, speaker), beside_usual(reason, speaker)
    if comparison is None or speaker.level <= 2:
        yield f"{lead} {named}."
    elif comparison.startswith("most "):
        yield from (
            [f"{lead} {named}, when {comparison}."] if referred_to else (f"{lead} {named}.", sentence(comparison))
        )
    elif speaker.level < FIRST_LEVEL_WITH_COMPARED_FIGURES and not comparison.startswith("where "):
        yield from (f"{lead} {named}.", f"That is {comparison}.")
    else:
        yield f"{lead} {named}, {comparison}."


def no_reason(speaker: Speaker) -> Iterator[str]:
    yield speaker.by_level("No one thing made it so.", "No single detail pushed it that way.")
    yield sentence(f"{speaker.the_model} starts from that answer for all {speaker.card.subject.many}")


def wants_points(speaker: Speaker) -> bool:
    return speaker.educated and speaker.gives_probabilities and bool(speaker.card.outcomes) and not speaker.aloud


def points(effect: float, speaker: Speaker) -> str:
    count, unit = round(abs(effect) * 100), "point" if is_scored(speaker) else "percentage point"
    return f"{count} {unit}{'' if count == 1 else 's'}" if count else f"under one {unit}"


def _with_aside(reason: Reason, speaker: Speaker) -> str:
    """The detail, with its size in brackets for a reader who wants figures, or else how it compares."""
    aside = f"worth {points(reason.effect, speaker)}" if wants_points(speaker) else beside_usual(reason, speaker)
    named = reason_detail(reason, speaker)
    if not aside or speaker.young or speaker.aloud:
        return named
    return f"{named[:-1]}, {aside})" if named.endswith(")") else f"{named} ({aside})"


def _other_reasons(story: Story, speaker: Speaker) -> Iterator[str]:
    others = [reason for reason in story.supporting if reason not in story.main]
    named = _with_aside if wants_points(speaker) else reason_detail
    comparison = beside_usual(others[0], speaker) if len(others) == 1 and named is reason_detail else None
    if (
        comparison
        and speaker.level >= FIRST_LEVEL_WITH_COMPARED_FIGURES
        and column_of(others[0].feature, speaker).kind == "number"
    ):
        value = value_words(others[0].feature, others[0].value, speaker)
        did = pushed(story, speaker, along=True)
        comparison = f"when {comparison}" if comparison.startswith("most ") else comparison
        yield sentence(f"{your(others[0].feature, speaker)} {did} too: {value}, {comparison}")
    else:
        yield from added_to([named(reason, speaker) for reason in others], story, speaker)
    yield from held_back([named(reason, speaker) for reason in story.opposing], story, speaker)


def pushed(story: Story, speaker: Speaker, *, along: bool) -> str:
    """What a reason did, for or against the result. With no favourable outcome, neither is good or bad."""
    card = speaker.card
    if story.prediction.label is None:
        return "pushed it up" if (story.direction > 0) == along else "pulled it down"
    if card.favourable is None or (len(card.outcomes) > 2 and card.favourable != story.prediction.label):
        return speaker.by_level("counted", "pointed that way") if along else "pointed the other way"
    if (story.prediction.label == card.favourable) == along:
        return "helped"
    return f"counted against {speaker.you}"


def _in_groups(phrases: Sequence[str], speaker: Speaker) -> Sequence[str]:
    """Young readers get a sentence for each."""
    return phrases if speaker.young or not phrases else [listed(phrases)]


def added_to(phrases: Sequence[str], story: Story, speaker: Speaker) -> Iterator[str]:
    for place, phrase in enumerate(_in_groups(phrases, speaker)):
        yield sentence(f"so did {phrase}" if place else f"{phrase} {pushed(story, speaker, along=True)} too")


def held_back(phrases: Sequence[str], story: Story, speaker: Speaker) -> Iterator[str]:
    did = pushed(story, speaker, along=False)
    if story.prediction.label is None:
        yield from (sentence(f"{phrase} {did}") for phrase in _in_groups(phrases, speaker))
    elif speaker.young and phrases and (did != "helped" or len(phrases) > 1):
        yield from (sentence(f"{phrase} {did}") for phrase in phrases)
        yield "But that was not enough."
    elif phrases:
        yield sentence(f"{listed(phrases)} {did}, but not enough{'' if did == 'helped' else ' to change the result'}")


def _amounts(story: Story, speaker: Speaker) -> Iterator[str]:
    """A regressor's reasons, each in the unit of what it predicts."""

    def size(reason: Reason) -> str:
        return f"about {roughly(abs(reason.effect), speaker.card.target, 2)}"

    def moved(reasons: Sequence[Reason]) -> str:
        named = _with_aside if len(reasons) == 1 else reason_detail
        return listed(f"{named(r, speaker)} {'added' if r.effect > 0 else 'took off'} {size(r)}" for r in reasons)

    (main, *tied), did = story.main, "raised" if story.direction > 0 else "lowered"
    if tied:
        both = listed(f"{_with_aside(reason, speaker)}, by {size(reason)}" for reason in story.main)
        yield f"Two things {did} it about equally: {both}."
    else:
        yield from introduced(f"What {did} it most is", main, speaker, referred_to=True)
        yield f"That {'added' if main.effect > 0 else 'took off'} {size(main)}."
    if others := story.supporting[len(story.main) :]:
        yield sentence(moved(others))
    if story.opposing:
        yield f"On the other hand, {moved(story.opposing)}."


def closing(claims: Sequence[Claim], story: Story, speaker: Speaker, *, figures: bool = True) -> Iterator[str]:
    length = speaker.audience.length
    wants_figures = length is Length.LONG or (figures and length is Length.NORMAL and not speaker.young)
    if not speaker.technical and (wants_figures or is_close(story.prediction, speaker)):
        yield how_sure(story.prediction, speaker, would=bool(first_of(Supposed, claims)))
    if (
        wants_figures
        and speaker.level >= (6 if length is Length.LONG else 10)
        and not (speaker.technical or speaker.aloud)
    ):
        yield _average(story, speaker)
    yield from cautions(claims, speaker)


def _average(story: Story, speaker: Speaker) -> str:
    label, chance = story.baseline.label, story.baseline.amount
    if label is None or story.baseline.against or not speaker.gives_probabilities:
        return ""
    if is_scored(speaker):
        return f"The average score is {100 * (chance if label == speaker.card.favourable else 1 - chance):.0f}."
    return f"The average chance of {outcome(label, speaker, bare=False)} is {percent(chance)}."
