"""The findings in force, the node that the talk is about, and the picture of both."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from howcome.actions.context import Context
from howcome.actions.reply import Reply, Unanswerable
from howcome.core.answer import Chart
from howcome.core.claims.base import Claim
from howcome.core.question import Ask, Change
from howcome.kinds.networks.claims import Belief, Finding, Link
from howcome.kinds.networks.evidence.beliefs import Beliefs, conflict_in
from howcome.kinds.networks.evidence.structure import link_between, shape_of
from howcome.kinds.networks.model.model import NetworkModel
from howcome.kinds.networks.wording import beliefs as network_beliefs
from howcome.kinds.networks.wording import buttons as network_buttons
from howcome.kinds.networks.wording.picture import network_chart

NetworkContext = Context[NetworkModel]

SMALL_NETWORK = 12
"""Up to this many nodes, every picture shows them all."""


class Situation:
    def __init__(self, context: NetworkContext) -> None:
        """Findings that can't be true are turned away, and those before them stand."""
        self.context, self.model, self.network = context, context.model, context.model.network
        changes, self.news = context.question.changes, context.state.news
        self.findings = _in_force(changes)
        self.earlier = _in_force(changes[: -len(self.news)]) if self.news else {}
        if conflict := conflict_in(self.network, self.findings):
            standing = [Finding(node=key, state=state) for key, state in self.earlier.items()]
            remember = {"steps": context.state.steps[:-1], "news": ()}
            raise Unanswerable(Reply(network_beliefs.impossible, [conflict, *standing], remember=remember))

    @cached_property
    def told(self) -> list[Finding]:
        new = {change.column for change in self.news}
        kept = [Finding(node=key, state=state, new=key in new) for key, state in self.findings.items()]
        dropped = [key for key in self.earlier if key not in self.findings]
        return kept + [Finding(node=key, state=None, new=True) for key in dropped]

    @cached_property
    def overall(self) -> Beliefs:
        """Beside what was believed with nothing known."""
        return Beliefs(self.model, self.findings, {})

    @cached_property
    def latest(self) -> Beliefs:
        """Beside what was believed before this message."""
        return Beliefs(self.model, self.findings, self.earlier) if self.earlier else self.overall

    @cached_property
    def in_view(self) -> str | None:
        """The unknown node last spoken of, or else the card's."""
        candidates = (*self.context.state.columns, self.model.card.target_column)
        return next((key for key in candidates if key in self.network.nodes and key not in self.findings), None)

    def belief(self, ask: Ask) -> Belief:
        """About the node that is named, or in view, or has moved most."""
        key = next(iter(ask.about), None) or self.in_view or next(iter(self.overall.most_moved()), None)
        key = key or shape_of(self.model).hub
        asks = (ask, *(last.asks if (last := self.context.state.last) and not ask.about else ()))
        return self.overall.about(key, next((one.outcome for one in asks if one.about[:1] == (key,)), None))

    def links_among(self, keys: Iterable[str]) -> list[Link]:
        shown = self._shown(keys)
        return [link_between(self.model, *link) for link in self.network.links if set(link) <= shown.keys()]

    def picture(self, claims: Sequence[Claim], keys: Iterable[str], title: str) -> Chart:
        return network_chart(claims, self.context.speaker, keys=self._shown(keys), title=title)

    @property
    def example(self) -> str:
        return network_buttons.a_finding(self.model).payload

    def _shown(self, keys: Iterable[str]) -> dict[str, None]:
        wanted = set(keys)
        return dict.fromkeys(
            key for key in self.network.nodes if key in wanted or len(self.network.nodes) <= SMALL_NETWORK
        )


def _in_force(changes: Iterable[Change]) -> dict[str, str]:
    latest = {change.column: change.value for change in changes}
    return {key: str(state) for key, state in latest.items() if state is not None}
