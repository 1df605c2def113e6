"""Writes the tagger as 8-bit ONNX, and the vectors of the words that it knows."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn
from torch.nn import functional

from howcome.language.embeddings import encoder
from howcome.language.parsing import labels
from howcome.language.parsing.likeness import FEATURES, MEANINGS
from howcome.language.parsing.tagger import CUES, HEADS
from scripts.reader import network as net
from scripts.reader.examples import vocabulary
from scripts.reader.network import ATTENTION_HEADS, INPUTS, LAYERS, OUTPUTS, PAIR_WIDTH, POINTER_WIDTH, REACH, WIDTH

IN_BYTES = ("/asking", "/mixing", "/widening", "/narrowing", "/meaning", "/seen")


class Attention(torch.autograd.Function):
    @staticmethod
    def forward(_: Any, queries: Tensor, keys: Tensor, values: Tensor, bias: Tensor) -> Tensor:
        by_head = (part.unflatten(-1, (ATTENTION_HEADS, -1)).transpose(1, 2) for part in (queries, keys, values))
        return functional.scaled_dot_product_attention(*by_head, bias).transpose(1, 2).flatten(2)

    @staticmethod
    def symbolic(graph: Any, queries: Any, keys: Any, values: Any, bias: Any) -> Any:
        absent = graph.op("prim::Constant").setType(torch.OptionalType.ofTensor())
        given = queries, keys, values, absent, absent, bias
        mixed = graph.op("com.microsoft::MultiHeadAttention", *given, num_heads_i=ATTENTION_HEADS)
        return mixed.setType(queries.type())


class OfOneMessage(nn.Module):
    """The network's sums in fewer steps, with candidates along the last axis, which ONNX Runtime is quickest on."""

    def __init__(self, network: net.Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        ids, words, cues, keys, columns, features, rows = inputs
        quick, heads, places = self.network.quick, self.network.heads, torch.arange(ids.shape[1])
        nearness = quick["nearness"]((places + REACH - places[None, :, None]).clamp(0, 2 * REACH)).permute(0, 3, 1, 2)
        of_pointers, *biases = nearness.split([1, *[ATTENTION_HEADS] * LAYERS], 1)
        (meanings, of_keys), columns = keys.split([WIDTH, PAIR_WIDTH], -1), columns[0]
        meanings = meanings / meanings.norm(dim=-1, keepdim=True).clamp(min=1e-12)
        beside = features, features - features.amax(1, keepdim=True), features.index_select(1, columns)
        fits = (heads["fit"](torch.cat(beside, -1)) + of_keys).transpose(1, 2)[rows]
        states = self.network.norm(words + self.network.places[places])
        states = states + heads["inputs"](quick["words"](self.network.rows[ids]) + quick["cues"](cues))
        for at, (layer, bias) in enumerate(zip(self.network.layers, biases, strict=True)):
            if at == net.LOOKS_AFTER:
                early, _, lit = _look(heads["early"], states, meanings, fits, columns)
                chances = early.softmax(-1)
                seen = torch.cat([4 * chances @ meanings, (lit @ chances[..., None])[..., 0]], -1)
                states = states + heads["seen"](seen)
            mixed = Attention.apply(*layer.asking(states).split([WIDTH] * 3, -1), bias)
            states = layer.first_norm(states + layer.mixing(mixed))
            states = layer.second_norm(states + layer.narrowing(functional.gelu(layer.widening(states))))
        of_message = heads["message"](torch.cat([states[:, 0], states.mean(1)], -1))
        first, second, marks = of_message.split([len(labels.KINDS), len(labels.KINDS) + 1, len(labels.MARKS)], -1)
        sources, targets = heads["pointers"](states).split([POINTER_WIDTH] * 2, -1)
        pointers = sources @ targets.transpose(1, 2) * POINTER_WIDTH**-0.5 + of_pointers[0]
        tags, (late, pairs, _) = heads["tags"](states), _look(heads["late"], states, meanings, fits, columns)
        own = torch.zeros_like(late).scatter_add(2, columns.expand_as(late), late.softmax(-1)).index_select(2, columns)
        names = own * ((1 - tags[..., HEADS["role"]].softmax(-1)[..., :1]) * (places > 0)[:, None])
        others = torch.stack([own, pointers.softmax(-1) @ names, (names.sum(1, keepdim=True) - names).clamp(max=1)], 2)
        pairs = pairs + 4 * heads["others"].weight @ others + heads["others"].bias[:, None]
        links = late + _scored(heads["last"], pairs.relu(), 4)
        return first, second, marks, tags, pointers, links


def _look(look: net.Look, states: Tensor, meanings: Tensor, fits: Tensor, columns: Tensor) -> tuple[Tensor, ...]:
    meant = look.meaning(states)
    near = meant @ meanings.transpose(1, 2) / meant.norm(dim=-1, keepdim=True)
    ways = torch.stack([near, near - near.amax(-1, keepdim=True), near.index_select(2, columns)], 2)
    own = functional.linear(states, look.state.weight, look.state.bias + look.nearness.bias)
    pairs = 4 * look.nearness.weight @ ways + fits + own[..., None]
    return net.SHARPNESS * near + _scored(look.score, lit := pairs.relu(), 2), pairs, lit


def _scored(score: nn.Linear, pairs: Tensor, times: int) -> Tensor:
    return (times * score.weight @ pairs)[:, :, 0] + times * score.bias


def export(network: net.Network, path: Path) -> None:
    pieces, candidates, rows = 5, 7, 3
    sizes = [{1: "pieces"}] * 3 + [{1: "candidates"}] * 2 + [{0: "rows", 1: "candidates"}, {1: "pieces"}]
    example = (
        *(torch.randint(1000, 3000, (1, pieces)), torch.randn(1, pieces, WIDTH), torch.rand(1, pieces, len(CUES))),
        *(torch.randn(1, candidates, WIDTH + PAIR_WIDTH), torch.randint(candidates, (1, candidates))),
        *(torch.rand(rows, candidates, FEATURES), torch.randint(rows, (1, pieces))),
    )
    served = OfOneMessage(network).cpu().eval()
    torch.testing.assert_close(served(*example), network(*example), rtol=1e-3, atol=1e-3)
    with TemporaryDirectory() as folder:
        whole = Path(folder) / "whole.onnx"
        names = {"input_names": INPUTS, "output_names": OUTPUTS, "dynamic_axes": dict(zip(INPUTS, sizes, strict=True))}
        torch.onnx.export(served, example, whole, **names, opset_version=18, dynamo=False)
        large = [node.name for node in onnx.load(whole).graph.node if node.name.startswith(IN_BYTES)]
        # Seven bits' range, since processors without VNNI overflow on the full eight.
        quantize_dynamic(
            whole, path, per_channel=True, reduce_range=True, weight_type=QuantType.QInt8, nodes_to_quantize=large
        )
    model = onnx.load(path)
    onnx.helper.set_model_props(model, {"vocabulary": " ".join(vocabulary())})
    onnx.save(model, path)


def save_meanings() -> None:
    vectors = encoder().embed(words := vocabulary())
    vectors *= 127 / np.abs(vectors).max(axis=1, keepdims=True)
    np.savez_compressed(MEANINGS, words=words, vectors=vectors.round().astype(np.int8))
