"""German."""

import re
from typing import TYPE_CHECKING

from ..base import Conventions, Language, add_features

if TYPE_CHECKING:
    from spacy.tokens import Token

_WEAK_AFTER = re.compile(r"d(er|ie|as|en|em|es)|(dies|jen|jed|welch|all)e[mnrs]?")
_MIXED_AFTER = re.compile(r"([kmds]?ein|ihr|unser|eu(e)?r)(e[mnrs]?)?")


class German(Language):
    lower_case_after_acronyms = True

    def describe(self, token: "Token") -> tuple[str, str]:
        """Taggers call predicative adjectives adverbs, and do not tell weak from strong."""
        pos, feats = super().describe(token)
        if token.tag_ == "ADJD":
            return "ADJ", feats
        if token.tag_ == "ADJA" and "Declension=" not in feats and (kind := _declension(token)):
            return pos, add_features(feats, f"Declension={kind}")
        return pos, feats


def _declension(adjective: "Token") -> str:
    """The declension that the determiner before an adjective calls for, if there is one."""
    for token in reversed(adjective.doc[max(adjective.i - 6, 0) : adjective.i]):
        if token.tag_ == "APPRART":
            return "Weak"
        if token.pos_ == "DET" and _WEAK_AFTER.fullmatch(token.lower_):
            return "Weak"
        if token.pos_ == "DET" and _MIXED_AFTER.fullmatch(token.lower_):
            return "Mixed"
        if token.tag_ not in ("ADJA", "ADJD", "ADV", "CARD"):
            break
    return ""


LANGUAGE = German()
CONVENTIONS = Conventions()
