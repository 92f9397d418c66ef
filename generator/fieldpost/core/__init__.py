"""The shapes that every other folder shares. It imports nothing else of ours."""
