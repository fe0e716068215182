# One Slurm array task for each job. Needs the `slurm` extra, and `out` on a file system that the nodes share.
defaults:
  - submitit_slurm

timeout_min: 120
cpus_per_task: 2
mem_gb: 8
array_parallelism: 64
max_num_timeout: 3  # so often, a task that runs out of time is queued again for the seeds that it lacks
