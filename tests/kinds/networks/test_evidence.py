from itertools import permutations

import numpy as np
import pytest

from howcome.core.relation import Relation
from howcome.kinds.networks.evidence.beliefs import conflict_in
from howcome.kinds.networks.evidence.influence import association, influences
from howcome.kinds.networks.evidence.information import worth_knowing
from howcome.kinds.networks.evidence.paths import open_path
from howcome.kinds.networks.model.bif import read_bif
from tests.networks import CLINIC, SPRINKLER, brute_force, random_network, written


def information(pair):
    return float((pair * np.log2(pair / np.outer(pair.sum(axis=1), pair.sum(axis=0)))).sum())


@pytest.mark.parametrize("seed", range(6))
def test_a_path_is_open_just_where_two_nodes_depend_on_each_other(seed):
    network, findings = random_network(seed, size=6, most_parents=2), {"N2": "a", "N5": "b"}
    for one, other in permutations(["N0", "N1", "N3", "N4"], 2):
        depends = information(brute_force(network, findings, one, other)) > 1e-13
        assert (open_path(network, one, other, findings) is not None) == depends


def test_shares_are_the_average_over_all_orders(tmp_path):
    network = read_bif(written(tmp_path, CLINIC))
    findings = {"Cough": "present", "Smoker": "yes", "HEARTRATE": "HIGH"}
    expected = dict.fromkeys(findings, 0.0)
    for order in permutations(findings):
        chances = [brute_force(network, {k: findings[k] for k in order[:n]}, "Disease")[1] for n in range(4)]
        for key, step in zip(order, np.diff(chances), strict=True):
            expected[key] += step / 6
    assert {found.node: found.effect for found in influences(network, findings, "Disease", "flu")} == pytest.approx(
        expected
    )


def test_sampled_shares_add_up_and_repeat():
    network = random_network(3, size=24, most_parents=4)
    findings = {f"N{at}": "a" for at in range(8, 24)}
    weighed = influences(network, findings, "N0", "a")
    assert any(found.standard_error for found in weighed)
    change = network.posteriors(findings)["N0"][0] - network.priors["N0"][0]
    assert sum(found.effect for found in weighed) == pytest.approx(change)
    again = influences(network, findings, "N0", "a")
    assert [found.effect for found in again] == pytest.approx([found.effect for found in weighed], abs=1e-12)


def test_a_finding_that_another_screens_off_gets_no_share(tmp_path):
    network = read_bif(written(tmp_path, CLINIC))
    _, rate = influences(network, {"HEARTRATE": "HIGH", "BodyTemp": "HIGH"}, "Disease", "flu")
    assert (rate.node, rate.effect, rate.blocked_by) == ("HEARTRATE", 0, ("BodyTemp",))


def test_what_is_worth_knowing_is_ranked_by_mutual_information():
    network, findings = random_network(1, size=6), {"N5": "a"}
    ranked = worth_knowing(network, findings, "N0", "a")
    expected = {f"N{at}": information(brute_force(network, findings, "N0", f"N{at}")) for at in range(1, 5)}
    assert {found.node: found.bits for found in ranked} == pytest.approx(
        {k: v for k, v in expected.items() if v > 1e-9}
    )
    assert ranked[0].node == max(expected, key=expected.get)


def test_a_conflict_names_only_the_findings_that_clash(tmp_path):
    network, clash = read_bif(written(tmp_path, SPRINKLER)), {"Rain": "false", "Sprinkler": "false", "WetGrass": "true"}
    assert conflict_in(network, {"Cloudy": "true", **clash}).findings == clash
    assert conflict_in(network, clash | {"Rain": "true"}) is None


@pytest.mark.parametrize(
    ("finding", "state", "relation"),
    [
        (("BloodTest", "negative"), "none", Relation.DEFINITE_SIGN),
        (("BloodTest", "positive"), "flu", Relation.TYPICALLY_ASSOCIATED),
        (("Cough", "present"), "flu", Relation.INSUFFICIENT),
        (("Smoker", "yes"), "flu", Relation.IRRELEVANT),
        (("Cough", "absent"), "flu", Relation.SELDOM_FOUND),
        (("Rash", "absent"), "measles", Relation.CONTRADICTS),
    ],
)
def test_each_relation_is_measured_from_the_network(tmp_path, finding, state, relation):
    assert association(read_bif(written(tmp_path, CLINIC)), *finding, "Disease", state).relation is relation
