"""German."""

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from ..base import Language, add_features
from .agreement import CONTRACTIONS, declension_after
from .conventions import GermanConventions

if TYPE_CHECKING:
    from spacy.tokens import Token

    from ..lexicon import Table

_MIXED_INITIALS = re.compile(r"[A-Z]+[a-z]{1,2}[A-Z]+")
_AFTER_SUBJECT = {
    "ich": "Number=Sing|Person=1|VerbForm=Fin",
    "du": "Number=Sing|Person=2|VerbForm=Fin",
    "wir": "Number=Plur|Person=1|VerbForm=Fin",
}


class German(Language):
    lower_case_after_acronyms = True

    def describe(self, token: "Token") -> tuple[str, str]:
        """Taggers call predicative adjectives adverbs, and do not tell weak from strong."""
        pos, feats = super().describe(token)
        if token.tag_ == "ADJD":
            return "ADJ", feats
        is_declined = token.tag_ == "ADJA" or (pos == "ADJ" and "Case=" in feats)
        if is_declined and "Declension=" not in feats and (kind := _declension(token)):
            return pos, add_features(feats, f"Declension={kind}")
        return pos, feats

    def hint(self, token: "Token") -> str:
        before = token.doc[token.i - 1].lower_ if token.i else ""
        return _AFTER_SUBJECT.get(before, "") if token.is_lower else ""

    def is_acronym(self, word: str) -> bool:
        return super().is_acronym(word) or _MIXED_INITIALS.fullmatch(word) is not None

    def inflect_new_noun(
        self, lemma: str, cell: str, find: Callable[[str], "Table | None"]
    ) -> tuple[str, ...]:
        """Initials take -s in the plural, and may in the genitive: CDs, des PC, but two SMS."""
        if not self.is_acronym(lemma):
            return ()
        if lemma.endswith("S"):
            return (lemma,)
        if "Number=Plur" in cell:
            return f"{lemma}s", lemma
        return (lemma, f"{lemma}s") if "Case=Gen" in cell else (lemma,)

    def order(self, variants: Sequence[str], word: str) -> Sequence[str]:
        """Whoever wrote "ass" wants "assen", and not "aßen"."""
        head, found, _ = word.lower().rpartition("ss")
        if not (found and variants[0].startswith(head + "ß")):
            return variants
        return sorted(variants, key=lambda form: "ß" in form)


def _declension(adjective: "Token") -> str:
    """The declension that the determiner before an adjective calls for, if there is one."""
    for token in reversed(adjective.doc[max(adjective.i - 6, 0) : adjective.i]):
        if token.tag_ == "APPRART" or token.lower_ in CONTRACTIONS:
            return "Weak"
        if token.pos_ == "ADP" and token.i + 1 == adjective.i:
            return "" if token.lower_ == "zu" else "Strong"  # "Die zu lange Rede" is weak.
        if token.pos_ == "DET" and (kind := declension_after(token.lower_)):
            return kind
        if token.tag_ not in ("ADJA", "ADJD", "CARD") and token.pos_ not in ("ADJ", "ADV", "NUM"):
            break
    return ""


LANGUAGE = German()
CONVENTIONS = GermanConventions()
