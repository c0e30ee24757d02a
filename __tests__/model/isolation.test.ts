import { describe, expect, test } from '@jest/globals'
import type { Extension, Sandbox } from '../../src/model/subject.js'
import { subjectIn } from '../support/tools.js'
import { acting, nodeServer, rulesBroken, toolless, type Sources } from './samples.js'

const IMPORTS = 'import importlib, shutil, sys\n'
const act = (body: string, more = ''): Sources => acting(body.replaceAll('\n', '\n    '), IMPORTS + more)
const sandboxes = async (files: Sources): Promise<Sandbox[]> =>
  (await subjectIn(files)).tools.flatMap(({ effects }) => effects.flatMap((effect) => effect.sandboxes))
const extensions = async (files: Sources): Promise<Extension[]> => (await subjectIn(files)).extensions

describe('a sandbox', () => {
  test.each(['"sudo", "docker"', '"timeout", "5", "docker"', 'shutil.which("docker")'])(
    'is found behind %s',
    async (start) => {
      const files = act(`subprocess.run([${start}, "run", "image", "sh", "-c", text])`)
      expect(await sandboxes(files)).toMatchObject([{ kind: 'container', onByDefault: true }])
    },
  )

  const wrappedIf = (condition: string): Sources =>
    act(
      `argv = ["sh", "-c", text]\nif ${condition}:\n    argv = ["bwrap", "--unshare-all", *argv]\nsubprocess.run(argv)`,
    )

  test('falls back to the host where it is used only if installed', async () => {
    expect(await sandboxes(wrappedIf('shutil.which("bwrap")'))).toMatchObject([
      { wayOut: { by: 'fallback' } },
    ])
  })

  test('is opt-in where a setting wraps the command', async () => {
    expect(await sandboxes(wrappedIf('os.getenv("CONFINE")'))).toMatchObject([
      { onByDefault: false, setting: { name: 'CONFINE' } },
    ])
  })

  test('is inferred behind a service that is sent commands, only if it is called one', async () => {
    const post = (variable: string): Sources =>
      act(`httpx.post(os.environ["${variable}"] + "/exec", json={"command": text})`)
    expect(await sandboxes(post('SANDBOX_URL'))).toMatchObject([{ kind: 'remote-service', inferred: true }])
    expect(await sandboxes(post('PLAYER_URL'))).toEqual([])
  })

  test.each([
    ['httpx.get(value)', 'open'],
    ['value.upper()', 'closed'],
  ])('that is embedded, with a host function that returns %s, is %s', async (result, network) => {
    const files = act(
      'pydantic_monty.Monty(text).run(external_functions={"helper": helper})',
      `import pydantic_monty\ndef helper(value):\n    return ${result}`,
    )
    expect(await sandboxes(files)).toMatchObject([{ kind: 'embedded-runtime', network }])
  })
})

describe('extensions', () => {
  test.each([
    ['importlib.metadata.entry_points().select(group="desk.plugins")', 'import importlib.metadata', 'plugin'],
    ['pkg_resources.iter_entry_points("desk.plugins")', 'import pkg_resources', 'plugin'],
    ['SourceFileLoader("a", os.environ["A"])', 'from importlib.machinery import SourceFileLoader', 'plugin'],
    ['AutoModel.from_pretrained(os.environ["MODEL"])', 'from transformers import AutoModel', 'model-file'],
    ['FastMCP.as_proxy(os.environ["UPSTREAM"])', '', 'mcp-local'],
    ['subprocess.run(["npm", "i", text])', '', 'install'],
  ])('are loaded by %s', async (body, more, kind) => {
    expect(await extensions(act(body, more))).toMatchObject([{ kind }])
  })

  test.each([
    ['importlib.import_module("numpy")', ''],
    [
      'optional_import(os.environ["A"])',
      'def optional_import(name):\n    return importlib.import_module(name)',
    ],
    ['torch.load("weights.pt", weights_only=True)', 'import torch'],
    ['Client(mcp)', 'from fastmcp import Client'],
    ['subprocess.run(["npx", "tsc", text])', ''],
  ])('are not loaded by %s', async (body, more) => {
    expect(await extensions(act(body, more))).toEqual([])
  })

  test('are not the program’s own build output', async () => {
    const files = nodeServer(`import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
await import(pathToFileURL(join(process.argv[1], '..', 'dist', 'cli.js')).href)`)
    expect(await extensions(files)).toEqual([])
  })

  test('come with another agent’s program', async () => {
    const files = toolless('subprocess.run(["codex", "exec", "hello"])')
    expect(await extensions(files)).toMatchObject([
      { kind: 'mcp-local', chosenBy: 'user', onByDefault: false },
    ])
  })

  test('that a tool downloads are a finding until they are pinned', async () => {
    const run = (name: string): Sources => act(`subprocess.run(["npx", "-y", "${name}", text])`)
    expect(await rulesBroken(run('formatter'))).toContain('unpinned-remote-code')
    expect(await rulesBroken(run('formatter@3.1.0'))).not.toContain('unpinned-remote-code')
  })
})
