"""PyTorch's tensors, known by their methods, so that PyTorch need not be installed."""

from typing import Any

import numpy as np


def is_tensor(value: Any) -> bool:
    return hasattr(value, "detach") and hasattr(value, "new_tensor")


def as_numpy(value: Any) -> np.ndarray:
    """It may share the value's memory."""
    return value.detach().cpu().numpy() if is_tensor(value) else np.asarray(value)
