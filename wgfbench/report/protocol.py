"""How to read the tables, in a line and in a paragraph."""

from collections.abc import Sequence

from wgfbench.analysis.rows import Table
from wgfbench.core.record import SOLVED
from wgfbench.core.tracks import OUT_OF_THE_BOX

_SOLVED = (
    f"Exact draws have an error of 1. Solved: its median over seeds stays at or under {SOLVED:g}. "
    "Cost is in gradient evaluations."
)
_KEY = (
    "After a rank comes its 95% interval. Bold: the best method in its column. "
    "Metrics are means over the seeds that ended well, or [n] of them."
)


def legend(tables: Sequence[Table]) -> str:
    return f"{_SOLVED} {_KEY}" if any(table.ranking == "error" for table in tables) else _KEY


def protocol(tables: Sequence[Table]) -> str:
    records = [record for table in tables for record in table.records]
    hardware = "; ".join(sorted({record.hardware for record in records}))
    versions = ", ".join(sorted({record.versions.get("jax", "unknown") for record in records}))
    sentences = [
        "All samplers share each seed's Gaussian start, and are scored against one reference for each target: "
        "Sobol' points where it can be drawn from, else draws that passed a stated gate. The iid row is "
        "independent draws at the same number of particles: a baseline, not a bound."
    ]
    if any(table.yardstick == "error" for table in tables):
        sentences.append(
            "The error of a cloud is the worst of its parts (MMD, the worst marginal, the log density's distribution, "
            "dependence among coordinates, the shape in the least Gaussian direction, and the weights of known modes), "
            "scaled so that exact draws average 1. A method solves a problem if its "
            f"median error over seeds is at most {SOLVED:g} from some checkpoint to the end. Those that do are ranked "
            "by the cost of getting there, interpolated on log scales, and the others by final error. Cost counts "
            "gradient evaluations, and half for each evaluation of the density alone. It includes a sampler's own "
            f"warm-up, but not tuning. The pilot that sets a default step size is {_pilot_terms(tables)}. "
            "The pooled error scores all seeds' final clouds as one."
        )
    if any(table.ranking == "mmd" for table in tables):
        sentences.append("Tables of protocol 1 are ranked by the median over seeds of the final MMD.")
    if any(table.ranking not in (None, "error", "mmd") for table in tables):
        sentences.append("Where there is no reference, the median of a held-out score ranks predictions, not sampling.")
    sentences.append(
        "MMD is the root of the V-statistic, in coordinates whitened by the reference, with the mean of three Gaussian "
        "kernels at the 1%, 10% and 50% quantiles of its squared pair distances. Sample W2 rewards collapse and never "
        "ranks. A seed that failed counts as infinitely bad in a median. Intervals are at 95%: for ranks and the "
        "overall score from a bootstrap over seeds, and for means (±) Student's. Seconds include a sampler's own "
        f"warm-up, but neither compiling nor scoring. Hardware: {hardware}. JAX {versions}."
    )
    return " ".join([*sentences, _KEY])


def _pilot_terms(tables: Sequence[Table]) -> str:
    is_charged = any(table.track == OUT_OF_THE_BOX for table in tables)
    return f"charged in the track {OUT_OF_THE_BOX} alone" if is_charged else "not charged"


def reference(table: Table) -> str:
    certificate = dict(table.fact("reference") or {})
    if not certificate:
        return ""
    method, size = certificate.pop("method"), certificate.pop("size")
    figures = [f"{key} {value:.4g}" for key, value in certificate.items() if isinstance(value, int | float)]
    return f"Reference: {', '.join([method, f'{size:,} points', *figures])}."
