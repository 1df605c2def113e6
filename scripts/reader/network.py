"""The tagger's network: MiniLM's layers, which look at the card on the way, and a head for each label."""

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from howcome.language.hub import fetch_file
from howcome.language.parsing import labels
from howcome.language.parsing.candidates import DESCRIPTION, WIDTH
from howcome.language.parsing.likeness import FEATURES
from howcome.language.parsing.tagger import CUES, HEADS

BASE = "sentence-transformers/all-MiniLM-L6-v2"
ATTENTION_HEADS, LAYERS, POINTER_WIDTH, WORD_WIDTH, PAIR_WIDTH = 12, 6, 64, 64, 48
LOOKS_AFTER = 3
"""The layers after these know what each word seems to name."""
REACH, SHARPNESS, DROPOUT, NEVER = 8, 12, 0.1, -1e4
INPUTS = ("ids", "words", "cues", "keys", "columns", "features", "rows")
OUTPUTS = ("first", "second", "marks", "tags", "pointers", "links")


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
        self.dropout = nn.Dropout(DROPOUT)

    def forward(self, states: Tensor, bias: Tensor) -> Tensor:
        split = self.asking(states).unflatten(-1, (3, ATTENTION_HEADS, WIDTH // ATTENTION_HEADS))
        queries, keys, values = split.permute(2, 0, 3, 1, 4).unbind()
        attention = (queries @ keys.transpose(-1, -2) * (WIDTH // ATTENTION_HEADS) ** -0.5 + bias).softmax(-1)
        states = self.first_norm(states + self.dropout(self.mixing((attention @ values).transpose(1, 2).flatten(2))))
        return self.second_norm(states + self.dropout(self.narrowing(functional.gelu(self.widening(states)))))


class Look(nn.Module):
    """Scores each pair of a word and a candidate."""

    def __init__(self) -> None:
        super().__init__()
        self.meaning, self.state = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, PAIR_WIDTH)
        self.nearness, self.score = nn.Linear(3, PAIR_WIDTH), nn.Linear(PAIR_WIDTH, 1)
        nn.init.eye_(self.meaning.weight)

    def forward(self, states: Tensor, meanings: Tensor, fits: Tensor, columns: Tensor, hidden: Tensor) -> tuple:
        near = functional.normalize(self.meaning(states), dim=-1) @ meanings.transpose(1, 2)
        ways = torch.stack([near, near - (near + hidden).amax(-1, keepdim=True), near.gather(2, columns)], -1)
        pairs = fits + self.state(states)[:, :, None] + self.nearness(4 * ways)
        return SHARPNESS * near + 2 * self.score(pairs.relu())[..., 0].float() + hidden, pairs


class Network(nn.Module):
    def __init__(self, common: list[int]) -> None:
        """`common` are the word pieces that get a trained vector on top of the encoder's, which confuses opposites."""
        super().__init__()
        weights = load_file(fetch_file(BASE, "model.safetensors"))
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
        self.norm = nn.LayerNorm(WIDTH, eps=1e-12)
        self.norm.load_state_dict({part: weights[f"embeddings.LayerNorm.{part}"] for part in ("weight", "bias")})
        self.layers = nn.ModuleList(Layer(weights, f"encoder.layer.{at}.") for at in range(LAYERS))
        self.keying = nn.Sequential(nn.Linear(DESCRIPTION, 640), nn.ReLU(), nn.Linear(640, WIDTH + PAIR_WIDTH))
        self.heads = nn.ModuleDict(
            {
                "inputs": nn.Linear(WORD_WIDTH, WIDTH, bias=False),
                "fit": nn.Linear(3 * FEATURES, PAIR_WIDTH),
                "early": Look(),
                "seen": nn.Linear(WIDTH + PAIR_WIDTH, WIDTH),
                "late": Look(),
                "others": nn.Linear(3, PAIR_WIDTH),
                "last": nn.Linear(PAIR_WIDTH, 1),
                "message": nn.Linear(2 * WIDTH, 2 * len(labels.KINDS) + 1 + len(labels.MARKS)),
                "tags": nn.Linear(WIDTH, max(head.stop for head in HEADS.values())),
                "pointers": nn.Linear(WIDTH, 2 * POINTER_WIDTH),
            }
        )
        for part in (*self.quick.values(), self.keying[2], self.heads["seen"]):
            for weight in part.parameters():
                nn.init.zeros_(weight)

    def keys_of(self, descriptions: Tensor) -> Tensor:
        meanings = functional.pad(descriptions[..., :WIDTH], (0, PAIR_WIDTH))
        thinned = functional.dropout(descriptions[..., : 2 * WIDTH], DROPOUT, self.training)
        return meanings + self.keying(torch.cat([thinned, descriptions[..., 2 * WIDTH :]], -1))

    def forward(self, *inputs: Tensor, shown: Tensor | None = None) -> tuple[Tensor, ...]:
        """In training, `shown` says which candidates there are, and the two earlier scores of links are given too."""
        ids, words, cues, keys, columns, features, rows = inputs
        heads, places, is_word = self.heads, torch.arange(ids.shape[1], device=ids.device), (ids > 0).float()
        nearness = self.quick["nearness"]((places - places[:, None]).clamp(-REACH, REACH) + REACH).permute(2, 0, 1)
        bias = nearness + NEVER * (1 - is_word)[:, None, None]
        hidden = torch.zeros(1, 1, 1) if shown is None else NEVER * ~shown[:, None]
        meanings, columns = functional.normalize(keys[..., :WIDTH], dim=-1), columns[:, None] + 0 * ids[..., None]
        fits = self._fits(features[rows], columns) + keys[:, None, :, WIDTH:]
        states = self.norm(words + self.places[places])
        states = states + heads["inputs"](self.quick["words"](self.rows[ids]) + self.quick["cues"](cues))
        for at, (layer, of_layer) in enumerate(zip(self.layers, bias[:, 1:].chunk(LAYERS, 1), strict=True)):
            if at == LOOKS_AFTER:
                early, pairs = heads["early"](states, meanings, fits, columns, hidden)
                chances = early.softmax(-1)
                seen = torch.cat([4 * chances @ meanings, (chances[:, :, None] @ pairs.relu())[:, :, 0]], -1)
                states = states + heads["seen"](seen)
            states = layer(states, of_layer)
        states = functional.dropout(states, DROPOUT, self.training)
        mean = (states * is_word[..., None]).sum(1) / is_word.sum(1, keepdim=True)
        of_message = heads["message"](torch.cat([states[:, 0], mean], -1))
        first, second, marks = of_message.split([len(labels.KINDS), len(labels.KINDS) + 1, len(labels.MARKS)], -1)
        sources, targets = heads["pointers"](states).chunk(2, -1)
        pointers = sources @ targets.transpose(1, 2) * POINTER_WIDTH**-0.5 + bias[:, 0]
        tags, (late, pairs) = heads["tags"](states), heads["late"](states, meanings, fits, columns, hidden)
        others = self._what_others_name(late, columns, pointers, tags, is_word * (places > 0))
        links = late + 4 * heads["last"]((pairs + heads["others"](4 * others)).relu())[..., 0]
        return (first, second, marks, tags, pointers, links, *(() if shown is None else (early, late)))

    def _fits(self, features: Tensor, columns: Tensor) -> Tensor:
        """A candidate's own features, how they stand beside the best, and its column's."""
        of_columns = features.gather(2, columns[..., None].expand(-1, -1, -1, FEATURES))
        return self.heads["fit"](torch.cat([features, features - features.amax(2, keepdim=True), of_columns], -1))

    @staticmethod
    def _what_others_name(links: Tensor, columns: Tensor, pointers: Tensor, tags: Tensor, is_word: Tensor) -> Tensor:
        """How surely each candidate's column is named by this word, by the one it points to, and by any other."""
        chances = links.softmax(-1)
        own = torch.zeros_like(chances).scatter_add(2, columns, chances).gather(2, columns)
        names = own * ((1 - tags[..., HEADS["role"]].softmax(-1)[..., 0]).detach() * is_word)[..., None]
        return torch.stack([own, pointers.softmax(-1) @ names, (names.sum(1, keepdim=True) - names).clamp(max=1)], -1)
