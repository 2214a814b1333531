"""Trains a tagger: first on raw text with probabilities for labels, then on the corpora's partial labels."""

import zlib
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace as Settings

import numpy as np
import torch
from torch import Tensor

from .data import LABELLED, RAW, Batch, Mesh, Words
from .encoder import EncodedText
from .fit import checkpoint_path, fit
from .networks import Tagger

# Stands for the logarithm of zero, without the NaNs that infinity brings.
NEVER = -1e4


@dataclass
class Text:
    """What a tagger reads and learns from."""

    mesh: Mesh
    words: Words
    # Which of each token's spellings to read.
    spelling: str
    # The raw sentences to learn from, and the teachers' probability for each candidate, if there are teachers.
    raw: np.ndarray
    targets: np.ndarray | None = None
    encoded: EncodedText | None = None


def word_grid(network: Tagger, text: Text, batch: Batch) -> Tensor:
    """The words' encodings as steps by sentences. In training some are misspelled, and some lose their vector."""
    settings, count = network.settings, len(batch.token_ids)
    spellings = text.mesh.arrays[text.spelling][batch.token_ids]
    if network.training:
        spellings = spellings + (torch.rand(count) < settings.noise).numpy() * text.words.misspelled
    distinct, inverse = np.unique(spellings, return_inverse=True)
    letters, lengths, vectors = text.words.inputs(distinct)
    if network.training:
        vectors = vectors * (torch.rand(len(vectors)) >= settings.wordDropout)
    words = network.words(letters, lengths, vectors).index_select(0, torch.from_numpy(inverse))
    if text.encoded is not None:
        words = words + network.encoded(text.encoded.states(batch.token_ids))
    grid = words.new_zeros(batch.steps * len(batch.lengths), words.shape[1])
    return grid.index_copy(0, batch.token_places, words).view(batch.steps, len(batch.lengths), -1)


def partial_loss(scores: Tensor, right: Tensor) -> Tensor:
    """Along the last axis, the negative log probability of all that agrees with the labels. Zero if nothing does."""
    return (scores.logsumexp(-1) - scores.masked_fill(~right, NEVER).logsumexp(-1)) * right.any(-1)


def head_loss(network: Tagger, mesh: Mesh, states: Tensor, batch: Batch, right: Tensor) -> Tensor:
    """For each token, the heads' cross-entropy, where any value of a right candidate counts as right."""
    logits = states.index_select(0, batch.token_places) @ network.heads.tags.weight.T
    allowed = torch.zeros_like(logits)
    allowed[batch.owners[right][:, None], batch.tags[batch.bundles[right]]] = 1
    sizes = torch.tensor(mesh.head_sizes)
    members = torch.eye(len(sizes)).repeat_interleave(sizes, 0)
    odds, allowed = logits[:, 1:].clamp(-30, 30).exp(), allowed[:, 1:]
    known = allowed @ members > 0
    return -torch.where(known, (odds * allowed) @ members / (odds @ members), 1).log().sum(1)


def train_tagger(settings: Settings, text: Text, work: Path) -> Tagger:
    mesh = text.mesh
    torch.manual_seed(settings.seed)
    random = np.random.default_rng(settings.seed)
    network = Tagger(settings, mesh, text.words, text.encoded.size if text.encoded else 0)
    labelled = mesh.sentences(LABELLED)
    size = mesh.lengths[labelled].sum()

    def shuffled(*parts: tuple[np.ndarray, float]) -> list[np.ndarray]:
        batches = [it for part in parts for it in mesh.group(mesh.sample(*part, random), settings.batchWords)]
        random.shuffle(batches)
        return batches

    batches = shuffled((text.raw, settings.rawWords))
    for _ in range(settings.epochs):
        batches += shuffled((labelled, size), (text.raw, size * settings.rawShare))

    def loss_of(sentences: np.ndarray) -> Tensor:
        batch = mesh.batch(sentences)
        states = network.states(word_grid(network, text, batch), batch)
        scores = network.scores(states, batch)[:, 0]
        first = (batch.probabilities + mesh.meta["leastProbability"]).log()
        alone = batch.by_token(scores, NEVER)
        together = batch.by_token(network.mixture[0] * first + network.mixture[1] * scores, NEVER)
        if mesh.roles[sentences[0]] == RAW:
            # With the first model's help it could copy the first model's labels, so it must learn those alone.
            rows, targets = (alone, mesh.arrays["probabilities"]) if text.targets is None else (together, text.targets)
            shares = batch.by_token(torch.from_numpy(targets[batch.candidate_ids]), 0)
            return -(shares * rows.log_softmax(1)).sum() / settings.batchWords
        right = torch.from_numpy(mesh.arrays["right"][batch.candidate_ids]).bool()
        rows = batch.by_token(right, False)
        losses = settings.aloneLoss * partial_loss(alone, rows) + settings.jointLoss * partial_loss(together, rows)
        if settings.headLoss > 0:
            losses = losses + settings.headLoss * head_loss(network, mesh, states, batch, right)
        return (losses * batch.token_weights).sum() / settings.batchWords

    taught = text.targets is not None and zlib.crc32(text.targets)
    inputs = (vars(settings), text.spelling, mesh.checksum, text.words.checksum, taught, len(text.raw))
    fit(network, batches, loss_of, settings.rate, checkpoint_path(work, "tagger", *inputs))
    return network
