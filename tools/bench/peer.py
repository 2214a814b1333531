"""Times CAMeL Tools on one job and prints the seconds: peer.py DATABASE JOB INPUT. Its last message is its peak kilobytes."""
import resource
import sys
import time

database, job, path = sys.argv[1:]
with open(path, encoding="utf-8") as file:
    lines = file.read().splitlines()

start = time.perf_counter()
from camel_tools.disambig.mle import MLEDisambiguator  # noqa: E402 (importing is part of loading)
from camel_tools.morphology.analyzer import Analyzer  # noqa: E402
from camel_tools.morphology.database import MorphologyDB  # noqa: E402
from camel_tools.tokenizers.word import simple_word_tokenize  # noqa: E402

analyzer = Analyzer(MorphologyDB(database), cache_size=100000 if job == "disambiguate" else 0)
disambiguator = MLEDisambiguator(analyzer)
if job == "load":
    disambiguator.disambiguate(simple_word_tokenize(lines[0]))
else:
    start = time.perf_counter()
    for line in lines:
        if job == "analyze":
            analyzer.analyze(line)
        else:
            disambiguator.disambiguate(simple_word_tokenize(line))

print(time.perf_counter() - start)
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, file=sys.stderr)
