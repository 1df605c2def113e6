import copy
import shutil
from random import seed

import numpy as np
import pytest
import torch
from captum.attr import LayerGradCam
from captum.concept import TCAV, Concept
from PIL import Image

from howcome.kinds.deep.evidence.concepts import concepts_in, logits_without
from howcome.kinds.deep.evidence.forward_pass import forward_pass
from howcome.kinds.deep.evidence.gradcam import grad_cam
from howcome.kinds.deep.evidence.overall import completeness, tcav
from howcome.kinds.deep.evidence.places import mask_of, place_of
from howcome.kinds.deep.evidence.regions import region_heat
from howcome.kinds.deep.evidence.where import where
from howcome.kinds.deep.evidence.words import phrase_spans
from howcome.models.catalogue import Catalogue
from tests.deep import drawn_model, folders, network


class Centred(torch.nn.Module):
    """howcome explains a logit less the mean of all."""

    def __init__(self):
        super().__init__()
        self.inner = copy.deepcopy(network())

    def forward(self, pictures):
        logits = self.inner(pictures)
        return logits - logits.mean(dim=1, keepdim=True)


def tensors(pattern):
    pixels = np.array([np.asarray(Image.open(path)) for path in sorted(folders().glob(pattern))])
    return torch.tensor(pixels).permute(0, 3, 1, 2).contiguous() / 255


def look(model, id):
    return forward_pass(model, model.item(model.case(id)))


@pytest.mark.parametrize("layer", ["1", "2"])
def test_grad_cam_agrees_with_captum(layer):
    seen, centred = look(drawn_model(), "bee/2.png"), Centred()
    theirs = LayerGradCam(centred, centred.inner.get_submodule(layer)).attribute(tensors("cases/bee/2.png"), target=1)
    ours = grad_cam(seen.trace, layer)
    assert np.abs(ours - theirs[0, 0].detach().numpy()).max() < 1e-4 * np.ptp(ours)


@pytest.mark.filterwarnings("ignore")
def test_tcav_scores_agree_with_captum(tmp_path):
    model, centred = drawn_model(), Centred()
    torch.manual_seed(0)
    np.random.seed(0)
    seed(0)  # Captum shuffles its examples with the standard library.

    def concept(id, name):
        return Concept(id, name, torch.utils.data.DataLoader(tensors(f"concepts/{name}/*"), batch_size=40))

    layer, random = f"inner.{model.vectors.layer}", concept(0, "random_0")
    theirs = TCAV(centred, [layer], save_path=str(tmp_path))
    pairs = [("stripes", "bee"), ("spots", "ladybird"), ("sand", "ant"), ("sand", "beetle"), ("spots", "ant")]
    for id, (name, bug) in enumerate(pairs, start=1):
        found = theirs.interpret(tensors(f"cases/{bug}/*"), [[concept(id, name), random]], model.classes.index(bug))
        ours = next(score for score in tcav(model, bug) if score.concept == name)
        assert ours.score == pytest.approx(float(found[f"{id}-0"][layer]["sign_count"][0]), abs=0.1), (name, bug)


def test_the_planted_concept_leads_and_the_decoy_is_never_a_reason():
    model, planted = drawn_model(), {"ant": "sand", "bee": "stripes", "ladybird": "spots"}
    reasons = {id: [claim.feature for claim in concepts_in(look(model, id))[0]] for id in model.case_ids}
    assert not any("wings" in found for found in reasons.values())
    for bug, concept in planted.items():
        assert sum(found[:1] == [concept] for id, found in reasons.items() if id.startswith(f"{bug}/")) >= 27


def test_effects_add_up_to_what_taking_all_the_concepts_out_does_to_the_probability():
    model = drawn_model()
    seen = next(one for id in model.case_ids if len(concepts_in(one := look(model, id))[0]) > 1)
    found = concepts_in(seen)[0]
    bare = logits_without(seen, [claim.feature for claim in found])
    assert sum(claim.effect for claim in found) == pytest.approx(seen.result.value - seen.chance(bare), abs=1e-6)


def test_a_concept_counts_where_the_model_has_more_of_it_than_it_needs(home, tmp_path):
    class Sated(torch.nn.Sequential):
        def forward(self, pictures):
            red = super().forward(pictures)[:, 0].mean(dim=(1, 2)).clamp(max=0.6)
            return torch.stack([0 * red, 20 * (red - 0.45)], dim=1)

    rng = np.random.default_rng(0)
    for folder, red in (("cases/red", 230), ("concepts/crimson", 230), ("concepts/random", 60)):
        (tmp_path / folder).mkdir(parents=True)
        for number in range(12):
            colour = (red + rng.integers(20), *rng.integers(100, size=2))
            Image.new("RGB", (8, 8), colour).save(tmp_path / folder / f"{number}.png")
    (tmp_path / "cases/model.yml").write_text("{size: 8, mean: 0, std: 1, classes: [other, red]}")
    model = Catalogue(home).add("m", Sated(torch.nn.AvgPool2d(2)), tmp_path / "cases", concepts=tmp_path / "concepts")
    seen = look(model, "red/0.png")
    assert not seen.trace.layers["0"].gradients.any()
    assert [(claim.feature, claim.effect > 0.9) for claim in concepts_in(seen)[0]] == [("crimson", True)]


def test_concept_shares_add_up_to_the_completeness():
    whole = completeness(drawn_model())
    assert whole.shares.keys() == {"sand", "spots", "stripes"}
    assert sum(whole.shares.values()) == pytest.approx(whole.value)
    assert whole.value > 0.7


def test_randomised_weights_change_the_explanations(home, tmp_path):
    """Over several draws, as on a plain ground even a random network reacts to the bug, one way or the other."""
    ids, likeness, stripes = [f"bee/{number}.png" for number in range(1, 11)], [], []
    maps = [where(look(drawn_model(), id)).heat.ravel() for id in ids]
    cases = shutil.copytree(folders() / "cases", tmp_path / "cases")
    (cases / "model.yml").write_text("{size: 64, mean: 0, std: 1}")
    for draw in range(4):
        scrambled = copy.deepcopy(network())
        torch.manual_seed(draw)
        for module in scrambled.modules():
            getattr(module, "reset_parameters", lambda: None)()
        other = Catalogue(home).add("noise", scrambled, cases, concepts=folders() / "concepts")
        looks = [look(other, id) for id in ids]
        likeness += [np.corrcoef(own, where(one).heat.ravel())[0, 1] for own, one in zip(maps, looks, strict=True)]
        stripes += [claim.share for one in looks for claim in concepts_in(one)[0] if claim.feature == "stripes"]
    assert np.mean(likeness) < 0.5
    assert sum(share > 0.2 for share in stripes) <= len(likeness) / 4


def test_regions_find_the_one_patch_that_a_black_box_reads_in_a_hundred_calls():
    picture, calls = np.random.default_rng(0).integers(90, 110, (96, 96, 3), dtype=np.uint8), []
    picture[64:84, 10:30] = (255, 0, 0)

    def redness(pictures):
        calls.extend(pictures)
        return np.array([(one[..., 0] > 250).sum() for one in pictures], dtype=float)

    row, column = np.unravel_index(region_heat(picture, redness).argmax(), (96, 96))
    assert 60 <= row < 88
    assert 6 <= column < 34
    assert len(calls) <= 90


def test_regions_follow_the_model_and_not_the_picture():
    picture = np.full((96, 96, 3), 100, dtype=np.uint8)
    picture[10:30, 60:85], picture[64:84, 10:35] = (255, 0, 0), (0, 0, 255)

    def heat(red, blue):
        return region_heat(picture, lambda some: (np.array(some) > 250).sum(axis=(1, 2)) @ np.array([red, 0, blue]))

    for sign in (1, -1):
        assert sign * heat(sign, -sign)[10:30, 60:85].mean() > 0.3 < -sign * heat(sign, -sign)[64:84, 10:35].mean()
    assert heat(1, 0).sum() == pytest.approx(500, rel=0.05)
    assert not heat(0, 0).any()


@pytest.mark.parametrize("place", ["top left", "bottom", "right", "middle", "edges"])
def test_a_place_is_named_as_it_was_asked_for(place):
    assert place_of(mask_of(place, (40, 40)) * 1.0) == place


def test_a_negation_stays_with_its_word():
    text = "The film isn't very good, but I liked it."
    assert [text[start:end] for start, end in phrase_spans(text)][:2] == ["film", "isn't very good"]
