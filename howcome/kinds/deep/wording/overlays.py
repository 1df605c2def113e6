"""Charts for pictures and texts."""

import base64
import re
from collections.abc import Sequence

import numpy as np

from howcome.core.answer import Bar, Chart
from howcome.kinds.deep.claims import Excerpt
from howcome.narration.charts import bar_chart, escape
from howcome.narration.numbers import signed
from howcome.narration.results import outcome
from howcome.narration.speaker import Speaker

SIDE, GAP, CAPTION = 224, 8, 24
LONGEST_CAPTION = 28
GLOW = np.array([255, 196, 0])
MOST_BARS = 8


def overlay(picture: np.ndarray, heat: np.ndarray, described: str) -> Chart:
    """What counted stays bright and glows, and the rest is dimmed, which needs no eye for colour."""
    low, high = np.quantile(heat, [0.4, 0.97])
    strength = ((heat - low) / max(high - low, 1e-12)).clip(0, 1)[..., None]
    lit = picture * (0.25 + 0.5 * strength) + 0.3 * strength * GLOW
    return side_by_side(described, [("The picture", picture), ("What counted", lit.clip(0, 255).astype(np.uint8))])


def side_by_side(title: str, pictures: Sequence[tuple[str, np.ndarray]]) -> Chart:
    from howcome.kinds.deep.model.pictures import encoded, resized

    height = round(SIDE * pictures[0][1].shape[0] / pictures[0][1].shape[1])
    width, shapes = len(pictures) * (SIDE + GAP) - GAP, []
    for at, (caption, pixels) in enumerate(pictures):
        left, content = at * (SIDE + GAP), base64.b64encode(encoded(resized(pixels, height, SIDE), "JPEG")).decode()
        caption = caption if len(caption) <= LONGEST_CAPTION else "…" + caption[1 - LONGEST_CAPTION :]
        shapes.append(
            f'<image x="{left}" width="{SIDE}" height="{height}" href="data:image/jpeg;base64,{content}"/>'
            f'<text x="{left + 4}" y="{height + 17}">{escape(caption)}</text>'
        )
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height + CAPTION}" width="{width}" role="img" '
        f'font-family="sans-serif" font-size="14"><title>{escape(title)}</title>'
        f'<rect width="100%" height="100%" fill="white"/>{"".join(shapes)}</svg>'
    )
    return Chart(title, svg)


def thumbnail(chart: Chart, columns: int) -> np.ndarray | None:
    """The pictures of a `side_by_side` chart as pixels, in an even number of rows: a terminal draws two to a line."""
    if not (contents := re.findall(r'<image [^>]*base64,([^"]+)"', chart.svg)):
        return None
    from howcome.kinds.deep.model.pictures import read_picture, resized

    pictures = [np.asarray(read_picture(base64.b64decode(content))) for content in contents]
    strip = np.hstack([np.pad(one, ((0, 0), (GAP, 0), (0, 0)), constant_values=255) for one in pictures])[:, GAP:]
    return resized(strip, 2 * max(1, round(columns * strip.shape[0] / strip.shape[1] / 2)), columns)


def phrase_chart(phrases: Sequence[Excerpt], label: str, speaker: Speaker) -> Chart | None:
    shown = [phrase for phrase in phrases[:MOST_BARS] if abs(phrase.effect) > abs(phrases[0].effect) / 50]
    bars = [Bar(one.feature, one.effect, signed(one.effect, probability=False) * speaker.technical) for one in shown]
    return bar_chart("What counted", bars, positive=f"towards {outcome(label, speaker)}", negative="away from it")
