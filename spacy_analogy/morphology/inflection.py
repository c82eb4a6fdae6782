"""From the readings of a word and the features wanted to its forms, by the cheapest sure step."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ..languages import Language
from ..languages.base import add_features
from ..languages.casing import has_vowel, is_shouted
from ..languages.lexicon import Table
from .cache import BatchCache
from .cells import LEMMA
from .exemplars import Exemplars
from .inventory import Inventory, conflicts, features_of
from .paradigms.prediction import Advice, Predictor
from .parts import Parts
from .queries import Query, make_query
from .ranking import gather_evidence
from .readings import Reading

Analogy = tuple[str, str, str, str]

_FAR_FETCHED = 5.5
"""A known homograph that costs this much more is not meant: "Haus" has no past through hausen."""
_TENSE_SWAPS = ("Tense=Pres", "Tense=Fut"), ("Tense=Fut", "Tense=Pres")
_INDICATIVE = features_of("Mood=Ind|VerbForm=Fin")


class Target(NamedTuple):
    feats: str
    whole: bool = False
    """Whether it came with a part of speech, as data sets' tags do. Such a tag, if it names a
    cell in full, takes nothing over from the source."""


class Plan(NamedTuple):
    """A reading, and the cells that may be meant, best first."""

    reading: Reading
    cells: tuple[str, ...]


class Inflector:
    def __init__(
        self, parts: Parts, inventory: Inventory, exemplars: Exemplars, language: Language
    ) -> None:
        self._parts = parts
        self._exemplars = exemplars
        self._inventory = inventory
        self._language = language
        self._fold = language.fold
        self.predictor = Predictor(parts.memory)
        self.forget()

    def forget(self) -> None:
        self._ranked: BatchCache[Query, dict[str, float]] = BatchCache()
        # The shortcut asks first, and leaves what is unsure to a batch.
        self._advise = lru_cache(1 << 13)(self.predictor.advise)

    def plan(
        self, readings: Sequence[Reading], target: Target, *, lacking: bool = False
    ) -> Plan | str:
        """Pick the reading that best suits the target, or say why it has no such form.

        With `lacking`, the cells need only exist in the word's class.
        """
        options = []
        reasons = []
        least = min((reading.cost for reading in readings), default=0.0)
        for reading in readings:
            if reading.lexeme and not reading.lexeme.added and reading.cost > least + _FAR_FETCHED:
                continue
            if reading.pos == "NOUN" and self._language.nouns_change_gender:
                reading = self._with_gender(reading, self._inventory.split("NOUN", target.feats)[1])
            cells = self._inventory.cells(reading.pos, reading.lexeme)
            if not cells.cells:
                reasons.append("it does not inflect")
                continue
            feats, own = self._inventory.split(reading.pos, target.feats)
            match = cells.match(
                feats, "" if target.whole and cells.is_cell(feats) else reading.cell
            )
            if match.reason:
                reasons.append(match.reason)
                continue
            names = features_of(feats).keys()
            cost = reading.cost + 2.5 * match.ignored
            if reading.cell != LEMMA:
                # "spielen" in the past is "spielten": its indicative reading has a tense to change.
                own_features = features_of(reading.cell)
                is_plain = not conflicts(own_features, _INDICATIVE)
                is_plain &= "Connegative" not in own_features
                cost += 1.5 * (not is_plain or not names <= own_features.keys())
            is_auxiliary = reading.lexeme is not None and reading.lexeme.pos == "AUX"
            if reading.pos == "VERB" and not is_auxiliary and names <= {"Case", "Number"}:
                # Whoever asks for the plural of "book" means the noun; all the more for a guess.
                cost += 3 if reading.lexeme else 4
            options.append((cost, reading._replace(inherent=reading.inherent or own), match))
        if not options:
            return reasons[0] if reasons else "the model does not inflect such a word"
        _, reading, match = min(options, key=lambda option: option[0])
        lexeme, matched = reading.lexeme, match.cells
        if lexeme and lexeme.complete and not lacking:
            matched = tuple(cell for cell in matched if cell in lexeme.forms)
            # The first person of a perfective verb is in the future, as it has no present.
            matched = matched or tuple(cell for cell in match.others if cell in lexeme.forms)[:1]
            fixed = conflicts(features_of(target.feats), features_of(lexeme.inherent))
            if not matched and "Aspect" in fixed and reading.cell == LEMMA:
                # Whoever mistakes the aspect also takes the present for the future, or the reverse.
                swapped = (c.replace(*pair) for c in match.cells for pair in _TENSE_SWAPS)
                matched = tuple(cell for cell in swapped if cell in lexeme.forms)
            if not matched:
                return f"the {lexeme.pos} {lexeme.lemma!r} lacks that form"
            if "Number=Ptan" in target.feats:
                matched = tuple(sorted(matched, key=lambda c: lexeme.lemma not in lexeme.forms[c]))
            # A pronoun of another person or gender is another word.
            if fixed and reading.cell != LEMMA and reading.pos not in self._inventory.open:
                return f"the {fixed[0]} of {lexeme.lemma!r} is fixed"
        return Plan(reading, matched)

    def rank(self, wanted: Sequence[tuple[Reading, str]]) -> list[dict[str, float]]:
        """The forms of each reading in its cell, best first, cased as the lemma is."""
        ranked = [self.recall(reading, cell) for reading, cell in wanted]
        missing = [i for i, forms in enumerate(ranked) if not forms]
        made = self._ranked.map(self._make, [self.query(*wanted[i]) for i in missing])
        for i, forms in zip(missing, made, strict=True):
            reading = wanted[i][0]
            like = reading.lemma or reading.text
            ranked[i] = {self._recase(form, like, reading): p for form, p in forms.items()}
        return ranked

    def query(self, reading: Reading, cell: str) -> Query:
        return make_query(reading, cell, self._fold)

    def follow(self, query: Query) -> tuple[dict[str, float], Advice]:
        """The forms that paradigms or a user's word are sure of, if any, and what they advise."""
        advice = self._advise(query)
        if form := self.predictor.follow_user(query):
            return {form: 0.9} | {f: p / 10 for f, p in advice.shares.items() if f != form}, advice
        if advice.shares and advice.sure >= self._parts.sureness:
            return advice.widen(advice.shares), advice
        return {}, advice

    def dress(self, form: str, reading: Reading) -> str:
        """Case a form as the word that was asked about is cased."""
        if self._fold(form) == self._fold(reading.text) and not is_shouted(form):
            return reading.text
        text, lexeme = reading.text, reading.lexeme
        if text == reading.lemma or (lexeme and lexeme.is_cased_as(text)):
            return form
        return self._recase(self._fold(form), text, reading)

    def explain(self, reading: Reading, cell: str, form: str) -> Analogy | None:
        """A known pair that inflects as the lemma does to `form`; its own if it has no like."""
        if not reading.lemma or not form:
            return None
        words = self._fold(reading.lemma), self._fold(form)
        lexeme = reading.lexeme
        if lexeme is None and not any(self._parts.memory.added_like(words[0])):
            lexeme = self.predictor.entry(*words, reading.pos, cell)
        pair = self._exemplars.explain(*words, reading.pos, cell, lexeme)
        if pair is None and reading.lexeme and form in reading.lexeme.forms.get(cell, ()):
            pair = reading.lemma, form
        return (*pair, reading.lemma, form) if pair else None

    def _with_gender(self, reading: Reading, own: str) -> Reading:
        """A noun's counterpart of the wanted gender, as niña is of niño; or the noun, at a cost."""
        is_other = conflicts(features_of(own), features_of(reading.inherent))
        if not own or (reading.lexeme and not is_other):
            return reading
        memory, lemma = self._parts.memory, self._fold(reading.lemma)
        for holder in memory.with_form(lemma) if reading.lexeme else ():
            for x in memory.with_lemma(self._fold(holder.lemma)) if holder.pos == "NOUN" else ():
                if x.pos == "NOUN" and x.inherent == own:
                    # Or "juez", which is a variant of "jueza", would stay as it is.
                    text = (x.forms.get(reading.cell) or (x.lemma,))[0]
                    text = self._language.recase(self._fold(text), reading.text)
                    return reading._replace(text=text, lemma=x.lemma, inherent=own, lexeme=x)
        if self._language.agrees_like_adjective(lemma, own):
            adjective = next((x for x in memory.with_lemma(lemma) if x.pos == "ADJ"), None)
            if adjective or not reading.lexeme:
                cell = reading.cell
                cell = cell if cell == LEMMA else add_features(cell, reading.inherent)
                return reading._replace(pos="ADJ", cell=cell, inherent="", lexeme=adjective)
        return reading._replace(cost=reading.cost + 2.5 * bool(is_other))

    def recall(self, reading: Reading, cell: str) -> dict[str, float]:
        """The forms that need no making: those in memory, the word itself and its lemma."""
        forms = reading.lexeme.forms.get(cell, ()) if reading.lexeme else ()
        if len(forms) > 1:
            forms = tuple(self._language.order(forms, reading.text))
        if cell == reading.cell != LEMMA:
            # A word that is in the wanted form stays, even if it is the rarer variant.
            own = [form for form in forms if self._fold(form) == self._fold(reading.text)]
            like = reading.lemma or reading.text
            forms = (*own, *forms) or (self._language.recase(self._fold(reading.text), like),)
        elif (
            not forms
            and reading.lemma
            and (cell == LEMMA or self._exemplars.holds_lemma(reading.pos, cell))
        ):
            forms = (reading.lemma,)
        elif not forms and reading.lemma and reading.pos in ("NOUN", "PROPN"):
            lemma = reading.text if is_shouted(reading.text) else reading.lemma
            made = self._language.inflect_new_noun(lemma, cell, self._find_noun)
            forms = tuple(self._recase(self._fold(f), reading.lemma, reading) for f in made)
        return dict.fromkeys(forms, 1.0)

    def _find_noun(self, folded: str) -> Table | None:
        nouns = (x.as_table() for x in self._parts.memory.with_lemma(folded) if x.pos == "NOUN")
        return next(nouns, None)

    def _recase(self, form: str, like: str, reading: Reading) -> str:
        is_initials = reading.pos in ("NOUN", "PROPN") and self._language.is_acronym(like)
        is_known = reading.lexeme and reading.lexeme.complete and has_vowel(like)
        if is_initials and not is_known and form.startswith(self._fold(like)):
            return like + form[len(like) :]
        return self._language.recase(form, like)

    def _make(self, queries: list[Query]) -> list[dict[str, float]]:
        rankings, advice = zip(*map(self.follow, queries), strict=True)
        unsure = [i for i, ranking in enumerate(rankings) if not ranking]
        asked, backing = [queries[i] for i in unsure], [advice[i] for i in unsure]
        evidence = gather_evidence(self._parts, self._exemplars, asked, backing)
        made = list(rankings)
        for i, item in zip(unsure, evidence, strict=True):
            made[i] = advice[i].widen(item.rank(self._parts.ranking))
        return made
