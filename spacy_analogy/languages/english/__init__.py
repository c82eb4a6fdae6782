"""English."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from ...corpora.tags import to_ud
from ..base import Conventions, Language, add_features, dependents

if TYPE_CHECKING:
    from spacy.tokens import Token

    from ..lexicon import Table

_WITH_PHRASE = re.compile(r"([a-z]+)(([- ])(?:at|in|of)\3[a-z]+)")
_POSSESSIVE = re.compile(r"([a-z]+)(['’])s")
_BY_ASPECT = {"Aspect=Perf": "Tense=Past|VerbForm=Part", "Aspect=Prog": "Tense=Pres|VerbForm=Part"}
_SINGULAR = "Number=Sing|Person=3"
_PLURAL = "Number=Plur|Person=3"
# The verbs' tags name no class, as "can" is an auxiliary first.
_PENN = {
    "NN": "NOUN|Number=Sing",
    "NNS": "NOUN|Number=Plur",
    "NNP": "PROPN|Number=Sing",
    "NNPS": "PROPN|Number=Plur",
    "VB": "VerbForm=Inf",
    "VBD": "Mood=Ind|Tense=Past|VerbForm=Fin",
    "VBG": "Tense=Pres|VerbForm=Part",
    "VBN": "Tense=Past|VerbForm=Part",
    "VBP": "Mood=Ind|Number=Plur|Tense=Pres|VerbForm=Fin",
    "VBZ": "Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin",
    "JJ": "ADJ|Degree=Pos",
    "JJR": "ADJ|Degree=Cmp",
    "JJS": "ADJ|Degree=Sup",
    "RB": "ADV|Degree=Pos",
    "RBR": "ADV|Degree=Cmp",
    "RBS": "ADV|Degree=Sup",
}
_SUBJECTS = {
    "i": "Number=Sing|Person=1",
    "we": "Number=Plur|Person=1",
    "you": "Number=Sing|Person=2",
}
_PRONOUNS = _SUBJECTS | {"he": _SINGULAR, "she": _SINGULAR, "they": _PLURAL}
_PLURAL_WORDS = {"both", "few", "many", "several", "these", "they", "those"}
_ADVERBS = {"already", "also", "always", "just", "n't", "never", "not", "often", "still"}
_BEFORE_PARTICIPLE = {
    "'ve",
    "had",
    "has",
    "have",
    "having",
    "am",
    "are",
    "be",
    "been",
    "being",
    "is",
    "was",
    "were",
}
_BEFORE_INFINITIVE = {
    "'ll",
    "can",
    "could",
    "did",
    "do",
    "does",
    "may",
    "might",
    "must",
    "shall",
    "should",
    "to",
    "will",
    "would",
}
_RELATIVES = {"that", "which", "who"}


class English(Language):
    lower_case_after_acronyms = True
    verb_comes_first = True
    verbs_serve_as_nouns = True

    def inflect_new_noun(
        self, lemma: str, cell: str, find: Callable[[str], "Table | None"]
    ) -> tuple[str, ...]:
        """A noun before a prepositional phrase takes the ending: cousins-in-law.

        So does one before the possessive: users', children's.
        """
        if (owner := _POSSESSIVE.fullmatch(lemma.lower())) and (noun := find(owner[1])):
            is_plural, mark = "Number=Plur" in cell, owner[2]
            forms = noun.forms.get(cell, ())
            return tuple(f + mark + "s" * (not is_plural or f[-1] != "s") for f in forms)
        match = _WITH_PHRASE.fullmatch(lemma.lower())
        head = match and find(match[1])
        return tuple(form + match[2] for form in head.forms.get(cell, ())) if match and head else ()

    def hint(self, token: "Token") -> str:
        words = (t.lower_ for t in reversed(token.doc[max(token.i - 3, 0) : token.i]))
        before = next((w for w in words if w not in _ADVERBS and not w.endswith("ly")), "")
        if before in _BEFORE_PARTICIPLE:
            return "VerbForm=Part"
        if before in _BEFORE_INFINITIVE:
            return "VerbForm=Inf"
        agreement = _PRONOUNS.get(before)
        return f"{agreement}|VerbForm=Fin" if agreement else ""

    def describe(self, token: "Token") -> tuple[str, str]:
        """Taggers give most finite verbs no person or number, so take them from the subject."""
        pos, feats = super().describe(token)
        if token.tag_ == "VBD" and token.lower_ == "was":
            # They call it third person, whatever its subject.
            if _agreement(token) == _SUBJECTS["i"]:
                feats = feats.replace("Person=3", "Person=1")
        elif token.tag_ in ("VBD", "VBP") and "Person=" not in feats and "Number=" not in feats:
            agreement = _agreement(token)
            if token.tag_ == "VBP" and agreement in ("", _SINGULAR):
                agreement = _PLURAL
            # A subjunctive "were", or a subject that the parser got wrong, must not overrule it.
            if token.lower_ == "were" and agreement in (_SUBJECTS["i"], _SINGULAR):
                agreement = ""
            feats = add_features(feats, agreement)
        return pos, feats


def _agreement(verb: "Token") -> str:
    """The person and number of a verb's subject, if the parse has one."""
    while True:
        subject = next((t for t in dependents(verb) if t.dep_.startswith("nsubj")), None)
        if subject is not None:
            break
        if verb.dep_ not in ("aux", "auxpass", "aux:pass", "conj", "cop") or verb.head == verb:
            return ""
        verb = verb.head
    if subject.lower_ in _RELATIVES and verb.dep_.endswith("relcl"):
        subject = verb.head
    if any(t.lower_ == "and" and t.i > subject.i for t in dependents(subject)):
        return _PLURAL
    is_plural = "Number=Plur" in subject.morph or subject.lower_ in _PLURAL_WORDS
    return _SUBJECTS.get(subject.lower_, _PLURAL if is_plural else _SINGULAR)


class EnglishConventions(Conventions):
    def adapt_tag(self, tag: str) -> str:
        return _PENN.get(tag.removesuffix("=Yes"), tag)

    def adapt_features(self, pos: str, feats: str) -> tuple[str, str]:
        """Read the Penn tags of files and sources. An aspect alone names its participle."""
        if penn := _PENN.get(feats.removesuffix("=Yes")):
            own, feats = to_ud(penn)
            pos = pos or own
        return pos, _BY_ASPECT.get(feats, feats)


LANGUAGE = English()
CONVENTIONS = EnglishConventions()
