"""Spanish."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...corpora.features import format_feats, parse_feats
from ..base import Conventions, Language, add_features
from .clitics import in_order, join, personal_clitic, split
from .features import adapt_verb
from .stress import unaccented

if TYPE_CHECKING:
    from spacy.tokens import Token

_VERBS = ("VERB", "AUX")
_BEFORE_VERB = {"la", "las", "le", "les", "lo", "los", "me", "no", "nunca", "siempre", "te", "ya"}
_VERBAL = {"Aspect", "Mood", "Tense", "VerbForm"}
_IMPERATIVE = "Mood=Imp|VerbForm=Fin"
# Nouns in -ado and -ido are mostly things, whatever the participle does: vestido, partido.
_MAY_NAME_A_MAN = re.compile(".{3,}((?<![ai]d)o|[dst]or|és)")
_UP_TO_SE = re.compile("(.*se)(s|mos|is|n)?")
# spaCy's lemma of "hacerlo" is "hacer él", and a dictionary's of "quejó" is "quejarse".
_WITH_PRONOUNS = re.compile(r"(.*[aeií]r)(se|( (él|yo|tú))+)", re.IGNORECASE)


class Spanish(Language):
    nouns_change_gender = True

    lower_case_after_acronyms = True

    def agrees_like_adjective(self, lemma: str, inherent: str) -> bool:
        return inherent == "Gender=Fem" and _MAY_NAME_A_MAN.fullmatch(lemma) is not None

    def describe(self, token: "Token") -> tuple[str, str]:
        """Taggers leave "hacerlo" in one piece, and do not say which pronouns it has."""
        pos, feats = super().describe(token)
        if pos in _VERBS and "Clitic=" not in feats:
            for host, pronouns in split(token.lower_):
                # An imperative can be cut in several ways, so that is left to the dictionary.
                if (kind := _kind(host)) != _IMPERATIVE and kind in feats:
                    return pos, add_features(feats, _name(pronouns))
        return pos, feats

    def hint(self, token: "Token") -> str:
        """An imperfect such as "cantaba" is the first person only after "yo"."""
        before = [t.lower_ for t in token.doc[max(token.i - 3, 0) : token.i]]
        subject = next((word for word in reversed(before) if word not in _BEFORE_VERB), "")
        return "Number=Sing|Person=1|VerbForm=Fin" if subject == "yo" else ""

    def order(self, variants: Sequence[str], word: str) -> Sequence[str]:
        """Whoever wrote "hablase" wants "hablasen", and not "hablaran". Gran has both genders."""
        if match := _UP_TO_SE.fullmatch(unaccented(self.fold(word))):
            return sorted(variants, key=lambda form: not unaccented(form).startswith(match[1]))
        if self.fold(word) == "gran" and "gran" in variants:
            return sorted(variants, key=len)
        return variants


class SpanishConventions(Conventions):
    own_tags = frozenset(["LGSPEC1", "LGSPEC2"])
    clitic_features = frozenset({"Clitic"})

    def adapt_features(self, pos: str, feats: str) -> tuple[str, str]:
        parsed = parse_feats(feats)
        if not pos and "Clitic" in parsed:
            pos = "VERB"
        if pos in _VERBS or (not pos and parsed.keys() & _VERBAL):
            return pos, format_feats(adapt_verb(parsed))
        if pos in ("ADJ", "NOUN", "PROPN") and parsed.keys() & {"Gender", "Number"}:
            is_deverbal = parsed.get("VerbForm") == "Part"
            for name in _VERBAL if is_deverbal else ():
                parsed.pop(name, None)
        return pos, format_feats(parsed)

    def adapt_lemma(self, lemma: str, pos: str) -> str:
        match = _WITH_PRONOUNS.fullmatch(lemma) if pos in ("", *_VERBS) else None
        return match[1] if match else lemma

    def attach(self, host: str, clitics: str) -> str:
        return join(host, _pronouns(clitics))

    def place(self, host: str, clitics: str, cell: str) -> str:
        """Pronouns follow infinitives, gerunds and imperatives, and precede other finite forms."""
        feats = parse_feats(cell)
        if feats.get("VerbForm") not in ("Fin", "Inf", "Ger"):
            return host
        pronouns = _pronouns(clitics)
        own = personal_clitic(feats.get("Number", ""), feats.get("Person", ""))
        if own and pronouns == ["se"]:
            pronouns = [own]
        if feats.get("Mood", "Imp") == "Imp":
            return join(host, pronouns)
        return " ".join([*in_order(pronouns), host])

    def detach(self, word: str) -> list[tuple[str, str]]:
        return [(host, add_features(_kind(host), _name(own))) for host, own in split(word)]


def _kind(host: str) -> str:
    """The features of a form that pronouns follow."""
    if host.endswith("ndo"):
        return "VerbForm=Ger"
    return "VerbForm=Inf" if host.endswith("r") else _IMPERATIVE


def _name(pronouns: Sequence[str]) -> str:
    return format_feats({"Clitic": ",".join(map(str.capitalize, pronouns))})


def _pronouns(clitics: str) -> list[str]:
    return parse_feats(clitics).get("Clitic", "").lower().split(",")


LANGUAGE = Spanish()
CONVENTIONS = SpanishConventions()
