"""How long `howcome add` takes, and how much memory, on a long table and on a wide one. The data is generated."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

ROWS_FITTED = 5000
NOUNS = ("account", "order", "payment", "visit", "store", "phone", "loan", "house", "car", "job", "school", "trip")
SIDES = ("Amount", "Count", "Avg", "Max", "Score", "Length", "Rate", "Total", "Size", "Age", "Cost")


def write_inputs(folder: Path, rows: int, width: int) -> None:
    """A boosted pipeline and its table, in which every fifth column is a category and some cells are empty."""
    import joblib
    import numpy as np
    import pandas as pd
    from sklearn.compose import make_column_transformer
    from sklearn.ensemble import HistGradientBoostingClassifier
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import OneHotEncoder

    random = np.random.default_rng(0)
    names = [f"{NOUNS[at % len(NOUNS)]}{SIDES[at % len(SIDES)]}{at // 132 or ''}" for at in range(width)]
    categories, kinds = names[4::5], np.array(["north", "south", "east", "west", "abroad"], dtype=object)
    table = pd.DataFrame(
        {
            name: random.choice(kinds, rows) if name in categories else random.gamma(2, 50, rows).round(2)
            for name in names
        }
    )
    truth = np.where(table[names[0]] - table[names[1]] + random.normal(0, 50, rows) > 0, "Yes", "No")
    table.loc[random.random(rows) < 0.02, names[2]] = np.nan
    encode = make_column_transformer((OneHotEncoder(sparse_output=False), categories), remainder="passthrough")
    model = make_pipeline(encode, HistGradientBoostingClassifier(max_iter=30, random_state=0))
    joblib.dump(model.fit(table[:ROWS_FITTED], truth[:ROWS_FITTED]), folder / "model.joblib")
    table = table.assign(Churn=truth, customerID=[f"C{row:07}" for row in range(rows)])
    table.to_csv(folder / "table.csv", index=False)
    table.to_parquet(folder / "table.parquet")


def measure(folder: Path, table: Path) -> tuple[float, float]:
    """The seconds and peak megabytes of the whole command."""
    command = [Path(sys.executable).with_name("howcome"), "add", table.suffix[1:], "--model", folder / "model.joblib"]
    command += ["--data", table, "--target", "Churn", "--id", "customerID"]
    started = time.perf_counter()
    process = subprocess.Popen(
        list(map(str, command)), env=os.environ | {"HOWCOME_HOME": str(folder)}, stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("howcome add failed")
    return time.perf_counter() - started, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000, help="of the long table, which has 20 columns")
    parser.add_argument("--columns", type=int, default=500, help="of the wide table, which has a fiftieth of the rows")
    options = parser.parse_args()

    print("| Rows | Columns | File | Seconds (goal: 30) | Peak MB (goal: 2,000) |\n|---:|---:|---|---:|---:|")
    for rows, width in ((options.rows, 20), (options.rows // 50, options.columns)):
        with tempfile.TemporaryDirectory() as scratch:
            # In a process of its own, as a child's peak memory starts from its parent's.
            with ProcessPoolExecutor(1) as pool:
                pool.submit(write_inputs, Path(scratch), rows, width).result()
            for table in sorted(Path(scratch).glob("table.*")):
                seconds, megabytes = measure(Path(scratch), table)
                file = f"{table.suffix[1:]}, {table.stat().st_size / 1e6:,.0f} MB"
                print(f"| {rows:,} | {width} | {file} | {seconds:.1f} | {megabytes:,.0f} |", flush=True)


if __name__ == "__main__":
    main()
