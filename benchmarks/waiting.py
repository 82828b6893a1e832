"""What waiting runs cost: memory, idle CPU, start-up, the speed of other work, and the API while many come due."""

import signal
import time

import psutil

from benchmarks import workloads
from benchmarks.harness import Stopwatch, arguments, percentile, report, server
from tests.support.client import at

IDLE_SECONDS = 10
BUSY_RUNS = 10_000


def memory(app) -> float:
    return psutil.Process(app.process.pid).memory_info().rss / 2**20


def idle_cpu(app) -> float:
    process = psutil.Process(app.process.pid)
    return process.cpu_percent(IDLE_SECONDS)


def throughput(app) -> float:
    with Stopwatch() as watch:
        workloads.submit(app, BUSY_RUNS)
        workloads.wait_until(lambda: workloads.is_idle(app))
    return BUSY_RUNS / watch.seconds


def park(app, runs: int, duration: str) -> None:
    """Each then takes one more step."""
    nodes = [{"type": "wait_delay", "duration": duration}, {"type": "set_variable", "values": {"x": 1}}]
    app.save(workloads.in_a_row(nodes, f"park_{duration}"), f"parked_{duration}")
    workloads.submit(app, runs, 1_000, f"park_{duration}")
    app.advance()


def drain(app, runs: int) -> tuple[float, float]:
    """Runs a second, and the p99 in milliseconds of a read and a write that take turns meanwhile."""
    park(app, runs, "1h")
    app.stop(signal.SIGTERM)
    app.boot(at=at("1h"))
    times = []
    with Stopwatch() as watch:
        while app.get("/v1/runs?status=waiting&workflowId=parked_1h&limit=1"):
            for call in (lambda: app.get("/v1/runs?limit=20"), lambda: app.post("/v1/events", {"name": "unheard"})):
                with Stopwatch() as one:
                    call()
                times.append(one.seconds * 1000)
            time.sleep(0.02)
    workloads.check_completed(app, runs, 3, "parked_1h")
    return runs / watch.seconds, percentile(times, 99)


def main() -> None:
    args = arguments(__doc__, runs=1_000_000, due=100_000)
    for db in args.db:
        with server(db) as app:
            app.save(workloads.chain())
            empty = throughput(app)
            report(db, "None waiting: memory", memory(app), "MiB")
            report(db, "None waiting: 10 database-only steps", empty, "runs/s")
            park(app, args.runs, "30d")
            report(db, f"{args.runs:,} waiting: memory", memory(app), "MiB")
            report(db, f"{args.runs:,} waiting: idle CPU of the process", idle_cpu(app), "%")
            full = throughput(app)
            report(db, f"{args.runs:,} waiting: 10 database-only steps", full, f"runs/s, {full / empty:.0%} of before")
            app.stop(signal.SIGTERM)
            with Stopwatch() as watch:
                app.boot()
            report(db, f"{args.runs:,} waiting: start-up", watch.seconds, "s")
            speed, p99 = drain(app, args.due)
            report(db, f"{args.due:,} due at one instant: drained at", speed, "runs/s")
            report(db, f"{args.due:,} due at one instant: p99 of the API meanwhile", p99, "ms")


if __name__ == "__main__":
    main()
