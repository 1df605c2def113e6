"""Small line charts, as SVG."""

from collections.abc import Mapping, Sequence
from html import escape

from howcome.narration.line_charts import round_ticks

WIDTH, HEIGHT = 440, 290
LEFT, RIGHT, TOP, BOTTOM = 66, 16, 34, 44
COLOURS = ("#2a78b5", "#d1712a", "#3f9468")
GUIDE = "#767676"

Points = Sequence[tuple[float, float]]


def line_chart(lines: Mapping[str, Points], guide: tuple[str, Points], *, across: str, up: str) -> str:
    """`guide` is what the lines are held against, and is dashed."""
    series = [(*guide, GUIDE), *((name, points, c) for (name, points), c in zip(lines.items(), COLOURS, strict=False))]
    xs = sorted({x for _, points, _ in series for x, _ in points})
    ticks = round_ticks([0, *(y for _, points, _ in series for _, y in points)])

    def at(x: float, y: float) -> tuple[float, float]:
        along, high = (x - xs[0]) / (xs[-1] - xs[0] or 1), (y - ticks[0]) / (ticks[-1] - ticks[0])
        return round(LEFT + along * (WIDTH - LEFT - RIGHT), 1), round(
            HEIGHT - BOTTOM - high * (HEIGHT - TOP - BOTTOM), 1
        )

    parts = [_text(at(x, 0)[0], HEIGHT - BOTTOM + 17, f"{x:g}") for x in xs]
    for tick in ticks:
        _, y = at(xs[0], tick)
        parts += [
            f'<path d="M{LEFT} {y}H{WIDTH - RIGHT}" stroke="#8884"/>',
            _text(LEFT - 6, y + 4, f"{tick:,g}", "end"),
        ]
    for place, (name, points, colour) in enumerate(series):
        spots, dashes = [at(*point) for point in points], ' stroke-dasharray="5 4"' * (colour == GUIDE)
        path, key = "M" + "L".join(f"{x} {y}" for x, y in spots), LEFT + place * (WIDTH - LEFT) // len(series)
        parts += [f'<path d="{path}M{key} 12h16" fill="none" stroke="{colour}" stroke-width="2"{dashes}/>']
        parts += [f'<circle cx="{x}" cy="{y}" r="3" fill="{colour}"/>' for x, y in spots if colour != GUIDE]
        parts += [_text(key + 21, 16, name, "start")]
    parts += [_text((LEFT + WIDTH - RIGHT) / 2, HEIGHT - 6, across)]
    parts += [f'<g transform="rotate(-90)">{_text(-(HEIGHT + TOP - BOTTOM) / 2, 12, up)}</g>']
    label = escape(f"{up}, by {across.lower()}")
    return f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{label}">{"".join(parts)}</svg>'


def _text(x: float, y: float, words: str, anchor: str = "middle") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" font-size="12" fill="currentColor">{escape(words)}</text>'
