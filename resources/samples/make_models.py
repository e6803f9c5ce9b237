#!/usr/bin/env python3
"""Writes the sample scenes' models into models/, beside this file.

Metres, Y up. The results are committed, so building needs no Python.
"""

import json
import math
import struct
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

Vector = tuple[float, float, float]
Point = tuple[float, float]
Corner = tuple[float, float, float]  # x, y and how far back it is rounded
Relief = Callable[[float, float], float]  # (angle, height) to radius factor

SOFT = 1e3  # Rounds a corner as far as its neighbours allow.


@dataclass
class Mesh:
    positions: list[Vector]
    triangles: list[tuple[int, int, int]]


def mix(a: Vector, p: float, b: Vector, q: float) -> Vector:
    return (a[0] * p + b[0] * q, a[1] * p + b[1] * q, a[2] * p + b[2] * q)


def cross(a: Vector, b: Vector) -> Vector:
    return (a[1] * b[2] - a[2] * b[1],
            a[2] * b[0] - a[0] * b[2],
            a[0] * b[1] - a[1] * b[0])


def unit(a: Vector) -> Vector:
    length = math.hypot(*a)
    return mix(a, 1 / length, a, 0) if length else (0, 1, 0)


def outline(corners: Sequence[Corner], steps: int = 5) -> list[Point]:
    """The line through the corners, each rounded with a parabola."""
    points = [corners[0][:2]]
    for before, (x, y, reach), after in zip(corners, corners[1:],
                                            corners[2:]):
        def towards(end: Corner) -> Vector:
            share = min(0.5, reach / math.dist(end[:2], (x, y)))
            return mix((x, y, 0), 1 - share, end, share)

        for step in range(steps + 1):
            t = step / steps
            point = mix(mix(towards(before), 1 - t, (x, y, 0), t), 1 - t,
                        mix((x, y, 0), 1 - t, towards(after), t), t)
            if math.dist(point[:2], points[-1]) > 1e-9:
                points.append(point[:2])
    return points + [corners[-1][:2]]


def skin(rows: list[list[Vector]], closed: bool = True) -> Mesh:
    """Joins each row of points to the next. Closed rows are loops."""
    index: dict[Vector, int] = {}
    grid = [[index.setdefault(
        (round(x, 6), round(y, 6), round(z, 6)), len(index))
        for x, y, z in row] for row in rows]
    triangles = []
    for low, high in zip(grid, grid[1:]):
        for i in range(0 if closed else 1, len(low)):
            triangles += [(low[i - 1], low[i], high[i]),
                          (low[i - 1], high[i], high[i - 1])]
    return Mesh(list(index), [t for t in triangles if len(set(t)) == 3])


def lathe(profile: Sequence[Point], sides: int = 56,
          relief: Relief = lambda angle, height: 1,
          twist: float = 0) -> Mesh:
    """Spins a (radius, height) profile about Y. Twist is in radians/m."""
    def point(radius: float, height: float, angle: float) -> Vector:
        radius *= relief(angle, height)
        angle += twist * height
        return (radius * math.sin(angle), height, radius * math.cos(angle))

    return skin([[point(radius, height, math.tau * side / sides)
                  for side in range(sides)] for radius, height in profile])


def ball(height: float, radius: float, start: float = -60) -> list[Point]:
    """The profile of a ball on the axis, from a latitude to its top."""
    angles = (math.radians(start + (90 - start) * i / 12) for i in range(13))
    return [(radius * math.cos(a), height + radius * math.sin(a))
            for a in angles]


def vase() -> Mesh:
    def ribs(angle: float, height: float) -> float:
        depth = math.pow(math.sin(math.pi * min(height / 0.86, 1)), 0.8)
        return 1 + 0.055 * depth * math.cos(9 * angle)

    return lathe(outline([
        (0, 0, 0), (0.095, 0, 0.01), (0.13, 0.1, SOFT), (0.215, 0.3, SOFT),
        (0.205, 0.5, SOFT), (0.075, 0.68, SOFT), (0.045, 0.86, SOFT),
        (0.095, 1, 0.012), (0.075, 1, 0.008), (0.03, 0.88, 0)], 10),
        108, ribs, -2.6)


def jar() -> Mesh:
    return lathe(outline([
        (0, 0, 0), (0.2, 0, 0.02), (0.46, 0.2, SOFT), (0.53, 0.56, SOFT),
        (0.3, 0.8, SOFT), (0.12, 0.83, SOFT), (0.12, 0.94, SOFT),
        (0.19, 1, 0.02), (0.14, 1, 0.02), (0.08, 0.92, SOFT),
        (0.08, 0.8, 0)], 11), 64)


def drum() -> Mesh:
    return lathe(outline([(0, 0, 0), (0.5, 0, 0.012), (0.5, 1, 0.012),
                          (0, 1, 0)], 3), 96)


def knot() -> Mesh:
    def centre(t: float) -> Vector:
        radius = 0.28 + 0.125 * math.cos(3 * t)
        return (radius * math.sin(2 * t), radius * math.cos(2 * t),
                0.14 * math.sin(3 * t))

    def ring(t: float) -> list[Vector]:
        along = unit(mix(centre(t + 1e-4), 1, centre(t - 1e-4), -1))
        side = unit(cross(along, (0, 0, 1)))
        angles = (math.tau * i / 24 for i in range(24))
        return [mix(centre(t), 1, mix(side, math.cos(a), cross(along, side),
                                      math.sin(a)), 0.092) for a in angles]

    return skin([ring(math.tau * (i % 200) / 200) for i in range(201)])


def cyclorama() -> Mesh:
    """A floor that sweeps up into a wall at z = 0."""
    profile = outline([(14, 0, 0), (0, 0, 2.2), (0, 9, 0)], 32)
    return skin([[(x, y, z) for x in (-14.0, 14.0)] for z, y in profile],
                closed=False)


def column() -> Mesh:
    def flutes(angle: float, height: float) -> float:
        fluted = 0.3 < height < 3.6
        return 1 - 0.07 * abs(math.sin(8 * angle)) if fluted else 1

    return lathe(outline([
        (0.36, 0, 0), (0.41, 0.08, SOFT), (0.3, 0.15, SOFT),
        (0.35, 0.21, SOFT), (0.27, 0.27, SOFT), (0.27, 0.4, 0.05),
        (0.265, 1.7, SOFT), (0.215, 3.55, 0.04), (0.215, 3.64, 0.02),
        (0.26, 3.67, SOFT), (0.21, 3.71, SOFT), (0.37, 3.88, SOFT),
        (0.34, 3.92, 0.01), (0.39, 3.92, 0.01), (0.39, 4, 0)], 3),
        64, flutes)


def cornice() -> Mesh:
    """A ring to rest on columns that stand 3 m from its axis."""
    return lathe(outline([
        (3, 0, 0), (3.36, 0, 0.01), (3.36, 0.3, 0.01), (3.42, 0.32, 0.01),
        (3.42, 0.42, 0.03), (3.6, 0.58, 0.03), (3.6, 0.68, 0.01),
        (2.56, 0.68, 0.01), (2.64, 0.36, 0.02), (2.64, 0, 0.01),
        (3, 0, 0)], 2), 96)


def chess_piece(foot: float, neck: float, head: list[Point],
                relief: Relief = lambda angle, height: 1) -> Mesh:
    """For squares 1 m wide: a foot, a stem and a collar under `head`."""
    return lathe(outline([
        (0, 0, 0), (foot, 0, 0.01), (foot, 0.06, 0.015),
        (foot - 0.03, 0.08, 0.01), (foot + 0.02, 0.16, SOFT),
        (foot - 0.12, 0.24, SOFT), (foot - 0.08, 0.29, 0.03),
        (0.15, 0.36, SOFT), (0.085, neck - 0.08, SOFT), (0.1, neck, 0.02),
        (0.62 * foot, neck + 0.02, 0.03), (0.62 * foot, neck + 0.06, 0.03),
        (0.08, neck + 0.09, 0)], 4) + head, 48, relief)


def pawn() -> Mesh:
    return chess_piece(0.31, 0.56, ball(0.8, 0.175))


def bishop() -> Mesh:
    mitre = outline([(0.09, 0.96, 0), (0.22, 1.1, SOFT), (0.16, 1.3, SOFT),
                     (0.035, 1.44, 0)], 6)
    return chess_piece(0.35, 0.86, mitre + ball(1.49, 0.055))


def queen() -> Mesh:
    def points(angle: float, height: float) -> float:
        depth = max(0, 1 - abs(height - 1.64) / 0.12)
        return 1 + 0.1 * depth * math.cos(8 * angle)

    crown = outline([(0.11, 1.26, 0), (0.12, 1.45, SOFT), (0.26, 1.66, 0.03),
                     (0.16, 1.65, 0.02), (0.12, 1.75, SOFT), (0.03, 1.78, 0)])
    return chess_piece(0.39, 1.16, crown + ball(1.83, 0.06), points)


def squares() -> Mesh:
    """One colour of a chessboard. A quarter turn gives the other."""
    mesh = Mesh([], [])
    for x in range(-4, 4):
        for z in range(-4 + x % 2, 4, 2):
            first = len(mesh.positions)
            mesh.positions += [(x, 0, z), (x, 0, z + 1), (x + 1, 0, z + 1),
                               (x + 1, 0, z)]
            mesh.triangles += [(first, first + 1, first + 2),
                               (first, first + 2, first + 3)]
    return mesh


def normals(mesh: Mesh) -> list[Vector]:
    """Weighted by area, so that a small bevel leaves a large face flat."""
    sums: list[Vector] = [(0, 0, 0)] * len(mesh.positions)
    for triangle in mesh.triangles:
        a, b, c = (mesh.positions[i] for i in triangle)
        face = cross(mix(b, 1, a, -1), mix(c, 1, a, -1))
        for i in triangle:
            sums[i] = mix(sums[i], 1, face, 1)
    return [unit(total) for total in sums]


def glb(name: str, mesh: Mesh) -> bytes:
    def pack(code: str, rows: Sequence[Sequence[float]]) -> bytes:
        return b"".join(struct.pack(f"<3{code}", *row) for row in rows)

    def chunk(kind: bytes, data: bytes, padding: bytes) -> bytes:
        data += padding * (-len(data) % 4)
        return struct.pack("<I4s", len(data), kind) + data

    views = [pack("f", mesh.positions), pack("f", normals(mesh)),
             pack("H", mesh.triangles)]
    axes = list(zip(*struct.iter_unpack("<3f", views[0])))
    vectors: dict[str, object] = {
        "componentType": 5126, "type": "VEC3", "count": len(mesh.positions)}
    header = {
        "asset": {"version": "2.0"},
        "scene": 0,
        "scenes": [{"nodes": [0]}],
        "nodes": [{"name": name, "mesh": 0}],
        "meshes": [{"primitives": [
            {"attributes": {"POSITION": 0, "NORMAL": 1}, "indices": 2}]}],
        "accessors": [
            dict(vectors, bufferView=0, min=[min(a) for a in axes],
                 max=[max(a) for a in axes]),
            dict(vectors, bufferView=1),
            {"bufferView": 2, "componentType": 5123, "type": "SCALAR",
             "count": 3 * len(mesh.triangles)}],
        "bufferViews": [{"buffer": 0, "byteLength": len(view),
                         "byteOffset": sum(map(len, views[:i]))}
                        for i, view in enumerate(views)],
        "buffers": [{"byteLength": sum(map(len, views))}],
    }
    body = (chunk(b"JSON", json.dumps(header).encode(), b" ")
            + chunk(b"BIN\0", b"".join(views), b"\0"))
    return struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body


def main() -> None:
    folder = Path(__file__).parent / "models"
    for build in (bishop, column, cornice, cyclorama, drum, jar, knot, pawn,
                  queen, squares, vase):
        name = build.__name__
        (folder / f"{name}.glb").write_bytes(glb(name, build()))


if __name__ == "__main__":
    main()
