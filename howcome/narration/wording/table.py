"""Groups of rows: how many there are, what they hold, and what the model gives them."""

from collections.abc import Iterator, Mapping, Sequence

from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.table import Group, Overview, Split, Statistic
from howcome.core.question import PREDICTED_LABEL, TRUE_LABEL, Condition
from howcome.narration.details import (
    change_for_all,
    column_of,
    name_of,
    value_words,
)
from howcome.narration.groups import group_called, part_label, rows_called
from howcome.narration.numbers import how_many, in_ten, percent, roughly
from howcome.narration.results import estimate, got, main_label, outcome, target_name
from howcome.narration.speaker import Speaker, listed, quoted, sentence

FIGURE_NAMES = {"mean": "average", "median": "middle value", "min": "lowest", "max": "highest", "sum": "total"}


def share_words(share: float, speaker: Speaker, *, rounded: bool = False) -> str:
    return how_many(share) if speaker.young else in_ten(share) if rounded else percent(share)


def part_line(part: Condition, words: str, speaker: Speaker) -> str:
    return f"\n• {part_label(part, speaker)}: {words}"


def nobody(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    group = the(Group, claims)
    yield f"There are no {rows_called(group.where, speaker)}."
    for claim in all_of(Statistic, claims):
        low, high = (value_words(claim.feature, claim.figures[end], speaker) for end in ("min", "max"))
        yield sentence(f"{name_of(claim.feature, speaker)} goes from {low} to {high}")


def count(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    group = the(Group, claims)
    number = f"{'about ' if group.rounded and group.where else ''}{group.count:,}"
    share = f" ({percent(group.count / group.total)})" if group.where and not speaker.young else ""
    if counted := _by_result(group, speaker):
        yield sentence(f"{number} of the {group.total:,} {speaker.card.subject.many} {counted}{share}")
    else:
        rows = rows_called(group.where, speaker, one=group.count == 1)
        of_all = f", out of {group.total:,}" if group.where else " in all"
        yield f"There {'is' if group.count == 1 else 'are'} {number} {rows}{of_all}{share}."
    for part in all_of(Group, claims)[1:]:
        yield part_line(part.where[0][0], f"{'about ' if part.rounded else ''}{part.count:,}", speaker)


def _by_result(group: Group, speaker: Speaker) -> str | None:
    """ "were turned down", where the result is all that picks the rows."""
    match group.where:
        case (((column, "=", label),),) if speaker.card.outcomes and group.count > 1:
            real = f"have the real result {outcome(str(label), speaker, bare=False)}"
            return {PREDICTED_LABEL: got(str(label), speaker), TRUE_LABEL: real}.get(column)
    return None


def results(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    group, splits = the(Group, claims), all_of(Split, claims)
    whole = next(split for split in splits if not (split.before_changes or split.part))
    changes = f"with {listed(change_for_all(c, speaker) for c in group.changes)}, " if group.changes else ""
    before = next((split for split in splits if split.before_changes), None)
    told = split_words(whole, group, speaker, would=bool(before))
    if speaker.young:
        yield f"I looked at {group_called(group, speaker)}."
        yield sentence(f"{changes}{told}")
    else:
        rows = group_called(group, speaker)
        scope = (
            f"{changes[:-2]} for {rows}"
            if changes
            else f"{'of' if whole.mean is None and not whole.actual else 'among'} {rows}"
        )
        yield sentence(f"{scope}, {told}")
    if before:
        yield sentence(f"as things are, {split_words(before, group, speaker)}")
    yield from by_part(claims, speaker)


def by_part(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    for split in all_of(Split, claims):
        yield part_line(split.part, split_words(split, the(Group, claims), speaker), speaker) if split.part else ""


def chances(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    yield from results(claims, speaker)
    splits = [split for split in all_of(Split, claims) if not split.part]
    if splits[0].mean_probabilities and not speaker.young and speaker.gives_probabilities:
        for label in [main_label(speaker)] if len(speaker.card.outcomes) == 2 else _ranked(splits[0].shares)[:3]:
            now, *before = (percent(split.mean_probabilities[label]) for split in splits)
            verb = f"would go from {before[0]} to" if before else "is"
            yield f"The average chance of {outcome(label, speaker, bare=False)} {verb} {now}."


def _ranked(shares: Mapping[str, float]) -> list[str]:
    return sorted(shares, key=lambda label: -shares[label])


def split_words(split: Split, group: Group, speaker: Speaker, *, would: bool = False) -> str:
    if split.mean is not None:
        what = f"real {target_name(speaker)}" if split.actual else speaker.by_level("guess", "estimate")
        figure = f"{'about ' * group.rounded}{estimate(split.mean, speaker)}"
        return f"the average {what} {'would be' if would else 'is'} {figure}"
    every = [label for label in _ranked(split.shares) if split.shares[label]]
    labels = every[: 2 if speaker.young or split.part else 4]
    if len(speaker.card.outcomes) == 2 and (split.part or group.changes):
        labels = every = [main_label(speaker)]
    shares = [share_words(split.shares[label], speaker, rounded=group.rounded) for label in labels]
    if not labels:
        return "none has a result on record"
    pairs, more = list(zip(labels, shares, strict=True)), ", among others" * (len(every) > len(labels))
    if split.actual:
        return f"the real result was {listed(f'{outcome(c, speaker, bare=False)} for {s}' for c, s in pairs)}{more}"
    first = f"{shares[0]} {got(labels[0], speaker, would=would)}"
    verb = "" if speaker.card.decides and not speaker.card.subject.decided else "get "
    return listed([first, *(f"{share} {verb}{outcome(c, speaker, bare=not verb)}" for c, share in pairs[1:])])


def statistics(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    group = the(Group, claims)
    yield f"I looked at {group_called(group, speaker)}." if speaker.young else ""
    lead = "" if speaker.young else f"among {group_called(group, speaker)}, "
    for claim in all_of(Statistic, claims):
        name = name_of(claim.feature, speaker)
        name = f"number of {name}" if column_of(claim.feature, speaker).kind == "count" else name
        figures = ["about " * group.rounded + _figure(claim, kind, speaker) for kind in claim.figures]
        if claim.part:
            yield part_line(claim.part, figures[0] if figures else _shares(claim, group, speaker), speaker)
        elif figures:
            first, *rest = (_figure_name(kind, speaker) for kind in claim.figures)
            others = listed(f"{kind} {figure}" for kind, figure in zip(rest, figures[1:], strict=True)) if rest else ""
            yield sentence(f"{lead}the {first} {name} is {figures[0]}{f' ({others})' if others else ''}")
        else:
            yield sentence(f"{lead}the {name} is {_shares(claim, group, speaker)}")
        if claim.missing and not (claim.part or speaker.young):
            yield f"It is not given for {claim.missing:,} of them."
        lead = ""


def _figure_name(kind: str, speaker: Speaker) -> str:
    if kind == "spread":
        return speaker.by_level("usual spread in", "standard deviation of")
    return kind if speaker.educated and kind in ("mean", "median") else FIGURE_NAMES[kind]


def _figure(claim: Statistic, kind: str, speaker: Speaker) -> str:
    if kind in ("min", "max"):
        return value_words(claim.feature, claim.figures[kind], speaker)
    return roughly(claim.figures[kind], column_of(claim.feature, speaker), 4 if speaker.technical else 3)


def _shares(claim: Statistic, group: Group, speaker: Speaker) -> str:
    told = [
        f"{quoted(value_words(claim.feature, value, speaker))} for {share_words(share, speaker, rounded=group.rounded)}"
        for value, share in claim.shares.items()
    ]
    return listed(told) if told else "not given for any"


def about_data(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    card, overview = speaker.card, the(Overview, claims)
    names = [name_of(key, speaker) for key in card.columns]
    shown = 3 if speaker.young or speaker.aloud else 15
    details = speaker.by_level("facts", "details", "columns")
    yield f"I have {overview.rows:,} {card.subject.many}, with {overview.columns} {details} for each."
    yield f"{'They are' if len(names) <= shown else 'Some are'} {listed(names[:shown])}."
    if (split := first_of(Split, claims)) and not speaker.young:
        yield sentence(split_words(split, the(Group, claims), speaker))
    yield card.data_note or ""
