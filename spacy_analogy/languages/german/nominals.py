"""German declension: nouns, adjectives, determiners and pronouns."""

import re

from ..lexicon import Table, variants

Forms = tuple[str, ...]

CASES = ("Nom", "Gen", "Dat", "Acc")
DEGREES = ("Pos", "Cmp", "Sup")
GENDERS = {"m": "Masc", "f": "Fem", "n": "Neut"}

# The columns of a declension table. Genders merge in the plural.
_AGREEMENTS = (*(f"Gender={gender}|Number=Sing" for gender in GENDERS.values()), "Number=Plur")
_ENDINGS = {
    "Strong": ("er en em en", "e er er e", "es en em es", "e er en e"),
    "Weak": ("e en en en", "e en en e", "e en en e", "en en en en"),
    "Mixed": ("er en en en", "e en en e", "es en en es", "en en en en"),
}
DECLENSIONS = tuple(_ENDINGS)
_DETERMINER_ENDINGS = ("er es em en", "e er er e", "es es em es", "e er en e")
# "mehr Geld", "mit weniger Aufwand".
_UNDECLINED_COMPARATIVES = ("mehr", "weniger")
_UMLAUTS = {"a": "ä", "aa": "ä", "au": "äu", "o": "ö", "oo": "ö", "u": "ü"}


def umlaut(word: str) -> str:
    """Front the last back vowel: "Haus" gives "Häus", "Apfel" "Äpfel" and "Saal" "Säl"."""
    match = re.fullmatch(r"(.*?)(aa|au|oo|[aou])([^aou]*)", word, re.IGNORECASE)
    if match is None:
        raise ValueError(f"{word!r} has no vowel that takes an umlaut")
    head, vowel, tail = match.groups()
    fronted = _UMLAUTS[vowel.lower()]
    return head + (fronted if vowel.islower() else fronted.capitalize()) + tail


def adjective_ending(declension: str, case: str, gender: str, number: str) -> str:
    column = -1 if number == "Plur" else list(GENDERS.values()).index(gender)
    return _ENDINGS[declension][column].split()[CASES.index(case)]


def expand_noun(fields: list[str], *, pos: str = "NOUN") -> Table:
    """Decline `Haus n es ¨er e`, `Frau f en`, `Museum n s Museen` or `Leute p`.

    After the gender come the genitive (not for feminines), the plural and, for the few nouns
    that keep one, an old dative. Each is an ending, `0` for none, or a whole capitalised form.
    """
    if len(fields) < 2:
        raise ValueError("give a gender: m, f, n, or p for a plural-only noun")
    lemma, gender, *endings = fields
    if gender == "p":
        return Table(lemma, pos, _plural_cells((lemma,)))
    inherent = _gender_feature(gender)
    if gender == "f" and len(endings) == 1:
        endings.insert(0, "0")
    if len(endings) not in (2, 3):
        raise ValueError("give a genitive and a plural")
    genitive, plural, *old_dative = (_attach(lemma, field) for field in endings)
    oblique = tuple(dict.fromkeys(_oblique(lemma, form) for form in genitive))
    dative = oblique + (old_dative[0] if old_dative else ())
    accusative = oblique if gender == "m" else (lemma,)
    singular = _case_cells("Number=Sing", [(lemma,), genitive, dative, accusative])
    return Table(lemma, pos, singular | _plural_cells(plural), inherent)


def expand_adjectival_noun(fields: list[str]) -> Table:
    """Decline `Beamte m`, weak forms first. `-` after the gender rules out a plural."""
    lemma, gender, *no_plural = fields
    inherent = _gender_feature(gender)
    columns = {"Number=Sing": list(GENDERS).index(gender)}
    if not no_plural:
        columns["Number=Plur"] = -1
    forms: dict[str, Forms] = {}
    for number, column in columns.items():
        weak, strong = (_ENDINGS[name][column].split() for name in ("Weak", "Strong"))
        rows = [
            tuple(dict.fromkeys(lemma[:-1] + ending for ending in pair))
            for pair in zip(weak, strong, strict=True)
        ]
        forms |= _case_cells(number, rows)
    return Table(lemma, "NOUN", forms, inherent)


def expand_adjective(fields: list[str]) -> Table:
    """Decline `schnell`, `tot -`, `alt älter ältesten` or `hoch höher höchsten hoh`.

    `-` marks an adjective that does not compare. A last field is the stem before an ending.
    """
    lemma, *parts = fields
    stem = parts.pop() if parts and len(parts) == (2 if parts[0] == "-" else 3) else _stem(lemma)
    if not parts:
        parts = [stem + "er", _superlative(lemma)]
    elif parts == ["-"]:
        parts = ["-", "-"]
    forms = expand_adverb([lemma, *parts]).forms
    forms |= _attributive("Pos", variants(stem))
    comparatives, superlatives = map(variants, parts)
    if parts[0] in _UNDECLINED_COMPARATIVES:
        forms |= dict.fromkeys(_attributive("Cmp", comparatives), comparatives)
    else:
        forms |= _attributive("Cmp", comparatives)
    forms |= _attributive("Sup", tuple(form.removesuffix("en") for form in superlatives))
    return Table(lemma, "ADJ", forms)


def expand_attributive_adjective(fields: list[str]) -> Table:
    """Decline `letzt` or `ober oberst`, which stand only before a noun and lack a comparative."""
    lemma, *superlative = fields
    forms = _attributive("Pos", (lemma,)) | _attributive("Sup", tuple(superlative))
    return Table(lemma, "ADJ", forms)


def expand_invariant_adjective(fields: list[str]) -> Table:
    """Fill every cell of the positive with `lila`."""
    (lemma,) = fields
    cells = ["Degree=Pos", *_attributive("Pos", (lemma,))]
    return Table(lemma, "ADJ", dict.fromkeys(cells, (lemma,)))


def expand_adverb(fields: list[str]) -> Table:
    """Read `gern/gerne lieber liebsten`, or `hier`, which does not compare."""
    lemma = variants(fields[0])[0]
    if len(fields) == 1:
        return Table(lemma, "ADV", {})
    if len(fields) != len(DEGREES):
        raise ValueError("give both the comparative and the superlative")
    cells = zip(DEGREES, map(variants, fields), strict=True)
    return Table(lemma, "ADV", {f"Degree={degree}": forms for degree, forms in cells if forms})


def expand_pronominal(fields: list[str], *, pos: str) -> Table:
    """Decline a determiner or pronoun from its lemma, inherent features and stem or columns.

    A column lists the four cases: `wer,wessen,wem,wen`. There is one column, or a singular and a
    plural, or three genders and a plural. A word without columns does not inflect.
    """
    lemma, *rest = fields
    inherent = rest.pop(0) if rest and "=" in rest[0] else ""
    if len(rest) == 1 and "," not in rest[0]:
        rest = _determiner_columns(lemma, rest[0])
    layouts = {0: (), 1: ("",), 2: ("Number=Sing", "Number=Plur"), 4: _AGREEMENTS}
    if len(rest) not in layouts:
        raise ValueError("give one, two or four columns")
    forms: dict[str, Forms] = {}
    for agreement, column in zip(layouts[len(rest)], rest, strict=True):
        if column != "-":
            forms |= _case_cells(agreement, [variants(field) for field in column.split(",")])
    return Table(lemma, pos, forms, inherent)


def _gender_feature(gender: str) -> str:
    if gender not in GENDERS:
        raise ValueError(f"the gender {gender!r} is none of {', '.join(GENDERS)}")
    return f"Gender={GENDERS[gender]}"


def _attach(lemma: str, field: str) -> Forms:
    forms = []
    for ending in variants(field):
        if ending[:1].isupper():
            forms.append(ending)
        elif ending.startswith("¨"):
            forms.append(umlaut(lemma) + ending[1:])
        else:
            forms.append(lemma + ending.removeprefix("0"))
    return tuple(forms)


def _oblique(lemma: str, genitive: str) -> str:
    """The genitive betrays a weak noun: des Menschen, dem Menschen; des Namens, dem Namen."""
    if genitive.removeprefix(lemma) in ("n", "en", "ns", "ens"):
        return genitive.removesuffix("s")
    return lemma


def _case_cells(agreement: str, rows: list[Forms]) -> dict[str, Forms]:
    if len(rows) != len(CASES):
        raise ValueError("give the nominative, genitive, dative and accusative")
    return {
        f"Case={case}|{agreement}".rstrip("|"): forms
        for case, forms in zip(CASES, rows, strict=True)
        if forms
    }


def _plural_cells(plural: Forms) -> dict[str, Forms]:
    dative = (form + "n" if form.endswith(("e", "el", "er")) else form for form in plural)
    return _case_cells("Number=Plur", [plural, plural, tuple(dict.fromkeys(dative)), plural])


def _stem(adjective: str) -> str:
    """Drop an unstressed e: leis-e, dunkl-e, teur-e."""
    if re.search(r"[^aeiouäöül]el$|[ae]uer$", adjective):
        return adjective[:-2] + adjective[-1]
    return adjective.removesuffix("e")


def _superlative(adjective: str) -> str:
    # An unstressed last syllable takes no e: spannendsten, typischsten, gebildetsten.
    if re.search(r"[aeiouyäöü].*(end|isch|[dmnt]et|elt|[^iw]ert|[^e]igt)$", adjective):
        return adjective + "sten"
    if re.search(r"([dtsßxz]|sch)$", adjective):
        return adjective + "esten"
    if re.search(r"(au|ei|eu|[aeouäü]h)$", adjective):
        return f"{adjective}esten/{adjective}sten"
    return adjective + "sten"


def _attributive(degree: str, stems: Forms) -> dict[str, Forms]:
    forms: dict[str, Forms] = {}
    for declension, columns in _ENDINGS.items():
        for agreement, column in zip(_AGREEMENTS, columns, strict=True):
            rows = [tuple(stem + ending for stem in stems) for ending in column.split()]
            forms |= _case_cells(f"Declension={declension}|Degree={degree}|{agreement}", rows)
    return forms


def _determiner_columns(lemma: str, stem: str) -> list[str]:
    stems = variants(stem)
    masculine, feminine, neuter, plural = (
        ["/".join(each + ending for each in stems) for ending in column.split()]
        for column in _DETERMINER_ENDINGS
    )
    if lemma != stems[0] + "er":  # Unlike "dieser", "mein" has no ending in three cells.
        masculine[0] = neuter[0] = neuter[3] = lemma
    return [",".join(column) for column in (masculine, feminine, neuter, plural)]
