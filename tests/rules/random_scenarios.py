"""Scenarios made up at random, and a check of a finished table that shares no code with ours."""

import shapely
from shapely.geometry import shape

EDGES = ["north", "east", "south", "west"]
CORNERS = ["north-west", "north-east", "south-east", "south-west"]
SLACK = 0.02


def random_scenario(rng):
    """As the plain values of a file. Most are valid, and many cannot fit."""
    sides = ["A", "B", "C", "D"][: rng.choice([2, 2, 3, 4])]
    places = ["centre", "edges", "corners", "long edges", "short edges", *EDGES, *CORNERS[:2]]
    steps, sided = [], []
    for number in range(rng.randint(1, 6)):
        put = rng.choice(["terrain", "piece", "piece", "marker", "marker", "homes", "zone", "exit"])
        step = {"put": put, "id": f"thing {number}"}
        steps.append(step)
        if put == "homes" and not sided:
            step["from"] = rng.sample(["edges", "corners"], rng.randint(1, 2))
            sided = ["home", "enemy home"]
            continue
        step["put"] = put = "marker" if put == "homes" else put
        if put in ("piece", "marker"):
            step["count"] = rng.choice([1, 1, 2, "d3", "d3+1"])
            step["by"] = rng.choice(["", "each", "in turn", rng.choice(sides)])
        if put == "piece":
            step["kind"] = rng.choice(["house", "wood", "wall", "river", "road"])
            if step["kind"] in ("river", "road") and rng.random() < 0.6:
                step |= {"across": rng.sample(EDGES, 2), "count": 1, "width": rng.choice([2, 4])}
            elif rng.random() < 0.6:
                step["size"] = [rng.randint(3, 10), rng.randint(1, 3)]
        known = places + sided * (put in ("zone", "exit") or bool(step.get("by")))
        step["within"] = {rng.choice(known): rng.randint(0, 20) for _ in range(rng.randint(0, 2))}
        if put != "terrain":
            places.append(step["id"])
        known += [step["id"]] * 2 * (put in ("piece", "marker"))
        step["beyond"] = {rng.choice(known): rng.randint(1, 9) for _ in range(rng.randint(0, 2))}
    table = rng.choice([[24, 24], [36, 36], [48, 30]])
    return {"name": "Random", "sides": sides, "table": table, "steps": steps}


def with_later_words(values, rng):
    """The same scenario with some of: one_in, impassable, traits, optional, hidden and so on."""
    steps, hosts = [dict(step) for step in values["steps"]], []
    for step in steps:
        put = step["put"]
        if put in ("piece", "marker", "terrain") and "across" not in step and rng.random() < 0.3:
            regions = [host["id"] for host in hosts if put == "marker" or host["put"] == "zone"]
            step.pop("count", None)
            step |= {"one_in": rng.choice(["quarters", *regions]), "within": {}}
        if put != "homes" and rng.random() < 0.3:
            step["beyond"] = step["beyond"] | {"impassable": rng.randint(1, 3)}
        chances = {
            "piece": {"optional": True, "going": "impassable", "sight": "obscuring"},
            "marker": {"optional": True} | ({"hidden": True} if "one_in" in step else {}),
            "terrain": {"singly": True},
            "homes": {"rolled": True},
        }
        step |= {key: value for key, value in chances.get(put, {}).items() if rng.random() < 0.3}
        if put in ("piece", "zone", "terrain"):
            hosts.append(step)
    return values | {"steps": steps}


def _table_places(width, depth):
    corners = dict(zip(CORNERS, [(0, 0), (width, 0), (width, depth), (0, depth)], strict=True))
    ends = list(corners.values())
    edges = {name: shapely.LineString([ends[n], ends[(n + 1) % 4]]) for n, name in enumerate(EDGES)}
    level, upright = [edges["north"], edges["south"]], [edges["west"], edges["east"]]
    return {name: [shapely.Point(at)] for name, at in corners.items()} | {
        **{name: [edge] for name, edge in edges.items()},
        "centre": [shapely.Point(width / 2, depth / 2)],
        "edges": list(edges.values()),
        "corners": [shapely.Point(at) for at in ends],
        "long edges": level if width >= depth else upright,
        "short edges": upright if width >= depth else level,
    }


def broken_distances(steps, described):
    """Each distance of the file's steps that `describe --json` shows not to be kept."""
    table, homes = described["table"], described["homes"]
    places, pieces = _table_places(table["width"], table["depth"]), []
    whole = shapely.box(0, 0, table["width"], table["depth"]).buffer(SLACK)
    for placed in described["placed"]:
        step, thing, side = steps[placed["step"]], shape(placed["geometry"]), placed["player"]
        if homes and side is not None:
            places["home"] = places[homes[side]]
            places["enemy home"] = [places[home][0] for home in homes if home != homes[side]]
        points = shapely.points(shapely.get_coordinates(thing))
        is_piece = step["put"] in ("piece", "terrain")
        measured = [thing if "across" in step else thing.centroid] if is_piece else points
        for name, most in step.get("within", {}).items():
            near = shapely.union_all(places.get(name, []))
            if not near.is_empty and shapely.distance(near, measured).max() > most + SLACK:
                yield placed["step"], "within", name
        for name, least in step.get("beyond", {}).items():
            if any(each.distance(thing) < least - SLACK for each in places.get(name, [])):
                yield placed["step"], "beyond", name
        overlaps = is_piece and any(thing.intersection(other).area > SLACK for other in pieces)
        if not whole.covers(thing) or (overlaps and step.get("kind") not in ("bridge", "ford")):
            yield placed["step"], "room", ""
        pieces += [thing] * is_piece
        places.setdefault(step.get("id"), []).append(thing)


def near_impassable(steps, described):
    """Each step with a thing nearer than it allows to an impassable piece, early or late."""
    walls = [
        shapely.Polygon(p["outline"]) for p in described["pieces"] if p["going"] == "impassable"
    ]
    for placed in described["placed"]:
        least = steps[placed["step"]].get("beyond", {}).get("impassable", 0)
        thing = shape(placed["geometry"])
        others = (wall for wall in walls if wall.hausdorff_distance(thing) > SLACK)
        if any(wall.distance(thing) < least - SLACK for wall in others):
            yield placed["step"]
