"""What the benchmarks share. Run each as a script, with nothing else running."""

import os
import time

# These hold NumPy to a slower kernel, which would flatter us. They must go before NumPy is imported.
for name in ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"):
    os.environ.pop(name, None)


def best(call, repeats=3):
    """The least seconds of a warm call."""
    call()
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        call()
        times.append(time.perf_counter() - began)
    time.sleep(0.15)  # BLAS threads spin for a while after their last call
    return min(times)


def per_step(run, seconds=0.15):
    """Seconds for one step of `run(steps)`, which must not compile again for another count."""
    once = best(lambda: run(1), 1)
    if once > seconds:
        return once
    steps = max(2, int(seconds / best(lambda: run(5), 1) * 5))
    return best(lambda: run(steps)) / steps


def looped(step, state):
    """`run(steps)` for a peer's `step(key, state)`, jitted as one loop."""
    import jax

    key = jax.random.key(0)
    loop = jax.jit(
        lambda state, steps: jax.lax.fori_loop(0, steps, lambda i, s: step(jax.random.fold_in(key, i), s), state)
    )
    return lambda steps: jax.block_until_ready(loop(state, steps))


def our_step(target, sampler, n, seconds=0.15):
    """Seconds for one step as a table would report it: the whole driver, with its checks."""
    import wgfbench as wb

    def once(**budget):
        run = wb.run(target, sampler, n, n_checkpoints=1, metrics=[], precision="float32", **budget)
        assert run.status == "ok"
        return run.curve["seconds"].iloc[-1] / run.curve["step"].iloc[-1]

    # By steps, as the peers run: under a budget of seconds the loop stops 50 times to read the clock.
    steps = max(2, int(seconds / once(max_seconds=seconds)))
    return min(once(n_steps=steps) for _ in range(3))


def row(*cells):
    print("|", " | ".join(f"{cell:.3g}" if isinstance(cell, float) else str(cell) for cell in cells), "|", flush=True)


def header(*names):
    print()
    row(*names)
    row(*["---"] * len(names))
