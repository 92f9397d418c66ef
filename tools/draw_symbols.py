"""Write the APP-6 shapes that the maps use to `publish/maps/symbols.json`.

They are drawn by milsymbol (MIT licence; Måns Beckman, ported to Python by Kevin Lundeen). It is
slow to start, so its drawings are kept as bare paths and a build never imports it.
"""

import json
import re
from pathlib import Path
from xml.etree import ElementTree

from milsymbol import Symbol

FILE = Path(__file__).parents[1] / "generator/fieldpost/publish/maps/symbols.json"

# The first side gets the friend's rectangle and the second the hostile's diamond, for every reader.
IDENTITIES = ("03", "06")
LAND_UNIT, LAND_EQUIPMENT = "10", "15"
PLAIN = "0000000000"

# Entity and modifiers: the last ten digits of a symbol's code.
ICONS = {
    "infantry": "1211000000",
    "motorised": "1211040000",
    "mechanised": "1211020000",
    "airborne": "1211000001",
    "cavalry": "1213000000",
    "tank": "1205000000",
    "assault-gun": "1303010000",
    "anti-tank": "1204000000",
    "artillery": "1303000000",
    "horse-artillery": "1303000031",
    "rocket": "1303004100",
    "recon": "1213000000",
    "engineer": "1407000000",
    "machine-gun": "1102000000",
    "sniper": "1215000000",
    "medic": "1613000000",
    "headquarters": PLAIN,
    "unknown": PLAIN,
}
EQUIPMENT = {"machine-gun"}
LETTERS = {"headquarters": "HQ", "unknown": "?"}
ECHELONS = {
    "team": "11",
    "squad": "12",
    "platoon": "14",
    "battalion": "16",
    "regiment": "17",
    "brigade": "18",
    "division": "21",
    "corps": "22",
}


def shapes(element, scale=1.0):
    """Each shape as a path, and whether it is solid. Only discs are ever scaled."""
    if found := re.fullmatch(r"scale\((.+)\)", element.get("transform", "")):
        scale *= float(found[1])
    if element.tag.endswith("path"):
        path = re.sub(r" ?([A-Za-z]) ?", r"\1", " ".join(element.get("d").split()))
        # A path's first move is absolute in either case, but not once it follows another path.
        yield re.sub(r"^m([\d.]+[ ,][\d.]+) ?", r"M\1l", path).replace("ll", "l"), False
    elif element.tag.endswith("circle"):
        x, y, r = (
            float(element.get("cx")),
            float(element.get("cy")),
            float(element.get("r")) * scale,
        )
        arcs = f"a{r:g},{r:g} 0 0 0 {2 * r:g},0a{r:g},{r:g} 0 0 0 {-2 * r:g},0"
        yield f"M{x - r:g},{y:g}{arcs}", element.get("fill") == "black"
    for child in element:
        yield from shapes(child, scale)


def drawing(identity, symbol_set=LAND_UNIT, echelon="00", icon=PLAIN):
    """The frame, and what is drawn in or above it."""
    svg = Symbol(f"10{identity}{symbol_set}00{echelon}{icon}").as_svg()
    (frame, _), *rest = shapes(ElementTree.fromstring(svg))
    lines, solids = ("".join(d for d, solid in rest if solid == wanted) for wanted in (False, True))
    return frame, {"lines": lines, "solids": solids}


def family(identity):
    icons = {
        name: drawing(identity, LAND_EQUIPMENT if name in EQUIPMENT else LAND_UNIT, icon=code)[1]
        | {"letters": LETTERS.get(name, "")}
        for name, code in ICONS.items()
    }
    echelons = {name: drawing(identity, echelon=code)[1] for name, code in ECHELONS.items()}
    return {"frame": drawing(identity)[0], "icons": icons, "echelons": echelons}


def drawn():
    credit = "Drawn by milsymbol 0.2.0 (MIT licence), through tools/draw_symbols.py"
    return {"credit": credit, "sides": [family(identity) for identity in IDENTITIES]}


if __name__ == "__main__":
    FILE.write_text(json.dumps(drawn(), indent=1) + "\n", encoding="utf-8", newline="\n")
