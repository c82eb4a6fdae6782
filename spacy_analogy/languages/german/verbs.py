"""German conjugation, from an infinitive and, if it is irregular, its principal parts."""

import re

from ..lexicon import Table, unique, variants

Forms = tuple[str, ...]

INFINITIVE = "VerbForm=Inf"
PAST_PARTICIPLE = "Tense=Past|VerbForm=Part"
PRESENT_PARTICIPLE = "Tense=Pres|VerbForm=Part"
IMPERATIVES = tuple(f"Mood=Imp|Number={n}|Person=2|VerbForm=Fin" for n in ("Sing", "Plur"))

# arbeit-e-t, atm-e-t and rechn-e-t, but lern-t and wohn-t.
_NEEDS_E = re.compile(r"([dt]|[^aeiouyäöühlmnr][mn]|ch[mn])$")
# A syllable must come before -ieren: studiert, but geschmiert.
_UNSTRESSED_START = re.compile(r"[aeiouyäöü].*ieren$")
_SIBILANTS = ("s", "ß", "x", "z")
_SCHWA_STEMS = ("eln", "ern")


def finite_cells(mood: str, tense: str) -> list[str]:
    """The six cells of one tense, from "ich" to plural "sie"."""
    return [
        f"Mood={mood}|Number={number}|Person={person}|Tense={tense}|VerbForm=Fin"
        for number in ("Sing", "Plur")
        for person in (1, 2, 3)
    ]


def expand_verb(fields: list[str], *, pos: str = "VERB") -> Table:
    """Conjugate `sagen`, `ver+kaufen` or `auf|stehen steht stand stünde gestanden`.

    `|` ends a separable particle, and `+` a prefix that leaves no room for ge-. Principal parts
    are written without either. `present=`, `subjunctive=`, `conditional=` (past subjunctive) and
    `imperative=` replace a whole row of forms, which commas separate.
    """
    particle, _, rest = fields[0].rpartition("|")
    prefix, mark, base = rest.rpartition("+")
    if not base.endswith("n"):
        raise ValueError(f"{base!r} is no infinitive")
    parts = [variants(field) for field in fields[1:] if "=" not in field]
    if len(parts) not in (0, 4):
        raise ValueError("give the present, past, past subjunctive and participle, or none")

    forms = _conjugate(base, *(parts or _weak_parts(base)))
    for field in fields[1:]:
        if "=" in field:
            forms.update(_listed_row(field))
    if mark:
        forms[PAST_PARTICIPLE] = tuple(form.removeprefix("ge") for form in forms[PAST_PARTICIPLE])
    forms = {cell: unique(prefix + form for form in row) for cell, row in forms.items() if row}
    forms = {cell: _respelt(row, is_swiss="ß" not in base) for cell, row in forms.items()}
    if particle:
        forms = with_particle(particle.replace("_", " "), forms)
    return Table(forms[INFINITIVE][0], pos, forms)


def _respelt(row: Forms, *, is_swiss: bool) -> Forms:
    """Add the spelling before 1996, muß, and the Swiss one, ass.

    The Swiss spelling of a lemma with ß is a word of its own.
    """
    old = (re.sub("ss(?=t|$)", "ß", form) for form in row)
    swiss = (form.replace("ß", "ss") for form in row if is_swiss)
    return unique((*row, *old, *swiss))


def _stem(infinitive: str) -> str:
    return infinitive[:-2] if infinitive.endswith("en") else infinitive[:-1]


def _t_form(stem: str) -> str:
    return stem + ("et" if _NEEDS_E.search(stem) else "t")


def _weak_parts(infinitive: str) -> list[Forms]:
    third = _t_form(_stem(infinitive))
    participle = third if _UNSTRESSED_START.search(infinitive) else "ge" + third
    return [(third,), (third + "e",), (third + "e",), (participle,)]


def _conjugate(
    infinitive: str, present: Forms, past: Forms, subjunctive: Forms, participle: Forms
) -> dict[str, Forms]:
    tenses = {
        ("Ind", "Pres"): [_present(infinitive, third) for third in present],
        ("Sub", "Pres"): [_present_subjunctive(infinitive)],
        ("Ind", "Past"): [_past(third) for third in past],
        ("Sub", "Past"): [_e_endings(third) for third in subjunctive],
    }
    stem = _stem(infinitive)
    forms = {
        INFINITIVE: (infinitive,),
        PAST_PARTICIPLE: participle,
        PRESENT_PARTICIPLE: (stem + ("nd" if infinitive.endswith(_SCHWA_STEMS) else "end"),),
    }
    for (mood, tense), rows in tenses.items():
        for person, cell in enumerate(finite_cells(mood, tense)):
            forms[cell] = tuple(form for row in rows for form in variants(row[person]))
    singular, plural = IMPERATIVES
    forms[singular] = tuple(
        form for third in present for form in variants(_imperative(infinitive, third))
    )
    forms[plural] = (_t_form(stem),)
    return forms


def _e_form(infinitive: str) -> str:
    stem = _stem(infinitive)
    if infinitive.endswith("eln"):
        return f"{stem[:-2]}le/{stem}e"
    if infinitive.endswith("ern"):
        return f"{stem}e/{stem[:-2]}re"
    return stem + "e"


def _present(infinitive: str, third: str) -> list[str]:
    stem = _stem(infinitive)
    first = _e_form(infinitive)
    if not third.endswith("t"):  # Preterite-presents: ich kann, du kannst; ich weiß, du weißt.
        first = third
        second = third + ("t" if third.endswith(_SIBILANTS) else "st")
    elif stem.endswith("t") and third != _t_form(stem):  # In "hält" the t belongs to the stem.
        second = third if third.endswith("st") else third + "st"
    else:
        second = third if third[:-1].endswith(_SIBILANTS) else third[:-1] + "st"
    return [first, second, third, infinitive, _t_form(stem), infinitive]


def _present_subjunctive(infinitive: str) -> list[str]:
    stem = _stem(infinitive)
    if not infinitive.endswith(_SCHWA_STEMS):
        return _e_endings(stem + "e")
    singular = _e_form(infinitive)
    second, second_plural = (
        "/".join([stem + ending, *(form + ending for form in variants(singular))])
        for ending in ("st", "t")
    )
    return [singular, second, singular, infinitive, second_plural, infinitive]


def _e_endings(third: str) -> list[str]:
    return [third + ending for ending in ("", "st", "", "n", "t", "n")]


def _past(third: str) -> list[str]:
    if third.endswith("e"):
        return _e_endings(third)
    if third.endswith(_SIBILANTS):
        second = f"{third}est/{third}t"
    elif third.endswith(("d", "t", "sch")):
        second = f"{third}est/{third}st"
    else:
        second = third + "st"
    return [third, second, third, third + "en", _t_form(third), third + "en"]


def _imperative(infinitive: str, third: str) -> str:
    stem = _stem(infinitive)
    if "i" in third and "i" not in stem:  # The change to i carries over (nimm); umlaut does not.
        return third if stem.endswith("t") else third[:-1]
    if infinitive.endswith(_SCHWA_STEMS) or (stem.endswith(("m", "n")) and _NEEDS_E.search(stem)):
        return _e_form(infinitive)
    if stem.endswith(("d", "t", "ig")) and not stem.endswith("eig"):
        return f"{stem}e/{stem}"
    if _UNSTRESSED_START.search(infinitive):
        return f"{stem}e/{stem}"
    return f"{stem}/{stem}e"


def _listed_row(field: str) -> dict[str, Forms]:
    name, _, row = field.partition("=")
    rows = {
        "present": finite_cells("Ind", "Pres"),
        "subjunctive": finite_cells("Sub", "Pres"),
        "conditional": finite_cells("Sub", "Past"),
        "imperative": list(IMPERATIVES),
    }
    if name not in rows:
        raise ValueError(f"{name!r} is none of {', '.join(rows)}")
    if row.count(",") + 1 != len(rows[name]):
        raise ValueError(f"{name}= takes {len(rows[name])} forms")
    return dict(zip(rows[name], map(variants, row.split(",")), strict=True))


def with_particle(particle: str, forms: dict[str, Forms]) -> dict[str, Forms]:
    """Turn the forms of "stehen" into those of "aufstehen": "aufsteht", then "steht auf"."""
    solid = particle.replace(" ", "")
    result = {}
    for cell, row in forms.items():
        joined = tuple(solid + form for form in row)
        split = tuple(f"{form} {particle}" for form in row)
        if cell == INFINITIVE:
            result[cell] = (*joined, f"{solid}zu{row[0]}")
        elif cell in IMPERATIVES:
            result[cell] = split
        else:
            result[cell] = joined + split if cell.endswith("Fin") else joined
    return result
