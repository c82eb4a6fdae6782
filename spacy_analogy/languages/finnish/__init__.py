"""Finnish."""

import re
from collections.abc import Callable

from ...corpora.features import format_feats, parse_feats
from ...formal.alignment import shared_length
from ..base import Conventions, Language
from ..lexicon import Table
from . import clitics, colloquial
from .acronyms import acronym_stems
from .declension import decline
from .features import adapt
from .sounds import sure_harmony

# It has an ending after a colon, or is too short or too poor in vowels to be read as a word.
_ACRONYM = re.compile(
    r"([\w-]*[A-Za-zÄÖäö]):\w+|(\w+-)*([A-ZÄÖ]{2,3}|[B-DF-HJ-NP-TV-XZ]{2,}|[b-df-hj-np-tv-xz]{2,})"
)


class Finnish(Language):
    rare_readings = frozenset({("sinä", "se"), ("minä", "mikä")})

    @staticmethod
    def fold(word: str) -> str:
        return Language.fold(word).replace("’", "'")

    def recase(self, form: str, like: str) -> str:
        """The ending after a colon has a casing of its own: TV, TV:ssä."""
        stem, colon, ending = form.partition(":")
        own, _, own_ending = like.partition(":")
        if not (colon or own_ending) or self.fold(own) != stem:
            return super().recase(form, like)
        return own + colon + (ending.upper() if own_ending.isupper() else ending)

    def harmonizes(self, lemma: str, form: str) -> bool:
        """Whether the vowels of a form's ending can follow its lemma. Both are in lower case."""
        wrong = {"a": "äöy", "ä": "aou"}.get(sure_harmony(lemma), "")
        return not any(vowel in wrong for vowel in form[shared_length(lemma, form) :])

    def inflect_new_noun(
        self, lemma: str, cell: str, find: Callable[[str], Table | None]
    ) -> tuple[str, ...]:
        match = _ACRONYM.fullmatch(lemma)
        return decline(acronym_stems(match[1] or lemma)).get(cell, ()) if match else ()


class FinnishConventions(Conventions):
    clitic_features = frozenset({"Clitic", "Style"})

    def adapt_features(self, pos: str, feats: str) -> tuple[str, str]:
        return adapt(pos, feats)

    def adapt_lemma(self, lemma: str, pos: str) -> str:
        """TDT marks the parts of a compound: viikon#loppu."""
        return re.sub(r"(?<=\w)#(?=\w)", "", lemma)

    def attach(self, host: str, clitics: str) -> str:
        return _attach(host, parse_feats(clitics))

    def detach(self, word: str) -> list[tuple[str, str]]:
        splits = [(host, {"Clitic": ",".join(names)}) for host, names in clitics.detach(word)]
        splits += [
            (standard, feats | {"Style": "Coll"})
            for host, feats in [(word, {}), *splits]
            for standard in colloquial.standards(host)
        ]
        return [(host, format_feats(feats)) for host, feats in splits]


def _attach(host: str, feats: dict[str, str]) -> str:
    if "Style" in feats:
        host = colloquial.spoken(host)[0]
    return clitics.attach(host, feats.get("Clitic", "").split(","))


LANGUAGE = Finnish()
CONVENTIONS = FinnishConventions()
