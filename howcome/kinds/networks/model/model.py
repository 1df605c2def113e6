"""A Bayesian network as a kind of model. Its card has a column for each node."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np

from howcome.core.card import Card, Column
from howcome.core.case import Case
from howcome.core.errors import HowcomeError, NotFound, suggest
from howcome.core.files import DATA, read_text
from howcome.kinds.networks.model.bif import read_bif
from howcome.kinds.networks.model.card import draft_network_card
from howcome.kinds.networks.model.files import read_network
from howcome.kinds.networks.model.network import Network, Node
from howcome.models.adding.summary import some, unreadable
from howcome.models.base import Model
from howcome.models.card_files.yaml_cards import parse_card
from howcome.models.cells import name_key


class NetworkModel(Model):
    kind = "network"
    has_cases = False
    mechanism = "bayesian network"
    first_questions = ("Describe the network", "What is likely?", "What should I find out next?")

    def __init__(self, network: Network, card: Card) -> None:
        self.network = network
        self.card = self._first_card = card

    @property
    def case_ids(self) -> Sequence[str]:
        return ()

    def case(self, id: str) -> Case:
        raise NotFound(f'"{self.card.name}" is a network, and has no cases. Leave the case out, and say what you know.')

    def summary(self) -> dict[str, str]:
        return {
            "Network": f"{len(self.network.nodes):,} nodes, {len(self.network.links):,} links",
            "Nodes": some(column.name for column in self.card.columns.values()),
            "Target": self.card.target_column or "whichever node is asked about (choose a usual one with --target)",
            "Quoted": unreadable(self.card),
        }

    def with_card(self, card: Card) -> Self:
        nodes = self.network.nodes
        for key in (*card.columns, *filter(None, [card.target_column])):
            if key not in nodes:
                raise HowcomeError(f'The card names a node "{key}" that the network lacks. {suggest(key, nodes)}')
        for key, node in nodes.items():
            column = card.columns.get(key)
            if column is None or set(column.values) != set(node.states) or column.kind not in ("category", "yes_no"):
                states = ", ".join(node.states)
                raise HowcomeError(f'The card must have "{key}" as a category or yes_no, with the values {states}.')
            if (column.kind == "yes_no") != (column.yes in node.states and len(node.states) == 2):
                raise HowcomeError(f'In the card, "{key}" is a yes_no only with two values, one of them under "yes".')
        columns = {key: _renamed(column, self._first_card.columns[key]) for key, column in card.columns.items()}
        return super().with_card(card.changed(columns=columns))

    def save(self, folder: Path) -> None:
        nodes = {key: [node.states, node.parents, node.table.tolist()] for key, node in self.network.nodes.items()}
        (folder / "network.json").write_text(json.dumps(nodes))

    @classmethod
    def load(cls, folder: Path, card: Card) -> Self:
        saved = json.loads((folder / "network.json").read_bytes()).items()
        nodes = {key: Node(tuple(states), tuple(parents), np.array(table)) for key, (states, parents, table) in saved}
        return cls(Network(nodes), card)


def _renamed(column: Column, first: Column) -> Column:
    """A new name carries over into the phrases that were drafted from the old one, unless they were edited too."""
    if column.name == first.name:
        return column
    if column.yes and column.values == first.values:
        return column.changed(values={key: text.replace(first.name, column.name) for key, text in first.values.items()})
    if column.phrase and column.phrase == first.phrase:
        return column.changed(phrase=f"{{value}} {column.name}")
    return column


def network_model(
    name: str, path: Any, data: object = None, *, target: str | None = None, id: str | None = None
) -> NetworkModel:
    """`target` is the node that questions are about until they name another."""
    if data is not None or id is not None:
        raise HowcomeError("A network holds its own probabilities and has no cases, so leave out --data and --id.")
    network = read_network(path)
    network.check_size()
    if target is not None and target not in network.nodes:
        alike = [key for key in network.nodes if name_key(key) == name_key(target)]
        if not alike:
            raise HowcomeError(f'The network has no node "{target}". {suggest(target, network.nodes)}')
        target = alike[0]
    return NetworkModel(network, draft_network_card(name, network, target))


def alarm() -> NetworkModel:
    card = DATA / "demos" / "alarm.yml"
    return NetworkModel(read_bif(card.with_suffix(".bif")), parse_card(read_text(card), source=card))
