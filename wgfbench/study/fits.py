"""Which of the registry's samplers fit which of its targets."""

import sysconfig
from pathlib import Path

from wgfbench.core.digests import PACKAGE, digest, file_digest
from wgfbench.core.explain import explain
from wgfbench.core.files import cached
from wgfbench.core.groups import grouped
from wgfbench.study.registry import CONF, Registry

N_PARTICLES = 256


def fits(registry: Registry) -> list[tuple[str, str]]:
    """A sentence for each target at its default keys, and for each sampler that cannot be built."""
    if registry.folders:  # a user's code and data may lie anywhere
        return _by_building(registry)
    files = sorted([*PACKAGE.rglob("*.py"), *CONF.rglob("*.yaml")])
    installed = sorted(path.name for path in Path(sysconfig.get_path("purelib")).glob("*.dist-info"))
    key = digest([(path.name, file_digest(path)) for path in files], installed)
    facts, _ = cached(f"fits/{key}", lambda: ({"lines": _by_building(registry)}, {}))
    return [(name, sentence) for name, sentence in facts["lines"]]


def _by_building(registry: Registry) -> list[tuple[str, str]]:
    from wgfbench.runs.view import View  # a cached listing needs no JAX

    lines, samplers = [], {}
    for name in registry.names("sampler"):
        try:
            samplers[name] = registry.component("sampler", name).build()
        except Exception as error:
            lines.append((name, f"cannot be built: {explain(error)}"))
    for name in registry.names("target"):
        # Listing must not start a download.
        if "fetch_" in str(registry.config("target", name).get("data")):
            lines.append((name, "downloads its data on first use; otherwise like logistic"))
            continue
        try:
            target = registry.component("target", name).build()
        except Exception as error:
            lines.append((name, f"cannot be built: {explain(error)}"))
            continue
        reasons = {key: sampler.misfit(View(target, sampler), N_PARTICLES) for key, sampler in samplers.items()}
        unfit = grouped(filter(reasons.get, reasons), lambda key, reasons=reasons: str(reasons[key]))  # type: ignore[misc]
        but = "; ".join(f"{', '.join(names)} ({reason.partition(',')[0]})" for reason, names in unfit.items())
        lines.append((name, f"all samplers but {but}" if but else "all samplers"))
    return lines
