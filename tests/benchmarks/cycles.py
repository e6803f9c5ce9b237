"""Compares the reference renderer with Cycles on one scene: the pictures, and the CPU time to equal noise.

    blender -b --factory-startup -P tests/benchmarks/cycles.py -- build/chiaro [--lights N | --studio] [--keep FOLDER]

The scene is a matte room with point lights, or with --studio, metal and glossy things under a softbox and a panorama.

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
SOFTBOX, SOFTBOX_SIZE, SOFTBOX_CANDELA = (-2.0, 4.0, 0.0), (2.0, 1.2), 8.0  # It shines straight down.


@dataclass
class Measurement:
    samples: int
    seconds: float
    noise: float
    picture: Picture


def paint(color: Triple, position: Triple, scale: Triple, gloss: dict[str, float] | None = None) -> None:
    """Places the object that was just added. It is Lambertian, or has glTF's material with the values in `gloss`."""
    material = bpy.data.materials.new("paint")
    material.use_nodes = True
    nodes, link = material.node_tree.nodes, material.node_tree.links.new
    diffuse = nodes.new("ShaderNodeBsdfDiffuse")
    diffuse.inputs["Color"].default_value = (*color, 1)
    surface = diffuse.outputs[0]
    if gloss:
        # The Principled node's own diffuse is not Lambertian, so it gives only the highlight.
        metal = gloss["metallic"]
        diffuse.inputs["Color"].default_value = (*(0.96 * (1 - metal) * value for value in color), 1)
        highlight, both = nodes["Principled BSDF"], nodes.new("ShaderNodeAddShader")
        highlight.inputs["Base Color"].default_value = (*(metal * value for value in color), 1)
        highlight.inputs["Metallic"].default_value = metal
        highlight.inputs["Roughness"].default_value = gloss["roughness"]
        link(surface, both.inputs[0])
        link(highlight.outputs[0], both.inputs[1])
        surface = highlight.outputs[0] if metal else both.outputs[0]
    link(surface, nodes["Material Output"].inputs["Surface"])
    shape = bpy.context.object
    shape.data.materials.append(material)
    shape.data.transform(mathutils.Matrix.LocRotScale(position, None, scale))
    shape["values"] = json.dumps({"color": color, **gloss} if gloss else
                                 {"material": {"diffuse": color, "specular": [0] * 3}})


def add_boulders(dice: random.Random, glossy: bool) -> None:
    """Twelve of them, with 61,000 triangles in all. If they are glossy, every other one is metal."""
    for index in range(12):
        bpy.ops.mesh.primitive_ico_sphere_add(subdivisions=5)
        height = dice.uniform(0.3, 0.9)
        position = (index % 4 * 1.9 - 2.85, 0.8 * height, index // 4 * 2.2 - 3.4)
        gloss = {"metallic": float(index % 2), "roughness": 0.1 + 0.1 * (index % 5)} if glossy else None
        paint(random_color(dice, 0.3, 0.8), position, (0.5, height, 0.5), gloss)


def random_color(dice: random.Random, least: float, most: float) -> Triple:
    return dice.uniform(least, most), dice.uniform(least, most), dice.uniform(least, most)


def write_panorama(path: Path) -> None:
    """A sky that is brighter towards the horizon, with a warm sun to the right of its middle."""
    up, across = numpy.meshgrid(numpy.linspace(0, 1, 256), numpy.linspace(0, 1, 512), indexing="ij")
    sky = (0.15 + 0.5 * numpy.exp(-8 * abs(up - 0.5)))[..., None] * numpy.array([*SKY, 0])
    sun = numpy.exp(-((across - 0.7) ** 2 * 4 + (up - 0.7) ** 2) / 0.01**2)[..., None] * numpy.array([900, 750, 550, 0])
    image = bpy.data.images.new("panorama", 512, 256, float_buffer=True)
    image.pixels = (sky + sun + [0, 0, 0, 1]).ravel().tolist()
    image.filepath_raw, image.file_format = str(path), "OPEN_EXR"
    image.save()


def build_studio(folder: Path) -> list[dict[str, Any]]:
    """Builds the scene in Blender, and returns its lights as Chiaro's documents have them."""
    bpy.ops.mesh.primitive_cube_add(size=1)
    paint((0.5, 0.5, 0.5), (0, -0.1, 0), (30, 0.2, 30), {"metallic": 0, "roughness": 0.5})
    add_boulders(random.Random(1), glossy=True)

    bpy.ops.object.light_add(type="AREA", location=SOFTBOX, rotation=(-math.pi / 2, 0, 0))
    softbox = bpy.context.object.data
    softbox.shape, (softbox.size, softbox.size_y) = "RECTANGLE", SOFTBOX_SIZE
    # White that faces an area light of P watts from 1 m away shows P / (4 pi), or from Blender 4.0 on P / pi^2.
    softbox.energy = SOFTBOX_CANDELA * (4 * math.pi if bpy.app.version < (4, 0) else math.pi**2)

    panorama = folder / "panorama.exr"
    write_panorama(panorama)
    tree = bpy.context.scene.world.node_tree
    kinds = "ShaderNodeTexCoord", "ShaderNodeMapping", "ShaderNodeTexEnvironment"
    direction, turn, picture = map(tree.nodes.new, kinds)
    # Blender's panoramas have their middle at +X and their top at +Z.
    turn.inputs["Rotation"].default_value = mathutils.Matrix(((0, 0, -1), (-1, 0, 0), (0, 1, 0))).to_euler()
    picture.image = bpy.data.images.load(str(panorama))
    tree.links.new(direction.outputs["Generated"], turn.inputs["Vector"])
    tree.links.new(turn.outputs[0], picture.inputs["Vector"])
    tree.links.new(picture.outputs[0], tree.nodes["Background"].inputs["Color"])
    width, height = SOFTBOX_SIZE
    return [{"type": "area", "position": SOFTBOX, "width": width, "height": height, "intensity": SOFTBOX_CANDELA},
            {"type": "environment", "image": panorama.name, "visible": True}]


def build_room(light_count: int) -> list[dict[str, Any]]:
    """Like build_studio(), for a room with half a roof."""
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
    add_boulders(dice, glossy=False)
    lights: list[dict[str, Any]] = []
    for _ in range(light_count):
        position = dice.uniform(-3.5, 3.5), dice.uniform(2, 3), dice.uniform(-4.5, 4.5)
        color, intensity = random_color(dice, 0.6, 1), 4 / light_count
        bpy.ops.object.light_add(type="POINT", location=position)
        light = bpy.context.object.data
        # In Cycles, white that faces a light of P watts from 1 m away shows P / (4 pi^2).
        light.energy, light.color, light.shadow_soft_size = 4 * math.pi**2 * intensity, color, 0
        lights.append({"type": "point", "position": position, "color": color, "intensity": intensity})
    return lights


def start_scene() -> None:
    """An empty scene under an even sky. Y is up in both programs."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    world = bpy.context.scene.world = bpy.data.worlds.new("sky")
    world.use_nodes = True
    world.node_tree.nodes["Background"].inputs["Color"].default_value = (*SKY, 1)


def write_document(folder: Path, lights: list[dict[str, Any]], shading: str) -> Path:
    objects = []
    for index, shape in enumerate(shape for shape in bpy.data.objects if shape.type == "MESH"):
        mesh = shape.data
        lines = ["v {} {} {}".format(*vertex.co) for vertex in mesh.vertices]
        lines += ["vn {} {} {}".format(*face.normal) for face in mesh.polygons]
        lines += ["f " + " ".join(f"{v + 1}//{face.index + 1}" for v in face.vertices) for face in mesh.polygons]
        (folder / f"{index}.obj").write_text("\n".join(lines) + "\n")
        objects.append({"source": f"{index}.obj", **json.loads(shape["values"])})
    document = {
        "format": "chiaro",
        "version": 1,
        "objects": objects,
        "lights": [{"constant": 0, "linear": 0, "quadratic": 1, **light} for light in lights],
        "cameras": [{"position": EYE, "target": TARGET, "fov": FOV}],
        "look": {"renderer": "reference", "bounces": BOUNCES, "background": SKY, "shading": shading},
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


def cycles_renderer() -> Renderer:
    scene = bpy.context.scene
    pitch = math.atan2(TARGET[1] - EYE[1], EYE[2] - TARGET[2])
    bpy.ops.object.camera_add(location=EYE, rotation=(pitch, 0, 0))
    scene.camera = bpy.context.object
    scene.camera.data.sensor_fit = "VERTICAL"
    scene.camera.data.angle_y = math.radians(FOV)

    scene.render.engine = "CYCLES"
    scene.render.resolution_x, scene.render.resolution_y = WIDTH, HEIGHT
    scene.render.image_settings.file_format = "OPEN_EXR"
    cycles = scene.cycles
    cycles.max_bounces = cycles.diffuse_bounces = cycles.glossy_bounces = BOUNCES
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
    parser.add_argument("--studio", action="store_true")
    parser.add_argument("--samples", type=int, default=64, help="for Cycles; Chiaro takes as many, and a quarter")
    parser.add_argument("--keep", type=Path, help="an existing folder in which to leave the scene and the pictures")
    options = parser.parse_args(sys.argv[sys.argv.index("--") + 1:] if "--" in sys.argv else [])
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.keep or Path(scratch)).resolve()
        start_scene()
        lights = build_studio(folder) if options.studio else build_room(options.lights)
        chiaro = chiaro_renderer(options.chiaro, write_document(folder, lights, "pbr" if options.studio else "phong"))
        ours = measure("Chiaro", chiaro, [options.samples // 4, options.samples], folder)
        report(ours, measure("Cycles", cycles_renderer(), [options.samples], folder)[0])


if __name__ == "__main__":
    main()
