"""The peer for surfaces: compiled JAX on the scene that Downhill is timed on.

usage: jax_surface.py SCENE SIDE
Prints the best time in milliseconds and the sum of all heights, so that the caller can check the work.
"""
import json
import sys
import time
from typing import Any, Callable

import jax
import jax.numpy as jnp

REPEATS = 7


def formulations(scene: dict[str, Any]) -> list[Callable[[Any, Any], Any]]:
    """The natural ways to write the surface; the fastest one counts."""
    x1, x2 = jnp.array(scene["data"]["inputs"], jnp.float32).T
    y = jnp.array(scene["data"]["targets"], jnp.float32)[:, 0]
    bias = scene["network"]["layers"][0]["biases"][0]

    def loss(w1: Any, w2: Any) -> Any:
        return jnp.mean((jax.nn.sigmoid(w1 * x1 + w2 * x2 + bias) - y) ** 2) / 2

    row = jax.vmap(loss, (0, None))
    return [
        jax.jit(lambda xs, ys: jax.lax.map(lambda w2: row(xs, w2), ys)),
        jax.jit(jax.vmap(row, (None, 0))),
    ]


def main() -> None:
    with open(sys.argv[1], encoding="utf-8") as file:
        scene = json.load(file)
    axes = [scene["surface"][name] for name in "xy"]
    xs, ys = (jnp.linspace(axis["from"], axis["to"], int(sys.argv[2])) for axis in axes)
    times = []
    for surface in formulations(scene):
        heights = surface(xs, ys).block_until_ready()  # compiling is not timed
        for _ in range(REPEATS):
            start = time.perf_counter()
            surface(xs, ys).block_until_ready()
            times.append(time.perf_counter() - start)
    print(1000 * min(times), float(heights.sum()))


if __name__ == "__main__":
    main()
