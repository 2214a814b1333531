"""Writes the networks as two ONNX graphs, and checks that ONNX Runtime computes what PyTorch does."""

import os
import sys
import warnings
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import torch
from torch import Tensor, nn

from .data import Batch
from .layers import ByteTable, Lstm
from .networks import LanguageModel, Tagger
from .train_tagger import Text, word_grid

WORD_INPUTS = {"letters": ["words", "width"], "lengths": ["words"], "vectors": ["words"]}
SENTENCE_INPUTS = {
    "words": ["steps", "sentences"],
    "lengths": ["sentences"],
    "dialects": ["sentences"],
    "tags": ["bundles"],
    **{name: ["candidates"] for name in ("places", "bundles", "lemmas", "forms", "priors", "probabilities")},
}
TOLERANCE = 1e-3


class Scorer(nn.Module):
    """The tagger's score for each candidate, then each language model's."""

    def __init__(self, tagger: Tagger, language_models: list[LanguageModel]) -> None:
        super().__init__()
        self.tagger = tagger
        self.language_models = nn.ModuleList(language_models)

    def forward(self, *inputs: Tensor) -> Tensor:
        batch = SimpleNamespace(steps=inputs[0].shape[0], **dict(zip(SENTENCE_INPUTS, inputs)))
        return torch.cat([self.tagger(batch.words, batch), *(it(batch) for it in self.language_models)], 1)

    def inputs(self, text: Text, batch: Batch) -> tuple[Tensor, ...]:
        return (word_grid(self.tagger, text, batch), *(getattr(batch, name) for name in list(SENTENCE_INPUTS)[1:]))

    def prepare_export(self) -> None:
        """Stores the large tables in bytes. All arithmetic stays float32, where a batch cannot change a result."""
        for module in list(self.modules()):
            if isinstance(module, Lstm):
                module.prepare_export()
            for name in ("vectors", "lexical"):
                if isinstance(getattr(module, name, None), nn.Embedding):
                    setattr(module, name, ByteTable(getattr(module, name).weight.detach()))
        self.eval()


@torch.no_grad()
def export(scorer: Scorer, text: Text, sentences: np.ndarray, out: Path) -> float:
    """Returns the largest difference from PyTorch, on batches of other shapes than the one that was traced."""
    batches = [text.mesh.batch(it) for it in (sentences[:2], sentences[:1], sentences[:: len(sentences) // 24 + 1])]
    words = [text.words.inputs(text.mesh.arrays[text.spelling][batch.token_ids]) for batch in batches]
    return max(
        write(scorer.tagger.words, WORD_INPUTS, words, out / "words.onnx"),
        write(scorer, SENTENCE_INPUTS, [scorer.inputs(text, batch) for batch in batches], out / "sentences.onnx"),
    )


def write(network: nn.Module, axes: dict[str, list[str]], examples: list[tuple[Tensor, ...]], path: Path) -> float:
    with warnings.catch_warnings():
        # The newer exporter cannot emit an LSTM with `sequence_lens`, and the older one warns of its age.
        warnings.simplefilter("ignore")
        torch.onnx.export(
            network,
            examples[0],
            path,
            dynamo=False,
            opset_version=17,
            input_names=list(axes),
            output_names=["output"],
            dynamic_axes={name: dict(enumerate(names)) for name, names in (axes | {"output": ["rows"]}).items()},
        )
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    differences = []
    for example in examples:
        given = dict(zip(axes, example))
        (output,) = session.run(None, {it.name: given[it.name].numpy() for it in session.get_inputs()})
        differences.append(np.abs(output - network(*example).numpy()).max())
    difference = float(np.max(differences))
    if not difference <= TOLERANCE:
        sys.exit(f"{path.name}: expected ONNX Runtime within {TOLERANCE} of PyTorch, but they differ by {difference}.")
    return difference
