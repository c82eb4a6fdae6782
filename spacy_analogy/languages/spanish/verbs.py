"""Conjugate a verb from its infinitive and what is irregular about it."""

import re
from collections.abc import Mapping, Sequence

from ..lexicon import Table, variants
from .options import read_options
from .stress import prefixed, stress, stressed_at, unaccented

INFINITIVE = "VerbForm=Inf"
GERUND = "VerbForm=Ger"
PARTICIPLES = {
    f"Gender={gender}|Number={number}|Tense=Past|VerbForm=Part": vowel + plural
    for gender, vowel in (("Masc", "o"), ("Fem", "a"))
    for number, plural in (("Sing", ""), ("Plur", "s"))
}
"""Each cell's ending."""


def _persons(mood: str, tense: str = "") -> list[str]:
    rest = f"|Tense={tense}" if tense else ""
    return [
        f"Mood={mood}|Number={number}|Person={person}{rest}|VerbForm=Fin"
        for number in ("Sing", "Plur")
        for person in "123"
    ]


TENSES = {
    "present": _persons("Ind", "Pres"),
    "imperfect": _persons("Ind", "Imp"),
    "preterite": _persons("Ind", "Past"),
    "future": _persons("Ind", "Fut"),
    "conditional": _persons("Cnd"),
    "subjunctive": _persons("Sub", "Pres"),
    "imperfect-subjunctive": _persons("Sub", "Imp"),
    "future-subjunctive": _persons("Sub", "Fut"),
    "imperative": _persons("Imp")[1:],
}

_CHANGES = ("ie", "ue", "i", "í")
_PARTS = ("z", "stressed", "raised", "yo", "past", "fut", "tú", "part", "ger", "lacks")
_PRESENT = {
    "a": ("o", "as", "a", "amos", "áis", "an"),
    "e": ("o", "es", "e", "emos", "éis", "en"),
    "i": ("o", "es", "e", "imos", "ís", "en"),
}
_ABA = ("aba", "abas", "aba", "ábamos", "abais", "aban")
_IA = ("ía", "ías", "ía", "íamos", "íais", "ían")
_PRETERITE_A = ("é", "aste", "ó", "amos", "asteis", "aron")
_PRETERITE_I = ("í", "iste", "ió", "imos", "isteis", "ieron")
_PRETERITE_STRONG = ("e", "iste", "o", "imos", "isteis", "ieron")
_FUTURE = ("é", "ás", "á", "emos", "éis", "án")
_ACUTE = {"a": "á", "e": "é", "i": "í"}

# A stem keeps its sound when the vowel after it changes.
_BEFORE_E = (("gu", "gü"), ("c", "qu"), ("g", "gu"), ("z", "c"))
_BEFORE_A_OR_O = (("gu", "g"), ("qu", "c"), ("c", "z"), ("g", "j"))
_ENDS_IN_U = re.compile("([^gq]u|ü)$")
_LONGEST_MONOSYLLABLE = 7

Row = list[tuple[str, ...]]


def expand_verb(fields: list[str], *, pos: str = "VERB") -> Table:
    """The lexicon's header gives the fields. Those of man+tener describe tener."""
    prefix, _, base = fields[0].rpartition("+")
    if not re.fullmatch("[a-zñü]*[aeií]r", base):
        raise ValueError(f"{base!r} is no infinitive")
    options = read_options(fields[1:], (*_CHANGES, *_PARTS, *TENSES))
    forms = _Verb(base, options).conjugate()
    for tense in filter(None, options.get("lacks", "").split(",")):
        if tense not in TENSES:
            raise ValueError(f"{tense!r} is not one of {', '.join(TENSES)}")
        forms = {cell: own for cell, own in forms.items() if cell not in TENSES[tense]}
    if prefix:
        forms = {cell: tuple(prefixed(prefix, f) for f in own) for cell, own in forms.items()}
    return Table(prefix + base, pos, forms)


class _Verb:
    def __init__(self, infinitive: str, options: Mapping[str, str]) -> None:
        self._infinitive = infinitive
        self._options = options
        self._stem = stem = infinitive[:-2]
        self._vowel = unaccented(infinitive[-2])
        change = next((name for name in _CHANGES if name in options), "")
        self._stressed = options.get("stressed") or _change(stem, change)
        is_raised = self._vowel == "i" and change in ("ie", "ue", "i")
        self._raised = options.get("raised") or (_raise(stem) if is_raised else stem)
        self._yo = options.get("yo", "")
        takes_zc = self._vowel != "a" and re.search("[aeiou]c$", stem) and "z" not in options
        if takes_zc and not self._yo:
            self._yo = stem[:-1] + "zco"

    def conjugate(self) -> dict[str, tuple[str, ...]]:
        stem, options, is_first = self._stem, self._options, self._vowel == "a"
        future = options.get("fut") or unaccented(self._infinitive)
        present = self._given("present") or self._present()
        preterite = self._given("preterite") or self._preterite()
        subjunctive = self._given("subjunctive") or self._subjunctive()
        past = preterite[-1][0].removesuffix("ron")
        rows: dict[str, Row] = {
            "present": present,
            "imperfect": self._given("imperfect") or self._row(stem, _ABA if is_first else _IA),
            "preterite": preterite,
            "future": [(future + ending,) for ending in _FUTURE],
            "conditional": [(future + ending,) for ending in _IA],
            "subjunctive": subjunctive,
            "imperfect-subjunctive": _on_past(past, "ra", "se"),
            "future-subjunctive": _on_past(past, "re"),
            "imperative": self._given("imperative") or self._imperative(present, subjunctive),
        }
        gerund = options.get("ger") or self._join(self._raised, "ando" if is_first else "iendo")
        participles = variants(
            options.get("part") or self._join(stem, "ado" if is_first else "ido")
        )
        forms: dict[str, tuple[str, ...]] = {INFINITIVE: (self._infinitive,), GERUND: (gerund,)}
        for cell, ending in PARTICIPLES.items():
            forms[cell] = tuple(participle[:-1] + ending for participle in participles)
        for tense, row in rows.items():
            forms.update(zip(TENSES[tense], row, strict=True))
        return {cell: tuple(dict.fromkeys(own)) for cell, own in forms.items() if own}

    def _given(self, tense: str) -> Row:
        if tense not in self._options:
            return []
        row = [variants(field) for field in self._options[tense].split(",")]
        if len(row) != len(TENSES[tense]):
            raise ValueError(f"the {tense} takes {len(TENSES[tense])} forms")
        return row

    def _present(self) -> Row:
        stems = [self._stressed] * 3 + [self._stem] * 2 + [self._stressed]
        row = self._row(stems, _PRESENT[self._vowel])
        row[0] = (self._yo,) if self._yo else row[0]
        row[1] += self._voseo("s")
        return row

    def _subjunctive(self) -> Row:
        endings = _PRESENT["e" if self._vowel == "a" else "a"]
        endings = (endings[2], *endings[1:])
        if self._yo:
            return [(self._yo[:-1] + ending,) for ending in endings]
        return self._row([self._stressed] * 3 + [self._raised] * 2 + [self._stressed], endings)

    def _preterite(self) -> Row:
        if strong := self._options.get("past"):
            row = [strong + ending for ending in _PRETERITE_STRONG]
            return [(re.sub("co$", "zo", form.replace("jieron", "jeron")),) for form in row]
        stems = [self._stem, self._stem, self._raised] * 2
        return self._row(stems, _PRETERITE_A if self._vowel == "a" else _PRETERITE_I)

    def _imperative(self, present: Row, subjunctive: Row) -> Row:
        singular = variants(self._options.get("tú") or present[2][0]) + self._voseo("")
        plural = (self._infinitive[:-1] + "d",)
        return [singular, subjunctive[2], subjunctive[3], plural, subjunctive[5]]

    def _voseo(self, ending: str) -> tuple[str, ...]:
        return (self._join(self._stem, _ACUTE[self._vowel] + ending),)

    def _row(self, stems: str | Sequence[str], endings: Sequence[str]) -> Row:
        stems = [stems] * len(endings) if isinstance(stems, str) else stems
        return [(self._join(stem, ending),) for stem, ending in zip(stems, endings, strict=True)]

    def _join(self, stem: str, ending: str) -> str:
        if self._vowel == "a":
            stem = _respell(stem, _BEFORE_E) if ending[0] in "eé" else stem
        elif ending.startswith(("ie", "ió")):
            if stem.endswith(("ñ", "ll", "i")):
                ending = ending[1:]
            elif stem.endswith(("a", "e", "o")) or _ENDS_IN_U.search(stem):
                stem, ending = _respell(stem, [("ü", "u")]), "y" + ending[1:]
        elif ending[0] == "i" and stem.endswith(("a", "e", "o")):
            ending = "í" + ending[1:]
        elif ending[0] not in "ií" and _ENDS_IN_U.search(stem):
            stem = _respell(stem, [("ü", "u")]) + "y"
        elif ending[0] in "aoá":
            stem = _respell(stem, _BEFORE_A_OR_O)
        form = stem + ending
        # Since 2010 guio, rio and hui count as one syllable, and so take no accent.
        return stressed_at(form, stress(form)) if len(form) <= _LONGEST_MONOSYLLABLE else form


def _respell(stem: str, spellings: Sequence[tuple[str, str]]) -> str:
    return next((stem.removesuffix(a) + b for a, b in spellings if stem.endswith(a)), stem)


def _change(stem: str, change: str) -> str:
    """The stem under stress: piens-, cuent-, pid-, enví-."""
    if not change:
        return stem
    vowels = {"ie": "ei", "ue": "ou", "i": "e", "í": "iu"}[change]
    place = max(map(stem.rfind, vowels)) if change == "í" else -1
    for vowel in vowels:
        place = stem.rfind(vowel) if place < 0 else place
    if place < 0:
        raise ValueError(f"{stem!r} has no vowel that could become {change}")
    before, after = stem[:place], stem[place + 1 :]
    if change == "í" or not after:
        change = "ú" if stem[place] == "u" else "í"
    elif not before:
        change = {"ie": "ye", "ue": "hue"}.get(change, change)
    elif change == "ue" and before.endswith("g"):
        change = "üe"
    return before + change + after


def _raise(stem: str) -> str:
    """The stem of sintió and durmamos."""
    return re.sub("[eo](?=[^aeio]*$)", lambda match: "i" if match[0] == "e" else "u", stem)


def _on_past(past: str, *marks: str) -> Row:
    """The subjunctives that are made from the stem of hablaron."""
    stems = [past] * 3 + [past[:-1] + _ACUTE[past[-1]]] + [past] * 2
    return [
        tuple(stem + mark + ending for mark in marks)
        for stem, ending in zip(stems, ("", "s", "", "mos", "is", "n"), strict=True)
    ]
