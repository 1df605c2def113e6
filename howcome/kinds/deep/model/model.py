"""A classifier of images or of texts, with its cases and concepts. All of it lives in a folder:

network/        the copy of the classifier
surrogate/      a white box that stands in for it, if any
cases.json      by id: the label, and the text or the picture's file
pictures/       each as the model sees it
survey.npz      see survey.py
knowledge.json  what the operator says belongs to each class
"""

import base64
import json
import shutil
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

import numpy as np
import pandas as pd
from scipy.special import softmax

from howcome.core.card import Card, spelling
from howcome.core.case import Case
from howcome.core.errors import HowcomeError, suggest
from howcome.core.evidence import Result
from howcome.kinds.deep.model.folders import checked_text
from howcome.kinds.deep.model.knowledge import Knowledge
from howcome.kinds.deep.model.networks import Item, Network
from howcome.kinds.deep.model.sources import saved_network, saved_spec
from howcome.kinds.deep.model.summary import lines_about
from howcome.kinds.deep.model.survey import Survey
from howcome.kinds.deep.model.vectors import Vectors, best_vectors
from howcome.models.base import Model

PARTS = ("network", "surrogate", "cases.json", "pictures", "survey.npz", "knowledge.json")
LIKELIEST_KEPT = 5
CASES_RECHECKED = 8


class DeepModel(Model):
    scratch: TemporaryDirectory[str] | None = None
    """Holds `folder` while the model is a draft."""

    def __init__(self, folder: Path, card: Card) -> None:
        self.folder, self.card = folder, card
        self.spec = saved_spec(folder / "network")
        self.classes = self.spec.classes
        self.gives_probabilities = self.spec.gives != "labels"
        self.mechanism = "other" if self.spec.source == "function" else "neural network"
        self._cases: dict[str, tuple[str | None, str]] = json.loads((folder / "cases.json").read_bytes())

    @property
    def network(self) -> Network:
        return saved_network(self.folder / "network")

    @cached_property
    def survey(self) -> Survey:
        return Survey.load(self.folder / "survey.npz")

    @cached_property
    def vectors(self) -> Vectors | None:
        return best_vectors(self.survey, self.spec.medium)

    @property
    def knowledge(self) -> Knowledge:
        own = json.loads((self.folder / "knowledge.json").read_bytes())
        return Knowledge(self.card, own, of_things=self.kind == "image")

    @property
    def surveyed_classes(self) -> np.ndarray:
        """For each of the survey's rows, the place of the class decided on."""
        threshold = self.card.threshold
        return self.survey.predicted if threshold is None else (self.survey.chances >= threshold).astype(int)

    @property
    def given(self) -> dict[str, str]:
        """The class of each surveyed case."""
        places = zip(self.survey.ids.tolist(), self.surveyed_classes, strict=False)
        return {id: self.classes[place] for id, place in places}

    @property
    def checked(self) -> dict[str, tuple[str, str]]:
        """Of the surveyed cases that have a label: that, and the class given."""
        return {id: (truth, label) for id, label in self.given.items() if (truth := self.true_label(id)) is not None}

    @cached_property
    def case_ids(self) -> Sequence[str]:
        return tuple(self._cases)

    def has_case(self, id: str) -> bool:
        return id in self._cases

    def summary(self) -> dict[str, str]:
        return dict(lines_about(self))

    def case(self, id: str) -> Case:
        if id not in self._cases:
            raise self._no_such_case(id)
        return Case(id, {"file" if self.kind == "image" else "text": self._cases[id][1]})

    def true_label(self, id: str) -> str | None:
        return self._cases[id][0] if id in self._cases else None

    @abstractmethod
    def item(self, case: Case) -> Item: ...

    @abstractmethod
    def _posted(self, values: Mapping[str, Any]) -> dict[str, str]: ...

    def new_case(self, id: str, values: Mapping[str, Any], logged: object = None) -> Case:
        label = None if logged is None else class_called(str(logged), self.card)
        if logged is not None and label is None:
            raise HowcomeError(f'The model has no class "{logged}". {suggest(str(logged), self.classes)}')
        return Case(id, self._posted(values), label)

    def result_from(self, logits: np.ndarray, *also: str | None) -> Result:
        """Of many classes, only the likeliest and those in `also` keep their probabilities."""
        chances, threshold = softmax(logits), self.card.threshold
        chosen = int(chances.argmax() if threshold is None else chances[1] >= threshold)
        kept = [*np.argsort(-chances)[:LIKELIEST_KEPT], *(self.classes.index(label) for label in also if label)]
        return Result(
            self.classes[chosen], float(chances[chosen]), {self.classes[at]: float(chances[at]) for at in kept}
        )

    def check_unchanged(self) -> None:
        ids = self.survey.ids.tolist()[:CASES_RECHECKED] if self.spec.source == "function" else []
        if ids:
            now = Survey.of(self.network, ids, [self.item(self.case(id)) for id in ids])
            is_alike = np.allclose(now.chances, self.survey.chances[: len(ids)], atol=1e-3)
            if not is_alike or (now.predicted != self.survey.predicted[: len(ids)]).any():
                raise self._has_changed()

    def with_card(self, card: Card) -> Self:
        if card.columns.keys() != self.card.columns.keys():
            concepts = ", ".join(self.card.columns) or "none"
            raise HowcomeError(f"The card's columns must be the model's concepts ({concepts}). Change only names.")
        return super().with_card(card)

    def save(self, folder: Path) -> None:
        for part in (self.folder / name for name in PARTS):
            if part.exists():
                (shutil.copytree if part.is_dir() else shutil.copyfile)(part, folder / part.name)

    @classmethod
    def load(cls, folder: Path, card: Card) -> Self:
        return cls(folder, card)

    @classmethod
    def on_record(cls, folder: Path) -> pd.DataFrame:
        contents = {id: content for id, (_, content) in json.loads((folder / "cases.json").read_bytes()).items()}
        if cls.kind == "image":
            contents = {
                id: sha256((folder / "pictures" / file).read_bytes()).hexdigest() for id, file in contents.items()
            }
        return pd.DataFrame({cls.kind: list(contents.values())}, index=pd.Index(list(contents), dtype=object))

    def draft(self) -> Self:
        """A copy whose files may be changed, to be stored as the next version."""
        scratch = TemporaryDirectory(prefix="howcome-")
        self.save(Path(scratch.name))
        return self.drafted(scratch, self.card)

    @classmethod
    def drafted(cls, scratch: TemporaryDirectory[str], card: Card) -> Self:
        model = cls(Path(scratch.name), card)
        model.scratch = scratch
        return model


class ImageModel(DeepModel):
    kind = "image"

    def item(self, case: Case) -> Item:
        from howcome.kinds.deep.model.pictures import read_picture, resized

        if "file" in case.values:
            return np.asarray(read_picture(self.folder / "pictures" / str(case.values["file"])))
        if "picture" not in case.values:
            raise HowcomeError(f'The case "{case.id}" was posted to another kind of model. Post its picture.')
        # It may have been posted to an earlier version, which took another size.
        return resized(np.asarray(read_picture(base64.b64decode(str(case.values["picture"])))), *self.spec.feed.size)

    def _posted(self, values: Mapping[str, Any]) -> dict[str, str]:
        """Only the pixels that the model sees are kept, and none of the file's metadata."""
        from howcome.kinds.deep.model.pictures import encoded, read_picture

        content = values.get("picture")
        try:
            content = base64.b64decode(content, validate=True) if isinstance(content, str) else content
        except ValueError:
            content = None
        if not isinstance(content, bytes):
            raise HowcomeError('The case needs a "picture": the bytes of its file, or those in Base64.')
        return {"picture": base64.b64encode(encoded(self.network.view(read_picture(content)))).decode()}


class TextModel(DeepModel):
    kind = "text"

    def item(self, case: Case) -> Item:
        return checked_text(case.values.get("text"))

    def _posted(self, values: Mapping[str, Any]) -> dict[str, str]:
        return {"text": checked_text(values.get("text"), 'The case\'s "text"')}


def class_called(words: str, card: Card) -> str | None:
    """The class that has these words as its label or as one of its names."""
    wanted = spelling(words.replace("_", " "))
    for names_of in (lambda label: [label], lambda label: [card.outcomes[label].name, *card.outcomes[label].synonyms]):
        for label in card.outcomes:
            if any(spelling(name.replace("_", " ")) == wanted for name in names_of(label)):
                return label
    return None
