"""Compares Lahja's analyses with CAMeL Tools' on the same ALMOR database, as sets of lemma, vowels and features.

The pack is what `lahja import-almor` made of the database, or what `lahja export-almor` made the database of.
"""

import argparse
import gzip
import json
import re
import shutil
import subprocess
import tempfile
import unicodedata
from collections import Counter
from pathlib import Path

from camel_tools.morphology.analyzer import Analyzer
from camel_tools.morphology.database import MorphologyDB

HERE = Path(__file__).resolve().parent
NULLS = {"0", "na", "no", "u", "-", ""}


def opened(path):
    return gzip.open(path, "rt", encoding="utf-8") if path.suffix == ".gz" else open(path, encoding="utf-8")


def distinct_words(path, count):
    words = {}
    with opened(path) as text:
        for line in text:
            words.update(dict.fromkeys(word for word in line.split() if re.fullmatch("[ء-غف-ي]+", word)))
            if len(words) >= count:
                break
    return list(words)[:count]


def load_database(path):
    if path.suffix != ".gz":
        return MorphologyDB(str(path), "a")
    with opened(path) as text, tempfile.NamedTemporaryFile("w", encoding="utf-8") as plain:
        shutil.copyfileobj(text, plain)
        plain.flush()
        return MorphologyDB(plain.name, "a")


def reading(lemma, diac, features):
    """Unicode's order of marks and a plain space, with the features that apply."""
    forms = (unicodedata.normalize("NFC", form).replace("\u00a0", " ") for form in (lemma, diac))
    return (*forms, " ".join(sorted(f"{name}:{value}" for name, value in features.items() if value not in NULLS)))


def lahja_readings(words, source):
    command = ["npx", "tsx", "--tsconfig", HERE.parents[2] / "tsconfig.json", HERE / "analyze.ts", *source]
    output = subprocess.run(command, input="\n".join(words), encoding="utf-8", stdout=subprocess.PIPE, check=True)
    for line in output.stdout.splitlines():
        analyses = (it for it in json.loads(line) if source[0] == "--pack" or it["dialect"] == source[1])
        yield {reading(it["lemma"], it["diac"], {"pos": it["pos"], **it["features"]}) for it in analyses}


def camel_readings(words, database):
    analyzer = Analyzer(database)
    names = [name for name, values in database.defines.items() if values is not None and name != "source"]
    for word in words:
        yield {reading(it["lex"], it["diac"], {n: it.get(n, "") for n in names}) for it in analyzer.analyze(word)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", type=Path)
    parser.add_argument("text", type=Path, help="plain or gzipped text, whose first distinct words are compared")
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--pack")
    source.add_argument("--dialect", help="a shipped dialect, of whose analyses those by its own grammar count")
    parser.add_argument("--words", type=int, default=20000)
    parser.add_argument("--show", type=int, default=10, help="how many differences of each kind to print")
    args = parser.parse_args()

    words = distinct_words(args.text, args.words)
    ours = lahja_readings(words, ["--pack", args.pack] if args.pack else ["--dialect", args.dialect])
    tally = Counter(words=len(words))
    for word, lahja, camel in zip(words, ours, camel_readings(words, load_database(args.database)), strict=True):
        tally.update(same_sets=lahja == camel, analyzed=bool(camel), analyses=len(camel), lahja_analyses=len(lahja))
        for kind, extra in {"only_lahja": lahja - camel, "only_camel": camel - lahja}.items():
            tally.update({kind: len(extra), f"words_{kind}": bool(extra)})
            if extra and tally[f"words_{kind}"] <= args.show:
                print(kind, word, *min(extra), sep="\t")
    print(json.dumps(tally))


if __name__ == "__main__":
    main()
