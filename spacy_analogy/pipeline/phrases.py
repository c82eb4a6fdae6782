"""Reword a noun phrase: new features or a new word, and agreement all through."""

from collections.abc import Mapping, Sequence
from functools import partial

from spacy.tokens import Doc

from ..corpora.features import format_feats
from ..errors import NoSuchForm
from ..languages.casing import has_vowel, is_shouted
from ..languages.phrases import AGREEMENT, NOUNS, Features, Grammar, Option, Phrase
from ..morphology.engine import Answer, Engine
from ..morphology.hosts import Request
from ..morphology.inflection import Target
from ..morphology.readings import Word
from .edits import Edit, new_feats
from .terms import read_options

_STEM = 3


class Rewording:
    """The phrase with the features `target`, and with other lemmas at the places in `lemmas`."""

    def __init__(
        self,
        engine: Engine,
        grammar: Grammar,
        doc: Doc,
        phrase: Phrase,
        target: Features,
        lemmas: Mapping[int, str],
    ) -> None:
        self._engine, self._grammar, self._doc = engine, grammar, doc
        self._old, self._target = phrase, target
        self._words = phrase.words
        self._members = dict(phrase.members)
        self._replaced: set[int] = set()
        self._texts: dict[int, str] = {}
        """Of the words that change, by place. An empty one goes."""
        self._feats: dict[int, Features] = {}
        for i, lemma in lemmas.items():
            self._replace(i, lemma)

    def edits(self) -> list[Edit]:
        """Raises NoSuchForm, with the reason, if the phrase cannot be said so."""
        feats = self._new_feats()
        self._check(feats)
        self._swap_determiners(feats)
        new = self._old._replace(feats=feats, members=self._members)
        for i in new.members:
            if new.members[i].feats.keys() & {*AGREEMENT, "Degree"}:
                self._texts[i] = self._dress(
                    i, self._grammar.spell(new, i, partial(self._forms, i))
                )
                self._feats[i] = self._features(i, self._grammar.expected(new, i))
            elif i in self._replaced:
                self._texts[i] = self._dress(i, new.members[i].lemma)
        added = self._add_article(new)
        self._move_capital()
        return [*self._join(), *added]

    def _replace(self, i: int, lemma: str) -> None:
        """Take a new word, with the old one's features but for those that are a noun's own."""
        old = self._members[i]
        own = ("Animacy", "Gender") if old.pos in NOUNS else ()
        word = Word(lemma, "", "NOUN", "Case=Nom|Number=Sing") if own else Word(lemma, "", old.pos)
        names = read_options(self._engine, word._replace(pos="PROPN")) if own else []
        options = [*read_options(self._engine, word), *names]
        options.sort(
            key=lambda o: (o.lemma.lower() != lemma.lower(), not o.known, o.lemma != lemma)
        )
        best = options[0] if options else Option(lemma, word.pos, {}, known=False)
        feats = {k: v for k, v in old.feats.items() if k not in own and best.feats}
        feats |= {name: best.feats[name] for name in own if name in best.feats}
        self._members[i] = Option(lemma, best.pos, feats, known=best.known)
        self._replaced.add(i)

    def _new_feats(self) -> Features:
        head = self._old.head
        feats = dict(self._old.feats)
        own = self._members[head].feats
        if head in self._replaced:
            feats |= {
                name: own[name].split(",")[0] for name in ("Animacy", "Gender") if name in own
            }
        is_noun = self._members[head].pos in NOUNS
        wanted = {k: v.split(",")[0] for k, v in self._target.items() if k in AGREEMENT}
        if is_noun and "Gender" in wanted and "Gender" in own:
            # Only a noun with a counterpart changes its gender: niño, niña.
            plan = self._ask(head, {"Gender": wanted["Gender"]}).plan
            if not plan or f"Gender={wanted['Gender']}" not in plan.reading.inherent:
                del wanted["Gender"]
        if is_noun and "Animacy" in own:
            wanted.pop("Animacy", None)
        return feats | wanted

    def _check(self, feats: Features) -> None:
        old, grammar = self._old, self._grammar
        case, number = feats.get("Case"), old.feats.get("Number")
        if feats.get("Number") != number:
            fixed = [
                i for i, o in old.members.items() if grammar.quantifiers.get(o.lemma) == number
            ]
            if old.numeral is not None and grammar.number_after(old.words[old.numeral]) == number:
                fixed.append(old.numeral)
            for i in fixed:
                lemma = old.members[i].lemma if i in old.members else ""
                if (lemma, feats["Number"]) not in grammar.counterparts:
                    raise NoSuchForm(f"{old.words[i].text!r} fixes its number")
        if case and grammar.cases and case not in (*grammar.cases, old.feats.get("Case")):
            raise NoSuchForm(f"no phrase has Case={case}")

    def _swap_determiners(self, feats: Features) -> None:
        """Drop "an" from a plural, and make "every" "all"."""
        grammar, head = self._grammar, self._old.head
        changes = feats.get("Number") != self._old.feats.get("Number")
        for i, option in list(self._members.items()):
            lemma = grammar.counterparts.get((option.lemma.lower(), feats.get("Number", "")))
            is_second = any(j != i and o.pos == "DET" for j, o in self._members.items())
            if head in self._replaced and grammar.rejects(option, partial(self._forms, head)):
                lemma = ""
            elif i == head or lemma is None or not changes or (lemma and is_second):
                continue
            if lemma:
                self._members[i] = option._replace(lemma=lemma, feats=self._cell_of(lemma))
                self._replaced.add(i)
            else:
                del self._members[i]
                self._texts[i] = ""

    def _cell_of(self, determiner: str) -> Features:
        options = read_options(self._engine, Word(determiner, pos="DET"))
        return options[0].feats if options else {}

    def _features(self, i: int, agreement: Features) -> Features:
        """All that one word is to have. Degree is for adjectives, and the rest for the head."""
        option = self._members[i]
        feats = {**option.feats, **agreement}
        for name, value in self._target.items():
            is_own = option.pos == "ADJ" if name == "Degree" else i == self._old.head
            if name not in AGREEMENT and is_own:
                feats[name] = value
        return feats

    def _ask(self, i: int, agreement: Features) -> Answer:
        option, feats = self._members[i], dict(self._features(i, agreement))
        if option.pos in NOUNS:
            feats.pop("Animacy", None)
            if "Gender" not in self._target and option.known:
                feats.pop("Gender", None)
        if i in self._replaced:
            word = Word(option.lemma, "", option.pos, format_feats(feats))
        else:
            word = Word(self._words[i].text, option.lemma, option.pos, format_feats(option.feats))
            named = {"Degree", *agreement, *self._target}
            feats = {name: value for name, value in feats.items() if name in named}
        request = Request(word, Target(format_feats(feats)), is_lemma=i in self._replaced)
        return self._engine.answer([request])[0]

    def _forms(self, i: int, agreement: Features) -> Sequence[str]:
        answer = self._ask(i, agreement)
        forms = [self._engine.finish(form, answer) for form in answer.ranking]
        option = self._members[i]
        if (
            not (forms or option.known or i in self._replaced)
            and self._target.items() <= option.feats.items()
        ):
            return [self._words[i].text]  # The model cannot read it, but need not change it.
        if option.pos == "ADJ" and i not in self._replaced:
            # Máximo and grandísimo share a cell, and the writer has chosen.
            start = self._words[i].lower[:_STEM]
            known = [form for form, p in zip(forms, answer.ranking.values(), strict=True) if p == 1]
            return [form for form in known if form.lower().startswith(start)] or forms
        return forms

    def _dress(self, i: int, form: str) -> str:
        """Case a form that did not come from the word itself."""
        language, text = self._engine.language, self._words[i].text
        if self._is_shouted(i):
            return language.shout(form)
        is_common = self._old.members[i].lemma.islower() and not is_shouted(text)
        is_positional = is_common or self._opens(i)
        return language.capitalize(form) if text[0].isupper() and is_positional else form

    def _is_shouted(self, i: int) -> bool:
        """Whether a word is in capitals that are not its own, as those of "NGO" are."""
        word = self._words[i]
        if len(word.text) == 1 and word.text.isupper() and i < self._old.head:
            return self._is_shouted(i + 1)
        own = word.options[0]
        if own.known:
            is_acronym = own.lemma.isupper() or not has_vowel(own.lemma)
        else:
            # An unknown word in capitals among others in lower case is spelt so: the NASA team.
            around = self._doc[max(word.start - 1, 0) : word.end + 1].text
            is_acronym = self._engine.language.is_acronym(word.text) or not around.isupper()
        is_alone = len(self._old.members) == 1 or i == self._old.head
        return is_shouted(word.text) and (i in self._replaced or not is_alone) and not is_acronym

    def _opens(self, i: int) -> bool:
        return opens_sentence(self._doc, self._words[i].start)

    def _text(self, i: int) -> str:
        return self._texts.get(i, self._words[i].text)

    def _add_article(self, new: Phrase) -> list[Edit]:
        if not (found := self._grammar.article(self._old, new)):
            return []
        (i, article), language = found, self._engine.language
        word, following = self._words[i], self._text(i)
        own = word.options[0].lemma
        if is_shouted(following):
            own = next((o.lemma for o in word.options if o.known and o.lemma.islower()), own)
        text = self._grammar.link(article.lemma, own if is_shouted(following) else following)
        has_capital = following[0].isupper() and own.islower()
        if has_capital and is_shouted(following):
            text = language.shout(text)
        elif has_capital or (following[0].isupper() and self._opens(i)):
            text = language.capitalize(text)
            head = self._words[new.head]
            is_title = i != new.head and head.text.istitle() and head.options[0].lemma.islower()
            if has_capital and not is_title:
                self._texts[i] = language.fold(following[0]) + following[1:]
        feats, head_token = format_feats(article.feats), self._head_token()
        place = word.start, word.start + 1
        return [Edit(*place, text, article.lemma, article.pos, feats, "before", head_token)]

    def _move_capital(self) -> None:
        """From "An" to "old"."""
        for i, text in list(self._texts.items()):
            after = self._text(i + 1) if not text else ""
            if after[:1].islower() and after.islower() and self._words[i].text[0].isupper():
                self._texts[i + 1] = self._engine.language.capitalize(after)

    def _head_token(self) -> int:
        head = self._words[self._old.head]
        return self._doc[head.start : head.end].root.i

    def _join(self) -> list[Edit]:
        """The edits of tokens, with prepositions and articles made one or parted."""
        edits = {i: self._edit(i) for i in sorted(self._texts)}
        i = self._old.preposition
        if i is None or i + 1 not in edits:
            return list(edits.values())
        first, second = self._words[i : i + 2]
        article, is_one = edits[i + 1], first.start == second.start
        language, old = self._engine.language, self._doc[first.start].text
        joined = self._grammar.contract(first.lower, article.text.lower(), was_contracted=is_one)
        if joined and is_one:
            edits[i + 1] = article._replace(text=language.recase(joined, old), lemma="", pos="")
        elif joined and article.text.lower() != second.lower:
            edits[i] = Edit(first.start, first.end, language.recase(joined, old))
            edits[i + 1] = article._replace(text="")
        elif is_one:
            # A morphology of "_" is an empty one, where "" would keep the article's.
            text = language.recase(first.text, old)
            edits[i] = Edit(first.start, first.end, text, first.text, "ADP", "_")
            edits[i + 1] = article._replace(
                text=language.shout(article.text) if is_shouted(old) else article.text,
                lemma=self._members[i + 1].lemma,
                pos="DET",
                feats=format_feats(self._feats[i + 1]),
                place="after",
                head=self._head_token(),
            )
        return list(edits.values())

    def _edit(self, i: int) -> Edit:
        word, text = self._words[i], self._texts[i]
        edit = Edit(word.start, word.end, text)
        if i in self._replaced:
            edit = edit._replace(lemma=self._members[i].lemma, pos=self._members[i].pos)
        if i in self._feats:
            token = self._doc[word.start : word.end].root
            old = {**self._grammar.expected(self._old, i), **self._old.members[i].feats}
            edit = edit._replace(feats=new_feats(token, old, self._feats[i]))
        return edit


def opens_sentence(doc: Doc, i: int) -> bool:
    return bool(doc[i].is_sent_start) or doc[i - 1].text in (".", "!", "?")
