"""English noun phrases: only determiners agree."""

import re
import unicodedata
from collections.abc import Sequence

from ..phrases import NOUNS, Features, Forms, Grammar, Option, Phrase, Term

_ARTICLE = Option("a", "DET", {"Definite": "Ind", "PronType": "Art"})
_SINGULAR = ("a", "an", "another", "each", "either", "every", "neither")
_PLURAL = ("both", "few", "many", "multiple", "numerous", "several", "various")
_POSSESSORS = re.compile(r"['’]s?|my|your|his|her|its|our|their|whose")
_BEFORE_ARTICLE = ("such", "half")
_DEGREE_WORDS = re.compile(
    r"very|really|pretty|fairly|extremely|highly|relatively|slightly|completely|totally|truly"
    r"|newly|badly|poorly|well|more|less|most"
)
_BEFORE_NOT = {"can": "ca", "shall": "sha", "will": "wo", "am": "are"}

_VOWEL_LETTER = re.compile(r"[AEFHILMNORSX8]")
# Capitals that are read letter by letter: few, or not to be pronounced.
_LETTERS = re.compile(r"([A-Z]|[A-Z]{2,3}s?|[B-DF-HJ-NP-TV-XZ]{2}[A-Z]*s?|[a-z])(?![A-Za-z])")
_VOWEL_SOUND = re.compile(
    r"[aeiou]|h(eir|onest|onou?r|our)|8|1[18](,?\d{3})*(?!\d)|1[18]\d\d(?!\d)"
)
_CONSONANT_SOUND = re.compile(
    r"e[uw]|on(c?e\b|e[st])|ou[ai]|u[bfklrstv][aeiou]|ukr|unanim|uni(?!n|m[ap]|d[ei][^r])"
)


def takes_an(word: str) -> bool:
    """Go by the sound: an hour, a unit, an MP, an 18th."""
    if _LETTERS.match(word):
        return _VOWEL_LETTER.match(word.upper()) is not None
    word = unicodedata.normalize("NFD", word.lower())
    return bool(_VOWEL_SOUND.match(word)) and not _CONSONANT_SOUND.match(word)


class EnglishGrammar(Grammar):
    has_open_compounds = True
    quantifiers = dict.fromkeys(_SINGULAR, "Sing") | dict.fromkeys(_PLURAL, "Plur")
    counterparts = {  # noqa: RUF012
        ("a", "Plur"): "",
        ("an", "Plur"): "",
        ("another", "Plur"): "other",
        ("each", "Plur"): "all",
        ("every", "Plur"): "all",
        ("all", "Sing"): "every",
        ("other", "Sing"): "another",
    }
    openers = re.compile(r"an?|the|th(is|at|ese|ose)|each|every|no|some|any")
    postposed = re.compile(
        r"(attorney|auditor|consul|director|governor|inspector|secretary|solicitor|surgeon)s? "
        r"general|secretaries general|courts? martial|poets? laureate|heirs? apparent"
        r"|notar(y|ies) public"
    )
    predeterminers = re.compile(r"all|both|half|such")

    def read(self, text: str, options: Sequence[Option]) -> Sequence[Option]:
        if number := self.quantifiers.get(text.lower()):
            return [Option(text.lower(), "DET", {"Number": number})]
        return options

    def is_fixed(self, word: Term) -> bool:
        """Nouns and participles: a school bus, a sports car, a broken window."""
        return word.pos not in ("ADP", "AUX", "CCONJ", "DET", "PRON", "SCONJ") and any(
            (o.pos in NOUNS and o.feats.get("Number") != "Plur")
            or o.feats.get("VerbForm") in ("Ger", "Part")
            or word.lower in ("arms", "arts", "sales", "savings", "sports", "systems")
            for o in word.options
        )

    def is_possessor(self, word: Term) -> bool:
        return _POSSESSORS.fullmatch(word.lower) is not None

    def number_after(self, numeral: Term) -> str:
        return "Sing" if numeral.lower in ("1", "one") else "Plur"

    def spell(self, phrase: Phrase, i: int, forms: Forms) -> str:
        lemma = phrase.members[i].lemma
        return lemma if lemma in self.quantifiers else super().spell(phrase, i, forms)

    def rejects(self, determiner: Option, forms: Forms) -> bool:
        return determiner.lemma in ("a", "an") and not forms({"Number": "Plur"})

    def article(self, old: Phrase, new: Phrase) -> tuple[int, Option] | None:
        """The singular of "old children" is "an old child"."""
        words, start = new.words, new.start
        if (old.feats.get("Number"), new.feats.get("Number")) != ("Plur", "Sing"):
            return None
        start += words[start].lower in _BEFORE_ARTICLE and start < new.head
        is_determined = any(
            option.pos == "DET" or option.lemma in ("another", "last", "next")
            for i, option in new.members.items()
            if i >= start
        )
        if is_determined or new.is_possessed or new.members[new.head].pos != "NOUN":
            return None
        while 0 < start < new.head and _DEGREE_WORDS.fullmatch(words[start - 1].lower):
            start -= 1
        return start, _ARTICLE

    def link(self, word: str, following: str) -> str:
        if word in ("a", "an"):
            return "an" if takes_an(following) else "a"
        return _BEFORE_NOT.get(word, word) if following.lower() in ("n't", "n’t") else word

    def retag(self, tag: str, pos: str, feats: Features) -> str:
        """Penn Treebank tags."""
        if not re.fullmatch(r"NNP?S?|VB[DGNPZ]?|(JJ|RB)[RS]?", tag):
            return super().retag(tag, pos, feats)
        if pos in NOUNS:
            return ("NN" if pos == "NOUN" else "NNP") + "S" * (feats.get("Number") == "Plur")
        if pos in ("ADJ", "ADV"):
            degree = {"Cmp": "R", "Sup": "S"}.get(feats.get("Degree", ""), "")
            return ("JJ" if pos == "ADJ" else "RB") + degree
        return "DT" if pos == "DET" else _verb_tag(feats)


def _verb_tag(feats: Features) -> str:
    is_past = feats.get("Tense") == "Past"
    if feats.get("VerbForm") in ("Ger", "Part"):
        return "VBN" if is_past else "VBG"
    if is_past:
        return "VBD"
    if feats.get("Mood") != "Ind":
        return "VB"
    return "VBZ" if (feats.get("Number"), feats.get("Person")) == ("Sing", "3") else "VBP"


GRAMMAR = EnglishGrammar()
