"""Finnish."""

import re

from ...corpora.features import format_feats, parse_feats
from ..base import Conventions, Language
from . import clitics, colloquial
from .acronyms import acronym_stems
from .declension import decline
from .features import adapt

_ACRONYM = re.compile(r"[A-ZÄÖ]{2,3}|[B-DF-HJ-NP-TV-XZ]{2,}|[b-df-hj-np-tv-xz]{2,}")
_BEFORE_COLON = re.compile(r"\w*[a-zåäö](?=:\w)", re.IGNORECASE)


class Finnish(Language):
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

    def acronym_forms(self, word: str, cell: str) -> tuple[str, ...]:
        match = _BEFORE_COLON.match(word) or _ACRONYM.fullmatch(word)
        return decline(acronym_stems(match[0])).get(cell, ()) if match else ()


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
