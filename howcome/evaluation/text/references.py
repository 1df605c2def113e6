"""How close a text is to reference texts, by the usual library for each metric."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from howcome.core.errors import HowcomeError, MissingExtra, NotFound
from howcome.language.complexity.wordnet import wordnet

LONGEST_NGRAM = 4
ROUGE_NAMES = {"rouge1": "rouge_1", "rouge2": "rouge_2", "rougeL": "rouge_l"}
BLEURT_TOKENS = 512


def overlap_scores(text: str, references: Sequence[str]) -> dict[str, float]:
    """BLEU-1 to 4, SacreBLEU, METEOR and ROUGE's F-measures, each from 0 to 1."""
    try:
        import sacrebleu
        from nltk.tokenize import wordpunct_tokenize
        from nltk.translate.bleu_score import SmoothingFunction, sentence_bleu
        from nltk.translate.meteor_score import meteor_score
        from rouge_score.rouge_scorer import RougeScorer
        from rouge_score.tokenizers import DefaultTokenizer
    except ImportError:
        raise MissingExtra("Comparing with references", "metrics") from None
    tokens, *wanted = (wordpunct_tokenize(each.lower()) for each in (text, *references))
    orders = range(1, LONGEST_NGRAM + 1)
    bleu = sentence_bleu(wanted, tokens, [(1 / n,) * n for n in orders], SmoothingFunction().method1)
    rouge = RougeScorer(list(ROUGE_NAMES), tokenizer=DefaultTokenizer(use_stemmer=True)).score_multi(references, text)
    return {
        **{f"bleu_{n}": float(score) for n, score in zip(orders, bleu, strict=True)},
        "sacrebleu": sacrebleu.sentence_bleu(text, references).score / 100,
        "meteor": meteor_score(wanted, tokens, wordnet=wordnet()),
        **{name: float(rouge[key].fmeasure) for key, name in ROUGE_NAMES.items()},
    }


class BertScore:
    def __init__(self, model: str) -> None:
        self.model = model

    def __call__(self, text: str, references: Sequence[str]) -> float:
        """F1 against the closest reference."""
        return self._scorer.score([text], [list(references)])[2].item() if text.strip() else 0.0

    @cached_property
    def _scorer(self) -> Any:
        try:
            from bert_score import BERTScorer
            from bert_score.utils import model2layers
            from transformers import AutoConfig
        except ImportError:
            raise MissingExtra("BERTScore", "metrics,deep") from None
        _quieten()
        try:
            # bert-score knows the best layer of the models that its authors tried, by their names without an owner.
            layer = model2layers.get(self.model) or model2layers.get(self.model.rpartition("/")[2])
            layer = layer or AutoConfig.from_pretrained(self.model).num_hidden_layers
            return BERTScorer(model_type=self.model, num_layers=layer, use_fast_tokenizer=True)
        except (OSError, ValueError) as error:
            raise HowcomeError(
                f"{self.model} could not be loaded ({type(error).__name__}). "
                "Give --bertscore a text encoder on Hugging Face, or its folder."
            ) from None


class Bleurt:
    def __init__(self, folder: Path) -> None:
        if not (folder / "config.json").is_file():
            raise NotFound(f"{folder} has no config.json. Give --bleurt a BLEURT checkpoint saved by transformers.")
        self.folder = folder

    def __call__(self, text: str, references: Sequence[str]) -> float:
        """The score against the closest reference."""
        tokenizer, model = self._parts
        pairs = list(references), [text] * len(references)
        inputs = tokenizer(*pairs, padding=True, truncation=True, max_length=BLEURT_TOKENS, return_tensors="pt")
        return model(**inputs).logits.max().item()

    @cached_property
    def _parts(self) -> tuple[Any, Any]:
        try:
            from transformers import AutoModelForSequenceClassification, AutoTokenizer
        except ImportError:
            raise MissingExtra("BLEURT", "deep") from None
        _quieten()
        try:
            model, loading = AutoModelForSequenceClassification.from_pretrained(self.folder, output_loading_info=True)
            tokenizer = AutoTokenizer.from_pretrained(self.folder)
        except (OSError, ValueError) as error:
            raise HowcomeError(
                f"transformers can't load {self.folder} ({type(error).__name__}). Give a BERT-based BLEURT checkpoint."
            ) from None
        if model.config.num_labels != 1 or loading["missing_keys"]:
            raise HowcomeError(f"{self.folder} doesn't give one score for two texts. Give a BLEURT checkpoint.")
        return tokenizer, model.requires_grad_(False)


def _quieten() -> None:
    from transformers.utils import logging

    logging.set_verbosity_error()
    logging.disable_progress_bar()
