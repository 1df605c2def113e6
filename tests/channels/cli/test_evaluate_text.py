import json

import pytest

EDGES = [["Frost", "Ice"]]


def lines(*items):
    return "".join(json.dumps(item) + "\n" for item in items)


def test_each_text_is_scored_in_order(howcome):
    right, wrong = ({"text": text, "edges": EDGES} for text in ("The frost causes ice.", "The ice causes frost."))
    done = howcome("evaluate", "text", "--json", stdin=lines(right, wrong))
    first, second = map(json.loads, done.stdout.splitlines())
    assert first["informativeness"] > second["informativeness"]
    assert second["reversed"] == ["Frost → Ice"]


def test_a_node_is_one_however_it_is_typed(howcome):
    item = {"text": "The frost causes ice. The ice causes falls.", "edges": [*EDGES, ["ICE ", "Falls"]]}
    scores = json.loads(howcome("evaluate", "text", "--json", stdin=lines(item)).stdout)
    assert scores["stated"] == ["Frost → Ice", "Ice → Falls"]


def test_an_answer_is_checked_against_its_claims(howcome):
    claims = [{"kind": "reason", "feature": "debt", "value": 900, "effect": 0.2, "said": True}]
    done = howcome("evaluate", "text", stdin=lines({"text": "It is your debt of 700.", "claims": claims}))
    assert done.stdout.endswith("; invented: 700\n")


def test_ratings_give_a_table_of_correlations(howcome):
    items = [{"text": "It is cold.", "clarity": n, "judge": str(-n)} for n in range(12)]
    table = howcome("evaluate", "text", "--correlate", stdin=lines(*items)).stdout
    rows = {line.split()[0]: line for line in table.splitlines()}
    assert "-1.00 (" in rows["judge"]
    assert "the scores are all the same" in rows["clarity"]


@pytest.mark.parametrize(
    ("item", "options", "cause"),
    [
        ({"edges": EDGES}, [], "keys text"),
        ({"text": 3}, [], "Text 1: text"),
        ({"text": "Hi.", "edges": [["A"]]}, [], "edges.0"),
        ({"text": "Hi.", "references": []}, [], "references"),
        ({"text": "Hi. " * 6000}, [], "20000"),
        ({"text": "Hi. " * 2000, "references": ["Hi."]}, [], "5,000 characters each"),
        ({"text": "Hi.", "claims": [{"kind": "reason", "said": True}] * 501}, [], "over 500 claims"),
        ({"text": "Hi."}, ["--correlate"], "no ratings"),
        ({"text": "Hi."}, ["--bertscore", "any"], "needs references"),
        ({"text": "Hi."}, ["--bleurt", "absent"], "no config.json"),
    ],
)
def test_bad_input_gets_one_line_with_the_cause(howcome, item, options, cause):
    done = howcome("evaluate", "text", *options, stdin=lines(item))
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, "", 1)
    assert cause in done.stderr
