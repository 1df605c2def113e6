import re
from itertools import combinations

import numpy as np
import pytest

from howcome.core.errors import HowcomeError
from howcome.kinds.networks.model.bif import read_bif
from howcome.kinds.networks.model.network import Network, Node
from howcome.models.catalogue import Catalogue
from tests.networks import CLINIC, SPRINKLER, as_bif, brute_force, random_network, written


def test_the_demo_gives_the_textbooks_answer(home):
    posteriors = Catalogue(home).get("alarm").network.posteriors({"JohnCalls": "yes", "MaryCalls": "yes"})
    assert posteriors["Burglary"][0] == pytest.approx(0.284, abs=5e-4)


def test_the_sprinkler_gives_the_textbooks_answers(tmp_path):
    posteriors = read_bif(written(tmp_path, SPRINKLER)).posteriors({"WetGrass": "true"})
    assert (posteriors["Sprinkler"][0], posteriors["Rain"][0]) == pytest.approx((0.430, 0.708), abs=5e-4)


@pytest.mark.parametrize("seed", range(5))
def test_posteriors_of_a_file_match_brute_force(tmp_path, seed):
    network, findings = random_network(seed, size=6), {"N5": "a", "N2": "b"}
    for key, posterior in read_bif(written(tmp_path, as_bif(network))).posteriors(findings).items():
        assert posterior == pytest.approx(brute_force(network, findings, key), abs=1e-12)


VARIANTS = {
    "bom": b"\xef\xbb\xbf" + SPRINKLER.encode(),
    "utf-16": SPRINKLER.encode("utf-16"),
    "crlf": SPRINKLER.replace("\n", "\r\n"),
    "cr": ("// a garden\n" + SPRINKLER).replace("\n", "\r"),
    "one line": SPRINKLER.replace("\n", " "),
    "no spaces": re.sub(r" ?([{}()\[\]|,;]) ?", r"\1", SPRINKLER),
    "comments": "/* A {garden};\n variable x */\n" + SPRINKLER.replace(";\n", "; // a, b; }\n"),
    "properties": SPRINKLER.replace("garden {", 'garden { property "see http://a.example; {x}";').replace(
        "false }; }", "false }; property position = (1, 2); }"
    ),
    "keywords in capitals": re.sub(r"variable|type|discrete|probability|table", lambda m: m[0].upper(), SPRINKLER),
    "names in another case": SPRINKLER.replace("(true", "(TRUE").replace("| Cloudy", "| cloudy"),
    "quotes and no commas": re.sub(r"(true|false|Rain)", r'"\1"', SPRINKLER).replace(",", "").replace("|", ""),
    "a whole table": re.sub(r"\(true\) 0.1, .*;", "table 0.1, 0.5, 0.9, 0.5;", SPRINKLER),
    "a default row": SPRINKLER.replace("(true, false) 0.9, 0.1;", "default 0.9, 0.1;").replace(
        "(false, true) 0.9, 0.1;", ""
    ),
    "exponents": SPRINKLER.replace("0.01", "1e-2").replace("0.5", ".5"),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_file_saved_another_way_is_the_same_network(tmp_path, variant):
    clean, other = read_bif(written(tmp_path, SPRINKLER)), read_bif(written(tmp_path, VARIANTS[variant]))
    assert other.links == clean.links
    for key, node in clean.nodes.items():
        assert other.nodes[key].states == node.states
        assert other.nodes[key].table == pytest.approx(node.table)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("0.8, 0.2", "0.8, 0.3", "line 8: the probabilities add up to 1.1"),
        ("0.8, 0.2", "80, 20", "line 8: a probability is not between 0 and 1"),
        ("0.8, 0.2", "nan, 0.2", "line 8: a probability is not between 0 and 1"),
        ("0.8, 0.2", "0,8, 0,2", "line 8: there are 4 numbers where 2 are needed"),
        ("0.8, 0.2", "high, 0.2", "line 8: 'high' is no number"),
        ("Rain | Cloudy", "Rain | Clody", 'line 8: there is no variable "Clody". Did you mean "Cloudy"'),
        ("(true, true)", "(true, maybe)", 'line 10: there is no state "maybe"'),
        ("(true, true)", "(true)", "line 10: the row names 1 states, for 2 parents"),
        ("(true, true)", "(true, false)", "line 11: these probabilities were given before"),
        ("  (false, true) 0.9, 0.1;\n", "", r"line 9: .* no row for \(false, true\)"),
        ("1.0;\n}", "1.0;", "line 13: the file ends"),
        ("0.99, 0.01;", "0.99, 0.01", 'line 11: "\\(" stands where BIF has ";"'),
        ("Rain { type discrete [ 2", "Rain { type discrete [ 3", "line 4: .* 3 states but lists 2"),
        ("Rain { type discrete", "Rain { type continuous", 'line 4: "continuous" stands where BIF has "discrete"'),
        ("variable Rain", "variable Cloudy", "line 4: .* needs a name of its own"),
        ("probability ( Cloudy ) { table 0.5, 0.5; }", "", 'line 2: "Cloudy" has no probabilities'),
        ("( Cloudy ) { table", "( Cloudy | Rain ) { default", "the links run in a circle .*Rain"),
        (SPRINKLER, '<?xml version="1.0"?>', "line 1: .* stands where BIF has"),
        (SPRINKLER, "// nothing", "declares 0 variables"),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, old, new, said):
    with pytest.raises(HowcomeError, match=said):
        read_bif(written(tmp_path, SPRINKLER.replace(old, new, 1)))


def test_a_default_row_cannot_ask_for_a_huge_table(tmp_path):
    names = [f"N{at}" for at in range(40)]
    text = "".join(f"variable {name} {{ type discrete [2] {{ a, b }}; }}\n" for name in names)
    with pytest.raises(HowcomeError, match="fewer parents"):
        read_bif(written(tmp_path, f"{text} probability ( {', '.join(names)} ) {{ default 0.5, 0.5; }}"))


def test_a_network_too_dense_for_exact_inference_is_refused(home, tmp_path):
    nodes = {f"R{at}": Node(("a", "b"), (), np.full(2, 0.5)) for at in range(30)}
    nodes |= {a + b: Node(("a", "b"), (a, b), np.full((2, 2, 2), 0.5)) for a, b in combinations(nodes, 2)}
    with pytest.raises(HowcomeError, match="too densely linked"):
        Catalogue(home).add("dense", written(tmp_path, as_bif(Network(nodes))))
    assert "dense" not in Catalogue(home).names()


def test_the_drafted_card_has_words_for_every_node_and_state(home, tmp_path):
    Catalogue(home).add("clinic", written(tmp_path, CLINIC, "CLINIC.BIF"))
    card = Catalogue(home).get("clinic").card
    assert card.target_column == "Disease"
    assert [card.columns[key].name for key in ("BodyTemp", "HEARTRATE")] == ["body temperature", "heart rate"]
    assert card.columns["Cough"].values == {"present": "a cough", "absent": "no cough"}
    assert card.columns["Smoker"].values == {"yes": "being a smoker", "no": "not being a smoker"}
    assert card.columns["BloodTest"].values["negative"] == "a negative blood test"


def test_a_name_that_is_cut_short_is_completed_only_where_one_word_fits(home, tmp_path):
    text = SPRINKLER.replace("Cloudy", "ACFAILURE").replace("Rain", "LocalAnesth").replace("Sprinkler", "bronc")
    columns = Catalogue(home).add("m", written(tmp_path, text)).card.columns
    assert (columns["ACFAILURE"].name, columns["LocalAnesth"].name) == ("AC failure", "local anesthesia")
    assert (columns["bronc"].name, columns["bronc"].readable) == ("bronc", False)


def test_a_new_name_carries_over_into_the_states(home, tmp_path):
    catalogue = Catalogue(home)
    catalogue.add("clinic", written(tmp_path, CLINIC))
    drafted = catalogue.card_path("clinic").read_text()
    for name in ("dry cough", "hack"):
        card = catalogue.save_card("clinic", drafted.replace("name: cough", f"name: {name}")).card
        assert card.columns["Cough"].values == {"present": f"a {name}", "absent": f"no {name}"}


def test_a_card_must_keep_the_networks_states(home, tmp_path):
    catalogue = Catalogue(home)
    catalogue.add("clinic", written(tmp_path, CLINIC))
    with pytest.raises(HowcomeError, match='"cold", which is no value of "Disease"'):
        catalogue.save_card("clinic", catalogue.card_path("clinic").read_text().replace("flu: flu", "cold: flu"))


@pytest.mark.parametrize(
    ("options", "said"),
    [({"target": "Rian"}, 'Did you mean "Rain"'), ({"data": "a.csv"}, "--data"), ({"favourable": "x"}, "--favourable")],
)
def test_options_that_do_not_fit_a_network_are_refused(home, tmp_path, options, said):
    with pytest.raises(HowcomeError, match=said):
        Catalogue(home).add("garden", written(tmp_path, SPRINKLER), **options)


def test_the_command_adds_a_network_that_can_be_asked(howcome, tmp_path):
    added = howcome("add", "garden", "--model", written(tmp_path, SPRINKLER), "--target", "rain")
    assert "4 nodes, 4 links" in added.stdout
    assert "71%" in howcome("ask", "--level", 9, "The grass is wet").stdout
