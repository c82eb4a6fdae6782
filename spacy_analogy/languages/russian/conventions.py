"""From the features and lemmas of Russian treebanks and taggers to those of the lexicon."""

import re

from ...corpora.features import format_feats, parse_feats
from ..base import Conventions
from .spelling import reflexive

_REFLEXIVE = "Reflex=Yes"
_VERB_IN_SYA = re.compile(r"(.+(?:ть|шь|чь|[тлмйбгзкрс]))ся|(.+(?:л[аои]|те|[юу]|ти|[ая]я))сь")
_PASSIVE_PARTICIPLE = re.compile(r"(нн|[еи]м)(ы[ейх]|ыми?|ая|ую|о[ейм]|ого|ому)$|[аеёя]н[аоы]?$")
# spaCy's Russian pipelines, and UniMorph, have names of their own for these.
_SYNONYMS = {
    ("Person", "First"): ("Person", "1"),
    ("Person", "Second"): ("Person", "2"),
    ("Person", "Third"): ("Person", "3"),
    ("StyleVariant", "Short"): ("Variant", "Short"),
    ("LGSPEC1", "Yes"): ("Variant", "Short"),
    ("VerbForm", "Ger"): ("VerbForm", "Conv"),
    ("Animacy", "Hum"): ("Animacy", "Anim"),
}
_LEMMAS = {
    "люди": "человек",
    "дети": "ребёнок",
    "лучше": "хороший",
    "хуже": "плохой",
    "больше": "большой",
    "меньше": "маленький",
    "выше": "высокий",
    "ниже": "низкий",
    "старше": "старший",
    "младше": "младший",
    "нужен": "нужный",
    "известен": "известный",
    "согласен": "согласный",
    "готов": "готовый",
    "похож": "похожий",
}
"""Forms that some treebanks give as lemmas."""
_STRESS_MARKS = str.maketrans("ѐѝ", "еи", "\u0300\u0301")


class RussianConventions(Conventions):
    """Treebanks call строится the passive of строить, so there -ся is a clitic.

    Cells for such forms would make "находится" a form of находить as well as of находиться.
    """

    clitic_features = frozenset({"Reflex"})

    def adapt_features(self, pos: str, feats: str) -> tuple[str, str]:
        own = dict(_SYNONYMS.get(item, item) for item in parse_feats(feats).items())
        if pos == "AUX" and own == {"Mood": "Cnd"}:
            return pos, feats  # The particle бы.
        if len(own) > 1:
            own.pop("Polarity", None)
        if own.get("Variant") == "Short":
            own.pop("Case", None)
        elif own.pop("Variant", None) in ("Long", "Full"):
            own.setdefault("Case", "Nom")
        _adapt_mood(own)
        if pos in ("", "VERB", "AUX"):
            _adapt_voice(own)
        else:
            own.pop("Reflex", None)
        return pos, format_feats(own)

    def adapt_lemma(self, lemma: str, pos: str) -> str:
        lemma = lemma.translate(_STRESS_MARKS)
        return _LEMMAS.get(lemma, lemma) if pos in ("", "NOUN", "ADJ") else lemma

    def attach(self, host: str, clitics: str) -> str:
        is_done = host.endswith(("ся", "сь")) or _PASSIVE_PARTICIPLE.search(host)
        return host if is_done else reflexive(host)

    def detach(self, word: str) -> list[tuple[str, str]]:
        match = _VERB_IN_SYA.fullmatch(word)
        return [(match[1] or match[2], _REFLEXIVE)] if match else []


def _adapt_mood(feats: dict[str, str]) -> None:
    if feats.get("Mood") == "Imp":
        feats.pop("Tense", None)
        feats.setdefault("Person", "2")
    elif feats.get("Mood") in ("Cnd", "Sub"):
        # The conditional is the past, with a бы elsewhere in the clause.
        feats |= {"Mood": "Ind", "Tense": "Past"}


def _adapt_voice(feats: dict[str, str]) -> None:
    voice, verb_form = feats.get("Voice"), feats.get("VerbForm")
    if verb_form in ("Fin", "Inf", "Conv") or "Mood" in feats:
        if voice == "Pass":
            feats["Reflex"] = "Yes"
        elif voice:
            feats.pop("Reflex", None)  # The lemma has the -ся.
        # No cell has this, but it keeps the voice of a participle from being carried over.
        feats["Voice"] = "Act"
    elif verb_form or "Case" in feats or "Variant" in feats:
        feats.pop("Reflex", None)
        if voice == "Mid":
            feats["Voice"] = "Act"
    elif voice == "Mid" or (voice == "Pass" and "Person" in feats):
        feats["Reflex"] = "Yes"
        del feats["Voice"]
    elif voice == "Act" and feats.keys() & {"Number", "Person"}:
        del feats["Voice"]  # It would ask for a participle.
