"""The warm-up that `precondition=true` and `autoflow` share: it finds the mass, a frame for it, and its modes."""
