"""What the executor and the shared actions leave to a kind of model."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from howcome.core.case import Case
from howcome.core.question import DESCRIBED, Ask, Change
from howcome.models.kinds import HANDLINGS

if TYPE_CHECKING:
    from howcome.actions.context import Context
    from howcome.actions.reply import Reply
    from howcome.core.claims.questionnaire import Asked
    from howcome.core.conversation import Sitting
    from howcome.models.timeline import Timeline

Action = Callable[[Ask, "Context[Any]"], "Reply"]


class Handling:
    """A kind that needs more than these defaults names a subclass in its `HANDLINGS`."""

    def on_adding(self, model: Any) -> dict[str, str]:
        """Tries what answers will rest on, and gives what `howcome add` prints of that, by heading."""
        return {}

    def check(self, ask: Ask, context: "Context[Any]", field: str) -> None:
        """Raises BadQuestion where the ask, at this field of its question, doesn't fit the card."""

    def answer(self, run: Action, ask: Ask, context: "Context[Any]", field: str) -> "Reply":
        self.check(ask, context, field)
        return run(ask, context)

    def described_case(self, model: Any, described: Sequence[Change]) -> Case:
        return model.new_case(DESCRIBED, {change.column: change.value for change in described})

    def timeline(self, context: "Context[Any]") -> "Timeline | None":
        return None

    def public_values(self, model: Any, key: str) -> tuple[Mapping[str, str], tuple[float, float] | None]:
        """A column's values and range, as far as a member may know them."""
        column = model.card.all_columns[key]
        return column.values, column.range

    def put_test(self, sitting: "Sitting", asked: "Asked", context: "Context[Any]") -> "Reply":
        """For a model that `has_tests`, a made-up case for the reader to predict or to judge."""
        raise NotImplementedError


@cache
def handling_of(kind: str) -> Handling:
    return resolve_name(HANDLINGS[kind])() if kind in HANDLINGS else Handling()
