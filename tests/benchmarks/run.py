#!/usr/bin/env python3
"""Time Chiaro beside PlayCanvas on one driver, and print the tables of docs/performance.md.

Needs the build that './run.sh test' makes, and Debian's chromium and npm.
"""
import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

HERE = Path(__file__).resolve().parent
BUILD = HERE.parents[1] / "build"
UNDER_X = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1920x1200x24"]
FRAMES = {"intensityMs": "Change a light's intensity", "moveMs": "Move a light", "cameraMs": "Move the camera",
          "firstFrameMs": "First complete picture"}
WINDOW = {"intensityMs": "Drag the intensity slider", "moveMs": "Drag a position field", "orbitMs": "Orbit",
          "openMs": "Start to first picture", "settleMs": "From there to anti-aliased",
          "longestStallMs": "Longest stall meanwhile", "selectAllMs": "Select all lights", "editAllMs": "Edit them all",
          "undoMs": "Undo that", "saveMs": "Save"}

Times = dict[str, float]


def times_of(*command: str | Path) -> Times:
    printed = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
    return {key: value for key, value in json.loads(printed).items() if key.endswith("Ms")}


def medians(runs: list[Times]) -> Times:
    return {key: statistics.median(run[key] for run in runs) for key in runs[0]}


def print_table(heading: str, columns: Iterable[str], rows: dict[str, str], cell: Callable[[str, str], str]) -> None:
    names = list(columns)
    print("|", " | ".join([heading, *names]), "|\n|" + "---|" * (len(names) + 1))
    for key, label in rows.items():
        print("|", " | ".join([label, *(cell(name, key) for name in names)]), "|")
    print(flush=True)


def rounded(value: float) -> str:
    return f"{value:.1f}" if value < 10 else f"{value:,.0f}"


def beside_peer(scenes: dict[str, Path], folder: Path, rounds: int) -> None:
    peer = shutil.copytree(HERE / "peer", folder / "peer", dirs_exist_ok=True)
    subprocess.run(["npm", "install", "--silent"], cwd=peer, check=True, stdout=sys.stderr)
    ours, theirs = {}, {}
    for name, scene in scenes.items():
        # In turns, so that a busy moment hits both alike.
        pairs = [(times_of(BUILD / "chiaro", "bench", scene, "--json"),
                  times_of(*UNDER_X, "node", peer / "peer.js", scene)) for _ in range(rounds)]
        ours[name], theirs[name] = (medians(list(runs)) for runs in zip(*pairs))
    print_table("Lights", scenes, FRAMES, lambda name, key: (
        f"{rounded(ours[name][key])} / {rounded(theirs[name][key])} = "
        f"**{rounded(theirs[name][key] / ours[name][key])}x**"))


def alone(scenes: dict[str, Path], rows: dict[str, str], rounds: int, command: list[str | Path]) -> None:
    times = {name: medians([times_of(*command, scene) for _ in range(rounds)]) for name, scene in scenes.items()}
    print_table("Scene", scenes, rows, lambda name, key: rounded(times[name][key]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["peer", "frames", "window"],
                        help="frames beside the peer's; our frames alone; or the real window, driven by the mouse")
    parser.add_argument("scenes", type=Path, nargs="*", help="documents to time after the halls")
    parser.add_argument("--lights", nargs="*", default=["4", "15", "128", "1024"], help="the halls to time")
    parser.add_argument("--seed", default="1", help="another number gives another layout")
    parser.add_argument("--rounds", type=int, default=3, help="each figure is the median of this many runs")
    parser.add_argument("--cold", action="store_true", help="switch Mesa's cache of compiled shaders off, for both")
    args = parser.parse_args()

    folder = BUILD / "benchmarks"
    if args.cold:
        os.environ["MESA_SHADER_CACHE_DISABLE"] = "true"
    if args.lights:
        subprocess.run([sys.executable, HERE / "make_hall.py", folder, "--seed", args.seed, "--lights", *args.lights],
                       check=True, stdout=sys.stderr)
    scenes = {count: folder / f"hall-{count}.chiaro" for count in args.lights}
    scenes |= {path.stem: path.resolve() for path in args.scenes}
    if args.what == "peer":
        beside_peer(scenes, folder, args.rounds)
    elif args.what == "frames":
        alone(scenes, FRAMES, args.rounds, [BUILD / "chiaro", "bench", "--json"])
    else:
        alone(scenes, WINDOW, args.rounds, [*UNDER_X, BUILD / "tests/benchmarks/window_bench"])


if __name__ == "__main__":
    main()
