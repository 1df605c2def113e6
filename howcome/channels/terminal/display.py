"""Answers as they look in a terminal. Everything is printed as text, never as markup."""

import re
from string import ascii_lowercase

from rich.color import Color
from rich.console import Console
from rich.padding import Padding
from rich.style import Style
from rich.table import Table
from rich.text import Text

from howcome.core.answer import Answer, Chart
from howcome.core.claims.base import all_of
from howcome.core.claims.decision import ConceptReason

WIDEST = 100
LONGEST_BARS = 24
LONGEST_LABEL = 44
GAPS = 8
"""The indent, the spaces between a chart's columns, and its axis."""
CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """Without the control characters by which a cell or a column name could drive the terminal."""
    return CONTROL.sub("", text)


def new_console() -> Console:
    return Console(width=min(Console().width, WIDEST), highlight=False, markup=False, emoji=False)


def show(answer: Answer, console: Console, *, offers: bool = True) -> None:
    text = Text(printable(answer.text))
    text.highlight_words(
        [claim.name for claim in all_of(ConceptReason, answer.claims) if claim.name and claim.said], "bold"
    )
    console.print(text)
    if answer.chart and answer.chart.bars:
        console.print(Padding(_bars(answer.chart, console.width), (1, 0, 0, 2), expand=False))
    elif answer.chart and console.is_terminal and console.color_system and not console.no_color:
        _draw_pictures(answer.chart, console)
    if offers and (answer.buttons or answer.asks_feedback):
        offered = [
            f"[{letter}] {printable(button.title)}"
            for letter, button in zip(ascii_lowercase, answer.buttons, strict=False)
        ]
        console.print()
        if offered:
            console.print(*offered, sep="   " if len("   ".join(offered)) <= console.width else "\n", style="cyan")
        if answer.asks_feedback:
            console.print("Did this help? (yes / no)", style="dim")


def _draw_pictures(chart: Chart, console: Console) -> None:
    from howcome.kinds.deep.wording.overlays import thumbnail

    if (pixels := thumbnail(chart, console.width)) is None:
        return
    console.print()
    for uppers, lowers in zip(pixels[::2].tolist(), pixels[1::2].tolist(), strict=True):
        pairs = zip(uppers, lowers, strict=True)
        cells = (("▀", Style(color=Color.from_rgb(*upper), bgcolor=Color.from_rgb(*lower))) for upper, lower in pairs)
        console.print(Text.assemble(*cells))
    console.print(printable(chart.title), style="dim")


def _bars(chart: Chart, width: int) -> Table:
    room = width - GAPS - max(len(bar.note) for bar in chart.bars)
    longest = min(LONGEST_BARS, room // 2)
    left, right = (max([0.0, *(sign * bar.size for bar in chart.bars)]) for sign in (-1, 1))
    scale = longest / (left + right)
    zero = max(1, round(left * scale)) if left else 0
    table = Table.grid(padding=(0, 2))
    table.add_column(justify="right", max_width=min(LONGEST_LABEL, room - longest), overflow="fold")
    table.add_column(no_wrap=True)
    table.add_column(justify="right", style="dim")
    for bar in chart.bars:
        blocks = "█" * max(1, round(abs(bar.size) * scale))
        before, after = (blocks, "") if bar.size < 0 else ("", blocks)
        drawn = Text.assemble((before.rjust(zero), "dark_orange"), ("│", "dim"), (after, "dodger_blue2"))
        table.add_row(Text(printable(bar.label)), drawn, Text(bar.note))
    if chart.positive:
        table.caption = Text(printable(f"← {chart.negative} │ {chart.positive} →"), style="dim", justify="right")
    return table
