"""The lab's state: a model, and a lexicon file that it always agrees with."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import cast

from spacy.language import Language

from ..corpora.features import parse_feats
from ..corpora.rows import Row
from ..corpora.tags import to_ud
from ..errors import DataError
from ..languages.base import add_features
from ..morphology.arguments import clean_pos, clean_word
from ..morphology.cells import word_class
from ..morphology.memory import Memory
from ..morphology.model import Morphology
from ..morphology.tables import InflectionTable
from ..morphology.user_lexicon import add_lexicon
from ..pipeline.component import Reinflector
from .lexicon import read_lexicon, rewriting


class Workbench:
    """`nlp` has the analogy component. For one thread at a time."""

    def __init__(self, nlp: Language, lexicon: Path) -> None:
        self.nlp = nlp
        self.lexicon = lexicon.expanduser().absolute()
        self._component = cast(Reinflector, nlp.get_pipe("analogy"))
        self._base = self._component.morphology
        self._adopt(self._with_words(self.lexicon) if read_lexicon(self.lexicon) else self._base)

    @property
    def morphology(self) -> Morphology:
        return self._component.morphology

    @property
    def classes(self) -> list[str]:
        return sorted(self.morphology.engine.inventory.classes)

    def traits(self, table: InflectionTable) -> Iterator[tuple[str, str, list[str]]]:
        """Each feature of the word as a whole, such as gender: its name, value and options."""
        inventory = self.morphology.engine.inventory
        own = dict.fromkeys(inventory.inherent.get(table.pos, ()), "") | parse_feats(table.inherent)
        for name, value in own.items():
            yield name, value, sorted({"", value, *inventory.known.get(name, ())})

    def save(self, table: InflectionTable) -> None:
        """Write a word to the file and the model, or raise and change neither."""
        lemma, pos = clean_word(table.lemma), clean_pos(table.pos)
        rows = [
            Row(lemma, pos, to_ud(add_features(cell, table.inherent))[1], clean_word(form))
            for cell, forms in table.items()
            for form in forms
        ]
        if not (lemma and pos and rows):
            raise ValueError("A word needs a lemma, a part of speech and at least one form.")
        with rewriting(self.lexicon, rows, lambda row: self._is_of(row, table, lemma)) as draft:
            try:
                morphology = self._with_words(draft)
            except DataError as error:
                raise DataError(str(error).replace(str(draft), str(self.lexicon))) from error
        self._adopt(morphology)

    def _is_of(self, row: Row, table: InflectionTable, lemma: str) -> bool:
        """Whether a row of the file is of this word, and not of a homograph."""
        if row.lemma != lemma:
            return False
        cell, own = self._base.engine.inventory.split(table.pos, row.feats)
        if word_class(row.pos) != table.pos:
            return row.pos == "X" and cell in table
        # Another gender is a correction, unless the model has both: der See, die See.
        memory = self._base.parts.memory
        known = memory.with_lemma(memory.language.fold(lemma))
        both = {own, table.inherent} <= {x.inherent for x in known if x.pos == table.pos}
        return own == table.inherent or not both

    def _with_words(self, file: Path) -> Morphology:
        """A model cannot forget a form, so each state of the file gets a copy of the first one."""
        parts = self._base.parts
        memory = Memory(parts.memory.language, (replace(lexeme) for lexeme in parts.memory))
        memory.book = parts.memory.book
        morphology = Morphology(replace(parts, memory=memory, lexicons=dict(parts.lexicons)))
        add_lexicon(morphology, file)
        return morphology

    def _adopt(self, morphology: Morphology) -> None:
        self._component.morphology = morphology
        rows = read_lexicon(self.lexicon)
        self.saved = list(dict.fromkeys((row.lemma, word_class(row.pos)) for _, row in rows))
