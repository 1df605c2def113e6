import math

import pytest

from howcome.core.errors import HowcomeError
from howcome.evaluation.text.correlations import correlations
from howcome.evaluation.text.features import linguistic_features
from howcome.evaluation.text.item import Item
from howcome.evaluation.text.references import BertScore, Bleurt, overlap_scores

TEXT = "the rain made the grass wet"
ENCODER = "sentence-transformers/all-MiniLM-L6-v2"


def test_overlap_has_its_known_values():
    scores = overlap_scores(TEXT, ["the rain made the road wet"])
    assert scores["bleu_1"] == scores["rouge_1"] == scores["rouge_l"] == pytest.approx(5 / 6)
    assert scores["rouge_2"] == pytest.approx(3 / 5)
    assert scores["bleu_2"] == pytest.approx(math.sqrt(5 / 6 * 3 / 5))


def test_the_closest_reference_counts():
    assert overlap_scores(TEXT, ["nothing alike", TEXT]) == pytest.approx(
        dict.fromkeys(overlap_scores(TEXT, [TEXT]), 1), abs=0.01
    )


def test_meteor_knows_synonyms():
    synonym, other = (overlap_scores("the car stopped", [f"the {word} stopped"]) for word in ("auto", "bird"))
    assert synonym["bleu_1"] == other["bleu_1"]
    assert synonym["meteor"] > other["meteor"] + 0.3


def test_an_empty_text_scores_zero():
    assert set(overlap_scores("", [TEXT]).values()) == {0}


def test_bertscore_prefers_a_paraphrase():
    score = BertScore(ENCODER)
    assert score(TEXT, ["taxes rose", TEXT]) == pytest.approx(1, abs=1e-4)
    assert score(TEXT, ["showers soaked the lawn"]) > score(TEXT, ["the bank raised the fee"])


def test_bleurt_runs_a_checkpoint_on_reference_then_text(tmp_path):
    from transformers import AutoTokenizer, BertConfig, BertForSequenceClassification, set_seed

    set_seed(0)
    tokenizer = AutoTokenizer.from_pretrained(ENCODER)
    config = BertConfig(hidden_size=12, num_hidden_layers=1, intermediate_size=8, num_labels=1, initializer_range=0.5)
    model = BertForSequenceClassification(config).eval()
    for part in (model, tokenizer):
        part.save_pretrained(tmp_path / "bleurt")
    references = ["the lawn is wet", "it rained all day on the grass"]
    expected = max(model(**tokenizer(each, TEXT, return_tensors="pt")).logits.item() for each in references)
    assert Bleurt(tmp_path / "bleurt")(TEXT, references) == pytest.approx(expected, abs=1e-4)

    for part in (model.bert, tokenizer):
        part.save_pretrained(tmp_path / "headless")
    with pytest.raises(HowcomeError, match="one score"):
        Bleurt(tmp_path / "headless")(TEXT, references)


def test_linguistic_features():
    nested, flat, empty = linguistic_features(
        ["The storm, which closed the road, hit farms and towns.", "It fell.", ""]
    )
    counts = {name: nested[name] for name in ("words", "nouns", "wh_determiners", "conjunctions")}
    assert counts == {"words": 10, "nouns": 4, "wh_determiners": 1, "conjunctions": 1}
    assert nested["tree_height"] > flat["tree_height"] > empty["tree_height"] == 0
    assert (flat["mean_tfidf"], empty["mean_tfidf"]) == (1, None)


def rated(ratings):
    return [Item(text="", clarity=rating) for rating in ratings]


def test_a_correlation_has_its_known_value_and_interval():
    ranks = [2, 1, 4, 3, 6, 5, 8, 7, 10, 9, 12, 11]
    (found,) = correlations(rated(range(12)), [{"score": rank} for rank in ranks])
    assert found.spearman == pytest.approx(1 - 6 * 12 / (12**3 - 12))
    assert (found.low, found.high) == pytest.approx((0.812, 0.991), abs=0.002)


def test_a_perfect_correlation_still_has_an_interval():
    (found,) = correlations(rated(range(10)), [{"score": rank} for rank in range(10)])
    assert 0.9 < found.low < 0.99 < found.high == found.spearman


@pytest.mark.parametrize(
    ("ratings", "scores", "problem"),
    [
        ([1, 2, 3, *[None] * 9], range(12), "under 10 rated texts"),
        ([4] * 12, range(12), "the ratings are all the same"),
        (range(12), [4] * 12, "the scores are all the same"),
    ],
)
def test_no_figure_is_given_that_the_data_cannot_carry(ratings, scores, problem):
    (found,) = correlations(rated(ratings), [{"score": score} for score in scores])
    assert (found.spearman, found.problem) == (None, problem)
