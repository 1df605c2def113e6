"""The example sentences in data/questions/kinds: one file for each kind of question."""

import re
from functools import cache
from itertools import cycle

from howcome.core.files import read_text
from howcome.language.parsing.words import QUESTIONS, word_file

SLOT = re.compile(r"\{(\w+)\}")


@cache
def templates() -> dict[str, list[str]]:
    """By kind, with slots such as {group} and {column} still in them."""
    return {
        path.stem: [line for line in read_text(path).splitlines() if line.strip() and not line.startswith("#")]
        for path in sorted((QUESTIONS / "kinds").glob("*.txt"))
    }


def example_sentences() -> dict[str, list[str]]:
    """By kind, as whole sentences."""
    fillers = {slot: cycle(options) for slot, options in word_file("fillers").items()}
    return {
        kind: [SLOT.sub(lambda slot: next(fillers[slot[1]]), line) for line in lines]
        for kind, lines in templates().items()
    }
