import psutil
import pytest

from wgfbench.runs import limits

GB = 10**9


@pytest.fixture(autouse=True)
def large_machine(folder, tmp_path, monkeypatch):
    memory = psutil.virtual_memory()._replace(available=500 * GB)
    monkeypatch.setattr(psutil, "virtual_memory", lambda: memory)
    monkeypatch.setattr(limits, "OWN_CGROUPS", tmp_path / "own")
    monkeypatch.setattr(limits, "CGROUP_ROOT", tmp_path / "cgroup")
    for name in ("SLURM_MEM_PER_NODE", "SLURM_MEM_PER_CPU"):
        monkeypatch.delenv(name, raising=False)


def resident():
    return psutil.Process().memory_info().rss


@pytest.mark.parametrize(
    "files",
    [
        {
            "own": "0::/job_7/step_0",
            "cgroup/job_7/step_0/memory.max": "max",
            "cgroup/job_7/memory.max": f"{6 * GB}\n",
            "cgroup/job_7/memory.stat": f"anon {GB}\nfile {4 * GB}\n",
        },
        {
            "own": "4:memory:/docker/hidden\n3:cpu,cpuacct:/\n0::/",
            "cgroup/memory/memory.limit_in_bytes": f"{6 * GB}\n",
            "cgroup/memory/memory.stat": f"cache {4 * GB}\nrss 5\ntotal_rss {GB}\n",
        },
    ],
    ids=["version 2, set on a parent", "version 1, in a container"],
)
def test_a_cgroup_limit_refuses_what_the_machine_could_hold(cli, folder, files):
    assert limits.free_memory().size == 500 * GB
    for name, text in files.items():
        folder(name, text)
    result = cli("target=gaussian target.dim=10000")
    assert result.status == 2 and "5.0 GB is free under this process's cgroup limit" in result.err, result


@pytest.mark.parametrize("asked", [{"MEM_PER_NODE": "6144"}, {"MEM_PER_CPU": "2048", "CPUS_ON_NODE": "3"}])
def test_slurm_s_request_is_a_limit(monkeypatch, asked):
    for name, value in asked.items():
        monkeypatch.setenv(f"SLURM_{name}", value)
    assert limits.free_memory().size == pytest.approx(6 * 2**30 - resident(), abs=1e7)
    monkeypatch.setenv("SLURM_MEM_PER_NODE", "0")
    assert limits.free_memory().size == 500 * GB


@pytest.mark.skipif(not psutil.LINUX, reason="they are read on Linux alone")
@pytest.mark.parametrize(("name", "used"), [("RLIMIT_AS", "vms"), ("RLIMIT_DATA", "data"), ("RLIMIT_RSS", "rss")])
def test_ulimit_is_a_limit(name, used):
    process, resource = psutil.Process(), getattr(psutil, name)
    before = process.rlimit(resource)
    process.rlimit(resource, (getattr(process.memory_info(), used) + 6 * GB, before[1]))
    try:
        assert limits.free_memory().size == pytest.approx(6 * GB, rel=0.05)
    finally:
        process.rlimit(resource, before)


def test_work_for_another_machine_is_held_to_that_one_s_memory():
    with limits.memory_granted(900 * GB):
        assert limits.free_memory().size == pytest.approx(900 * GB - resident(), abs=1e7)
    assert limits.free_memory().size == 500 * GB
