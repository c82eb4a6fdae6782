"""From the features of the treebanks (BOUN, IMST, Kenet) and of UniMorph to those of the cells."""

import re

from ...corpora.features import format_feats, parse_feats

Feats = dict[str, str]

_NOMINAL = ("ADJ", "NOUN", "NUM", "PROPN")
_VERBAL = {"Aspect", "Evident", "Mood", "Polarity", "Tense", "VerbForm", "Voice"}
_ASPECTS = {"Imp,Perf": "Hab", "Imp,Prog": "Prog", "Prog,Prosp": "Prog", "Rapid": "Perf"}
_CASES = {"Abs": "Nom", "All": "Dat", "Com": "Ins", "Ine": "Loc"}
_MOOD_PART = re.compile("[A-Z][a-z]+")
_NONFINITE = ("Conv", "Inf", "Part", "Vnoun")


def adapt(pos: str, text: str) -> tuple[str, str]:
    feats = parse_feats(text)
    feats.pop("DECL", None)
    if "Case" in feats:
        feats["Case"] = _CASES.get(feats["Case"], feats["Case"])
    if pos == "VERB" and _is_noun(feats):
        pos = "NOUN"
    if pos in _NOMINAL or "Person[subj]" in feats:
        _nominal(feats)
    elif pos in ("AUX", "PART", "VERB") or (not pos and feats.keys() & _VERBAL):
        _verbal(feats)
    elif "Case" in feats and feats.get("Person") == "3":
        del feats["Person"]
    return pos, format_feats(feats)


def _is_noun(feats: Feats) -> bool:
    """Treebanks call a noun a verb when it is the predicate, but give it no polarity."""
    if "Person" not in feats or "Polarity" in feats or feats.get("VerbForm", "Fin") != "Fin":
        return False
    is_generic = feats.get("Mood") == "Gen" and not feats.keys() & {"Aspect", "Evident"}
    return is_generic or bool(feats.keys() & {"Case", "Person[psor]"})


def _nominal(feats: Feats) -> None:
    """A noun with a subject is a predicate. A tense alone asks for a form that nouns lack."""
    person = feats.pop("Person", "")
    if "Person[subj]" not in feats:
        is_predicate = person in ("1", "2") or feats.keys() & {"Mood", "Tense"}
        if not (person and is_predicate and "Number" in feats):
            return
        feats["Person[subj]"], feats["Number[subj]"] = person, feats.pop("Number")
    tense, mood = feats.get("Tense", "Pres"), feats.get("Mood", "Ind")
    if tense not in ("Past", "Pres") or mood not in ("Cnd", "Gen", "Ind"):
        return
    if feats.get("Evident") == "Nfh":
        feats |= {"Evident[cop]": "Nfh", "Tense[cop]": "Past"}
    elif tense == "Past":
        feats["Tense[cop]"] = "Past"
    elif mood == "Cnd" or (mood == "Gen" and feats["Person[subj]"] == "3"):
        feats["Mood[cop]"] = mood
    if feats.pop("INTR", None):
        feats["Clitic"] = "Int"
    _drop(feats, *_VERBAL)


def _verbal(feats: Feats) -> None:
    if "Aspect" in feats:
        feats["Aspect"] = _ASPECTS.get(feats["Aspect"], feats["Aspect"])
    if feats.get("Tense") == "Aor":
        feats |= {"Aspect": "Hab", "Tense": "Pres"}
    if feats.get("Voice") in ("CauPass", "Cau,Pass"):
        feats |= {"Voice": "Pass", "Voice[stem]": "Cau"}
    elif feats.get("Voice") in ("Rcp", "Rfl") and "Polarity" in feats:
        # In a whole description these are part of the lemma: bakış, giyin.
        del feats["Voice"]
    if "Polarity" in feats and "Case" in feats and not feats.keys() & {"Mood", "Tense"}:
        feats.setdefault("VerbForm", "Vnoun")
    if feats.get("VerbForm") in _NONFINITE:
        _nonfinite(feats)
        return
    if feats.keys() & {"Mood", "Tense"} and "Person" in feats:
        _drop(feats, "Case")
    elif "Case" in feats:
        _drop(feats, "Person")
    _mood(feats)
    _tense(feats)
    if feats.get("Polite") == "Form" and feats.get("Aspect") != "Prog":
        del feats["Polite"]
        if feats.get("Person", "2") == "2":
            feats |= {"Number": "Plur", "Person": "2"}
    if feats.pop("INTR", None):
        _question(feats)


def _mood(feats: Feats) -> None:
    """Gen is the aorist in Kenet, and the suffix -DIr on other tenses in IMST."""
    parts = _MOOD_PART.findall(feats.get("Mood", "")) if "," not in feats.get("Mood", "") else []
    if "Gen" in parts:
        parts.remove("Gen")
        feats["Mood"] = "".join(parts) or "Ind"
        if feats.get("Tense") == "Past" and "Evident" not in feats:
            feats["Aspect"] = "Hab"
        elif feats.get("Aspect") != "Hab" and feats.get("Person", "3") == "3":
            feats["Mood[cop]"] = "Gen"
    if feats.get("Mood") in ("Imp", "Jus", "Opt"):
        feats["Mood"] = "Opt" if feats["Mood"] == "Opt" or feats.get("Person") == "1" else "Imp"
        _drop(feats, "Aspect", "Evident", "Tense")
    elif {"Des", "Nec"}.intersection(parts):
        _drop(feats, "Aspect")
    elif parts == ["Cnd"] and "Aspect" not in feats:
        # Gelse is the plainest conditional, though treebanks call it Des.
        feats["Mood"] = "Cnd,Des"


def _tense(feats: Feats) -> None:
    """In the cells, whatever has an evidential is past, and a plain future is perfective."""
    aspect, tense, evident = (feats.get(name) for name in ("Aspect", "Tense", "Evident"))
    if tense == "Fut,Past" or (tense == "Fut" and evident == "Nfh"):
        feats |= {"Aspect": "Prosp", "Tense": "Past"}
    elif evident == "Fh" and (aspect, tense) in (("Hab", "Pres"), ("Imp", "Fut")):
        # So BOUN writes gelirdi and gelecekti.
        feats |= {"Aspect": "Hab" if aspect == "Hab" else "Prosp", "Tense": "Past"}
    elif tense == "Fut" or (aspect == "Prosp" and tense in (None, "Pres") and not evident):
        feats |= {"Aspect": "Perf", "Tense": "Fut"}
        _drop(feats, "Evident")
    elif aspect == "Prf" and tense == "Past":
        feats |= {"Aspect": "Perf", "Evident": "Fh", "Tense": "Pqp"}
    elif aspect == "Prf" or (aspect, tense) == ("Perf", "Pres"):
        feats |= {"Aspect": "Perf", "Evident": "Nfh", "Tense": "Past"}
    elif tense == "Imp" or aspect == "Imp":
        feats |= {"Aspect": "Prog"} | ({"Tense": "Past"} if tense == "Imp" else {})
    elif tense == "Pres" and evident == "Nfh":
        feats["Tense"] = "Past"
    elif tense == "Pres":
        _drop(feats, "Evident")
    elif tense == "Pqp":
        # IMST calls gelmişti non-firsthand, for its first suffix.
        feats |= {"Aspect": "Perf"} | ({"Evident": "Fh"} if aspect else {})


def _question(feats: Feats) -> None:
    """The particle takes the copula and the person from most tenses: geliyor muydun."""
    if not feats.keys() & {"Mood", "Tense"}:
        # Without the tense there is no telling where it goes. No cell has this mood.
        feats["Mood"] = "Int"
        return
    feats["Clitic"] = "Int"
    aspect, tense, mood = feats.get("Aspect", "Perf"), feats.get("Tense"), feats.get("Mood", "Ind")
    is_simple = tense == "Past" and aspect == "Perf" and "Nec" not in mood
    if mood not in ("Ind", "Nec", "Pot") or (is_simple and feats.get("Evident") != "Nfh"):
        return
    if tense in ("Past", "Pqp") and not is_simple:
        feats["Tense[cop]"] = "Past"
        if feats.pop("Evident", "") == "Nfh":
            feats["Evident[cop]"] = "Nfh"
        if tense == "Pqp":
            feats |= {"Evident": "Nfh", "Tense": "Past"}
        else:
            feats |= {"Aspect": "Perf", "Tense": "Fut"} if aspect == "Prosp" else {"Tense": "Pres"}
    if feats.get("Person", "3") != "3":
        feats |= {"Person[subj]": feats["Person"], "Number[subj]": feats.get("Number", "Sing")}
        feats |= {"Number": "Sing", "Person": "3"}


def _nonfinite(feats: Feats) -> None:
    kind, aspect = feats["VerbForm"], feats.pop("Aspect", "")
    mood, evident = feats.pop("Mood", ""), feats.pop("Evident", "")
    _drop(feats, "Person", "Polite")
    if "Pot" in mood:
        feats["Mood"] = "Pot"
    if kind == "Conv" and "Person[psor]" in feats and "Tense" in feats:
        kind = feats["VerbForm"] = "Part"  # Geldiğinde, "when she came".
    if kind == "Conv":
        if feats.get("Case") == "Abl":
            feats["Polarity"] = "Neg"
        _drop(feats, "Case", "Number", "Number[psor]", "Person[psor]", "Tense")
        # BOUN marks gelerek, and gelirken too, as imperative.
        if aspect in ("Hab", "Imp", "Perf", "Prog") or mood == "Imp":
            feats["Aspect"] = aspect if aspect and (aspect != "Perf" or mood != "Imp") else "Imp"
    elif kind != "Part":
        _drop(feats, "Tense")
    elif aspect == "Hab":
        feats |= {"Aspect": "Hab", "Tense": "Pres"}
    elif "Tense" not in feats:
        # BOUN gives some participles an aspect in place of a tense.
        if aspect == "Prosp" or (aspect == "Imp" and "Person[psor]" in feats):
            feats["Tense"] = "Fut"
        elif aspect in ("Imp", "Perf", "Prf") or evident or "Person[psor]" in feats:
            feats["Tense"] = "Past"
        elif aspect or "Polarity" in feats:
            feats["Tense"] = "Pres"


def _drop(feats: Feats, *names: str) -> None:
    for name in names:
        feats.pop(name, None)
