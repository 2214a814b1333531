"""Trains the wide and narrow word2vec spaces of Zalmout, Erdmann and Habash (2018), streaming the text."""

import argparse
import sys
from pathlib import Path

from gensim.models import Word2Vec
from gensim.models.callbacks import CallbackAny2Vec


class Progress(CallbackAny2Vec):
    def __init__(self, space: str) -> None:
        self.space = space
        self.epoch = 0

    def on_epoch_end(self, model: Word2Vec) -> None:
        self.epoch += 1
        print(f"{self.space}: {len(model.wv):,} words, epoch {self.epoch} of {model.epochs}", file=sys.stderr)


def count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 up, got {text!r}")
    return int(text)


def main(args: list[str]) -> None:
    parser = argparse.ArgumentParser(
        prog="tools/train/run vectors", description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument("text", type=Path, help="UTF-8 text: a sentence a line, with spaces between its tokens")
    parser.add_argument("--out", type=Path, required=True, help="the folder for wide.bin and narrow.bin")
    parser.add_argument("--dimensions", type=count, default=250, help="the length of a vector")
    parser.add_argument("--wide", type=count, default=5, help="the wide window")
    parser.add_argument("--narrow", type=count, default=2, help="the narrow window")
    parser.add_argument("--min-count", type=count, default=5, help="rarer words get no vector")
    parser.add_argument("--max-vocab", type=count, default=200_000, help="the most words that get a vector")
    parser.add_argument("--epochs", type=count, default=5, help="passes over the text")
    parser.add_argument("--learning-rate", type=float, default=0.025, help="at the start; it falls to nothing")
    parser.add_argument("--skip-gram", action="store_true", help="in place of CBOW, which is about three times faster")
    parser.add_argument("--workers", type=count, default=1, help="with more than one, runs give different vectors")
    parser.add_argument("--seed", type=int, default=1, help="of the first vectors and the sampling")
    options = parser.parse_args(args)
    if not options.text.is_file():
        parser.error(f"expected a text file, but there is none at {options.text}")

    options.out.mkdir(parents=True, exist_ok=True)
    for space, window in (("wide", options.wide), ("narrow", options.narrow)):
        model = Word2Vec(
            vector_size=options.dimensions,
            window=window,
            min_count=options.min_count,
            max_final_vocab=options.max_vocab,
            epochs=options.epochs,
            alpha=options.learning_rate,
            sg=int(options.skip_gram),
            workers=options.workers,
            seed=options.seed,
        )
        model.build_vocab(corpus_file=str(options.text))
        if len(model.wv) == 0:
            sys.exit(f"No word of {options.text} occurs {options.min_count} times. Add text, or lower --min-count.")
        model.train(
            corpus_file=str(options.text),
            total_words=model.corpus_total_words,
            epochs=model.epochs,
            callbacks=[Progress(space)],
        )
        model.wv.save_word2vec_format(str(options.out / f"{space}.bin"), binary=True)
