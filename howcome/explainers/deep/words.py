"""Shapley values of a text's phrases, by deleting them."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np

from howcome.core.claims.decision import output_of
from howcome.core.claims.deep import Phrase, Removal
from howcome.explainers.coalitions import Game, shapley
from howcome.explainers.deep.looking import Look
from howcome.language.parsing.words import is_content
from howcome.models.deep.knowledge import word_list

WORD = re.compile(r"\w+(?:['’-]\w+)*")
MOST_PLAYERS = 12
SHORT_TEXT = 250
"""In characters. A longer one costs more each time that it is run, so it is shared among half as many parts."""
MOST_ROWS = 130
LONGEST_PHRASE = 5
"""In words. The longer parts of a long text are split again where they count most."""
MOST_SPLITS = 3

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


def phrases(look: Look) -> list[Phrase]:
    """Largest first. Their effects add up to the text's lead over the same text with none of them."""
    text, found = look.item, []
    groups, sizes, errors = _shared(look, phrase_spans(text), shown=[], total=None)
    parts = list(zip(groups, sizes, errors, strict=True))
    for _ in range(MOST_SPLITS):
        leading = sorted(range(len(parts)), key=lambda at: -abs(parts[at][1]))[:2]
        if (at := next((at for at in leading if _is_long(parts[at][0], text)), None)) is None:
            break
        group, size, _ = parts.pop(at)
        others = [span for other, _, _ in parts for span in other]
        parts += zip(*_shared(look, group, shown=others, total=size), strict=True)
    for group, size, error in parts:
        start, end = group[0][0], group[-1][1]
        found.append(
            Phrase(text=text[start:end], start=start, end=end, effect=float(size), standard_error=float(error))
        )
    return sorted(found, key=lambda phrase: -abs(phrase.effect))


def _is_long(group: list[Span], text: str) -> bool:
    return len(group) > 1 and len(text[group[0][0] : group[-1][1]].split()) > LONGEST_PHRASE


def _shared(
    look: Look, spans: list[Span], *, shown: list[Span], total: float | None
) -> tuple[list[list[Span]], np.ndarray, np.ndarray]:
    """A part of a text is split with the rest deleted, which is quick, and its own effect is then shared in step."""
    text = look.item if not shown else look.item[spans[0][0] : spans[-1][1]]
    shift = spans[0][0] if shown else 0
    groups = _grouped(spans, look.item, MOST_PLAYERS if len(text) < SHORT_TEXT else MOST_PLAYERS // 2)

    def value(kept: np.ndarray) -> np.ndarray:
        gone = ([span for at in np.flatnonzero(~row) for span in groups[at]] for row in kept)
        texts = [without(text, [(start - shift, end - shift) for start, end in some]) for some in gone]
        by_length = sorted(set(texts), key=lambda one: (len(one), one))
        leads = dict(zip(by_length, look.lead(look.model.network.logits(by_length)), strict=True))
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


def least_to_delete(look: Look, ranked: Sequence[Phrase], goal: str | None, most: int = 4) -> Removal | None:
    """The fewest of the strongest phrases whose deletion gives another class, or `goal`. Failing that, all tried."""
    strongest = [phrase for phrase in ranked if phrase.effect > 0][:most]
    tries = [strongest[:count] for count in range(1, len(strongest) + 1)]
    if not tries:
        return None
    logits = look.model.network.logits([without(look.item, [(one.start, one.end) for one in some]) for some in tries])
    results = [look.model.result_from(row, look.result.label) for row in logits]
    works = [result.label == goal if goal else result.label != look.result.label for result in results]
    at = works.index(True) if any(works) else -1
    return Removal(words=tuple(phrase.text for phrase in tries[at]), **output_of(results[at]))
