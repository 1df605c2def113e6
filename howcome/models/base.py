"""What every kind of model offers."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from copy import copy
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Self

from howcome.core.card import Card
from howcome.core.case import Case, Posting
from howcome.core.errors import HowcomeError, NotFound

if TYPE_CHECKING:
    import pandas as pd


class Model(ABC):
    kind: ClassVar[str]
    """Its key in `kinds.KINDS`."""
    has_cases: ClassVar[bool] = True
    """False for a model that decides no cases, and is told what is known in the conversation instead."""
    has_tests: ClassVar[bool] = False
    """Whether readers can be tested on made-up cases."""
    earlier_versions_answer: ClassVar[bool] = False
    """Whether a case is explained by the version that decided it, and any question can name a version."""
    first_questions: ClassVar[tuple[str, ...]] = ()
    """What `howcome add` suggests asking, where that is not about a case."""
    card: Card
    version: str = "unsaved"
    """A hash of the files that `save` wrote. The catalogue sets it."""
    folder: Path
    """Where those files lie, for a model that reads them only as it needs them. The catalogue sets it."""
    mechanism: str = "other"
    """linear, tree, forest, boosting, neighbours, neural network, bayesian network or other."""
    gives_probabilities: bool = True
    gives_scores: bool = False
    """True for an anomaly detector, whose outputs rank the rows but are no probabilities."""

    @property
    @abstractmethod
    def case_ids(self) -> Sequence[str]: ...

    @abstractmethod
    def case(self, id: str) -> Case: ...

    @abstractmethod
    def save(self, folder: Path) -> None:
        """Writes all but the card into an empty folder."""

    @classmethod
    @abstractmethod
    def load(cls, folder: Path, card: Card) -> Self: ...

    @classmethod
    def on_record(cls, folder: Path) -> "pd.DataFrame":
        """What a saved version holds on each case, by id. It is read without the model, which may no longer load."""
        import pandas as pd

        return pd.DataFrame(index=pd.Index([], dtype=object))

    def refitted(self, case: Case) -> Case:
        """A case that may have been posted to an earlier version, as this one takes it."""
        return case if case.logged in self.card.outcomes or not self.card.outcomes else Case(case.id, case.values)

    def summary(self) -> dict[str, str]:
        """What `howcome add` prints that is particular to this kind, by heading."""
        return {}

    def has_case(self, id: str) -> bool:
        return id in self.case_ids

    def new_case(self, id: str, values: Mapping[str, Any], logged: object = None) -> Case:
        """A case that came after the model was added. `logged` is the decision that was recorded at the time."""
        raise HowcomeError(f'The model "{self.card.name}" takes no posted cases. Post them to a model of a table.')

    def posted_cases(self, postings: Sequence[Posting]) -> list[Case]:
        """Raises for the first that the model can't take."""
        if not all(one.id for one in postings):
            raise HowcomeError("Each case needs an id. Give one.")
        return [self.new_case(str(one.id), one.values, one.logged) for one in postings]

    def check_unchanged(self) -> None:  # noqa: B027
        """Raises where the model calls something, such as a server, that now answers otherwise than when added."""

    def with_card(self, card: Card) -> Self:
        """The same model in other words. Raises where the card doesn't fit it."""
        if card.outcomes.keys() != self.card.outcomes.keys():
            classes = ", ".join(self.card.outcomes) or "none"
            raise HowcomeError(f"The card's outcomes must be the model's own classes ({classes}). Change only names.")
        if card.default_case is not None and not self.has_case(card.default_case):
            raise HowcomeError(f"The card's default_case is wrong. {self._no_such_case(card.default_case)}")
        reworded = copy(self)
        reworded.card = card.changed(outcomes={label: card.outcomes[label] for label in self.card.outcomes})
        return reworded

    def _has_changed(self) -> HowcomeError:
        return HowcomeError(
            f'The model "{self.card.name}" no longer gives the results that it gave when it was added, so its '
            "explanations would be wrong. Whoever runs it must add it again."
        )

    def _no_such_case(self, id: str) -> NotFound:
        examples = " or ".join(self.case_ids[:2])
        hint = f"Its ids look like {examples}." if examples else "It has no stored cases."
        return NotFound(f'The model "{self.card.name}" has no case "{id}". {hint}')
