"""The background duties, one to a file, each with a method for a single pass."""
