"""A long campaign costs a reader no more for one turn than a short one does."""

from fieldpost.publish.site import build as site
from support import site_sample
from support.site_sample import site_root


def sizes(folder, turns):
    site.build(site_root(folder), [site_sample.sample(turns)], folder / "site")
    files = (file for file in (folder / "site").rglob("*") if file.is_file())
    own = {file.relative_to(folder / "site").as_posix(): file.stat().st_size for file in files}
    return {path: size for path, size in own.items() if not path.startswith("assets/")}


def test_ten_times_the_turns_leaves_each_turn_s_files_as_they_were(tmp_path):
    short, long = sizes(tmp_path / "short", 4), sizes(tmp_path / "long", 40)
    for path in ("turns/002.html", "turns/002.map.js", "red/002.sealed.js", "red/index.html"):
        assert long[f"war/{path}"] - short[f"war/{path}"] in (0, 1), path  # a longer number
    assert sum(long.values()) <= 12 * sum(short.values())
