"""A network as a picture: causes above their effects, in the colour of the text around it."""

import textwrap
from collections.abc import Collection, Mapping, Sequence
from graphlib import TopologicalSorter
from itertools import pairwise
from statistics import fmean

from howcome.core.answer import Bar, Chart
from howcome.core.claims.base import Claim, all_of
from howcome.kinds.networks.claims import Belief, Finding, Influence, Link, Route
from howcome.kinds.networks.wording.terms import Probability, Shift, likelihood, state_words, value_words
from howcome.narration.charts import AWAY, TOWARDS, escape
from howcome.narration.details import name_of
from howcome.narration.messages import render, say
from howcome.narration.speaker import Speaker

WIDTH, HEIGHT, GAP, ROW, MARGIN, LINE = 132, 54, 16, 100, 30, 15
LETTERS_A_LINE = 18
LEAST_WIDTH, WIDEST_SHOWN = 400, 900
SWEEPS = 4

Place = str | tuple[str, str, int]
"""A node, or where a link passes through a row."""
Point = tuple[float, float]


def network_chart(claims: Sequence[Claim], speaker: Speaker, *, keys: Collection[str], title: str) -> Chart:
    """Of the nodes in `keys`, and of the links among the claims."""
    links = [(link.cause, link.effect) for link in all_of(Link, claims) if {link.cause, link.effect} <= set(keys)]
    known = {found.node: found.state for found in all_of(Finding, claims) if found.state is not None}
    notes = {key: value_words(key, state, speaker) for key, state in known.items()}
    beliefs = [belief for belief in all_of(Belief, claims) if not belief.known]
    notes |= {belief.node: _note(belief, speaker) for belief in beliefs}
    travelled = {frozenset((a.node, b.node)) for route in all_of(Route, claims) for a, b in pairwise(route.steps)}
    centres, lines, (width, height) = layout(list(keys), links)
    colours = dict.fromkeys(known, AWAY) | {belief.node: TOWARDS for belief in beliefs[:1]}
    shapes = [_arrow(line, bold=frozenset(link) in travelled) for link, line in zip(links, lines, strict=True)]
    shapes += [_box(centres[key], name_of(key, speaker), notes.get(key, ""), colours.get(key)) for key in keys]
    legend = "; ".join(
        ["orange: known"] * any(key in known for key in keys)
        + ["thick arrows: the paths in the answer"] * bool(travelled)
    )
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{min(width, WIDEST_SHOWN)}" '
        f'role="img" font-family="sans-serif" font-size="13" fill="currentColor"><title>{escape(title)}</title>'
        f'<text x="0" y="16" font-size="14" font-weight="bold">{escape(title)}</text>{"".join(shapes)}'
        f'<text x="0" y="{height - 6}" opacity=".7">{legend}</text></svg>'
    )
    if bars := tuple(_bar(found, speaker) for found in all_of(Influence, claims) if found.said and found.effect):
        return Chart(title, svg, bars, positive="more likely", negative="less likely", picture=True)
    return Chart(title, svg)


def layout(
    keys: Sequence[str], links: Sequence[tuple[str, str]]
) -> tuple[dict[Place, Point], list[list[Point]], tuple[int, int]]:
    """The centre of each node, the points of each link, and the size. A long link has a lane in each row it passes."""
    row = _rows_of(keys, links)
    chains: list[list[Place]] = [[a, *((a, b, at) for at in range(row[a] + 1, row[b])), b] for a, b in links]
    rows: list[list[Place]] = [[key for key in keys if row[key] == at] for at in range(max(row.values()) + 1)]
    neighbours: dict[Place, list[Place]] = {key: [] for key in keys}
    for chain in chains:
        for at, lane in enumerate(chain[1:-1], start=row[str(chain[0])] + 1):
            rows[at].append(lane)
        for upper, lower in pairwise(chain):
            neighbours.setdefault(upper, []).append(lower)
            neighbours.setdefault(lower, []).append(upper)
    across = {place: x for places in rows for place, x in _spread(places, dict.fromkeys(places, 0.0)).items()}
    for places in (*rows, *reversed(rows)) * SWEEPS:
        wanted = {place: fmean(across[other] for other in neighbours[place] or [place]) for place in places}
        across |= _spread(sorted(places, key=wanted.__getitem__), wanted)
    left, right = min(across.values()), max(across.values())
    width = max(round(right - left) + WIDTH + GAP, LEAST_WIDTH)
    centres = {
        place: (across[place] + (width - left - right) / 2, MARGIN + HEIGHT / 2 + at * ROW)
        for at, places in enumerate(rows)
        for place in places
    }
    lines = [[(x, y + side * HEIGHT / 2) for x, y in map(centres.__getitem__, c) for side in (-1, 1)] for c in chains]
    return centres, [line[1:-1] for line in lines], (width, 2 * MARGIN + HEIGHT + (len(rows) - 1) * ROW)


def _rows_of(keys: Sequence[str], links: Sequence[tuple[str, str]]) -> dict[str, int]:
    """Each node lies below its parents, and just above its highest child."""
    parents = {key: [a for a, b in links if b == key] for key in keys}
    order, row = list(TopologicalSorter(parents).static_order()), dict.fromkeys(keys, 0)
    for key in order:
        row[key] = max((row[parent] + 1 for parent in parents[key]), default=0)
    for key in reversed(order):
        row[key] = min((row[b] - 1 for a, b in links if a == key), default=row[key])
    return row


def _spread(places: Sequence[Place], wanted: Mapping[Place, float]) -> dict[Place, float]:
    """In this order, as near to where they are wanted as they can be without touching."""
    across, edge = {}, float("-inf")
    for place in places:
        half = (WIDTH * isinstance(place, str) + GAP) / 2
        across[place] = max(wanted[place], edge + half)
        edge = across[place] + half
    drift = fmean(across[place] - wanted[place] for place in places)
    return {place: x - drift for place, x in across.items()}


def _arrow(line: Sequence[Point], *, bold: bool) -> str:
    """Its head is drawn in place: markers would need ids, which clash between the pictures on one page."""
    *way, (x, y) = line
    x += max(-WIDTH / 3, min(WIDTH / 3, (way[-1][0] - x) / 5))
    curves = "".join(
        f"C{x1:.0f},{(y1 + y2) / 2:.0f} {x2:.0f},{(y1 + y2) / 2:.0f} {x2:.0f},{y2:.0f}"
        for (x1, y1), (x2, y2) in pairwise([*way, (x, y - 8)])
    )
    colour, weight, opacity = (TOWARDS, 3, 1) if bold else ("currentColor", 1.2, 0.6)
    return (
        f'<g opacity="{opacity}"><path d="M{way[0][0]:.0f},{way[0][1]:.0f}{curves}" fill="none" stroke="{colour}" '
        f'stroke-width="{weight}"/><path d="M{x:.0f},{y:.0f}l-5,-9h10z" fill="{colour}"/></g>'
    )


def _box(centre: Point, name: str, note: str, colour: str | None) -> str:
    (x, y), wrapped = centre, textwrap.wrap(name, LETTERS_A_LINE, max_lines=2, placeholder="…")
    lines = [*((line, "normal") for line in wrapped), *([(_cut(note), "bold")] if note else [])]
    texts = "".join(
        f'<text x="{x:.0f}" y="{y + 4 + (at - (len(lines) - 1) / 2) * LINE:.0f}" text-anchor="middle" '
        f'font-weight="{weight}">{escape(line)}</text>'
        for at, (line, weight) in enumerate(lines)
    )
    paint = colour or "currentColor"
    return (
        f'<g><title>{escape(name)}</title><rect x="{x - WIDTH / 2:.0f}" y="{y - HEIGHT / 2:.0f}" width="{WIDTH}" '
        f'height="{HEIGHT}" rx="9" fill="{paint}" fill-opacity="{0.2 if colour else 0.05}" stroke="{paint}" '
        f'stroke-width="{2 if colour else 1}"/>{texts}</g>'
    )


def _cut(note: str) -> str:
    return note if len(note) <= LETTERS_A_LINE else f"{note[: LETTERS_A_LINE - 1]}…"


def _note(belief: Belief, speaker: Speaker) -> str:
    figure = likelihood(belief.probability) if speaker.young else Probability(belief.probability)
    size = render(figure, speaker).split(",")[0]
    is_yes = belief.state == speaker.card.columns[belief.node].yes
    return size if is_yes else f"{value_words(belief.node, belief.state, speaker)}: {size}"


def _bar(influence: Influence, speaker: Speaker) -> Bar:
    note = render(say("network.bar", size=Shift(influence.effect), up=influence.effect >= 0), speaker)
    return Bar(state_words(influence.node, influence.state, speaker), influence.effect, note)
