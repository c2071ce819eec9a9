"""The user's data folder, and the fault log in it."""

import logging
import os
from logging.handlers import RotatingFileHandler
from pathlib import Path

import platformdirs


def home() -> Path:
    return Path(os.environ.get("PARLOUR_HOME") or platformdirs.user_data_dir("Parlour", False))


def start_log(folder: Path) -> Path:
    path = folder / "parlour.log"
    handler = RotatingFileHandler(
        path, maxBytes=500_000, backupCount=1, encoding="utf-8", delay=True
    )
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", handlers=[handler])
    return path
