"""What workflows mean. Nothing here reads a clock, a file, a socket or a database."""
