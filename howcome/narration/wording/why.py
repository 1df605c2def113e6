"""Why a case got its result, column by column, and the parts that all three styles share."""

from collections.abc import Iterator, Sequence

from howcome.core.claims.base import Claim, first_of, the
from howcome.core.claims.decision import Premise, Reason, Remainder, Supposed
from howcome.narration.details import beside_usual, name_of, reason_detail
from howcome.narration.numbers import beside, roughly, signed, small, to_figures, written
from howcome.narration.reasons import Story, story_in
from howcome.narration.results import (
    cautions,
    estimate,
    how_sure,
    is_close,
    is_scored,
    line_for,
    opening,
    outcome,
)
from howcome.narration.speaker import Speaker, listed, sentence


def plain(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    story = story_in(claims)
    if speaker.technical:
        yield from technical_result(claims, story, speaker)
        yield from _contributions(claims, story, speaker)
    elif story.prediction.label is None:
        yield from stated_result(claims, story, speaker)
        yield from _amounts(story, speaker)
    else:
        yield from _main_reason(claims, story, speaker)
        yield from other_reasons(story, speaker, told=_main(story))
    yield from closing(claims, story, speaker)


def stated_result(claims: Sequence[Claim], story: Story, speaker: Speaker) -> Iterator[str]:
    """The result, unless the question has just said it. A wrong premise is put right first."""
    premise, prediction = first_of(Premise, claims), story.prediction
    if premise and premise.holds and not first_of(Supposed, claims) and len(speaker.card.outcomes) == 2:
        return
    clause = opening(claims, prediction, speaker)
    if prediction.label is None:
        yield from _estimate_beside_average(clause, story, speaker)
    elif premise and premise.label != prediction.label and not (premise.negated and len(speaker.card.outcomes) == 2):
        yield sentence(f"{'' if premise.holds else 'actually, '}{clause}, not {outcome(premise.label, speaker)}")
    else:
        yield sentence(f"{'actually, ' if premise and not premise.holds else ''}{clause}")
    if story.by_default and story.supporting:
        many = speaker.card.subject.many
        yield speaker.by_level(f"That is the usual answer for {many}.", f"It leans that way for {many} in general.")


def _estimate_beside_average(clause: str, story: Story, speaker: Speaker) -> Iterator[str]:
    average, side = estimate(story.baseline.amount, speaker), "above" if story.direction > 0 else "below"
    level_with = average == estimate(story.prediction.amount, speaker)
    if speaker.young:
        yield sentence(clause)
        yield f"That is {'about the same as' if level_with else 'more than' if side == 'above' else 'less than'} usual."
    else:
        yield sentence(f"{clause}, {'about the average' if level_with else f'{side} the average of {average}'}")


def _main(story: Story) -> list[Reason]:
    return story.supporting[:1] + [reason for reason in story.supporting[1:2] if reason.ties_with_main]


def _main_reason(claims: Sequence[Claim], story: Story, speaker: Speaker) -> Iterator[str]:
    yield from stated_result(claims, story, speaker)
    main = _main(story)
    if not main:
        yield from no_reason(story, speaker)
    elif len(main) > 1 and speaker.young:
        yield from ("Two things counted about the same.", f"One is {reason_detail(main[0], speaker)}.")
        yield f"The other is {reason_detail(main[1], speaker)}."
    elif len(main) > 1:
        yield f"Two things counted about equally: {listed(described(reason, speaker) for reason in main)}."
    elif speaker.young:
        yield f"The biggest reason is {reason_detail(main[0], speaker)}."
        yield from compared(main[0], speaker)
    else:
        mostly = story.main_dominates and not story.by_default
        asked = (premise := first_of(Premise, claims)) and premise.holds and len(speaker.card.outcomes) == 2
        lead = ("Mostly because of" if asked else "That is mostly because of") if mostly else "The biggest reason is"
        yield f"{lead} {described(main[0], speaker)}."


def no_reason(story: Story, speaker: Speaker) -> Iterator[str]:
    yield speaker.by_level("No one thing made it so.", "No single detail pushed it that way.")
    yield sentence(f"{speaker.the_model} gives most {speaker.card.subject.many} this answer")


def described(reason: Reason, speaker: Speaker) -> str:
    """The detail, with how it compares and, for a reader who wants figures, how much it counted."""
    remarks = [beside_usual(reason, speaker)] if not speaker.young else []
    if speaker.educated and speaker.gives_probabilities and speaker.card.outcomes and not speaker.aloud:
        remarks.append(f"worth {points(reason.effect, speaker)}")
    text, remark = reason_detail(reason, speaker), "; ".join(filter(None, remarks))
    if not remark:
        return text
    return f"{text[:-1]}, {remark})" if text.endswith(")") else f"{text} ({remark})"


def points(effect: float, speaker: Speaker) -> str:
    count, unit = round(abs(effect) * 100), "point" if is_scored(speaker) else "percentage point"
    return f"{count} {unit}{'' if count == 1 else 's'}" if count else f"under one {unit}"


def compared(reason: Reason, speaker: Speaker) -> Iterator[str]:
    if (comparison := beside_usual(reason, speaker)) and speaker.level > 2:
        yield f"That is {comparison}." if reason.seen_before else "The computer has not seen that before."


def other_reasons(story: Story, speaker: Speaker, *, told: Sequence[Reason]) -> Iterator[str]:
    others = [reason for reason in story.supporting if reason not in told]
    if story.prediction.label is None:
        yield from (_amount(reason, speaker, first=False) for reason in (*others, *story.opposing))
        return
    brief = speaker.aloud or (len(others) > 1 and not speaker.educated)
    phrases = [reason_detail(reason, speaker) if brief else described(reason, speaker) for reason in others]
    for phrase in phrases if speaker.young else [listed(phrases)] if phrases else []:
        yield sentence(f"{phrase} {pushed(story, speaker, along=True)} too")
    if story.opposing:
        named = (described(r, speaker) if speaker.educated else reason_detail(r, speaker) for r in story.opposing)
        yield from held_back(list(named), story, speaker)


def pushed(story: Story, speaker: Speaker, *, along: bool) -> str:
    """What a reason did, for or against the result. With no favourable outcome, neither is good or bad."""
    card = speaker.card
    if story.prediction.label is None:
        return "pushed it up" if (story.direction > 0) == along else "pulled it down"
    if card.favourable is None or (len(card.outcomes) > 2 and card.favourable != story.prediction.label):
        return speaker.by_level("counted", "pointed that way") if along else "pointed the other way"
    if (story.prediction.label == card.favourable) == along:
        return "helped"
    return f"counted against {'you' if speaker.personal else 'them' if card.subject.personal else 'it'}"


def held_back(phrases: Sequence[str], story: Story, speaker: Speaker) -> Iterator[str]:
    verb = pushed(story, speaker, along=False)
    if story.prediction.label is None:
        yield sentence(f"{listed(phrases)} {verb}")
    elif speaker.young and verb != "helped":
        yield from (sentence(f"{phrase} {verb}") for phrase in phrases)
        yield "But that was not enough."
    else:
        yield sentence(f"{listed(phrases)} {verb}, but not enough{'' if verb == 'helped' else ' to change the result'}")


def _amounts(story: Story, speaker: Speaker) -> Iterator[str]:
    if not story.supporting:
        yield from no_reason(story, speaker)
    for place, reason in enumerate(story.supporting):
        yield _amount(reason, speaker, first=place == 0)
        if speaker.young and place == 0:
            yield from compared(reason, speaker)
    yield from (_amount(reason, speaker, first=False, against=True) for reason in story.opposing)


def _amount(reason: Reason, speaker: Speaker, *, first: bool, against: bool = False) -> str:
    up, size = reason.effect > 0, roughly(abs(reason.effect), speaker.card.target, 2)
    if speaker.young:
        moved = f"{reason_detail(reason, speaker)} {'pushed it up' if up else 'pulled it down'}"
        return f"The biggest reason is {reason_detail(reason, speaker)}." if first else sentence(moved)
    effect = f"{'adds' if up else 'takes off'} about {size}"
    if first:
        return f"The biggest reason is {described(reason, speaker)}, which {effect}."
    moved = f"{described(reason, speaker)} {'added' if up else 'took off'} about {size}"
    if reason.ties_with_main:
        return sentence(f"{described(reason, speaker)} counted about as much")
    return sentence(f"on the other hand, {moved}" if against else moved)


def closing(claims: Sequence[Claim], story: Story, speaker: Speaker, *, figures: bool = True) -> Iterator[str]:
    if not speaker.technical and ((figures and not speaker.young) or is_close(story.prediction, speaker)):
        yield how_sure(story.prediction, speaker)
    yield from cautions(claims, speaker)


def technical_result(claims: Sequence[Claim], story: Story, speaker: Speaker) -> Iterator[str]:
    prediction, baseline, premise = story.prediction, story.baseline, first_of(Premise, claims)
    if prediction.label is None:
        yield sentence(
            f"{opening(claims, prediction, speaker)}, against a mean prediction of {estimate(baseline.amount, speaker)}"
        )
        return
    yield sentence(f"{'actually, ' if premise and not premise.holds else ''}{opening(claims, prediction, speaker)}")
    line = line_for(prediction.label, speaker)
    threshold = f"a threshold of {line:.2f} and " if line and speaker.gives_probabilities else ""
    share = f"{'P' if speaker.gives_probabilities else 'The indicator 1'}({prediction.label})"
    yield f"{share} = {beside(prediction.amount, line or 2, scale=1)}, against {threshold}an average prediction of {baseline.amount:.2f}."


def _contributions(claims: Sequence[Claim], story: Story, speaker: Speaker) -> Iterator[str]:
    chance, rest = story.prediction.label is not None, the(Remainder, claims)
    said = [reason for reason in story.reasons if reason.said]
    if not said:
        yield "No column moves the prediction from the average."
        return
    terms = ", ".join(f"{reason_detail(r, speaker)} ({signed(r.effect, probability=chance)})" for r in said)
    others = "the other one is" if rest.count == 1 else f"the other {small(rest.count)} sum to"
    yield f"Shapley contributions: {terms}{f'; {others} {signed(rest.effect, probability=chance)}' if rest.count else ''}."
    if len(main := _main(story)) > 1:
        yield f"The contributions of {listed(name_of(reason.feature, speaker) for reason in main)} are about equal."
    error = max(reason.standard_error for reason in story.reasons)
    yield f"Standard errors are at most {written(to_figures(error * 1.05, 2))}." if error > 1e-9 else "They are exact."
