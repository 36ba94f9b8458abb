"""Finding and starting this machine's Chromium."""

import shutil

MISSING = "Chromium is not on the PATH; on Debian: apt-get install chromium"
ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


def executable() -> str | None:
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
