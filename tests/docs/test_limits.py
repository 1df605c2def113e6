import ast
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
LINES = (ROOT / "docs" / "limits.md").read_text(encoding="utf-8").splitlines()
ROWS = [[cell.strip(" `") for cell in line.split("|")] for line in LINES if re.match(r"\| (?!What \|)", line)]
SCALES = {"kB": 10**3, "MB": 10**6, "million": 10**6, "minutes": 60}


def constant(dotted):
    """Read from the source, as some of these modules need an extra or Rasa's environment to be imported."""
    *module, name = dotted.split(".")
    source = (ROOT / "howcome").joinpath(*module).with_suffix(".py").read_text(encoding="utf-8")
    [value] = re.findall(rf"^{name} = (.+)", source, re.MULTILINE)
    return ast.literal_eval(value)


@pytest.mark.parametrize(("limit", "name"), [(row[2], row[3]) for row in ROWS], ids=[row[3] for row in ROWS])
def test_the_page_states_each_limit_as_the_code_has_it(limit, name):
    number, unit, *_ = [*limit.partition(". ")[0].split(), ""]
    assert int(number.replace(",", "")) * SCALES.get(unit, 1) == constant(name)


def test_each_limit_is_stated_once():
    assert 0 < len(ROWS) == len({row[3] for row in ROWS})
