"""Which columns tables have, and what columns and keys are called in print."""

import re
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from wgfbench.analysis.quantities import quantity_names
from wgfbench.analysis.rows import Table

# The columns of a problem's table that hold more than a number.
TEXT_COLUMNS = ("error_part", "seeds", "step_size")
IN_PRINT = {
    "mmd": "MMD",
    "w2": "W₂",
    "sliced_w2": "sliced W₂",
    "flow_w2": "W₂ to the flow",
    "ksd": "KSD",
    "mean_error": "error of the mean",
    "variance_ratio": "variance ratio",
    "mode_weight_error": "mode weight error",
    "log_z_error": "error of log Z",
    "predictive_mmd": "predictive MMD",
    "intervention_mmd": "intervention MMD",
    "test_accuracy": "test accuracy",
    "test_log_likelihood": "test log-likelihood",
    "test_mse": "test MSE",
    "test_rmse": "test RMSE",
    "cost_to_solve": "cost to solve",
    "seconds_to_solve": "seconds to solve",
    "pooled_error": "pooled error",
    "effective_draws_per_gradient": "draws per gradient",
    "grad_evals": "gradient evaluations",
    "density_evals": "density evaluations",
    "kernel_evals": "kernel evaluations",
    "compile_seconds": "seconds to compile",
}


class Layout(NamedTuple):
    columns: Sequence[str] | None = None  # by their names in summary.csv; None is all
    labels: Mapping[str, str] = MappingProxyType({})

    def label(self, name: str) -> str:
        return self.labels.get(name, name)


ALL_COLUMNS = Layout()


def column_names(tables: Sequence[Table]) -> list[str]:
    return [*quantity_names(tables), *TEXT_COLUMNS]


def in_print(text: str) -> str:
    """With each name of a column as a paper would write it."""
    return re.sub(r"\w+", lambda word: IN_PRINT.get(word[0], word[0]), text)
