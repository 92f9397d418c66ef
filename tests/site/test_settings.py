"""The GM's own `mkdocs.yml` and pages."""

import pytest

from fieldpost.core.problems import Refused
from fieldpost.publish.site import build as site
from fieldpost.publish.site.links import link, site_url
from support import site_sample
from support.site_sample import HOSTILE, site_root

NAMED = "site_name: Our wars\n"


def build(root, **changes):
    warnings = site.build(root, [site_sample.sample(turns=1, **changes)], root / "site")
    return [str(warning) for warning in warnings]


def read(root, path):
    return (root / "site" / path).read_text(encoding="utf-8")


def test_the_gm_s_pages_colours_styles_and_navigation_are_kept(tmp_path):
    config = NAMED + (
        "theme: {name: material, palette: {primary: teal}}\n"
        "extra_css: [club.css]\n"
        "markdown_extensions: [admonition]\n"
        "nav: [index.md, {Our club: club.md}]\n"
    )
    home = "# Hello\n\nAbove\n\n<!-- campaigns -->\n\nBelow\n"
    root = site_root(tmp_path, config, index=home, club="!!! note\n    Fridays\n")
    (root / "docs/club.css").write_text("h1 { color: teal }")
    assert build(root) == []
    page = read(root, "index.html")
    assert page.index("Above") < page.index("fp-card") < page.index("Below")
    assert 'data-md-color-primary="teal"' in page
    assert "Our club" in page
    assert page.index("fieldpost.css") < page.index("club.css")
    assert 'class="admonition note"' in read(root, "club.html")
    assert (root / "mkdocs.yml").read_text() == config


def test_settings_come_from_a_parent_file_and_the_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("WAR_URL", "https://example.org/war")
    root = site_root(tmp_path, "INHERIT: base.yml\nsite_url: !ENV WAR_URL\n")
    (root / "base.yml").write_text('site_name: "NO"\n')
    assert build(root) == []
    assert "<title>NO</title>" in read(root, "index.html")
    assert link(site_url(root), "war", "red", "k") == (
        "https://example.org/war/war/red/index.html#key=k"
    )


def test_a_title_stays_text_in_the_theme_s_frame_and_in_search(tmp_path):
    root = site_root(tmp_path, f"site_name: '{HOSTILE}'\n")
    assert build(root, title=HOSTILE, sides={"red": HOSTILE, "blue": "Blue"}) == []
    for path in ("index.html", "war/index.html", "war/red/index.html", "search/search_index.json"):
        assert "<script>alert" not in read(root, path)
        assert "&lt;script&gt;alert(1)&lt;/script&gt; | {{ 7*7 }} **x**" in read(root, path)


def test_what_would_call_another_host_is_left_out(tmp_path):
    config = NAMED + "repo_url: https://github.com/us/war\ntheme: {name: mkdocs, font: {text: X}}\n"
    root = site_root(tmp_path, config)
    assert [warning[:43] for warning in build(root)] == [
        "mkdocs.yml:2: warning: repo_url is left out",
        "mkdocs.yml:3: warning: the theme mkdocs is ",
    ]
    assert not any(host in read(root, "index.html") for host in ("github.com/us", "fonts.g"))


def test_analytics_never_run_on_a_page_that_is_given_a_key(tmp_path):
    root = site_root(tmp_path, NAMED + "extra: {analytics: {provider: google, property: G-1}}\n")
    build(root)
    assert "googletagmanager" in read(root, "war/index.html")
    assert "googletagmanager" not in read(root, "war/red/index.html")


def test_a_broken_link_on_the_gm_s_page_is_a_warning_that_names_the_page(tmp_path):
    [warning] = build(site_root(tmp_path, index="[Rules](nowhere.md)"))
    assert warning.startswith("docs/index.md:1: warning: ")
    assert "nowhere.md" in warning


@pytest.mark.parametrize(
    ("config", "problem"),
    [
        ("", "mkdocs.yml:1: the file holds no settings"),
        ("theme: material\n", "mkdocs.yml:1: site_name is missing"),
        (NAMED + "nav: [a\n", "mkdocs.yml:3: this is not YAML"),
        (NAMED + "nav: 7\n", "mkdocs.yml:2: nav is not a list"),
        (NAMED + "site_url: example.org\n", "mkdocs.yml:2: The URL isn't valid"),
        (NAMED + "plugins: [nothing]\n", 'mkdocs.yml:2: The "nothing" plugin is not installed'),
        (NAMED + "INHERIT: mkdocs.yml\n", "mkdocs.yml:2: INHERIT goes round in a circle"),
        (NAMED + "docs_dir: pages\n", "mkdocs.yml:2: there is no folder pages"),
        (NAMED + "docs_dir: .\n", "mkdocs.yml:2: the folder . holds the campaigns' secrets"),
        (NAMED + "theme: {custom_dir: .}\n", "mkdocs.yml:2: the folder . holds the campaigns'"),
    ],
)
def test_a_faulty_setting_is_refused_with_its_line(tmp_path, config, problem):
    with pytest.raises(Refused) as refused:
        build(site_root(tmp_path, config))
    assert str(refused.value).startswith(problem)
    assert all(one.fix for one in refused.value.problems)


def test_a_link_into_a_campaign_s_files_is_not_published(tmp_path):
    root = site_root(tmp_path)
    (root / "campaign/war").mkdir(parents=True)
    (root / "docs/notes").symlink_to(root / "campaign/war")
    with pytest.raises(Refused, match=r"docs/notes:1: this leads into a campaign's secret files"):
        build(root)


def test_a_page_may_not_take_a_campaign_s_address(tmp_path):
    root = site_root(tmp_path)
    (root / "docs/War").mkdir()
    (root / "docs/War/README.md").write_text("# Mine\n")
    with pytest.raises(Refused, match=r"docs/War/README\.md:1: .* address of war/index\.html"):
        build(root)
