"""What retraining the reader rests on."""

import pytest

from scripts.reader.corpus import read_table
from scripts.reader.examples import setting_of
from scripts.reader.labelled import as_labelled, parser_of
from tests.language.parsing.suites import meaning

HEADER = """rows: order, orders
target: Returned = Yes | No
Price 5..400
PreviousReturns 0..9
Carrier = Post | Courier | Locker
post_and_packing 0..15
Margin -20..90
g_load 1..9000
Wrap = 1 | 0
Cover = insured | tracked | basic
---
"""


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("count :: how many [cost|Price] over [50|f Price>]", "[Price>50] count"),
        ("count :: how many have no [carrier|f Carrier=?]", "[Carrier=None] count"),
        ("importance :: does [post and packing|a post_and_packing] count", "importance(post_and_packing)"),
        ("count :: how many are [uninsured|f Cover=insured]", "[Cover!=insured] count"),
        ("prediction :: what if we keep the [wrap|c Wrap=0]", "{Wrap=1} prediction"),
        ("prediction :: what if we don't keep the [wrap|c Wrap=0]", "{Wrap=0} prediction"),
        ("count :: how many have a [negative|f Margin low] margin", "[Margin<0] count"),
        ("count :: how many are over [40%|f Price>]", "[@score>0.4] count"),
        ("count :: how many are between [45|f Price>=] and [55%|f Price<=]", "[@score<=0.55&@score>=0.45] count"),
        ("count :: [price|Price] of [14|f Price=] or [15|f Price<=]", "[Price=14|Price=15] count"),
        ("count :: [g load|g_load] over [3|f g_load>] kg", "[g_load>3] count"),
        ("why :: [12%|case]? how come", "why"),
    ],
)
def test_a_sentences_labels_become_the_question_that_it_is_scored_against(tmp_path, line, meant):
    (path := tmp_path / "a_orders.txt").write_text(HEADER + line, encoding="utf-8")
    setting = setting_of(read_table(path))
    assert meaning(as_labelled(setting.examples[0], parser_of(setting))) == meant
