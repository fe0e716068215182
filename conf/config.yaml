defaults:
  - _self_
  - target: mixture
  - sampler: ula
  - experiment: null
  - override hydra/hydra_logging: none
  - override hydra/job_logging: none

n_particles: 256
n_steps: 1000
max_grad_evals: null  # match runs on gradient evaluations instead of steps
max_seconds: null  # or on seconds
n_seeds: 5
seed: null  # when set, that seed alone
n_checkpoints: 12
checkpoints: null  # or the steps themselves, such as [0,10,100]
metrics: null  # a list of names; null is all that apply
precision: auto  # float64 where rounding would matter; or float32, float64
device: null  # where JAX runs here; gpu, if a launcher's jobs get one
devices: 1  # how many of them share the particles
precondition: false  # first find the mass, and coordinates in which the target is round
anneal: false  # start the target hot, and cool it over half of the budget
tuned: false
n_trials: 16  # for `tune`
n_tuning_seeds: 2
out: results/local
beside: null  # leaderboard: show its published rows too
retime: false  # true, or a list of samplers: run those rows again here, so that their seconds compare with yours
track: null  # of the leaderboard: tuned, or out_of_the_box, which charges the pilot that sets a default step
per_target: {}  # for experiments: keys, or grids of them, for one target alone
per_sampler: {}  # the same for one sampler

target:
  reference: auto  # or none, or a file of draws

hydra:
  job: {name: wgfbench, chdir: false}
  output_subdir: null
  run: {dir: ""}  # both are other names for `out`
  sweep: {dir: ""}
