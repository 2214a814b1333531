"""Tunes how the first model and the networks are mixed, by the likelihood of held-out labels."""

from collections.abc import Callable

import numpy as np
import torch
from torch import Tensor

from .data import HELD_OUT, Batch, Mesh, spans
from .train_tagger import NEVER, partial_loss

# A dialect's weights are held this close to the shared ones, since it has few held-out words of its own.
DIALECT_PULL = 30
# With next to no held-out text, the shared weights stay those of the first model alone.
SHARED_PULL = 3

Scorer = Callable[[Batch], Tensor]


@torch.no_grad()
def score_all(mesh: Mesh, sentences: np.ndarray, scorer: Scorer) -> Tensor:
    """For each candidate of the text, the first model's log probability, then the scores, if it is in these sentences."""
    first = torch.from_numpy(mesh.arrays["probabilities"] + np.float32(mesh.meta["leastProbability"])).log()
    columns = None
    for group in mesh.group(sentences, 2000):
        batch = mesh.batch(group)
        scores = scorer(batch)
        if columns is None:
            columns = torch.zeros(len(first), scores.shape[1])
        columns[batch.candidate_ids] = scores
    return torch.cat([first[:, None], columns], 1)


class Choices:
    """The tokens of some sentences, each with its candidates' scores."""

    def __init__(self, mesh: Mesh, sentences: np.ndarray, scores: Tensor) -> None:
        self.batch = mesh.batch(sentences)
        tokens, owners, _ = spans(mesh.first_tokens[sentences], mesh.lengths[sentences])
        self.scores = scores[self.batch.candidate_ids]
        self.dialects = self.batch.dialects[owners].long() - 1
        self.corpora = torch.from_numpy(mesh.arrays["corpora"][sentences][owners])
        self.labelled = torch.from_numpy(mesh.arrays["labelled"][tokens]).bool()
        self.right = self.batch.by_token(torch.from_numpy(mesh.arrays["right"][self.batch.candidate_ids]).bool(), False)

    def mixed(self, weights: Tensor) -> Tensor:
        """A row of scores for each token, given a row of weights for each dialect."""
        return self.batch.by_token((self.scores * weights[self.dialects[self.batch.owners]]).sum(1), NEVER)

    def probabilities(self, weights: Tensor) -> Tensor:
        return self.mixed(weights).softmax(1)[self.batch.owners, self.batch.ranks]


def first_model_alone(mesh: Mesh, scores: Tensor) -> Tensor:
    return torch.eye(scores.shape[1])[0].repeat(len(mesh.meta["dialects"]), 1)


def tune(mesh: Mesh, scores: Tensor) -> Tensor:
    """A row of weights for each dialect. Likelihood, unlike accuracy, keeps the probabilities calibrated."""
    choices = Choices(mesh, mesh.sentences(HELD_OUT), scores)
    start = first_model_alone(mesh, scores)
    shared, own = torch.zeros(start.shape[1], requires_grad=True), torch.zeros_like(start, requires_grad=True)
    optimizer = torch.optim.LBFGS([shared, own], max_iter=40, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimizer.zero_grad()
        misfit = partial_loss(choices.mixed(start + shared + own), choices.right) @ choices.batch.token_weights
        total = misfit + SHARED_PULL * shared.square().sum() + DIALECT_PULL * own.square().sum()
        total.backward()
        return total

    optimizer.step(loss)
    return (start + shared + own).detach().round(decimals=3)


def report(mesh: Mesh, scores: Tensor, weights: Tensor) -> dict[str, dict[str, float]]:
    """For each corpus's held-out words that have a right candidate, how each model and the mixture do."""
    choices = Choices(mesh, mesh.sentences(HELD_OUT), scores)
    parts = {name: choices.corpora == at for at, name in enumerate(mesh.meta["corpora"])} | {"all": choices.labelled}
    parts = {name: part & choices.labelled for name, part in parts.items() if (part & choices.labelled).any()}
    figures = {name: {"words": int(part.sum())} for name, part in parts.items()}
    first = first_model_alone(mesh, scores)
    for model, own in (("fast", first), ("tagger", first.roll(1, 1)), ("neural", weights)):
        mixed = choices.mixed(own)
        right = choices.right.gather(1, mixed.argmax(1, keepdim=True))[:, 0].float()
        losses = partial_loss(mixed, choices.right)
        # Partial labels allow several candidates, so calibration is checked on the words where they allow only one.
        confidence, single = mixed.softmax(1).amax(1), choices.right.sum(1) <= 1
        for name, part in parts.items():
            bins = (confidence[part & single] * 10).long()
            gaps = torch.zeros(11).index_add(0, bins, (confidence - right)[part & single])
            figures[name] |= {
                model: round(100 * right[part].mean().item(), 2),
                f"{model} loss": round(losses[part].mean().item(), 3),
                f"{model} calibration": round(gaps.abs().sum().item() / max(len(bins), 1), 3),
            }
    return figures
