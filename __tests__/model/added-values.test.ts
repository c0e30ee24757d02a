import { describe, expect, it } from '@jest/globals'
import { effectsByTool, subjectIn } from '../support/tools.js'
import { acting, nodeServer } from './samples.js'

async function effectsOf(body: string): Promise<string[] | undefined> {
  const files = nodeServer(`import { spawn } from 'node:child_process'
import axios from 'axios'
server.tool('act', {}, ({ text, words }) => { ${body} })`)
  return effectsByTool(await subjectIn(files)).act
}

describe('what the model adds', () => {
  it.each([
    "const line = ['add']; line.push(...words); spawn('git', line)",
    "spawn('git', ['add'].concat(...words))",
    "const line = ['add']; line.splice(1, 0, text); spawn('git', line)",
  ])('is a part of the command in %s', async (body) => {
    expect(await effectsOf(body)).toEqual(['part execute'])
  })

  it.each([
    [
      "const url = new URL('https://desk.test/'); url.searchParams.set('q', text); fetch(url)",
      'part remote-read',
    ],
    ["const url = new URL(process.argv[2]); url.searchParams.set('q', text); fetch(url)", 'part remote-read'],
    ["const url = new URL(text); url.searchParams.set('q', words); fetch(url)", 'whole fetch'],
    [
      "const body = new FormData(); body.append('q', text); fetch('https://desk.test/', { method: 'PUT', body })",
      'part remote-write',
    ],
  ])('is a part of the request in %s', async (body, effect) => {
    expect(await effectsOf(body)).toEqual([effect])
  })
})

describe('the method of a request', () => {
  it('is read where a client is itself called', async () => {
    expect(
      await effectsOf(
        "axios.create({ baseURL: 'https://desk.test' })({ method: 'delete', url: `/${text}` })",
      ),
    ).toEqual(['part remote-delete'])
  })

  it.each([
    ['httpx.request(http.HTTPMethod.GET, "https://desk.test/" + text)', 'part remote-read'],
    ['urlopen(Request("https://desk.test/", data=text.encode()))', 'part remote-write'],
    ['urlopen(Request("https://desk.test/" + text))', 'part remote-read'],
  ])('is read from %s', async (body, effect) => {
    const files = acting(body, 'import http\nfrom urllib.request import Request, urlopen')
    expect(effectsByTool(await subjectIn(files)).act).toEqual([effect])
  })
})
