# @package _global_
n_checkpoints: 1
per_target:
  gaussian:
    target.dim: 1
    sampler: ula,sla
    sampler.step_size: 0.05,0.1,0.2,0.4,0.7,1.0,1.3
    n_particles: 50000
    n_steps: 200
    n_seeds: 10
  double_well: {sampler.step_size: 0.001, n_particles: "16,64,256,1024,4096,16384", n_seeds: 30}
figure:
  _target_: wgfbench.figures.discretisation.Discretisation
  number: 5
  title: The bias of a step, and the error of a finite cloud
  caption: >-
    (a) The error in the standard deviation, which between centred Gaussians is W2, after 200 steps of 50,000 particles;
    10 seeds. (b) The exact W2 from n ULA particles to the Fokker-Planck solution at time 1, at step 0.001; 30 seeds.
  source: Wibisono (2018, arXiv 1802.08089) for the bias, and Zhang (talk, 2026) for the mean-field limit.
  differences: >-
    the settings are ours, and the formulas were not checked against Wibisono's text. A step of SLA covers time 2h. As
    in the talk, the particles in (b) do not interact.
hydra:
  sweeper:
    params: {target: "gaussian,double_well"}
