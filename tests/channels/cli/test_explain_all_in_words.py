import pandas as pd

from tests import made_up
from tests.kinds.tables.actions.tables import frame


def test_only_those_with_one_result_get_their_reasons_in_words(assistant, howcome, tmp_path):
    table = made_up.churn()
    assistant.add("few", **table | {"data": table["data"][:60]})
    done = howcome(
        "explain-all", tmp_path / "letters.csv", "--model", "few", "--only", "yes", "--level", 8, "--jobs", 1
    )
    letters = pd.read_csv(tmp_path / "letters.csv", index_col="case", keep_default_na=False)
    assert list(letters.index) == list(frame("churn")[:60].query("predicted == 'yes'").index)

    case = letters.index[3]
    assistant.accounts.add("kim", cases=[("few", case)])
    assert (
        letters.text[case]
        == assistant.query({"case": case, "asks": [{"kind": "why"}]}, user="kim", level=8, style="plain").text
    )

    by_age = letters.filter(like="reason_").eq("Age").any(axis=1)
    assert by_age.any() and by_age.equals(letters.sensitive.str.contains("Age").astype(bool))
    assert f"Age is sensitive, and among the main reasons for {by_age.sum()} " in done.stderr


def test_an_outcome_that_the_model_lacks_is_refused_with_its_own(assistant, howcome, tmp_path):
    done = howcome("explain-all", tmp_path / "letters.csv", "--model", "fruit", "--only", "pear")
    assert done.returncode and "apple, banana, cherry" in done.stderr
    assert not list(tmp_path.glob("*letters*"))
