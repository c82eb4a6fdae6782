"""pymorphy3, given UD features as OpenCorpora grammemes."""

from functools import cache
from typing import Any

from pymorphy3 import MorphAnalyzer

from spacy_analogy.corpora.features import parse_feats
from spacy_analogy.corpora.rows import Row
from spacy_analogy.formal.alignment import shared_length

Grammemes = frozenset[str]

_ANALYZER = MorphAnalyzer()
_GRAMMEMES = {
    "Animacy": {"Anim": "anim", "Inan": "inan"},
    "Aspect": {"Imp": "impf", "Perf": "perf"},
    "Case": {"Nom": "nomn", "Gen": "gent", "Dat": "datv", "Acc": "accs", "Ins": "ablt"}
    | {"Loc": "loct", "Par": "gen2", "Voc": "voct"},
    "Degree": {"Sup": "Supr"},
    "Gender": {"Masc": "masc", "Fem": "femn", "Neut": "neut"},
    "Number": {"Sing": "sing", "Plur": "plur", "Ptan": "plur"},
    "Person": {"1": "1per", "2": "2per", "3": "3per"},
    "Tense": {"Pres": "pres", "Past": "past", "Fut": "futr"},
}
_PARTS_OF_SPEECH = {"NOUN": "NOUN", "PROPN": "NOUN", "ADJ": "ADJF", "VERB": "INFN", "AUX": "INFN"}
_NAMES = frozenset({"Name", "Surn", "Patr", "Geox", "Orgn", "Abbr"})


def translate(row: Row) -> tuple[str, Grammemes, Grammemes, bool]:
    """The lemma, the grammemes that choose among its parses, those wanted, and whether to add -ся.

    Treebanks give the passive строится the lemma строить, but for pymorphy3 it is another verb.
    """
    feats = parse_feats(row.feats)

    def pick(*names: str) -> set[str]:
        return {_GRAMMEMES[name].get(feats.get(name, ""), "") for name in names} - {""}

    is_noun = row.pos in ("NOUN", "PROPN")
    own = {_PARTS_OF_SPEECH.get(row.pos, row.pos)}
    own |= pick("Animacy", "Gender") if is_noun else pick("Aspect")
    agreement = pick("Number") | (set() if feats.get("Number") == "Plur" else pick("Gender"))
    declined = agreement | pick("Case")
    if "accs" in declined and declined & {"masc", "plur"}:
        declined |= pick("Animacy") or {"inan"}
    is_short, verb_form = feats.get("Variant") == "Short", feats.get("VerbForm")
    is_passive = feats.get("Voice") == "Pass"
    if is_noun:
        wanted = pick("Case", "Number")
    elif row.pos == "ADJ" and feats.get("Degree") == "Cmp" and "Case" not in feats:
        wanted = {"COMP"}
    elif row.pos == "ADJ":
        wanted = {"ADJS", *agreement} if is_short else {"ADJF", *declined, *pick("Degree")}
    elif verb_form == "Part":
        wanted = {"PRTS", *agreement} if is_short else {"PRTF", *declined}
        wanted |= {"pssv" if is_passive else "actv", *pick("Tense")}
    elif verb_form == "Conv":
        wanted = {"GRND", *pick("Tense")}
    elif feats.get("Mood") == "Imp":
        is_inclusive = feats.get("Person") == "1"
        wanted = {"impr", "incl", "sing"} if is_inclusive else {"impr", "excl", *pick("Number")}
    elif verb_form == "Fin":
        is_past = feats.get("Tense") == "Past"
        wanted = {"indc", *pick("Tense"), *(agreement if is_past else pick("Number", "Person"))}
    else:
        wanted = set()
    adds_particle = is_passive and verb_form != "Part" and not row.lemma.endswith(("ся", "сь"))
    return row.lemma.lower(), frozenset(own), frozenset(wanted), adds_particle


def inflect(lemma: str, own: Grammemes, wanted: Grammemes, adds_particle: bool) -> str:
    """The form of the likeliest parse that has one or, failing all, the lemma."""
    if not wanted:
        return _with_particle(lemma) if adds_particle else lemma
    parses = sorted(_ANALYZER.parse(lemma), key=lambda parse: _misfit(parse, lemma, own))
    for grammemes in _attempts(wanted):
        for parse in parses:
            if form := _form(parse, grammemes):
                return _with_particle(form.word) if adds_particle else form.word
    return lemma


def analyze(word: str) -> str:
    """The lemma of a word without its context."""
    return _ANALYZER.parse(word)[0].normal_form


def _form(parse: Any, grammemes: Grammemes) -> Any:
    """A lexeme has several superlatives, and `inflect` takes the first: наихороший for лучший."""
    if "ADJF" not in grammemes or "Supr" not in grammemes | parse.tag.grammemes:
        return parse.inflect(grammemes)
    forms = (form for form in parse.lexeme if grammemes | {"Supr"} <= form.tag.grammemes)
    return max(
        forms,
        key=lambda form: (shared_length(form.word, parse.word), not form.word.startswith("наи")),
        default=None,
    )


def _misfit(parse: Any, lemma: str, own: Grammemes) -> tuple[bool, bool, int, bool]:
    grammemes = parse.tag.grammemes
    is_lemma = parse.normal_form.replace("ё", "е") == lemma.replace("ё", "е")
    # An adjective's lemma may be a participle or a superlative to pymorphy3.
    is_of_class = parse.tag.POS in own or ("ADJF" in own and parse.tag.POS in ("PRTF", "ADJS"))
    return not is_of_class, not is_lemma, len(own - grammemes), bool(grammemes & _NAMES)


@cache
def _attempts(wanted: Grammemes) -> list[Grammemes]:
    """Then without the grammemes that a lexeme often lacks though it has the form."""
    attempts = [wanted, wanted - {"Supr", "anim", "inan"}]
    if "ADJF" in wanted or "ADJS" in wanted:
        attempts.append(
            wanted - {"ADJF", "ADJS", "Supr"} | {"PRTS" if "ADJS" in wanted else "PRTF"}
        )
    if wanted & {"indc", "GRND"}:
        attempts.append(wanted - {"pres", "futr"})
    return list(dict.fromkeys(attempts))


def _with_particle(form: str) -> str:
    return form + ("сь" if form[-1] in "аеёиоуыэюя" else "ся")
