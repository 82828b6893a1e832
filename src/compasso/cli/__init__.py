"""The command line: a thin door onto the server and its API."""
