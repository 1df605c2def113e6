"""How much a column matters, to one case or overall, and which columns act together."""

from collections.abc import Iterator, Sequence

from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.decision import Prediction, Reason, Relevance, Supposed, Together, Trial
from howcome.core.claims.table import Group, Importance
from howcome.core.claims.talk import Analogy
from howcome.core.question import PREDICTED_LABEL
from howcome.kinds.tables.wording import table, why
from howcome.kinds.tables.wording.curves import curves_told
from howcome.kinds.tables.wording.dependence import how_it_moves
from howcome.narration import verdicts
from howcome.narration.comparing import facts_of
from howcome.narration.details import column_of
from howcome.narration.figures import Amount, Fixed, Points, Rank, Shift, Signed
from howcome.narration.groups import IfChanged, called
from howcome.narration.messages import Message, Phrase, say
from howcome.narration.phrases import Matter, Name, Outcome, Target, Their, Topic
from howcome.narration.planner import WORTH_SAYING
from howcome.narration.results import is_scored, main_label
from howcome.narration.speaker import Speaker
from howcome.narration.story import Story, story_in
from howcome.narration.wording import concepts

COUNTS_A_LOT, ABOUT_AS_MUCH = 0.4, 0.9
"""Of the largest column's effect."""


def tested(claims: Sequence[Claim], speaker: Speaker, *, keys: Sequence[str]) -> Iterator[Message]:
    """ "Was it my age?": the column's part, the main reason if that is another, and how the result moves with it."""
    story, analogy, relevance = story_in(claims), first_of(Analogy, claims), first_of(Relevance, claims)
    asked = [reason for reason in story.reasons if reason.said and speaker.card.owner[reason.feature] in keys]
    trials = {trial.feature: trial for trial in all_of(Trial, claims)}
    used = [reason for reason in asked if _is_used(reason, trials.get(speaker.card.owner[reason.feature]))]
    tests = [curve for curve in curves_told(claims) if curve.feature in {speaker.card.owner[r.feature] for r in used}]
    yield from concepts.no_analogy(claims)
    if is_supposed := bool(first_of(Supposed, claims)):
        yield from verdicts.headline(story.prediction, claims, speaker)
    for place, reason in enumerate(asked):
        if reason in used:
            yield _part(reason, claims, story, speaker, named=not (place or is_supposed), sized=not tests)
        else:
            yield say("importance.unused", name=Topic(reason.feature), bare=len(asked) > 1)
    if relevance and (used or analogy):
        technical = concepts.measured(asked, relevance, analogy, speaker)
        yield from technical if speaker.technical else concepts.related(relevance, analogy, speaker)
    if story.supporting and (main := story.supporting[0]) not in asked:
        yield say("importance.main_is_another", fact=facts_of([main]), size=Signed(main.effect))
    counted = [reason.feature for reason in used if not _is_slight(reason, story)]
    for curve in tests:
        moves, scores = list(how_it_moves(curve, claims, speaker)), [score for _, score in curve.points]
        if speaker.technical or curve.feature in map(speaker.card.owner.get, counted):
            yield from moves
        elif max(scores) - min(scores) > COUNTS_A_LOT * abs(story.reasons[0].effect):
            yield from (say("importance.all_the_same", words=moves[0]), *moves[1:])
    if not (tests or is_supposed):
        yield from verdicts.headline(story.prediction, claims, speaker)
    sensitive = [Name(reason.feature) for reason in asked if column_of(reason.feature, speaker).sensitive]
    if sensitive and not counted:
        yield say("importance.stand_ins", names=sensitive)
    yield from verdicts.care(counted, speaker, sex_too=True)
    yield from concepts.analogy_limit(analogy, speaker)
    if tests and speaker.to_a_patient:
        yield say("talk.not_medical_advice")


def _is_used(reason: Reason, trial: Trial | None) -> bool:
    return trial.used if trial else bool(reason.effect)


def _part(
    reason: Reason, claims: Sequence[Claim], story: Story, speaker: Speaker, *, named: bool, sized: bool
) -> Message:
    fact, along = facts_of([reason], named=named), reason.effect * story.direction > 0
    if fact.is_apart(speaker):
        return say("importance.for_case", words=_part(reason, claims, story, speaker, named=False, sized=sized))
    if speaker.technical:
        rank = Rank(story.reasons.index(reason) + 1)
        return say("importance.contribution", fact=fact, size=Signed(reason.effect), rank=rank, named=named)
    size = why.size_of(reason.effect, claims, story, speaker) if sized else None
    if reason in story.main:
        return say("importance.is_main", fact=fact, size=size, tied=len(story.main) > 1)
    if _is_slight(reason, story):
        return say("importance.little", fact=fact)
    does = why.effect_of(reason.effect, claims, story, speaker)
    if along:
        return say("importance.in_part", fact=fact, does=does, size=size)
    return say("importance.other_way", fact=fact, does=does, size=size, moves=_way(reason, claims, story, speaker))


def _is_slight(reason: Reason, story: Story) -> bool:
    return abs(reason.effect) < WORTH_SAYING * abs(story.reasons[0].effect)


def _way(reason: Reason, claims: Sequence[Claim], story: Story, speaker: Speaker) -> Message:
    """ "raises his chance of leaving"."""
    measure = verdicts.measure(verdicts.focus(story.prediction, speaker, claims), speaker)
    return say("importance.moves_figure", up=why.raises(reason.effect, claims, story, speaker), measure=measure)


def top_of_case(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message | str]:
    """A list for each side, that of the largest first."""
    story = story_in(claims)
    yield from why.opening(claims, story, speaker)
    said = [reason for reason in story.reasons if reason.said]
    measure = verdicts.measure(verdicts.focus(story.prediction, speaker, claims), speaker)
    for place, side in enumerate(dict.fromkeys(reason.effect > 0 for reason in said)):
        reasons = [reason for reason in said if (reason.effect > 0) == side]
        does = why.effect_of(reasons[0].effect, claims, story, speaker, by_figure=speaker.card.favourable is None)
        yield from ["\n"] * place
        yield say("importance.top", does=does, measure=measure, n=len(reasons))
        for reason in reasons:
            size = why.size_of(reason.effect, claims, story, speaker)
            yield say("importance.line", fact=facts_of([reason]), size=size, effect=Signed(reason.effect))
    yield "\n"
    yield from why.care(story, speaker)


def overall(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    group, said = the(Group, claims), [claim for claim in all_of(Importance, claims) if claim.said]
    rows = _rows(group) if not speaker.young or group.where or group.changes else None
    if not said:
        yield say("importance.nothing", rows=rows)
        return
    yield from _task(speaker) if speaker.young and not speaker.aloud else ()
    yield from verdicts.task(speaker)
    first, *rest = (Matter(claim.feature) for claim in said)
    terms = [say("importance.sized", name=Name(claim.feature), size=_size(claim, speaker)) for claim in said]
    yield say("importance.overall", rows=rows, first=first, rest=rest, terms=terms, moves=_moves(said[0], speaker))
    for curve in curves_told(claims):
        yield from how_it_moves(curve, claims, speaker, brief=True)


def _task(speaker: Speaker) -> Iterator[Message]:
    """What the model is for, where the card has words for that."""
    card = speaker.card
    verbs = [label for label, outcome in card.outcomes.items() if outcome.verb and not outcome.verb.startswith("not ")]
    if card.decides or speaker.clock:
        return
    if len(card.outcomes) == 2 and verbs:
        yield say("importance.task", outcome=Outcome(verbs[-1]))
    elif len(card.outcomes) == 2 and (stated := list(card.outcomes.values())[1].statement):
        yield say("result.task", what=say("phrases.whether_so", statement=stated))
    elif card.target and card.target.readable and (not card.outcomes or verbs):
        yield say("result.task", what=say("phrases.the", name=Target()))
    elif len(card.outcomes) == 2 and not any(verdicts.task(speaker)):
        yield say("ideas.gives", answers=[Outcome(label) for label in card.outcomes])


def ranks(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    """Where the columns asked about stand among all of them."""
    rows, ranked = _rows(the(Group, claims)), all_of(Importance, claims)
    said = [claim for claim in ranked if claim.said]
    if said[1:] and said[-1].effect > 0 and not speaker.technical:
        names, places = [Topic(claim.feature) for claim in said], [Rank(claim.rank) for claim in said]
        yield say(
            "importance.ranks",
            rows=rows,
            names=names,
            ranks=places,
            out_of=said[0].out_of,
            tied=said[1].effect > ABOUT_AS_MUCH * said[0].effect,
        )
        return
    for claim in said:
        if claim.effect <= 0:
            yield say("importance.unused", name=Topic(claim.feature), bare=True)
            continue
        yield say(
            "importance.rank",
            rows=rows,
            name=Topic(claim.feature),
            rank=Rank(claim.rank),
            out_of=claim.out_of,
            moves=_moves(claim, speaker),
            a_lot=claim.effect > COUNTS_A_LOT * ranked[0].effect,
        )
        yield from () if speaker.aloud else table.by_part(claims, speaker)


def group_reasons(claims: Sequence[Claim], speaker: Speaker, *, towards: str | None) -> Iterator[Message]:
    """The effects are on the chance of `towards`."""
    group = the(Group, claims)
    if not group.changes and all(any(c[:2] == (PREDICTED_LABEL, "=") for c in part) for part in group.where):
        yield say("importance.looked_at", rows=called(group))
    else:
        yield from table.results(claims, speaker)
    said, others = [c for c in all_of(Importance, claims) if c.said], speaker.card.outcomes.keys() - {towards}
    ways = (True, towards), (False, others.pop() if len(others) == 1 else None)
    for up, label in ways[:: -1 if towards is None and sum(claim.effect for claim in said) < 0 else 1]:
        pushing = [claim for claim in said if (claim.effect > 0) == up]
        if names := [say("importance.sized", name=Topic(c.feature), size=_size(c, speaker)) for c in pushing]:
            yield say("importance.moved", names=names, up=up, outcome=label and Outcome(label))


def together(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    pairs, now = all_of(Together, claims), first_of(Prediction, claims)
    if now:
        yield from verdicts.headline(now, claims, speaker)
    if not pairs:
        yield say("importance.none_together")
        return
    first, *rest = named = [[(Their if now else Topic)(key) for key in pair.features] for pair in pairs]
    terms = [say("importance.sized", name=name, size=Signed(p.effect)) for name, p in zip(named, pairs, strict=True)]
    rest = [] if speaker.aloud else rest
    yield say("importance.together", first=first, rest=rest, terms=terms, size=_size(pairs[0], speaker))


def _rows(group: Group) -> Phrase:
    return (
        say("importance.changed", rows=called(group), changes=IfChanged(group.changes))
        if group.changes
        else called(group)
    )


def _moves(claim: Importance, speaker: Speaker) -> Message:
    """What a column does on average."""
    card = speaker.card
    label = main_label(speaker) if len(card.outcomes) == 2 and speaker.gives_probabilities else None
    outcome = Outcome(label) if label else None
    return say(
        "importance.moves",
        size=_size(claim, speaker, in_full=True),
        outcome=outcome,
        scored=is_scored(speaker),
        target=Target(),
    )


def _size(claim: Importance | Together, speaker: Speaker, *, in_full: bool = False) -> Phrase:
    size = abs(claim.effect)
    if not speaker.card.outcomes:
        return Amount(size, figures=3) if speaker.technical else say("why.about", amount=Shift(size))
    return Fixed(size, 3 if size < 0.01 else 2) if speaker.technical else Points(size, in_full)
