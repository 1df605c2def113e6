"""Why a case got its result. Every style and level leads with the same reason."""

from collections.abc import Iterator, Sequence

from howcome.core.audience import Length
from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.decision import ConceptReason, Joint, Premise, Reason, Relevance, Remainder, Supposed
from howcome.core.claims.talk import Analogy
from howcome.language.english import is_plural
from howcome.narration import verdicts
from howcome.narration.comparing import UNREMARKABLE, beside_usual, fact_and_comparison, facts_of, is_ordinary
from howcome.narration.details import column_of
from howcome.narration.figures import Amount, Points, Shift, Signed, Small
from howcome.narration.messages import Message, Phrase, say
from howcome.narration.phrases import Facts, Name
from howcome.narration.results import is_scored
from howcome.narration.speaker import Noun, Speaker
from howcome.narration.story import MOSTLY, Point, Story, story_in
from howcome.narration.wording import concepts


def why(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    story, analogy, relevance = story_in(claims), first_of(Analogy, claims), first_of(Relevance, claims)
    yield from concepts.no_analogy(claims)
    yield from opening(claims, story, speaker)
    supporting, opposing = story.points(claims, speaker.card)
    if speaker.technical:
        yield from contributions(claims, story, speaker)
        yield from concepts.measured(supporting[0].reasons, relevance, analogy, speaker) if relevance else ()
    elif _leans(story, speaker) and opposing and not relevance:
        yield from _despite(opposing, supporting, claims, story, speaker)
    else:
        tied = len(story.main) > 1 and not (relevance or story.by_default or any(p.name for p in supporting[:2]))
        leading, others = supporting[: 1 + tied], supporting[1 + tied :]
        yield from main(leading, claims, story, speaker) if leading else [say("why.no_reason")]
        yield from concepts.related(relevance, analogy, speaker) if relevance else ()
        yield from () if analogy and speaker.young else lesser(others, claims, story, speaker)
        rest = [say("why.smaller_things", does=effect_of(story.rest, claims, story, speaker))] * story.has_a_large_rest
        is_along = story.rest * story.direction > 0
        yield from rest if is_along and not (speaker.young and (others or opposing or tied)) else ()
        yield from lesser(opposing, claims, story, speaker)
        yield from rest if opposing and not (is_along or speaker.young or story.prediction.label) else ()
    yield from () if _has_a_margin(story, speaker) else verdicts.closeness(story.prediction, claims, speaker)
    yield from list(care(story, speaker)) or verdicts.comfort(story.prediction, speaker)
    yield from () if _is_known(claims, story, speaker) else _average_score(story, speaker)
    yield from verdicts.cautions(claims, speaker)
    yield from concepts.analogy_limit(analogy, speaker)


def care(story: Story, speaker: Speaker) -> Iterator[Message]:
    return verdicts.care([reason.feature for reason in story.reasons if reason.said], speaker, sex_too=True)


def _has_a_margin(story: Story, speaker: Speaker) -> bool:
    """Whether the opening has said where the chance stands against a half."""
    return _leans(story, speaker) and len(speaker.card.outcomes) == 2 and not speaker.technical


def one_side(claims: Sequence[Claim], speaker: Speaker, *, side: str) -> Iterator[Message]:
    """Only what helped, hurt, raised or lowered."""
    story = story_in(claims)
    yield from opening(claims, story, speaker)
    said = [reason for reason in story.reasons if reason.said]
    if not said:
        yield say("why.nothing_on_side", side=side)
    elif speaker.technical:
        yield from contributions(claims, story, speaker)
    else:
        by_figure = side in ("up", "down") or speaker.card.favourable is None
        fact, compared = _fact(said[0], speaker)
        yield say(
            "why.first_on_side",
            does=effect_of(said[0].effect, claims, story, speaker, by_figure=by_figure),
            measure=verdicts.measure(verdicts.focus(story.prediction, speaker, claims), speaker),
            fact=fact,
            compared=compared,
            most=bool(said[1:]),
        )
        if said[1:]:
            yield say("why.next_on_side", facts=facts_of(said[1:]))
    yield from care(story, speaker)
    yield from verdicts.cautions(claims, speaker)


def opening(claims: Sequence[Claim], story: Story, speaker: Speaker, *, by_default: bool = True) -> Iterator[Message]:
    """The result. If the last answer gave it, it is only recalled."""
    premise = first_of(Premise, claims)
    if _is_known(claims, story, speaker):
        yield _recalled(claims, story, speaker)
    else:
        fix = bool(premise and not premise.holds)
        yield from verdicts.headline(story.prediction, claims, speaker, baseline=story.baseline, fix=fix)
    if by_default and story.supporting and not speaker.technical:
        yield from [say("why.by_default")] * (story.by_default and not (speaker.young or _leans(story, speaker)))
        yield from [say("why.cancel_out")] * bool(story.opposing and story.is_level(story.supporting[0].effect))


def _is_known(claims: Sequence[Claim], story: Story, speaker: Speaker) -> bool:
    premise = first_of(Premise, claims)
    if speaker.technical or first_of(Supposed, claims) or story.baseline.against or (premise and not premise.holds):
        return False
    has_figure = speaker.gives_probabilities or story.prediction.label is None
    told = (
        verdicts.headline(story.prediction, [*filter(None, [premise])], speaker, baseline=one)
        for one in (None, story.baseline)
    )
    return has_figure and any(speaker.has_said(next(one for one in said if not one.once)) for said in told)


def _recalled(claims: Sequence[Claim], story: Story, speaker: Speaker) -> Message:
    result, label = story.prediction, verdicts.focus(story.prediction, speaker, claims)
    return say(
        "why.recalled",
        clause=verdicts.verdict(result, speaker),
        measure=verdicts.measure(label, speaker, named=True),
        figure=verdicts.figure(result, label, speaker),
        beside=verdicts.beside_average(result, label, verdicts.average(story.baseline, label, speaker), speaker),
    )


def main(points: Sequence[Point], claims: Sequence[Claim], story: Story, speaker: Speaker) -> Iterator[Message]:
    point, reasons = points[0], [reason for point in points for reason in point.reasons]
    effect = sum(point.effect for point in points)
    mostly = story.dominates(effect) and not (story.by_default or story.baseline.against or story.main[1:])
    mostly &= sum(reason.effect for reason in story.reasons) / effect > MOSTLY
    size, (fact, compared) = size_of(effect, claims, story, speaker), _fact(reasons[0], speaker)
    if point.name:
        facts, compared = details_of(point, speaker), None if reasons[1:] else compared
        name = name_of(point, speaker)
        yield say("why.main_group", name=name, facts=facts, compared=facts and compared, mostly=mostly, size=size)
    elif reasons[1:]:
        yield say("why.tied", facts=facts_of(reasons), each=[_fact(reason, speaker)[0] for reason in reasons])
    else:
        is_outdone = story.by_default or story.is_outweighed(effect)
        does = effect_of(effect, claims, story, speaker, by_figure=_leans(story, speaker)) if is_outdone else None
        is_common = _is_common(reasons[0], speaker) and not (speaker.aloud or first_of(Relevance, claims))
        size = None if is_common or speaker.aloud else size
        yield say("why.main", does=does, mostly=mostly, fact=fact, compared=compared, size=size)
        if is_common and not (speaker.young and is_outdone):
            up, has_figure = (
                raises(effect, claims, story, speaker),
                speaker.gives_probabilities or not speaker.card.outcomes,
            )
            yield say(
                "why.common",
                most=is_ordinary(reasons[0], speaker),
                up=up,
                has_figure=has_figure,
                scored=is_scored(speaker),
            )


def _is_common(reason: Reason, speaker: Speaker) -> bool:
    compared = None if isinstance(reason, Joint) else beside_usual(reason, speaker)
    return compared is not None and compared.key in UNREMARKABLE


def _fact(reason: Reason, speaker: Speaker) -> tuple[Phrase, Message | None]:
    """To call a value usual would only undercut it as a reason."""
    return (facts_of([reason]), None) if _is_common(reason, speaker) else fact_and_comparison(reason, speaker)


def _leans(story: Story, speaker: Speaker) -> bool:
    """Where the details weigh against the result, each is told by what it does to the chance."""
    has_a_chance = speaker.gives_probabilities and not (speaker.young or speaker.card.decides)
    return story.by_default and has_a_chance


def _despite(
    opposing: Sequence[Point], supporting: Sequence[Point], claims: Sequence[Claim], story: Story, speaker: Speaker
) -> Iterator[Message]:
    """First why the chance is off the average, and then what keeps it from crossing the line."""
    for points in filter(None, (opposing, supporting)):
        reasons = [reason for point in points for reason in point.reasons]
        facts, compared = (facts_of(reasons), None) if reasons[1:] else _fact(reasons[0], speaker)
        up = raises(points[0].effect, claims, story, speaker)
        yield say("why.off_average" if points is opposing else "why.held", facts=facts, compared=compared, up=up)


def lesser(points: Sequence[Point], claims: Sequence[Claim], story: Story, speaker: Speaker) -> Iterator[Message]:
    """Reasons that are all on one side, after the main one."""
    if not points:
        return
    along = points[0].effect * story.direction > 0
    does = effect_of(points[0].effect, claims, story, speaker, by_figure=_leans(story, speaker))
    short = not along and story.prediction.label is not None
    if points[0].name and points[1:]:
        yield from lesser(points[:1], claims, story, speaker)
        yield from lesser(points[1:], claims, story, speaker)
        return
    if bare := [reason for point in points if not point.name for reason in point.reasons]:
        facts, compared = (facts_of(bare), None) if bare[1:] else _fact(bare[0], speaker)
        size = None if bare[1:] or story.prediction.label else size_of(bare[0].effect, claims, story, speaker)
        yield say(
            "why.also" if along else "why.against",
            facts=facts,
            alone=not bare[1:],
            after=say("why.which", size=size) if size else None if speaker.aloud else compared,
            does=does,
            short=short,
        )
    for point in (point for point in points if point.name):
        name, details = name_of(point, speaker), details_of(point, speaker)
        yield say("why.group", name=name, facts=details, does=does, along=along, short=short)


def name_of(point: Point, speaker: Speaker) -> Noun:
    concept = speaker.card.concepts.get(str(point.name))
    name = speaker.name(str(point.name), concept.easy_name) if concept else str(point.name)
    return Noun(f"{speaker.your} {name}", is_plural(name))


def details_of(point: Point, speaker: Speaker) -> Phrase | None:
    first = point.reasons[0]
    if isinstance(first, Joint) and first.name == point.name:
        is_a_code = speaker.clock and not any(column_of(key, speaker).quantity for key in first.values)
        return None if speaker.young or speaker.aloud or is_a_code else Facts(first.values)
    joined = {key for keys in speaker.card.joint.values() for key in keys}
    told = [reason for reason in point.reasons if not (speaker.young and reason.feature in joined)]
    return facts_of(told) if told else None


def raises(effect: float, claims: Sequence[Claim], story: Story, speaker: Speaker) -> bool:
    """Whether an effect raises the figure that the reader is told."""
    if speaker.card.decides and not is_scored(speaker):
        return effect > 0
    return (effect > 0) == (verdicts.focus(story.prediction, speaker, claims) == story.prediction.label)


def size_of(effect: float, claims: Sequence[Claim], story: Story, speaker: Speaker) -> Message | None:
    """ "adds 31 points", "takes off about $5,000". None for a reader who gets no such figures."""
    size: Phrase
    if story.prediction.label is None and not speaker.young:
        size = say("why.about", amount=Shift(effect))
    elif speaker.educated and speaker.gives_probabilities and not (speaker.aloud or story.baseline.against):
        size = Points(effect, in_full=True)
    else:
        return None
    return say("why.size", size=size, up=raises(effect, claims, story, speaker))


def effect_of(
    effect: float, claims: Sequence[Claim], story: Story, speaker: Speaker, *, by_figure: bool = False
) -> str:
    """Which of the catalogue's verbs fits. With no favourable outcome, a reason is neither good nor bad."""
    card, label, along = speaker.card, story.prediction.label, effect * story.direction > 0
    if label is None or by_figure:
        return "raises" if raises(effect, claims, story, speaker) else "lowers"
    if card.favourable is None or (len(card.outcomes) > 2 and card.favourable != label):
        return "supports" if along else "opposes"
    return "helps" if (label == card.favourable) == along else "hurts"


def _average_score(story: Story, speaker: Speaker) -> Iterator[Message]:
    least = {Length.LONG: 6, Length.NORMAL: 10}.get(speaker.audience.length)
    wanted = least and speaker.level >= least and is_scored(speaker) and not (speaker.technical or speaker.aloud)
    if wanted and (usual := verdicts.average(story.baseline, speaker.card.favourable, speaker)):
        yield say("why.average_score", usual=usual)


def contributions(claims: Sequence[Claim], story: Story, speaker: Speaker) -> Iterator[Message]:
    """For a specialist."""
    if story.prediction.label is not None and not speaker.gives_probabilities:
        yield say("why.class_shared_out", usual=Amount(story.baseline.amount, figures=2))
    supporting, opposing = story.points(claims, speaker.card)
    if not (points := [*supporting, *opposing]):
        yield say("why.no_effect")
        return
    terms = [say("why.term", name=p.name, facts=facts_of(p.reasons), size=Signed(p.effect)) for p in points]
    rest, named = the(Remainder, claims), any(point.name for point in points)
    yield say(
        "why.contributions", terms=terms, named=named, rest=rest.count and Small(rest.count), sum=Signed(rest.effect)
    )
    if all_of(ConceptReason, claims):
        return
    if len(story.main) > 1:
        yield say("why.about_equal", names=[Name(reason.feature) for reason in story.main])
    error = max(reason.standard_error for reason in story.reasons)
    yield say("why.error", error=Amount(error, figures=2) if error > 1e-9 else None)
