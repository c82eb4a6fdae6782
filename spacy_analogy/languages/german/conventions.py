"""From the lemmas and features of German treebanks and taggers to the lexicon's."""

from collections.abc import Sequence

from ...corpora.features import format_feats, parse_feats
from ..base import Conventions, Find
from .agreement import is_of_a_place
from .nominals import CASES, DECLENSIONS, GENDERS, adjective_ending
from .verbs import PAST_PARTICIPLE


class GermanConventions(Conventions):
    def adapt_features(self, pos: str, feats: str) -> tuple[str, str]:
        own = parse_feats(feats)
        if pos == "ADJ" and own.get("VerbForm") == "Part" and "Case" in own:
            # A declined participle is an adjective like any other.
            own = {name: value for name, value in own.items() if name not in ("Tense", "VerbForm")}
        elif own.get("Mood") == "Imp" and own.get("Polite") == "Form":
            own |= {"Mood": "Sub", "Number": "Plur", "Person": "3", "Tense": "Pres"}  # Gehen Sie.
        else:
            return pos, feats
        return pos, format_feats(own)

    def refile(self, lemma: str, pos: str, feats: str, find: Find) -> tuple[str, str, str]:
        if pos == "ADJ":
            return _refile_adjective(lemma, feats, find)
        if pos == "NOUN" and lemma[:1].isupper():
            return _refile_noun(lemma, feats, find), pos, feats
        if pos == "NOUN" and "Case=" in feats and find(lemma, "ADJ") and not find(lemma, "NOUN"):
            # Treebanks file "das Erforderliche" under its adjective.
            return lemma, "ADJ", format_feats({"Declension": "Weak"} | parse_feats(feats))
        return lemma, pos, feats

    def prefer(self, variants: Sequence[str], feats: str) -> Sequence[str]:
        """The passive's participle is "worden", and the strong Beamte is Beamter."""
        if "Voice=Pass" in feats:
            return sorted(variants, key=lambda form: form.lower() != "worden")
        if "Polite=Form" in feats and "Mood=Sub" in feats:
            return sorted(variants, key=lambda form: " " not in form)
        own = parse_feats(feats) if "Declension=" in feats else {}
        declension, case = own.get("Declension"), own.get("Case", "Nom")
        if declension not in DECLENSIONS or case not in CASES:
            return variants
        for gender in GENDERS.values():
            weak, strong, wanted = (
                adjective_ending(kind, case, gender, own.get("Number", "Sing"))
                for kind in ("Weak", "Strong", declension)
            )
            for stem in (form.removesuffix(weak) for form in variants):
                if weak != strong and {stem + weak, stem + strong} == set(variants):
                    return sorted(variants, key=lambda form: form != stem + wanted)
        return variants


def _refile_adjective(lemma: str, feats: str, find: Find) -> tuple[str, str, str]:
    """Treebanks file "begeistert" under its verb, and "Rosenheimer" has one form."""
    is_participle = "VerbForm=Part" in feats
    if is_participle:
        own = parse_feats(feats)
        feats = format_feats({k: v for k, v in own.items() if k not in ("Tense", "VerbForm")})
    adjective = find(lemma, "ADJ") if lemma.endswith(("n", "er")) else None
    if is_of_a_place(lemma) and not adjective:
        return lemma, "ADJ", "Degree=Pos"
    if not lemma.endswith("n") or (adjective and adjective.lemma.lower() == lemma.lower()):
        return lemma, "ADJ", feats
    verb = find(lemma, "VERB")
    if verb and verb.lemma == lemma and PAST_PARTICIPLE in verb.forms:
        return verb.forms[PAST_PARTICIPLE][0], "ADJ", feats
    if is_participle and not verb and "ge" not in lemma[:-4]:
        return lemma, "VERB", PAST_PARTICIPLE
    return lemma, "ADJ", feats


def _refile_noun(lemma: str, feats: str, find: Find) -> str:
    """Dictionaries file "der Beamte" under Beamter, and lemmatizers under Beamt or Beamten."""
    noun = find(lemma, "NOUN")
    if noun is None:
        nouns = filter(
            None, (find(lemma + end, "NOUN", as_lemma=True) for end in ("e", "er", "es"))
        )
        datives = (form for x in nouns for form in x.forms.get("Case=Dat|Number=Sing", ()))
        return lemma + "e" if {lemma + "em", lemma + "er"} & set(datives) else lemma
    if noun.lemma.lower() == lemma.lower():
        return lemma
    own = parse_feats(feats)
    is_citation = (own.get("Case", "Nom"), own.get("Number", "Sing")) == ("Nom", "Sing")
    verb = find(lemma, "VERB")
    # "Das Reisen" is not the plural of Reise.
    if (is_citation and "Declension" not in own) or (verb and verb.lemma == lemma.lower()):
        return lemma
    number = f"Number={own.get('Number', 'Sing')}"
    is_form = any(lemma in forms for cell, forms in noun.forms.items() if number in cell)
    return noun.lemma if is_form or lemma[:-1] == noun.lemma else lemma
