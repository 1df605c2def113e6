"""Small networks for tests, and their posteriors by brute force."""

from itertools import product

import numpy as np

from howcome.kinds.networks.model.network import Network, Node

SPRINKLER = """\
network garden { }
variable Cloudy { type discrete [ 2 ] { true, false }; }
variable Sprinkler { type discrete [ 2 ] { true, false }; }
variable Rain { type discrete [ 2 ] { true, false }; }
variable WetGrass { type discrete [ 2 ] { true, false }; }
probability ( Cloudy ) { table 0.5, 0.5; }
probability ( Sprinkler | Cloudy ) { (true) 0.1, 0.9; (false) 0.5, 0.5; }
probability ( Rain | Cloudy ) { (true) 0.8, 0.2; (false) 0.2, 0.8; }
probability ( WetGrass | Sprinkler, Rain ) {
  (true, true) 0.99, 0.01;
  (true, false) 0.9, 0.1;
  (false, true) 0.9, 0.1;
  (false, false) 0.0, 1.0;
}
"""

CLINIC = """\
network clinic { }
variable Smoker { type discrete [ 2 ] { yes, no }; }
variable Age { type discrete [ 3 ] { <18, 18-64, 65+ }; }
variable Disease { type discrete [ 3 ] { none, flu, measles }; }
variable Cough { type discrete [ 2 ] { present, absent }; }
variable Rash { type discrete [ 2 ] { present, absent }; }
variable BodyTemp { type discrete [ 3 ] { LOW, NORMAL, HIGH }; }
variable HEARTRATE { type discrete [ 3 ] { LOW, NORMAL, HIGH }; }
variable BloodTest { type discrete [ 2 ] { positive, negative }; }
probability ( Smoker ) { table 0.2, 0.8; }
probability ( Age ) { table 0.2, 0.6, 0.2; }
probability ( Disease | Age ) { (<18) 0.7, 0.2, 0.1; (18-64) 0.85, 0.14, 0.01; (65+) 0.75, 0.245, 0.005; }
probability ( Cough | Smoker, Disease ) {
  (yes, none) 0.5, 0.5; (no, none) 0.05, 0.95; (no, measles) 0.6, 0.4; default 0.85, 0.15;
}
probability ( Rash | Disease ) { (measles) 0.95, 0.05; default 0.02, 0.98; }
probability ( BodyTemp | Disease ) { (none) 0.05, 0.9, 0.05; default 0.02, 0.18, 0.8; }
probability ( HEARTRATE | BodyTemp ) { (LOW) 0.5, 0.4, 0.1; (NORMAL) 0.1, 0.8, 0.1; (HIGH) 0.05, 0.3, 0.65; }
probability ( BloodTest | Disease ) { (none) 0.01, 0.99; default 0.97, 0.03; }
"""


def written(folder, text, name="net.bif"):
    (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder / name


def random_network(seed, size=7, most_parents=3):
    rng, nodes = np.random.default_rng(seed), {}
    for at in range(size):
        parents = tuple(map(str, rng.permutation(list(nodes))[: rng.integers(0, most_parents + 1)]))
        states = tuple("abc"[: rng.integers(2, 4)])
        table = rng.dirichlet(np.ones(len(states)), [len(nodes[parent].states) for parent in parents])
        nodes[f"N{at}"] = Node(states, parents, table)
    return Network(nodes)


def as_bif(network):
    lines = []
    for key, node in network.nodes.items():
        lines += [f"variable {key} {{ type discrete [ {len(node.states)} ] {{ {', '.join(node.states)} }}; }}"]
        numbers = ", ".join(map(str, np.moveaxis(node.table, -1, 0).ravel()))
        lines += [f"probability ( {' '.join([key, *node.parents])} ) {{ table {numbers}; }}"]
    return "\n".join(lines)


def joint(network, findings):
    """One axis for each node, given the findings."""
    keys, nodes = list(network.nodes), network.nodes
    table = np.zeros([len(node.states) for node in nodes.values()])
    for place in product(*map(range, table.shape)):
        at = dict(zip(keys, place, strict=True))
        if all(nodes[key].states[at[key]] == state for key, state in findings.items()):
            table[place] = np.prod([n.table[(*(at[p] for p in n.parents), at[key])] for key, n in nodes.items()])
    return table / table.sum()


def brute_force(network, findings, *keys):
    order = list(network.nodes)
    return np.einsum(joint(network, findings), range(len(order)), [order.index(key) for key in keys])
