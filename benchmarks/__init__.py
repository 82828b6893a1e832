"""Speed, measured end to end over HTTP with durable commits. Run one with `python -m benchmarks.NAME`."""
