"""A word with its forms."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import cast

from ..languages.lexicon import Table

Forms = tuple[str, ...]
"""The variants of one cell, the preferred one first."""

FAMILIAR = 12
"""The rarity of a word that occurs six times in a million."""


@dataclass(slots=True, eq=False)
class Lexeme:
    """A word and its known forms, in their natural casing."""

    lemma: str
    """Empty if the data gave forms only."""
    pos: str
    forms: Mapping[str, Forms]
    inherent: str = ""
    complete: bool = False
    """Whether a cell that `forms` lacks does not exist, rather than being unknown."""
    rarity: int = 0
    """The negative log of its frequency, or 0. Of two homographs the commoner is the likelier."""
    added: bool = False
    """Whether a user gave some of its forms."""

    def spellings(self) -> set[str]:
        return {self.lemma}.union(*self.forms.values()) - {""}

    def as_table(self) -> Table:
        """For a language's rules, which only read it."""
        return Table(self.lemma, self.pos, cast(dict[str, Forms], self.forms), self.inherent)

    def folded_form(self, cell: str, fold: Callable[[str], str]) -> str:
        """The preferred form in lower case, or nothing for a cell that it lacks."""
        return fold(self.forms[cell][0]) if cell in self.forms else ""

    def has_variants(self, cell: str) -> bool:
        return len(self.forms[cell]) > 1

    def is_cased_as(self, text: str) -> bool:
        """Whether `text`, which is one of its forms but for casing, has its natural casing."""
        return text == self.lemma or any(text in forms for forms in self.forms.values())
