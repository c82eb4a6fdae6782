"""The endings of the finite verb, and the stems that they go on."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from .declension import PERSONS
from .parts import Forms
from .sounds import attach, double, ends_in_cluster, ends_in_vowel, harmony, join, spell

# Six indefinite persons, six definite ones, and -lak: "I ... you".
SLOTS = [(definite, *person) for definite in ("Ind", "Def") for person in PERSONS]
SLOTS.append(("2", "Sing", "1"))
_PAST = "Am Ál - Unk AtOk Ak Am Ad A Uk ÁtOk Ák AlAk"
_CONDITIONAL = "ék Ál A Ánk ÁtOk ÁnAk Ám Ád Á Ánk ÁtOk Ák ÁlAk"
_IMPERATIVE = "Ak Ál On Unk AtOk AnAk Am Ad A Uk ÁtOk Ák AlAk"
_POTENTIAL = {"Ind": "Pot", "Cnd": "Cnd,Pot", "Imp": "Imp,Pot"}
SIBILANTS = ("s", "z", "x")

Row = list[tuple[str, ...]]


class Stems(NamedTuple):
    """The examples are from érez, tart and tesz."""

    lemma: str
    back: bool
    present: str
    """Before a vowel: érz-, tart-, tesz-."""
    closed: str
    """Before -tok and -nak: érez-, tart-, tesz-."""
    glided: str
    """Before the j of the definite present: érez-, tart-, tesz-."""
    infinitive: str
    """Without its i: érezn-, tartan-, tenn-."""
    past: str
    """érezt-, tartott-, tett-."""
    past_third: tuple[str, ...]
    imperative: str
    """érezz-, tarts-, tegy-."""
    command: str
    """The short definite imperative: érezd, tartsd, tedd."""


def with_j(stem: str) -> str:
    """A sibilant swallows j: olvassa, nézzük."""
    return double(stem) if stem.endswith(SIBILANTS) else stem + "j"


def finite(stems: Stems, voice: str, *, potential: bool = False) -> Forms:
    past = _row(stems.past, _PAST, stems.back)
    past[2] = stems.past_third
    imperative = _row(stems.imperative, _IMPERATIVE, stems.back)
    imperative[1] = (stems.imperative, *imperative[1])
    imperative[7] = (stems.command, *imperative[7])
    rows = {
        ("Ind", "Pres"): list(_present(stems)),
        ("Ind", "Past"): past,
        ("Cnd", "Pres"): _row(stems.infinitive, _CONDITIONAL, stems.back),
        ("Imp", "Pres"): imperative,
    }
    forms: Forms = {}
    for (mood, tense), row in rows.items():
        forms.update(
            zip(cells(_POTENTIAL[mood] if potential else mood, tense, voice), row, strict=True)
        )
    return forms


@cache
def cells(mood: str, tense: str, voice: str) -> Sequence[str]:
    """In the order of SLOTS."""
    return [
        f"Definite={definite}|Mood={mood}|Number={number}|Person={person}|Tense={tense}"
        f"|VerbForm=Fin|Voice={voice}"
        for definite, number, person in SLOTS
    ]


def _row(stem: str, endings: str, back: bool) -> Row:
    return [(stem + ending,) for ending in _endings(endings, harmony(stem, back))]


@cache
def _endings(endings: str, kind: str) -> list[str]:
    return [spell(ending, kind) for ending in endings.split()]


def _present(stems: Stems) -> Iterator[tuple[str, ...]]:
    back, present, closed = stems.back, stems.present, stems.closed
    k, m, d, ol, unk, i, itek, ik = (
        word for (word,) in _row(present, "Ok Om Od Ol Unk i itek ik", back)
    )
    # The infinitive tells whether a cluster needs a vowel after it: tartani, but állni.
    is_linked = ends_in_cluster(closed) and stems.infinitive != closed + "n"
    is_linked |= stems.infinitive == attach(closed, "An", back) and not ends_in_vowel(closed)
    endings = "Asz OtOk AnAk AlAk" if is_linked else "sz tOk nAk lAk"
    sz, tok, nak, lak = (word for (word,) in _row(closed, endings, back))
    lak = join(closed, lak.removeprefix(closed))
    ja, juk, jatok, jak = (word for (word,) in _row(with_j(stems.glided), "A Uk ÁtOk Ák", back))
    first: tuple[str, ...] = (k,)
    if stems.lemma == ik:
        # Careful usage has eszem and dolgozom, but tűnök and válok.
        first = (m, k) if present.endswith((*SIBILANTS, "d", "ak")) else (k, m)
    yield first
    yield from zip((ol if present.endswith(SIBILANTS) else sz, stems.lemma, unk, tok, nak, m, d))
    yield from zip((ja, juk, jatok, jak, lak) if back else (i, juk, itek, ik, lak))
