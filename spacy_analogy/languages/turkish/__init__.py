"""Turkish."""

import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from ..base import Conventions, Language, add_features
from ..casing import DottedCasing
from .clitics import FEATURES, attach, detach
from .features import adapt

if TYPE_CHECKING:
    from spacy.tokens import Token

_INITIALS = re.compile(r"[B-DF-HJ-NP-TV-ZÇĞŞ]{2,}")
_INFINITIVE = re.compile(r"(.*[aâıou][^aeıioöuü]*)mak|(.*[eiöü][^aeıioöuü]*)mek")
_HOMOGRAPH_NUMBER = re.compile(r"(?<=.)\(I+\)$")
_NOT_INFINITIVES = frozenset(
    {"ahmak", "basamak", "çakmak", "çomak", "damak", "ekmek", "emek", "hamak", "ilmek", "ırmak"}
    | {"kaçamak", "kaymak", "mercimek", "parmak", "sumak", "tokmak", "yamak", "yemek", "yumak"}
)
# The suffixes that tell the variants of a cell apart.
_STYLES = tuple(
    re.compile(pattern)
    for pattern in (
        r"m[ae]kt[ae]",
        r"(m[ıiuü]ş|c[ae]k|kt[ae]|m[ae]l[ıi]|^değil|^m[ıiuü])(l[ae]r)?[dt][ıiuü]r$",
        r"[ıiuü]p$",
        r"..[ae]r[ae]k$",
        r"[ıiuü]nc[ae]$",
        r"k[çc][ae]$",
        *(f"^m{vowel}" for vowel in "ıuü"),
    )
)
_MANNER = re.compile(r"y?[ıiuü]ş")


class Turkish(DottedCasing, Language):
    # A name that is also a noun takes an apostrophe all the same, so no noun stands in for it.
    stand_ins: Mapping[str, str] = {
        "ADJ": "NOUN",
        "ADV": "ADJ",
        "AUX": "PART",
        "DET": "PRON",
        "NOUN": "ADJ",
        "NUM": "NOUN",
        "PRON": "NOUN",
        "VERB": "PART",
    }

    @staticmethod
    def fold(word: str) -> str:
        return DottedCasing.fold(word).replace("’", "'")

    def recase(self, form: str, like: str) -> str:
        """Keep the kind of apostrophe, and the small letters after an acronym's: TBMM’de."""
        mark = "’" if "’" in like else "'"
        name, _, ending = like.replace(mark, "'").partition("'")
        stem, apostrophe, rest = form.partition("'")
        if apostrophe and (ending.islower() or _INITIALS.fullmatch(like)):
            return super().recase(stem, name) + mark + rest
        return super().recase(form, like.replace(mark, "'")).replace("'", mark)

    def describe(self, token: "Token") -> tuple[str, str]:
        """Taggers say nothing of the -ki of evdeki, or of the copula of öğrenciydi."""
        pos, feats = super().describe(token)
        if pos in ("ADJ", "NOUN", "PRON", "PROPN") and "Case=" in feats and "Tense=" not in feats:
            word, lemma = self.fold(token.text), self.fold(token.lemma_)
            for host, own in detach(word) if lemma else ():
                # Evim is a possessive, and hattı one of hat.
                is_sure = "Ki" in own or ("[cop]" in own and not word.startswith(lemma + lemma[-1]))
                if is_sure and len(host) >= len(lemma):
                    return pos, add_features(feats, own)
        return pos, feats

    def order(self, variants: Sequence[str], word: str) -> Sequence[str]:
        """Gelmiştir keeps its -DIr, gelişi its -Iş and mı its vowel."""
        word = self.fold(word)
        styles = [style for style in _STYLES if style.search(word)]
        # The verbal nouns part where the stem ends: gel|mesi, gel|işi.
        cut = next((i for i, own in enumerate(zip(*variants, strict=False)) if own[0] != own[1]), 0)
        is_manner = bool(cut and _MANNER.match(word, cut))

        def likeness(form: str) -> int:
            shared = sum(bool(style.search(form)) for style in styles)
            return shared + (is_manner and bool(_MANNER.match(form, cut)))

        return sorted(variants, key=likeness, reverse=True)


class TurkishConventions(Conventions):
    clitic_features = FEATURES
    own_tags = frozenset({"DECL", "INTR"})

    def adapt_features(self, pos: str, feats: str) -> tuple[str, str]:
        return adapt(pos, feats)

    def adapt_lemma(self, lemma: str, pos: str) -> str:
        """Dictionaries list gelmek where treebanks have gel, and BOUN has sır(II)."""
        lemma = _HOMOGRAPH_NUMBER.sub("", lemma)
        folded = LANGUAGE.fold(lemma)
        may_be_verb = pos in ("AUX", "VERB") or (not pos and folded not in _NOT_INFINITIVES)
        return lemma[:-3] if may_be_verb and _INFINITIVE.fullmatch(folded) else lemma

    def attach(self, host: str, clitics: str) -> str:
        return attach(host, clitics)

    def detach(self, word: str) -> list[tuple[str, str]]:
        return detach(word)


LANGUAGE = Turkish()
CONVENTIONS = TurkishConventions()
