"""Trains a language model on raw text as the first model read it."""

from pathlib import Path
from types import SimpleNamespace as Settings

import numpy as np
import torch
from torch import Tensor

from .data import LABELLED, RAW, Mesh
from .fit import checkpoint_path, fit
from .networks import LanguageModel

NOISE_WORDS = 128


def train_language_model(settings: Settings, mesh: Mesh, units: str, work: Path) -> LanguageModel:
    torch.manual_seed(settings.seed)
    random = np.random.default_rng(settings.seed)
    network = LanguageModel(settings, mesh, units)
    text = np.concatenate([mesh.sentences(RAW), mesh.sentences(LABELLED)])
    batches = mesh.group(mesh.sample(text, settings.rawWords, random), settings.batchWords)
    random.shuffle(batches)

    def loss_of(sentences: np.ndarray) -> Tensor:
        """Tells each word from others of the batch, so that no step scores the whole vocabulary."""
        batch = mesh.batch(sentences)
        _, slots, contexts = network.read(batch)
        slots, contexts = slots.index_select(0, batch.token_places), contexts.index_select(0, batch.token_places)
        own = (slots * contexts).sum(1)
        noise = contexts @ slots[torch.randperm(len(slots))[:NOISE_WORDS]].T
        return (torch.logaddexp(own, noise.logsumexp(1)) - own).mean()

    fit(network, batches, loss_of, settings.rate, checkpoint_path(work, units, vars(settings), mesh.checksum))
    return network
