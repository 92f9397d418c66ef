// Where a map's places are: squares, hexes, linked places, or the open table, which has no cells.
// Everything here is in the units of the drawing.
(() => {
  "use strict";
  const fieldpost = (window.fieldpost ??= {});
  const RING = 38; // the radius that stands in for the outline of a place that has none

  const isWithin = ([x, y], corners) =>
    corners.filter(([a, b], n) => {
      const [c, d] = corners.at(n - 1);
      return b > y !== d > y && x < a + ((c - a) * (y - b)) / (d - b);
    }).length % 2 === 1;

  // A step east may also go south, and the next one back again: that is how hexes interlock.
  function* cellsOf({ labels: [columns, rows], rowFirst, first, east, south }) {
    for (const [r, row] of rows.entries()) {
      for (const [c, column] of columns.entries()) {
        const spot = [first[0] + c * east[0] + (r % 2) * south[0], first[1] + r * south[1] + (c % 2) * east[1]];
        yield [rowFirst ? row + column : column + row, spot];
      }
    }
  }

  fieldpost.Geometry = class {
    constructor(board) {
      this.board = board;
      this.spots = new Map(board.grid ? cellsOf(board.grid) : (board.places ?? []).map(([name, ...spot]) => [name, spot]));
    }

    corners(cell) {
      const [x, y] = this.spots.get(cell);
      const { grid, outlines = {} } = this.board;
      return grid?.corners.map(([east, south]) => [x + east, y + south]) ?? (Object.hasOwn(outlines, cell) ? outlines[cell] : null);
    }

    // A linked place is meant by a tap within `reach` of it, or else within its outline.
    cellAt(spot, reach) {
      let [nearest, least] = [null, Infinity];
      for (const [cell, [x, y]] of this.spots) {
        const gap = Math.hypot(x - spot[0], y - spot[1]);
        if (gap < least) [nearest, least] = [cell, gap];
      }
      if (nearest === null) return null;
      if (this.board.grid) return least < 60 || isWithin(spot, this.corners(nearest)) ? nearest : null;
      if (least < RING / 2) return nearest;
      const around = Object.entries(this.board.outlines ?? {}).find(([, corners]) => isWithin(spot, corners));
      return around?.[0] ?? (least < Math.max(reach, 1.5 * RING) ? nearest : null);
    }

    outline(cell, spot) {
      const corners = cell === null ? null : this.corners(cell);
      const [x, y] = spot;
      if (!corners) return `M${x - RING} ${y}a${RING} ${RING} 0 1 0 ${2 * RING} 0a${RING} ${RING} 0 1 0 ${-2 * RING} 0`;
      const share = this.board.grid ? 0.92 : 1;
      return `M${corners.map(([a, b]) => [x + (a - x) * share, y + (b - y) * share]).join(" ")}z`;
    }
  };
})();
