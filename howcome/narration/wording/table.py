"""Groups of rows: how many there are, what they hold, and what the model gives them."""

from collections.abc import Iterator, Mapping, Sequence

from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.decision import Prediction
from howcome.core.claims.table import Group, Overview, Row, Split, Statistic
from howcome.core.question import Condition
from howcome.narration.details import change_for_all, column_of, entry, name_of, value_words
from howcome.narration.groups import group_called, part_label, rows_called
from howcome.narration.numbers import how_many, in_ten, percent, roughly, small
from howcome.narration.results import estimate, got, opening, outcome, target_name, who
from howcome.narration.speaker import Speaker, listed, quoted, sentence

MOST_LISTED = 15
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
    number = f"{'about ' if group.rounded else ''}{group.count:,}"
    of_all = f", out of {group.total:,}" if group.where else " in all"
    share = f" ({percent(group.count / group.total)})" if group.where and not speaker.young else ""
    rows = rows_called(group.where, speaker, one=group.count == 1)
    yield f"There {'is' if group.count == 1 else 'are'} {number} {rows}{of_all}{share}."
    for part in all_of(Group, claims)[1:]:
        yield part_line(part.where[0][0], f"{'about ' if part.rounded else ''}{part.count:,}", speaker)


def results(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    group, splits = the(Group, claims), all_of(Split, claims)
    whole = next(split for split in splits if not (split.before_changes or split.part))
    changes = f"with {listed(change_for_all(c, speaker) for c in group.changes)}, " if group.changes else ""
    before = next((split for split in splits if split.before_changes), None)
    told = _split(whole, group, speaker, would=bool(before))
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
        yield sentence(f"as things are, {_split(before, group, speaker)}")
    for split in splits:
        yield part_line(split.part, _split(split, group, speaker), speaker) if split.part else ""


def chances(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    yield from results(claims, speaker)
    splits = [split for split in all_of(Split, claims) if not split.part]
    if splits[0].mean_probabilities and not speaker.young and speaker.gives_probabilities:
        labels = list(speaker.card.outcomes)
        for label in [speaker.card.favourable or labels[1]] if len(labels) == 2 else _ranked(splits[0].shares)[:3]:
            now, *before = (percent(split.mean_probabilities[label]) for split in splits)
            verb = f"would go from {before[0]} to" if before else "is"
            yield f"The average chance of {outcome(label, speaker, bare=False)} {verb} {now}."


def _ranked(shares: Mapping[str, float]) -> list[str]:
    return sorted(shares, key=lambda label: -shares[label])


def _split(split: Split, group: Group, speaker: Speaker, *, would: bool = False) -> str:
    if split.mean is not None:
        what = f"real {target_name(speaker)}" if split.actual else speaker.by_level("guess", "estimate")
        return f"the average {what} {'would be' if would else 'is'} {estimate(split.mean, speaker)}"
    labels = [label for label in _ranked(split.shares) if split.shares[label]][: 2 if speaker.young else 4]
    if len(speaker.card.outcomes) == 2 and (split.part or group.changes):
        labels = [speaker.card.favourable or list(speaker.card.outcomes)[1]]
    shares = [share_words(split.shares[label], speaker, rounded=group.rounded) for label in labels]
    if not labels:
        return "none has a result on record"
    if split.actual:
        told = (f"{outcome(label, speaker, bare=False)} for {s}" for label, s in zip(labels, shares, strict=True))
        return f"the real result was {listed(told)}"
    return listed(f"{share} {got(label, speaker, would=would)}" for label, share in zip(labels, shares, strict=True))


def statistics(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    group = the(Group, claims)
    yield f"I looked at {group_called(group, speaker)}." if speaker.young else ""
    lead = "" if speaker.young else f"among {group_called(group, speaker)}, "
    for claim in all_of(Statistic, claims):
        name = name_of(claim.feature, speaker)
        name = f"number of {name}" if column_of(claim.feature, speaker).kind == "count" else name
        figures = [_figure(claim, kind, speaker) for kind in claim.figures]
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


def _row_line(row: Row, speaker: Speaker) -> str:
    values = ", ".join(entry(key, value, speaker) for key, value in row.values.items())
    real = "" if row.actual in (None, row.predicted) else f", but really {_result_words(row.actual, speaker)}"
    return f"\n• {row.case}: {_result_words(row.predicted, speaker)}{real}{f' ({values})' if values else ''}"


def _result_words(result: object, speaker: Speaker) -> str:
    return estimate(result, speaker) if isinstance(result, float) else outcome(str(result), speaker)


def row_lines(claims: Sequence[Claim], speaker: Speaker, heading: str, *, optional: bool = True) -> Iterator[str]:
    if (rows := all_of(Row, claims)) and not (optional and speaker.young):
        yield f"{heading} {listed(row.case for row in rows)}." if speaker.aloud else f"{heading}:"
        yield from () if speaker.aloud else (_row_line(row, speaker) for row in rows)


def some_rows(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    group, shown = the(Group, claims), len(all_of(Row, claims))
    yield from count(claims, speaker)
    yield from row_lines(
        claims, speaker, "Here they are" if shown == group.count else f"The first {small(shown)} are", optional=False
    )


def one_row(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    row = the(Row, claims)
    told = [entry(key, value, speaker) for key, value in row.values.items()]
    yield f"Here is what {speaker.the_model} has for {who(row.case, speaker)}:"
    yield from (f"\n• {line}" for line in told)
    if len(row.values) >= MOST_LISTED < len(speaker.card.columns):
        yield "\nThose counted most. Ask for any other by name."


def real_result(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    row = the(Row, claims)
    if row.actual is None:
        yield f"I have no record of what really happened for {who(row.case, speaker)}."
    else:
        real = "result" if speaker.card.outcomes else target_name(speaker)
        yield f"The real {real} for {who(row.case, speaker)} was {_result_words(row.actual, speaker)}."
    agrees = "agrees" if row.actual == row.predicted else f"says {_result_words(row.predicted, speaker)}"
    yield sentence(f"{speaker.the_model} {agrees}")


def similar(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    now, group, split = the(Prediction, claims), the(Group, claims), the(Split, claims)
    alike = f"the {group.count} {speaker.card.subject.many} most like {'your case' if speaker.personal else 'this one'}"
    if speaker.young:
        yield from (f"I looked at {alike}.", sentence(_split(split, group, speaker)))
        return
    else:
        yield sentence(opening(claims, now, speaker))
        yield f"{'Of' if split.shares else 'For'} {alike}, {_split(split, group, speaker)}."
    yield from row_lines(claims, speaker, "The nearest are")


def about_data(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    card, overview = speaker.card, the(Overview, claims)
    names = [name_of(key, speaker) for key in card.columns]
    shown = 3 if speaker.young or speaker.aloud else 15
    details = speaker.by_level("facts", "details", "columns")
    yield f"I have {overview.rows:,} {card.subject.many}, with {overview.columns} {details} for each."
    yield f"{'They are' if len(names) <= shown else 'Some are'} {listed(names[:shown])}."
    if (split := first_of(Split, claims)) and not speaker.young:
        yield sentence(_split(split, the(Group, claims), speaker))
    yield card.data_note or ""
