# BlackJAX's microcanonical trajectories of random length, with a Metropolis correction.
_target_: wgfbench.samplers.mclmc.AdjustedMCLMC
version: 1
colour: "#B2ABD2"
step_size: null  # where warm-up starts
n_chains: 1  # null is one for each particle
warmup_steps: null  # null ends it once the frame has settled
max_rank: 32  # of the frame; 0 is a diagonal one
vectorise: false  # true steps the chains side by side
target_acceptance: 0.9
length: 1.0  # the mean length of a trajectory, in spreads of the target
tune:
  target_acceptance: {choices: [0.7, 0.8, 0.9, 0.97]}
  length: {choices: [0.5, 1.0, 2.0, 4.0]}
