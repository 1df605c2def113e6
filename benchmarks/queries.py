"""How long each kind of Question takes, warm, on several kinds of model and as the table grows."""

import argparse
import json
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median
from typing import Any

from answers import served
from customers import CLASSIFIERS, fitted

from howcome import Assistant

Query = Callable[[dict[str, Any]], object]

RICH = [[["income", ">", "NUMBER"]]]
RAISE = [["income", "add", "NUMBER"]]
TWO_WHAT_IFS = [{"changes": RAISE}, {"changes": [["debt", "add", -5]]}]
TWO_GROUPS = [{"where": [[["region", "=", "a"]]]}, {"rest": True}]


def asking(kind: str, where: Any = (), changes: Any = (), **ask: Any) -> dict[str, Any]:
    return {"where": where, "changes": changes, "asks": [{"kind": kind, **ask}]}


QUESTIONS = {
    "why": {"case": "CASE", **asking("why")},
    "similar cases": {"case": "CASE", **asking("similar")},
    "a case's interactions": {"case": "CASE", **asking("interactions")},
    "what matters for a group": asking("importance", RICH),
    "interactions in a group": asking("interactions", RICH),
    "count, filtered": asking("count", [[["debt", ">", {"column": "income"}], ["@score", ">", 0.7]]]),
    "rates by two columns": asking("prediction", by=["region", "age"]),
    "statistic by two columns": asking("statistic", features=["debt"], by=["plan", "@label"]),
    "error rate by two columns": asking("score", metric="false_positive_rate", by=["region", "plan"]),
    "ROC AUC by a column": asking("score", metric="roc_auc", by=["region"]),
    "top 5 by score": asking("show", RICH, order="@score", descending=True),
    "close calls": asking("show", [[["@close", "=", True]]]),
    "worst errors": asking("errors"),
    "error patterns": asking("error_patterns"),
    "confusion matrix": asking("confusion"),
    "another threshold": asking("threshold", threshold=0.3),
    "what-if for all rows": asking("prediction", changes=RAISE),
    "two groups compared": asking("compare", scopes=TWO_GROUPS),
    "two what-ifs compared": asking("compare", scopes=TWO_WHAT_IFS),
    "commonest reasons": asking("common_reasons", RICH),
    "commonest reasons, no case shared": asking("common_reasons", [[["debt", ">", "NUMBER"], ["debt", "<=", "NEXT"]]]),
    "fairness": asking("fairness", by=["age"]),
    "a case's curve": {"case": "CASE", **asking("dependence", features=["income"])},
    "a curve over a group": asking("dependence", RICH, features=["income"]),
    "tipping point": {"case": "CASE", **asking("tipping_point", features=["income"])},
    "two cases compared": asking("compare", scopes=[{"case": "CASE"}, {"case": "0"}]),
    "a case beside a group": {"case": "CASE", **asking("compare", scopes=TWO_GROUPS[:1])},
    "a case's what-ifs compared": {"case": "CASE", **asking("compare", scopes=TWO_WHAT_IFS)},
    "advice": {"case": "CASE", **asking("recourse", without=["debt"])},
    "a described case": {"described": [["age", "set", "NUMBER"]], "asks": [{"kind": "prediction"}]},
}


@contextmanager
def python(home: Path) -> Iterator[Query]:
    with closing(Assistant(home=home)) as assistant:
        yield lambda question: assistant.query(question, model="customers")


@contextmanager
def http(home: Path) -> Iterator[Query]:
    with served(home) as post:
        yield lambda question: post("/api/query?model=customers", json.dumps(question))["kind"]


INTERFACES = {"Python": python, "HTTP": http}


def timed(kind: str, rows: int, options: argparse.Namespace) -> dict[str, tuple[float, float]]:
    """For each question, the milliseconds of its first time, and the median with other cases and numbers."""
    clock, found = time.process_time if options.cpu else time.perf_counter, {}
    with tempfile.TemporaryDirectory() as home:
        with closing(Assistant(home=home)) as assistant:
            assistant.add("customers", *fitted(rows, kind), target="churn")
        with INTERFACES[options.interface](Path(home)) as query:
            query({"case": "0", **asking("why")})
            for place, (name, question) in enumerate(QUESTIONS.items()):
                times = []
                for turn in range(1, options.repeats + 2):
                    text = json.dumps(question).replace("CASE", str(place + len(QUESTIONS) * turn))
                    text = text.replace('"NUMBER"', str(60 + 5 * turn)).replace('"NEXT"', str(65 + 5 * turn))
                    started = clock()
                    query(json.loads(text))
                    times.append(1000 * (clock() - started))
                found[name] = times[0], median(times[1:])
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--models", nargs="+", choices=CLASSIFIERS, default=["boosting", "lightgbm", "forest", "neural"]
    )
    parser.add_argument("--rows", type=int, nargs="+", default=[5_000, 50_000])
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--interface", choices=INTERFACES, default="Python")
    parser.add_argument("--cpu", action="store_true", help="count this process's processor time, on a busy machine")
    options = parser.parse_args()
    results = [[timed(kind, rows, options) for rows in options.rows] for kind in options.models]
    sizes = " / ".join(f"{rows:,}" for rows in options.rows)
    print(f"| {options.interface}, median ms at {sizes} rows | {' | '.join(options.models)} |")
    print("|---|" + "---:|" * len(results))
    for name in QUESTIONS:
        print(f"| {name} |", " | ".join(" / ".join(f"{one[name][1]:.0f}" for one in each) for each in results), "|")
    slowest = (" / ".join(f"{max(first for first, _ in one.values()):.0f}" for one in each) for each in results)
    print("| The slowest first time |", " | ".join(slowest), "|")


if __name__ == "__main__":
    main()
