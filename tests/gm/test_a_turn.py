"""The main job: forms out, orders in, a turn resolved and a site built."""

import re

import pytest

from support.games import GAMES
from support.gm import GETTYSBURG, GM, KONRAD, SMALL, at

VIEW_KEYS = {"turn", "units", "control", "battles", "casualties", "score", "result", "fingerprint"}


@pytest.mark.parametrize("game", GAMES)
def test_a_new_campaign_gets_from_its_forms_to_a_site(tmp_path, game):
    GM(tmp_path)(f"new {game} my-war")
    gm = GM(tmp_path / "my-war")
    for side in gm.sides:
        gm(f"submit {side} {gm.inbox(f'{side}.txt', gm(f'form {side}'))}")

    assert "turn 1 is resolved" in gm("build")

    links = gm.json("keys")
    assert list(links) == [*gm.sides, "umpire"]
    for audience, link in links.items():
        assert re.fullmatch(rf"{game}/{audience}/index\.html#key=[\w-]{{43}}", link)
        assert (gm.root / "site" / link.partition("#")[0]).is_file()
    assert (gm.root / "site" / game / "turns" / "001.html").is_file()
    secrets = re.findall(rb"[\w-]{43,}", (gm.root / "campaign" / game / "secret.yaml").read_bytes())
    published = b"".join(file.read_bytes() for file in (gm.root / "site").rglob("*.*"))
    assert len(secrets) == len(links) + 1
    assert not any(secret in published for secret in secrets)
    assert gm.git("status", "--porcelain") == ""
    assert "turns 0 to 1 match" in gm("verify")


@pytest.mark.parametrize("scenario", SMALL)
def test_the_examples_play_as_they_stand(start, scenario):
    gm = start(scenario)
    gm.submit_samples()
    gm("resolve")

    assert gm.status["open_turn"] == 2
    for audience in ("public", *gm.sides, "umpire"):
        view = gm.view(audience)
        assert view.keys() >= VIEW_KEYS and view["turn"] == 1
        assert re.fullmatch("[0-9a-f]{64}", view["fingerprint"])
        assert all(unit.keys() >= {"id", "side", "at"} for unit in view["units"])
        assert view["fingerprint"] in gm(f"show --as {audience}")


def test_each_audience_gets_its_own_part_of_a_battles_set_up(gm):
    gm.submit_samples()
    gm("resolve")

    def battalions(audience):
        (battle,) = gm.view(audience)["battles"]
        assert (battle["at"], battle["attacker"], battle["defender"]) == ("C6", "axis", "soviet")
        return {line["unit"] for line in battle["setup"]}

    assert battalions("public") == set()
    assert "I/PzR1" in battalions("axis") and "I/GR217" in battalions("soviet")
    assert battalions("axis").isdisjoint(battalions("soviet"))
    assert battalions("umpire") == battalions("axis") | battalions("soviet")


def test_a_turn_that_is_not_due_says_what_it_waits_for(gm):
    gm.stand_fast("axis")
    before = gm.snapshot()

    assert "soviet: orders" in gm("resolve")
    assert gm.awaited == [("soviet", None, "orders")]
    assert gm.snapshot() == before


def test_running_anything_twice_changes_nothing_more(gm):
    axis, soviet = gm.sample("axis"), gm.sample("soviet")
    for command in (
        f"submit axis {axis}",
        f"submit soviet {soviet}",
        "resolve",
        "open --minutes 5",
        "rollback --to 0 --why 'A slip'",
        "end",
        "declassify --yes",
    ):
        before = gm.snapshot()
        gm(command)
        once = gm.snapshot()
        gm(command)
        assert before != once == gm.snapshot(), command


def test_a_dry_run_changes_nothing(gm):
    gm.submit_samples()
    before = gm.snapshot()

    assert "turn 1 would be resolved" in gm("resolve --dry-run")
    assert gm.snapshot() == before


def test_a_later_submission_replaces_the_earlier_whatever_its_format(gm):
    gm(f"submit soviet {gm.sample('soviet')}")
    gm.stand_fast()
    gm("resolve")

    assert {file.name for file in (gm.folder / "turns/001/orders").iterdir()} == {
        "axis.txt",
        "soviet.txt",
    }
    assert "MOB" not in gm.read("turns/001/inputs.yaml")


def test_orders_committed_by_hand_serve_as_well_as_submit(gm):
    gm.stand_fast("soviet")
    gm.write("turns/001/orders/axis.txt", (gm.samples / "axis.txt").read_text(), commit=False)

    assert gm.awaited == [("axis", None, "a commit of its orders")]
    assert "turns/001/orders/axis.txt:1: this file has uncommitted" in gm.refused("resolve")
    gm.commit()
    assert "turn 1 is resolved" in gm("resolve")


def test_comments_and_the_order_of_lines_change_no_result(start):
    plain, shuffled = start(KONRAD), start(KONRAD, "twin")
    for each in (plain, shuffled):
        each.submit_samples()
    lines = (plain.samples / "axis.txt").read_text().splitlines()
    shuffled("submit axis -", "\n".join(f"{line}  # Vorwärts" for line in reversed(lines)))
    for each in (plain, shuffled):
        each("resolve")

    assert plain.view("umpire")["battles"]
    for file in ("turns/001/state.yaml", "turns/001/events.yaml"):
        assert plain.read(file) == shuffled.read(file)


def test_resolve_now_gives_a_silent_side_its_default_and_tells_it_alone(gm):
    gm.stand_fast("axis")

    assert "soviet sent nothing" in gm("resolve --now")
    assert "no orders arrived" in gm("show --as soviet")
    assert "no orders arrived" not in gm("show --as axis") + gm("show")


def test_the_side_that_hands_in_first_is_recorded_as_first(start):
    gm = start(GETTYSBURG)
    gm.stand_fast("confederate", options="--received 2026-01-02T10:05Z")
    gm.stand_fast("union", options="--received 2026-01-02T10:00Z")
    overruled = gm.copy(gm.root.parent / "overruled")
    gm("resolve")
    overruled("resolve --first confederate")

    assert "\nfirst: union\n" in gm.read("turns/001/inputs.yaml")
    assert "\nfirst: confederate\n" in overruled.read("turns/001/inputs.yaml")


@pytest.mark.parametrize("scenario", SMALL)
def test_the_computer_plays_a_game_to_its_end(start, scenario):
    gm = start(scenario)
    gm.write("campaign.yaml", re.sub(r"turns: \d+", "turns: 3", gm.read("campaign.yaml")))

    assert "the game ended" in gm("autoplay --turns 9")
    assert gm.status["open_turn"] is None
    assert gm.view()["result"].keys() == {"winner", "level", "allies"}
    assert "ended after turn" in gm.refused(f"form {gm.sides[0]}")
    gm("verify")


def test_the_computer_plays_one_side_and_waits_for_the_other(gm):
    gm("autoplay --side soviet")
    assert gm.awaited == [("axis", None, "orders")]

    gm.stand_fast("axis")
    gm("autoplay --side soviet --turns 5")
    assert (gm.status["open_turn"], gm.awaited) == (2, [("axis", None, "orders")])


def test_several_campaigns_share_a_site_root(gm):
    gm("new gettysburg . --name class")

    assert list(gm.json("status")) == ["class", "war"]
    assert "-c class or war" in gm.run("form axis", 2).output
    assert "side union" in gm("form union -c class")
    assert "did you mean class?" in gm.refused("status -c klass")
    assert "already has a campaign called class" in gm.refused("new orbat . --name class")


def test_a_new_campaign_from_a_folder_has_none_of_its_secrets_or_turns(gm):
    gm.set("demo: true")
    gm("autoplay")
    gm("new campaign/war ../second")
    second = GM(gm.root.parent / "second")

    assert second.status["open_turn"] == 1
    assert "demo" not in second.read("campaign.yaml")
    secrets = [set(re.findall(r"[\w-]{43,}", each.read("secret.yaml"))) for each in (gm, second)]
    assert len(secrets[0]) == 4 and secrets[0].isdisjoint(secrets[1])


def test_only_keys_and_show_print_secrets(gm):
    gm.submit_samples()
    said = "".join(gm(command) for command in ("status", "check", "build", "verify", "show"))

    for secret in (*re.findall(r"[\w-]{43,}", gm.read("secret.yaml")), "MOB-", "PzR1", "52RD"):
        assert secret not in said


def test_outside_a_site_root_a_command_says_how_to_make_one(tmp_path):
    assert "fieldpost new" in GM(tmp_path).run("status", 1).output


def test_submit_warns_of_orders_that_are_older_than_the_turn(gm):
    with at("2027-01-05T12:00Z"):
        gm("resolve --now")
        said = gm(f"submit axis {gm.sample('axis')} --received 11:00")

    assert "dated before turn 2 opened" in said


@pytest.mark.parametrize(
    ("stray", "home"),
    [
        ("turns/1/rulings.yaml", "turns/001/rulings.yaml"),
        ("turns/001/rulings.yml", "turns/001/rulings.yaml"),
        ("turns/004/ruling.yaml.txt", "turns/004/rulings.yaml"),
        ("rulings.yaml", "turns/001/rulings.yaml"),
        ("turns/001/axis.txt", "turns/001/orders/axis.txt"),
        ("turns/01/orders/axis-ann.txt", "turns/001/orders/axis-ann.txt"),
    ],
)
def test_misplaced_orders_and_rulings_are_never_passed_over(gm, stray, home):
    gm.write("turns/001/notes.md", "My own")
    gm("check")
    gm.write(stray, "# Anything")

    for command in ("check", "resolve --now"):
        assert f"move it to campaign/war/{home}," in gm.refused(command)


def test_save_commits_the_gms_edits_once_they_are_right(gm):
    gm.write("turns/001/rulings.yaml", "weather: snowy", commit=False)
    assert "did you mean snow?" in gm.refused("save")

    gm.write("turns/001/rulings.yaml", "weather: snow", commit=False)
    assert "Committed campaign/war/turns/001/rulings.yaml" in gm("save")
    assert gm.git("status", "--porcelain") == "" and "no edits" in gm("save")


def test_a_refusal_is_json_too(gm):
    (problem,) = gm.json("show --as nobody", 1)["problems"]

    assert "no audience" in problem["message"]


def test_the_feed_gives_each_turn_the_time_at_which_it_was_resolved(gm):
    for day in (2, 3):
        with at(f"2027-01-0{day}T12:00Z"):
            gm("resolve --now")
    gm("build")

    assert re.findall(r"<updated>2027-01-0(\d)T12:00", gm.page("feed.xml")) == ["3", "3", "2", "1"]
