"""Nouns, names and adjectives."""

import re

from ..lexicon import Table, variants
from .options import read_options
from .stress import extend, is_stressed_last, unaccented

SINGULAR = "Number=Sing"
PLURAL = "Number=Plur"
AGREEMENTS = tuple(f"Gender={g}|{n}" for n in (SINGULAR, PLURAL) for g in ("Masc", "Fem"))

_TAKES_ES = re.compile(r"([aeiouáéíóú][djlnrsxyz]|ch)$")
_TAKES_A = re.compile(r"((?<![eé]ri)or|án|ín|ón|és)$")
_COMPARATIVES = ("mayor", "mejor", "menor", "peor")
# The first that matches applies. Words in -a, -í, -ú, -eo and -uo have no form in -ísimo.
_SUPERLATIVES = (
    ("(?<=[aeiou])(?<!^no)(?<!^do)(?<!^ende)ble$", "bilísimo"),
    ("co$", "quísimo"),
    ("go$", "guísimo"),
    ("z$", "císimo"),
    ("ío$", "iísimo"),
    ("(?<=or)$|(?<=[eó]n)$", "císimo"),
    ("(?<![aeiouáéíóú])(i?o|e)$|(?<=[lnrs])$", "ísimo"),
)


def pluralize(word: str) -> tuple[str, ...]:
    """The plural by the Academy's rules. A phrase inflects its first word: fines de semana."""
    head, space, rest = word.partition(" ")
    if space:
        return tuple(form + space + rest for form in pluralize(head))
    if word.endswith(("í", "ú")):
        return word + "es", word + "s"
    if word.endswith(("s", "x")) and not (is_stressed_last(word) and _TAKES_ES.search(word)):
        return (word,)
    if word.endswith("z"):
        return (extend(word, "ces", cut=1),)
    if _TAKES_ES.search(word):
        return (extend(word, "es"),)
    return (word + "s",)


def feminize(word: str) -> str:
    """The feminine of a word that can have one."""
    return word[:-1] + "a" if word.endswith(("o", "e")) else extend(word, "a")


def expand_noun(fields: list[str], *, gender: str, pos: str = "NOUN") -> Table:
    """A lemma, and its plural if that is irregular. No gender means that it has both."""
    if len(fields) > 2:
        raise ValueError("give a lemma and at most a plural")
    singular = variants(fields[0])
    if fields[1:]:
        plural = variants(fields[1])
    elif pos == "PROPN":
        plural = tuple(name + "s" if name[-1] in "aeoáéó" else name for name in singular)
    else:
        plural = tuple(form for word in singular for form in pluralize(word))
    forms = {SINGULAR: singular, PLURAL: plural} if plural else {SINGULAR: singular}
    return Table(singular[0], pos, forms, gender and f"Gender={gender}")


def expand_plural_noun(fields: list[str], *, gender: str) -> Table:
    table = expand_noun([*fields, "-"], gender=gender)
    return table._replace(forms={PLURAL: table.forms[SINGULAR]})


def expand_feminine_of(fields: list[str]) -> Table:
    """A feminine noun under the lemma of its masculine: niño, or actor actriz."""
    masculine, *given = fields
    table = expand_noun(given or [feminize(masculine)], gender="Fem")
    return table._replace(lemma=masculine, alias=True)


def expand_adjective(fields: list[str]) -> Table:
    """The lexicon's header gives the fields."""
    options = read_options(fields[1:], ("f", "pl", "short", "cmp", "sup", "abs", "of"))
    lemma = fields[0]
    full = options.get("of", lemma)
    positive = _agree(full, options.get("f", ""), options.get("pl", ""))
    after = {
        word: [tuple(f"{word} {form}" for form in own) for own in positive]
        for word in ("más", "muy")
    }

    def degree(field: str) -> list[tuple[str, ...]]:
        rows = [after.get(word) or _agree(word) for word in variants(field)]
        return [sum(cell, ()) for cell in zip(*rows, strict=True)]

    elative = options.get("abs") or _superlative(full)
    relative = "/".join(word for word in (elative, "más") if word != "muy")
    degrees = {
        "Degree=Cmp|": degree(options.get("cmp", "más")),
        "Degree=Sup|": degree(options.get("sup") or (full if elative == full else relative)),
        "Degree=Abs|": degree(elative),
    }
    if "short" in options:
        positive[0] = variants(options["short"])
        if positive[1] == (full,):
            positive[1] = positive[0]
    forms = {
        name + cell: own
        for name, row in ({"": positive} | degrees).items()
        for cell, own in zip(AGREEMENTS, row, strict=True)
    }
    return Table(lemma, "ADJ", forms, alias="of" in options)


def _agree(masculine: str, feminine: str = "", plural: str = "") -> list[tuple[str, ...]]:
    """The forms in the order of AGREEMENTS."""
    if not feminine:
        varies = masculine.endswith("o") or _TAKES_A.search(masculine)
        feminine = feminize(masculine) if varies and masculine not in _COMPARATIVES else masculine
    plurals = variants(plural) if plural else pluralize(masculine)
    return [
        (masculine,),
        (feminine,),
        plurals,
        plurals if feminine == masculine else pluralize(feminine),
    ]


def _superlative(word: str) -> str:
    """The form in -ísimo, or else the word that is used in its place."""
    if word.endswith("ísimo"):
        return word
    for pattern, ending in _SUPERLATIVES if "-" not in word else ():
        if match := re.search(pattern, word):
            return unaccented(word[: match.start()]) + ending
    return "muy"
