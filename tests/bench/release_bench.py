"""Times this build beside the first release, on the scenes of physics_bench.

usage: release_bench.py CAROM PHYSICS_BENCH

It builds that release from the repository's history. The two programs take turns, and must come to
the same hash.
"""
import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

RELEASE = "884762a"
ROUNDS = 5
SKIPPED = 77
CORES = os.cpu_count() or 1
# scene, ticks, numbers of threads
ROWS = [
    ("level", 40, [1]),
    ("crates", 80, [1]),
    ("rocks", 400, [1]),
    ("gas-10k", 600, [1]),
    ("gas-100k", 60, [1, CORES]),
    ("gas-1m", 24, [1, CORES]),
]
# The same gas, written body by body, would take longer to read than to run.
SWARMS = {
    "gas-1m": b"arena w=18164 h=18164\nswarm count=1000000 r=3 r_max=6 speed=45 speed_max=135\n",
}


def output(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, **options).stdout


def build_release(folder):
    try:
        source = output("git", "archive", RELEASE, cwd=Path(__file__).parents[2])
    except (OSError, subprocess.CalledProcessError):
        print(f"The history does not reach {RELEASE}.")
        sys.exit(SKIPPED)
    output("tar", "x", input=source, cwd=folder)
    output("meson", "setup", "build", cwd=folder)
    output("ninja", "-C", "build", "src/carom", cwd=folder)
    return folder / "build/src/carom"


def measure(commands):
    """Each command's ms a tick: the median, over the rounds, of a run's median."""
    rounds = [[json.loads(output(*command)) for command in commands] for _ in range(ROUNDS)]
    if len({run["hash"] for runs in rounds for run in runs}) > 1:
        sys.exit(f"The hashes differ: {commands}")
    return [statistics.median(run["tick_ms"]["p50"] for run in runs) for runs in zip(*rounds)]


def main(carom, physics_bench):
    with tempfile.TemporaryDirectory() as name:
        release = build_release(Path(name))
        print(f"{'scene':10} {'threads':>7} {'release, ms':>12} {'now, ms':>10} {'speed-up':>9}")
        for scene, ticks, counts in ROWS:
            path = Path(name, scene)
            path.write_bytes(SWARMS.get(scene) or output(physics_bench, scene, "--print"))
            sim = ["sim", path, f"--steps={ticks}"]
            ours = [[carom, *sim, f"--threads={count}"] for count in counts]
            then, *times = measure([[release, *sim], *ours])
            for count, now in zip(counts, times):
                print(f"{scene:10} {count:7} {then:12.3f} {now:10.3f} {then / now:9.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
