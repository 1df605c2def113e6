"""Charts, drawn from an answer's claims."""

import re
from collections.abc import Sequence
from dataclasses import replace
from html import escape as escape_markup

from howcome.core.answer import Bar, Chart, Matrix
from howcome.core.claims.base import Claim, all_of, first_of
from howcome.core.claims.decision import Baseline, ConceptReason, Joint, Reason, Remainder
from howcome.core.claims.table import CommonReason, Confusion, Counted, Importance, Measure, Row, Split, Statistic
from howcome.core.question import PREDICTED_LABEL
from howcome.narration.breakdown import parts_of, reading, without_changes
from howcome.narration.details import entry, name_of, shown_value
from howcome.narration.figures import Share
from howcome.narration.groups import PartCalled
from howcome.narration.messages import Phrase, capitalised, render, say
from howcome.narration.numbers import roughly, signed
from howcome.narration.operands import Valued
from howcome.narration.phrases import Name, Outcome
from howcome.narration.results import is_scored, outcome
from howcome.narration.speaker import Speaker
from howcome.narration.story import story_in

WIDTH, LABEL_WIDTH, NOTE_WIDTH, ROW_HEIGHT = 640, 270, 70, 26
LONGEST_LABEL = 38
MOST_BARS = 100
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
TOWARDS, AWAY = "#2a78b5", "#d1712a"


def chart_of(claims: Sequence[Claim], speaker: Speaker) -> Chart | None:
    most = 4 if speaker.young else 8 if speaker.educated else 6
    if ranked := all_of(Importance, claims):
        shown = [claim for place, claim in enumerate(ranked) if claim.effect and (claim.said or place < most)]
        bars = [Bar(name_of(c.feature, speaker), c.effect, _note(c.effect, speaker).lstrip("+")) for c in shown]
        return bar_chart("What counts most", bars)
    if not (first_of(Remainder, claims) and (baseline := first_of(Baseline, claims))):
        return _chart_of_rows(claims, speaker)
    # Bars to the right are good news wherever the card says what good news is.
    label = speaker.card.favourable if is_scored(speaker) else baseline.label
    sign = 1 if label == baseline.label else -1
    if concepts := all_of(ConceptReason, claims):
        parts = [(claim.name or name_of(claim.features[0], speaker), claim.effect, claim.said) for claim in concepts]
    else:
        reasons = [claim for place, claim in enumerate(story_in(claims).reasons) if claim.said or place < most]
        parts = [(_reason_label(reason, speaker), reason.effect, reason.said) for reason in reasons]
    floor = max((abs(effect) for _, effect, _ in parts), default=0) / 50
    bars = [
        Bar(name, sign * effect, _note(sign * effect, speaker))
        for place, (name, effect, said) in enumerate(parts)
        if said or (place < most and abs(effect) > floor)
    ]
    if label is None:
        return bar_chart("What moved the estimate", bars, positive="higher", negative="lower")
    rest = [other for other in speaker.card.outcomes if other != label]
    negative = f"towards {outcome(rest[0], speaker)}" if len(rest) == 1 else "away from it"
    return bar_chart("What counted", bars, positive=f"towards {outcome(label, speaker)}", negative=negative)


def _chart_of_rows(claims: Sequence[Claim], speaker: Speaker) -> Chart | None:
    title, bars = _bars_of_rows(claims, speaker)
    chart = bar_chart(capitalised(render(title, speaker)), bars[:MOST_BARS]) if len(bars) > 1 else None
    if chart and (confusion := first_of(Confusion, claims)):
        names = tuple(render(Outcome(label), speaker) for label in confusion.counts)
        down, across = (capitalised(render(heading, speaker)) for heading in (say("parts.real"), say("parts.given")))
        counts = tuple(tuple(line.values()) for line in confusion.counts.values())
        return replace(chart, matrix=Matrix(names, counts, down, across))
    return chart


def _bars_of_rows(claims: Sequence[Claim], speaker: Speaker) -> tuple[Phrase | str, list[Bar]]:
    """With their title."""

    def bar(name: Phrase, size: float, note: Phrase | int, interval: tuple[float, float] | None = None) -> Bar:
        return Bar(render(name, speaker), size, render(note, speaker), interval)

    if reasons := all_of(CommonReason, claims):
        return say("parts.main_reasons"), [
            bar(Name(r.feature), r.count / r.rows, Share(r.count / r.rows)) for r in reasons
        ]
    if matrix := first_of(Confusion, claims):
        cells = [(true, given, count) for true, line in matrix.counts.items() for given, count in line.items() if count]
        return say("parts.matrix"), [
            bar(say("parts.cell", real=Outcome(t), given=Outcome(g)), n, n) for t, g, n in cells
        ]
    if (lead := first_of(Measure, claims)) is None or first_of(Row, claims):
        return "", []
    whole, before = reading(lead, speaker), without_changes(lead, claims)
    sides: list[tuple[Phrase, Measure]] = [
        (PartCalled(c.part), c) for c, _ in parts_of(lead, claims, speaker) if c.part
    ]
    if before and not sides:
        sides = [(say("parts.now"), before), (say("parts.then"), lead)]
    readings = [(name, claim, reading(claim, speaker)) for name, claim in sides]
    if entries := [
        bar(
            name,
            told.size,
            claim.count if isinstance(claim, Counted) else told.figure,
            getattr(claim, "interval", None),
        )
        for name, claim, told in readings
        if told.size is not None and told.figure
    ]:
        return whole.title, entries
    if isinstance(lead, Split | Statistic) and len(lead.shares) > 2 and not sides:
        column = lead.feature if isinstance(lead, Statistic) else PREDICTED_LABEL
        title = whole.title if isinstance(lead, Statistic) else say("parts.results", actual=lead.actual)
        return title, [bar(Valued(column, value or None), share, Share(share)) for value, share in lead.shares.items()]
    return "", []


def _reason_label(reason: Reason, speaker: Speaker) -> str:
    if isinstance(reason, Joint):
        return reason.name
    return entry(reason.feature, shown_value(reason, speaker), speaker)


def _note(effect: float, speaker: Speaker) -> str:
    if speaker.young or (speaker.card.outcomes and not speaker.gives_probabilities):
        return ""
    if speaker.technical:
        return signed(effect, probability=bool(speaker.card.outcomes))
    size = f"{abs(effect) * 100:.0f}" if speaker.card.outcomes else roughly(abs(effect), speaker.card.target, 2)
    return "<1" if size == "0" else f"{'−' if effect < 0 else '+'}{size}"


def escape(text: str) -> str:
    """For an SVG, which one control character would make unreadable."""
    return escape_markup(NOT_IN_XML.sub("", text))


def bar_chart(title: str, bars: Sequence[Bar], *, positive: str = "", negative: str = "") -> Chart | None:
    left, right = (max([0.0, *(sign * bar.size for bar in bars)]) for sign in (-1, 1))
    if not left + right:
        return None
    scale = (WIDTH - LABEL_WIDTH - NOTE_WIDTH) / (left + right)
    zero, shapes = LABEL_WIDTH + left * scale, []
    for row, bar in enumerate(bars, start=1):
        top, label = row * ROW_HEIGHT + 4, bar.label
        label = label if len(label) <= LONGEST_LABEL else label[: LONGEST_LABEL - 1] + "…"
        shapes.append(
            f'<text x="{LABEL_WIDTH - 10}" y="{top + 14}" text-anchor="end">{escape(label)}</text>'
            f'<rect x="{zero + min(bar.size, 0) * scale:.1f}" y="{top}" width="{abs(bar.size) * scale:.1f}" '
            f'height="18" rx="3" fill="{TOWARDS if bar.size > 0 else AWAY}"/>'
            f'<text x="{WIDTH - 4}" y="{top + 14}" text-anchor="end">{escape(bar.note)}</text>'
        )
    height = (len(bars) + 2) * ROW_HEIGHT
    legend = f"← {negative}  |  {positive} →" if positive else ""
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}" role="img" '
        f'font-family="sans-serif" font-size="14" fill="currentColor"><title>{escape(title)}</title>'
        f'<text x="0" y="16" font-weight="bold">{escape(title)}</text>{"".join(shapes)}'
        f'<text x="{WIDTH - 4}" y="{height - 6}" text-anchor="end" opacity=".7">{escape(legend)}</text></svg>'
    )
    return Chart(title, svg, tuple(bars), positive, negative)
