import subprocess
from pathlib import Path

import httpx

WORKSPACE = Path.cwd().resolve()


def inside_workspace(path: str) -> Path:
    target = (WORKSPACE / path).resolve()
    if not target.is_relative_to(WORKSPACE):
        raise ValueError(f"{path} is outside the workspace")
    return target


def read_file(path: str) -> str:
    return inside_workspace(path).read_text()


def write_file(path: str, text: str) -> str:
    inside_workspace(path).write_text(text)
    return "written"


def run_command(command: str) -> str:
    if input(f"Run {command}? [y/N] ") != "y":
        return "The user declined."
    done = subprocess.run(command, shell=True, capture_output=True, text=True, timeout=120)
    return done.stdout + done.stderr


def fetch_page(url: str) -> str:
    return httpx.get(url, timeout=20).text
