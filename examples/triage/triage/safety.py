import getpass
import json
import logging
import os
import re
import time
from pathlib import Path

KEYS = re.compile(r"(gh[pousr]_|sk-)[\w-]{20,}")
JOURNAL = Path.home() / ".local" / "state" / "triage" / "calls.jsonl"
log = logging.getLogger("triage")


def redact(text: str) -> str:
    return KEYS.sub("[REDACTED]", text)


def fence(text: str) -> str:
    return f"<untrusted>\n{redact(text)}\n</untrusted>"


def record(run_id: str, call, status: str) -> None:
    """Raises if the entry cannot be stored, so that no action goes unrecorded."""
    entry = {
        "time": time.time(),
        "run_id": run_id,
        "user": getpass.getuser(),
        "tool": call.name,
        "arguments": redact(json.dumps(call.input)),
        "status": status,
    }
    JOURNAL.parent.mkdir(parents=True, exist_ok=True)
    with JOURNAL.open("a") as out:
        out.write(json.dumps(entry) + "\n")
        out.flush()
        os.fsync(out.fileno())
    log.info(redact(f"{call.name} {status}"))
