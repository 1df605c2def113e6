import subprocess
import sys

import pytest

from howcome.language.parsing import read_pleasantry
from howcome.language.parsing.examples import templates_of
from howcome.language.parsing.pleasantries import KINDS

HEAVY = {"onnxruntime", "tokenizers", "numpy", "pandas", "howcome.language.parsing.lexicon"}


def loaded_by(code):
    script = f"import sys\n{code}\nprint(*sys.modules)"
    return set(
        subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    )


@pytest.mark.parametrize("kind", KINDS)
def test_each_example_is_read_as_its_own_kind(kind):
    assert {read_pleasantry(f" {line.upper()}! ").asks[0].kind for line in templates_of(kind)} == {kind}


@pytest.mark.parametrize("text", ["", "?", "hello, why was I declined?", "no 12", "yes 👎", "hello " * 1000])
def test_anything_more_is_left_to_the_parser(text):
    assert read_pleasantry(text) is None


def test_hello_loads_nothing_heavy():
    assert HEAVY.isdisjoint(
        loaded_by("from howcome.language.parsing import read_pleasantry as r; assert r('Hello') and r('thanks')")
    )
