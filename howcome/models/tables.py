"""Reading and writing users' tables."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from howcome.core.files import existing_file


def read_table(path: str | Path, *, expected: Sequence[str] = ()) -> pd.DataFrame:
    path = existing_file(path)
    if path.suffix == ".parquet":
        return pd.read_parquet(path)
    return pd.read_csv(path, sep=None, engine="python", skipinitialspace=True)
