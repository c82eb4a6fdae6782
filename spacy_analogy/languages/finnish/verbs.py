"""Finnish conjugation: finite forms, connegatives, infinitives and declined participles."""

import re
from functools import cache
from itertools import product
from typing import NamedTuple

from ..base import add_features
from ..lexicon import Table, merge, variants
from .classes import Forms, fill, read_models
from .declension import after_ending, cell_of, decline, find_stems, labelled, possess
from .sounds import harmonizer

# Columns: ending, then the fields of Stems.
MODELS = read_models(
    strong="""
sanoa    [ouyö][aä]  SV WV    SVi WVi            SV  SV  SVn      WVtA   WVtt
muistaa  aa|ää       SA WA    Si Wi              SA  SA  SAn      WetA   Wett
huutaa   (?<=t)(aa|ää)  SA WA S<si S<si          SA  SA  SAn      WetA   Wett
soutaa   (?<=t)(aa|ää)  SA WA Si/S<si Wi/S<si    SA  SA  SAn      WetA   Wett
kaivaa   aa          Sa Wa    Soi Woi            Sa  Sa  San      Weta   Wett
saartaa  (?<=t)aa    Sa Wa    Soi/S<si Woi/S<si  Sa  Sa  San      Weta   Wett
tietää   (?<=t)(aa|ää)  SA WA S<si S<si          SA  SA  S<nn/SAn WetA   Wett
laskea   e[aä]       Se We    Si Wi              S   Se  Sen      WetA   Wett
tuntea   (?<=t)e[aä] Se We    S<si S<si          S   Se  Sen      WetA   Wett
sallia   i[aä]       Si Wi    Si Wi              S   Si  Sin      WitA   Witt
voida    id[aä]      Si Si    Si Si              S   Si  Sin      N      Sit
saada    (?<=[aäy])[aäy]d[aä]  SV SV  Si Si      S   SV  SVn      N      SVt
juoda    [oöe]d[aä]  SV SV    S<Vi S<Vi          S<V SV  SVn      N      SVt
käydä    ydä         Sy Sy    Svi Svi            Sv  Sy  Syn      N      Syt
nähdä    hdä         Ske Se   Ski Si             Sk  Sh  Shn      N      Sht
tulla    (ll|nn|rr|st)[aä]  SVe SVe  SVi SVi     SV  SV  SVV      N      SVt
juosta   st[aä]      Skse Skse  Sksi Sksi        Sks Ss  Sss      N      Sst
seistä   stä         Sso Sso  Ssoi Ssoi          Sso Ss  Sss      N      Sst
valita   it[aä]      Sitse Sitse  Sitsi Sitsi    Sits Sit Sinn    N      Sitt
""",
    weak="""
ajatella ell[aä]     Sele Sele  Seli Seli        Sel Wel Well     N      Welt
rangaista [aä]?ist[aä]  SE<<e SE<<e  SE<<i SE<<i  SE<<  WE<<  WE<<s  N  WE<
salata   ata|ätä  SAA SAA  SAsi SAsi          SA  WAt WAnn     N      WAtt
katketa  [eiouyö]t[aä]  SVA SVA  SVsi SVsi       SVA WVt WVnn     N      WVtt
vanheta  [aeioä]t[aä]  SVne SVne  SVni SVni      SVn WVt WVnn     N      WVtt
""",
)

_PERSONS = [f"Number={n}|Person={p}" for n, p in product(("Sing", "Plur"), "123")]
_ACTIVE, _PASSIVE = "VerbForm=Fin|Voice=Act", "VerbForm=Fin|Voice=Pass"
_PRESENT, _PAST = "Mood=Ind|Tense=Pres", "Mood=Ind|Tense=Past"
_CONNEGATIVE = "Connegative=Yes"
_THIRD_INFINITIVE = {
    **{"Ine": "mAssA", "Ela": "mAstA", "Ill": "mAAn"},
    **{"Ade": "mAllA", "Abe": "mAttA", "Ins": "mAn"},
}
_LONG_END = re.compile(r"([aäy])\1$|[aeouyäö]i$|(uo|yö|ie|äy)$")


def _cells(singular: str, plural: str = "") -> list[str]:
    return [cell_of(c, "Sing") for c in singular.split()] + [
        cell_of(c, "Plur") for c in plural.split()
    ]


# The cases in which text uses a participle with a possessive suffix: olevansa, olevinaan,
# tehneensä, tehtävissään, tehtyään, tekemässään.
_AGENT_CASES = "Nom Gen Par Ine Ela Ill Ade Abl All Ess Tra"
_POSSESSED = {
    "PartForm=Pres|Voice=Act": _cells("Nom Gen", "Ess"),
    "PartForm=Past|Voice=Act": _cells("Nom Gen"),
    "PartForm=Pres|Voice=Pass": _cells("Nom Gen Ess Tra", "Ine"),
    "PartForm=Past|Voice=Pass": _cells("Par"),
    "PartForm=Agt|Voice=Act": _cells(_AGENT_CASES, _AGENT_CASES),
    "PartForm=Neg|Voice=Act": [],
}


class Stems(NamedTuple):
    strong: Forms
    weak: Forms
    strong_past: Forms
    weak_past: Forms
    conditional: Forms
    """Before -isi."""
    imperative: Forms
    """Before -kaa."""
    participle: Forms
    """Before the -ut of sanonut."""
    passive: Forms
    """Before the -an of sanotaan."""
    passive_past: Forms
    """Before -iin."""


def verb_stems(lemma: str, like: str) -> Stems:
    return Stems(*fill(MODELS, lemma, like, _harmony(lemma)))


def expand_verb(fields: list[str], *, pos: str = "VERB") -> Table:
    """Conjugate `lukea laskea*` or `seistä seistä`. "olla" has a few forms of its own."""
    if len(fields) != 2:
        raise ValueError("give the infinitive and the model that it conjugates like")
    lemma = fields[0]
    forms = merge([_conjugate(lemma, verb_stems(lemma, like)) for like in variants(fields[1])])
    if lemma == "olla":
        forms |= _tense(_PRESENT, ("ole",), ("on",), ("o",), "a") | _potential(("lien",), "ä")
    return Table(lemma, pos, forms)


def expand_negation(fields: list[str]) -> Table:
    """Read the indicative and the imperative of "ei". Its cells serve with or without Polarity."""
    if len(fields) != 2:
        raise ValueError("give the indicative and the imperative")
    indicative, imperative = ([variants(form) for form in row.split(",")] for row in fields)
    forms = _persons(_PRESENT, indicative) | _persons("Mood=Imp", imperative)
    negative = _persons("Mood=Ind", indicative) | _persons("Mood=Imp", imperative)
    return Table(indicative[2][0], "AUX", forms | labelled(negative, "Polarity=Neg"))


def _harmony(lemma: str) -> str:
    if not lemma.endswith(("a", "ä")):
        raise ValueError(f"{lemma!r} is no infinitive")
    return lemma[-1]


@cache
def _cell(*feats: str) -> str:
    return add_features(feats[0], "|".join(feats[1:]))


@cache
def _suffix(template: str, harmony: str) -> str:
    return template.translate(harmonizer(harmony))


def _with(stems: Forms, template: str, harmony: str) -> Forms:
    suffix = _suffix(template, harmony)
    return tuple([stem + suffix for stem in stems])


def _persons(tense: str, row: list[Forms]) -> dict[str, Forms]:
    return {_cell(tense, p, _ACTIVE): own for p, own in zip(_PERSONS, row, strict=False) if own}


def _tense(tense: str, weak: Forms, third: Forms, strong: Forms, a: str) -> dict[str, Forms]:
    first, second, *plural = (_with(weak, suffix, a) for suffix in ("n", "t", "mme", "tte"))
    return _persons(tense, [first, second, third, *plural, _with(strong, "vAt", a)])


def _potential(stems: Forms, a: str) -> dict[str, Forms]:
    short = _with(stems, "e", a)
    forms = _tense("Mood=Pot", short, _with(stems, "ee", a), short, a)
    return forms | {_cell(_CONNEGATIVE, "Mood=Pot", _ACTIVE): short}


def _conjugate(lemma: str, s: Stems) -> dict[str, Forms]:
    a = _harmony(lemma)
    third = tuple(stem if _LONG_END.search(stem) else stem + stem[-1] for stem in s.strong)
    conditional = _with(s.conditional, "isi", a)
    commands = [_with(s.imperative, e, a) for e in ("kOOn", "kAAmme", "kAA", "kOOt")]
    forms = {
        **_tense(_PRESENT, s.weak, third, s.strong, a),
        **_tense(_PAST, s.weak_past, s.strong_past, s.strong_past, a),
        **_tense("Mood=Cnd", conditional, conditional, conditional, a),
        **_potential(s.participle, a),
        **_persons("Mood=Imp", [(), s.weak, *commands]),
    }
    connegatives = {
        _PRESENT: s.weak,
        f"{_PAST}|Number=Sing": _with(s.participle, "Ut", a),
        f"{_PAST}|Number=Plur": _with(s.participle, "eet", a),
        "Mood=Cnd": conditional,
        "Mood=Imp|Number=Sing|Person=2": s.weak,
        "Mood=Imp|Person=2,3": _with(s.imperative, "kO", a),
    }
    forms |= {_cell(_CONNEGATIVE, tense, _ACTIVE): own for tense, own in connegatives.items()}
    passives = {
        _PRESENT: (s.passive, "An", ""),
        _PAST: (s.passive_past, "iin", "U"),
        "Mood=Cnd": (s.passive_past, "Aisiin", "Aisi"),
        "Mood=Pot": (s.passive_past, "Aneen", "Ane"),
        "Mood=Imp": (s.passive_past, "AkOOn", "AkO"),
    }
    for tense, (stems, affirmed, denied) in passives.items():
        forms[_cell(tense, _PASSIVE)] = _with(stems, affirmed, a)
        forms[_cell(_CONNEGATIVE, tense, _PASSIVE)] = _with(stems, denied, a)
    return forms | _infinitives(lemma, s, a) | _participles(s, a)


def _infinitives(lemma: str, s: Stems, a: str) -> dict[str, Forms]:
    """There is no fourth, as the treebanks call "tekeminen" a noun."""
    second = (re.sub("e$", "i", lemma[:-1]),)  # lukea, lukiessa
    active = {
        "InfForm=1": (lemma,),
        **after_ending("Case=Tra|InfForm=1", (lemma + "ksi",), a),
        "Case=Ine|InfForm=2": _with(second, "essA", a),
        **after_ending("Case=Ine|InfForm=2", _with(second, "essA", a), a),
        "Case=Ins|InfForm=2": _with(second, "en", a),
        **{f"Case={c}|InfForm=3": _with(s.strong, e, a) for c, e in _THIRD_INFINITIVE.items()},
        **after_ending("InfForm=5", _with(s.strong, "mAisillA", a), a),
    }
    passive = {
        "Case=Ine|InfForm=2": _with(s.passive_past, "AessA", a),
        "Case=Ins|InfForm=3": _with(s.passive_past, "AmAn", a),
    }
    return labelled(active, "VerbForm=Inf|Voice=Act") | labelled(passive, "VerbForm=Inf|Voice=Pass")


def _participles(s: Stems, a: str) -> dict[str, Forms]:
    words = [
        (s.strong, "vA", "koira"),
        (s.participle, "Ut", "kuollut"),
        (s.passive_past, "AvA", "koira"),
        (s.passive_past, "U", "valo" if s.passive_past[0].endswith("st") else "valo*"),
        (s.strong, "mA", "koira"),
        (s.strong, "mAtOn", "onneton*"),
    ]
    forms: dict[str, Forms] = {}
    for (kind, possessed), (bases, suffix, like) in zip(_POSSESSED.items(), words, strict=True):
        tables = []
        for word in _with(bases, suffix, a):
            stems = find_stems(word, like, a)
            cases = decline(stems)
            tables.append(cases | possess(stems, cases, possessed))
        forms |= labelled(merge(tables), f"{kind}|VerbForm=Part")
    return forms
