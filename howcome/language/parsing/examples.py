"""The example sentences in data/questions/kinds: one file for each kind of question."""

import re
from functools import cache
from itertools import cycle

from howcome.core.files import read_yaml
from howcome.language.parsing.words import QUESTIONS

SLOT = re.compile(r"\{(\w+)\}")


@cache
def templates() -> dict[str, list[str]]:
    """By kind, with slots such as {group} and {column} still in them."""
    return {path.stem: templates_of(path.stem) for path in sorted((QUESTIONS / "kinds").glob("*.txt"))}


def templates_of(kind: str) -> list[str]:
    lines = (QUESTIONS / "kinds" / f"{kind}.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line.strip() and not line.startswith("#")]


def example_sentences() -> dict[str, list[str]]:
    """By kind, as whole sentences."""
    fillers = {slot: cycle(options) for slot, options in read_yaml(QUESTIONS / "fillers.yml").items()}
    return {
        kind: [SLOT.sub(lambda slot: next(fillers[slot[1]]), line) for line in lines]
        for kind, lines in templates().items()
    }
