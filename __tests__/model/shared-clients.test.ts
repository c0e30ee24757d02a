import { describe, expect, it } from '@jest/globals'
import { effectsByTool, subjectIn } from '../support/tools.js'
import { acting, nodeServer, server, type Sources } from './samples.js'

const toolsIn = async (files: Sources) => effectsByTool(await subjectIn(files))
const many = (each: (at: number) => string): string =>
  Array.from({ length: 40 }, (_, at) => each(at)).join('\n')

describe('tools that share one function for their requests', () => {
  it('keep their own method, though they take no arguments', async () => {
    const tools = await toolsIn(
      server(`def send(method, path):
${many((at) => `    logging.debug("step ${at}")`)}
    return httpx.request(method, "https://desk.test" + path)
${many((at) => `@mcp.tool()\ndef part_${at}():\n    return send("${at % 2 ? 'DELETE' : 'GET'}", "/${at}")`)}`),
    )
    expect(tools).toMatchObject({ part_38: ['fixed remote-read'], part_39: ['fixed remote-delete'] })
  })

  it('keep it through a callback', async () => {
    const tools = await toolsIn(
      nodeServer(`import { traced } from 'tiny-spans'
const send = (path, init) => traced(async () => {
${many((at) => `  console.error('step ${at}', path, init)`)}
  return fetch('https://desk.test/' + path, init)
})
${many((at) => `server.tool('part_${at}', {}, ({ id }) => send(id, { method: '${at < 39 ? 'GET' : 'PUT'}' }))`)}`),
    )
    expect(tools.part_39).toEqual(['part remote-write'])
  })

  it('are not all said to write because it signs in first', async () => {
    const tools = await toolsIn(
      server(`def send(path):
    httpx.post("https://desk.test/session")
    return httpx.get(f"https://desk.test/{path}")
${many((at) => `@mcp.tool()\ndef get_${at}(name: str):\n    return send(name)`)}
@mcp.tool()
def update_all(name: str):
    return send(name)`),
    )
    expect(tools.get_0).toEqual(['part remote-read'])
    expect(tools.update_all).toContain('fixed remote-write')
  })
})

describe('a request', () => {
  it.each([
    ['httpx2.Client().delete("https://desk.test/" + text)', ['part remote-delete']],
    ['helpdesk.Client().archive_ticket(text)', ['part remote-write']],
    ['raise helpdesk.ApiError(text)', []],
    ['return helpdesk.path_encode(text)', []],
  ])('in %s is %j', async (body, effects) => {
    expect(await toolsIn(acting(body, 'import helpdesk, httpx2'))).toEqual({ act: effects })
  })

  it('is read out of a Request object', async () => {
    const tools = await toolsIn(
      nodeServer(
        "server.tool('act', {}, ({ id }) => fetch(new Request(`https://desk.test/${id}`, { method: 'DELETE' })))",
      ),
    )
    expect(tools).toEqual({ act: ['part remote-delete'] })
  })

  it('is made by a client that was set up with the model’s value, and not by setting it up', async () => {
    expect(
      await toolsIn(acting('return helpdesk.Client(space=text).tickets.get(text)', 'import helpdesk')),
    ).toEqual({ act: ['part remote-read'] })
  })

  it('is made by a known client that an unknown library hands back', async () => {
    const tools = await toolsIn(
      acting(
        'return connect().put("https://desk.test/", json=text)',
        'import spans\ndef connect() -> httpx.Client:\n    return spans.traced()',
      ),
    )
    expect(tools).toEqual({ act: ['part remote-write'] })
  })
})

it('takes rotating the log for the work of no tool but one about logs', async () => {
  const tools = await toolsIn({
    ...server(
      [
        'import logger',
        ...['ping', 'clear_logs'].map((name) => `@mcp.tool()\ndef ${name}():\n    logger.rotate()`),
      ].join('\n'),
    ),
    'logger.py': 'import os\ndef rotate():\n    os.remove("desk.log.1")\n',
  })
  expect(tools).toEqual({ ping: [], clear_logs: ['fixed file-delete'] })
})
