"""The bundled models on UD treebanks: forms from gold lemma and features, and validity."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Annotated

import typer

import spacy_analogy
from scripts.assets import DOWNLOADS, checksums, verified
from spacy_analogy.corpora.rows import Row
from spacy_analogy.corpora.treebanks import read_treebank
from spacy_analogy.languages import NAMES
from spacy_analogy.morphology.evaluation import mark, predict
from spacy_analogy.morphology.model import Morphology
from spacy_analogy.morphology.readings import Word

from . import peers
from .phrases import through_phrases

COUNTED = ("NOUN", "VERB", "AUX", "ADJ")


def treebanks(lang: str, split: str) -> list[Path]:
    names = [name for name in checksums() if Path(name).match(f"{lang}_*-ud-{split}.conllu")]
    return [verified(name, DOWNLOADS) for name in names]


def swapped(rows: Sequence[Row]) -> list[Row]:
    """Each token that can, with the string of another token of its lemma."""
    forms = defaultdict(set)
    for row in rows:
        forms[row.lemma, row.pos].add(row.form.lower())
    rng = random.Random(0)
    options = [(row, sorted(forms[row.lemma, row.pos] - {row.form.lower()})) for row in rows]
    return [row._replace(form=rng.choice(others)) for row, others in options if others]


def flagged(model: Morphology, rows: Sequence[Row], *, tagged: bool = True) -> list[bool]:
    """Whether the component gives each token a validity under 0.5."""
    words = [Word(r.form, r.lemma, r.pos, r.feats) if tagged else Word(r.form) for r in rows]
    return [v.validity is not None and v.validity < 0.5 for v in model.engine.judge(words)]


def show(title: str, rows: Sequence[Row], notes: Sequence[object], most: int) -> None:
    counts = Counter(
        (r.pos, r.lemma, r.feats, r.form.lower(), n) for r, n in zip(rows, notes, strict=True)
    )
    lines = [f"{count}\t" + "\t".join(map(str, item)) for item, count in counts.most_common(most)]
    typer.echo("\n".join([f"{title}: {len(rows)} tokens", *lines]), err=True)


def main(
    langs: Annotated[list[str] | None, typer.Argument(help="Default: all.")] = None,
    split: Annotated[str, typer.Option(help="dev or test.")] = "test",
    model: Annotated[str, typer.Option(help="A folder to use instead of the bundled model.")] = "",
    errors: Annotated[int, typer.Option(help="List so many of the commonest misses.")] = 0,
) -> None:
    print(
        "| treebank | tokens | accuracy | peer | lemma of the bare word "
        "| real flagged | bare flagged | swapped flagged |\n|-|" + "-:|" * 7
    )
    for lang in langs or NAMES:
        morphology = spacy_analogy.load(model or lang)
        for path in treebanks(lang, split):
            rows = [row for row in read_treebank(path)[0] if row.pos in COUNTED]
            forms = predict(morphology, rows)
            if lang == "de":
                forms = through_phrases(morphology, path, rows, forms)
            marks = mark(rows, forms, running_text=True)
            peer = peers.inflect(lang, rows)
            analyses = morphology.analyze_many(row.form for row in rows)
            lemmas = [own[0].lemma if own else None for own in analyses]
            real = flagged(morphology, rows)
            shares = [
                marks,
                peer and mark(rows, peer, running_text=True),
                mark([row._replace(form=row.lemma) for row in rows], lemmas, running_text=True),
                real,
                flagged(morphology, rows, tagged=False),
                flagged(morphology, swapped(rows)),
            ]
            cells = [f"{100 * fmean(own):.2f}" if own else "–" for own in shares]
            print(f"| {path.name.partition('-')[0]} | {len(rows):,} | {' | '.join(cells)} |")
            if errors:
                misses = [i for i, right in enumerate(marks) if not right]
                notes = [f"{forms[i]}{' (flagged)' * real[i]}" for i in misses]
                show(path.name, [rows[i] for i in misses], notes, errors)


if __name__ == "__main__":
    typer.run(main)
