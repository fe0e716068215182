"""Kernels, bandwidth rules and blocked pairwise sums."""

from wgfbench.kernels.bandwidth import resolve_bandwidth
from wgfbench.kernels.pairwise import pair_sums
from wgfbench.kernels.radial import KERNELS, Kernel
from wgfbench.kernels.stein import stein_direction, stein_row_sums

__all__ = ["KERNELS", "Kernel", "pair_sums", "resolve_bandwidth", "stein_direction", "stein_row_sums"]
