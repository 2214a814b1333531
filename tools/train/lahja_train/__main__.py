"""Runs one of the programs. Each is a module with `main(args)`, imported only when it runs."""

import importlib
import sys

PROGRAMS = {
    "vectors": "train word2vec spaces with a wide and a narrow window",
    "tagger": "train the Bi-LSTM tagger and the LSTM language models, and export them to ONNX",
}


def main(args: list[str]) -> int:
    if args and args[0] in PROGRAMS:
        importlib.import_module(f"lahja_train.{args[0]}").main(args[1:])
        return 0
    asked_for_help = args[:1] in (["--help"], ["-h"])
    rows = "".join(f"  {name:10}{summary}\n" for name, summary in PROGRAMS.items())
    print(f"Usage: tools/train/run PROGRAM [ARGS]\n\n{rows}", file=sys.stdout if asked_for_help else sys.stderr)
    return 0 if asked_for_help else 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
