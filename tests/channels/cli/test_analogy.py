import json

from howcome.store.database import Database
from howcome.user_profiles.access import Accounts

FEEDER = ("typically_associated", "a full bird feeder", "hungry birds")


def test_a_member_contributes_and_only_an_operator_approves(howcome, home):
    database = Database(None, home)
    Accounts(database).add("sam", "member")
    database.close()

    fact = json.loads(howcome("analogy", "contribute", *FEEDER, "--user", "sam", "--json").stdout)["id"]
    refused = howcome("analogy", "approve", fact, "--user", "sam")
    assert refused.returncode == 1
    assert "Only the people who run the model" in refused.stderr
    assert fact in howcome("analogy", "review").stdout
    assert howcome("analogy", "approve", fact).stdout == "Approved 1.\n"
    assert "nothing to amend" in howcome("analogy", "amend", fact).stderr
    assert fact in howcome("analogy", "list", "--domain", "birds").stdout

    for user, value in (("sam", 4), ("alex", 5)):
        howcome("analogy", "rate", fact, f"helpfulness={value}", "--user", user)
    rows = map(json.loads, howcome("analogy", "agreement", "--json").stdout.splitlines())
    assert {"dimension": "helpfulness", "alpha": 0, "facts": 1, "raters": 2} in rows


def test_a_taboo_word_is_one_line_of_error(howcome):
    result = howcome("analogy", "contribute", *FEEDER, "--task", "which bird is this")
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr == '"bird" is a taboo word, as the task uses it. Try another domain.\n'


def test_scores_are_ranked(howcome):
    lines = [{"relation": FEEDER[0], "source": FEEDER[1], "outcome": outcome} for outcome in ("a trombone", FEEDER[2])]
    result = howcome("analogy", "score", "--rank", "--json", stdin="\n".join(map(json.dumps, lines)))
    assert [json.loads(line)["outcome"] for line in result.stdout.splitlines()] == [FEEDER[2], "a trombone"]
