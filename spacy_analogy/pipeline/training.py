"""What a training config calls, and the `train` command's way into spaCy's loop."""

import io
import math
import random
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import accumulate, starmap
from pathlib import Path
from typing import Any

from spacy import registry
from spacy.language import Language
from spacy.training.initialize import init_nlp
from spacy.training.loop import DIR_MODEL_BEST, train
from spacy.util import get_lang_class, load_config, resolve_dot_names

from ..corpora.rows import Row
from ..corpora.writers import write_rows
from ..formal.alignment import changes
from ..morphology.evaluation import mark, predict
from ..morphology.loading import load
from ..morphology.model import Morphology
from ..morphology.training import calibrate, train_critic
from .component import Reinflector
from .corpus import Paths, read_all, rows_of

CONFIG = Path(__file__).with_name("analogy.cfg")
_MOST_HELD_OUT = 1000
_FEWEST_STEPS = 1000


@registry.misc("spacy_analogy.steps.v1")
def count_steps(path: Paths, scale: int, most: int, per_lemma: int, per_change: int) -> int:
    """`scale` times the root of the number of rows: a small corpus needs more passes.

    Past `per_lemma` steps for each lemma, a network learns its words by heart, unless they change
    in so many ways that `per_change` steps for each are more. Where a row has no lemma, its source
    form counts as one.
    """
    pairs = [(row.lemma or row.word, row.form) for row in read_all(path)]
    steps = min(scale * math.sqrt(len(pairs)), most)
    useful = max(per_lemma * len({lemma for lemma, _ in pairs}), _FEWEST_STEPS)
    if useful < steps:
        steps = min(steps, max(useful, per_change * len(set(starmap(changes, pairs)))))
    return math.ceil(steps / 100) * 100


@registry.callbacks("spacy_analogy.calibrate.v1")
def make_calibration() -> Callable[[Language], Language]:
    """For `before_to_disk`: fit the ranking of each checkpoint to the dev corpus."""
    return _calibrate_components


def _calibrate_components(nlp: Language) -> Language:
    config = nlp.config.interpolate()
    (corpus,) = resolve_dot_names(config, [config["training"]["dev_corpus"]])
    for _, component in nlp.pipeline:
        # spaCy also saves after the first step, and twice after the last.
        if isinstance(component, Reinflector) and component.updates_since_calibration > 1:
            component.updates_since_calibration = 0
            train_critic(component.morphology)
            calibrate(component.morphology, rows_of(corpus(nlp)))
    return nlp


def spacy_language(lang: str) -> str:
    """`lang` if spaCy has it, and else its code for any language."""
    try:
        get_lang_class(lang)
    except ImportError:
        return "xx"
    return lang


def hold_out(rows: Sequence[Row]) -> tuple[list[Row], list[Row]]:
    """Split off a tenth. Up to half of it is whole words, as a model must be tried on new ones."""
    rng = random.Random(0)
    size = min(len(rows) // 10, _MOST_HELD_OUT)
    counts = Counter(row.lemma for row in rows if row.lemma)
    lemmas = rng.sample(list(counts), len(counts))
    totals = accumulate(counts[lemma] for lemma in lemmas)
    new = {lemma for lemma, total in zip(lemmas, totals, strict=True) if 2 * total <= size}
    rows = sorted(rng.sample(rows, len(rows)), key=lambda row: row.lemma not in new)
    return rows[size:], rows[:size]


class _Progress(io.StringIO):
    """Standard error, without spaCy's news of the scratch folder."""

    def write(self, text: str) -> int:
        return len(text) if "Saved pipeline" in text else sys.stderr.write(text)


def train_morphology(
    rows: Sequence[Row],
    dev: Sequence[Row],
    *,
    lang: str = "xx",
    seed: int | None = None,
    steps: int | None = None,
    config: Path | None = None,
) -> tuple[Morphology, float]:
    """Run `spacy train` on rows, with progress on stderr: the best checkpoint and its dev accuracy.

    Without `dev`, a tenth of the rows take its place, and join the memory afterwards.
    """
    held_out: list[Row] = []
    if not dev:
        rows, held_out = hold_out(rows)
        dev = held_out or rows
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        settings: dict[str, Any] = {
            "components.analogy.lang": lang,
            "system.seed": seed,
            "training.max_steps": steps,
            "paths.train": write_rows(rows, scratch / "train"),
            "paths.dev": write_rows(dev, scratch / "dev"),
        }
        overrides = {name: value for name, value in settings.items() if value is not None}
        nlp = init_nlp(load_config(config or CONFIG, overrides=overrides))
        train(nlp, scratch, stdout=_Progress(), stderr=sys.stderr)
        morphology = load(scratch / DIR_MODEL_BEST)
    marks = mark(dev, predict(morphology, dev), running_text=False)
    morphology.parts.memory.learn(held_out, morphology.parts.inherent)
    morphology.refresh()
    return morphology, sum(marks) / len(marks)
