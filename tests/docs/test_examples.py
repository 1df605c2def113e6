import doctest

import pytest

from tests.docs.examples import runs_of, steps_in
from tests.docs.pages import FENCE, PAGES


def pages_with(examples):
    return [pytest.param(page, id=page.name) for page in PAGES if examples(page.read_text())]


@pytest.mark.parametrize("page", pages_with(lambda text: list(steps_in(text))))
def test_commands_print_what_the_page_shows(page, tmp_path):
    stale = [run for run in runs_of(page.read_text(), tmp_path) if not run.agrees()]
    printed = "".join(f"$ {run.command}\n{run.printed}" for run in stale)
    assert not stale, f"{printed}\nIf that is right, run: python -m tests.docs.examples {page}"


@pytest.mark.parametrize("page", pages_with(lambda text: "\n>>> " in text))
def test_python_prompts_give_what_the_page_shows(page):
    code = "\n".join(block["code"] for block in FENCE.finditer(page.read_text()) if block["code"].startswith(">>> "))
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(code, {}, page.name, None, 0))
    assert results.attempted and not results.failed


def test_only_output_that_differs_in_its_words_is_stale(tmp_path):
    page = "```console\n$ echo one two three\none\ntwo …\n$ echo one two\none too\n$ echo one two\none\n```\n"
    assert [run.agrees() for run in runs_of(page, tmp_path)] == [True, False, False]
