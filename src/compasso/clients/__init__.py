"""The outside world: one attempt at one action, reported as an outcome."""
