"""A pretrained encoder's view of the text, for a teacher. The encoder is frozen, so it reads each sentence once."""

import sys
import time
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from .data import Mesh, spans
from .fit import checkpoint_path

# Morphology is best read from the middle layers, and the rest then need not run.
LAYERS = 6
BATCH_WORDS = 400


class EncodedText:
    """For each token of some sentences, the mean of its pieces' states."""

    def __init__(self, name: str, mesh: Mesh, sentences: np.ndarray, work: Path) -> None:
        tokens, _, _ = spans(mesh.first_tokens[sentences], mesh.lengths[sentences])
        self.rows = np.zeros(len(mesh.counts), np.int64)
        self.rows[tokens] = np.arange(len(tokens))
        path = checkpoint_path(work, "encoded", name, mesh.checksum, sentences.tolist())
        if not path.exists():
            torch.save(self.encode(name, mesh, sentences, len(tokens)), path.with_suffix(".part"))
            path.with_suffix(".part").replace(path)
        self.values = torch.load(path)
        self.size = self.values.shape[1]

    def states(self, tokens: np.ndarray) -> Tensor:
        return self.values[self.rows[tokens]].float()

    @torch.no_grad()
    def encode(self, name: str, mesh: Mesh, sentences: np.ndarray, count: int) -> Tensor:
        try:
            from transformers import AutoModel, AutoTokenizer
        except ImportError:
            sys.exit(f"The teacher {name} needs the package transformers. Install it in the trainer's environment.")
        tokenizer = AutoTokenizer.from_pretrained(name)
        model = AutoModel.from_pretrained(name, num_hidden_layers=LAYERS, add_pooling_layer=False).eval()
        values, counts = torch.zeros(count, model.config.hidden_size), torch.zeros(count, 1)
        spellings, typed = mesh.meta["spellings"], mesh.arrays["typed"]
        started = time.process_time()
        for batch in mesh.group(sentences, BATCH_WORDS):
            firsts = mesh.first_tokens[batch]
            texts = [
                [spellings[it] for it in typed[first:][:length]] for first, length in zip(firsts, mesh.lengths[batch])
            ]
            # A lone surrogate, as half of a sign, is more than a tokenizer can take.
            texts = [[word.encode(errors="replace").decode() for word in text] for text in texts]
            pieces = tokenizer(texts, is_split_into_words=True, padding=True, truncation=True, return_tensors="pt")
            for at, states in enumerate(model(**pieces).last_hidden_state):
                words = np.array([-1 if word is None else word for word in pieces.word_ids(at)])
                rows = torch.from_numpy(self.rows[firsts[at] + words[words >= 0]])
                values.index_add_(0, rows, states[words >= 0])
                counts.index_add_(0, rows, torch.ones(len(rows), 1))
        print(f"{name}: {count} tokens in {time.process_time() - started:.0f} CPU-seconds", file=sys.stderr)
        values.div_(counts.clamp(min=1))
        return values.sub_(values.mean(0)).div_(values.std(0) + 1e-6).half()
