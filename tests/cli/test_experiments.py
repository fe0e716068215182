import yaml


def test_keys_for_one_sampler_apply_to_it_alone(cli, folder):
    folder(
        "mine/experiment/study.yaml",
        """\
        # @package _global_
        per_sampler: {ula: {anneal: "false,true"}}
        hydra: {sweeper: {params: {sampler: "ula,mala"}}}
        """,
    )
    for words, expected in (("", ["ula False", "ula True", "mala False"]), ("anneal=true", ["ula True", "mala True"])):
        configs = yaml.safe_load_all(cli(f"-cd mine experiment=study --cfg job {words}").out)
        assert [f"{c['names']['sampler']} {c['anneal']}" for c in configs] == expected


def test_keys_for_one_target_win_over_the_experiments_and_lose_to_the_command_line(cli, folder):
    folder(
        "mine/experiment/study.yaml",
        """\
        # @package _global_
        n_steps: 7
        per_target:
          gaussian: {target.dim: "3,4", n_steps: 9}
        hydra: {sweeper: {params: {target: "gaussian,funnel"}}}
        """,
    )

    def points(words):
        configs = yaml.safe_load_all(cli(f"-cd mine experiment=study --cfg job {words}").out)
        return [(c["names"]["target"], c["target"]["dim"], c["n_steps"]) for c in configs]

    assert points("") == [("gaussian", 3, 9), ("gaussian", 4, 9), ("funnel", 2, 7)]
    assert points("target=gaussian n_steps=5") == [("gaussian", 3, 5), ("gaussian", 4, 5)]
