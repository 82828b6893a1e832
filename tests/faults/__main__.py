"""Commits seeded faults against real processes, and checks that nothing was lost, repeated or left stuck."""

import argparse
import sys

from tests.faults.campaign import wage
from tests.faults.checker import violations
from tests.faults.saboteur import KINDS


def main():
    parser = argparse.ArgumentParser("python -m tests.faults", description=__doc__)
    parser.add_argument("--faults", type=int, default=250, help="on each database")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--db", action="append", choices=KINDS, help="both by default")
    args, has_failed = parser.parse_args(), False
    for db in args.db or KINDS:
        evidence, faults, uncertain = wage(db, args.faults, args.seed)
        print(f"{db}, seed {args.seed}: {faults.total()} faults")
        for kind, count in faults.most_common():
            print(f"{count:>8} {kind}")
        print(f"{len(evidence.accepted):,} journeys, {len(evidence.runs):,} runs, {len(evidence.arrivals):,} arrivals")
        print(f"{len(evidence.fired)} minutes fired and {len(evidence.skipped)} skipped; {uncertain} uncertain steps")
        print(*(found := violations(evidence)), f"{len(found)} violations", sep="\n", flush=True)
        has_failed |= bool(found)
    return has_failed


sys.exit(main())
