"""Wasserstein gradient flows themselves: functionals, solvers, closed forms and transport, all in float64."""

from wgfbench.flows import gaussian
from wgfbench.flows.energies import (
    KL,
    Entropy,
    FeatureInteraction,
    Interaction,
    PorousMedium,
    Potential,
    RadialInteraction,
    SquaredMMD,
)
from wgfbench.flows.eulerian import Flow, solve
from wgfbench.flows.functional import Functional
from wgfbench.flows.gaussian import Normal
from wgfbench.flows.grid import Density, Grid, TooCoarse, TooNarrow, Unresolved
from wgfbench.flows.jko_scheme import jko
from wgfbench.flows.minimiser import Minimum, minimise
from wgfbench.flows.transport import Coupling, kinetic_energy, mccann, optimal_coupling, w2, witness

__all__ = [
    "KL",
    "Coupling",
    "Density",
    "Entropy",
    "FeatureInteraction",
    "Flow",
    "Functional",
    "Grid",
    "Interaction",
    "Minimum",
    "Normal",
    "PorousMedium",
    "Potential",
    "RadialInteraction",
    "SquaredMMD",
    "TooCoarse",
    "TooNarrow",
    "Unresolved",
    "gaussian",
    "jko",
    "kinetic_energy",
    "mccann",
    "minimise",
    "optimal_coupling",
    "solve",
    "w2",
    "witness",
]
