from tests import made_up
from tests.claims import claim


def test_one_more_case_leaves_a_pattern_of_errors_as_it_was(assistant):
    def pattern():
        return claim(assistant.query({"asks": [{"kind": "error_patterns"}]}, model="growing"), "error_pattern")

    assistant.add("growing", **(table := made_up.churn()))
    before = pattern()
    for at, row in enumerate(table["data"].drop(columns="customerID").query("Age < 30")[:3].to_dict("records")):
        assistant.post_case("growing", f"new-{at}", row)
        after = pattern()
        assert all(after[field] == before[field] for field in ("conditions", "rows", "error"))
    assert claim(assistant.query({"asks": [{"kind": "score"}]}, model="growing"), "score")["rows"] > len(table["data"])
