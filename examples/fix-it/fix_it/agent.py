import logging
import sys

import anthropic

from fix_it import tools

MAX_STEPS = 30
log = logging.getLogger("fix_it")


def schema(name: str, description: str, *arguments: str) -> dict:
    properties = {argument: {"type": "string"} for argument in arguments}
    return {
        "name": name,
        "description": description,
        "input_schema": {"type": "object", "properties": properties, "required": list(arguments)},
    }


SCHEMAS = [
    schema("read_file", "Read a file of the project.", "path"),
    schema("write_file", "Replace a file of the project.", "path", "text"),
    schema("run_command", "Run a shell command in the project.", "command"),
    schema("fetch_page", "Read a page of documentation.", "url"),
]
HANDLERS = {
    "read_file": tools.read_file,
    "write_file": tools.write_file,
    "run_command": tools.run_command,
    "fetch_page": tools.fetch_page,
}


def answer(call) -> dict:
    log.info("%s %s", call.name, call.input)
    output = HANDLERS[call.name](**call.input)
    return {"type": "tool_result", "tool_use_id": call.id, "content": output}


def main() -> None:
    logging.basicConfig(level=logging.INFO)
    client = anthropic.Anthropic()
    messages = [{"role": "user", "content": " ".join(sys.argv[1:])}]
    for _ in range(MAX_STEPS):
        reply = client.messages.create(
            model="claude-sonnet-4-6", max_tokens=4096, tools=SCHEMAS, messages=messages
        )
        calls = [block for block in reply.content if block.type == "tool_use"]
        if not calls:
            print(reply.content[0].text)
            return
        messages.append({"role": "assistant", "content": reply.content})
        messages.append({"role": "user", "content": [answer(call) for call in calls]})
    sys.exit(f"Stopped after {MAX_STEPS} steps.")
