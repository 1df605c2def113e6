"""What would give another result."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from howcome.core.case import Cell
from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.decision import Aim, Prediction, Recourse, Supposed
from howcome.kinds.tables.claims.varying import Tipping
from howcome.kinds.tables.wording.aims import goal_label, wanted
from howcome.kinds.tables.wording.tipping import how_near
from howcome.language.grammar import conjugated
from howcome.narration.details import by_column, column_of, value_words, yes_no_phrase
from howcome.narration.figures import Estimate, Small
from howcome.narration.messages import Message, Phrase, say
from howcome.narration.phrases import Facts, Outcome, Their, Topic, Value
from howcome.narration.speaker import Speaker
from howcome.narration.verdicts import headline, movement, task, verdict
from howcome.narration.wording.talk import not_medical_advice

MOST_NAMED = 3


@dataclass(frozen=True)
class Step(Phrase):
    """A change as something to do: "lowering your debt from $18,400 to $9,000", "not working overtime"."""

    feature: str
    old: Cell
    new: Cell

    def words(self, speaker: Speaker) -> Phrase | str:
        key, column = self.feature, column_of(self.feature, speaker)
        about = {"name": Their(key), "old": Value(key, self.old), "new": Value(key, self.new)}
        if speaker.technical:
            return say("recourse.changing", words=False, **about)
        if column.kind not in ("number", "count"):
            if clause := column.clause_for(self.new):
                clause = conjugated(clause, "ing").replace(" their ", f" {speaker.who().their} ")
                return clause.replace("{value}", value_words(key, self.new, speaker))
            return yes_no_phrase(key, self.new, speaker) or say("recourse.changing", words=True, **about)
        if column.is_missing(self.old) or not (isinstance(self.old, int | float) and isinstance(self.new, int | float)):
            return say("recourse.filling_in", **about)
        if column.changed_by == "time" and self.new > self.old:
            return say("recourse.waiting", **about)
        # Of a class, an hour or a year, a smaller number is not less.
        return say(
            "recourse.moving" if column.quantity else "recourse.changing", up=self.new > self.old, words=False, **about
        )


def ways(
    claims: Sequence[Claim],
    speaker: Speaker,
    *,
    only: Sequence[str] = (),
    fixed: Sequence[str] = (),
) -> Iterator[Message | str]:
    """`only` are the columns that advice was asked through, and `fixed` those of them that it can't move."""
    now, aim, found = the(Prediction, claims), the(Aim, claims), all_of(Recourse, claims)
    is_warning = now.label is not None and now.label == speaker.card.favourable and not aim.goal
    # With no word on what is good news, another result is not something to strive for.
    is_neutral = now.label is not None and not (speaker.card.favourable or aim.goal or aim.label)
    tried = [key for key in only if key not in fixed]
    if opened := bool(
        first_of(Supposed, claims)
        or (
            (speaker.young or (is_warning and speaker.card.decides) or not (found or speaker.own_case))
            and not aim.further
        )
        or (only and not tried)
    ):
        yield from headline(now, claims, speaker)
    yield from () if opened else task(speaker)
    for key in fixed:
        yield say("curve.unused" if key in speaker.card.unused else "recourse.fixed", name=Topic(key))
    if not found:
        if tried or not only:
            yield from _no_way(claims, speaker, tried, named=not opened, is_warning=is_warning)
        return
    best, *others = found
    kept = [] if aim.further or speaker.young or speaker.aloud else [Their(key) for key in aim.ruled_out]
    steps, lead = _steps(best, speaker), say("recourse.lead", named=not (opened or speaker.own_case), kept=kept)
    result = verdict(best, speaker, named=False, mood="would")
    about = {"lead": lead, "steps": steps, "further": aim.further, "warning": is_warning, "neutral": is_neutral}
    moved = movement(now, best, speaker, goal_label(aim, speaker), in_full=not opened)
    # Of two classes, a chance that crosses the line tells the new result.
    is_implied = moved and len(speaker.card.outcomes) == 2 and not speaker.card.decides
    clause = result if best.label != now.label and not is_implied else None
    # What nobody strives for, or nobody knows the meaning of, is told as a what-if and not as something to do.
    is_unclear = not all(column_of(step.feature, speaker).readable for way in found for step in _steps(way, speaker))
    if supposes := (is_warning or is_neutral or aim.assumed or is_unclear) and not speaker.technical:
        about |= {"flips": best.label != now.label, "condition": _instead(best, speaker)}
        if steps[2:] and not speaker.aloud:
            each = [Facts({step.feature: step.new}, instead_of={step.feature: step.old}) for step in steps]
            yield say("recourse.all_of", lead=lead, each=each)
            yield say("recourse.with_all", moved=moved, clause=clause, flips=about["flips"])
        else:
            yield say("recourse.supposing", moved=moved, clause=clause, **about)
    elif speaker.young:
        yield say("recourse.several" if steps[1:] else "recourse.one", count=Small(len(steps)), **about)
        yield from [] if is_implied else [say("tipping.then", clause=clause, moved=moved)]
    else:
        yield say("recourse.way", assumed=aim.assumed, moved=moved, clause=clause, **about)
    yield from _followers(best, speaker)
    for way in [] if speaker.aloud else others:
        gives = Estimate(way.amount) if way.label is None else Outcome(way.label) if way.label != best.label else None
        if supposes:
            yield say("recourse.or_if", condition=_instead(way, speaker), result=gives)
        else:
            yield say("recourse.another", steps=_steps(way, speaker), result=gives)
        yield from _followers(way, speaker)
    if not (speaker.card.decides or aim.further):
        yield from [] if speaker.aloud else [say("recourse.no_promise")]
        yield from not_medical_advice(speaker)


def already_there(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    yield say("recourse.already")
    yield from headline(the(Prediction, claims), [*claims, *goal_label(the(Aim, claims), speaker)], speaker)


def _steps(way: Recourse, speaker: Speaker) -> list[Step]:
    old, new = by_column(way.original, speaker), by_column(way.changes, speaker)
    return [Step(key, old[key], value) for key, value in new.items() if key not in speaker.card.derived]


def _instead(way: Recourse, speaker: Speaker) -> Facts:
    """To follow "if": "he had 3 cards instead of 1"."""
    steps = _steps(way, speaker)
    new, old = {step.feature: step.new for step in steps}, {step.feature: step.old for step in steps}
    return Facts(new, supposed=True, instead_of=old)


def _followers(way: Recourse, speaker: Speaker) -> Iterator[Message]:
    """But for a mere recoding, which would say the same thing twice."""
    card, new = speaker.card, by_column(way.changes, speaker)
    in_words = [key for key in new if key not in card.derived and card.columns[key].values]
    recoded = {source for key in in_words for source in card.columns[key].follows}
    along = {
        key: value for key, value in new.items() if key in card.derived and (speaker.technical or key not in recoded)
    }
    if along:
        yield say("tipping.along", facts=Facts(along))


def _no_way(
    claims: Sequence[Claim], speaker: Speaker, tried: Sequence[str], *, named: bool, is_warning: bool
) -> Iterator[Message]:
    aim, lead = the(Aim, claims), say("recourse.lead", named=named and not speaker.own_case, kept=[])
    through = [Their(key) for key in tried]
    yield say(
        "recourse.none",
        lead=lead,
        further=bool(aim.further or aim.ruled_out),
        through=through,
        wanted=wanted(aim, speaker),
    )
    if tip := first_of(Tipping, claims):
        yield from how_near(tip, claims, speaker)
    if tried:
        return
    if aim.ruled_out and not speaker.young:
        yield say("recourse.left_out", names=[Their(key) for key in aim.ruled_out])
    elif not speaker.young and (fixed := [Topic(k) for k, c in speaker.card.columns.items() if c.change == "never"]):
        yield say("recourse.only_changeable", fixed=fixed[:MOST_NAMED], more=bool(fixed[MOST_NAMED:]))
    if speaker.personal and not (is_warning or speaker.young):
        yield say("recourse.dispute")
