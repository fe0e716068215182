"""What `autoflow` and `precondition=true` need to solve a problem, beside their rivals.

    python tests/speed/autoflow.py PART [FOLDER] [PROBLEM…]

PART is one of the functions in `PARTS`. FOLDER is described in `posteriors.py`, and also holds the three tables
`german_credit.csv`, `ionosphere.csv` and `sonar.csv`; it is `-` for a part that needs none.
Only `seconds` needs a quiet machine.
"""

import sys
from functools import partial

from timing import best, header, row  # isort: skip

import blackjax
import jax
import numpy as np
from nuts_against_nutpie import COSTS, N_PARTICLES, cost_to_solve, nutpie_costs, our_clouds
from posteriors import posteriors
from unseen import unseen

import wgfbench as wb
from wgfbench.core.errors import InputError
from wgfbench.core.metric import Cloud
from wgfbench.metrics.error import Error
from wgfbench.runs.budget import Budget
from wgfbench.runs.driver import drive
from wgfbench.runs.problem import Problem
from wgfbench.study.plan import use_compilation_cache

SEEDS = range(5)
BUDGET = 256_000
BLACKJAX_WARMUPS, BLACKJAX_DRAWS = (100, 250, 1000), (64, 128, 256, 512)


def regressions(folder):
    found = {
        name: wb.targets.NumPyroModel(target.model, reference=draws)
        for name, (target, draws) in posteriors(folder).items()
        if name not in ("eight_schools", "gp_poisson")
    }
    for name in ("german_credit", "ionosphere", "sonar"):
        found[name] = wb.make_target("logistic", data=f"{folder}/{name}.csv")
    return found | {name: wb.make_target(name) for name in ("linear", "breast_cancer")}


def built_in(*names):
    return {name: wb.make_target(name, **{"dim": 10} if name == "funnel" else {}) for name in names}


def summary(target, samplers, **keys):
    study = wb.sweep(target=target, sampler=samplers, metrics=["error"], **{"n_seeds": len(SEEDS)} | keys)
    return study.summary.set_index("sampler")


def in_figures(cost):
    return f"{cost:,.0f}" if np.isfinite(cost) else "not solved"


def nutpie(targets):
    jax.config.update("jax_enable_x64", True)  # for nutpie's thread too
    header("posterior", "d", "`autoflow`", "nutpie", "ratio")
    ratios = []
    for name, target in targets.items():
        problem = Problem(target, N_PARTICLES)
        scorer = Error().bind(problem)
        ours = cost_to_solve(problem, scorer, [our_clouds(problem, wb.make_sampler("autoflow"), s) for s in SEEDS])
        theirs = min(nutpie_costs(problem, scorer, SEEDS))
        ratios.append(theirs / ours)
        row(name, target.dim, in_figures(ours), in_figures(theirs), ratios[-1])
    print(f"\nGeometric mean of the ratios: {np.exp(np.mean(np.log(ratios))):.2f}")


def blackjax_seconds(problem, scorer):
    """One jitted chain with a dense mass, at the best of some lengths of warm-up and of sampling."""

    def density(x):
        return problem.target.log_density(x[None])[0]

    @partial(jax.jit, static_argnums=0)
    def chain(warmup, n_draws, key, x):
        adapt = blackjax.window_adaptation(blackjax.nuts, density, is_mass_matrix_diagonal=False)
        (state, parameters), _ = adapt.run(key, x, warmup)

        def step(i, both):
            state = blackjax.nuts(density, **parameters).step(jax.random.fold_in(key, 10**6 + i), both[0])[0]
            return state, both[1].at[i].set(state.position)

        return jax.lax.fori_loop(0, n_draws, step, (state, np.zeros((BLACKJAX_DRAWS[-1], len(x)))))[1]

    def draws(warmup, n_draws, seed):
        x = np.asarray(chain(warmup, n_draws, jax.random.key(seed), problem.start(seed)[0]))
        return x[np.arange(N_PARTICLES) * n_draws // N_PARTICLES]

    for warmup in BLACKJAX_WARMUPS:
        for n_draws in BLACKJAX_DRAWS:
            if np.median([error(problem, scorer, draws(warmup, n_draws, seed)) for seed in SEEDS]) <= 2:
                return np.median([best(partial(draws, warmup, n_draws, seed), 1) for seed in SEEDS])
    return np.inf


def error(problem, scorer, x):
    return scorer(Cloud(problem.target.constrain(x), np.full(len(x), 1 / len(x)), x, None)).value


def seconds(targets):
    """Ours is the whole of a run with the least budget that solves, as the peer's is."""
    jax.config.update("jax_enable_x64", True)
    header("posterior", "cost", "`autoflow`, ms", "BlackJAX's NUTS, ms", "ratio")
    for name, target in targets.items():
        problem, sampler = Problem(target, N_PARTICLES), wb.make_sampler("autoflow")
        scorer = Error().bind(problem)
        cost = cost_to_solve(problem, scorer, [our_clouds(problem, sampler, seed) for seed in SEEDS])
        budget = Budget(max_grad_evals=min(cost, COSTS[-1]), n_checkpoints=1)
        ours = np.median([drive(problem, sampler, budget, seed, "float64").curve.seconds[-1] for seed in SEEDS])
        theirs = blackjax_seconds(problem, scorer)
        row(name, in_figures(cost), 1e3 * ours, 1e3 * theirs, theirs / ours)


def solving_cost(target, sampler, budget):
    try:
        table = summary(target, sampler, max_grad_evals=budget, n_checkpoints=21)
    except InputError as refusal:
        return f"refused: {str(refusal).partition('.')[0]}"
    return in_figures(table.loc[sampler, "cost_to_solve"])


def costs(targets, samplers=("autoflow", "nuts", "adjusted_mclmc")):
    header("problem", "d", *(f"`{sampler}`" for sampler in samplers))
    for name, target in targets.items():
        budget = BUDGET if name in ("rosenbrock", "funnel", "ring", "mixture") else BUDGET // 8
        row(name, target.dim, *(solving_cost(target, sampler, budget) for sampler in samplers))


def exact(targets):
    header("problem", "`pooled_error` of `autoflow`", "of exact draws")
    for name, target in targets.items():
        table = summary(target, "autoflow", n_particles=1024, n_seeds=10, n_checkpoints=1)
        row(name, *table.loc[["autoflow", "iid"], "pooled_error"])


def preconditioned(targets, samplers=("ula", "mala", "svgd")):
    header("posterior", *(f"final `error` of `{sampler}`" for sampler in samplers))
    for name, target in targets.items():
        table = summary(target, list(samplers), precondition=True, n_checkpoints=1)
        row(name, *table.loc[list(samplers), "error"])


GYM = "eight_schools", "brownian_motion", "stochastic_volatility", "item_response"
PARTS = {
    "nutpie": (nutpie, regressions),
    "seconds": (seconds, regressions),
    "preconditioned": (preconditioned, regressions),
    "hard": (costs, lambda _: built_in(*GYM, "rosenbrock", "funnel", "mixture", "ring")),
    "exact": (exact, lambda _: built_in("eight_schools", "brownian_motion", "rosenbrock", "funnel", "mixture", "ring")),
    "unseen": (partial(costs, samplers=("autoflow", "nuts")), lambda _: unseen()),
    "unseen_preconditioned": (partial(preconditioned, samplers=("ula", "mala")), lambda _: unseen()),
}

if __name__ == "__main__":
    part, folder, *names = *sys.argv[1:], *[""] * (len(sys.argv) == 2)
    use_compilation_cache()
    measure, problems = PARTS[part]
    measure({name: target for name, target in problems(folder).items() if name in names or not names})
