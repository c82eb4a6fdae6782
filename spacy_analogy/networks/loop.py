"""The training loop of the classifier and the regressor, for any embedder."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import torch
from pydantic import BaseModel, ConfigDict, Field, PositiveInt
from torch import Tensor, nn

from ..progress import tracked

Loss = Callable[[Tensor, Tensor], Tensor]
"""From the vectors of a batch's distinct words, (n_words, width), and its examples, whose first
four columns number those words, to a scalar."""


class Schedule(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    steps: PositiveInt
    batch_size: PositiveInt
    learn_rate: float = Field(gt=0, allow_inf_nan=False)
    """The peak: the rate rises over the first tenth of the steps and then falls to nothing."""


@contextmanager
def seeded(seed: int) -> Iterator[None]:
    """Fix torch's random numbers within the block, and give the caller's back after it."""
    with torch.random.fork_rng(devices=[]):
        torch.default_generator.manual_seed(seed)
        yield


def fit(
    network: nn.Module,
    loss: Loss,
    embedder: nn.Module,
    words: Tensor,
    examples: Tensor,
    schedule: Schedule,
    *,
    seed: int = 0,
) -> None:
    """Train `network`, and whatever is not frozen in `embedder`, to lower `loss`.

    `words` has a row for each word, in the form that `embedder` takes: letters for a
    `CharacterEmbedder`, numbers for an `nn.Embedding`, or fixed vectors for `nn.Identity`.
    `examples` is (n_examples, 4 or more): the rows of a, b, c and d, then whatever `loss` needs.
    """
    if not len(examples):
        raise ValueError("There are no analogies to train on.")
    weights = [x for x in (*network.parameters(), *embedder.parameters()) if x.requires_grad]
    optimizer = torch.optim.Adam(weights, betas=(0.9, 0.98), fused=True)
    steps = tracked(range(schedule.steps), type(network).__name__)
    with seeded(seed), torch.enable_grad():
        for step, batch in zip(steps, _batches(examples, schedule.batch_size), strict=False):
            done = (step + 0.5) / schedule.steps
            optimizer.param_groups[0]["lr"] = schedule.learn_rate * min(
                done / 0.1, (1 - done) / 0.9
            )
            distinct, places = batch[:, :4].unique(return_inverse=True)
            optimizer.zero_grad()
            loss(embedder(words[distinct]), torch.cat([places, batch[:, 4:]], dim=1)).backward()
            optimizer.step()
    optimizer.zero_grad()


def reorder(quadruples: Tensor, orders: Tensor) -> Tensor:
    """Put each of (n, 4) quadruples in one of (n_orders, 4) orders, drawn at random."""
    return quadruples.gather(1, orders[torch.randint(len(orders), (len(quadruples),))])


def _batches(examples: Tensor, size: int) -> Iterator[Tensor]:
    while True:
        for chosen in torch.randperm(len(examples)).split(size):
            yield examples[chosen]
