/** The only way to GitHub's API. A request is checked against a short list before it gets the token. */
import { defaults, GitHub } from '@actions/github/lib/utils'
import { setTimeout } from 'node:timers/promises'
import type { Event } from './event.js'

/** Under `/repos/OWNER/NAME/`. */
const ALLOWED = [
  /^POST code-scanning\/sarifs$/,
  /^GET code-scanning\/sarifs\/[\w-]+$/,
  /^(GET|POST) issues\/\d+\/comments$/,
  /^PATCH issues\/comments\/\d+$/,
]
const PERSONAL_TOKEN = /^(gh[pou]|github_pat)_/
const TIMEOUT_MS = 60_000
const RETRY_AFTER_MS = [1000, 4000]

type Scope = Pick<Event, 'apiUrl' | 'repository'>

export function isAllowed({ apiUrl, repository }: Scope, method: string, url: string): boolean {
  const root = new URL(`${apiUrl.replace(/\/$/, '')}/repos/${repository}/`)
  // Parsing resolves `..`, so this is the path that would be sent.
  const { origin, pathname } = new URL(url)
  const inside = origin === root.origin && pathname.startsWith(root.pathname)
  return inside && ALLOWED.some((shape) => shape.test(`${method} ${pathname.slice(root.pathname.length)}`))
}

export function connect(scope: Scope, token: string) {
  const send = defaults.request?.fetch as typeof fetch
  const guarded = (
    url: string,
    init: { method: string; headers: Record<string, string> },
  ): Promise<Response> => {
    if (!isAllowed(scope, init.method, url))
      throw new Error(`${init.method} ${url} is not a request that did-score makes`)
    const headers = { ...init.headers, authorization: `Bearer ${token}` }
    return send(url, { ...init, headers, redirect: 'manual', signal: AbortSignal.timeout(TIMEOUT_MS) })
  }
  const [owner = '', repo = ''] = scope.repository.split('/')
  // The library would print a server's warnings as they come, and the runner obeys commands in a log.
  const quiet = {
    debug: () => undefined,
    info: () => undefined,
    warn: () => undefined,
    error: () => undefined,
  }
  const { rest, hook } = new GitHub({
    baseUrl: scope.apiUrl,
    log: quiet,
    request: { fetch: guarded, log: quiet },
  })
  hook.after('request', ({ status }) => {
    if (status >= 300) throw Object.assign(new Error('a redirect, which is not followed'), { status })
  })
  return { rest, repo: { owner, repo }, actsAsPerson: PERSONAL_TOKEN.test(token) }
}

export type Api = ReturnType<typeof connect>

export function statusOf(error: unknown): number | undefined {
  return error instanceof Error && 'status' in error && typeof error.status === 'number'
    ? error.status
    : undefined
}

/** Tries again while the server says that it is unavailable. */
export async function patiently<T>(request: () => Promise<T>): Promise<T> {
  for (const delay of RETRY_AFTER_MS) {
    try {
      return await request()
    } catch (error) {
      if (statusOf(error) !== 503) throw error
      await setTimeout(delay)
    }
  }
  return request()
}
