"""Shapley values of a text's phrases, by deleting them."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise, zip_longest

import numpy as np

from howcome.core.claims.decision import output_of
from howcome.evidence.coalitions import Game, shapley
from howcome.kinds.deep.claims import Excerpt, PartRead, Removal
from howcome.kinds.deep.evidence.forward_pass import KEPT, ForwardPass
from howcome.kinds.deep.model.knowledge import word_list
from howcome.kinds.deep.model.networks import SHORT_TEXT
from howcome.language.parsing.words import is_content

WORD = re.compile(r"\w+(?:['’-]\w+)*")
MOST_PLAYERS = 12
"""Half as many in a long text, which costs more each time that it is run."""
MOST_ROWS = 130
LONGEST_PHRASE = 5
"""In words. The longer parts of a long text are split again where they count most."""
MOST_SPLITS = 3
MOST_TRIED_ALONE = 3

Span = tuple[int, int]


def phrase_spans(text: str) -> list[Span]:
    """Each word that carries meaning, with those before it that change it: "not very good" is one."""
    spans, start = [], None
    for word in WORD.finditer(text):
        lower = word[0].lower().replace("’", "'")
        leans_forward = lower in word_list("modifiers") or lower.endswith("n't")
        if start is None and (leans_forward or is_content(lower) or not lower.isalpha()):
            start = word.start()
        ends_clause = not text[word.end() : word.end() + 1].isspace()
        if start is not None and (ends_clause or (not leans_forward and (is_content(lower) or not lower.isalpha()))):
            spans.append((start, word.end()))
            start = None
    return spans or [word.span() for word in WORD.finditer(text)] or [(0, len(text))]


def without(text: str, spans: Iterable[Span]) -> str:
    for start, end in sorted(spans, reverse=True):
        text = text[:start] + text[end:]
    return " ".join(text.split()) or "."


def spans_of(text: str, words: str) -> list[Span]:
    pattern = r"\s+".join(map(re.escape, words.replace("’", "'").split()))
    return [found.span() for found in re.finditer(rf"(?<!\w){pattern}(?!\w)", text.replace("’", "'"), re.IGNORECASE)]


def part_read(run: ForwardPass) -> PartRead | None:
    read, whole = (len(text.split()) for text in (run.item[slice(*run.model.network.part_read(run.item))], run.item))
    return PartRead(words_read=read, words=whole) if read < whole else None


@lru_cache(KEPT)
def phrases(run: ForwardPass) -> Sequence[Excerpt]:
    """Largest first. Their effects add up to the text's lead over the same text with none of them.

    Only what the model reads takes part: deleting would otherwise draw in words that it never saw."""
    text, (first, last) = run.item, run.model.network.part_read(run.item)
    spans = [(first + start, first + end) for start, end in phrase_spans(text[first:last])]
    groups, sizes, errors = _shared(run, spans, (first, last), total=None)
    parts = list(zip(groups, sizes, errors, strict=True))
    for _ in range(MOST_SPLITS):
        leading = sorted(range(len(parts)), key=lambda at: -abs(parts[at][1]))[:2]
        if (at := next((at for at in leading if _is_long(parts[at][0], text)), None)) is None:
            break
        group, size, _ = parts.pop(at)
        parts += zip(*_shared(run, group, _extent(group), total=size), strict=True)
    parts.sort(key=lambda part: -abs(part[1]))
    extents = [_extent(group) for group, _, _ in parts]
    alone = run.model.network.logits([without(text, [extent]) for extent in extents[:MOST_TRIED_ALONE]])
    return [
        Excerpt(
            feature=text[start:end],
            start=start,
            end=end,
            effect=float(size),
            standard_error=float(error),
            probability_without=None if logits is None else run.chance(logits),
        )
        for (start, end), (_, size, error), logits in zip_longest(extents, parts, alone)
    ]


def _extent(group: list[Span]) -> Span:
    return group[0][0], group[-1][1]


def _is_long(group: list[Span], text: str) -> bool:
    return len(group) > 1 and len(text[slice(*_extent(group))].split()) > LONGEST_PHRASE


def _shared(
    run: ForwardPass, spans: list[Span], within: Span, *, total: float | None
) -> tuple[list[list[Span]], np.ndarray, np.ndarray]:
    """A part of a text is split with the rest deleted, which is quick, and its own effect is then shared in step."""
    text, shift = run.item[slice(*within)], within[0]
    groups = _grouped(spans, run.item, MOST_PLAYERS if len(text) < SHORT_TEXT else MOST_PLAYERS // 2)

    def value(kept: np.ndarray) -> np.ndarray:
        gone = ([span for at in np.flatnonzero(~row) for span in groups[at]] for row in kept)
        texts = [without(text, [(start - shift, end - shift) for start, end in some]) for some in gone]
        by_length = sorted(set(texts), key=lambda one: (len(one), one))
        leads = dict(zip(by_length, run.lead(run.model.network.logits(by_length)), strict=True))
        return np.array([leads[one] for one in texts])

    shares = shapley(Game.against_one(value, len(groups)), np.random.default_rng(0), most_rows=MOST_ROWS)
    gap = 0.0 if total is None else total - shares.sizes.sum()
    return groups, shares.sizes + gap * (abs(shares.sizes) + 1e-12) / (abs(shares.sizes) + 1e-12).sum(), shares.errors


def _grouped(spans: list[Span], text: str, most: int) -> list[list[Span]]:
    """Joins the shortest neighbours until few enough are left, and is loath to join across punctuation."""
    groups = [[span] for span in spans]
    breaks = [_break_in(text[one[1] : other[0]]) for one, other in pairwise(spans)]
    while len(groups) > most:
        lengths = np.array(list(map(len, groups)))
        at = int(np.argmin((lengths[:-1] + lengths[1:]) * np.array(breaks)))
        groups[at : at + 2] = [groups[at] + groups[at + 1]]
        del breaks[at]
    return groups


def _break_in(between: str) -> float:
    return 4.0 if re.search(r"[.!?\n]", between) else 2.0 if re.search(r"[,;:]|\bbut\b", between) else 1.0


def least_to_delete(run: ForwardPass, ranked: Sequence[Excerpt], goal: str | None, most: int = 4) -> Removal | None:
    """The fewest of the strongest phrases whose deletion gives another class, or `goal`. Failing that, all tried."""
    strongest = [phrase for phrase in ranked if phrase.effect > 0][:most]
    tries = [strongest[:count] for count in range(1, len(strongest) + 1)]
    if not tries:
        return None
    logits = run.model.network.logits([without(run.item, [(one.start, one.end) for one in some]) for some in tries])
    at, result = run.first_to_change(logits, goal)
    return Removal(words=tuple(phrase.feature for phrase in tries[at]), **output_of(result))
