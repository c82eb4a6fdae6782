"""Pronouns, determiners and numerals. Each line has its inherent features after the lemma."""

from ..lexicon import Table, merge, variants
from . import nouns
from .declension import PERSONS, PLURAL, SINGULAR, SUFFIXES, cell, in_cases
from .parts import Forms, prefixed, read_line
from .sounds import attach, is_back

# A personal pronoun is the case suffix with a possessor: velem is "my with".
_THIRD_PERSONS = {
    "Dat": "neki",
    "Ins": "vele",
    "Cau": "érte",
    "Ine": "benne",
    "Ill": "belé",
    "Ela": "belőle",
    "Sup": "rajta",
    "Sbl": "rá",
    "Del": "róla",
    "Ade": "nála",
    "All": "hozzá",
    "Abl": "tőle",
}
_NOMINATIVES = ("én", "te", "ő", "mi", "ti", "ők")
_ACCUSATIVES = (
    ("engem", "engemet"),
    ("téged", "tégedet"),
    ("őt",),
    ("minket", "bennünket"),
    ("titeket", "benneteket"),
    ("őket",),
)


def expand_nominal(fields: list[str], *, pos: str) -> Table:
    """A word that declines as a noun does. One without features does not inflect."""
    lemma, *rest = fields
    if not rest or rest[1:] == ["invariant"]:
        return Table(lemma, pos, {}, rest[0] if rest else "")
    line = read_line([lemma, *rest[1:]], nouns.ENDINGS, ("back", "front", "singular", "adverb"))
    stems = nouns.stems(line.root, line.parts)
    forms = merge(stem.unpossessed() for stem in stems)
    if pos == "NUM":
        essive = line.parts.get("adverb") or (stems[0].attach(stems[0].bound, "An"),)
        forms[cell("Ess", SINGULAR)] = essive
    if "singular" in line.parts:
        forms = {own: words for own, words in forms.items() if PLURAL not in own}
    return Table(line.lemma, pos, prefixed(line.prefix, forms), _features(rest[0]))


def expand_demonstrative(fields: list[str]) -> Table:
    """The z of az and ez becomes the consonant of the suffix: abban, ehhez."""
    lemma, pos, features = fields
    back, head = lemma.endswith("az"), lemma[:-1]
    forms = in_cases(SINGULAR, [lemma], back) | in_cases(PLURAL, [attach(lemma, "Ok", back)], back)
    suffixes = {case: s for case, s in SUFFIXES.items() if s[0] in "bhnrt"}
    for case, suffix in (suffixes | {"Ter": "dig", "Abs": "ként", "Tem": "kor"}).items():
        forms[cell(case, SINGULAR)] = (head + suffix[0] + attach("", suffix, back),)
    forms[cell("Acc", SINGULAR)] = (lemma + "t",)
    forms[cell("Ins", SINGULAR)] += (head + attach("", "vvAl", back),)
    return Table(lemma, pos, forms, _features(features))


def expand_personal(fields: list[str]) -> Table:
    """Both numbers of the person that the lemma names."""
    if len(fields) != 1 or fields[0] not in _NOMINATIVES:
        raise ValueError(f"give one of {', '.join(_NOMINATIVES)}")
    person = _NOMINATIVES.index(fields[0]) % 3
    forms: Forms = {}
    for number, place in ((SINGULAR, person), (PLURAL, person + 3)):
        forms[cell("Nom", number)] = (_NOMINATIVES[place],)
        forms[cell("Acc", number)] = _ACCUSATIVES[place]
        forms |= {cell(c, number): _in_persons(third)[place] for c, third in _THIRD_PERSONS.items()}
    return Table(fields[0], "PRON", forms, f"Person={person + 1}|PronType=Prs")


def expand_reflexive(fields: list[str]) -> Table:
    (lemma,) = fields
    forms: Forms = {}
    for (number, person), words in zip(PERSONS, _in_persons(lemma), strict=True):
        forms |= in_cases(f"Number={number}|Person={person}", words, back=True)
    return Table(lemma, "PRON", forms, "PronType=Prs|Reflex=Yes")


def expand_possessive(fields: list[str]) -> Table:
    one, many = map(variants, fields)
    forms = in_cases(SINGULAR, one, back=False) | in_cases(PLURAL, many, back=False)
    return Table(one[0], "PRON", forms, "Poss=Yes|PronType=Prs")


def expand_postposition(fields: list[str]) -> Table:
    """Forms such as mellettem, which the treebank calls pronouns in the nominative."""
    lemma, third = fields
    forms = {
        f"Case=Nom|Number={number}|Person={person}": words
        for (number, person), words in zip(PERSONS, _in_persons(third), strict=True)
    }
    return Table(lemma, "PRON", forms, "PronType=Prs")


def _in_persons(third: str) -> list[tuple[str, ...]]:
    """All six persons, from the third singular."""
    if third == "neki":
        return list(zip(("nekem", "neked", "neki", "nekünk", "nektek", "nekik")))
    back = is_back(third)
    if third.endswith(("á", "é")):
        persons: list[tuple[str, ...]]
        persons = [(attach(third, s, back),) for s in ("m", "d", "", "nk", "tOk", "jUk")]
        persons[2] += ("bele",) if third == "belé" else (attach(third, "jA", back),)
        return persons
    return [(attach(third[:-1], s, back),) for s in ("Am", "Ad", "A", "Unk", "AtOk", "Uk")]


def _features(field: str) -> str:
    if "=" not in field:
        raise ValueError(f"expected features such as PronType=Ind, not {field}")
    return field
