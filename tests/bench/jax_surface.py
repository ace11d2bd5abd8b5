"""The peer for surfaces: compiled JAX, in single precision.

usage: jax_surface.py SCENE SIDE
Prints the best time in milliseconds and then the heights row by row, so that the caller can check the work.
"""
import copy
import re
import sys
from typing import Callable

import jax
import jax.numpy as jnp

from jax_network import Array, Layers, Loss, Scene, fastest

MOST_VALUES_AT_ONCE = 1e8


def moved(scene: Scene, s: Array, t: Array) -> Layers:
    """All other weights stay constants, so that whatever depends on them alone is worked out once."""
    layers = copy.deepcopy(scene.layers)
    for axis, value in zip("xy", (s, t)):
        name = scene.keys["surface"][axis]["parameter"]
        layer, neuron, source = (int(number) - 1 for number in re.findall(r"\d+", name))
        layers[layer][0][neuron][source] = value
    return layers


def sweeps(scene: Scene, loss: Loss, side: int) -> list[Callable[[Array, Array], Array]]:
    """A node at a time, a row at a time, and all at once if that fits the memory."""
    def node(s: Array, t: Array) -> Array:
        return loss(moved(scene, s, t), scene.x, scene.y)

    row = jax.vmap(node, (0, None))
    values = side * side * scene.x.shape[1] * max(len(biases) for _, biases in scene.layers)
    return [
        lambda xs, ys: jax.lax.map(lambda t: jax.lax.map(lambda s: node(s, t), xs), ys),
        lambda xs, ys: jax.lax.map(lambda t: row(xs, t), ys),
        *([jax.vmap(row, (None, 0))] if values <= MOST_VALUES_AT_ONCE else []),
    ]


def main() -> None:
    scene, side = Scene(sys.argv[1]), int(sys.argv[2])
    axes = [scene.keys["surface"][name] for name in "xy"]
    xs, ys = (jnp.linspace(axis["from"], axis["to"], side) for axis in axes)
    ways = [sweep for loss in scene.losses() for sweep in sweeps(scene, loss, side)]
    milliseconds, heights = fastest(ways, xs, ys)
    print(milliseconds, *heights.ravel().tolist())


if __name__ == "__main__":
    main()
