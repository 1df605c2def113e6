"""Groups of rows: what they hold, what the model gives them, and what really happened to them."""

from collections.abc import Iterator, Sequence
from functools import partial

from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.table import Group, Measure, Overview, Split, Statistic
from howcome.core.question import SCORE, TRUE_LABEL, score_of
from howcome.narration.breakdown import breakdown, class_shares, figure_of, is_split, lines, reading, without_changes
from howcome.narration.figures import Chance, Percentage, Share
from howcome.narration.groups import IfChanged, RowsCalled, called
from howcome.narration.messages import Message, Phrase, render, say
from howcome.narration.operands import Called, Fare, Valued
from howcome.narration.phrases import Name, Outcome
from howcome.narration.results import line_for
from howcome.narration.speaker import Speaker

MOST_NAMED, MOST_NAMED_ALOUD = 15, 3
MOST_CLASSES_MOVED = 4
FAR_FROM_REAL = 0.06


def nobody(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    yield say("table.nobody", rows=RowsCalled(the(Group, claims).where))
    yield from ranges(claims)


def ranges(claims: Sequence[Claim]) -> Iterator[Message]:
    for claim in all_of(Statistic, claims):
        yield say("table.range", name=Called(claim.feature), low=figure_of(claim, "min"), high=figure_of(claim, "max"))


def _split(claims: Sequence[Claim], *, actual: bool, like: Measure | None = None) -> Split | None:
    splits = (split for split in all_of(Split, claims) if split.actual == actual and not split.before_changes)
    return next((split for split in splits if split.part == (like.part if like else None) and split.rows), None)


def results(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    """What the model gives, and then in short what else may have been meant."""
    group, whole, real = the(Group, claims), the(Split, claims), _split(claims, actual=True)
    if is_split(claims):
        yield from breakdown(whole, claims, speaker, called(group), partial(_aside, claims=claims, speaker=speaker))
        yield from _far_from_real(whole, real, speaker) if real and not group.changes else ()
    elif isinstance(before := without_changes(whole, claims), Split):
        yield from _what_if(group, before, whole, speaker)
    else:
        yield say("table.among", rows=called(group), told=told(whole, speaker), of=bool(whole.label))
        if whole.label and whole.mean_probabilities and not speaker.young:
            yield say("table.their_chance", name=Called(score_of(whole.label)), chance=_chance(whole))
        yield from [say("table.in_the_records", told=told(real, speaker))] if real and not speaker.young else ()


def _far_from_real(whole: Split, real: Split, speaker: Speaker) -> Iterator[Message]:
    """A model that gives everyone a chance of 30% expects it of no one, which looks like an error."""
    if not (whole.label and whole.mean_probabilities and (line := line_for(whole.label, speaker))) or speaker.aloud:
        return
    share = real.shares.get(whole.label, 0)
    if abs(whole.shares[whole.label] - share) > FAR_FROM_REAL and not (speaker.technical or speaker.card.decides):
        yield say("table.far_from_real", fewer=whole.shares[whole.label] < share, line=Percentage(line))


def chances(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    """As `results`, but with the average chance first."""
    group, whole, mean = the(Group, claims), the(Split, claims), first_of(Statistic, claims)
    if mean and is_split(claims):
        yield from breakdown(mean, claims, speaker, called(group), partial(_aside, claims=claims, speaker=speaker))
    elif mean and not without_changes(mean, claims) and not speaker.young:
        real = _split(claims, actual=True)
        yield say("table.mean_chance", rows=called(group), name=Called(mean.feature), chance=_chance(whole))
        yield say("table.beside", told=told(whole, speaker), real=real and told(real, speaker))
    else:
        yield from results(claims, speaker)
        if whole.mean_probabilities and not (mean or speaker.young or is_split(claims)):
            ranked = sorted(whole.mean_probabilities.items(), key=lambda item: -item[1])[:MOST_CLASSES_MOVED]
            parts = [say("table.class_chance", outcome=Outcome(label), chance=Chance(p)) for label, p in ranked]
            yield say("table.class_chances", parts=parts, would=bool(group.changes))


def records(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    """What really happened, and then in short what the model gives."""
    group, whole, predicted = the(Group, claims), the(Split, claims), _split(claims, actual=False)
    if not whole.rows:
        yield say("table.no_records", rows=called(group))
        return
    if is_split(claims):
        yield from breakdown(whole, claims, speaker, called(group), partial(_aside, claims=claims, speaker=speaker))
    else:
        yield say("table.among", rows=called(group), told=told(whole, speaker), of=bool(whole.label))
        yield from [say("table.by_the_model", told=told(predicted, speaker))] if predicted and not speaker.young else ()
    if whole.rows < group.count and not (speaker.young or group.rounded):
        yield say("table.unrecorded", count=group.count - whole.rows, fresh=is_split(claims))


def told(split: Split, speaker: Speaker, *, would: bool = False) -> Message:
    """A clause: "12% (180) are expected to leave"."""
    if not split.shares:
        name = TRUE_LABEL if split.actual else SCORE
        return say("table.mean", name=Called(name), mean=Valued(name, split.mean, exact=False), would=would)
    if split.label is None:
        return say("table.classes", shares=class_shares(split, counts=True), actual=split.actual, would=would)
    count = split.counts.get(split.label)
    mood = "really" if split.actual else "would" if would else "is"
    fare = Fare(split.label, mood, rows=1 if count == 1 and not speaker.young else 2)  # type: ignore[arg-type]
    return say("table.rate", share=Share(split.shares[split.label]), count=count, fare=fare)


def _chance(split: Split) -> Chance:
    return Chance(split.mean_probabilities[str(split.label)])


def _what_if(group: Group, before: Split, after: Split, speaker: Speaker) -> Iterator[Message]:
    about = {"rows": called(group), "condition": IfChanged(group.changes, group.threshold)}
    about |= {"told": told(after, speaker, would=True)}
    if after.mean is not None and before.mean is not None:
        old, mean = (Valued(SCORE, split.mean, exact=False) for split in (before, after))
        moved = 0 if render(old, speaker) == render(mean, speaker) else _sign(after.mean - before.mean)
        yield say("table.if_mean", old=old, moved=moved, **about)
    elif after.label is None:
        yield say("table.if_classes", old=class_shares(before, counts=True), **about)
    else:
        old_count, label = before.counts[after.label], after.label
        moved = _sign(after.counts[label] - old_count)
        yield say("table.if_rate", share=Share(before.shares[label]), count=old_count, moved=moved, **about)
        if after.mean_probabilities and group.changes and not speaker.young:
            new, old_chance = _chance(after), _chance(before)
            moved = _sign(new.rounded(speaker) - old_chance.rounded(speaker))
            yield say("table.if_chance", name=Called(score_of(label)), old=old_chance, new=new, moved=moved)
    net = abs(after.counts[after.label] - before.counts[after.label]) if after.label else None
    if after.changed not in (None, net) and not speaker.young:
        yield say("table.changed", count=after.changed)


def _sign(number: float) -> int:
    return (number > 0) - (number < 0)


def _aside(claim: Measure, claims: Sequence[Claim], speaker: Speaker) -> Phrase | None:
    """The figures that the reader may have meant instead."""
    predicted, real = _split(claims, actual=False, like=claim), _split(claims, actual=True, like=claim)
    if predicted is None or (predicted.shares and predicted.label is None):
        return None
    figures = {
        "chance": _chance(predicted)
        if claim is predicted and predicted.mean_probabilities and speaker.technical
        else None,
        "predicted": reading(predicted, speaker).figure if claim is not predicted else None,
        "real": reading(real, speaker).figure if real and claim is not real else None,
    }
    parts = [say("table.aside", which=which, figure=figure) for which, figure in figures.items() if figure]
    return say("table.asides", parts=parts) if parts else None


def by_part(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    """For the end of another answer."""
    if is_split(claims):
        yield say("table.part_by_part", title=reading(the(Split, claims), speaker).title)
        yield from lines(the(Split, claims), claims, speaker)


def statistics(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    group = the(Group, claims)
    wholes = [claim for claim in all_of(Statistic, claims) if not (claim.part or claim.before_changes)]
    for place, claim in enumerate(wholes):
        told, before = reading(claim, speaker), without_changes(claim, claims)
        if is_split(claims):
            yield from [say("table.new_line")] * bool(place)
            yield from breakdown(claim, claims, speaker, called(group))
        elif told.figure is None:
            yield say("table.never_given", name=Called(claim.feature), rows=called(group), private=group.rounded)
            continue
        else:
            figures = {kind: figure_of(claim, kind) for kind in list(claim.figures)[1:] if not speaker.young}
            yield say(
                "table.statistic",
                rows=None if place else called(group),
                condition=IfChanged(group.changes) if before else None,
                title=say("table.usual", name=Called(claim.feature)) if group.rounded and claim.figures else told.title,
                about=group.rounded and bool(claim.figures),
                figure=told.figure,
                before=before and reading(before, speaker).figure,
                low=figures.get("min"),
                high=figures.get("max"),
                mean=figures.get("mean"),
            )
        if claim.missing and not speaker.young:
            yield say("table.missing", count=claim.missing)


def about_data(claims: Sequence[Claim], speaker: Speaker, *, sees_all: bool) -> Iterator[Message | str]:
    card, overview = speaker.card, the(Overview, claims)
    shown = MOST_NAMED_ALOUD if speaker.young or speaker.aloud else MOST_NAMED
    names, unused = list(map(Name, card.columns)), list(map(Name, card.unused))
    yield say("table.about", rows=overview.rows, columns=overview.columns, names=names[:shown], all=len(names) <= shown)
    if unused and sees_all and not speaker.young:
        yield say("table.unused", names=unused[:shown], more=len(unused[shown:]))
    if (split := first_of(Split, claims)) and split.rows and not speaker.young:
        yield say("table.in_the_records", told=told(split, speaker))
    yield card.data_note or ""
