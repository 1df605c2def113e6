import copy
import io
import json
import shutil
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
import torch
from PIL import Image
from tokenizers import Tokenizer, models, pre_tokenizers
from transformers import ConvNextImageProcessor, ResNetConfig, ResNetForImageClassification

from howcome.core.card import Card, Outcome
from howcome.core.errors import HowcomeError
from howcome.kinds.deep.evidence.surrogate import with_surrogate
from howcome.kinds.deep.model.drafting import concept_column
from howcome.kinds.deep.model.folders import cases_in
from howcome.kinds.deep.model.knowledge import Knowledge
from howcome.kinds.deep.model.pictures import read_picture
from howcome.models.adding.notes import AddNote
from tests.claims import claim, claims
from tests.deep import assistant, export_onnx, folders, network  # noqa: F401

# ruff: noqa: F811

LADYBIRD = "Why did case ladybird/3.png get this result?"


def saved(picture, format, **options):
    picture.save(file := io.BytesIO(), format, **options)
    return file.getvalue()


def test_every_kind_of_picture_reads_as_the_same_upright_one():
    grey = np.repeat(np.linspace(0, 250, 40, dtype=np.uint8)[None], 20, axis=0)
    plain, turned = Image.fromarray(grey).convert("RGB"), Image.Exif()
    turned[0x0112] = 6
    files = [
        saved(plain.convert("L"), "PNG"),
        saved(plain.convert("P", palette=Image.Palette.ADAPTIVE), "GIF"),
        saved(plain.convert("CMYK"), "JPEG", quality=98),
        saved(Image.fromarray(grey.astype(np.uint16) * 257), "PNG"),
        saved(Image.fromarray(np.dstack([0 * grey] * 3 + [255 - grey])), "PNG"),
        saved(plain.rotate(90, expand=True), "JPEG", quality=98, exif=turned),
    ]
    for file in files:
        assert np.abs(np.asarray(read_picture(file), dtype=int) - np.asarray(plain)).max() < 6


def test_a_corrupt_or_huge_picture_is_refused():
    noise = saved(Image.effect_noise((200, 200), 50), "JPEG")
    faults = {b"hello": "damaged", noise[:2000]: "damaged", saved(Image.new("1", (10_000, 9_000)), "PNG"): "million"}
    for content, fault in (faults | {saved(Image.new("L", (9_000, 2)), "PNG"): "as long"}).items():
        with pytest.raises(HowcomeError, match=fault):
            read_picture(content)


def test_a_corrupt_case_is_left_out_with_a_note(assistant, tmp_path):
    cases = shutil.copytree(folders() / "cases", tmp_path / "cases")
    (cases / "bee" / "1.png").write_bytes(b"not a picture")
    with pytest.warns(AddNote, match="Left out 1 that"):
        assistant.add("m", network(), cases)
    assert len(assistant.catalogue.get("m").case_ids) == 120


def test_a_scale_of_pixels_that_no_label_can_check_must_be_stated(assistant, tmp_path):
    cases = shutil.copytree(folders() / "cases" / "bee", tmp_path / "cases")
    with pytest.raises(HowcomeError, match="how its pixels are scaled"):
        assistant.add("m", network(), cases)
    (cases / "model.yml").write_text("{mean: 0, std: 1}")
    assistant.add("m", network(), cases)
    assert assistant.catalogue.get("m").case_ids


def test_too_few_examples_are_refused_and_a_class_is_no_concept(assistant, tmp_path):
    concepts = shutil.copytree(folders() / "concepts", tmp_path / "concepts")
    shutil.copytree(folders() / "cases" / "bee", concepts / "Bees")
    with pytest.warns(AddNote, match="can't explain itself"):
        assert "Bees" not in assistant.add("m", network(), folders() / "cases", concepts=concepts).columns
    for path in sorted((concepts / "sand").iterdir())[3:]:
        path.unlink()
    with pytest.raises(HowcomeError, match=r'"sand" has too few examples \(3\)'):
        assistant.add("m", network(), folders() / "cases", concepts=concepts)


def test_the_operators_own_knowledge_overrules_wordnet(assistant, talk, tmp_path):
    concepts = shutil.copytree(folders() / "concepts", tmp_path / "concepts")
    (concepts / "Knowledge.yaml").write_text("Ant: {has: [sand]}\nladybird: {kind: bug, has: [wings]}")
    assistant.add("m", network(), folders() / "cases", concepts=concepts)
    flagged = claims(talk("What matters most overall?"), "shortcut")
    assert [(one["concept"], one["label"], one["source"]) for one in flagged] == [("spots", "ladybird", "own file")]


def test_wordnet_flags_scenery_but_no_look_or_part():
    names = ["Siberian husky", "hare", "sorrel", "zebra", "hog"]
    columns = {key: concept_column(key, "image") for key in ("snow", "fur", "tail", "striped", "furry", "watermark")}
    card = Card(name="m", outcomes={name: Outcome(name=name) for name in names}, columns=columns)
    knowledge = Knowledge(card, {}, of_things=True)
    assert [key for key in columns if knowledge.foreign(key, "Siberian husky")] == ["snow", "watermark"]
    assert "horse" in knowledge.kinds("sorrel")
    assert [columns[key].name for key in ("striped", "furry")] == ["stripes", "furry look"]


@pytest.mark.parametrize(
    ("config", "fault"),
    [
        ({"model_type": "mine", "auto_map": {"AutoModel": "planted.Model"}}, "never runs"),
        ({"model_type": "bert", "architectures": ["BertForMaskedLM"]}, "no classifier"),
    ],
)
def test_remote_code_and_other_heads_are_refused(assistant, tmp_path, config, fault):
    (tmp_path / "config.json").write_text(json.dumps(config))
    (tmp_path / "planted.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    with pytest.raises(HowcomeError, match=fault):
        assistant.add("m", tmp_path, folders() / "cases")
    assert not (tmp_path / "ran").exists()


def test_weights_alone_and_a_module_that_gives_maps_are_refused(assistant, tmp_path):
    torch.save(network().state_dict(), tmp_path / "weights.pt")
    for model, fault in ((tmp_path / "weights.pt", "state_dict"), (network()[:2], "no classifier")):
        with pytest.raises(HowcomeError, match=fault):
            assistant.add("m", model, folders() / "cases")


@pytest.mark.filterwarnings("ignore")
def test_every_form_of_the_model_gives_the_same_probability_and_place(assistant, talk, tmp_path):
    torch.save(torch.nn.Sequential(*copy.deepcopy(network()), torch.nn.Softmax(1)), tmp_path / "module.pt")
    torch.jit.script(network()).save(tmp_path / "script.pt")
    own = talk(LADYBIRD)
    forms = {tmp_path / "module.pt": "grad-cam", tmp_path / "script.pt": "shapley"}
    for form, method in (forms | {export_onnx(tmp_path / "m.onnx"): "shapley"}).items():
        assistant.add("m", form, folders() / "cases")
        answer = talk(LADYBIRD, model="m")
        assert claim(answer, "prediction")["probability"] == pytest.approx(claim(own, "prediction")["probability"])
        assert claim(answer, "region")["method"] == method
        assert claim(answer, "region")["label_without"] != "ladybird"


@pytest.mark.filterwarnings("ignore")
def test_a_surrogate_is_used_only_where_it_agrees(assistant, talk, tmp_path):

    torch.manual_seed(0)
    backbone = ResNetForImageClassification(ResNetConfig(embedding_size=32, hidden_sizes=[64, 64], depths=[1, 1]))
    for part in (backbone, ConvNextImageProcessor(size={"shortest_edge": 64}, crop_pct=1.0)):
        part.save_pretrained(tmp_path / "backbone")

    def sandy(pictures):
        return [
            "sand" if np.median(np.asarray(one)[..., 0]) > 190 or one.getpixel((0, 0)) == (1, 2, 3) else "other"
            for one in pictures
        ]

    def arbitrary(pictures):
        return ["odd" if np.asarray(one).sum() % 2 else "even" for one in pictures]

    cases = shutil.copytree(folders() / "cases", tmp_path / "cases")
    (cases / "model.yml").write_text("classes: [other, sand]")
    for name, function, data in (("sandy", sandy, cases), ("arbitrary", arbitrary, folders() / "cases")):
        assistant.add(name, function, data)
        assistant.catalogue.store(with_surrogate(assistant.catalogue.get(name), str(tmp_path / "backbone")))
    used = talk("Why did case ant/1.png get this result?", model="sandy")
    assert claim(used, "surrogate")["agreement"] > 0.9
    assert claim(used, "region")["method"] == "surrogate"
    marked = Image.open(cases / "bee" / "1.png")
    marked.putpixel((0, 0), (1, 2, 3))
    assistant.post_case("sandy", "marked", {"picture": saved(marked, "PNG")})
    for declined in (talk("Why?", case="marked"), talk(LADYBIRD, model="arbitrary")):
        assert not claim(declined, "surrogate")["used"]
        assert "won't go by it" in declined.text


def test_concepts_are_found_and_named_from_the_command_line(assistant, talk, howcome, tmp_path):
    assistant.add("m", network(), folders() / "cases")
    found = howcome("concepts", "find", "m", "--out", tmp_path / "patches")
    assert "Completeness" in found.stdout, found.stderr
    leading = claim(talk(LADYBIRD, model="m"), "reason")["feature"]
    patches = [np.asarray(Image.open(path), dtype=int) for path in (tmp_path / "patches" / leading).iterdir()]
    assert np.mean([(patch[..., 0] - patch[..., 1] > 120).any() for patch in patches]) > 0.8
    assert howcome("concepts", "name", "m", leading, "red shell").returncode == 0
    assert "the red shell" in talk(LADYBIRD).text


def test_texts_come_as_a_list_a_file_of_lines_or_a_table(assistant, talk, tmp_path):
    def spam(texts):
        return np.array([[0.05, 0.95] if "prize" in text else [0.9, 0.1] for text in texts])

    texts = ["See you at noon", "Claim your prize, friend"]
    (tmp_path / "mail.txt").write_text("\r\n".join(texts), encoding="utf-16")
    assistant.add("m", spam, texts)
    assert claim(talk("Why did case 1 get this result?", model="m"), "phrase")["text"] == "prize"

    pd.DataFrame({"id": ["007", "008"], "body": texts, "spam": [0, 1]}).to_csv(tmp_path / "mail.csv", index=False)
    assert [one.source for one in cases_in(tmp_path / "mail.txt", "text", target=None, id=None)] == texts
    rows = cases_in(tmp_path / "mail.csv", "text", target="spam", id="id")
    assert [(one.id, one.source, one.label) for one in rows] == [("007", texts[0], "0"), ("008", texts[1], "1")]


@pytest.mark.filterwarnings("ignore")
def test_an_onnx_text_model_comes_with_its_tokenizer(assistant, talk, tmp_path):
    class Counting(torch.nn.Module):
        def forward(self, input_ids):
            return 4.0 * (input_ids == 1).sum(dim=1, keepdim=True) - 2.0

    tokenizer = Tokenizer(models.WordLevel({"?": 0, "prize": 1}, unk_token="?"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.save(str(tmp_path / "tokenizer.json"))
    named = {"input_names": ["input_ids"], "dynamic_axes": {"input_ids": {1: "length"}}}
    torch.onnx.export(Counting(), (torch.ones(1, 3, dtype=torch.long),), tmp_path / "m.onnx", dynamo=False, **named)
    for label, text in (("ham", "See you at noon"), ("spam", "Claim your prize, friend")):
        (tmp_path / "mail" / label).mkdir(parents=True)
        (tmp_path / "mail" / label / "1.txt").write_text(text)
    assistant.add("m", tmp_path / "m.onnx", tmp_path / "mail")
    answer = talk("Why did case spam/1.txt get this result?")
    assert (claim(answer, "prediction")["label"], claim(answer, "phrase")["text"]) == ("spam", "prize")
    assert claim(answer, "phrase")["effect"] == pytest.approx(4)


class Noting(torch.nn.Module):
    """As modules written for a GPU are: it notes its device, and keeps a tensor that is no parameter."""

    def __init__(self):
        super().__init__()
        self.inner, self.device, self.one = copy.deepcopy(network()).half(), "cuda:0", torch.ones(1).half()

    def forward(self, pictures):
        return self.inner(pictures.to(self.device) * self.one)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    "make",
    [
        Noting,
        lambda: torch.nn.DataParallel(copy.deepcopy(network()).bfloat16()),
        lambda: torch.jit.script(copy.deepcopy(network()).half()),
    ],
)
def test_a_module_set_up_for_training_on_a_gpu_works_and_is_left_as_it_was(assistant, talk, make):
    module = make().train()
    before = copy.deepcopy(module.state_dict())
    own = claim(talk(LADYBIRD), "prediction")["probability"]
    assistant.add("m", module, folders() / "cases")
    assert claim(talk(LADYBIRD, model="m"), "prediction")["probability"] == pytest.approx(own, abs=0.01)
    assert module.training
    torch.testing.assert_close(module.state_dict(), before, rtol=0, atol=0)


def test_a_function_may_give_a_tensor_but_not_a_pipelines_dicts(assistant, talk):
    assistant.add("m", lambda texts: torch.tensor([[0.0, 2.0]] * len(texts), requires_grad=True).bfloat16(), ["Hello"])
    assert claim(talk("How sure is it?", model="m", case="0"), "prediction")["probability"] == pytest.approx(
        0.88, abs=0.01
    )
    with pytest.raises(HowcomeError, match="a dict for each case"):
        assistant.add("m", lambda texts: [{"label": "spam", "score": 0.9} for _ in texts], ["Hello"])


def test_a_table_model_imports_neither_torch_nor_pillow():
    asking = "from howcome import Assistant; import sys; Assistant().ask('Why?', model='loan')"
    check = "assert not {'torch', 'transformers', 'PIL', 'skimage'} & sys.modules.keys()"
    subprocess.run([sys.executable, "-c", f"{asking}; {check}"], check=True)
