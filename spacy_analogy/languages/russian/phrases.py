"""Russian noun phrases: animacy in the accusative, and numerals that govern."""

import re

from ..phrases import Features, Forms, Grammar, Option, Phrase, Term, by_word
from .cells import CASES

_ONE = re.compile(r"од(ин|н\w+)|(\d*[02-9])?1")
_FEW = re.compile(r"два|три|четыре|оба|полтора|(\d*[02-9])?[234]|\d+[.,]\d+")
_COLLECTIVE = re.compile(r"двое|трое|\w+еро")
_AFTER_SO = re.compile(r"[сзшжщ][^аеёиоуыэюяьъ]|щ|в(с[её]|тор)|мно")
_AFTER_VO = re.compile(r"[вф][^аеёиоуыэюяьъ]|мно|льд|рту")
_AFTER_KO = re.compile(r"в(с[её]|тор)|мне|дну|сну")


class RussianGrammar(Grammar):
    cases = CASES
    genders = ("Masc", "Fem", "Neut")
    has_followers = True
    numerals_govern = True
    predicates_show_gender = True
    government = by_word(
        {
            "Gen": "без безо близ вдоль вместо вне внутри возле вокруг для до из из-за из-под изо "
            "кроме мимо около от ото после против ради среди у",
            "Dat": "благодаря вопреки к ко навстречу согласно",
            "Acc": "про сквозь через",
            "Ins": "над надо перед передо",
            "Loc": "при",
            "Loc Acc": "в во на о об обо",
            "Ins Acc": "за под подо",
            "Ins Gen": "между",
            "Ins Gen Acc": "с со",
            "Dat Acc Loc": "по",
        }
    )

    def modifies(self, option: Option) -> bool:
        """Short forms and comparatives are predicates."""
        is_declined = "Case" in option.feats or option.pos == "DET"
        return is_declined and super().modifies(option)

    def follows(self, option: Option) -> bool:
        is_name = option.pos == "PROPN" and option.feats.get("Animacy") == "Anim"
        return is_name or (option.pos != "NUM" and "Case" in option.feats and self.modifies(option))

    def follows_in_text(self, option: Option) -> bool:
        """An adjective after a noun is mostly its predicate, or the next noun's."""
        return option.pos in ("PROPN", "VERB")

    def is_numeral(self, word: Term) -> bool:
        option = word.best("NUM")
        return super().is_numeral(word) or bool(option and option.cost < 3 and word.text.isalpha())

    def number_after(self, numeral: Term) -> str:
        return "Sing" if _ONE.fullmatch(numeral.lower) and numeral.lower != "одни" else "Plur"

    def expected(self, phrase: Phrase, i: int) -> Features:
        """Два новых дома, две новые книги, пять новых домов; but двум новым домам."""
        feats = phrase.feats
        if phrase.numeral is None or not _governs(phrase):
            return feats
        if i <= phrase.numeral:
            return {**feats, "Animacy": "Inan"}
        is_few = _FEW.fullmatch(_lemma(phrase.words[phrase.numeral])) is not None
        is_noun = i == phrase.head and not phrase.members[i].lemma.endswith(("ий", "ый", "ая"))
        if is_few and is_noun:
            return {**feats, "Case": "Gen", "Number": "Sing"}
        if is_few and feats.get("Gender") == "Fem":
            # Writers also say "две новых книги".
            is_genitive = phrase.words[i].lower.endswith("х") and phrase.members.get(i) is None
            return {**feats, "Animacy": "Inan", "Case": "Gen" if is_genitive else feats["Case"]}
        return {**feats, "Case": "Gen"}

    def spell(self, phrase: Phrase, i: int, forms: Forms) -> str:
        variants = forms(self.expected(phrase, i))
        if i == phrase.head and len(variants) > 1:
            variants = sorted(variants, key=lambda form: not _suits(form.lower(), phrase))
        return self.first(phrase, i, variants)

    def link(self, word: str, following: str) -> str:
        following = following.lower()
        if word in ("о", "об", "обо"):
            if re.match(r"вс[её][мх]|мне", following):
                return "обо"
            return "об" if re.match("[аиоуэ]", following) else "о"
        for short, pattern in (("с", _AFTER_SO), ("в", _AFTER_VO), ("к", _AFTER_KO)):
            if word in (short, short + "о"):
                return short + "о" * bool(pattern.match(following))
        return word


def _lemma(numeral: Term) -> str:
    return (numeral.best("NUM") or numeral.options[0]).lemma


def _governs(phrase: Phrase) -> bool:
    """Whether the numeral puts its noun into the genitive."""
    assert phrase.numeral is not None
    numeral, feats = phrase.words[phrase.numeral], phrase.feats
    if _ONE.fullmatch(numeral.lower) or feats.get("Case") not in ("Nom", "Acc"):
        return False
    lemma = _lemma(numeral)
    is_compound = phrase.numeral > 0 and phrase.words[phrase.numeral - 1].pos == "NUM"
    is_small = lemma in ("два", "три", "четыре", "оба", "2", "3", "4") and not is_compound
    # Вижу двух студентов, but вижу двадцать два студента.
    shows_animacy = is_small or _COLLECTIVE.fullmatch(lemma)
    return not (feats["Case"] == "Acc" and feats.get("Animacy") == "Anim" and shows_animacy)


def _suits(noun: str, phrase: Phrase) -> bool:
    """Пять человек but много людей; в лесу but о лесе."""
    if noun in ("человек", "людей"):
        is_counted = phrase.numeral is not None and phrase.numeral + 1 == phrase.head
        return (noun == "человек") == (
            is_counted and phrase.words[phrase.head - 1].lower != "много"
        )
    if phrase.feats.get("Case") != "Loc" or phrase.feats.get("Number") != "Sing":
        return True
    if phrase.preposition is None:
        return True
    is_place = phrase.words[phrase.preposition].lower in ("в", "во", "на")
    return is_place or not noun.endswith(("у", "ю"))


GRAMMAR = RussianGrammar()
