"""Runs the suites' scorer with two more figures for words: confidence.py SCORER ARGUMENTS...

`sure` is the share of words with a confidence of 0.9 or more, and `sure_lemma` the share of those with the right lemma.
"""
import json
import runpy
import sys

SURE = 0.9

scorer = runpy.run_path(sys.argv.pop(1))
command, score_words = scorer["TASKS"]["words"]


def score_with_confidence(rows, lines, tally):
    score_words(rows, lines, tally)
    for row, line in zip(rows, lines):
        for word, gold, token in scorer["aligned"](row, json.loads(line)["tokens"]):
            for figure, _, is_right in scorer["word_checks"](word, gold):
                if figure == "lemma":
                    tally.add("sure", token["confidence"] >= SURE)
                    if token["confidence"] >= SURE:
                        tally.add("sure_lemma", is_right(token))


scorer["TASKS"]["words"] = (command, score_with_confidence)
scorer["main"]()
