"""The picture that a scenario's map names, and the copies that resolved turns were played on."""

from hashlib import sha256
from pathlib import Path

from fieldpost.archive.folder import Folder
from fieldpost.archive.pictures import LARGEST_PICTURE, for_the_site, measured, refuse_large_picture
from fieldpost.archive.text import read_bytes
from fieldpost.core.documents import Document
from fieldpost.core.picture import Picture
from fieldpost.core.problems import Refused, Source, quoted, refusal, suggest
from fieldpost.core.ruleset import Files


def picture_name(map_file: object) -> str | None:
    """A game takes a picture by giving the model of its map an `image`."""
    return getattr(map_file, "image", None)


def read_picture(folder: Path, shown_as: str, name: str, map_file: Document) -> Picture:
    beside = sorted(file.name for file in folder.iterdir() if file.is_file())
    # By its exact name, so that what works on Windows works in the nightly job too.
    if name not in beside:
        message = f"there is no picture {quoted(name)} beside this file"
        pictures = [file for file in beside if not file.endswith((".yaml", ".csv", ".xlsx"))]
        fix = suggest(name, pictures) if pictures else "put it in the same folder"
        raise Refused(map_file.problem(("image",), message, fix))
    refuse_large_picture((folder / name).stat().st_size, shown_as + name)
    return measured(read_bytes(folder / name, shown_as + name, LARGEST_PICTURE), shown_as + name)


def copied_picture(source: Path, files: Files) -> dict[str, bytes]:
    """For a new campaign, by its name. It is decoded once now, so that damage is told at once."""
    if not (name := picture_name(files.map)):
        return {}
    content = read_bytes(source / name, name, LARGEST_PICTURE)
    for_the_site(content, name)
    return {name: content}


def kept_picture(folder: Folder, files: Files) -> dict[str, bytes]:
    """The change that keeps a turn's picture, which the GM may replace. Git stores it once."""
    name = picture_name(files.map)
    if not (name and files.picture) or folder.has(_kept(folder, files.picture)):
        return {}
    return {_kept(folder, files.picture): folder.read(folder.path(name), LARGEST_PICTURE)}


def published_picture(folder: Folder, written: Files, picture: Picture) -> bytes:
    name = picture_name(written.map)
    path = folder.path(name) if name and picture == written.picture else _kept(folder, picture)
    content = folder.read(path, LARGEST_PICTURE) if folder.has(path) else b""
    if sha256(content).hexdigest() != picture.digest:
        message = "the picture that earlier turns were played on is missing or was changed"
        raise refusal(message, "restore it with git", Source(path))
    return for_the_site(content, path)


def _kept(folder: Folder, picture: Picture) -> str:
    return folder.path(f"pictures/{picture.digest[:16]}")
