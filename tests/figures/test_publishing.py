import re

from wgfbench.store.published import published_records


def rows():
    records = [record for record in published_records("leaderboard") if record.problem_settings["track"] == "tuned"]
    return {(record.target, record.sampler, record.seed): record for record in records}


def test_a_new_sampler_needs_only_its_own_runs_and_a_new_version_outdates_its_rows(cli, own_conf, monkeypatch):
    monkeypatch.setattr("wgfbench.figures.publishing.write_tables", lambda name: None)  # it ranks every problem
    (own_conf / "sampler" / "toy.yaml").write_text("_target_: wgfbench.samplers.ula.ULA\nversion: 1\nstep_size: 0.05\n")
    mala = own_conf / "sampler" / "mala.yaml"
    mala.write_text(mala.read_text().replace("version: ", "version: 1"))
    experiment = own_conf / "experiment" / "leaderboard.yaml"
    text = re.sub("metrics: .*", "metrics: [mean_error]", experiment.read_text().replace("n_seeds: 10", "n_seeds: 2"))
    experiment.write_text(text.replace("glob(*)", "toy,mala,ula"))
    before = rows()
    result = cli("experiment=leaderboard target=banana sampler=toy")
    assert "mala" in result.err and "earlier versions" in result.err and "mala" not in result.out
    result = cli("publish leaderboard")
    after = rows()
    assert after.keys() - before.keys() == {("banana", "toy", 0), ("banana", "toy", 1)}
    assert all(after[key].curve.seconds == old.curve.seconds for key, old in before.items() if key[1] == "ula")
    lines = {line.split()[0]: line for line in result.out.splitlines() if line.strip()}
    assert "missing on" in lines["toy"] and "banana" not in lines["toy"] and "outdated on" in lines["mala"]
    assert "ula" not in lines
