import csv
import json

import pytest

PUMP = "A pump draws in water. A filter traps the dirt. Clean water leaves the tap."
KIDNEY = "The kidney takes in blood. Tiny tubes catch the waste. Clean blood returns to the body."


def lines(*pairs):
    return "".join(json.dumps({"source": source, "target": target}) + "\n" for source, target in pairs)


def objects(text):
    return [json.loads(line) for line in text.splitlines()]


def test_a_bad_paragraph_in_a_stream_keeps_its_place_and_stops_nothing(howcome):
    done = howcome("analogy", "judge", "--json", stdin=lines((PUMP, "Blood flows."), ("", KIDNEY), (PUMP, KIDNEY)))
    short, empty, good = objects(done.stdout)
    assert done.returncode == 0
    assert (short["score"], short["analogous"], short["mapping"]) == (0, False, [])
    assert "target has only one step" in short["error"]
    assert "source is empty" in empty["error"]
    assert "Pair 2: The source is empty" in done.stderr
    assert good["analogous"] and len(good["mapping"]) == 3


@pytest.mark.parametrize(
    ("args", "stdin", "cause"),
    [
        (["judge", "--json"], lines((PUMP, "")), "target is empty"),
        (["judge", "--json"], lines((PUMP, 7)), "Pair 1: target"),
        (["judge", PUMP, "Blood flows."], "", "only one step"),
        (["judge", PUMP], "", "Give two processes"),
        (["match", "Flour is mixed with milk. The dough rises."], "", "No process in the library"),
        (["generate", "--topic", "forrest"], "", 'Did you mean "forest"'),
        (["generate", "--topic", "tree", "--domain", "clothes"], "", "It has some from animals and plants"),
        (["export", "missing.jsonl"], "", "doesn't exist"),
    ],
)
def test_bad_input_gets_one_line_with_its_cause(howcome, args, stdin, cause):
    done = howcome("analogy", *args, stdin=stdin)
    assert done.returncode == 1
    assert cause in done.stderr and len(done.stderr.splitlines()) == 1


def test_match_reads_a_list_from_standard_input(howcome):
    steps = (
        "- We look up earlier claims\n- We find the ones most similar to the new claim\n- We pay what those were paid"
    )
    (found,) = objects(howcome("analogy", "match", "--json", stdin=steps).stdout)
    assert found["topic"] == "neighbours" and found["mapping"]


def test_the_pipeline_from_library_to_table(howcome, tmp_path):
    queue, table = tmp_path / "queue.jsonl", tmp_path / "train.csv"
    stream = howcome("analogy", "generate", "--topic", "tree", "--topic", "linear", "--domain", "sports").stdout
    stream += lines((PUMP, "=" + KIDNEY), (PUMP, PUMP), (PUMP, "A flame melts wax. Soot stains the ceiling."))
    filtered = howcome("analogy", "filter", stdin=stream)
    assert filtered.stderr == "Kept 3 of 5.\n"
    howcome("analogy", "queue", queue, stdin=howcome("analogy", "distract", stdin=filtered.stdout).stdout)
    tree, linear, own = objects(queue.read_text())

    assert howcome("analogy", "vote", queue, "--reviewer", "a", stdin="y\nwhat\nn\nq\n").stdout.endswith(
        "1 left for a.\n"
    )
    howcome("analogy", "vote", queue, "--reviewer", "b", "--accept", own["id"], "--accept", linear["id"])
    howcome("analogy", "export", queue, "--out", table)
    with table.open(encoding="utf-8-sig") as file:
        first, second = csv.DictReader(file)
    assert (first["target_paragraph"], first["distractor_target_paragraph"]) == (tree["target"], tree["distractor"])
    assert second["random_target_paragraph"] == tree["target"]
    assert second["target_paragraph"] == "'=" + KIDNEY
