import subprocess
import sys

import pytest

from howcome.core.card import Card
from howcome.core.errors import HowcomeError
from howcome.core.typed_yaml import MOST_BYTES, read_typed

CLEAN = """\
name: m
outcomes: {no: {name: no}, yes: {name: yes}}
threshold: 0.7
columns:
  Pay:
    name: pay
    easy_name: money
    change: up
    synonyms: [wages, salary]
"""


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "card.yml").write_text(text, encoding="utf-8")
        return read_typed(Card, tmp_path / "card.yml")

    return read


@pytest.mark.parametrize(
    "text",
    [
        f"```yaml\n{CLEAN}```\n",
        CLEAN.replace(": pay", ":\xa0pay").replace("    change", "\xa0" * 4 + "change"),
        CLEAN.replace("easy_name", "Easy name").replace("columns", "COLUMNS").replace(": up", ": Up"),
        CLEAN.replace("[wages, salary]", "wages, salary").replace("0.7", "0,7"),
        CLEAN + "about:\nfavourable: null\n",
    ],
)
def test_yaml_as_people_type_it_reads_like_clean_yaml(read, text):
    assert read(text) == read(CLEAN)
    assert (list(read(text).outcomes), list(read(text).columns)) == (["no", "yes"], ["Pay"])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN + "\tunit: $\n", "line 10 is indented with a tab"),
        (CLEAN + "    unit: %\n", "in line 10. Put the value in quotation marks"),
        (CLEAN + "    name: wage\n", '"name" is given twice, in line 10'),
        ("a: &a [x, x]\nb: [*a, *a]\n", "aliases"),
        ("a: " + "[" * 11 + "]" * 11, "nested too deeply"),
        ("#" * (MOST_BYTES + 1), "over 5 MB"),
    ],
    ids=["tab", "percent", "twice", "aliases", "deep", "long"],
)
def test_bad_yaml_gets_its_cause(read, text, message):
    with pytest.raises(HowcomeError, match=message):
        read(text)


def test_the_default_settings_load_without_the_decoder_of_users_files():
    code = "import sys; from howcome.core.settings import load_settings; load_settings(); print('bs4' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
