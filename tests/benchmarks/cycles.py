"""Compares the reference renderer with Cycles on one matte room: the pictures, and the CPU time to equal noise.

    blender -b --factory-startup -P tests/benchmarks/cycles.py -- build/chiaro [--lights N] [--keep FOLDER]

Noise is the root mean square difference between two seeds, over the square root of two, of x / (1 + x). Times are
CPU seconds on all threads, less those of a picture with one sample, which stand for starting up and saving.
"""

import argparse
import json
import math
import random
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import bpy
import mathutils
import numpy

Triple = tuple[float, float, float]
Picture = Any  # a NumPy array of rows, columns and linear RGB
Renderer = Callable[[int, int, Path], float]  # from samples, seed and output to CPU seconds

WIDTH, HEIGHT = 256, 144
BOUNCES = 8
EYE, TARGET, FOV = (0.0, 1.7, 4.6), (0.0, 1.0, 0.0), 55.0
SKY = (0.5, 0.6, 0.8)


@dataclass
class Lamp:
    position: Triple
    color: Triple
    intensity: float


@dataclass
class Measurement:
    samples: int
    seconds: float
    noise: float
    picture: Picture


def paint(color: Triple, position: Triple, scale: Triple) -> None:
    """Places the object that was just added, and gives it a Lambertian material."""
    material = bpy.data.materials.new("matte")
    material.use_nodes = True
    nodes = material.node_tree.nodes
    diffuse = nodes.new("ShaderNodeBsdfDiffuse")
    diffuse.inputs["Color"].default_value = (*color, 1)
    material.node_tree.links.new(diffuse.outputs[0], nodes["Material Output"].inputs["Surface"])
    shape = bpy.context.object
    shape.data.materials.append(material)
    shape.data.transform(mathutils.Matrix.LocRotScale(position, None, scale))
    shape["color"] = color


def build_room(light_count: int) -> list[Lamp]:
    """A room with half a roof and 61,000 triangles of boulders. Y is up in both programs."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    grey = (0.7, 0.7, 0.7)
    slabs: list[tuple[Triple, Triple, Triple]] = [
        (grey, (0, -0.1, 0), (8.4, 0.2, 10.4)),
        (grey, (0, 3.6, -2.6), (8.4, 0.2, 5.2)),
        (grey, (0, 1.75, -5.1), (8, 3.5, 0.2)),
        (grey, (0, 1.75, 5.1), (8, 3.5, 0.2)),
        ((0.7, 0.15, 0.1), (-4.1, 1.75, 0), (0.2, 3.5, 10.4)),
        ((0.15, 0.6, 0.2), (4.1, 1.75, 0), (0.2, 3.5, 10.4)),
    ]
    for slab in slabs:
        bpy.ops.mesh.primitive_cube_add(size=1)
        paint(*slab)
    dice = random.Random(1)

    def color(least: float, most: float) -> Triple:
        return dice.uniform(least, most), dice.uniform(least, most), dice.uniform(least, most)

    for index in range(12):
        bpy.ops.mesh.primitive_ico_sphere_add(subdivisions=5)
        height = dice.uniform(0.3, 0.9)
        paint(color(0.3, 0.8), (index % 4 * 1.9 - 2.85, 0.8 * height, index // 4 * 2.2 - 3.4), (0.5, height, 0.5))
    return [
        Lamp((dice.uniform(-3.5, 3.5), dice.uniform(2, 3), dice.uniform(-4.5, 4.5)), color(0.6, 1), 4 / light_count)
        for _ in range(light_count)
    ]


def write_document(folder: Path, lamps: list[Lamp]) -> Path:
    objects = []
    for index, shape in enumerate(bpy.data.objects):
        mesh = shape.data
        lines = ["v {} {} {}".format(*vertex.co) for vertex in mesh.vertices]
        lines += ["vn {} {} {}".format(*face.normal) for face in mesh.polygons]
        lines += ["f " + " ".join(f"{v + 1}//{face.index + 1}" for v in face.vertices) for face in mesh.polygons]
        (folder / f"{index}.obj").write_text("\n".join(lines) + "\n")
        objects.append({"source": f"{index}.obj", "material": {"diffuse": list(shape["color"]), "specular": [0] * 3}})
    document = {
        "format": "chiaro",
        "version": 1,
        "objects": objects,
        "lights": [{"type": "point", "constant": 0, "linear": 0, "quadratic": 1, **vars(lamp)} for lamp in lamps],
        "cameras": [{"position": EYE, "target": TARGET, "fov": FOV}],
        "look": {"renderer": "reference", "bounces": BOUNCES, "background": SKY},
    }
    path = folder / "room.chiaro"
    path.write_text(json.dumps(document))
    return path


def chiaro_renderer(program: str, document: Path) -> Renderer:
    def children_seconds() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    def render(samples: int, seed: int, output: Path) -> float:
        before = children_seconds()
        options = ["--size", f"{WIDTH}x{HEIGHT}", "--set", f"look.samples={samples}", "--set", f"look.seed={seed}"]
        subprocess.run([program, "render", str(document), "-o", str(output), *options], check=True)
        return children_seconds() - before

    return render


def cycles_renderer(lamps: list[Lamp]) -> Renderer:
    scene = bpy.context.scene
    for lamp in lamps:
        bpy.ops.object.light_add(type="POINT", location=lamp.position)
        light = bpy.context.object.data
        # In Cycles, white that faces a light of P watts from 1 m away shows P / (4 pi^2).
        light.energy, light.color, light.shadow_soft_size = 4 * math.pi**2 * lamp.intensity, lamp.color, 0
    pitch = math.atan2(TARGET[1] - EYE[1], EYE[2] - TARGET[2])
    bpy.ops.object.camera_add(location=EYE, rotation=(pitch, 0, 0))
    scene.camera = bpy.context.object
    scene.camera.data.sensor_fit = "VERTICAL"
    scene.camera.data.angle_y = math.radians(FOV)
    scene.world = bpy.data.worlds.new("sky")
    scene.world.use_nodes = True
    scene.world.node_tree.nodes["Background"].inputs["Color"].default_value = (*SKY, 1)

    scene.render.engine = "CYCLES"
    scene.render.resolution_x, scene.render.resolution_y = WIDTH, HEIGHT
    scene.render.image_settings.file_format = "OPEN_EXR"
    cycles = scene.cycles
    cycles.max_bounces = cycles.diffuse_bounces = BOUNCES
    cycles.use_denoising = cycles.use_adaptive_sampling = False
    cycles.sample_clamp_indirect = 0
    cycles.pixel_filter_type = "BOX"

    def render(samples: int, seed: int, output: Path) -> float:
        cycles.samples, cycles.seed, scene.render.filepath = samples, seed, str(output)
        before = time.process_time()
        bpy.ops.render.render(write_still=True)
        return time.process_time() - before

    return render


def read_picture(path: Path) -> Picture:
    image = bpy.data.images.load(str(path))
    return numpy.array(image.pixels[:]).reshape(HEIGHT, WIDTH, 4)[:, :, :3]


def measure(name: str, render: Renderer, counts: list[int], folder: Path) -> list[Measurement]:
    overhead = min(render(1, seed, folder / f"{name}-1.exr") for seed in (1, 2))
    results = []
    for samples in counts:
        paths = {seed: folder / f"{name}-{samples}-{seed}.exr" for seed in (1, 2)}
        seconds = sum(render(samples, seed, path) for seed, path in paths.items()) / 2
        first, second = map(read_picture, paths.values())
        noise = math.sqrt(numpy.mean((first / (1 + first) - second / (1 + second)) ** 2) / 2)
        tracing = (seconds - overhead) * samples / (samples - 1)
        results.append(Measurement(samples, tracing, noise, (first + second) / 2))
        print(f"== {name}: {samples} samples, {results[-1].seconds:.2f} s (+{overhead:.2f} s), noise {noise:.5f}")
    return results


def report(ours: list[Measurement], theirs: Measurement) -> None:
    few, many = ours
    slope = math.log(many.seconds / few.seconds) / math.log(many.noise / few.noise)
    seconds = many.seconds * (theirs.noise / many.noise) ** slope
    print(f"== Cycles' noise takes Chiaro {seconds:.2f} s: {seconds / theirs.seconds:.2f} of the time")

    def blocks(picture: Picture) -> Picture:
        return picture.reshape(HEIGHT // 16, 16, WIDTH // 16, 16, 3).mean(axis=(1, 3))

    difference = abs(blocks(many.picture) / blocks(theirs.picture) - 1)
    print(f"== Brightness over Cycles': {many.picture.mean() / theirs.picture.mean():.4f}")
    print(f"== Blocks of 16 x 16 pixels differ by {difference.mean():.2%} on average, {difference.max():.2%} at most")


def main() -> None:
    parser = argparse.ArgumentParser(prog="cycles.py", description=__doc__)
    parser.add_argument("chiaro", help="the program to measure")
    parser.add_argument("--lights", type=int, default=4)
    parser.add_argument("--samples", type=int, default=64, help="for Cycles; Chiaro takes as many, and a quarter")
    parser.add_argument("--keep", type=Path, help="an existing folder in which to leave the scene and the pictures")
    options = parser.parse_args(sys.argv[sys.argv.index("--") + 1:] if "--" in sys.argv else [])
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.keep or Path(scratch)).resolve()
        lamps = build_room(options.lights)
        chiaro = chiaro_renderer(options.chiaro, write_document(folder, lamps))
        ours = measure("Chiaro", chiaro, [options.samples // 4, options.samples], folder)
        report(ours, measure("Cycles", cycles_renderer(lamps), [options.samples], folder)[0])


if __name__ == "__main__":
    main()
