"""Rate derivational relations: the concept against one example, false pairs, and the time taken.

python -m benchmarks.derivation FOLDER, where FOLDER has the files that docs/regularity.md lists.
"""

import resource
import time
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Annotated

import numpy as np
import torch
import typer
from torch.nn import functional as F

from spacy_analogy.discovery.pairs import Pair, check_pairs, read_pairs
from spacy_analogy.discovery.regularity import most_frequent, rate_relations, rate_targets
from spacy_analogy.discovery.relation_concept import rows_of
from spacy_analogy.discovery.relations import RatedPair, Regularity
from spacy_analogy.discovery.vector_files import read_vocab
from spacy_analogy.discovery.vectors import WordVectors, load_vectors

Relations = dict[str, list[Pair]]

FALSE_PAIRS = Path(__file__).parent.parent / "assets" / "false_pairs"
PIPELINES = {"en": "en_core_web_lg", "de": "de_core_news_lg"}
CURATED = {"en": "eng-bats", "de": "deu-mats"}
MINED = {
    "en": ("eng-affix-pairs", "base,derived,relation"),
    "de": ("deu-morphynet", "base,derived,,,relation"),
}
# The method was chosen on these affixes of the mined sets, so no figure includes them.
DEV_AFFIXES = {
    "en": "al ian ic inter ish ism ist ity ize like non pre sub y",
    "de": "be chen ei end ieren ig in isch ismus ist schaft ver",
}


def usable(pairs: Iterable[Pair], vectors: WordVectors) -> list[Pair]:
    """The 150 most frequent pairs that have two vectors. Of a/b, the first that has one counts."""
    chosen = []
    for base, answers, _ in pairs:
        own = vectors.row(base)
        found = [word for word in answers.split("/") if vectors.row(word) not in (-1, own)]
        if own >= 0 and found:
            chosen.append(Pair(base, found[0]))
    return most_frequent(check_pairs(chosen), vectors)[:150]


def single_example(relations: Relations, vectors: WordVectors, seed: int) -> list[RatedPair]:
    """Ask each pair by one of its relation's 50 most frequent, drawn at random. That is 3CosAdd."""
    random = Random(seed)
    pairs = [pair for own in relations.values() for pair in own]
    examples = [
        random.choice([x for x in own[:50] if x.derived != pair.derived])
        for own in relations.values()
        for pair in own
    ]
    (a, b), (c, _), table = rows_of(examples, vectors), rows_of(pairs, vectors), vectors.table
    barred = ([x.base for x in examples], [x.derived for x in examples])
    return rate_targets(pairs, F.normalize(table[b] - table[a] + table[c]), vectors, *barred)


def auc(false: Sequence[float], true: Sequence[float]) -> float:
    """The chance that a false pair is less similar than a true one. A tie counts half."""
    return float(np.sign(np.subtract.outer(true, false)).mean() + 1) / 2


def all_pairs(results: Mapping[str, Regularity]) -> list[RatedPair]:
    return [pair for result in results.values() for pair in result.pairs]


def compare(name: str, relations: Relations, raw: WordVectors, whitened: WordVectors) -> None:
    singles = {
        f"one example, {label}": [
            x for seed in (0, 1) for x in single_example(relations, own, seed)
        ]
        for label, own in (("raw", raw), ("whitened", whitened))
    }
    rated = {
        **singles,
        "plain mean": all_pairs(rate_relations(relations, raw, stretch=False)),
        "concept": all_pairs(rate_relations(relations, whitened)),
    }
    if name in CURATED.values():
        rated["refined"] = all_pairs(rate_relations(relations, whitened, refine=True))
    errors = {key: np.mean([x.rank > 1 for x in pairs]) for key, pairs in rated.items()}
    print(f"\n{name}: {len(rated['concept'])} pairs of {', '.join(relations)}")
    for key, pairs in rated.items():
        fewer = 1 - errors[key] / min(errors[single] for single in singles)
        top1, top10 = 1 - errors[key], np.mean([x.regular for x in pairs])
        print(f"  {key}: top 1 {top1:.1%}, top 10 {top10:.1%}, {fewer:.1%} fewer errors")


def find_false_pairs(lang: str, relations: Relations, vectors: WordVectors) -> None:
    planted = read_pairs(FALSE_PAIRS / f"{lang}.tsv")
    mixed = {name: relations[name] + pairs for name, pairs in planted.items()}
    results = rate_relations(mixed, vectors)
    wrong = {pair[:2] for pairs in planted.values() for pair in pairs}
    false, true = ([x for x in all_pairs(results) if (x[:2] in wrong) == y] for y in (True, False))
    area = auc([x.similarity for x in false], [x.similarity for x in true])
    print(
        f"\n{lang}: {len(false)} false pairs among {len(true)} true ones: AUC {area:.3f}; "
        f"irregular are {np.mean([not x.regular for x in false]):.1%} of the false and "
        f"{np.mean([not x.regular for x in true]):.1%} of the true"
    )


def measure(folder: Path, lang: str) -> None:
    vocab = read_vocab(PIPELINES[lang])
    raw, vectors = load_vectors(vocab, whiten=False), load_vectors(vocab)
    sets = read_pairs(folder / f"{CURATED[lang]}.tsv.gz", columns=["relation", "base", "derived"])
    curated = {name[:3]: usable(pairs, vectors) for name, pairs in sets.items() if name[0] == "D"}
    compare(CURATED[lang], curated, raw, vectors)
    find_false_pairs(lang, curated, vectors)

    file, columns = MINED[lang]
    sets = read_pairs(folder / f"{file}.tsv.gz", columns=columns.split(","))
    mined = {x: usable(sets[x], vectors) for x in sets if x not in DEV_AFFIXES[lang].split()}
    largest = sorted(mined, key=lambda x: (-len(mined[x]), -len(sets[x])))[:10]
    compare(file, {x: mined[x] for x in largest}, raw, vectors)


def time_large_job() -> None:
    """Random pairs are the slowest case: nearly every word must be counted as ahead of them."""
    start = time.process_time()
    vectors, random = load_vectors(PIPELINES["en"]), Random(0)
    words = [vectors.word(row) for row in random.sample(range(len(vectors.table)), 40_000)]
    words = [word for word in words if word.strip() == word and len(word) < 30]
    pairs = list(zip(words[:10_000], words[10_000:20_000], strict=True))
    results = rate_relations({str(i): pairs[i::100] for i in range(100)}, vectors)
    gigabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9
    print(
        f"{len(all_pairs(results)):,} pairs against {len(vectors.table):,} vectors, loading "
        f"included: {time.process_time() - start:.0f} s, {gigabytes:.2f} GB"
    )


def main(
    folder: Path,
    only: Annotated[str | None, typer.Option(help="time, en or de")] = None,
) -> None:
    torch.set_num_threads(1)
    # The timing comes first, as it reads the process's peak memory.
    for part in [only] if only else ["time", *PIPELINES]:
        if part == "time":
            time_large_job()
        else:
            measure(folder, part)


if __name__ == "__main__":
    typer.run(main)
