"""Bring words and features into the terms of a model's cells: conventions, clitics, particles."""

from functools import lru_cache
from typing import NamedTuple

from ..corpora.features import format_feats, parse_feats
from ..languages import Conventions, Language
from ..languages.lexicon import Table
from .cells import word_class
from .inflection import Target
from .inventory import features_of
from .memory import Memory
from .readings import Word


class Request(NamedTuple):
    word: Word
    target: Target
    is_lemma: bool = False


class Hosts:
    """A host is the part of a word that inflects: the talossa of talossakin."""

    def __init__(self, language: Language, conventions: Conventions, memory: Memory) -> None:
        self._language = language
        self._conventions = conventions
        self._memory = memory
        self.features = lru_cache(1 << 14)(self._features)

    def word(self, word: Word) -> tuple[Word, str]:
        """The host of a word in any form, and its clitics."""
        pos, feats, clitics = self.features(word.pos, word.feats)
        text = word.text
        # Taggers do not name the pronouns of "hacerlo".
        may_have_clitics = clitics or not feats or word_class(pos) == "VERB"
        if self._conventions.clitic_features and may_have_clitics:
            text, found = self._detach(text, clitics)
            if found:
                pos, implied, clitics = self.features(pos, found)
                feats = feats or implied
        lemma = word.lemma and self._conventions.adapt_lemma(word.lemma, pos)
        if lemma and self._language.optional_marks:
            lemma = self._respell(lemma, text)
        if lemma:
            lemma, pos, feats = self.refile(lemma, pos, feats)
        return Word(text, lemma, pos, feats), clitics

    def request(self, request: Request) -> tuple[Request, str]:
        """A request for the host, and the clitics that its answer is to have."""
        word, target = request.word, request.target
        pos, feats, wanted = self.features(word.pos, target.feats)
        if request.is_lemma:
            lemma = self._conventions.adapt_lemma(word.text, pos)
            if lemma != word.text and not wanted:
                # The lemma "quejarse" names its clitic.
                found = dict(self._conventions.detach(self._language.fold(word.text)))
                wanted = self.features(pos, found.get(self._language.fold(lemma), ""))[2]
            lemma, pos, feats = self.refile(lemma, pos, feats)
            word = Word(lemma, "", pos, feats)
        else:
            host, own = self.word(word)
            word = host if pos == word.pos else host._replace(pos=pos)
            wanted = wanted or own
            if word.lemma:
                feats = self.refile(word.lemma, word.pos, feats)[2]
        return Request(word, Target(feats, target.whole), request.is_lemma), wanted

    def as_noun(self, request: Request) -> Request:
        """A word out of context that is asked for its number alone is meant as a noun: wins."""
        word, feats = request.word, request.target.feats
        if word.pos or word.lemma or not self.may_mean_noun(feats):
            return request
        folded = self._language.fold(word.text)
        lexemes = self._memory.with_form(folded)
        if not lexemes or lexemes[0].pos != "VERB":
            return request
        # "Goes" in the plural is the verb's "go", as the noun would stay as it is.
        is_noun = request.is_lemma or any(
            x.pos == "NOUN" and folded not in x.forms.get(feats, (folded,)) for x in lexemes
        )
        return request._replace(word=word._replace(pos="NOUN")) if is_noun else request

    def may_mean_noun(self, feats: str) -> bool:
        return self._language.verbs_serve_as_nouns and feats in ("Number=Plur", "Number=Sing")

    def refile(self, lemma: str, pos: str, feats: str) -> tuple[str, str, str]:
        return self._conventions.refile(lemma, pos, feats, self._find)

    def phrasal(self, request: Request) -> tuple[Request, str]:
        """Take the particles off a phrasal verb that memory lacks."""
        word = request.word
        head, space, rest = word.text.partition(" ")
        is_split = rest and self._language.verb_comes_first
        if is_split and not self._memory.with_form(self._language.fold(word.text)):
            names = features_of(request.target.feats).keys()
            if word.pos == "VERB" or (not word.pos and names & {"Mood", "Tense", "VerbForm"}):
                verb = Word(head, word.lemma.partition(" ")[0], "VERB", word.feats)
                return request._replace(word=verb), space + rest
        return request, ""

    def attach(self, form: str, clitics: str, cell: str = "") -> str:
        if not clitics:
            return form
        host, conventions = self._language.fold(form), self._conventions
        whole = (
            conventions.place(host, clitics, cell) if cell else conventions.attach(host, clitics)
        )
        return self._language.recase(whole, form)

    def _find(self, form: str, pos: str, *, as_lemma: bool = False) -> Table | None:
        folded = self._language.fold(form)
        memory = self._memory
        for lexemes in (memory.with_lemma,) if as_lemma else (memory.with_lemma, memory.with_form):
            for x in lexemes(folded):
                if word_class(x.pos) == pos:
                    return x.as_table()
        return None

    def _respell(self, lemma: str, text: str) -> str:
        """The spelling of the lemma that goes with the word's: зеленый is зелёный for зелёного."""
        fold, marks = self._language.fold, self._language.optional_marks
        folded = fold(lemma)
        known = [fold(lexeme.lemma) for lexeme in self._memory.with_form(fold(text))]
        alike = (own for own in known if own.translate(marks) == folded.translate(marks))
        return lemma if folded in known else self._language.recase(next(alike, folded), lemma)

    def _detach(self, text: str, clitics: str) -> tuple[str, str]:
        """Take off the clitics that are named or, if none are, those that leave a known word."""
        folded = self._language.fold(text)
        splits = self._conventions.detach(folded)
        if splits and (clitics or not self._memory.with_form(folded)):
            known = [split for split in splits if self._memory.with_form(split[0])]
            named = (s for s in (*known, *splits) if self.features("", s[1])[2] == clitics)
            for host, own in named if clitics else known:
                return self._language.recase(host, text), own
        return text, clitics

    def _features(self, pos: str, feats: str) -> tuple[str, str, str]:
        """The part of speech, the host's features and the clitics'."""
        pos, feats = self._conventions.adapt_features(pos, feats)
        if names := self._conventions.clitic_features:
            parsed = parse_feats(feats)
            clitics = {name: parsed.pop(name) for name in names if name in parsed}
            return pos, format_feats(parsed), format_feats(clitics)
        return pos, feats, ""
