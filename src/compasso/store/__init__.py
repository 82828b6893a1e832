"""Tables, migrations and every query: the only package that knows SQL or a dialect."""
