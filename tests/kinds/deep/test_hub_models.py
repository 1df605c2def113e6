"""One real model of each family."""

import numpy as np
import pytest
import torch
from PIL import Image
from transformers import AutoImageProcessor, AutoModelForImageClassification

from howcome import Assistant
from tests.claims import claim, claims


@pytest.fixture
def assistant():
    return Assistant()


@pytest.mark.parametrize("name", ["microsoft/resnet-50", "google/vit-base-patch16-224"])
def test_an_image_model_gives_its_own_probability_and_looks_at_the_object(assistant, talk, tmp_path, name):
    pixels = np.full((300, 300, 3), 235, np.uint8)
    down, across = np.mgrid[:110, :110]
    pixels[35:145, 155:265] = 255 * ((down // 14 + across // 14) % 2)[..., None]
    (tmp_path / "in").mkdir()
    Image.fromarray(pixels).save(tmp_path / "in" / "board.png")
    assistant.add("real", f"hf:{name}", tmp_path / "in")
    answer = talk("Why did case board.png get this result?")
    inputs = AutoImageProcessor.from_pretrained(name)(Image.fromarray(pixels), return_tensors="pt")
    with torch.no_grad():
        own = AutoModelForImageClassification.from_pretrained(name)(**inputs).logits.softmax(1).max()
    assert claim(answer, "prediction")["probability"] == pytest.approx(float(own), abs=1e-3)
    assert claim(answer, "region")["place"] in ("top right", "right")


def test_the_text_demo_tells_words_and_concepts(assistant, talk):
    answer = talk("Why did case 3 get this result?", model="reviews")
    assert claim(answer, "phrase")["text"] == "wonderful"
    assert claim(talk('What if it didn\'t say "wonderful"?'), "removal")["label"] == "NEGATIVE"
    assert talk('What if it didn\'t say "sublime"?').kind == "error"
    assert claim(talk("Why is review 6 negative?"), "reason")["feature"] == "slow service"
    assert not claims(talk("Why is review 4 positive?"), "reason")
    filler = "We came by train on a Monday and sat near the door. " * 3
    assistant.post_case("reviews", "long", {"text": f"{filler}The stew was not good at all. {filler}"})
    assert "not good" in claim(talk("Why?", case="long"), "phrase")["text"]
