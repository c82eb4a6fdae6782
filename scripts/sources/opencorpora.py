"""The lexemes of OpenCorpora, read from the files of `pymorphy3-dicts-ru`."""

import base64
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pymorphy3_dicts_ru
from dawg_python import CompletionDAWG
from pymorphy3.dawg import ConditionalProbDistDAWG
from pymorphy3.opencorpora_dict.wrapper import Dictionary

_FOLDER = Path(pymorphy3_dicts_ru.get_path())
_SEPARATOR = 1
"""The byte between a word and its paradigm's and form's numbers, which are in base 64."""


class Slot(NamedTuple):
    """One form of a paradigm."""

    prefix: str
    suffix: str
    tag: str
    grammemes: frozenset[str]


@dataclass(frozen=True, eq=False)
class Paradigm:
    slots: tuple[Slot, ...]
    """The lemma comes first."""


class Word(NamedTuple):
    stem: str
    paradigm: Paradigm

    def spell(self, slot: Slot) -> str:
        return slot.prefix + self.stem + slot.suffix


def words() -> Iterator[Word]:
    for spelt, number in _lemmas(CompletionDAWG().load(_FOLDER / "words.dawg")):
        yield _word(spelt.decode(), number)


def look_up(lemma: str) -> list[Word]:
    found = _dictionary().words.get(lemma, ())
    return [_word(lemma, number) for number, form in found if not form]


def probability(form: str, slot: Slot) -> float:
    """How often `form` has this slot's tag in the corpus, or 0 if it is rare or unambiguous."""
    return _probabilities().prob(form, slot.tag)


@cache
def _dictionary() -> Dictionary:
    return Dictionary(str(_FOLDER))


@cache
def _probabilities() -> ConditionalProbDistDAWG:
    return ConditionalProbDistDAWG().load(str(_FOLDER / "p_t_given_w.intdawg"))


@cache
def _paradigm(number: int) -> Paradigm:
    listed = _dictionary().build_paradigm_info(number)
    return Paradigm(
        tuple(Slot(pre, suffix, str(tag), tag.grammemes) for pre, tag, suffix in listed)
    )


def _word(lemma: str, number: int) -> Word:
    paradigm = _paradigm(number)
    first = paradigm.slots[0]
    return Word(lemma.removeprefix(first.prefix).removesuffix(first.suffix), paradigm)


def _lemmas(graph: CompletionDAWG) -> list[tuple[bytes, int]]:
    """Each lemma with the number of its paradigm.

    The library lists all five million forms, which takes minutes. They share their states, and
    this visits each state once.
    """
    follow, child, sibling = graph.dct.follow_char, graph.guide.child, graph.guide.sibling

    def edges(state: int) -> Iterator[tuple[int, int]]:
        label = child(state)
        while label:
            yield label, (target := follow(label, state))
            label = sibling(target)

    @cache
    def payloads(state: int) -> list[bytes]:
        found = [bytes([label]) + rest for label, to in edges(state) for rest in payloads(to)]
        return found or [b""]

    @cache
    def endings(state: int) -> list[tuple[bytes, int]]:
        found = []
        for label, target in edges(state):
            if label == _SEPARATOR:
                numbers = (struct.unpack(">HH", base64.b64decode(p)) for p in payloads(target))
                found += [(b"", paradigm) for paradigm, form in numbers if not form]
            elif below := endings(target):
                found += [(bytes([label]) + rest, paradigm) for rest, paradigm in below]
        return found

    return endings(graph.dct.ROOT)
