"""Build a bundled model: `prepare` its words and training rows, train on those, then `finish`."""

import math
import random
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import accumulate
from pathlib import Path

import typer
from spacy.util import load_config

import spacy_analogy
from spacy_analogy.atomic import replacing
from spacy_analogy.corpora.readers import read_rows
from spacy_analogy.corpora.rows import Row
from spacy_analogy.corpora.writers import write_rows
from spacy_analogy.formal.paradigms import spell
from spacy_analogy.languages import NAMES, get_language
from spacy_analogy.languages.base import add_features
from spacy_analogy.morphology.cells import find_inherent, word_class
from spacy_analogy.morphology.inventory import markedness
from spacy_analogy.morphology.loading import BUNDLED
from spacy_analogy.morphology.memory import Memory
from spacy_analogy.morphology.model import Morphology
from spacy_analogy.morphology.paradigms.building import Member, learn_book
from spacy_analogy.morphology.parts import Parts
from spacy_analogy.morphology.storage import CARD
from spacy_analogy.morphology.training import calibrate
from spacy_analogy.networks.network import Network
from spacy_analogy.networks.symbols import Symbols
from spacy_analogy.networks.transducer import Transducer, Widths
from spacy_analogy.pipeline.training import CONFIG

from . import cards
from .assets import DOWNLOADS
from .dictionary import Dictionary, gather
from .sources import shared_tasks

_ROWS_PER_CLASS = 30_000
_WORDS_PER_CLASS = 10_000
_DEV_SHARE = 0.05
_DEV_WORDS_PER_CLASS = 300
_PROBE_ROWS = 200
# Beside a dictionary the network only settles the new words that endings leave open.
_STEPS = dict.fromkeys(NAMES, 4500) | {
    "ar": 7000,
    "de": 12_000,
    "en": 12_000,
    "mt": 7000,
    "ru": 6000,
}
_LEAST_MEMBERS = 3
"""Of a function of one cell: fewer would make its example word little but a row of the data."""

app = typer.Typer(pretty_exceptions_enable=False)


@app.command()
def prepare(lang: str, output: Path, source: Path = DOWNLOADS, draft_only: bool = False) -> None:
    """Write training and dev rows, and two models that lack only the network.

    The model `draft` has every word, and works as it is. `held-out` lacks the dev rows' words.
    """
    if lang not in (*NAMES, *shared_tasks.FILES):
        raise typer.BadParameter(f"no model is bundled for {lang!r}")
    with replacing(output) as folder:
        folder.mkdir()
        if lang in NAMES:
            dictionary = gather(lang, source)
            card = cards.with_lexicon(lang, dictionary)
            inherent = dictionary.inherent()
            _save(_draft(lang, dictionary.memory(), inherent, card), folder / "draft")
            if draft_only:
                return
            train, dev = _sample(dictionary)
            memory = dictionary.memory(without={dictionary.language.fold(r.lemma) for r in dev})
        else:
            train, dev = shared_tasks.rows(lang, source)
            inherent, card = find_inherent(train), cards.without_lexicon(lang)
            memory = _functions_only(lang, train, inherent)
            _save(_draft(lang, memory, inherent, card), folder / "draft")
        _save(_draft(lang, memory, inherent, card), folder / "held-out")
        write_rows(train, folder / "train")
        write_rows(dev, folder / "dev")
        # `finish` calibrates on all dev rows, so training only needs a few to show its progress.
        write_rows(dev[:: len(dev) // _PROBE_ROWS + 1], folder / "probe")
        config = load_config(CONFIG)
        if lang in _STEPS:
            config["training"]["max_steps"] = _STEPS[lang]
        config.to_disk(folder / "config.cfg", interpolate=False)


@app.command()
def finish(lang: str, corpus: Path, trained: Path) -> None:
    """Join a trained network to the prepared words, and save the model into the package."""
    network = Network(spacy_analogy.load(trained).parts.network.module.half().float())
    trial = Morphology(replace(spacy_analogy.load(corpus / "held-out").parts, network=network))
    calibrate(trial, read_rows(corpus / "dev-task1.tsv"))
    memory = spacy_analogy.load(corpus / "draft").parts.memory
    _save(Morphology(replace(trial.parts, memory=memory)), BUNDLED / lang)


def _save(morphology: Morphology, folder: Path) -> None:
    """Saving alone would keep the folder's old card."""
    (folder / CARD).unlink(missing_ok=True)
    morphology.to_disk(folder)


def _draft(lang: str, memory: Memory, inherent: dict[str, list[str]], card: str) -> Morphology:
    """A model whose network knows the letters and no feature, so that it is never asked."""
    letters = {letter for x in memory.book.examples() for letter in memory.language.fold(x.lemma)}
    letters.update(*memory.book.stored.variants)
    network = Transducer(Symbols("".join(sorted(letters)), ["X"], []), Widths(1, 1, 1, 1))
    return Morphology(
        Parts(lang, Network(network), memory, inherent, core=lang in NAMES, card=card)
    )


def _functions_only(lang: str, rows: Iterable[Row], inherent: dict[str, list[str]]) -> Memory:
    memory = Memory(get_language(lang))
    memory.learn(rows, inherent)
    return Memory(memory.language, (), learn_book(memory, memory.language, least=_LEAST_MEMBERS))


def _sample(dictionary: Dictionary) -> tuple[list[Row], list[Row]]:
    """The network is for new words, and those are like the rarer of the known ones."""
    rng = random.Random(0)
    classes = defaultdict(list)
    for member in dictionary.members:
        classes[word_class(dictionary.kinds[member.kind].pos)].append(member)
    held_out: set[str] = set()
    for members in classes.values():
        rarer = members[len(members) // 4 :]
        size = min(math.ceil(_DEV_SHARE * len(rarer)), _DEV_WORDS_PER_CLASS)
        held_out.update(member.lemma for member in rng.sample(rarer, size))
    train: list[Row] = []
    dev: list[Row] = []
    for members in classes.values():
        dev += _rows(dictionary, [m for m in members if m.lemma in held_out], 3, rng)
        members = [member for member in members if member.lemma not in held_out]
        members = rng.sample(members, min(len(members), _WORDS_PER_CLASS))
        train += _rows(dictionary, members, _ROWS_PER_CLASS // len(members), rng)
    return train, dev


def _rows(
    dictionary: Dictionary, members: Collection[Member], n_forms: int, rng: random.Random
) -> Iterator[Row]:
    """Some forms of each word, the unmarked cells more often."""
    weights: dict[int, list[float]] = {}
    for member in members:
        pos, inherent, capitalized, _, paradigm = dictionary.kinds[member.kind]
        if member.kind not in weights:
            odds = (math.exp(-0.5 * markedness(cell)) for cell, _ in paradigm.cells)
            weights[member.kind] = list(accumulate(odds))
        case = dictionary.language.capitalize if capitalized else str
        cells = rng.choices(paradigm.cells, cum_weights=weights[member.kind], k=n_forms)
        for cell, patterns in dict(cells).items():
            form = case(spell(patterns[0], member.values))
            yield Row(case(member.lemma), pos, add_features(cell, inherent), form)


if __name__ == "__main__":
    app()
