"""How long each kind of answer takes from Python and from the shell, and how much memory a chat holds.

The tables are generated, and the model is a scikit-learn pipeline: imputing, scaling, one-hot encoding and boosting.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

HOWCOME = Path(sys.executable).with_name("howcome")
NUMBERS = "age income debt savings rent loan_amount tenure balance spending visits calls orders refunds distance rating"
CATEGORIES = ("region", "plan", "channel", "segment", "device")
WHY = "Why did case {case} get this result?"
QUESTIONS = {
    "why, plain": (WHY, "plain"),
    "why, concept": (WHY, "concept"),
    "why, analogy": (WHY, "analogy"),
    "what would have to change": ("What would have to change for case {case} to get a different result?", None),
    "what if": ("What if the income of case {case} were 40?", None),
    "was it this column": ("Did debt matter for case {case}?", None),
    "similar cases": ("Show cases similar to case {case}", None),
    "interactions": ("Which features interact for case {case}?", None),
    "what matters overall": ("What matters most overall?", None),
    "what matters for a group": ("What matters most for people with income over {case}?", None),
    "count": ("How many people have income over {case}?", None),
    "score by group": ("What is the accuracy by region?", None),
    "patterns of errors": ("What are the patterns in its errors?", None),
    "hello": ("Hello", None),
}


def add_model(home: Path, rows: int) -> None:
    import numpy as np
    import pandas as pd
    from sklearn.compose import make_column_transformer
    from sklearn.ensemble import GradientBoostingClassifier
    from sklearn.impute import SimpleImputer
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import OneHotEncoder, StandardScaler

    from howcome import Assistant

    random, numbers = np.random.default_rng(0), NUMBERS.split()
    table = pd.DataFrame(random.gamma(4, 20, (rows, len(numbers))).round(1), columns=numbers)
    table = table.assign(**{name: random.choice(list("abcd"), rows) for name in CATEGORIES})
    odds = table[numbers] @ (random.normal(size=len(numbers)) / 40) + table.income * (table.plan == "a") / 50
    truth = np.where(odds + random.normal(size=rows) > odds.median(), "yes", "no")
    prepare = make_column_transformer(
        (make_pipeline(SimpleImputer(), StandardScaler()), numbers),
        (OneHotEncoder(handle_unknown="ignore", sparse_output=False), list(CATEGORIES)),
    )
    model = make_pipeline(prepare, GradientBoostingClassifier(random_state=0)).fit(table[:5000], truth[:5000])
    Assistant(home=home).add("customers", model, table.assign(churn=truth), target="churn")


def milliseconds(work: Callable[..., object], *arguments: object, **options: object) -> float:
    started = time.perf_counter()
    work(*arguments, **options)
    return 1000 * (time.perf_counter() - started)


def from_python(home: Path, repeats: int) -> dict[str, float]:
    """Each question is about a case that has not been asked about."""
    from howcome import Assistant

    assistant, cases, times = Assistant(home=home), iter(range(10, 10_000)), {}
    for name, (question, style) in QUESTIONS.items():
        texts = [
            question.format(case=next(cases) if "case {" in question else 50 + turn) for turn in range(repeats + 1)
        ]
        times[name] = median([milliseconds(assistant.ask, text, user=name, style=style) for text in texts][1:])
    return times


def from_shell(home: Path, *arguments: str, stdin: str = "") -> tuple[float, float]:
    """Seconds and peak megabytes."""
    started, environment = time.perf_counter(), os.environ | {"HOWCOME_HOME": str(home)}
    process = subprocess.Popen([HOWCOME, *arguments], env=environment, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL)
    assert process.stdin
    process.stdin.write(stdin.encode())
    process.stdin.close()
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"howcome {arguments[0]} failed")
    return time.perf_counter() - started, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def main() -> None:
    from concurrent.futures import ProcessPoolExecutor

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--rows", type=int, default=5000, help="of the usual table; the large one has ten times as many"
    )
    parser.add_argument("--repeats", type=int, default=15)
    options = parser.parse_args()

    # The work is done in other processes, as a child's peak memory starts from its parent's.
    with tempfile.TemporaryDirectory() as scratch, ProcessPoolExecutor(1) as pool:
        homes = {rows: Path(scratch, str(rows)) for rows in (options.rows, 10 * options.rows)}
        for rows, home in homes.items():
            pool.submit(add_model, home, rows).result()
        times = [pool.submit(from_python, home, options.repeats).result() for home in homes.values()]
        sizes = " | ".join(f"{rows:,} rows" for rows in homes)
        print(f"| Warm answer from Python, median ms | {sizes} |\n|---|---:|---:|")
        for name in QUESTIONS:
            print(f"| {name} | {' | '.join(f'{column[name]:.1f}' for column in times)} |")

        chat = "".join(f"{question.format(case=case)}\n" for case in (1, 2, 3) for question, _ in QUESTIONS.values())
        commands = {"`--help`": (["--help"], ""), "`ask`, one why": (["ask", WHY.format(case=1)], "")}
        commands[f"`chat`, {len(chat.splitlines())} turns"] = (["chat"], chat)
        print("\n| Whole command, median of 3 | Seconds | Peak MB |\n|---|---:|---:|")
        for name, (arguments, stdin) in commands.items():
            runs = [from_shell(homes[options.rows], *arguments, stdin=stdin) for _ in range(3)]
            print(f"| {name} | {median(run[0] for run in runs):.2f} | {median(run[1] for run in runs):.0f} |")


if __name__ == "__main__":
    main()
