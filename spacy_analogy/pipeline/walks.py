"""Go outward from one reading of a head, gather the words that agree, and count what does not fit.

Inside the span, or where the parse attaches a word to the head, everything must be accounted for.
Beyond that a walk goes only as far as words surely agree.
"""

from collections.abc import Callable

from ..languages.phrases import NOUNS, Grammar, Option, Phrase, Term, clashes

CLASH = 6.0
_GAP = 9.0
_GAP_BEFORE_ADJECTIVE = 5.5
"""Less, as in "der von mir gekaufte Wagen"."""
_OBJECT = 3.0
"""More, where a preposition inside the span has the head for its object."""
_IDLE = 0.5
_TAIL = 1.5
_NOUN_IN_TAIL = 4.0
_CONTEXT = -3.0
"""What a word outside the span gains by agreeing."""
FUNCTION_WORDS = ("ADP", "AUX", "CCONJ", "DET", "PRON", "PUNCT", "SCONJ")
_QUOTES = frozenset('"„“”«»‚‘')


class Walk:
    def __init__(self, grammar: Grammar, phrase: Phrase, inside: range) -> None:
        self.grammar, self.phrase, self.inside = grammar, phrase, inside
        self.words, self.head = phrase.words, phrase.head
        self.members = dict(phrase.members)
        self.cost = 0.0
        self.in_gap = False
        """Whether the last word belongs to some other phrase."""
        self.owner: Term | None = None
        """That phrase's noun, which has first claim to the modifiers next to it."""

    def fit(self, i: int, admits: Callable[[Option], bool]) -> tuple[Option | None, int]:
        """A word's best option as a modifier, and in how many features it fails to agree."""
        word = self.words[i]
        between = range(*sorted((word.start, self.words[self.head].start)))
        if not self.is_attached(i) and (word.noun in between[1:] or self.is_owned(word)):
            return None, 0
        expected = self.grammar.expected(self.phrase, i)
        fits = [(o, clashes(o.feats, expected)) for o in word.options if admits(o)]
        return min(fits, key=lambda fit: fit[0].cost + CLASH * fit[1], default=(None, 0))

    def take(self, i: int, option: Option, wrong: int = 0) -> None:
        self.members[i] = option
        self.cost += 0.5 * min(option.cost, 2) + CLASH * wrong + _CONTEXT * (i not in self.inside)

    def enter_gap(self, word: Term) -> None:
        self.in_gap = True
        if word.pos == "ADP" or word.pos in NOUNS:
            self.owner = word if word.pos in NOUNS else None

    def is_owned(self, word: Term) -> bool:
        return self.owner is not None and any(
            not clashes(option.feats, noun.feats)
            for noun in self.owner.options
            if noun.pos in NOUNS and "Number" in noun.feats
            for option in word.options
            if self.grammar.modifies(option)
        )

    def is_attached(self, i: int) -> bool:
        head = self.words[self.head]
        return self.words[i].noun in range(head.start, head.end)

    def is_sure(self, i: int, option: Option) -> bool:
        """Whether a word is likely this, and no verb as "liebe" is in "ich liebe Hunde"."""
        margin = 4 if i and self.words[i - 1].pos == "PRON" else 1
        return option.cost <= 2.5 and not any(
            other.feats.get("VerbForm") in ("Fin", "Inf") and other.cost < option.cost + margin
            for other in self.words[i].options
            if option.pos != "DET"
        )


class Leftward(Walk):
    def __init__(self, grammar: Grammar, phrase: Phrase, inside: range) -> None:
        super().__init__(grammar, phrase, inside)
        self.reach = min([inside.start, *filter(self.is_attached, range(self.head))])
        self.start = self.head
        self.is_closed = self.is_possessed = False
        self.doubtful: dict[int, Option] = {}
        """They count once a word further left turns out to belong to the phrase."""

    def go(self) -> tuple[Phrase, float]:
        for i in reversed(range(self.head)):
            if not self._step(i):
                break
        numeral, before = self.phrase.numeral, self.start - 1
        phrase = self.phrase._replace(
            members=self.members,
            numeral=numeral if numeral is not None and numeral >= self.start else None,
            preposition=before if before >= 0 and self._is_preposition(before) else None,
            start=self.start,
            is_possessed=self.is_possessed,
        )
        return phrase, self.cost

    def _step(self, i: int) -> bool:
        """Account for one word, and say whether to go on."""
        grammar, word, is_given = self.grammar, self.words[i], i >= self.reach
        if self.is_closed and not (is_given or grammar.predeterminers.fullmatch(word.lower)):
            return False
        option, wrong = self.fit(i, grammar.modifies)
        if option and not option.feats and option.cost > 2.5 and not is_given:
            # "Die Londoner Börse", but "weil die Lehrer Bücher lesen".
            option = None if self.phrase.feats.get("Number") == "Plur" else option
        is_idle = not self.in_gap and self._is_idle(i)
        is_possessor = not self.in_gap and grammar.is_possessor(word)
        if option and not wrong and not ((is_idle or is_possessor) and option.cost > 2):
            self._agree(i, option)
        elif is_possessor or (self.is_possessed and self.is_owned(word)):
            self._extend(i, _IDLE)
            self.is_possessed, self.owner = True, self.owner if self.is_owned(word) else word
            if not grammar.agrees_past_possessor:
                self._leave_to_possessor(i)
                return False
        elif is_idle:
            is_sure = grammar.is_fixed(word) and word.noun is None and word.pos != "PROPN"
            if (
                is_given
                or i == self.phrase.numeral
                or (is_sure and self.is_sure(i, word.options[0]))
            ):
                self._extend(i, _IDLE)
        elif is_given and (not self.in_gap or self.is_attached(i)) and self._is_slip(word, option):
            self._agree(i, option or word.options[0], wrong or 1)
        elif i <= self.reach and self._is_preposition(i):
            if word.lower in grammar.government and i + 1 in self.doubtful:
                self._extend(i + 1)
            return False
        elif is_given:
            if not self.in_gap and i in self.inside:
                is_extended = self.start < self.head and self.words[self.start].pos != "DET"
                self.cost += _GAP_BEFORE_ADJECTIVE if is_extended else _GAP
                self.cost += _OBJECT * self._is_preposition(i)
            self.enter_gap(word)
        else:
            return False
        return True

    def _leave_to_possessor(self, i: int) -> None:
        """The words before are its own, unless they lead up to it: "the numbers on my account"."""
        before = self.words[self.inside.start + 1 : i]
        is_joined = bool(before) and (before[-1].pos == "CCONJ" or before[-1].text == ",")
        self.cost += _GAP * (is_joined or any(word.pos == "ADP" for word in before))

    def _is_slip(self, word: Term, option: Option | None) -> bool:
        """Whether a word is surely a modifier, though it does not agree: "das alt Haus"."""
        return word.pos in ("ADJ", "DET") or (
            option is not None and option.cost < 1 and word.noun != -1
        )

    def _agree(self, i: int, option: Option, wrong: int = 0) -> None:
        if i < self.reach and not self.is_sure(i, option):
            self.doubtful[i] = option
            return
        self.take(i, option, wrong)
        self._extend(i)
        self.in_gap = False
        self.is_closed |= self.grammar.openers.fullmatch(self.words[i].lower) is not None

    def _extend(self, i: int, cost: float = 0.0) -> None:
        self.members |= self.doubtful
        self.start = i
        self.cost += cost * (i in self.inside)

    def _is_preposition(self, i: int) -> bool:
        return self.words[i].pos == "ADP" or self.words[i].lower in self.grammar.government

    def _is_compound(self, word: Term, after: Term) -> bool:
        return self.grammar.has_open_compounds and word.pos in NOUNS and after.pos in NOUNS

    def _is_idle(self, i: int) -> bool:
        """Whether a word may stand inside the phrase without agreeing."""
        word, after = self.words[i], self.words[i + 1]
        is_figure = word.text[0].isdigit() and word.pos not in NOUNS
        if word.text in _QUOTES or is_figure or self.grammar.is_fixed(word):
            return True
        if i in self.inside and (word.pos in ("ADV", "PART") or self._is_compound(word, after)):
            return True
        is_attribute = after.best("ADJ", "ADV", "NUM", "VERB") or self.grammar.is_fixed(after)
        if i + 1 == self.head or after.pos == "DET" or not is_attribute:
            return False
        is_adverbial = not self.is_attached(i) and any(
            o.pos == "ADJ" and o.cost < 2 and not self.grammar.modifies(o) for o in word.options
        )
        return is_adverbial or word.pos in ("ADV", "CCONJ", "PART") or word.text in (",", "/")


class Rightward(Walk):
    def go(self) -> tuple[Phrase, float]:
        end = self.head + 1
        for i in range(end, len(self.words)) if self.grammar.has_followers else ():
            word = self.words[i]
            if option := self._follower(i, is_next=i - 1 == end):
                self.take(i, option)
                end = end if self.in_gap else i + 1
            elif word.pos in ("ADV", "CCONJ", "PART") or word.text == ",":
                continue
            elif word.pos in ("AUX", "PRON", "PUNCT", "SCONJ", "VERB"):
                break
            else:
                self.enter_gap(word)
        if end in self.inside:
            word = self.words[end]
            is_noun = word.pos not in FUNCTION_WORDS and word.best(*NOUNS) is not None
            self.cost += _NOUN_IN_TAIL if is_noun else _TAIL
        return self.phrase._replace(members=dict(sorted(self.members.items()))), self.cost

    def _follower(self, i: int, *, is_next: bool) -> Option | None:
        option, wrong = self.fit(i, self.grammar.follows)
        if option is None or wrong:
            return None
        if self.is_attached(i):
            return option
        if self.in_gap:
            # "De carreras rojo" ends in the head's adjective, but "de buena madera" has none.
            return option if self.owner and i in self.inside and option.pos == "ADJ" else None
        if is_next and self.words[i - 1].pos in ("CCONJ", "PUNCT") and i - 2 == self.head:
            # Only a participle is set off from its noun: дом, построенный отцом.
            return option if option.feats.get("VerbForm") == "Part" else None
        if i in self.inside:
            return option
        return option if self.grammar.follows_in_text(option) and self.is_sure(i, option) else None
