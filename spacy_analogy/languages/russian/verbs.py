"""Verbs, with their participles and converbs."""

import re

from ..lexicon import Table, unique, variants
from .agreeing import participle_forms
from .cells import (
    AGREEMENTS,
    CONVERB,
    IMPERATIVE,
    INDICATIVE,
    INFINITIVE,
    PARTICIPLE,
    PERSONS,
    cell,
)
from .fields import named_forms
from .spelling import HUSHING, VOWELS, Forms, reflexive, undotted

_ASPECTS = {"i": ("Pres",), "p": ("Fut",), "ip": ("Pres", "Fut")}
_ASPECT_FEATURES = {"i": "Aspect=Imp", "p": "Aspect=Perf", "ip": "Aspect=Imp,Perf"}
_NAMED = ("past", "fut", "imp", "lets", "conv", "pconv", "act", "pact", "pass", "ppass")
_MUTATIONS = {"ст": "щ", "д": "ж", "з": "ж", "с": "ш", "т": "ч"} | {c: c + "л" for c in "бвмпф"}
_MUTATING = re.compile(f"({'|'.join(_MUTATIONS)})$")


def expand_verb(fields: list[str], *, pos: str = "VERB") -> Table:
    """An infinitive, its aspect, its present if irregular, and further irregular forms.

    All forms are given without -ся.
    """
    lemma, code, *rest = (*fields, "") if len(fields) == 1 else fields
    infinitive = re.sub("с[яь]$", "", lemma)
    aspect = code.removesuffix("t")
    if not infinitive.endswith(("ть", "ти", "чь")):
        raise ValueError(f"{lemma!r} is no infinitive")
    if aspect not in _ASPECTS:
        raise ValueError("give the aspect: i, p or ip, with t if the verb has a passive")
    listed = rest.pop(0).split(",") if rest and "=" not in rest[0] else _regular(infinitive)
    present = _present(listed)
    given = _guess(infinitive, present, code) | named_forms(rest, _NAMED)
    forms = {INFINITIVE: (infinitive,)} | _finite(present, aspect, given) | _nonfinite(given)
    if infinitive != lemma:
        forms = {name: tuple(map(reflexive, own)) for name, own in forms.items()}
    forms = {name: own for name, own in forms.items() if own}
    return Table(lemma, pos, forms, _ASPECT_FEATURES[aspect])


def _regular(infinitive: str) -> list[str]:
    """The first and third person singular of a verb of the productive classes."""
    if infinitive.endswith("ить"):
        stem = infinitive[:-3]
        mutated = _MUTATING.sub(lambda match: _MUTATIONS[match[0]], stem)
        return [mutated + ("у" if mutated[-1] in HUSHING else "ю"), stem + "ит"]
    if infinitive.endswith("нуть"):
        return [infinitive[:-2], infinitive[:-3] + "ет"]
    stem = re.sub("ева$", "ю", re.sub(r"ова$|(?<=[жцчшщ])ева$", "у", infinitive[:-2]))
    return [stem + "ю", stem + "ет"]


def _present(listed: list[str]) -> list[str]:
    if len(listed) == len(PERSONS):
        return listed
    if len(listed) != 2 or not listed[1].endswith("т"):
        raise ValueError("give the first and third person singular, or all six forms")
    first, third = listed
    stem = third[:-1]
    plural = stem[:-1] + ("ат" if stem[-2] in HUSHING else "ят") if stem[-1] == "и" else first + "т"
    return [first, stem + "шь", third, stem + "м", stem + "те", plural]


def _guess(infinitive: str, present: list[str], code: str) -> Forms:
    """What the named forms are in a regular verb. Those that follow from the past come later."""
    plural = present[-1]
    stem = plural[:-2]
    guessed = {"past": infinitive[:-2] + "л", "imp": stem + ("й" if stem[-1] in VOWELS else "и")}
    if "i" in code:
        guessed["act"] = plural[:-1] + "щий"
        guessed["conv"] = present[2][:-2] + ("а" if present[2][-3] in HUSHING else "я")
        if code.endswith("t"):
            guessed["pass"] = undotted(present[3]) + "ый"
    if "p" in code:
        guessed["lets"] = present[3]
        if code.endswith("t"):
            guessed["ppass"] = _past_passive(infinitive, present[0])
    return {name: (form,) for name, form in guessed.items()}


def _past_passive(infinitive: str, first_person: str) -> str:
    if infinitive.endswith(("ать", "ять")):
        return infinitive[:-2] + "нный"
    if infinitive.endswith("ить"):
        return first_person[:-1] + "енный"
    return infinitive[:-1] + "ый"


def _finite(present: list[str], aspect: str, given: Forms) -> Forms:
    rows = dict.fromkeys(_ASPECTS[aspect], present)
    for future in given.get("fut", ()):
        rows["Fut"] = _present(future.split(","))
    forms = {
        cell(INDICATIVE, f"Tense={tense}", person): variants(field)
        for tense, row in rows.items()
        for person, field in zip(PERSONS, row, strict=True)
    }
    masculine, feminine = _past(given)
    row = [masculine, *(feminine[:-1] + ending for ending in "аои")]
    for agreement, form in zip(AGREEMENTS, row, strict=True):
        forms[cell(INDICATIVE, "Tense=Past", agreement)] = (form,)
    forms[cell(IMPERATIVE, PERSONS[1])] = given["imp"]
    forms[cell(IMPERATIVE, PERSONS[4])] = tuple(form + "те" for form in given["imp"])
    lets = given.get("lets", ())
    forms[cell(IMPERATIVE, PERSONS[3])] = lets + tuple(form + "те" for form in lets)
    return forms


def _past(given: Forms) -> tuple[str, str]:
    masculine, _, feminine = given["past"][0].partition(",")
    return masculine, feminine or masculine + "а"


def _nonfinite(given: Forms) -> Forms:
    masculine = _past(given)[0]
    stem = masculine[:-1] + "в" if masculine.endswith("л") else masculine
    converbs = (stem, stem + "ши") if stem != masculine else (stem + "ши",)
    given = {"pact": (stem + "ший",), "pconv": converbs} | given
    forms = {
        cell(CONVERB, "Tense=Pres"): given.get("conv", ()),
        cell(CONVERB, "Tense=Past"): given["pconv"],
    }
    for name, tense in (("act", "Pres"), ("pact", "Past"), ("pass", "Pres"), ("ppass", "Past")):
        voice = "Pass" if name.endswith("pass") else "Act"
        feats = cell(PARTICIPLE, f"Tense={tense}", f"Voice={voice}")
        for participle in given.get(name, ()):
            for own_cell, own in participle_forms(participle, feats).items():
                forms[own_cell] = unique((*forms.get(own_cell, ()), *own))
    return forms
