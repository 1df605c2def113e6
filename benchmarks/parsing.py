"""How often questions are read exactly right, and how long it takes.

FOLDER has questions/, with diabetes.csv and suites about it (*.jsonl), and tables/, with the three tables that the
suites in benchmarks/questions are about. docs/benchmarks.md says where they come from.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from time import perf_counter
from typing import Any

import numpy as np
import pandas as pd
from sklearn.dummy import DummyClassifier, DummyRegressor

from howcome.kinds.tables.model.intake import table_model
from howcome.language.parsing import Parser
from howcome.models.base import Model

OWN_SUITES = Path(__file__).parent / "questions"
TABLES = {
    "diabetes": ("questions", "y", None, []),
    "titanic": ("tables", "Survived", "PassengerId", ["Name", "Ticket", "Cabin"]),
    "penguins": ("tables", "species", None, []),
    "ames": ("tables", "SalePrice", "Order", ["PID"]),
}
"""For each: its folder, its target, its ids, and the columns that are left out."""
START = """
import sys, time
from howcome.core.card import Card
card = Card.model_validate_json(sys.stdin.read())
began = time.perf_counter()
from howcome.language.parsing import Parser
Parser(card, has_case=lambda _: False).parse("Why?")
print(time.perf_counter() - began)
"""


def meaning(question: dict[str, Any]) -> tuple[object, ...]:
    """A question without its order and defaults."""
    asks = {
        (ask["kind"], ask.get("top"), frozenset(ask.get("features", ())), ask.get("metric") or "accuracy")
        for ask in question["asks"]
    }
    where = {frozenset(map(tuple, group)) for group in question.get("where", ())}
    changes = set(map(tuple, question.get("changes", ())))
    return question.get("case"), where, bool(question.get("same_rows")), changes, asks


def measure(parser: Parser, suite: Path, limit: int | None) -> str:
    cases = [json.loads(line) for line in suite.read_text(encoding="utf-8").splitlines()][:limit]
    right, milliseconds = 0, []
    for case in cases:
        began = perf_counter()
        question = parser.parse(case["text"])
        milliseconds.append(1000 * (perf_counter() - began))
        right += meaning(question.to_dict()) in map(meaning, case["expected"])
    median, slow = np.percentile(milliseconds, [50, 95])
    return f"{suite.stem} | {len(cases)} | {right / len(cases):.1%} | {median:.1f} | {slow:.1f} |"


def model_for(name: str, data: Path) -> Model:
    """With its card as drafted. The parser never asks for a prediction, so any estimator will do."""
    folder, target, id_column, left_out = TABLES[name]
    table = pd.read_csv(data / folder / f"{name}.csv").drop(columns=left_out)
    estimator = DummyRegressor() if name == "ames" else DummyClassifier()
    estimator.fit(table.drop(columns=[target, *filter(None, [id_column])]), table[target])
    return table_model(name, estimator, table, target=target, id=id_column)


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("folder", type=Path)
    arguments.add_argument("--limit", type=int, help="the most questions to take from each suite")
    options = arguments.parse_args()

    public = sorted((options.folder / "questions").glob("*.jsonl"))
    off_topic = [suite for suite in public if suite.stem == "off_topic"]
    print("| Table | Suite | Questions | Exactly right | Median, ms | 95th percentile, ms |")
    print("|---|---|--:|--:|--:|--:|")
    for name in TABLES:
        model = model_for(name, options.folder)
        parser = Parser(model.card, has_case=model.has_case)
        parser.parse("Why?")
        for suite in public if name == "diabetes" else [*sorted(OWN_SUITES.glob(f"{name}*.jsonl")), *off_topic]:
            print(f"| {name} | {measure(parser, suite, options.limit)}")
    card = model.card.model_dump_json()
    start = subprocess.run([sys.executable, "-c", START], input=card, capture_output=True, text=True, check=True)
    print(f"\nA new process reads its first question after {float(start.stdout):.2f} s, imports included.")


if __name__ == "__main__":
    main()
