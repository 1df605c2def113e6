import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from huggingface_hub import constants
from tokenizers import Tokenizer, models, pre_tokenizers
from transformers import PreTrainedTokenizerFast, RobertaConfig, RobertaForSequenceClassification

from howcome import Assistant, HowcomeError
from tests.claims import claim, claims

POSITIONS = 12


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.send_response(401)
        self.send_header("X-Error-Code", "GatedRepo" if "gated" in self.path else "RepoNotFound")
        self.end_headers()

    do_GET = do_HEAD

    def log_message(self, *_):
        pass


@pytest.fixture
def assistant():
    return Assistant()


@pytest.fixture
def hub(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}"
        template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, address)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "ENDPOINT", address)
        yield
        server.shutdown()


@pytest.mark.parametrize(
    ("name", "offline", "fault"),
    [("me/gated", False, "Accept its terms"), ("me/typo", False, "Check the name"), ("me/new", True, "Connect once")],
)
def test_what_the_hub_withholds_gets_its_own_fix(assistant, hub, monkeypatch, name, offline, fault):
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", offline)
    with pytest.raises(HowcomeError, match=fault):
        assistant.add("m", f"hf:{name}", ["Hello"])


def saved_roberta(folder, *, head=True):
    sizes = {"hidden_size": 8, "num_attention_heads": 1, "intermediate_size": 8, "num_hidden_layers": 2}
    model = RobertaForSequenceClassification(RobertaConfig(vocab_size=9, max_position_embeddings=POSITIONS, **sizes))
    kept = {name: weight for name, weight in model.state_dict().items() if head or "classifier" not in name}
    model.save_pretrained(folder, state_dict=kept)
    return folder


def save_tokenizer(folder):
    tokenizer = Tokenizer(models.WordLevel({"?": 0, "<pad>": 1, "soup": 2, "late": 3}, unk_token="?"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    PreTrainedTokenizerFast(tokenizer_object=tokenizer, pad_token="<pad>").save_pretrained(folder)


def test_a_folder_without_its_tokenizer_or_its_head_is_refused(assistant, tmp_path):
    with pytest.raises(HowcomeError, match="tokenizer"):
        assistant.add("m", saved_roberta(tmp_path / "mute"), ["soup"])
    save_tokenizer(saved_roberta(tmp_path / "headless", head=False))
    with pytest.raises(HowcomeError, match="lacks some of its weights"):
        assistant.add("m", tmp_path / "headless", ["soup"])


def test_words_that_the_model_never_reads_are_no_reason(assistant, talk, tmp_path):
    save_tokenizer(saved_roberta(tmp_path / "model"))
    assistant.add("m", tmp_path / "model", ["soup " * (POSITIONS - 2) + "late " * 5, "late soup"])
    answer = talk("Why?", model="m", case=0, level=10)
    assert "reads only 10 of its 15 words" in answer.text
    assert claim(answer, "phrase")
    assert not any("late" in phrase["text"] for phrase in claims(answer, "phrase"))
    assert not claims(talk("Why?", case="1"), "part_read")
