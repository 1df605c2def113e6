"""All that an action may read. Cases and rows are reached only through here, which asks the viewer's leave."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Generic, TypeVar

from howcome.core.audience import Audience
from howcome.core.card import Card
from howcome.core.case import Case
from howcome.core.conversation import Conversation
from howcome.core.question import Question
from howcome.core.settings import Settings
from howcome.models.base import Model
from howcome.models.catalogue import Catalogue
from howcome.narration.speaker import Speaker
from howcome.store.answers import AnswerRecord, Answers
from howcome.store.database import Database
from howcome.store.posted_cases import PostedCases
from howcome.user_profiles.access import Viewer
from howcome.user_profiles.profile import Choice
from howcome.user_profiles.profiles import Profiles

if TYPE_CHECKING:
    from howcome.analogies.facts import FactLibrary

AnyModel = TypeVar("AnyModel", bound=Model)


class NoCaseInView(Exception):
    """The question is about a case, and none has been named. The dialogue asks which."""


@dataclass(frozen=True)
class Services:
    settings: Settings
    database: Database
    catalogue: Catalogue
    profiles: Profiles

    @cached_property
    def facts(self) -> "FactLibrary":
        from howcome.analogies.facts import FactLibrary

        return FactLibrary(self.database)

    def find_case(self, viewer: Viewer, model: Model, id: str) -> Case:
        """One posted since the model was added stands before the table's."""
        viewer.require_case(model.card.name, id)
        return PostedCases(self.database).get(model.card.name, id) or model.case(id)


@dataclass(frozen=True)
class Context(Generic[AnyModel]):
    services: Services
    model: AnyModel
    viewer: Viewer
    choice: Choice
    state: Conversation
    question: Question
    seed: str
    """Differs from answer to answer, for choices of wording. Evidence never uses it."""
    domain: str | None = None
    """The domain or interest that an analogy was asked for in."""

    @property
    def card(self) -> Card:
        return self.model.card

    @property
    def audience(self) -> Audience:
        return self.choice.audience

    @property
    def speaker(self) -> Speaker:
        gives_probabilities = getattr(self.model, "gives_probabilities", True)
        return Speaker(self.card, self.audience, self.state.addressed, gives_probabilities=gives_probabilities)

    @cached_property
    def case(self) -> Case:
        """The case in view as it really is, with no what-if."""
        if self.state.case is None:
            raise NoCaseInView
        return self.services.find_case(self.viewer, self.model, self.state.case)

    @cached_property
    def last_answer(self) -> AnswerRecord | None:
        """The last one that explained something."""
        id = self.state.last_answer
        return Answers(self.services.database).get(id) if id else None

    def keys_of(self, columns: tuple[str, ...]) -> list[str]:
        """The card's columns that these table columns belong to, once each."""
        return list(dict.fromkeys(self.card.owner[name] for name in columns if name in self.card.owner))
