"""Trains the tagger and the language models on what train-neural.ts encoded, tunes their mixture, and exports them."""

import argparse
import json
import sys
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace as Settings

import numpy as np
import torch
from torch import Tensor

from .data import HELD_OUT, LABELLED, RAW, Batch, Mesh, Words
from .encoder import EncodedText
from .export import Scorer, export
from .ranker import Choices, report, score_all, tune
from .train_language_model import train_language_model
from .train_tagger import Text, train_tagger, word_grid


def taught(settings: dict, text: Text, work: Path) -> Text:
    """The text with some raw sentences labelled anew, by the tuned mixture of the teachers and the first model."""
    mesh = text.mesh
    words = min(settings["taughtWords"], mesh.lengths[text.raw].sum())
    raw = mesh.sample(text.raw, words, np.random.default_rng(0))
    teachers = []
    for number, changes in enumerate(settings["teachers"], 1):
        own, view = Settings(**settings["tagger"] | {"seed": settings["tagger"]["seed"] + number} | changes), text
        if own.encoder:
            sentences = np.concatenate([mesh.sentences(LABELLED), mesh.sentences(HELD_OUT), raw])
            view = replace(text, raw=raw, encoded=EncodedText(own.encoder, mesh, sentences, work))
        teachers.append((train_tagger(own, view, work), view))

    def scorer(batch: Batch) -> Tensor:
        return torch.cat([teacher(word_grid(teacher, view, batch), batch) for teacher, view in teachers], 1)

    scores = score_all(mesh, np.concatenate([mesh.sentences(HELD_OUT), raw]), scorer)
    weights = tune(mesh, scores)
    print(f"The teachers, on held-out words: {report(mesh, scores, weights).get('all')}", file=sys.stderr)
    targets = np.zeros_like(mesh.arrays["probabilities"])
    for sentences in mesh.group(raw, 100_000):
        choices = Choices(mesh, sentences, scores)
        targets[choices.batch.candidate_ids] = choices.probabilities(weights).numpy()
    return replace(text, raw=raw, targets=targets)


def main(args: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="tools/train/run tagger", description=__doc__)
    parser.add_argument("--mesh", type=Path, required=True, help="the encoded sentences. Checkpoints go beside them")
    parser.add_argument("--words", type=Path, required=True, help="the encoded spellings and word vectors")
    parser.add_argument("--settings", type=json.loads, required=True, help="as JSON")
    parser.add_argument("--out", type=Path, required=True, help="the folder for the graphs and results.json")
    parser.add_argument("--threads", type=int, default=1, help="another number gives slightly other weights")
    options = parser.parse_args(args)
    torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)
    settings, work, mesh = options.settings, options.mesh.parent, Mesh(options.mesh)
    held_out = mesh.sentences(HELD_OUT)
    if len(held_out) < 2:
        sys.exit("Expected enough labelled sentences to hold some out, at least 12. Add text to the corpus.")

    language_models = [
        train_language_model(Settings(**settings[units]), mesh, units, work)
        for units in ("lemmas", "forms")
        if settings[units]["hidden"] > 0
    ]
    words = Words(options.words)
    text = Text(mesh, words, settings["words"]["spelling"], mesh.sentences(RAW))
    if settings["teachers"] and len(text.raw) > 0:
        text = taught(settings, text, work)
    scorer = Scorer(train_tagger(Settings(**settings["tagger"]), text, work), language_models)

    scorer.prepare_export()
    scores = score_all(mesh, held_out, lambda batch: scorer(*scorer.inputs(text, batch)))
    weights = tune(mesh, scores)
    options.out.mkdir(parents=True, exist_ok=True)
    results = {
        "ranker": {name: [round(it, 3) for it in row] for name, row in zip(mesh.meta["dialects"], weights.tolist())},
        "heldOut": report(mesh, scores, weights),
        "exportError": export(scorer, text, held_out, options.out),
        "probabilities": Choices(mesh, held_out, scores).probabilities(weights).tolist(),
    }
    (options.out / "results.json").write_text(json.dumps(results))
