"""A model's versions, and what changed between two."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from howcome.core.answer import Bar, Chart
from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.table import Group
from howcome.core.claims.versions import ChangedDetail, ChangeSplit, Listed, Reweighed, VersionResult, VersionsCompared
from howcome.kinds.tables.wording.curves import score_figure, score_name
from howcome.narration.charts import bar_chart
from howcome.narration.details import column_of
from howcome.narration.figures import Amount, Count, Percentage, Points, Share, Signed
from howcome.narration.groups import group_called
from howcome.narration.messages import Message, Phrase, Worded, capitalised, render, say
from howcome.narration.phrases import Name, Outcome, Their, Topic, Value
from howcome.narration.results import is_scored, line_for, main_label
from howcome.narration.speaker import Speaker
from howcome.narration.verdicts import figure, focus, measure, verdict
from howcome.narration.wording.version_list import Day

MOST_BARS = 6
MOST_MOVES = 3


def answered_by(claims: Sequence[Claim], speaker: Speaker, *, decided: bool, of_rows: bool) -> Iterator[Message]:
    version = all_of(Listed, claims)[-1]
    about = {"version": version.version, "until": Day(version.until) if version.until else None}
    yield say("versions.on_its_table" if of_rows else "versions.decided_by" if decided else "versions.as_if", **about)


def today(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    for now in all_of(VersionResult, claims):
        label = focus(now, speaker, claims)
        yield _gave(now, say("versions.today", version=now.version, supposed=now.supposed), label, speaker, named=False)


def change(claims: Sequence[Claim], speaker: Speaker, *, is_in_use: bool) -> Iterator[Message | str]:
    steps, split = {one.step: one for one in all_of(VersionResult, claims)}, the(ChangeSplit, claims)
    before, after, details = steps["before"], steps["after"], all_of(ChangedDetail, claims)
    is_one_version, label = before.version == after.version, split.label
    for step, result in enumerate((before, after)):
        when = say("versions.when", version=None if is_one_version else result.version, later=step, in_use=is_in_use)
        own = replace(speaker, cases=tuple(sorted(speaker.cases, key=lambda case: case.id != result.case)))
        gave = _gave(
            result,
            when,
            label,
            own,
            named=not step or bool(result.case),
            still=bool(step) and after.label == before.label,
        )
        yield Worded(capitalised(render(gave, own))) if result.case else gave
    has_size = label is None or speaker.gives_probabilities
    told = [figure(result, label, speaker).rounded(speaker) for result in (before, after)]
    if not details and before.label == after.label and (told[0] == told[1] or not has_size):
        yield say("versions.no_change")
        return
    if is_one_version or not details:
        yield say("versions.all_details" if details else "versions.all_model", real=before.happened and after.happened)
    else:
        yield from _shared(split, steps["between"], before, after, speaker)
    yield from (_detail(detail, label, speaker) for detail in details if detail.said)
    if rest := [detail for detail in details if not detail.said and not speaker.young]:
        yield say("versions.other_details", count=Count(len(rest), "other detail"))
    if has_size and not (speaker.young and details):
        yield from (_reweighed(one, label, speaker) for one in all_of(Reweighed, claims) if one.said)
    if not (speaker.young and details):
        yield from _line((before.threshold, after.threshold), speaker)


def over_rows(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    found, group = the(VersionsCompared, claims), the(Group, claims)
    about = {"old": found.versions[0], "new": found.versions[1]}
    rows = {"rows": group_called(group, speaker) if group.where else Count(found.rows)}
    moves = sorted(((n, a, b) for a, row in found.moves.items() for b, n in row.items()), reverse=True)
    if not (found.mean_move or moves):
        yield say("versions.alike", **about, **rows)
        return
    if speaker.card.outcomes:
        changed = sum(count for count, _, _ in moves)
        each = [say("versions.move", count=n, was=Outcome(a), now=Outcome(b)) for n, a, b in moves[:MOST_MOVES]]
        rest = changed - sum(count for count, _, _ in moves[:MOST_MOVES])
        yield say(
            "versions.differ", count=changed, share=Share(changed / found.rows), each=each, rest=rest, **about, **rows
        )
    else:
        yield say("versions.moved", size=Amount(found.mean_move, speaker.card.target, 2), **about, **rows)
    if found.means and not speaker.young:
        was, now = (score_figure(mean, found.label, speaker) for mean in found.means)
        same = was.rounded(speaker) == now.rounded(speaker)
        yield say("versions.average", measure=score_name(found.label, speaker), was=was, now=now, same=same)
    yield from _line(found.thresholds, speaker)
    if found.scores:
        is_share = found.metric == "accuracy"
        one, other = (Share(s) if is_share else Amount(s, speaker.card.target, 3) for s in found.scores)
        yield say("versions.right" if is_share else "versions.off", was=one, now=other, **about)
        yield say("versions.flattered")
    for weight in (one for one in all_of(Reweighed, claims) if one.said):
        uses = {"was_used": weight.before is not None, "is_used": weight.after is not None}
        yield say("versions.weighs", name=Topic(weight.feature), more=weight.shift > 0, **uses, **about)
    if found.most_moved and not speaker.young:
        yield say("versions.most_moved", ids=[speaker.who(id).when or Worded(id) for id in found.most_moved])


def change_chart(claims: Sequence[Claim], speaker: Speaker) -> Chart | None:
    split, details = the(ChangeSplit, claims), all_of(ChangedDetail, claims)
    if not details or not (split.label is None or speaker.gives_probabilities):
        return None
    parts: list[tuple[Phrase, float]] = [(Name(detail.feature), detail.effect) for detail in details[:MOST_BARS]]
    parts += [(say("versions.other_bar"), sum(detail.effect for detail in details[MOST_BARS:]))]
    parts += [(say("versions.model_bar"), split.model)]
    title = say("versions.change_title", measure=measure(split.label, speaker, named=True))
    return _bars(title, parts, split.label, speaker, (say("versions.raised"), say("versions.lowered")))


def weights_chart(claims: Sequence[Claim], speaker: Speaker) -> Chart | None:
    found = the(VersionsCompared, claims)
    if not first_of(Reweighed, claims):
        return None
    parts = [(Name(one.feature), one.shift) for one in all_of(Reweighed, claims)[:MOST_BARS]]
    title = say("versions.weights_title", old=found.versions[0], new=found.versions[1])
    sides = say("versions.counts_more"), say("versions.counts_less")
    return _bars(title, parts, next(iter(speaker.card.outcomes), None), speaker, sides)


def _bars(
    title: Phrase, parts: Sequence[tuple[Phrase, float]], label: str | None, speaker: Speaker, sides: Sequence[Phrase]
) -> Chart | None:
    bars = [
        Bar(render(name, speaker), size, "" if speaker.young else render(_size(size, label, speaker), speaker))
        for name, size in parts
        if size
    ]
    positive, negative = (render(side, speaker) for side in sides)
    return bar_chart(capitalised(render(title, speaker)), bars, positive=positive, negative=negative)


def _gave(
    result: VersionResult, when: Message, label: str | None, speaker: Speaker, *, named: bool, still: bool = False
) -> Message:
    """Its figure is rounded by that version's own threshold."""
    ruled = replace(speaker, card=speaker.card.changed(threshold=result.threshold))
    has_figure = label is None or (speaker.gives_probabilities and not speaker.young)
    shown = figure(result, label, ruled) if has_figure else None
    mood = "is" if result.happened else "still" if still else "would"
    tense = "would" if not result.happened else "was" if result.step == "before" else "is"
    if label is None:
        return say(
            "versions.estimated", when=when, measure=measure(None, speaker, named=named), tense=tense, figure=shown
        )
    clause = verdict(result, speaker, named=named, mood=mood) if speaker.card.decides else None
    return say(
        "versions.gave",
        when=when,
        clause=clause,
        named=named,
        tense=tense,
        outcome=Outcome(str(result.label)),
        measure=measure(label, speaker),
        scored=is_scored(speaker) and not speaker.technical,
        figure=shown,
    )


def _shared(
    split: ChangeSplit, between: VersionResult, before: VersionResult, after: VersionResult, speaker: Speaker
) -> Iterator[Message]:
    if split.label is None or speaker.gives_probabilities:
        yield say(
            "versions.split",
            details=_moved(split.details, split.label, speaker),
            version=_moved(split.model, split.label, speaker),
            measure=measure(split.label, speaker),
            details_lead=abs(split.details) >= abs(split.model),
        )
    if before.label != after.label and not speaker.young:
        yield say("versions.enough", details=between.label == after.label, old=before.version)


def _size(effect: float, label: str | None, speaker: Speaker) -> Phrase:
    if speaker.technical:
        return Signed(effect)
    return Points(effect) if label else say("why.about", amount=Amount(abs(effect), speaker.card.target, 2))


def _moved(
    effect: float, label: str | None, speaker: Speaker, *, what: Phrase | str = "it", tense: str = "past"
) -> Message:
    """ "raised it by 7 points". The tense is "past", "present" or "bare"."""
    size = _size(effect, label, speaker) if effect else None
    return say("versions.effect", size=size, up=effect > 0, what=what, tense=tense)


def _detail(detail: ChangedDetail, label: str | None, speaker: Speaker) -> Message:
    is_number = column_of(detail.feature, speaker).kind in ("number", "count", "date")
    return say(
        "versions.detail",
        name=Their(detail.feature),
        was=Value(detail.feature, detail.before),
        now=Value(detail.feature, detail.after),
        words=not is_number,
        effect=_moved(detail.effect, label, speaker) if label is None or speaker.gives_probabilities else None,
    )


def _reweighed(weight: Reweighed, label: str | None, speaker: Speaker) -> Message:
    what = measure(label, speaker)
    first = what if weight.after is None else "it"
    return say(
        "versions.reweighed",
        name=Their(weight.feature),
        was=None if weight.before is None else _moved(weight.before, label, speaker, what=first, tense="bare"),
        now=None if weight.after is None else _moved(weight.after, label, speaker, what=what, tense="present"),
    )


def _line(thresholds: tuple[float | None, float | None], speaker: Speaker) -> Iterator[Message]:
    if len(speaker.card.outcomes) != 2 or not speaker.gives_probabilities:
        return
    label = main_label(speaker)
    was, now = (line_for(label, replace(speaker, card=speaker.card.changed(threshold=one))) or 0 for one in thresholds)
    if was != now:
        lines = [
            Amount(100 * line) if is_scored(speaker) and not speaker.technical else Percentage(line)
            for line in (was, now)
        ]
        yield say("versions.line", outcome=Outcome(label), was=lines[0], now=lines[1], up=now > was)
