# BlackJAX's No-U-Turn sampler, with a low-rank mass matrix fitted to its draws and their scores.
_target_: wgfbench.samplers.nuts.NUTS
version: 2
colour: "#332288"
step_size: null  # where warm-up starts
n_chains: 1  # null is one for each particle
warmup_steps: null  # null ends it once the frame has settled
max_rank: 32  # of the frame; 0 is a diagonal one
vectorise: false  # true steps the chains side by side
dense_mass: false  # true is a frame of full rank
target_acceptance: 0.8
max_doublings: 10
tune:
  target_acceptance: {choices: [0.6, 0.7, 0.8, 0.9, 0.95, 0.99]}
  n_chains: {choices: [1, 4, 16]}
