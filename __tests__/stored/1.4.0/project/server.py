import subprocess

import httpx
from fastmcp import FastMCP

mcp = FastMCP("desk")


@mcp.tool()
def shell(line: str):
    return subprocess.run(line, shell=True).stdout


@mcp.tool()
def show(path: str):
    return open(path).read()


@mcp.tool()
def visit(url: str):
    return httpx.get(url).text


mcp.run()
