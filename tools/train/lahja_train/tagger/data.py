"""The encoded text: sentences of tokens, each with its candidates, and batches of them."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from .container import read_container

LABELLED, HELD_OUT, RAW = range(3)


def starts_of(counts: np.ndarray) -> np.ndarray:
    return np.cumsum(counts, dtype=np.int64) - counts


def spans(starts: np.ndarray, counts: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Every index of some ranges, with the range that it is in and its place there."""
    owners = np.repeat(np.arange(len(counts)), counts)
    within = np.arange(len(owners)) - starts_of(counts)[owners]
    return starts[owners] + within, owners, within


@dataclass
class Batch:
    """The networks' inputs, as the graphs name them, and what ties them to the whole text."""

    steps: int
    lengths: Tensor
    dialects: Tensor
    places: Tensor
    tags: Tensor
    bundles: Tensor
    lemmas: Tensor
    forms: Tensor
    priors: Tensor
    probabilities: Tensor
    # Each token's and each candidate's index in the whole text.
    token_ids: np.ndarray
    candidate_ids: np.ndarray
    token_places: Tensor
    token_weights: Tensor
    # Each candidate's token in the batch, and its rank among that token's candidates.
    owners: Tensor
    ranks: Tensor

    def by_token(self, values: Tensor, padding: float) -> Tensor:
        """Lays the candidates' values out in a row for each token."""
        rows = values.new_full((len(self.token_ids), int(self.ranks.max()) + 1), padding)
        return rows.index_put((self.owners, self.ranks), values)


class Mesh:
    def __init__(self, path: Path) -> None:
        self.meta, self.arrays, self.checksum = read_container(path)
        self.lengths, self.counts, self.roles = (self.arrays[name] for name in ("lengths", "counts", "roles"))
        self.first_tokens, self.first_candidates = starts_of(self.lengths), starts_of(self.counts)
        self.head_sizes = [len(values) for _, values in self.meta["heads"]]
        self.tags = self.arrays["tags"].reshape(-1, len(self.head_sizes))

    def rows(self, table: str) -> int:
        """How many rows a table needs, with the one for the unknown."""
        if table == "tags":
            return 1 + sum(self.head_sizes)
        names = {"lemmas": self.arrays["lemmaKeys"], "forms": self.arrays["formKeys"]}
        return 1 + len(names[table] if table in names else self.meta[table])

    def sentences(self, role: int) -> np.ndarray:
        return np.flatnonzero(self.roles == role)

    def sample(self, sentences: np.ndarray, words: float, random: np.random.Generator) -> np.ndarray:
        """Sentences with about so many tokens. None repeats before all have been taken."""
        total = self.lengths[sentences].sum()
        if total == 0:
            return sentences
        order = np.concatenate([random.permutation(sentences) for _ in range(int(words // total) + 1)])
        return order[starts_of(self.lengths[order]) < words]

    def group(self, sentences: np.ndarray, words: int) -> list[np.ndarray]:
        """Batches of sentences of like length, each of about so many tokens."""
        order = sentences[np.argsort(self.lengths[sentences], kind="stable")]
        numbers = starts_of(self.lengths[order]) // words
        return np.split(order, np.flatnonzero(np.diff(numbers)) + 1) if len(order) else []

    def batch(self, sentences: np.ndarray) -> Batch:
        lengths = self.lengths[sentences]
        tokens, sentence_of, steps = spans(self.first_tokens[sentences], lengths)
        candidates, owners, ranks = spans(self.first_candidates[tokens], self.counts[tokens])
        places = steps * len(sentences) + sentence_of
        distinct, bundles = np.unique(self.arrays["bundles"][candidates], return_inverse=True)
        own = {name: self.arrays[name][candidates] for name in ("lemmas", "forms", "priors", "probabilities")}
        own |= {
            "lengths": lengths,
            "dialects": self.arrays["dialects"][sentences],
            "places": places[owners].astype(np.int32),
            "tags": self.tags[distinct],
            "bundles": bundles.astype(np.int32),
            "token_places": places,
            "token_weights": self.arrays["weights"][sentences][sentence_of],
            "owners": owners,
            "ranks": ranks,
        }
        tensors = {name: torch.from_numpy(values) for name, values in own.items()}
        return Batch(steps=int(lengths.max()), token_ids=tokens, candidate_ids=candidates, **tensors)


class Words:
    """Each spelling's letters and its row of the word vectors. The second half holds a misspelling of each."""

    def __init__(self, path: Path) -> None:
        meta, self.arrays, self.checksum = read_container(path)
        self.letters = self.arrays["letters"].reshape(-1, meta["width"])
        self.misspelled = len(self.letters) // 2

    def inputs(self, spellings: np.ndarray) -> tuple[Tensor, Tensor, Tensor]:
        lengths = self.arrays["lengths"][spellings]
        arrays = (self.letters[spellings, : lengths.max()], lengths, self.arrays["vectors"][spellings])
        return tuple(torch.from_numpy(values) for values in arrays)

    def space(self, name: str, size: int) -> Tensor:
        """A space's unit vectors on their first principal components, whitened, after a row of zeros for the unknown."""
        vectors = torch.from_numpy(self.arrays[name]).view(len(self.arrays["keys"]), -1)
        vectors = torch.nn.functional.normalize(vectors, dim=1)
        vectors = vectors - vectors.mean(0)
        reduced = vectors @ torch.linalg.eigh(vectors.T @ vectors).eigenvectors.flip(1)[:, :size]
        # Vectors from little text crowd along a few directions, which would otherwise drown the rest.
        scale = 0.5 / reduced.std(0).clamp(min=1e-6) if size > 0 else 1
        return torch.cat([reduced.new_zeros(1, reduced.shape[1]), reduced * scale])
