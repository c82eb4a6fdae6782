"""The questions that a language may answer in its own way."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Protocol

from .casing import Casing

if TYPE_CHECKING:
    from spacy.tokens import Token

    from .lexicon import Table

_INITIALS = re.compile(r"[A-Z]{2,3}|[B-DF-HJ-NP-TV-XZ]+[0-9]*")


class Find(Protocol):
    def __call__(self, form: str, pos: str, *, as_lemma: bool = False) -> "Table | None":
        """The likeliest known word with this form and part of speech. A lemma is found faster."""


class Language(Casing):
    lower_case_after_acronyms = False
    """Whether the plural of NGO is NGOs."""

    verb_comes_first = False
    """Whether a verb of several words inflects its first: give up, gave up."""

    verbs_serve_as_nouns = False
    """Whether any verb may be a noun as it stands: a commit, two commits."""

    past_shows_gender = False
    """Whether a verb agrees with its subject's gender in the past, and else with its person."""

    nouns_change_gender = False
    """Whether a noun with another gender is a form of it: niño, niña."""

    stand_ins: Mapping[str, str] = {"ADV": "ADJ", "DET": "PRON", "PRON": "DET", "PROPN": "NOUN"}
    """Where else a word may be listed when a tagger gives it this part of speech."""

    optional_marks: Mapping[int, int] = {}
    """For `str.translate`: the letters that writers may spell without their marks, as ё."""

    rare_readings: frozenset[tuple[str, str]] = frozenset()
    """Forms, each with a common lemma that it is seldom meant to be of."""

    def harmonizes(self, lemma: str, form: str) -> bool:
        """Whether the vowels of a form's ending can follow its lemma. Both are in lower case."""
        return True

    def is_acronym(self, word: str) -> bool:
        """Whether an unknown word in capitals is spelt so, and is not shouted."""
        return self.lower_case_after_acronyms and _INITIALS.fullmatch(word) is not None

    def agrees_like_adjective(self, lemma: str, inherent: str) -> bool:
        """Whether a noun may take these features as an adjective would: tuitero, tuitera."""
        return False

    def describe(self, token: "Token") -> tuple[str, str]:
        """A token's part of speech and features, with what this language's taggers leave out."""
        return token.pos_, str(token.morph)

    def hint(self, token: "Token") -> str:
        """The features that the words before an untagged verb call for."""
        return ""

    def order(self, variants: Sequence[str], word: str) -> Sequence[str]:
        """The known variants of a cell, with those first that are spelt in the style of `word`."""
        return variants

    def inflect_new_noun(
        self, lemma: str, cell: str, find: Callable[[str], "Table | None"]
    ) -> tuple[str, ...]:
        """The forms of an unknown noun, if a rule settles them. `find` looks up a known noun."""
        return ()


class Transcription(Language):
    """Its capitals are letters of their own, as in Harvard-Kyoto, Buckwalter and SAMPA."""

    @staticmethod
    def fold(word: str) -> str:
        return word

    shout = fold


class Conventions:
    """How the ways in which people name words map to the cells of a language's core lexicon.

    They apply to a bundled model only, as another model has the cells of its own data.
    """

    clitic_features: frozenset[str] = frozenset()
    """The features that `attach` spells out. No cell has them."""

    own_tags: frozenset[str] = frozenset()
    """UniMorph atoms without a UD name that `adapt_features` understands."""

    def adapt_tag(self, tag: str) -> str:
        """A requested tag, before it is converted, where the conversion would lose the point."""
        return tag

    def adapt_features(self, pos: str, feats: str) -> tuple[str, str]:
        """The part of speech and features that the lexicon has for a treebank's or a tagger's.

        `pos` may be empty, and `feats` may name only what is to change. Answers are cached.
        """
        return pos, feats

    def adapt_lemma(self, lemma: str, pos: str) -> str:
        """The lexicon's spelling of a treebank's or a dictionary's lemma."""
        return lemma

    def refile(self, lemma: str, pos: str, feats: str, find: Find) -> tuple[str, str, str]:
        """The lexicon's lemma, part of speech and features, for a word that it files elsewhere."""
        return lemma, pos, feats

    def prefer(self, variants: Sequence[str], feats: str) -> Sequence[str]:
        """The known variants of a cell, with those first that suit features which no cell has."""
        return variants

    def attach(self, host: str, clitics: str) -> str:
        """`host`, in lower case, with the clitics that these features name."""
        return host

    def place(self, host: str, clitics: str, cell: str) -> str:
        """As `attach`, for a language in which the host's cell decides where they go."""
        return self.attach(host, clitics)

    def detach(self, word: str) -> list[tuple[str, str]]:
        """Each host and clitics that `attach` would make `word` of.

        Further features beside the clitics' are those that such a host must have.
        """
        return []


def dependents(token: "Token") -> list["Token"]:
    """Its children, if it is parsed. Else spaCy may read past the Doc for them, and crash."""
    return list(token.children) if token.dep else []


def add_features(feats: str, more: str) -> str:
    if not (feats and more):
        return feats or more
    names = f"{feats}|{more}".split("|")
    return "|".join(sorted(names, key=lambda feature: feature.partition("=")[0].lower()))
