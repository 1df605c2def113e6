import pickle

import pyagrum
import pytest

from howcome.core.errors import HowcomeError


@pytest.fixture
def garden():
    pyagrum.initRandom(1)
    return pyagrum.fastBN(
        "rain{no|some|much}->wet{dry|damp|soaked|flooded}<-hose{no|yes};wet->moss{no|yes};moon{no|yes}"
    )


def saved(network, path):
    if path.suffix == ".pkl":
        path.write_bytes(pickle.dumps(network))
    else:
        own = path.with_suffix(".bifxml" if "xml" in path.suffix else path.suffix.lower())
        pyagrum.saveBN(network, str(own))
        own.rename(path)
    return path


@pytest.mark.parametrize("ending", ["net", "NET", "dsl", "xdsl", "bifxml", "xmlbif", "xml", "pkl", None])
def test_posteriors_are_pyagrums_own(catalogue, tmp_path, garden, ending):
    network = catalogue.add("m", saved(garden, tmp_path / f"garden.{ending}") if ending else garden).network
    for node in "rain", "hose", "wet":
        own = pyagrum.getPosterior(garden, target=node, evs={"moss": "yes"}).tolist()
        assert network.posteriors({"moss": "yes"})[node] == pytest.approx(own, abs=1e-5)


@pytest.mark.parametrize("ending", ["net", "dsl", "xdsl", "bifxml", "uai"])
@pytest.mark.parametrize(
    "spoil", [lambda text: "", lambda text: text[: len(text) // 2], lambda text: text.replace("0.", "1.")]
)
def test_a_broken_file_is_refused_by_its_name(catalogue, tmp_path, garden, ending, spoil):
    path = saved(garden, tmp_path / f"garden.{ending}")
    path.write_text(spoil(path.read_text()))
    with pytest.raises(HowcomeError, match=rf"garden\.{ending}"):
        catalogue.add("m", path)
