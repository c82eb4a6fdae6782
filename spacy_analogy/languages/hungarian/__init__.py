"""Hungarian. Its cells are named as in UD Hungarian Szeged."""

import re
from collections.abc import Sequence

from ...corpora.features import format_feats, parse_feats
from ..base import Conventions, Language

# The genitive is the dative by another name. The other keys come from the shared tasks.
_CASES = {"Gen": "Dat", "Byway": "Ess", "Ade,Sup": "Sup", "Abl,Del": "Del", "All,Sbl": "Sbl"}
_MOODS = {"Sub": "Imp", "Pot,Sub": "Imp,Pot", "Ind,Pot": "Pot", "CndPot": "Cnd,Pot"}
# The treebank calls -ként Abs and -ul Ess. FRML and BYWAY would not convert to those.
_ATOMS = {"FRML": "ABS", "BYWAY": "FRML"}
_ATOM = re.compile("|".join(_ATOMS))
_JOINT = re.compile(r"(?<=\w)[+_](?=\w)")


class Hungarian(Language):
    def order(self, variants: Sequence[str], word: str) -> Sequence[str]:
        """Péterék, "Péter and his people", stays that plural: Péteréknek, not Pétereknek."""
        name, plural, _ = word.rpartition("ék")
        if not name.istitle():
            return variants
        return sorted(variants, key=lambda form: not form.startswith(name + plural))


class HungarianConventions(Conventions):
    def adapt_tag(self, tag: str) -> str:
        """A UniMorph tag, in the atoms that convert to the treebank's cases."""
        return _ATOM.sub(lambda atom: _ATOMS[atom[0]], tag)

    def adapt_features(self, pos: str, feats: str) -> tuple[str, str]:
        own = parse_feats(feats)
        if own.get("Case") == "Gen" and "Number[psed]" in own:
            own["Case"] = "Nom"  # UniMorph's genitive is the bare -é of "Péteré".
        for name, synonyms in (("Case", _CASES), ("Mood", _MOODS)):
            if name in own:
                own[name] = synonyms.get(own[name], own[name])
        if own.get("Person[obj]") == "2":
            own = {name: value for name, value in own.items() if not name.endswith("[obj]")}
            own["Definite"] = "2"
        if own.get("Person") == "2" and own.pop("Polite", "") == "Form":
            own["Person"] = "3"
        if own.get("VerbForm") == "Part":
            own["VerbForm"] += own.pop("Tense", "Past")
        elif own.get("VerbForm") == "Inf":
            own.pop("Tense", None)
        return pos, format_feats(own)

    def adapt_lemma(self, lemma: str, pos: str) -> str:
        """The treebank marks some prefixes: "meg+ír"."""
        return _JOINT.sub("", lemma)


LANGUAGE = Hungarian()
CONVENTIONS = HungarianConventions()
