"""Speed and memory, as ratios to yardsticks that run in the same minutes. Run `make bench`."""
