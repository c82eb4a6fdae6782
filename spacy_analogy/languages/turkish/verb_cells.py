"""The cells of a verb and their suffixes.

Voice, ability, negation, tense, person and case multiply to many thousands of forms. The active has
nearly all of them. The other voices and the potential have those that text uses.

A template that starts with Y goes on the progressive (geliyor), and one with R on the aorist.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product

from ...corpora.features import format_feats, parse_feats
from . import nouns

Cell = tuple[str, tuple[str, ...]]
"""Features, and the templates of the variants."""

PERSONS = tuple(f"Number={n}|Person={p}" for n, p in product(nouns.NUMBERS, "123"))
LONG = ("(y)Im", "sIn", "", "(y)Iz", "sInIz", "lAr")
SHORT = ("m", "n", "", "k", "nIz", "lAr")
COPULAS = {"": ("", LONG), "di": ("(y)DI", SHORT), "miş": ("(y)mIş", LONG), "se": ("(y)sA", SHORT)}

VOICES = {
    "Act": "Voice=Act",
    "Pass": "Voice=Pass",
    # The stem's own feature stays when the voice changes: the passive of öldürdü is öldürüldü.
    "Cau": "Voice=Cau|Voice[stem]=Cau",
    "CauPass": "Voice=Pass|Voice[stem]=Cau",
}

# A series is a tense suffix, then a form of the copula.
_SERIES = {
    "DI": "Aspect=Perf|Evident=Fh|Mood=Ind|Tense=Past",
    "Y": "Aspect=Prog|Mood=Ind|Tense=Pres",
    "R": "Aspect=Hab|Mood=Ind|Tense=Pres",
    "(y)AcAK": "Aspect=Perf|Mood=Ind|Tense=Fut",
    "mIş": "Aspect=Perf|Evident=Nfh|Mood=Ind|Tense=Past",
    "R di": "Aspect=Hab|Evident=Fh|Mood=Ind|Tense=Past",
    "Y di": "Aspect=Prog|Evident=Fh|Mood=Ind|Tense=Past",
    "mIş di": "Aspect=Perf|Evident=Fh|Mood=Ind|Tense=Pqp",
    "R se": "Aspect=Hab|Mood=Cnd|Tense=Pres",
    "sA": "Mood=Cnd,Des|Tense=Pres",
    "mAlI": "Mood=Nec|Tense=Pres",
    "(y)AcAK di": "Aspect=Prosp|Evident=Fh|Mood=Ind|Tense=Past",
    "sA di": "Evident=Fh|Mood=Cnd,Des|Tense=Past",
    "Y se": "Aspect=Prog|Mood=Cnd|Tense=Pres",
    "mAlI di": "Evident=Fh|Mood=Nec|Tense=Past",
    "mAktA": "Aspect=Prog|Mood=Ind|Polite=Form|Tense=Pres",
    "Y miş": "Aspect=Prog|Evident=Nfh|Mood=Ind|Tense=Past",
    "R miş": "Aspect=Hab|Evident=Nfh|Mood=Ind|Tense=Past",
    "(y)AcAK miş": "Aspect=Prosp|Evident=Nfh|Mood=Ind|Tense=Past",
    "(y)AcAK se": "Aspect=Perf|Mood=Cnd|Tense=Fut",
    "DI se": "Aspect=Perf|Evident=Fh|Mood=Cnd|Tense=Past",
    "mIş se": "Aspect=Perf|Evident=Nfh|Mood=Cnd|Tense=Past",
    "mAlI miş": "Evident=Nfh|Mood=Nec|Tense=Past",
    "mIş miş": "Aspect=Perf|Evident=Nfh|Mood=Ind|Tense=Pqp",
}
# By voice and potential: how many of those series have all persons, and how many the third.
_REACH = {
    ("Act", False): (24, 24),
    ("Act", True): (14, 21),
    ("Pass", False): (12, 22),
    ("Pass", True): (4, 12),
    ("Cau", False): (12, 16),
    ("Cau", True): (4, 8),
    ("CauPass", False): (5, 15),
    ("CauPass", True): (0, 6),
}
_WISHES = {
    "Imp": (None, "", "sIn", None, "(y)In/(y)InIz", "sInlAr"),
    "Opt": ("(y)AyIm", "(y)AsIn", "(y)A", "(y)AlIm", "(y)AsInIz", "(y)AlAr"),
}
_POTENTIAL = {"Ind": "Pot", "Cnd": "CndPot", "Cnd,Des": "CndPot,DesPot", "Nec": "NecPot"}
# What comes before the tense, and the progressive and the aorist after that. By polarity.
_BASES = {
    ("Pos", False): ("", "Y", "R"),
    ("Neg", False): ("mA", "mIyor", "mAz"),
    ("Pos", True): ("(y)Abil", "(y)Abiliyor", "(y)Abilir"),
    ("Neg", True): ("(y)AmA", "(y)AmIyor", "(y)AmAz"),
}
_CASES = tuple(case for case in nouns.CASES if case != "Equ")
_COMMON_CASES = ("Nom", "Acc", "Dat")


@cache
def cells_of(voice: str) -> list[Cell]:
    cells = []
    for (polarity, is_potential), (base, progressive, aorist) in _BASES.items():
        own = [*_finite(voice, polarity, is_potential), *_nonfinite(voice, polarity, is_potential)]
        for feats, templates in own:
            named = parse_feats(f"{feats}|Polarity={polarity}|{VOICES[voice]}")
            if is_potential:
                named["Mood"] = _POTENTIAL[named.get("Mood", "Ind")]
            starts = {"Y": progressive, "R": aorist}
            whole = (starts[t[0]] + t[1:] if t[:1] in starts else base + t for t in templates)
            cells.append((format_feats(named), tuple(whole)))
    return cells


def _finite(voice: str, polarity: str, is_potential: bool) -> Iterator[Cell]:
    in_all, in_third = _REACH[voice, is_potential]
    for rank, (series, feats) in enumerate(list(_SERIES.items())[:in_third]):
        for person in range(6) if rank < in_all else (2,):
            templates = _personal(series, person, polarity)
            yield f"{feats}|{PERSONS[person]}|VerbForm=Fin", templates
    for mood, row in () if is_potential else _WISHES.items():
        for agreement, own in zip(PERSONS, row, strict=True):
            if own is not None:
                yield f"Mood={mood}|{agreement}|VerbForm=Fin", tuple(own.split("/"))


def _personal(series: str, person: int, polarity: str) -> tuple[str, ...]:
    tense, _, name = series.partition(" ")
    copula, endings = COPULAS[name]
    if copula:
        form = tense + copula + endings[person]
        return (f"{tense}lAr{copula}", form) if person == 5 else (form,)
    if tense in ("DI", "sA"):
        return (tense + SHORT[person],)
    if tense == "R" and polarity == "Neg" and person in (0, 3):
        return ("m",) if person == 0 else ("yIz",)
    form = tense + LONG[person]
    if person not in (2, 5) or tense == "R":
        return (form,)
    # Treebanks give gelmiştir the features of gelmiş, and gelmektedir those of geliyor.
    formal = f"mAktA{LONG[person]}"
    return (form, f"{formal}DIr", formal) if tense == "Y" else (form, f"{form}DIr")


def _nonfinite(voice: str, polarity: str, is_potential: bool) -> Iterator[Cell]:
    # From 0, for the plain positive, to 4, for forms such as yaptırılamayan.
    rarity = (polarity == "Neg") + is_potential + (voice != "Act") + (voice == "CauPass")
    yield "VerbForm=Inf", ("mAk",)
    yield from _converbs(polarity, rarity)
    for case in _CASES if rarity < 2 else ("Nom",):
        # Before a vowel, the verbal noun stands in for the infinitive.
        stem = "mA" if case in ("Acc", "Dat", "Gen") else "mAk"
        yield f"Case={case}|VerbForm=Vnoun", (stem + nouns.CASES[case],)
    yield f"{nouns.BARE}|Aspect=Hab|Tense=Pres|VerbForm=Part", ("R",)
    yield f"{nouns.BARE}|Tense=Past|VerbForm=Part", ("mIş",)
    yield f"{nouns.BARE}|Tense=Fut|VerbForm=Part", ("(y)AcAK",)
    if rarity < 3:
        yield "Case=Abl|Number=Sing|Tense=Past|VerbForm=Part", ("DIKDAn",)
    for slot in product(nouns.NUMBERS, nouns.POSSESSORS, _CASES):
        feats, ending = nouns.cell(*slot), nouns.template(*slot)
        number, possessor, case = slot
        # Higher for the slots that fewer stems have.
        cost = (number == "Plur") + (possessor not in ("", "3Sing")) + (case not in _COMMON_CASES)
        is_common = not (rarity and cost) or rarity + cost < (4 if number == "Sing" else 3)
        if is_common:
            has_manner = not rarity or (rarity == 1 and voice == "Pass" and cost < 2)
            stems = ("mA", "(y)Iş") if has_manner else ("mA",)
            yield f"{feats}|VerbForm=Vnoun", tuple(stem + ending for stem in stems)
        if possessor and is_common:
            yield f"{feats}|Tense=Past|VerbForm=Part", ("DIK" + ending,)
        if possessor and is_common and (number == "Sing" or not rarity):
            yield f"{feats}|Tense=Fut|VerbForm=Part", ("(y)AcAK" + ending,)
        if (not possessor and (rarity + cost < 4 or not cost)) or ("3" in possessor and not rarity):
            yield f"{feats}|Tense=Pres|VerbForm=Part", ("(y)An" + ending,)


def _converbs(polarity: str, rarity: int) -> Iterator[Cell]:
    # Treebanks tell few of the converbs apart, so the plainest cell accepts them all.
    others = ("(y)Ip", "(y)ArAk", "(y)IncA", "DIKCA", *(() if rarity else ("(y)AlI",)))
    yield "Aspect=Perf|VerbForm=Conv", ("DAn", *others, "ksIzIn") if polarity == "Neg" else others
    yield "Aspect=Imp|VerbForm=Conv", ("(y)ArAk",)
    yield "Aspect=Hab|VerbForm=Conv", ("Rken",) if rarity else ("Rken", "RlArken", "RCAsInA")
    if rarity < 2:
        yield "Aspect=Prog|VerbForm=Conv", ("Yken",)
