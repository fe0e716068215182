import errno
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import wgfbench as wb
from wgfbench.core.files import read_arrays, read_facts, write_archive

pytestmark = pytest.mark.usefixtures("quick_compilation")

SMALL = "n_particles=32 n_steps=20 n_checkpoints=2 n_seeds=2 metrics=[sliced_w2]"
NUMBERS = ["method", "seed", "step", "status", "grad_evals", "sliced_w2"]


def start(line):
    return subprocess.Popen(
        [sys.executable, "-m", "wgfbench", *line.split()], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    )


@pytest.mark.parametrize("kill", [signal.SIGKILL, signal.SIGINT])
def test_a_killed_sweep_resumes_to_the_same_numbers(cli, stamps, kill):
    line = f"{SMALL} n_seeds=40 n_steps=300"
    cli(f"{line} out=whole")
    rng = np.random.default_rng(int(kill))
    for written in np.sort(rng.integers(1, 70, size=2)):
        process = start(line)
        while len(stamps()) < written and process.poll() is None:
            time.sleep(0.002)
        time.sleep(rng.uniform(0, 0.01))
        process.send_signal(kill)
        assert b"Traceback" not in process.communicate(timeout=60)[1] and process.returncode != 0
    before = stamps()
    assert cli(line).status == 0
    assert before.items() <= stamps().items()
    pd.testing.assert_frame_equal(wb.load("results/local")[NUMBERS], wb.load("whole")[NUMBERS], check_exact=True)


def test_two_sweeps_at_once_lose_nothing(folder):
    processes = [start(f"-m {SMALL} sampler=ula,mala"), start(f"-m {SMALL} sampler=svgd,ula metrics=[w2]")]
    assert [process.communicate(timeout=120)[1] for process in processes] == [b"", b""]
    counts = pd.read_csv("results/local/runs.csv").groupby("sampler")[["sliced_w2", "w2"]].count()
    assert counts.T.to_dict("list") == {"iid": [2, 2], "mala": [4, 0], "svgd": [0, 4], "ula": [4, 4]}


def test_a_truncated_record_is_named_and_recomputed(cli):
    cli(SMALL)
    expected, path = wb.load("results/local")[NUMBERS], next(Path("results/local/store/runs").glob("*.npz"))
    path.write_bytes(path.read_bytes()[:-40])
    assert path.name in cli("report results/local").err
    assert path.name in cli(SMALL).err
    pd.testing.assert_frame_equal(wb.load("results/local")[NUMBERS], expected)


def test_a_newer_format_is_refused_by_name(cli, stamps):
    cli(SMALL)
    path = next(Path("results/local/store/runs").glob("*.npz"))
    write_archive(path, read_facts(path) | {"format": 99}, read_arrays(path))
    before = stamps()
    for line in (SMALL, "report results/local"):
        result = cli(line)
        assert result.status == 2 and f"{path.name} has format 99" in result.err
    assert stamps() == before


def test_a_full_disk_harms_nothing_stored(cli, stamps, monkeypatch):
    cli(SMALL)
    before = stamps()

    def full(*args, **kwargs):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(np, "save", full)
    result = cli(f"{SMALL} metrics=[w2]")
    assert result.status == 1 and "No space left on device" in result.err and len(result.err.splitlines()) == 2
    assert stamps() == before and not list(Path("results").rglob("*.partial"))


def test_a_folder_that_cannot_be_written(cli, folder):
    folder("taken", "a file")
    result = cli(f"{SMALL} out=taken/results")
    assert result.status == 1 and "taken" in result.err and len(result.err.splitlines()) == 2


def test_an_edited_data_file_is_never_answered_from_the_store(cli, folder):
    line = f"{SMALL} target=logistic target.data=data.csv target.reference=none metrics=[ksd] sampler.step_size=0.1"
    values = []
    for last, sampler in ((1, "ula,mala"), (0, "ula"), (1, "ula")):
        folder("data.csv", f"a,label\n1,0\n2,1\n3,{last}\n")
        result = cli(f"-m {line} sampler={sampler}")
        frame = wb.load("results/local")
        assert ("mala" in set(frame["sampler"])) == (last == 1) == ("Left out" not in result.err)
        values.append(frame.query("sampler == 'ula'")["ksd"].tolist())
    assert values[0] == values[2] != values[1]
    assert wb.load("results/local", superseded=True).query("sampler == 'ula'")["problem"].nunique() == 2


def test_data_that_a_users_code_reads_are_never_answered_from_the_store(cli, folder):
    folder("mine/sampler/jump.yaml", "_target_: reads.Jump")
    folder("mine/target/drawn.yaml", "_target_: reads.drawn")
    folder(
        "mine/reads.py",
        """
        import numpy as np
        import wgfbench as wb

        class Jump(wb.samplers.Sampler):
            def step(self, target, x, key):
                return 0 * x + np.load("place.npy"), wb.samplers.Cost()

        def drawn():
            return wb.targets.LogDensity(lambda x: -x @ x, 1, reference="draws.npy")
        """,
    )
    for place, centre in ((1.0, 0.0), (5.0, 0.0), (5.0, 3.0)):
        np.save("place.npy", place)
        np.save("draws.npy", centre + np.linspace(-0.01, 0.01, 64))
        cli(f"-cd mine {SMALL} target=drawn sampler=jump metrics=[mean_error]")
        error = wb.load("results/local").query("sampler == 'jump'")["mean_error"]
        np.testing.assert_allclose(error, place - centre, atol=0.01)


def test_a_record_without_a_status_is_named_and_recomputed(cli):
    cli(SMALL)
    path = next(Path("results/local/store/runs").glob("*.npz"))
    write_archive(path, {key: value for key, value in read_facts(path).items() if key != "status"}, read_arrays(path))
    message = cli("report results/local").err
    assert path.name in message and "status" in message
    assert cli(SMALL).status == 0 and read_facts(path)["status"] == "ok"


def test_a_terminal_that_is_not_utf_8(shell):
    result = shell(SMALL, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert result.status == 0 and "sliced_w2" in result.out, result


def test_a_reader_that_stops_early_causes_no_complaint(folder):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-u", "-m", "wgfbench", "--cfg", "job"]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, text=True)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, "")
