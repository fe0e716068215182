# One Slurm array task for each job. Needs the `slurm` extra, and `out` on a file system that the nodes share.
defaults:
  - submitit_slurm

timeout_min: 120
cpus_per_task: 2
mem_gb: 8
array_parallelism: 64
