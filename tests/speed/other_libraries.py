"""PyTorch as a sampler and as a density, and every built-in sampler on a density in SciPy.

PyTorch is no dependency of wgfbench: install it to run this. It takes a few minutes.
"""

import sys

import numpy as np
import torch
from scipy import stats

import wgfbench as wb
from wgfbench.api.objects import built_in_registry

MEAN, COV = np.array([1.0, -1.0]), np.array([[1.0, 0.6], [0.6, 2.0]])
LAW = stats.multivariate_normal(MEAN, COV)


def torch_svgd(target, x, rng, step_size=0.1, optimizer=torch.optim.Adam):
    """As it is usually written: autograd gives both the score and the kernel's gradient."""
    x = torch.tensor(x, requires_grad=True)
    rule = optimizer([x], lr=step_size)
    while True:
        (score,) = torch.autograd.grad(target.log_density(x).sum(), x)
        squares = ((x[:, None] - x.detach()[None]) ** 2).sum(-1)
        kernel = torch.exp(-squares / 2)
        (pull,) = torch.autograd.grad(kernel.sum(), x)
        x.grad = -(kernel.detach() @ score - pull) / len(x)
        rule.step()
        yield x


def in_torch(x):
    x = torch.tensor(x, requires_grad=True)
    values = torch.distributions.MultivariateNormal(torch.tensor(MEAN), torch.tensor(COV)).log_prob(x)
    return values, torch.autograd.grad(values.sum(), x)[0]


def in_scipy(x):
    return LAW.logpdf(x), (MEAN - x) @ np.linalg.inv(COV)


def pytorch():
    keys = {"n_particles": 64, "n_steps": 200, "precision": "float64", "metrics": ["error"]}
    theirs = wb.run("banana", lambda *given: torch_svgd(*given, optimizer=torch.optim.SGD), **keys)
    ours = wb.run("banana", wb.make_sampler("svgd", step_size=0.1, optimizer="sgd", bandwidth=2), **keys)
    gap = np.abs(theirs.particles - ours.particles).max()
    print(f"SVGD in PyTorch and built in: {gap:.1g} apart, at costs {theirs.curve.cost.max()}, {ours.curve.cost.max()}")
    annealed = wb.run("banana", torch_svgd, anneal=True, **keys)
    print(f"With Adam, annealed: error {annealed.curve.error.iloc[-1]:.2f}")
    target = wb.targets.NumpyDensity(in_torch, 2, reference=LAW.rvs(8192, random_state=0))
    print(f"mala on a PyTorch density: error {wb.run(target, 'mala', **keys).curve.error.iloc[-1]:.2f}")


def every_sampler():
    """A run on the same density in JAX has the same start and noise."""
    common = {"dim": 2, "reference": LAW.rvs(8192, random_state=0)}
    own = wb.targets.NumpyDensity(in_scipy, **common)
    twin = wb.targets.LogDensity(
        lambda x: LAW.logpdf(MEAN) - (x - MEAN) @ np.linalg.inv(COV) @ (x - MEAN) / 2, **common
    )
    for name in sys.argv[2:] or built_in_registry().names("sampler"):
        first, second = (wb.run(target, name, 16, 5, metrics=[], precision="float64") for target in (own, twin))
        gap = np.abs(first.particles - second.particles).max(initial=0)
        costs = first.curve.cost.iloc[-1], second.curve.cost.iloc[-1]
        print(
            f"{name:20} {first.status:8} {gap:.1g} from its run in JAX; costs {costs[0]:g} and {costs[1]:g}", flush=True
        )


if __name__ == "__main__":
    for part in (pytorch, every_sampler):
        if part.__name__ in (sys.argv[1:2] or [part.__name__]):
            part()
