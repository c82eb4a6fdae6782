"""Bring the features of treebanks, taggers and UniMorph into those of the lexicon's cells."""

from .clitics import personal_clitic

Feats = dict[str, str]

# spaCy's taggers give "hacerlo" the features of the verb and of the pronoun in one list.
_OF_PRONOUNS = ("Case", "Gender", "Polite", "PrepCase", "PronType", "Reflex")


def adapt_verb(feats: Feats) -> Feats:
    feats = dict(feats)
    if "PronType" in feats:
        is_finite = feats.get("VerbForm") not in ("Inf", "Ger")
        for name in _OF_PRONOUNS if is_finite else (*_OF_PRONOUNS, "Number", "Person"):
            feats.pop(name, None)
    _name_clitics(feats)
    if feats.get("VerbForm") == "Conv" or (
        feats.get("VerbForm") == "Part" and feats.get("Tense") == "Pres"
    ):
        feats["VerbForm"] = "Ger"
    # Only participles have a gender. Treebanks call some of them finite all the same.
    if (
        "Gender" in feats
        and feats.get("VerbForm") == "Fin"
        and not feats.keys() & {"Mood", "Person"}
    ):
        feats["VerbForm"] = "Part"
    # Usted takes the third person, and a prohibition the subjunctive.
    if "Form" in feats.pop("Polite", "") and feats.get("Person") != "1":
        feats["Person"] = "3"
    if feats.pop("Polarity", "") == "Neg" and feats.get("Mood") == "Imp":
        feats |= {"Mood": "Sub", "Tense": "Pres"}
    _settle_tense(feats)
    return {name: value for name, value in feats.items() if not name.startswith("LGSPEC")}


def _settle_tense(feats: Feats) -> None:
    """UD calls the imperfect a tense, and UniMorph the imperfective aspect of the past."""
    aspect, mood, form = feats.pop("Aspect", ""), feats.get("Mood"), feats.get("VerbForm", "Fin")
    if mood in ("Cnd", "Imp") or form in ("Ger", "Inf"):
        feats.pop("Tense", None)
    elif (
        form == "Fin" and feats.get("Tense", "Past" if aspect in ("Imp", "Perf") else "") == "Past"
    ):
        feats["Tense"] = "Imp" if aspect == "Imp" or mood == "Sub" else "Past"


def _name_clitics(feats: Feats) -> None:
    """UniMorph gives a verb's pronouns as agreement with its objects."""
    pronouns = []
    for layer in ("obj", "iobj"):
        number, person, gender = (
            feats.pop(f"{n}[{layer}]", "") for n in ("Number", "Person", "Gender")
        )
        if person:
            third = "le" if layer == "iobj" else "la" if gender == "Fem" else "lo"
            pronouns.append(personal_clitic(number, person) or third + "s" * (number == "Plur"))
    if pronouns:
        feats["Clitic"] = ",".join(map(str.capitalize, pronouns))
