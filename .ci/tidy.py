#!/usr/bin/env python3
"""Runs clang-tidy over all of our code in a unity build: tidy.py BUILD_FOLDER [PATTERN]

PATTERN is a regular expression that picks batches by their paths in the build folder, such as ^model/io.

Most of clang-tidy's time goes on the headers of Qt, GLM and the standard library, which it walks once for each
translation unit. So the build's batches are joined into a few large units. Private names need only be unique within a
folder, so a unit that does not compile is halved until its parts do.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# More in one unit would save little, and would leave cores idle while the last unit finishes.
BATCHES_PER_UNIT = 12


@dataclass
class Batch:
    sources: list[Path]
    flags: list[str]


def batches_by_layer(build: Path, pattern: str) -> dict[str, list[Batch]]:
    """The keys are the top-level folders: model, viewport, app and tests."""
    layers = defaultdict(list)
    for entry in json.loads((build / "compile_commands.json").read_text()):
        file = Path(entry["file"])
        is_batch = file.parent.name == "Unity"
        listed = map(Path, re.findall(r'^#include "(.*)"', file.read_text(), re.M)) if is_batch else [file]
        sources = [source for source in listed if not source.is_relative_to(build)]
        if sources and re.search(pattern, str(file.relative_to(build if is_batch else ROOT))):
            # Each -isystem is joined to its folder, so that repeated flags can be dropped one by one.
            words = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
            flags = [word for word in words if word.startswith(("-D", "-I", "-isystem", "-std=", "-fPIC"))]
            layers[sources[0].relative_to(ROOT).parts[0]].append(Batch(sources, flags))
    return layers


def unit_text(sources: list[Path]) -> str:
    """Each test program gets a namespace, for its main(). Its headers are included first, so they stay outside it."""
    lines = []
    for index, source in enumerate(sources):
        include = f'#include "{source}"'
        if len(sources) > 1 and source.name.endswith("_test.cpp"):
            lines += re.findall(r'^#include (?!".*\.moc").*', source.read_text(), re.M)
            lines += [f"namespace program{index} {{", include, "}"]
        else:
            lines.append(include)
    return "\n".join(lines) + "\n"


def tidy(batches: list[Batch], *options: str) -> subprocess.CompletedProcess[str]:
    flags = dict.fromkeys(flag for batch in batches for flag in batch.flags)
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as unit:
        unit.write(unit_text([source for batch in batches for source in batch.sources]))
        unit.flush()
        command = ["clang-tidy", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", *options, unit.name, "--", *flags]
        return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def compiles(batches: list[Batch]) -> bool:
    # clang-tidy insists on at least one check, and this one costs next to nothing.
    return "[clang-diagnostic-error]" not in tidy(batches, "--checks=-*,bugprone-macro-parentheses").stdout


def is_clean(batches: list[Batch]) -> bool:
    if len(batches) > 1 and not compiles(batches):
        middle = len(batches) // 2
        return all([is_clean(batches[:middle]), is_clean(batches[middle:])])
    result = tidy(batches)
    first, last = (source.relative_to(ROOT) for source in (batches[0].sources[0], batches[-1].sources[-1]))
    print(f"{first} to {last}", result.stdout if result.returncode else "is clean", flush=True)
    return result.returncode == 0


def main(build: str, pattern: str = "") -> int:
    units = []
    for batches in batches_by_layer(Path(build).resolve(), pattern).values():
        count = -(-len(batches) // BATCHES_PER_UNIT)
        units += [batches[len(batches) * i // count:len(batches) * (i + 1) // count] for i in range(count)]
    if not units:
        sys.exit(f"There is nothing to check in {build}.")
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return 0 if all(list(pool.map(is_clean, units))) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
