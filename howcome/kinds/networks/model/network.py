"""A discrete Bayesian network, and exact inference in it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from math import prod
from typing import Any

import numpy as np

from howcome.core.errors import HowcomeError

MOST_CELLS = 50_000_000
"""In the tables of the junction tree: 400 MB of numbers."""
HOPELESS_CLIQUE = 50
"""In nodes. One of 26 is already past MOST_CELLS."""

Findings = Mapping[str, str]
"""The state of each node that is known."""


@dataclass(frozen=True, eq=False)
class Node:
    states: tuple[str, ...]
    parents: tuple[str, ...]
    table: np.ndarray
    """One axis for each parent, and a last one for the node's own states."""

    @property
    def is_determined(self) -> bool:
        """Whether it only restates its parents."""
        return bool(self.parents) and bool((self.table.max(axis=-1) == 1).all())


@dataclass(frozen=True, eq=False)
class Network:
    nodes: Mapping[str, Node]
    """Parents come before their children."""

    @cached_property
    def links(self) -> tuple[tuple[str, str], ...]:
        return tuple((parent, key) for key, node in self.nodes.items() for parent in node.parents)

    @cached_property
    def children(self) -> dict[str, list[str]]:
        children: dict[str, list[str]] = {key: [] for key in self.nodes}
        for parent, child in self.links:
            children[parent].append(child)
        return children

    def with_ancestors(self, keys: Iterable[str]) -> set[str]:
        found = set(keys)
        for key in reversed(list(self.nodes)):
            if key in found:
                found.update(self.nodes[key].parents)
        return found

    @cached_property
    def priors(self) -> dict[str, np.ndarray]:
        return self.posteriors({})

    def posteriors(self, findings: Findings, of: Iterable[str] | None = None) -> dict[str, np.ndarray]:
        """The probability of each state of each node. The findings must be possible together."""
        engine, keys = self._engine(findings), list(self.nodes if of is None else of)
        if of is not None:
            engine.setTargets({self._ids[key] for key in keys})
        return {key: np.array(engine.posterior(self._ids[key]).tolist()) for key in keys}

    def is_possible(self, findings: Findings) -> bool:
        """The engine gives posteriors even for impossible findings, where they lie away from the node asked about."""
        from pyagrum import GumException

        try:
            return not findings or self._engine(findings).evidenceProbability() > 0
        except GumException as error:
            if type(error).__name__ != "IncompatibleEvidence":  # pyAgrum 2 doesn't export it.
                raise
            return False

    def check_size(self) -> None:
        if self._is_hopelessly_dense() or self._cells() > MOST_CELLS:
            raise HowcomeError(
                f"This network is too densely linked for exact inference, which would need over {MOST_CELLS:,} "
                "numbers in memory. Remove some links or merge some states."
            )

    def _is_hopelessly_dense(self) -> bool:
        """Sums out the least linked node again and again. pyAgrum would take minutes to reach the same verdict."""
        near: dict[str, set[str]] = {key: set() for key in self.nodes}
        for key, node in self.nodes.items():
            for member in (key, *node.parents):
                near[member] |= {key, *node.parents}
        while near:
            clique = near.pop(key := min(near, key=lambda key: len(near[key]))) - {key}
            if len(clique) > HOPELESS_CLIQUE:
                return True
            for member in clique:
                near[member] = (near[member] | clique) - {key}
        return False

    def _cells(self) -> int:
        from pyagrum import JunctionTreeGenerator

        tree = JunctionTreeGenerator().junctionTree(self._compiled)
        sizes = [len(node.states) for node in self.nodes.values()]
        return sum(prod(sizes[id] for id in tree.clique(clique)) for clique in tree.nodes())

    def _engine(self, findings: Findings) -> Any:
        from pyagrum import LazyPropagation

        engine = LazyPropagation(self._compiled)
        engine.setNumberOfThreads(1)
        for key, state in findings.items():
            engine.addEvidence(self._ids[key], self.nodes[key].states.index(state))
        return engine

    @cached_property
    def _ids(self) -> dict[str, int]:
        return {key: id for id, key in enumerate(self.nodes)}

    @cached_property
    def _compiled(self) -> Any:
        """pyAgrum's copy, in which nodes and states are numbered."""
        from pyagrum import BayesNet, LabelizedVariable

        compiled = BayesNet()
        for key, node in self.nodes.items():
            id = compiled.add(LabelizedVariable(f"n{self._ids[key]}", "", len(node.states)), self._ids[key])
            # In pyAgrum's tables, the parent that was linked last varies slowest.
            for parent in reversed(node.parents):
                compiled.addArc(self._ids[parent], id)
            compiled.cpt(id).fillWith(node.table.ravel().tolist())
        return compiled
