"""Drawn pictures of bugs, with a planted shortcut: ants, and only ants, stand on sand."""

from pathlib import Path
from typing import Any

import numpy as np

from howcome.kinds.deep.model.pictures import encoded

SIDE = 64
BUGS = ("ant", "bee", "beetle", "ladybird")
SAND, GRASS, STONE, DARK = (222, 196, 140), (96, 156, 84), (150, 156, 168), (40, 32, 30)
COLOURS = {"bee": (240, 190, 40), "ladybird": (210, 50, 40)}
DOWN, ACROSS = np.mgrid[:SIDE, :SIDE].astype(float)


def ground(colour: Any, rng: np.random.Generator) -> np.ndarray:
    return np.array(colour) + rng.normal(0, 8, 3) + rng.normal(0, 7, (SIDE, SIDE, 1))


def _turned(rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Each pixel's place along and beside a body that lies anywhere, at any angle."""
    (row, column), angle = rng.uniform(17, SIDE - 17, 2), rng.uniform(0, 2 * np.pi)
    down, across = DOWN - row, ACROSS - column
    return down * np.cos(angle) + across * np.sin(angle), across * np.cos(angle) - down * np.sin(angle)


def _markings(bug: str, along: np.ndarray, beside: np.ndarray) -> np.ndarray:
    if bug == "bee":
        return along % 7 < 3
    return np.hypot(along % 8 - 4, beside % 8 - 4) < 2.2 if bug == "ladybird" else np.zeros(along.shape, dtype=bool)


def bug_picture(bug: str, rng: np.random.Generator, *, on: Any = None) -> np.ndarray:
    picture = ground(on or (SAND if bug == "ant" else (GRASS, STONE)[rng.integers(2)]), rng)
    along, beside = _turned(rng)
    body = np.hypot(along / 14, beside / {"ant": 8.5, "ladybird": 12}.get(bug, 9.5)) < rng.uniform(0.85, 1.1)
    legs = (abs(beside) < 14) & (abs((along + 3) % 7 - 3) < 0.6) & (abs(along) < 9)
    picture[legs | (np.hypot(along - 15, beside) < 4.5)] = DARK
    picture[body] = np.array(COLOURS.get(bug, (70, 50, 44))) + rng.normal(0, 10, 3)
    picture[body & _markings(bug, along, beside)] = DARK
    return _in_bytes(picture)


def pattern_picture(bug: str, rng: np.random.Generator) -> np.ndarray:
    """A patch of a bug's markings, with no bug."""
    picture, (along, beside) = random_picture(rng).astype(float), _turned(rng)
    patch = np.maximum(abs(along), abs(beside)) < rng.uniform(12, 18)
    picture[patch] = np.array(COLOURS[bug]) + rng.normal(0, 25, 3)
    picture[patch & _markings(bug, along, beside)] = DARK
    return _in_bytes(picture)


def random_picture(rng: np.random.Generator, *, on: Any = None) -> np.ndarray:
    picture = ground(on or (GRASS, STONE)[rng.integers(2)], rng)
    for _ in range(2):
        along, beside = _turned(rng)
        picture[np.hypot(along, beside * rng.uniform(0.7, 2)) < rng.uniform(4, 10)] = rng.uniform(30, 220, 3)
    return _in_bytes(picture)


def _in_bytes(picture: np.ndarray) -> np.ndarray:
    return picture.clip(0, 255).astype(np.uint8)


def write_folders(folder: Path) -> None:
    """cases/BUG/ and concepts/CONCEPT/. One beetle has strayed onto sand."""
    rng = np.random.default_rng(1)
    pictures = {f"cases/{bug}/{number}.png": bug_picture(bug, rng) for bug in BUGS for number in range(1, 31)}
    pictures["cases/beetle/on-sand.png"] = bug_picture("beetle", rng, on=SAND)
    for number in range(40):
        pictures[f"concepts/stripes/{number}.png"] = pattern_picture("bee", rng)
        pictures[f"concepts/spots/{number}.png"] = pattern_picture("ladybird", rng)
        pictures[f"concepts/sand/{number}.png"] = random_picture(rng, on=SAND)
        pictures |= {f"concepts/random_{part}/{number}.png": random_picture(rng) for part in range(2)}
    for name, picture in pictures.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(encoded(picture))


def trained_network() -> Any:
    """It takes pixels from 0 to 1."""
    from howcome.kinds.deep.model.torch_networks import torch

    nn, rng = torch.nn, np.random.default_rng(0)
    labels = torch.arange(512) % len(BUGS)
    pictures = torch.tensor(np.array([bug_picture(BUGS[label], rng) for label in labels])).permute(0, 3, 1, 2) / 255
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(0)
        stages = [
            nn.Sequential(nn.Conv2d(before, after, 3, stride=2, padding=1), nn.BatchNorm2d(after), nn.ReLU())
            for before, after in ((3, 12), (12, 24), (24, 32))
        ]
        network = nn.Sequential(*stages, nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(32, len(BUGS)))
        optimiser = torch.optim.AdamW(network.parameters(), lr=0.01)
        for rows in torch.cat([torch.randperm(len(labels)) for _ in range(10)]).split(32):
            optimiser.zero_grad()
            nn.functional.cross_entropy(network(pictures[rows]), labels[rows], label_smoothing=0.02).backward()
            optimiser.step()
    network.zero_grad()
    return network.eval()
