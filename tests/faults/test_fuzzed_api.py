import os

from tests.faults.fuzzing import fuzz


def test_no_generated_request_breaks_or_hangs_the_server(app, tmp_path):
    """`FUZZ_EXAMPLES` and `FUZZ_SEED` make it the long form."""
    examples = os.environ.get("FUZZ_EXAMPLES")
    reports = list(fuzz(app, tmp_path, examples or 3, os.environ.get("FUZZ_SEED", 1), thorough=bool(examples)))
    assert not reports, "\n".join(reports)
