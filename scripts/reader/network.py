"""The tagger's network: MiniLM's layers, with cues added to its input and a head for each label."""

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from howcome.language.parsing import labels
from howcome.language.parsing.tagger import CUES, HEADS

BASE = "sentence-transformers/all-MiniLM-L6-v2"
WIDTH, ATTENTION_HEADS, LAYERS, POINTER_WIDTH = 384, 12, 6, 64
WORD_WIDTH, REACH = 64, 8
OUTPUTS = ("first", "second", "marks", "tags", "pointers", "meanings")


class Layer(nn.Module):
    def __init__(self, weights: dict[str, Tensor], prefix: str) -> None:
        super().__init__()

        def loaded(module: nn.Module, *names: str) -> nn.Module:
            parts = {
                part: torch.cat([weights[f"{prefix}{name}.{part}"] for name in names]) for part in ("weight", "bias")
            }
            module.load_state_dict(parts)
            return module

        self.asking = loaded(nn.Linear(WIDTH, 3 * WIDTH), *(f"attention.self.{n}" for n in ("query", "key", "value")))
        self.mixing = loaded(nn.Linear(WIDTH, WIDTH), "attention.output.dense")
        self.first_norm = loaded(nn.LayerNorm(WIDTH, eps=1e-12), "attention.output.LayerNorm")
        self.widening = loaded(nn.Linear(WIDTH, 4 * WIDTH), "intermediate.dense")
        self.narrowing = loaded(nn.Linear(4 * WIDTH, WIDTH), "output.dense")
        self.second_norm = loaded(nn.LayerNorm(WIDTH, eps=1e-12), "output.LayerNorm")

    def forward(self, states: Tensor, nearness: Tensor) -> Tensor:
        split = self.asking(states).unflatten(-1, (3, ATTENTION_HEADS, WIDTH // ATTENTION_HEADS))
        queries, keys, values = split.permute(2, 0, 3, 1, 4).unbind()
        attention = (queries @ keys.transpose(-1, -2) * (WIDTH // ATTENTION_HEADS) ** -0.5 + nearness).softmax(-1)
        states = self.first_norm(states + self.mixing((attention @ values).transpose(1, 2).flatten(2)))
        return self.second_norm(states + self.narrowing(functional.gelu(self.widening(states))))


class Network(nn.Module):
    """Its batches hold messages of one length, so nothing is padded or masked."""

    def __init__(self, common: list[int]) -> None:
        """`common` are the word pieces that get a trained vector on top of the encoder's, which confuses opposites."""
        super().__init__()
        weights = load_file(hf_hub_download(BASE, "model.safetensors"))
        places = (
            weights["embeddings.position_embeddings.weight"] + weights["embeddings.token_type_embeddings.weight"][0]
        )
        self.register_buffer("places", places)
        self.register_buffer("rows", torch.zeros(len(weights["embeddings.word_embeddings.weight"]), dtype=torch.int32))
        self.rows[common] = torch.arange(1, len(common) + 1, dtype=torch.int32)
        self.quick = nn.ModuleDict(
            {
                "words": nn.Embedding(len(common) + 1, WORD_WIDTH, padding_idx=0),
                "nearness": nn.Embedding(2 * REACH + 1, LAYERS * ATTENTION_HEADS + 1),
                "cues": nn.Linear(len(CUES), WORD_WIDTH, bias=False),
            }
        )
        for part in self.quick.values():
            nn.init.zeros_(part.weight)
        self.norm = nn.LayerNorm(WIDTH, eps=1e-12)
        self.norm.load_state_dict({part: weights[f"embeddings.LayerNorm.{part}"] for part in ("weight", "bias")})
        self.layers = nn.ModuleList(Layer(weights, f"encoder.layer.{at}.") for at in range(LAYERS))
        self.heads = nn.ModuleDict(
            {
                "inputs": nn.Linear(WORD_WIDTH, WIDTH, bias=False),
                "message": nn.Linear(2 * WIDTH, 2 * len(labels.KINDS) + 1 + len(labels.MARKS)),
                "tags": nn.Linear(WIDTH, max(head.stop for head in HEADS.values())),
                "pointers": nn.Linear(WIDTH, 2 * POINTER_WIDTH),
                "meanings": nn.Linear(WIDTH, WIDTH),
            }
        )
        nn.init.eye_(self.heads["meanings"].weight)

    def forward(self, ids: Tensor, words: Tensor, cues: Tensor) -> tuple[Tensor, ...]:
        places = torch.arange(ids.shape[1])
        apart = (places - places[:, None]).clamp(-REACH, REACH) + REACH
        nearness = self.quick["nearness"](apart).permute(2, 0, 1)
        added = self.heads["inputs"](self.quick["words"](self.rows[ids]) + self.quick["cues"](cues))
        states = self.norm(words + self.places[places]) + added
        for layer, bias in zip(self.layers, nearness[1:].chunk(LAYERS), strict=True):
            states = layer(states, bias)
        states = functional.dropout(states, 0.1, self.training)
        of_message = self.heads["message"](torch.cat([states[:, 0], states.mean(1)], -1))
        first, second, marks = of_message.split([len(labels.KINDS), len(labels.KINDS) + 1, len(labels.MARKS)], -1)
        sources, targets = self.heads["pointers"](states).chunk(2, -1)
        pointers = sources @ targets.transpose(1, 2) * POINTER_WIDTH**-0.5 + nearness[0]
        return first, second, marks, self.heads["tags"](states), pointers, self.heads["meanings"](states)
