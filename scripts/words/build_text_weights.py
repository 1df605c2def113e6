"""Fits howcome/data/words/text_weights.json. Run it after build_levels.py."""

import argparse
import csv
import json
import tarfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
import yaml
from scipy.stats import spearmanr
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from howcome.language.complexity.prose import prose_sentences
from howcome.language.complexity.texts import TEXT_WEIGHTS, measures

HERE = Path(__file__).parent


def graded_texts(data: Path) -> Iterator[tuple[str, float]]:
    """The model-written passages, and the model-labelled excerpts of books and articles."""
    for grade, passages in yaml.safe_load((HERE / "passages.yml").read_text()).items():
        yield from ((passage, grade) for passage in passages)
    with tarfile.open(data / "graded_text/gutenberg.tar.xz") as archive:
        files = ((member.name, archive.extractfile(member)) for member in archive)
        books = {name.split("-")[0]: file.read().decode() for name, file in files if file}
    for row in csv.DictReader((HERE / "excerpt_grades.csv").read_text().splitlines()):
        if row["source"] in books:
            parts = books[row["source"]].split("\n\n")
        else:
            parts = (data / f"graded_text/onestop/{row['source']}.txt").read_text(encoding="utf-8").split("\n")
        paragraphs = [part for part in parts if part.strip()][int(row["first_paragraph"]) :][: int(row["paragraphs"])]
        yield " ".join(" ".join(paragraphs).split()), float(row["grade"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    texts, grades = zip(*graded_texts(parser.parse_args().data), strict=True)
    inputs = pd.DataFrame(measures(prose_sentences(text)) for text in texts)

    model = make_pipeline(StandardScaler(), Ridge(alpha=10, positive=True))
    held_out = cross_val_predict(model, inputs, grades, cv=KFold(10, shuffle=True, random_state=0))
    rho, error = spearmanr(held_out, grades).statistic, np.abs(held_out - grades).mean()
    print(f"Cross-validated on {len(texts)} texts: Spearman {rho:.2f}, mean error {error:.1f} grades")

    scaler, ridge = model.fit(inputs, grades).named_steps.values()
    slopes = ridge.coef_ / scaler.scale_
    weights = {"intercept": ridge.intercept_ - slopes @ scaler.mean_, **dict(zip(inputs, slopes, strict=True))}
    TEXT_WEIGHTS.write_text(json.dumps({name: round(value, 3) for name, value in weights.items()}, indent=2) + "\n")


if __name__ == "__main__":
    main()
