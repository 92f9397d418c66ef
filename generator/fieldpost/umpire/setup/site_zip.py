"""The site as one file, for a GM who uploads it to a host by hand."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from fieldpost.core.problems import refusal
from fieldpost.umpire.campaign.site_root import SiteRoot


def site_zip(root: SiteRoot) -> bytes:
    """The last build, with `index.html` at the top."""
    site, packed = root.path / "site", BytesIO()
    if not (site / "index.html").is_file():
        raise refusal("the site is not built yet", "build it first")
    with ZipFile(packed, "w") as archive:
        for file in sorted(site.rglob("*")):
            if file.is_file() and not file.is_symlink():
                entry = ZipInfo(file.relative_to(site).as_posix())
                entry.external_attr = 0o100644 << 16  # a host's web server must be able to read it
                archive.writestr(entry, file.read_bytes(), ZIP_DEFLATED)
    return packed.getvalue()
