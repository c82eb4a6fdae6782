"""LemmInflect, given UD features as Penn tags."""

import lemminflect

from spacy_analogy.corpora.features import parse_feats
from spacy_analogy.corpora.rows import Row


def translate(row: Row) -> tuple[str, str, int]:
    """The lemma, the tag, and which of the forms is meant: it lists am, are and was, were."""
    feats = parse_feats(row.feats)
    is_singular, person = feats.get("Number") == "Sing", feats.get("Person")
    if row.pos == "NOUN":
        return row.lemma, "NNS" if feats.get("Number") == "Plur" else "NN", 0
    if row.pos == "ADJ":
        return row.lemma, {"Cmp": "JJR", "Sup": "JJS"}.get(feats.get("Degree", ""), "JJ"), 0
    verb_form, tense = feats.get("VerbForm"), feats.get("Tense")
    if verb_form in ("Ger", "Part"):
        return row.lemma, "VBN" if tense == "Past" else "VBG", 0
    is_be = row.lemma == "be"
    if tense == "Past":
        was = is_singular and person != "2" and feats.get("Mood") == "Ind"
        return row.lemma, "VBD", int(is_be and not was)
    if tense != "Pres" or feats.get("Mood") != "Ind":
        return row.lemma, "VB", 0
    if is_singular and person == "3":
        return row.lemma, "VBZ", 0
    return row.lemma, "VBP", int(is_be and not (is_singular and person == "1"))


def inflect(lemma: str, tag: str, choice: int) -> str | None:
    forms = lemminflect.getInflection(lemma, tag)
    return forms[min(choice, len(forms) - 1)] if forms else None
