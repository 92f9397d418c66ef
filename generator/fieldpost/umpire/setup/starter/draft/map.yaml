# The map. Positions are pixels of the picture, from its top left corner.

image: null

# Either of these lays a grid, whose cells are named by column and row, such as "0304".
# centres gives the middles of two of them on the picture.
hexes: null
squares: null

# On a grid, the cells of each kind of terrain in rules.yaml. All others are open.
terrain: {}

# points go to whoever holds a place at the end. supplies names the sides that it feeds.
places: {}

# Each step along a path costs its kind's cost in rules.yaml, times its length if it has one.
links: []

# On a grid, what runs between two cells, such as a river.
edges: []
