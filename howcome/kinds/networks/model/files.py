"""Reads a network from any file that pyAgrum reads: Hugin, GeNIe, XMLBIF, UAI and its own."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from howcome.core.errors import HowcomeError
from howcome.core.files import existing_file, read_text
from howcome.kinds.networks.model.bif import MOST_BYTES, MOST_NODES, MOST_PROBABILITIES, ROUNDING, read_bif
from howcome.kinds.networks.model.network import Network, Node
from howcome.models.cells import cause_of

ENDINGS = {".xml": ".bifxml", ".xmlbif": ".bifxml"}
"""pyAgrum goes by a file's ending, and knows only one for XMLBIF."""


def read_network(source: Any) -> Network:
    """From a file, or from pyAgrum's own BayesNet."""
    if not isinstance(source, str | Path):
        return _converted(source, "The network")
    path = existing_file(source, most_bytes=MOST_BYTES)
    if (ending := path.suffix.lower()) == ".bif":
        return read_bif(path)
    from pyagrum import loadBN

    with TemporaryDirectory(prefix="howcome-") as folder:
        copy = Path(folder, "network").with_suffix(ENDINGS.get(ending, ending))
        copy.write_bytes(path.read_bytes() if ending == ".bgum" else read_text(path).encode())
        try:
            loaded = loadBN(str(copy))
        except Exception as error:  # pyAgrum's errors share no other base.
            cause = cause_of(HowcomeError(" ".join(str(error).replace(str(copy), path.name).split())))
            raise HowcomeError(
                f"{path} can't be read as a network ({cause.partition(': ')[2]}). Correct it, or export it as BIF."
            ) from None
    return _converted(loaded, str(path))


def _converted(network: Any, called: str) -> Network:
    if not hasattr(network, "cpt") or hasattr(network, "utility"):
        raise HowcomeError(f"{called} is a {type(network).__name__}. Only a discrete Bayesian network can be added.")
    if not 0 < network.size() <= MOST_NODES:
        raise HowcomeError(f"{called} has {network.size():,} variables. A network has 1 to {MOST_NODES:,}.")
    if sum(network.cpt(id).domainSize() for id in network.nodes()) > MOST_PROBABILITIES:
        raise HowcomeError(f"{called} has over {MOST_PROBABILITIES:,} probabilities. Give its nodes fewer parents.")
    nodes = {}
    for id in network.topologicalOrder():
        # The node comes first among the names, and last among the axes.
        (key, *parents), table = network.cpt(id).names, np.array(network.cpt(id).tolist())
        sums = table.sum(axis=-1, keepdims=True)
        if table.shape[-1] < 2 or not ((table >= 0).all() and (abs(sums - 1) <= ROUNDING).all()):
            raise HowcomeError(f'{called}: "{key}" needs two or more states, with probabilities that add up to 1.')
        nodes[key] = Node(tuple(network.variable(id).labels()), tuple(reversed(parents)), table / sums)
    return Network(nodes)
