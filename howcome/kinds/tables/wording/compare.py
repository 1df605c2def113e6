"""Cases side by side, and what-ifs side by side."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from howcome.core.answer import Bar, Chart
from howcome.core.card import value_key
from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.decision import Premise
from howcome.core.claims.table import Group
from howcome.kinds.tables.claims.varying import Difference, Gap, Side
from howcome.kinds.tables.wording.curves import score_name
from howcome.kinds.tables.wording.shapes import little
from howcome.narration.charts import bar_chart
from howcome.narration.comparing import speaks_for_itself
from howcome.narration.details import column_of, scale_of
from howcome.narration.figures import Points, Rank, Shift, Signed
from howcome.narration.groups import group_called
from howcome.narration.messages import Message, Phrase, Worded, capitalised, render, say
from howcome.narration.phrases import Facts, Matter, Name, Target, Topic, Value, supposing
from howcome.narration.planner import are_about_equal
from howcome.narration.results import is_scored
from howcome.narration.speaker import Speaker
from howcome.narration.story import MOSTLY
from howcome.narration.verdicts import care, cautions, figure, focus, headline, task, verdict, what_would_happen

MOST_BARS = 6
FIRST_LEVEL_WITH_SIZES = 10
SLIGHT_OF_THE_RANGE = 0.025
DENIAL = re.compile(r"(?:(is|was|does|did|has) not|(has|had) no) ")
CANCELLED = 0.2
"""Of the largest difference's effect, a gap that is as good as none."""


@dataclass(frozen=True)
class Of(Phrase):
    """Words for the case in view, said of another."""

    case: str | None
    phrase: Phrase

    def words(self, speaker: Speaker) -> str:
        return Worded(render(self.phrase, _turned_to(self.case, speaker)))


def _turned_to(id: str | None, speaker: Speaker) -> Speaker:
    cases = tuple(case for case in speaker.cases if case.id == id)
    return replace(speaker, cases=cases, own_case=speaker.own_case and cases[:1] == speaker.cases[:1])


def _verdict(side: Side, speaker: Speaker, *, it: bool = False) -> Of:
    return Of(side.case, verdict(side, _turned_to(side.case, speaker), mood="would" if side.changes else "is", it=it))


def cases(
    claims: Sequence[Claim], speaker: Speaker, *, asked: Sequence[str] = (), unused: Sequence[str] = ()
) -> Iterator[Message]:
    sides, gap = all_of(Side, claims), the(Gap, claims)
    yield from task(speaker)
    yield from _results(sides, gap.label, claims, speaker)
    for side in (side for side in sides if side.changes):
        yield say("compare.supposing", condition=supposing(side.changes, side.case, named=True))
    if len(sides) > 2:
        one, other = (_called(sides[place], claims, speaker) for place in gap.sides)
        yield say("compare.furthest", one=one, other=other)
    yield from _differences(claims, speaker, asked)
    yield from (say("curve.unused", name=Topic(name)) for name in unused)


def what_ifs(claims: Sequence[Claim], speaker: Speaker, *, some_unchanged: bool = False) -> Iterator[Message]:
    now, *tried = all_of(Side, claims)
    if not tried:
        yield say("compare.nothing_changed")
        yield from headline(now, claims, speaker)
    for place, side in enumerate(tried):
        yield from what_would_happen(supposing(side.changes, named=not place), now, side, speaker, claims)
    if tried[1:] and (speaker.gives_probabilities or now.label is None):
        yield _which_does_more(now, tried, claims, speaker)
    elif tried and some_unchanged and not speaker.young:
        yield say("compare.other_as_it_is")
    yield from cautions(claims, speaker)


def chart(claims: Sequence[Claim], speaker: Speaker) -> Chart | None:
    gap, sides = the(Gap, claims), all_of(Side, claims)
    one, other = (render(_called(sides[place], claims, speaker), speaker) for place in gap.sides)
    shown = [d for place, d in enumerate(all_of(Difference, claims)) if d.effect and (d.said or place < MOST_BARS)]
    bars = [
        Bar(
            render(Name(d.feature), speaker),
            d.effect,
            "" if speaker.young else render(_size(d.effect, gap, speaker, in_full=False), speaker),
        )
        for d in shown
    ]
    title = capitalised(render(say("compare.title", measure=score_name(gap.label, speaker)), speaker))
    positive, negative = (render(say("compare.higher_for", side=side), speaker) for side in (one, other))
    return bar_chart(title, bars, positive=positive, negative=negative)


def _called(side: Side, claims: Sequence[Claim], speaker: Speaker) -> Phrase | str:
    if side.case:
        return speaker.who(side.case)
    group = the(Group, claims)
    return say(
        "compare.average", rows=group_called(group, speaker), others=not group.where and group.count < group.total
    )


def _score(side: Side, label: str | None) -> float:
    return side.amount if label is None else side.probabilities[label]


def _results(sides: Sequence[Side], label: str | None, claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    single = [side for side in sides if side.case]
    differ, has_figures = len({side.label for side in single}) > 1, label is None or speaker.gives_probabilities
    verdicts: list[Phrase] = [_verdict(side, speaker) for side in single]
    alike = len(single) > 1 and not differ and not any(side.changes for side in single)
    if label is not None and (
        speaker.young or speaker.card.decides or len(speaker.card.outcomes) > 2 or not has_figures
    ):
        if differ and len(single) == 2 and not speaker.young:
            verdicts = [say("compare.but", one=verdicts[0], other=_verdict(single[1], speaker, it=True))]
        elif speaker.young and not speaker.card.decides:
            verdicts[1:] = [_verdict(side, speaker, it=True) for side in single[1:]]
            if differ and len(single) == 2 == len(speaker.card.outcomes) and not any(one.changes for one in single):
                one, other = sorted(single, key=lambda side: side.label != label)
                verdicts = [_verdict(one, speaker), say("compare.not_so", other=speaker.who(other.case))]
        others = [speaker.who(side.case) for side in single[1:] if alike]
        yield from (say("compare.verdict", clause=one, others=others) for one in (verdicts[:1] if alike else verdicts))
        verdicts = []
    if speaker.young and label and alike and has_figures and len(sides) == 2 and not speaker.card.decides:
        surer = max(sides, key=lambda side: side.amount)
        yield from () if _is_small(claims, speaker) else [say("compare.surer", who=speaker.who(surer.case))]
    elif has_figures and not (speaker.young and label and differ):
        who = [_called(side, claims, speaker) for side in sides]
        figures = [figure(side, label, speaker) for side in sides]
        each = [
            say("compare.figure_for", figure=shown, side=called) for shown, called in zip(figures, who, strict=True)
        ]
        highest = max(range(len(sides)), key=lambda place: figures[place].number)
        level = len({shown.rounded(speaker) for shown in figures}) == 1 or _is_small(claims, speaker)
        what, exact = score_name(label, speaker), label is None
        it = label is not None and not (verdicts or speaker.card.decides)
        if len({shown.rounded(speaker) for shown in figures}) == 1 and len(sides) == 2:
            each = [say("compare.for_both", figure=figures[0], sides=who)]
        yield say(
            "compare.figures",
            target=Target(),
            measure=what,
            each=each,
            highest=None if level else who[highest],
            exact=exact,
            it=it,
        )
    if differ and verdicts and len(single) == 2 and (speaker.card.threshold or speaker.card.subject.decided):
        yield say("compare.so", one=_verdict(single[0], speaker, it=True), other=_verdict(single[1], speaker, it=True))
    elif has_figures and sides[-1].case is None and len(sides) == 2 and not (speaker.young or level):
        yield say("compare.which_side", who=who[0], above=not highest)


def _is_small(claims: Sequence[Claim], speaker: Speaker) -> bool:
    """A child gets no figures by which to see that a gap is slight."""
    gap, sides = the(Gap, claims), all_of(Side, claims)
    largest = max((abs(difference.effect) for difference in all_of(Difference, claims)), default=0)
    if gap.label is None and len({figure(sides[at], None, speaker).rounded(speaker) for at in gap.sides}) == 1:
        return True
    if len({sides[at].label for at in gap.sides}) > 1:
        return False
    slight = little([_score(sides[at], gap.label) for at in gap.sides], chances=gap.label is not None)
    if gap.label is None and speaker.card.target and (ends := speaker.card.target.range):
        slight = min(3 * slight, SLIGHT_OF_THE_RANGE * (ends[1] - ends[0]))
    return abs(gap.size) <= max(CANCELLED * largest, slight * (2 if speaker.young else 1))


def _size(effect: float, gap: Gap, speaker: Speaker, *, in_full: bool = True) -> Phrase:
    if speaker.technical:
        return Signed(effect)
    return Points(effect, in_full) if gap.label else say("why.about", amount=Shift(effect))


def _differences(claims: Sequence[Claim], speaker: Speaker, asked: Sequence[str]) -> Iterator[Message]:
    gap, differences = the(Gap, claims), all_of(Difference, claims)
    sides = [all_of(Side, claims)[place] for place in gap.sides]
    if not differences:
        yield say("compare.alike")
        return
    yield from (say("compare.same", name=Topic(key)) for key in asked if key not in {d.feature for d in differences})
    has_size = (gap.label is None or speaker.gives_probabilities) and (speaker.level >= FIRST_LEVEL_WITH_SIZES or asked)
    if _is_small(claims, speaker) and not (asked or speaker.technical):
        cancel = abs(gap.size) <= CANCELLED * max(abs(difference.effect) for difference in differences)
        yield say("compare.no_gap", cancel=cancel)
        return
    said = sorted((d for d in differences if d.said), key=lambda d: d.effect * gap.size < 0)
    if speaker.technical:
        terms = [say("compare.term", name=Name(d.feature), values=_values(d), size=Signed(d.effect)) for d in said]
        rest = [d.effect for d in differences if not d.said]
        rest *= abs(sum(rest)) >= 0.02 * abs(gap.size)
        yield say("compare.shapley", gap=Signed(gap.size), terms=terms, count=len(rest), rest=Signed(sum(rest)))
        return
    along = sum(other.effect for other in differences if other.effect * gap.size > 0)
    for difference in said if asked else said[:1]:
        about = {
            "name": Matter(difference.feature),
            "speaks": bool(_has_clauses(difference, speaker) or sides[1].case is None),
            "size": _size(difference.effect, gap, speaker) if has_size and (differences[1:] or asked) else None,
            "facts": _facts(difference, sides, speaker),
        }
        if difference.effect * gap.size < 0:
            yield say("compare.narrows", **about)
        elif asked:
            yield say("compare.accounts_for", **about)
        else:
            mostly = abs(difference.effect) > 1.1 * MOSTLY * abs(along) and difference.effect / gap.size <= 1
            tied = bool(said[1:]) and said[1].effect * gap.size > 0 and are_about_equal(*said[:2])
            yield say("compare.main", only=not differences[1:], mostly=mostly, tied=tied, **about)
    if said[1:] and not (asked or speaker.young):
        wider, narrower = ([Matter(d.feature) for d in said[1:] if d.effect * gap.size * way > 0] for way in (1, -1))
        yield say("compare.rest", wider=wider, narrower=narrower)
    yield from care([difference.feature for difference in (said[:1] if speaker.young else said)], speaker)


def _has_clauses(difference: Difference, speaker: Speaker) -> bool:
    column = column_of(difference.feature, speaker)
    return column.kind == "yes_no" and bool((column.readable and not column.statements) or speaker.clock)


def _values(difference: Difference) -> list[Value]:
    return [Value(difference.feature, value) for value in difference.values]


def _facts(difference: Difference, sides: Sequence[Side], speaker: Speaker) -> Message:
    """Clauses where a value alone would say little, as "yes" does."""
    key, (one, other), column = difference.feature, sides, column_of(difference.feature, speaker)
    own, theirs = (Value(key, value, exact=False) for value in difference.values)
    if render(own, speaker) == render(theirs, speaker):
        own, theirs = _values(difference)
    if other.case is None:
        fact = Facts({key: difference.values[0]}, one.case)
        is_news = column.kind in ("number", "count") and difference.values[1] not in (None, difference.values[0])
        usual = theirs if is_news else None
        return say("compare.beside_group", fact=fact, usual=usual)
    if _has_clauses(difference, speaker):
        pairs = list(zip(difference.values, sides, strict=True))
        facts = [Facts({key: value}, side.case, named=True) for value, side in pairs]
        for (value, side), fact in zip(pairs, facts[::-1], strict=True):
            found = DENIAL.match(column.clause_for(value) or "")
            if found and None not in difference.values and not speaker.clock:
                denial = f"{found[1] or ('does' if found[2] == 'has' else 'did')} not"
                return say("compare.only_one", one=fact, other=speaker.who(side.case), denial=denial)
        return say("compare.but", one=facts[0], other=facts[1])
    who = [speaker.who(side.case) for side in sides]
    numbers = [value for value in difference.values if isinstance(value, int | float) and not column.is_missing(value)]
    if speaker.young and column.kind == "number" and len(numbers) == 2 and not speaks_for_itself(column):
        return say("compare.higher", who=who[numbers[1] > numbers[0]], scale=scale_of(column), name=column.name)
    are_words = column.kind not in ("number", "count", "date") and not render(own, speaker)[:1].isdigit()
    if column.kind == "yes_no" and column.statements and None not in difference.values:
        return say("compare.true_of", who=who[:: 1 if value_key(difference.values[0]) == column.yes else -1])
    return say(
        "compare.against",
        one=own,
        other=theirs,
        who=who,
        words=are_words,
    )


def _which_does_more(now: Side, tried: Sequence[Side], claims: Sequence[Claim], speaker: Speaker) -> Message:
    """Where the card says what good news is, the better one. Otherwise the one that moves the figure further."""
    premise = first_of(Premise, claims)
    label = premise.label if premise and not is_scored(speaker) else focus(now, speaker)
    moves = [_score(side, label) - _score(now, label) for side in tried]
    shown = [figure(side, label, speaker).rounded(speaker) for side in tried]
    if len(set(shown)) == 1:
        return say("compare.equal")
    if (good := speaker.card.favourable) is not None:
        gains = [_score(side, good) - _score(now, good) for side in tried]
        best = max(range(len(tried)), key=gains.__getitem__)
        return say("compare.better", nth=Rank(best + 1), helps=gains[best] > 0, of_two=len(tried) == 2)
    best = max(range(len(tried)), key=lambda place: abs(moves[place]))
    is_mixed = min(moves) < 0 < max(moves)
    return say("compare.does_more", nth=Rank(best + 1), mixed=is_mixed, of_two=len(tried) == 2)
