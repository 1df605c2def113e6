"""The README and the pages under docs/."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r"^ *```(?P<language>\w*)\n(?P<code>.*?)^ *```$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^(?P<prompt>[$>]) (?P<typed>(?:.*\\\n)*.*)\n(?P<shown>(?:(?![$>] ).*\n)*)", re.MULTILINE)


def example(page, language, holding=""):
    """The first block of a page that is in this language, and holds these words."""
    blocks = FENCE.finditer((ROOT / "docs" / page).read_text())
    return next(block["code"] for block in blocks if block["language"] == language and holding in block["code"])
