"""All that an action may read. Cases and rows are reached only through here, which asks the viewer's leave."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from howcome.actions.handling import handling_of
from howcome.core import periods
from howcome.core.audience import Audience
from howcome.core.card import Card
from howcome.core.case import Case
from howcome.core.conversation import Conversation
from howcome.core.errors import HowcomeError
from howcome.core.question import Question
from howcome.core.question_schema import BadQuestion
from howcome.core.settings import Settings
from howcome.models.base import Model
from howcome.models.catalogue import Catalogue
from howcome.narration.speaker import Speaker
from howcome.narration.times import Clock
from howcome.store.answers import AnswerRecord, Answers
from howcome.store.database import Database
from howcome.store.posted_cases import PostedCases
from howcome.user_profiles.access import Viewer
from howcome.user_profiles.decisions import Decisions
from howcome.user_profiles.profile import Choice
from howcome.user_profiles.profiles import Profiles

if TYPE_CHECKING:
    from howcome.analogies.facts import FactLibrary

AnyModel = TypeVar("AnyModel", bound=Model)
Service = TypeVar("Service")


class NoCaseInView(BadQuestion):
    """The question is about a case, and none has been named. The dialogue asks which."""

    def __init__(self) -> None:
        super().__init__("case", "That question is about a case. Name one, or describe one.")


@dataclass(frozen=True)
class Services:
    settings: Settings
    database: Database
    catalogue: Catalogue
    profiles: Profiles
    _made: dict[object, Any] = field(default_factory=dict, init=False, repr=False, compare=False)

    def one(self, service: Callable[["Services"], Service]) -> Service:
        """A kind of model's own service, which is made on first use."""
        return self._made.get(service) or self._made.setdefault(service, service(self))

    @cached_property
    def facts(self) -> "FactLibrary":
        from howcome.analogies.facts import FactLibrary

        return FactLibrary(self.database)

    @cached_property
    def decisions(self) -> Decisions:
        return Decisions(self.database, self.catalogue)

    def require_case(self, viewer: Viewer, model: Model, id: str) -> None:
        """That the viewer may see it, and some version has it."""
        viewer.require_case(model.card.name, id)
        if not model.earlier_versions_answer or self.decisions.latest(model, id) is None:
            self.find_case(viewer, model, id)

    def find_case(self, viewer: Viewer, model: Model, id: str) -> Case:
        """One posted since the model was added stands before the table's."""
        viewer.require_case(model.card.name, id)
        if model.earlier_versions_answer:
            return self.decisions.case_for(model, id)
        posted = PostedCases(self.database).get(model.card.name, id)
        return model.refitted(posted) if posted else model.case(id)


@dataclass(frozen=True)
class Context(Generic[AnyModel]):
    services: Services
    model: AnyModel
    viewer: Viewer
    choice: Choice
    state: Conversation
    """For the actions that are about the talk. All else that a question is about is in the question."""
    question: Question
    seed: str
    """Differs from answer to answer, for choices of wording. Evidence never uses it."""
    domain: str | None = None
    """The domain or interest that an analogy was asked for in."""
    addressed: bool = False
    """Whether the case is spoken of as the reader's."""
    looked_up: dict[tuple[str, str, str], Case] = field(default_factory=dict)
    """The stored cases that this turn has read, by model, version and id. Copies of the context share it."""

    @property
    def card(self) -> Card:
        return self.model.card

    @property
    def audience(self) -> Audience:
        return self.choice.audience

    @property
    def sees_all(self) -> bool:
        return self.viewer.sees_all(self.card.name)

    @property
    def speaker(self) -> Speaker:
        return Speaker(
            self.card,
            self.audience,
            self.addressed,
            gives_probabilities=self.model.gives_probabilities,
            cases=self._cases,
            said=frozenset(self.state.said),
            clock=self._clock,
        )

    @property
    def _clock(self) -> Clock | None:
        timeline = self.card.time and handling_of(self.model.kind).timeline(self)
        return Clock(timeline, periods.now().astimezone(timeline.zone)) if timeline else None

    @cached_property
    def _cases(self) -> tuple[Case, ...]:
        """Those that the question names and the viewer may see, its own first."""
        scopes = (scope for ask in self.question.asks for scope in ask.scopes if scope.case is not None)
        found = []
        for question in (self.question, *map(self.question.within, scopes)):
            with suppress(HowcomeError):
                found.append(self._case_of(question))
        return tuple(found)

    @cached_property
    def case(self) -> Case:
        """The question's case as it really is, with no what-if: stored, posted or described."""
        return self._case_of(self.question)

    def _case_of(self, question: Question) -> Case:
        if question.case is not None:
            if (key := (self.card.name, self.model.version, question.case)) not in self.looked_up:
                self.looked_up[key] = self.services.find_case(self.viewer, self.model, question.case)
            return self.looked_up[key]
        if not question.described:
            raise NoCaseInView
        return handling_of(self.model.kind).described_case(self.model, question.described)

    @cached_property
    def last_answer(self) -> AnswerRecord | None:
        """The last one that explained something."""
        id = self.state.last_answer
        return Answers(self.services.database).get(id) if id else None

    def keys_of(self, columns: tuple[str, ...]) -> list[str]:
        """The card's columns that these table columns belong to, once each."""
        return list(dict.fromkeys(self.card.owner[name] for name in columns if name in self.card.owner))
