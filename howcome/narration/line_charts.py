"""Lines over one axis: the `Plot` that a page draws, and the same as an SVG for notebooks and files."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import cycle
from math import ceil, floor, log10

from howcome.core.answer import Chart, Line, Mark, Plot, Tick
from howcome.narration.charts import AWAY, TOWARDS, WIDTH, escape

HEIGHT, LEFT, RIGHT, TOP, BOTTOM = 300, 90, 50, 44, 70
COLOURS = (TOWARDS, "#7a5bb5", "#3f9468", "#767676")
MOST_STEPS = 5


def line_chart(
    title: str,
    xs: Sequence[float],
    lines: Mapping[str, Sequence[float | None]],
    *,
    across: str,
    x_words: Callable[[float], str],
    y_words: Callable[[float], str],
    x_ticks: Sequence[Tick] = (),
    reach: Sequence[float] = (),
    stepped: bool = False,
    rule: Tick | None = None,
    marks: Sequence[Mark] = (),
    spans: Sequence[tuple[float, float]] = (),
    spans_mean: str = "",
) -> Chart:
    """`xs` ascend, and are ticked at round numbers unless `x_ticks` are given. The y axis takes in all of `reach`."""
    heights = [*reach, *(y for ys in lines.values() for y in ys if y is not None), *([rule.at] if rule else [])]
    places = tuple(Tick(x, x_words(x)) for x in xs)
    plot = Plot(
        across=across,
        places=places,
        lines=tuple(
            Line(name, tuple(ys), tuple("" if y is None else y_words(y) for y in ys), stepped)
            for name, ys in lines.items()
        ),
        x_ticks=tuple(x_ticks or (Tick(x, x_words(x)) for x in _ticks_within(xs))),
        y_ticks=tuple(Tick(y, y_words(y)) for y in round_ticks(heights)),
        rule=rule,
        marks=tuple(marks),
        spans=tuple(spans),
        spans_mean=spans_mean,
    )
    return Chart(title, _svg(title, plot), plot=plot)


def round_ticks(values: Sequence[float]) -> list[float]:
    """Evenly spaced round numbers, from at or below the lowest value to at or above the highest."""
    low, high = min(values, default=0), max(values, default=0)
    if high - low <= 1e-9 * abs(high):
        return [low, low + max(1, abs(low) / 10)]
    unit = 10 ** floor(log10((high - low) / MOST_STEPS))
    step = next(unit * factor for factor in (1, 2, 5, 10) if (high - low) / (unit * factor) <= MOST_STEPS + 1e-9)
    return [float(f"{step * count:.12g}") for count in range(floor(low / step + 1e-9), ceil(high / step - 1e-9) + 1)]


def _ticks_within(xs: Sequence[float]) -> Sequence[float]:
    """A column of whole numbers is ticked at no halves."""
    is_whole = not any(x % 1 for x in xs)
    ticks = [x for x in round_ticks(xs) if xs[0] <= x <= xs[-1] and not (is_whole and x % 1)]
    return ticks if len(ticks) > 1 else sorted({xs[0], xs[-1]})


def _svg(title: str, plot: Plot) -> str:
    """As an image on a page it can't take the page's colours, so it brings its own paper."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}" role="img" '
        f'font-family="sans-serif" font-size="14" fill="#222"><title>{escape(title)}</title>'
        f'<rect width="{WIDTH}" height="{HEIGHT}" rx="6" fill="#fff"/>'
        f'<text x="8" y="18" font-weight="bold">{escape(title)}</text>{"".join(_shapes(plot))}</svg>'
    )


def _shapes(plot: Plot) -> Iterator[str]:
    (first, last), (low, high) = ((ticks[0].at, ticks[-1].at) for ticks in (plot.places, plot.y_ticks))
    floor_y, right = HEIGHT - BOTTOM, WIDTH - RIGHT

    def x_of(x: float) -> float:
        return round(LEFT + (right - LEFT) * (x - first) / (last - first or 1), 1)

    def y_of(y: float) -> float:
        return round(floor_y - (floor_y - TOP) * (y - low) / (high - low), 1)

    for start, end in plot.spans:
        yield f'<path d="M{x_of(start)} {TOP}H{x_of(end)}V{floor_y}H{x_of(start)}z" fill="{AWAY}" opacity=".18"/>'
    for y, words in plot.y_ticks:
        yield f'<path d="M{LEFT} {y_of(y)}H{right}" stroke="#ddd"/>' + _text(LEFT - 8, y_of(y) + 5, "end", words)
    yield from (_text(x_of(x), floor_y + 20, "middle", words) for x, words in plot.x_ticks)
    yield _text((LEFT + right) / 2, floor_y + 42, "middle", plot.across)
    if plot.rule:
        yield f'<path d="M{LEFT} {y_of(plot.rule.at)}H{right}" stroke="#777" stroke-dasharray="5 4"/>'
    for line, colour in zip(plot.lines, cycle(COLOURS)):
        onward = "H{}V{}" if line.stepped else "L{} {}"
        steps = (
            ("M{} {}h0" if before is None else onward).format(x_of(x), y_of(y))
            for (x, _), y, before in zip(plot.places, line.ys, (None, *line.ys), strict=False)
            if y is not None
        )
        yield f'<path d="{"".join(steps)}" fill="none" stroke="{colour}" stroke-width="3" stroke-linecap="round"/>'
    for place, (x, y, _) in enumerate(plot.marks):
        paint = 'fill="#fff" stroke="#222" stroke-width="2"' if place else f'fill="{AWAY}"'
        yield f'<circle cx="{x_of(x)}" cy="{y_of(y)}" r="6" {paint}/>'
    key = [(colour, f"— {line.name}") for line, colour in zip(plot.lines, cycle(COLOURS)) if plot.lines[1:]]
    key += [("#222", f"○ {mark.words}") if at else (AWAY, f"● {mark.words}") for at, mark in enumerate(plot.marks)]
    key += [("#555", f"- - {plot.rule.words}")] if plot.rule else []
    key += [(AWAY, f"▒ {plot.spans_mean}")] if plot.spans else []
    entries = "".join(f'<tspan dx="14" fill="{colour}">{escape(words)}</tspan>' for colour, words in key)
    yield f'<text y="{HEIGHT - 8}" font-size="13">{entries}</text>'


def _text(x: float, y: float, anchor: str, words: str) -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{escape(words)}</text>'
