"""What the transducer is taught from each row."""

import random
from collections.abc import Sequence
from unicodedata import combining, normalize

from ..corpora.rows import Row
from ..networks.symbols import PARTING, Job, Lesson, Symbols
from .cells import LEMMA, UNKNOWN, Inherent, describe, split_inherent, word_class
from .invention import invent, invented_share
from .memory import Memory
from .parts import Parts

_LEMMATIZE = 0.15
_FROM_SIBLING = 0.45
_HIDE_SOURCE = 0.3
_HIDE_INHERENT = 0.3
_MANY_ACCENTS = 0.02
"""With accents that no letter holds in this share of words, as in ą́, all accents are set apart."""


def collect_symbols(memory: Memory) -> Symbols:
    """The letters, features and cells that a network for these words needs."""
    words: list[str] = []
    cells: set[str] = set()
    features = {UNKNOWN}
    for lexeme in memory:
        words += map(memory.language.fold, lexeme.spellings())
        pos = word_class(lexeme.pos)
        cells.update(describe(pos, cell) for cell in lexeme.forms if cell != UNKNOWN)
        features.update(lexeme.inherent.split("|"), [LEMMA] if lexeme.lemma else [])
    features.update(*(cell.split("|") for cell in cells))
    if sum(any(map(combining, word)) for word in words) > _MANY_ACCENTS * len(words):
        words = [normalize("NFD", word) for word in words]
    letters = set("".join(words))
    if _has_particles(memory):
        letters.add(PARTING)
    return Symbols("".join(sorted(letters)), sorted(features - {""}), sorted(cells))


def _has_particles(memory: Memory) -> bool:
    """Whether most forms of several words are as "bringt mit" is to "mitbringen"."""
    moved = [
        x.lemma.startswith(form.rpartition(" ")[2] + form[0])
        for x in memory
        if x.lemma and " " not in x.lemma
        for form in x.spellings()
        if " " in form
    ]
    return 2 * sum(moved) > len(moved)


def draw_lessons(rows: Sequence[Row], parts: Parts) -> list[Lesson]:
    """A lesson from each row whose cell the network has, as a loaded one may not have them all."""
    symbols = parts.network.symbols
    lessons = [
        draw_lesson(row, parts.memory, parts.inherent)
        for row in rows
        if describe(word_class(row.pos), split_inherent(row.pos, row.feats, parts.inherent)[0])
        in symbols.cell_ids
    ]
    share = invented_share(parts.memory.count_lemmas())
    if share:
        # Siblings are left as they are: only known words have any.
        new = [
            i for i, x in enumerate(lessons) if LEMMA in (x.job.source, *x.job.target.split("|"))
        ]
        for i in (i for i in new if random.random() < share):
            letters = "".join(lessons[j].job.word for j in random.choices(new, k=2))
            lessons[i] = invent(lessons[i], letters, symbols)
    return lessons


def draw_lesson(row: Row, memory: Memory, inherent: Inherent) -> Lesson:
    """Make the row's form from its lemma or from a sibling form, or make its lemma from it.

    One network so learns to inflect, to reinflect with and without the source's features, and to
    analyse. Draws come from `random`, which spaCy's training seeds.
    """
    fold = memory.language.fold
    pos, form = word_class(row.pos), fold(row.form)
    cell, own = split_inherent(pos, row.feats, inherent)
    lexeme = memory.find(row, own)
    lemma = fold(lexeme.lemma if lexeme else row.lemma)
    if random.random() < _HIDE_INHERENT:
        own = ""
    if lemma and random.random() < _LEMMATIZE:
        source = UNKNOWN if random.random() < 0.5 else cell
        return Lesson(Job(form, source, describe(pos, LEMMA, own)), lemma, describe(pos, cell))

    siblings = [item for item in lexeme.forms.items() if item[0] != cell] if lexeme else []
    if siblings and (not lemma or random.random() < _FROM_SIBLING):
        source, words = random.choice(siblings)
        word = fold(random.choice(words) if source == UNKNOWN else words[0])
    elif lemma:
        source, word = LEMMA, lemma
    else:
        source, word = UNKNOWN, fold(row.word)
    hidden = None if source in (LEMMA, UNKNOWN) else describe(pos, source)
    if hidden and random.random() < _HIDE_SOURCE:
        source = UNKNOWN
    return Lesson(Job(word, source, describe(pos, cell, own)), form, hidden)
