/** Stands in for GitHub on loopback: real git over HTTP, and the few API routes that the Action uses. */
import { afterAll, beforeEach } from '@jest/globals'
import { spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { createServer, type IncomingMessage } from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { gunzipSync } from 'node:zlib'

export const TOKEN = 'ghs_stand-in-token'
export const BASIC = Buffer.from(`x-access-token:${TOKEN}`).toString('base64')

export interface Reply {
  status: number
  body?: unknown
  headers?: Record<string, string>
}

interface Request {
  /** Such as `POST /api/v3/repos/acme/fix-it/code-scanning/sarifs`. */
  line: string
  authorization: string | undefined
  body: Buffer
}

interface State {
  /** Folders of git repositories, by `owner/name`. All are private. */
  repositories: Record<string, string>
  /** Replies to the requests whose line matches, given in turn. The last one repeats. */
  replies: [RegExp, ...Reply[]][]
  requests: Request[]
}

function serveGit(request: IncomingMessage, body: Buffer): Reply {
  const [, name = '', route] = /^\/(.+?)\/(info\/refs|git-upload-pack)/.exec(request.url ?? '') ?? []
  const folder = github.repositories[name]
  if (request.headers.authorization === undefined)
    return { status: 401, headers: { 'www-authenticate': 'Basic' } }
  if (folder === undefined || !request.headers.authorization.startsWith('Basic ')) return { status: 404 }
  const listing = route === 'info/refs'
  const settings = ['-c', 'uploadpack.allowAnySHA1InWant=true', '-c', 'uploadpack.allowFilter=true']
  const { stdout } = spawnSync(
    'git',
    [...settings, 'upload-pack', '--stateless-rpc', ...(listing ? ['--advertise-refs'] : []), folder],
    {
      input: request.headers['content-encoding'] === 'gzip' ? gunzipSync(body) : body,
      env: { PATH: process.env.PATH, GIT_PROTOCOL: String(request.headers['git-protocol']) },
      maxBuffer: Infinity,
    },
  )
  return {
    status: 200,
    headers: { 'content-type': `application/x-git-upload-pack-${listing ? 'advertisement' : 'result'}` },
    body: listing ? Buffer.concat([Buffer.from('001e# service=git-upload-pack\n0000'), stdout]) : stdout,
  }
}

async function answer(request: IncomingMessage): Promise<Reply> {
  const line = `${request.method ?? ''} ${request.url ?? ''}`
  const body = await buffer(request)
  github.requests.push({ line, authorization: request.headers.authorization, body })
  const script = github.replies.find(([route]) => route.test(line))
  const scripted = script && ((script.length > 2 ? script.splice(1, 1)[0] : script[1]) as Reply)
  if (scripted) return scripted
  return line.includes(' /api/') ? { status: 404, body: { message: 'Not Found' } } : serveGit(request, body)
}

const server = createServer((request, response) => {
  void answer(request).then(({ status, body = {}, headers }) => {
    response.writeHead(status, { 'content-type': 'application/json', connection: 'close', ...headers })
    response.end(Buffer.isBuffer(body) ? body : JSON.stringify(body))
  })
})
await once(server.listen(0, '127.0.0.1'), 'listening')

const empty = (): State => ({ repositories: {}, replies: [], requests: [] })

/** It is laid out as GitHub Enterprise Server is, and forgets everything between tests. */
export const github = { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, ...empty() }

export const apiRequests = (): Request[] => github.requests.filter(({ line }) => line.includes(' /api/'))

beforeEach(() => {
  Object.assign(github, empty())
})
afterAll(() => {
  server.close()
})
