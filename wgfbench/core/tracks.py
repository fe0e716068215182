"""The leaderboard's two tracks. A track is part of a problem's name, so rows of different tracks are never compared."""

OUT_OF_THE_BOX, TUNED = TRACKS = "out_of_the_box", "tuned"
# The experiment that runs each.
EXPERIMENTS = {OUT_OF_THE_BOX: "out_of_the_box", TUNED: "leaderboard"}
