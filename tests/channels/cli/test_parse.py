import json


def test_a_question_a_line_in_and_one_object_a_line_out(howcome):
    done = howcome("parse", "--model", "loan", stdin="Why was 1042 declined?\n\nWhat if my debt was 9k?\n")
    first, empty, last = map(json.loads, done.stdout.splitlines())
    assert (first["case"], first["asks"]) == ("1042", [{"kind": "why", "outcome": "declined"}])
    assert empty["doubt"]["kind"] == "unclear"
    assert last["changes"] == [["debt", "set", 9000]]


def test_a_line_that_is_too_long_is_named(howcome):
    done = howcome("parse", "--model", "loan", stdin=f"Why?\n{'x' * 3000}\n")
    assert done.returncode
    assert done.stderr.startswith("Line 2: That message has 3,000 characters")
