"""Lim et al.'s (2019) regressor, which solves a : b :: c : x as x = k(f1(a, b), f2(a, c))."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from .classifier import VALID_FORMS
from .loop import reorder

# Cosines lie within 2 of each other, which is too little for a softmax to choose a word.
_SHARPNESS = 15.0


class Regressor(nn.Module):
    forms = VALID_FORMS
    """The orders in which it learns each analogy."""

    def __init__(self, width: int, *, hidden_width: int = 256) -> None:
        super().__init__()
        self.f1 = nn.Linear(2 * width, hidden_width)
        self.f2 = nn.Linear(2 * width, hidden_width)
        self.k = nn.Linear(2 * hidden_width, width)

    def forward(self, stack: Tensor) -> Tensor:
        """The vectors of a, b and c, (n, 3, width), to that of x, (n, width)."""
        a, b, c = stack.unbind(1)
        links = [self.f1(torch.cat([a, b], dim=1)), self.f2(torch.cat([a, c], dim=1))]
        return self.k(torch.cat(links, dim=1).relu())

    def contrastive_loss(
        self, vectors: Tensor, quadruples: Tensor, rivals: Tensor | None = None
    ) -> Tensor:
        """The cross-entropy of retrieving d from among all the words of the batch.

        It keeps words apart, so the embedder can learn too. `rivals` are the vectors of further
        words to choose among, none of which is in the batch.
        """
        x, d = self._solve_any_form(vectors, quadruples)
        words = vectors if rivals is None else torch.cat([vectors, rivals])
        return F.cross_entropy(_SHARPNESS * F.normalize(x) @ F.normalize(words).T, d)

    def squared_loss(self, vectors: Tensor, quadruples: Tensor) -> Tensor:
        """The mean squared error, for a frozen embedder: any other would merge all words."""
        x, d = self._solve_any_form(vectors, quadruples)
        return F.mse_loss(x, vectors[d])

    def _solve_any_form(self, vectors: Tensor, quadruples: Tensor) -> tuple[Tensor, Tensor]:
        forms = reorder(quadruples, self.forms)
        return self(F.embedding(forms[:, :3], vectors)), forms[:, 3]


class ResidualRegressor(Regressor):
    """Starts from b - a + c, and learns the weights of that sum and a correction to it.

    Fixed word vectors come with few pairs to learn from, which the plain network memorises. In
    training, the correction sees them through Gaussian noise with the deviation `noise`.
    """

    # Without a : c :: b : d, it can learn that the answer is more like c than like b.
    forms = torch.tensor([(0, 1, 2, 3), (1, 0, 3, 2), (2, 3, 0, 1), (3, 2, 1, 0)])

    def __init__(self, width: int, *, hidden_width: int = 128, noise: float = 1.0) -> None:
        super().__init__(width, hidden_width=hidden_width)
        self.noise = noise
        self.gains = nn.Parameter(torch.tensor([-1.0, 1.0, 1.0]))
        nn.init.zeros_(self.k.weight)
        nn.init.zeros_(self.k.bias)

    def forward(self, stack: Tensor) -> Tensor:
        seen = stack + self.noise * torch.randn_like(stack) if self.training else stack
        return self.gains @ stack + super().forward(seen)
