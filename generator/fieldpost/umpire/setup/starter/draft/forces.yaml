# Each side's units. One with a place under at is a force, and takes orders.
# Any other stays with its parent. A side's first force is its headquarters.
