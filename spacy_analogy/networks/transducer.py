"""The edit transducer: a hard-attention network after Makarov and Clematide (2018).

It reads a word with a pointer and emits COPY, DELETE and INSERT(letter) until END. A second head
tells which cell of a paradigm a word is in.
"""

import os
from dataclasses import dataclass
from functools import partial

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from .batches import Batch, Words, mark
from .symbols import COPY, DELETE, END, UNKNOWN_LETTER, Symbols

# A forked child hangs in its first parallel operation if the parent has used torch's threads.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=partial(torch.set_num_threads, 1))


@dataclass(frozen=True)
class Widths:
    letter: int = 64
    encoder: int = 64
    """Of each direction."""
    decoder: int = 128
    features: int = 96


class Transducer(nn.Module):
    """Dropout is an argument, not a mode, so that threads can share one network."""

    def __init__(self, symbols: Symbols, widths: Widths) -> None:
        super().__init__()
        self.symbols = symbols
        self.widths = widths
        self.cell_rows = mark(symbols, symbols.cells)
        n_features, state = len(symbols.features), 2 * widths.encoder
        self.embed_letter = nn.Embedding(symbols.n_actions, widths.letter)
        self.forwards = nn.LSTM(widths.letter, widths.encoder, batch_first=True)
        self.backwards = nn.LSTM(widths.letter, widths.encoder, batch_first=True)
        self.embed_job = _perceptron(2 * n_features, 2 * widths.features, widths.features)
        self.embed_action = nn.Embedding(symbols.n_actions, widths.letter)
        self.decoder = nn.LSTM(
            state + widths.letter + widths.features, widths.decoder, batch_first=True
        )
        self.choose = _perceptron(
            widths.decoder + state + widths.features, widths.decoder, symbols.n_actions
        )
        self.embed_cell = _perceptron(n_features, widths.features, widths.features)
        self.embed_word = nn.Linear(state, widths.features)

    def forward(self, batch: Batch, dropout: float = 0.0) -> Tensor:
        """The negative log probability of each job's actions and hidden cell: (n_jobs,)."""
        states = self.encode(batch.words, dropout)
        rows = torch.arange(len(states))[:, None]
        job = self.embed_job(batch.words.features)[:, None].expand(-1, batch.actions.shape[1], -1)
        previous = F.pad(batch.actions[:, :-1].clamp(min=0), (1, 0), value=END)
        at_end = batch.pointers == batch.words.lengths[:, None]
        pointed = states[rows, batch.pointers]
        hidden = _run(self.decoder, self._decoder_inputs(pointed, previous, job))
        logits = self._logits(_drop(hidden, dropout), pointed, job, at_end)
        loss = F.cross_entropy(logits.mT, batch.actions, ignore_index=-1, reduction="none").sum(1)
        if (batch.cells >= 0).any():
            cells = self.tag(states, batch.words.lengths)
            loss = loss + F.cross_entropy(cells, batch.cells, ignore_index=-1, reduction="none")
        return loss

    def encode(self, words: Words, dropout: float = 0.0) -> Tensor:
        """Each letter in its context: (n_words, n_letters + 1, 2 * encoder)."""
        letters = words.letters
        if dropout:
            # Teaches the network to copy letters that it has never seen.
            letters = letters.masked_fill(torch.rand(letters.shape) < 0.01, UNKNOWN_LETTER)
        embedded = _drop(self.embed_letter(letters), dropout)
        # Mirroring each word within its padding is exact, and twice as fast as packed sequences.
        rows = torch.arange(len(letters))[:, None]
        mirror = (words.lengths[:, None] - torch.arange(letters.shape[1])) % letters.shape[1]
        backwards = _run(self.backwards, embedded[rows, mirror])[rows, mirror]
        return _drop(torch.cat([_run(self.forwards, embedded), backwards], dim=2), dropout)

    def step(
        self,
        pointed: Tensor,
        previous: Tensor,
        job: Tensor,
        at_end: Tensor,
        memory: tuple[Tensor, Tensor],
    ) -> tuple[Tensor, tuple[Tensor, Tensor]]:
        """Logits of the next action, (n_words, n_actions), and the decoder's new memory."""
        inputs = self._decoder_inputs(pointed, previous, job)
        # For a single step, the LSTM module spends more on set-up than on arithmetic.
        memory = torch.lstm_cell(inputs, memory, *self.decoder.parameters())
        return self._logits(memory[0], pointed, job, at_end), memory

    def tag(self, states: Tensor, lengths: Tensor) -> Tensor:
        """Logits of the cell that each encoded word is in: (n_words, n_cells)."""
        width = self.widths.encoder
        ends = [states[torch.arange(len(states)), lengths, :width], states[:, 0, width:]]
        return self.embed_word(torch.cat(ends, dim=1)) @ self.embed_cell(self.cell_rows).T

    def _decoder_inputs(self, pointed: Tensor, previous: Tensor, job: Tensor) -> Tensor:
        return torch.cat([pointed, self.embed_action(previous), job], dim=-1)

    def _logits(self, hidden: Tensor, pointed: Tensor, job: Tensor, at_end: Tensor) -> Tensor:
        logits = self.choose(torch.cat([hidden, pointed, job], dim=-1))
        barred = torch.zeros_like(logits)
        barred[..., END] = ~at_end
        barred[..., COPY] = barred[..., DELETE] = at_end
        return logits - 1e4 * barred


def _run(lstm: nn.LSTM, inputs: Tensor) -> Tensor:
    """The LSTM's output at each step."""
    if torch.is_grad_enabled():
        return lstm(inputs)[0]
    # The module keeps buffers for each shape that it meets: a gigabyte, as batches of words vary.
    weights = list(lstm.parameters())
    memory = (inputs.new_zeros(len(inputs), lstm.hidden_size),) * 2
    outputs = []
    for step in inputs.unbind(1):
        memory = torch.lstm_cell(step, memory, *weights)
        outputs.append(memory[0])
    return torch.stack(outputs, dim=1)


def _perceptron(n_in: int, n_hidden: int, n_out: int) -> nn.Module:
    return nn.Sequential(nn.Linear(n_in, n_hidden), nn.ReLU(), nn.Linear(n_hidden, n_out))


def _drop(values: Tensor, rate: float) -> Tensor:
    """Drop the same units at every step, which also saves drawing a number for each."""
    if not rate:
        return values
    return values * F.dropout(values.new_ones(len(values), 1, values.shape[2]), rate)
