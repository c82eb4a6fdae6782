"""Russian."""

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from ..base import Language
from .conventions import RussianConventions
from .nouns import compound

if TYPE_CHECKING:
    from spacy.tokens import Token

    from ..lexicon import Table

_AFTER_PREPOSITION = re.compile(r"н(его|ему|ими?|[её]м|е[её]|е[йю]|их)")
_FUTURE_OF_BE = re.compile(r"буд(у|ешь|ет|ем|ете|ут)")
_INITIALS = re.compile(r"[А-Я]{2,4}|(?i:[бвгджзйклмнпрстфхцчшщ]+)")
# The first part of a compound declines, unless it is a title or is used as a prefix.
_PREFIX_LIKE = re.compile(
    r"альфа|бета|гамма|дельта|чудо|горе|генерал|премьер|мастер|шеф|капитан|камер|фан|панк|топ|босс"
)
# Most inanimate masculines in that place are prefixes: бизнес-план, интернет-магазин.
_DECLINING_MASCULINE = re.compile(
    r"автомобиль|банк|вагон|вопрос|город|диван|дом|завод|зал|корабль|магазин|музей|остров|поезд"
    r"|роман|самол[её]т|спутник|стол|сч[её]т|театр|урок|фильм|храм|шкаф|язык"
)


class Russian(Language):
    optional_marks = str.maketrans("ё", "е")
    past_shows_gender = True

    def describe(self, token: "Token") -> tuple[str, str]:
        """Taggers that learned from older treebanks call будет a present."""
        pos, feats = super().describe(token)
        if _FUTURE_OF_BE.fullmatch(token.lower_):
            return pos, feats.replace("Tense=Pres", "Tense=Fut")
        return pos, feats

    def order(self, variants: Sequence[str], word: str) -> Sequence[str]:
        """A word with ё is answered with ё, and него with нему."""
        word = word.lower()
        if "ё" in word:
            # The spelling with ё follows its own spelling with е, and only overtakes that.
            plain = [variant.translate(self.optional_marks) for variant in variants]
            places = dict(zip(variants, map(plain.index, plain), strict=True))
            variants = sorted(variants, key=lambda form: (places[form], "ё" not in form))
        if _AFTER_PREPOSITION.fullmatch(word):
            variants = sorted(variants, key=lambda form: not form.startswith("н"))
        return variants

    def inflect_new_noun(
        self, lemma: str, cell: str, find: Callable[[str], "Table | None"]
    ) -> tuple[str, ...]:
        """Abbreviations do not decline, and both parts of страна-участница do."""
        if _INITIALS.fullmatch(lemma):
            return (lemma,)
        head, hyphen, tail = lemma.lower().partition("-")
        first, last = (find(head), find(tail)) if hyphen else (None, None)
        if first is None or last is None or _PREFIX_LIKE.fullmatch(head):
            return ()
        if first.inherent == "Animacy=Inan|Gender=Masc" and not _DECLINING_MASCULINE.fullmatch(
            head
        ):
            return ()
        return compound(first.forms, last.forms).get(cell, ())


LANGUAGE = Russian()
CONVENTIONS = RussianConventions()
