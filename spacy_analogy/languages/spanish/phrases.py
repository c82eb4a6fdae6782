"""Spanish noun phrases: adjectives on both sides, short forms before the noun, and el agua."""

import re

from ..phrases import Features, Forms, Grammar, Option, Phrase, Term

_SHORT_MASCULINES = {
    "alguno": "algún",
    "bueno": "buen",
    "malo": "mal",
    "ninguno": "ningún",
    "primero": "primer",
    "tercero": "tercer",
    "uno": "un",
    "veintiuno": "veintiún",
}
_SHORT = {"cualquiera": "cualquier", "grande": "gran"}
_FULL = {short: full for full, short in (_SHORT_MASCULINES | _SHORT).items()}
# A first syllable with a stressed a: written, or by the rule for words of two syllables or one.
_STRESSED_A = re.compile(r"h?(á.*|a[iu]?[^aeiouáéíóú]+[iu]?[aeo][ns]?|az)")
_KEEP_LA = ("a", "ácrata", "árabe", "árbitra", "hache")
_BEFORE_STRESSED_A = ("alguno", "el", "ninguno", "uno")
_I_SOUND = re.compile(r"h?[ií](?![aeo])")
_O_SOUND = re.compile(r"h?[oó]|8")


class SpanishGrammar(Grammar):
    genders = ("Masc", "Fem")
    has_followers = True
    predicates_show_gender = True
    contractions = {"al": ("a", "el"), "del": ("de", "el")}  # noqa: RUF012
    quantifiers = {"ambos": "Plur", "cada": "Sing", "sendos": "Plur", "varios": "Plur"}  # noqa: RUF012
    openers = re.compile(r"el|l[ao]s?|un(as?|os)?|es[t]?(e|as?|os)|aquel(las?|los)?|[mts][iu]s?")
    predeterminers = re.compile(r"tod[ao]s?")

    def modifies(self, option: Option) -> bool:
        return option.feats.get("Gender") != "Neut" and super().modifies(option)

    def follows(self, option: Option) -> bool:
        is_possessive = option.pos == "PRON" and "Poss" in option.feats
        is_adjectival = option.lemma == "mismo" or option.pos in ("ADJ", "VERB")
        return is_possessive or (is_adjectival and self.modifies(option))

    def number_after(self, numeral: Term) -> str:
        return "Sing" if numeral.lower in ("1", "un", "una", "uno", "media", "medio") else "Plur"

    def expected(self, phrase: Phrase, i: int) -> Features:
        """El agua, un aula: the masculine article, though the noun is feminine."""
        head = phrase.members[phrase.head]
        is_article = i + 1 == phrase.head and any(
            option.pos == "DET" and option.lemma in _BEFORE_STRESSED_A
            for option in phrase.words[i].options
        )
        noun = head.lemma.lower()
        takes_el = head.pos == "NOUN" and noun not in _KEEP_LA and _STRESSED_A.fullmatch(noun)
        if is_article and takes_el and phrase.feats.get("Number") == "Sing":
            return {**phrase.feats, "Gender": "Masc"}
        return phrase.feats

    def spell(self, phrase: Phrase, i: int, forms: Forms) -> str:
        form = super().spell(phrase, i, forms)
        if i == phrase.head:
            return form
        word = _FULL.get(form.lower(), form.lower())
        # Not in "el más grande poeta", nor in "un grande y viejo amigo".
        is_compared = i > 0 and phrase.words[i - 1].lower in ("más", "menos")
        if i < phrase.head and not is_compared and phrase.words[i + 1].pos != "CCONJ":
            word = _SHORT.get(word) or _SHORT_MASCULINES.get(word, word)
        return form if word == form.lower() else word

    def link(self, word: str, following: str) -> str:
        """Padres e hijos, siete u ocho."""
        if word in ("e", "y"):
            return "e" if _I_SOUND.match(following.lower()) else "y"
        if word in ("o", "u"):
            return "u" if _O_SOUND.match(following.lower()) else "o"
        return word


GRAMMAR = SpanishGrammar()
