"""A class's turn at the desk, with a phone's page in Chromium."""

import json
import re
import time
from pathlib import Path

from bench.processes import fieldpost
from support.browser import launched, visit
from support.desk import Session, desk, press


def last_send_to_report(root: Path) -> float:
    """Seconds from pressing Send until the page shows the new turn. The other side has sent."""
    fieldpost(root, "autoplay", "--side", "union")
    link = json.loads(fieldpost(root, "keys", "--json").output)["confederate"]
    turn = json.loads(fieldpost(root, "status", "--json").output)["war"]["open_turn"]
    with desk(root) as process, launched() as chromium, visit(chromium, 390, 800) as seen:
        teacher, phone = Session(process.link), seen.page
        teacher.post("classroom/start", minutes=10)
        phone.goto(re.search(r'href="(http[^"]+)"', teacher.get("c/war/"))[1] + link)
        phone.get_by_role("button", name="Send orders").scroll_into_view_if_needed()
        phone.wait_for_timeout(1000)
        start = time.perf_counter()
        press(phone, "Send orders")
        phone.wait_for_function(f"document.querySelector('.fp-page')?.dataset.turn == {turn}")
        return time.perf_counter() - start
