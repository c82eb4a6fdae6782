"""Finnish noun phrases: attributes agree, genitives do not, and numerals take the singular."""

from collections.abc import Sequence

from ..phrases import NOUNS, Features, Grammar, Option, Phrase, Term

# They stand before a noun in one form.
_UNDECLINED = ("aika", "ensi", "eri", "joka", "kelpo", "koko", "pikku", "viime")
_RELATIVES = ("joka", "kuka", "ken")


class FinnishGrammar(Grammar):
    cases = (
        *("Nom", "Gen", "Par", "Ine", "Ela", "Ill", "Ade", "Abl"),
        *("All", "Ess", "Tra", "Abe", "Ins", "Com", "Acc"),
    )
    numerals_govern = True
    agrees_past_possessor = True

    def read(self, text: str, options: Sequence[Option]) -> Sequence[Option]:
        """An adjective with a possessive suffix is no attribute, and seldom a word at all."""
        return [
            option._replace(cost=option.cost + 2)
            if option.pos != "NOUN" and "Person[psor]" in option.feats
            else option
            for option in options
        ]

    def modifies(self, option: Option) -> bool:
        if option.pos == "PRON":
            return option.feats.get("PronType") != "Prs" and option.lemma not in _RELATIVES
        is_adjectival = option.pos == "NOUN" and option.lemma.endswith(("lainen", "läinen"))
        return "Person[psor]" not in option.feats and (is_adjectival or super().modifies(option))

    def is_fixed(self, word: Term) -> bool:
        return word.lower in _UNDECLINED

    def is_possessor(self, word: Term) -> bool:
        """Vanhan miehen talo, minun taloni, kauniin punainen talo."""
        return any(
            option.pos in (*NOUNS, "PRON", "ADJ") and option.feats.get("Case") == "Gen"
            for option in word.options
            if option.cost < 2
        )

    def is_numeral(self, word: Term) -> bool:
        """In "kahdet häät" it only agrees."""
        option = word.best("NUM")
        if option and word.text.isalpha():
            return option.cost < 3 and option.feats.get("Number") != "Plur"
        return super().is_numeral(word)

    def number_after(self, numeral: Term) -> str:
        option = numeral.best("NUM")
        return "Sing" if option and option.lemma in ("1", "yksi") else "Plur"

    def expected(self, phrase: Phrase, i: int) -> Features:
        """Nämä kaksi vanhaa taloa, näissä kahdessa vanhassa talossa."""
        feats, numeral = phrase.feats, phrase.numeral
        if numeral is None or self.number_after(phrase.words[numeral]) == "Sing":
            return feats
        if i < numeral:
            return feats
        if feats.get("Case") in ("Nom", "Acc"):
            return {"Case": "Nom" if i == numeral else "Par", "Number": "Sing"}
        return feats if feats.get("Case") in ("Com", "Ins") else {**feats, "Number": "Sing"}


GRAMMAR = FinnishGrammar()
