"""The tagger and the language models of Zalmout, Erdmann and Habash (2018), section 4.1."""

from types import SimpleNamespace as Settings

import torch
from torch import Tensor, nn
from torch.nn import functional

from .data import Batch, Mesh, Words
from .layers import Lstm, Stack, row_products, sum_by_place

DIALECT_SIZE = 8


def table(rows: int, size: int, spread: float, sparse: bool = False) -> nn.Embedding:
    """An embedding table whose row 0, for the unknown, stays zero."""
    weights = torch.randn(rows, size) * spread
    weights[0] = 0
    return nn.Embedding.from_pretrained(weights, freeze=False, padding_idx=0, sparse=sparse)


class CharacterLstm(nn.Module):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.stack = Stack(settings.characterEmbedding, settings.characterSize, settings.characterLayers)

    def forward(self, letters: Tensor, lengths: Tensor) -> Tensor:
        states = self.stack(letters.transpose(0, 1), lengths)
        words = letters.shape[0]
        return states.flatten(0, 1).index_select(0, (lengths.long() - 1) * words + torch.arange(words))


class CharacterCnn(nn.Module):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        size, embedding = settings.characterSize, settings.characterEmbedding
        self.filters = nn.ModuleList(nn.Linear(embedding * (width + 1), size) for width in range(settings.widestFilter))
        self.dense = nn.Linear(size * settings.widestFilter, size)

    def forward(self, letters: Tensor, lengths: Tensor) -> Tensor:
        width = letters.shape[1]
        inside = (torch.arange(width)[None] < lengths.long()[:, None]).float()[..., None]
        padded = functional.pad(letters, (0, 0, 0, len(self.filters)))
        shifted = [padded[:, shift : shift + width] for shift in range(len(self.filters))]
        found = [layer(torch.cat(shifted[: at + 1], 2)) for at, layer in enumerate(self.filters)]
        return self.dense((torch.cat(found, 2).relu() * inside).amax(1)).tanh()


class WordEncoder(nn.Module):
    """All of a word's input that needs no context: its wide and narrow vectors, and its letters."""

    def __init__(self, settings: Settings, mesh: Mesh, words: Words) -> None:
        super().__init__()
        vectors = torch.cat([words.space("wide", settings.wide), words.space("narrow", settings.narrow)], 1)
        reader = {"lstm": CharacterLstm, "cnn": CharacterCnn}.get(settings.characters)
        self.vectors = nn.Embedding.from_pretrained(vectors) if vectors.shape[1] else None
        self.alphabet = table(mesh.rows("characters"), settings.characterEmbedding, 1) if reader else None
        self.reader = reader and reader(settings)
        joined = vectors.shape[1] + (settings.characterSize if reader else 0)
        if joined == 0:
            raise SystemExit("Expected the tagger to read word vectors or characters, but the settings leave out both.")
        self.projection = nn.Linear(joined, settings.projection) if settings.projection else nn.Identity()
        self.size = settings.projection or joined

    def forward(self, letters: Tensor, lengths: Tensor, vectors: Tensor) -> Tensor:
        parts = [] if self.vectors is None else [self.vectors(vectors)]
        if self.reader is not None:
            parts.append(self.reader(self.alphabet(letters), lengths))
        return self.projection(torch.cat(parts, 1))


class CandidateEmbedding(nn.Module):
    """The sum of the vectors of a candidate's tags and of its lemma or form."""

    def __init__(self, mesh: Mesh, size: int, units: str) -> None:
        super().__init__()
        self.units = units
        self.tags = table(mesh.rows("tags"), size, 0.05)
        self.lexical = table(mesh.rows(units), size, 0.01, sparse=True)

    def forward(self, batch: Batch) -> Tensor:
        bundles = self.tags(batch.tags.T).sum(0)
        return bundles.index_select(0, batch.bundles) + self.lexical(getattr(batch, self.units))


class Tagger(nn.Module):
    """A Bi-LSTM with a head for the part of speech and for each feature."""

    def __init__(self, settings: Settings, mesh: Mesh, words: Words, encoded: int = 0) -> None:
        super().__init__()
        self.settings = settings
        self.words = WordEncoder(settings, mesh, words)
        self.encoded = nn.Sequential(nn.Dropout(0.3), nn.Linear(encoded, self.words.size)) if encoded else None
        self.dialects = table(mesh.rows("dialects"), DIALECT_SIZE, 0.5)
        self.candidates = CandidateEmbedding(mesh, settings.candidateTags, "lemmas") if settings.candidateTags else None
        size = self.words.size + DIALECT_SIZE + settings.candidateTags
        self.layers = nn.ModuleList(
            nn.ModuleList(
                Lstm(2 * settings.hidden if layer else size, settings.hidden, reverse, settings.peepholes)
                for reverse in (False, True)
            )
            for layer in range(settings.layers)
        )
        self.shared = nn.Linear(2 * settings.hidden + size, settings.output)
        self.heads = CandidateEmbedding(mesh, settings.output, "lemmas")
        # How the first model's log probability and this one's score are mixed, while training only.
        self.mixture = nn.Parameter(torch.tensor([0.6, 0.5]))

    def states(self, words: Tensor, batch: Batch) -> Tensor:
        """What the heads read, for each place."""
        steps, sentences = words.shape[0], words.shape[1]
        parts = [words, self.dialects(batch.dialects)[None].expand(steps, -1, -1)]
        if self.candidates is not None:
            vectors = self.candidates(batch)
            if self.settings.weighted:
                vectors = vectors * batch.priors[:, None]
            parts.append(sum_by_place(vectors, batch.places, steps, sentences).tanh())
        values = inputs = self.drop(torch.cat(parts, 2))
        for directions in self.layers:
            values = self.drop(torch.cat([lstm(values, batch.lengths) for lstm in directions], 2))
        return self.shared(torch.cat([values, inputs], 2).flatten(0, 1)).tanh()

    def drop(self, values: Tensor) -> Tensor:
        rate = self.settings.dropout
        return values * ((torch.rand_like(values) >= rate) / (1 - rate)) if self.training else values

    def scores(self, states: Tensor, batch: Batch) -> Tensor:
        """The sum of the heads' logits for a candidate's values. A token's candidates share each softmax's divisor."""
        return row_products(states.index_select(0, batch.places), self.heads(batch))

    def forward(self, words: Tensor, batch: Batch) -> Tensor:
        return self.scores(self.states(words, batch), batch)


class LanguageModel(nn.Module):
    """
    LSTMs over the word mesh, one from each side. A slot enters as the mean of its candidates by their probabilities, so
    one pass serves all paths. A candidate's score is how much likelier its context makes it, as a logarithm.
    """

    def __init__(self, settings: Settings, mesh: Mesh, units: str) -> None:
        super().__init__()
        self.embedding = CandidateEmbedding(mesh, settings.embedding, units)
        self.onward = Stack(settings.embedding, settings.hidden, settings.layers)
        self.backward = Stack(settings.embedding, settings.hidden, settings.layers, reverse=True)
        self.context = nn.Linear(2 * settings.hidden, settings.embedding)

    def read(self, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
        """The candidates' vectors, and for each place, its own vector and that of its context."""
        candidates = self.embedding(batch)
        weighted = candidates * batch.probabilities[:, None]
        slots = sum_by_place(weighted, batch.places, batch.steps, batch.lengths.shape[0])
        before, after = self.onward(slots, batch.lengths), self.backward(slots, batch.lengths)
        edge = torch.zeros_like(before[:1])
        around = torch.cat([torch.cat([edge, before[:-1]]), torch.cat([after[1:], edge])], 2)
        return candidates, slots.flatten(0, 1), self.context(around.flatten(0, 1))

    def forward(self, batch: Batch) -> Tensor:
        candidates, _, contexts = self.read(batch)
        return row_products(contexts.index_select(0, batch.places), candidates)
