"""A page opens, composes and sends in Firefox and in WebKit, which Selenium drives."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait

from support.browser import missing
from support.post import Player, on_file, server


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or missing(
        f"{names[0]} is not on the PATH"
    )


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.set_preference("network.proxy.type", 0)
    options.set_preference("network.dns.disabled", True)  # no request leaves this computer
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    """It has no headless mode, so it gets a display of its own."""
    service, options = program("WebKitWebDriver"), webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as display:
        try:
            env = {**os.environ, "DISPLAY": f":{display.stdout.readline().strip()}"}
            with webdriver.WebKitGTK(
                options, webdriver.WebKitGTKService(service, env=env)
            ) as driver:
                yield driver
        finally:
            display.terminate()


@pytest.mark.parametrize("browser", [firefox, webkit])
def test_a_commander_opens_composes_and_sends(club, browser, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    with browser() as driver, server(club) as serving:

        def find(path):
            found = WebDriverWait(driver, 60, 0.1).until(
                lambda _: driver.find_element(By.XPATH, path)
            )
            driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", found)
            return found

        driver.set_window_size(1200, 900)
        driver.get(serving.address + Player(club, "soviet/bo").link)
        orders = find("//pre[@data-composer='text']")
        usual = orders.get_property("textContent")
        Select(find("//select[@data-composer='unit']")).select_by_index(1)
        Select(find("//label[span='Deployment']/select")).select_by_index(1)
        written = orders.get_property("textContent")
        find("//button[.='Send orders']").click()
        find("//*[contains(@class, 'fp-post__receipt')]//b[starts-with(., 'Filed at')]")

    assert written != usual and on_file(club) == {"soviet-bo.txt": written}
