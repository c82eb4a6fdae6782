"""From the features of the Finnish treebanks, taggers and UniMorph to those of our cells.

The cells follow UD Finnish-TDT, on which spaCy's pipelines are trained, but infinitives have no
Number, and connegatives have a Voice.
"""

from ...corpora.features import format_feats, parse_feats

# UniMorph's converted tags say so, where UD has an InfForm.
_INFINITIVES = {"Mood=Prp": "1", "Aspect=Prosp": "5"}


def adapt(pos: str, feats: str) -> tuple[str, str]:
    own = parse_feats(feats)
    for name in ("Derivation", "ExtPos", "Typo", "Abbr"):
        own.pop(name, None)
    if own.get("Style", "Coll") != "Coll":
        del own["Style"]
    if own.get("Person[psor]") == "3":
        own.pop("Number[psor]", None)
    if pos in ("VERB", "AUX", ""):
        _adapt_verb(own, is_verb=bool(pos))
    _adapt_case(own)
    return pos, format_feats(own)


def _adapt_case(own: dict[str, str]) -> None:
    case = own.get("Case")
    if case == "Com":  # Its form is plural, whatever it means.
        own.pop("Number", None)
    elif case == "Acc" and "Person[psor]" in own:
        own["Case"] = "Nom"
    elif case == "Acc" and own.get("Number") != "Plur" and own.get("PronType") != "Prs":
        # Only a few pronouns have an accusative singular that is not the genitive.
        own["Case"] = "Acc,Gen"


def _adapt_verb(own: dict[str, str], *, is_verb: bool) -> None:
    for feature, number in _INFINITIVES.items():
        name, _, value = feature.partition("=")
        if own.get(name) == value:
            del own[name]
            own |= {"InfForm": number, "VerbForm": "Inf"}
            own.setdefault("Person[psor]", "3")
    if "InfForm" in own or own.get("VerbForm") == "Inf":
        _adapt_infinitive(own)
    elif "PartForm" in own or own.get("VerbForm") == "Part":
        _adapt_participle(own)
    elif is_verb or "Case" not in own:
        _adapt_finite(own)


def _adapt_infinitive(own: dict[str, str]) -> None:
    own["VerbForm"] = "Inf"
    own.pop("Number", None)
    if own.get("Person[subj]") or own.get("Person"):  # UniMorph's V;NFIN;ACT;IN+ESS;NOM(3).
        own.setdefault("InfForm", own.pop("Person[subj]", "") or own.pop("Person"))
    if own.get("Voice") == "Act,Pass":
        own["Voice"] = "Act"
    if own.get("Case") == "Lat":
        del own["Case"]
    if "Person[psor]" in own and not own.keys() & {"Case", "InfForm"}:
        own["InfForm"] = "5"
    elif "Person[psor]" not in own and (own.get("InfForm") == "5" or own.get("Case") == "Tra"):
        own["Person[psor]"] = "3"


def _adapt_participle(own: dict[str, str]) -> None:
    own["VerbForm"] = "Part"
    tense = own.pop("Tense", "Past")
    own.setdefault("PartForm", "Neg" if own.pop("Polarity", "") == "Neg" else tense)
    if own["PartForm"] in ("Agt", "Neg"):
        own["Voice"] = "Act"
    elif "Person[psor]" in own and own.get("Case") == "Gen":
        own.pop("Number", None)  # In "he sanoivat olevansa", TDT gives the subject's.
    if own.get("Degree") == "Pos":
        del own["Degree"]


def _adapt_finite(own: dict[str, str]) -> None:
    if own.get("Aspect") == "Prf":
        # The perfects take two words. As no cell has such a tense, they are refused.
        own["Tense"] = "Pqp" if own.get("Tense") == "Past" else "Prf"
    elif own.get("Mood") in ("Cnd", "Imp", "Pot") and own.get("Tense") == "Pres":
        del own["Tense"]
    if own.get("Polarity") == "Pos":
        del own["Polarity"]
    if own.get("Person") == "0":  # The generic subject of "täällä saa uida".
        own["Person"] = "3"
    elif own.get("Person") == "4":
        del own["Person"]
        own["Voice"] = "Pass"
    if "Person" in own:
        own.setdefault("Voice", "Act")
