import io
import re
from dataclasses import replace

import numpy as np
import pytest
from rich.console import Console

from howcome.channels.terminal.display import show
from howcome.core.answer import Bar, Chart
from howcome.kinds.deep.wording import overlays


def shown(answer, **options):
    console = Console(file=io.StringIO(), markup=False, no_color=False, **options)
    show(answer, console)
    return console.file.getvalue()


@pytest.mark.parametrize("width", [40, 60, 100])
def test_a_narrow_terminal_cuts_no_bar_and_breaks_no_suggestion(talk, width):
    bars = (Bar("a long name " * 5, -1.0, "-100"), Bar("short", 1.0, "+100"))
    answer = replace(talk("Why?", model="loan"), chart=Chart("What counted", "", bars))
    text = shown(answer, width=width)
    against, towards = re.findall("█+", text)
    assert against == towards and "…" not in text and "+100" in text
    assert all(button.title in text for button in answer.buttons)


def test_pictures_are_drawn_two_pixels_to_a_character_where_there_is_colour(talk, monkeypatch):
    monkeypatch.setattr(overlays, "thumbnail", lambda *_: np.array([[[1, 2, 3]], [[4, 5, 6]]], dtype=np.uint8))
    answer = replace(talk("Why?", model="loan"), chart=Chart("Where it looked", ""))
    assert "38;2;1;2;3;48;2;4;5;6m▀" in shown(answer, force_terminal=True, color_system="truecolor")
    assert "▀" not in shown(answer, force_terminal=False)
