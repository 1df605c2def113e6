"""Torch modules of tables, and scikit-learn classifiers of texts."""

import joblib
import numpy as np
import pandas as pd
import pytest
import torch
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import FixedThresholdClassifier
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from howcome.core.errors import HowcomeError
from howcome.models.catalogue import Catalogue

pytestmark = pytest.mark.filterwarnings("ignore")

ROWS = pd.DataFrame(np.random.default_rng(0).normal(size=(80, 3)).round(2), columns=["income", "debt", "tenure"])
TENSOR = torch.tensor(ROWS.to_numpy("float32"))


def module(outputs, *last):
    torch.manual_seed(0)
    return torch.nn.Sequential(torch.nn.Linear(3, 8), torch.nn.Dropout(), torch.nn.Linear(8, outputs), *last)


@pytest.mark.parametrize("form", ["object", "file", "torchscript"])
@pytest.mark.parametrize(
    ("outputs", "last", "link"),
    [
        (1, [torch.nn.Sigmoid()], lambda given: torch.hstack([1 - given, given])),
        (1, [], lambda given: torch.hstack([-given, given]).sigmoid()),
        (3, [], lambda given: given.softmax(1)),
        (3, [torch.nn.LogSoftmax(1)], torch.exp),
        (3, [torch.nn.Softmax(1)], lambda given: given),
    ],
)
def test_a_classifier_gives_its_own_probabilities(home, tmp_path, form, outputs, last, link):
    own = link(module(outputs, *last).eval()(TENSOR)).detach().numpy()
    training = module(outputs, *last)
    torch.save(training, tmp_path / "file.pt")
    torch.jit.script(training).save(tmp_path / "torchscript.pt")
    Catalogue(home).add("m", training if form == "object" else tmp_path / f"{form}.pt", ROWS, target=own.argmax(axis=1))
    model = Catalogue(home).get("m")
    np.testing.assert_allclose(model.predict(model.table), own, atol=1e-6)
    assert (training.training, model.mechanism) == (True, "neural network")


def test_a_regressor_gives_its_own_numbers(catalogue):
    own = module(1).eval()(TENSOR).detach().numpy()
    np.testing.assert_allclose(catalogue.add("m", module(1), ROWS, target=own + 0.01).outputs, own, atol=1e-6)


def test_weights_alone_are_refused(catalogue, tmp_path):
    torch.save(module(1).state_dict(), tmp_path / "m.pth")
    with pytest.raises(HowcomeError, match="not its state_dict"):
        catalogue.add("m", tmp_path / "m.pth", ROWS)


WORDS = ["call", "about", "the", "new", "phone", "bill", "angry", "cancel", "thanks", "happy"]
NOTES = [" ".join(words) for words in np.random.default_rng(0).choice(WORDS, (40, 6))]
MOODS = ["upset" if "angry" in note else "calm" for note in NOTES]


@pytest.mark.parametrize("form", ["file and table", "object and list", "two parts"])
@pytest.mark.parametrize("last", [LogisticRegression(), MultinomialNB(), LinearSVC()])
def test_a_pipeline_of_texts_is_a_text_model(catalogue, tmp_path, form, last):
    fitted = make_pipeline(TfidfVectorizer(), last).fit(NOTES, MOODS)
    joblib.dump(fitted, tmp_path / "m.joblib")
    pd.DataFrame({"note": NOTES, "mood": MOODS}).to_csv(tmp_path / "t.csv", index=False)
    if form == "file and table":
        model = catalogue.add("m", tmp_path / "m.joblib", tmp_path / "t.csv", target="mood")
    else:
        model = catalogue.add("m", fitted if form == "object and list" else (fitted[0], fitted[1]), NOTES)
    results = [model.result_from(logits) for logits in model.network.logits(NOTES)]
    assert (model.kind, [result.label for result in results]) == ("text", fitted.predict(NOTES).tolist())
    if hasattr(last, "predict_proba"):
        np.testing.assert_allclose([result.value for result in results], fitted.predict_proba(NOTES).max(axis=1))


@pytest.mark.parametrize("data", [NOTES, pd.DataFrame({"note": NOTES})])
def test_a_pipeline_of_texts_keeps_its_threshold(catalogue, data):
    fixed = FixedThresholdClassifier(make_pipeline(CountVectorizer(), MultinomialNB()), threshold=0.2).fit(NOTES, MOODS)
    assert list(catalogue.add("m", fixed, data).given.values()) == fixed.predict(NOTES).tolist()


def test_a_change_behind_a_function_of_texts_is_noticed(catalogue, tmp_path):
    (word := tmp_path / "word.txt").write_text("angry")
    model = catalogue.add("m", lambda texts: [0.9 if word.read_text() in text else 0.1 for text in texts], NOTES)
    model.check_unchanged()
    word.write_text("happy")
    with pytest.raises(HowcomeError, match="must add it again"):
        model.check_unchanged()
