import os

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("support")
pytest_plugins = [
    "support.browser",
    "support.built_war",
    "support.desk",
    "support.gm",
    "support.mail",
    "support.post",
]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# No test may write to the developer's own players, or his channels.
for name in ("FIELDPOST_MAIL_PASSWORD", "FIELDPOST_NOTIFY"):
    os.environ.pop(name, None)

# Git knows no user here, as on a GM's new computer, and none of the developer's settings.
for name in [name for name in os.environ if name.startswith("GIT_") or name == "EMAIL"]:
    if name != "GIT_EXEC_PATH":  # where git's own programs are, if it was moved
        del os.environ[name]
os.environ.update(GIT_CONFIG_GLOBAL=os.devnull, GIT_CONFIG_NOSYSTEM="1", GIT_ATTR_NOSYSTEM="1")
# Git reads these two from the user's folder even when it reads no configuration there.
os.environ["GIT_CONFIG_PARAMETERS"] = "'core.excludesFile=' 'core.attributesFile='"
# No repository of a test lives long enough to need tidying, which costs a process for each commit.
os.environ["GIT_CONFIG_PARAMETERS"] += " 'maintenance.auto=false'"
