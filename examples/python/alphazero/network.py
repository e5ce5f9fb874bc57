"""A small network with a policy and a value, trained by Adam."""

from itertools import pairwise

import numpy as np
import numpy.typing as npt

Floats = npt.NDArray[np.float32]
Masks = npt.NDArray[np.int8]

WIDTHS = (256, 256, 128)
LEARNING_RATE = 1e-3
WEIGHT_DECAY = 1e-2
MOMENTUM, SQUARES_MOMENTUM = 0.9, 0.99


class Network:
    """Dense layers. The last has a number for each action, and one for the value."""

    def __init__(self, inputs: int, actions: int, random: np.random.Generator) -> None:
        sizes = list(pairwise((inputs, *WIDTHS, actions + 1)))
        self.weights = [random.standard_normal(it, np.float32) * it[0] ** -0.5 for it in sizes]
        self.biases = [np.zeros(outputs, np.float32) for _, outputs in sizes]
        self.means = [np.zeros_like(it) for it in self.weights + self.biases]
        self.squares = [np.ones_like(it) * 1e-4 for it in self.means]

    def __call__(self, observations: Floats, masks: Masks) -> tuple[Floats, Floats]:
        """The odds of each action, and the mover's expected result from -1 to 1."""
        return heads(self.layers(observations)[-1], masks)

    def layers(self, observations: Floats) -> list[Floats]:
        layers = [observations.reshape(len(observations), -1)]
        for weights, biases in zip(self.weights, self.biases, strict=True):
            sums = layers[-1] @ weights + biases
            layers.append(sums if weights is self.weights[-1] else np.maximum(sums, 0))
        return layers

    def learn(self, observations: Floats, masks: Masks, policies: Floats, results: Floats) -> None:
        """One step against the policy's cross-entropy and the value's squared error."""
        *inputs, outputs = self.layers(observations)
        odds, values = heads(outputs, masks)
        error = np.column_stack([odds - policies, 2 * (values - results) * (1 - values**2)])
        error /= len(error)
        of_weights: list[Floats] = []
        of_biases: list[Floats] = []
        for weights, below in zip(reversed(self.weights), reversed(inputs), strict=True):
            of_weights.insert(0, below.T @ error)
            of_biases.insert(0, error.sum(axis=0))
            error = error @ weights.T * (below > 0)

        parameters, gradients = self.weights + self.biases, of_weights + of_biases
        for it, slope, mean, square in zip(
            parameters, gradients, self.means, self.squares, strict=True
        ):
            # The small terms keep the averages of idle units from the slow subnormal numbers.
            mean += (1 - MOMENTUM) * (slope - mean) + 1e-20
            square += (1 - SQUARES_MOMENTUM) * (slope**2 - square) + 1e-16
            it -= LEARNING_RATE * (mean / np.sqrt(square) + WEIGHT_DECAY * it)


def heads(outputs: Floats, masks: Masks) -> tuple[Floats, Floats]:
    logits = np.where(masks, outputs[:, :-1], np.float32(-1e9))
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True), np.tanh(outputs[:, -1])
