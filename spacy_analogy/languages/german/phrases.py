"""German noun phrases: the determiner decides how adjectives decline."""

import re
from collections.abc import Sequence

from ..phrases import NOUNS, Features, Forms, Grammar, Option, Phrase, Term, by_word
from .agreement import CONTRACTIONS, declension_after, is_of_a_place
from .nominals import CASES, GENDERS, adjective_ending

# Determiners that decline as adjectives do: die vielen Häuser, ein solches Haus.
_LIKE_ADJECTIVES = re.compile(r"(ander|beid|solch|viel|wenig|jed)(e[mnrs]?)?")
_UNDECLINED = ("all", "manch", "mehr", "solch", "welch")
_MEASURE = re.compile(r".*(becher|eimer|kanister|liter|meter|teller|zentner)")
_MAY_DECLINE = ("viel", "wenig")


class GermanGrammar(Grammar):
    cases = CASES
    genders = tuple(GENDERS.values())
    government = by_word(
        {
            "Acc": "durch für gegen ohne um wider",
            "Dat": "aus bei entgegen gegenüber gemäß mit nach nebst samt seit von zu",
            "Acc Dat": "ab an auf hinter in neben über unter vor zwischen",
            "Gen": "angesichts anhand anlässlich anstelle aufgrund außerhalb bezüglich "
            "hinsichtlich infolge innerhalb jenseits mithilfe oberhalb seitens unterhalb zugunsten",
            "Gen Dat": "dank laut mittels trotz wegen",
        }
    )
    contractions = CONTRACTIONS
    quantifiers = dict.fromkeys(("beide", "einige", "etliche", "paar", "viel", "wenig"), "Plur")
    counterparts = {  # noqa: RUF012
        ("ein", "Plur"): "",
        ("irgendein", "Plur"): "irgendwelcher",
        ("jeder", "Plur"): "aller",
        ("alle", "Sing"): "jeder",
        ("aller", "Sing"): "jeder",
    }
    openers = re.compile(r"d(er|ie|as|e[mns])|(dies|jen|[kmds]?ein|ihr|unse?r|eue?r)(e[mnrs]?)?")
    predeterminers = re.compile(r"all(e[mnrs]?)?")

    def read(self, text: str, options: Sequence[Option]) -> Sequence[Option]:
        """Welch schöner Tag, der Rosenheimer Bahnhof."""
        if text.lower() in _UNDECLINED:
            return [Option(text.lower(), "DET", {})]
        known = {(option.lemma, option.pos) for option in options if option.known}
        if is_of_a_place(text) and all(pos in NOUNS and lemma == text for lemma, pos in known):
            is_noun = options[0].known and options[0].pos == "NOUN" if options else False
            if not (is_noun and _MEASURE.fullmatch(text.lower())):
                fixed = Option(text, "ADJ", {}, 3.0 * is_noun)
                return [fixed, *(option for option in options if option.pos != "ADJ")]
        return options

    def modifies(self, option: Option) -> bool:
        """An adjective without an ending is an adverb, unless it never has one."""
        is_adverb = option.pos == "ADJ" and bool(option.feats) and "Case" not in option.feats
        return not is_adverb and super().modifies(option)

    def is_possessor(self, word: Term) -> bool:
        return word.lower in ("deren", "dessen", "wessen") or (
            word.pos == "PROPN" and word.lower.endswith(("s", "'", "’"))
        )

    def expected(self, phrase: Phrase, i: int) -> Features:
        return {"Case": "Nom", "Gender": "Masc", "Number": "Sing", **phrase.feats}

    def spell(self, phrase: Phrase, i: int, forms: Forms) -> str:
        option, feats = phrase.members[i], self.expected(phrase, i)
        declension = _declension(phrase, i)
        if option.pos in ("ADJ", "NOUN"):
            return self.first(phrase, i, forms({**feats, "Declension": declension}))
        variants = forms(feats)
        match = _LIKE_ADJECTIVES.fullmatch(variants[0].lower()) if variants else None
        if match and (declension != "Strong" or match[1] == "ander"):
            agreement = feats["Case"], feats["Gender"], feats["Number"]
            return match[1] + adjective_ending(declension, *agreement)
        # Of "viel" and "vieles", the writer has chosen.
        is_bare = phrase.words[i].lower in _MAY_DECLINE
        ranked = sorted(variants, key=lambda form: (form.lower() in _MAY_DECLINE) != is_bare)
        return self.first(phrase, i, ranked)

    def contract(self, preposition: str, article: str, *, was_contracted: bool) -> str | None:
        """Only "im" comes back as one word, as "in dem Haus" may mean "in that house"."""
        word = super().contract(preposition, article, was_contracted=was_contracted)
        return word if was_contracted else None

    def retag(self, tag: str, pos: str, feats: Features) -> str:
        """STTS tags."""
        if tag in ("NN", "NE") and pos == "DET":
            return "ART"
        if tag == "APPRART" and "Case" not in feats:
            return "APPR"
        if not re.fullmatch(r"V[AMV](FIN|IMP|INF|IZU|PP)", tag):
            return super().retag(tag, pos, feats)
        if pos == "ADP":
            return "PTKVZ"
        if pos == "PART":
            return "PTKZU"
        kind = {"Inf": "INF", "Part": "PP"}.get(feats.get("VerbForm", ""), "FIN")
        if (tag[2:], kind) == ("IZU", "INF"):
            return tag
        return tag[:2] + ("IMP" if feats.get("Mood") == "Imp" else kind)


def _declension(phrase: Phrase, i: int) -> str:
    """The nearest determiner that has a say decides: die vielen alten Häuser."""
    for place in sorted(phrase.members, reverse=True):
        option = phrase.members[place]
        if place < i and option.pos != "ADJ" and "Case" in option.feats:
            if kind := declension_after(option.lemma.lower()):
                return kind
        elif place < i and option.lemma == "sämtlich":
            return "Weak"
    return "Strong"


GRAMMAR = GermanGrammar()
