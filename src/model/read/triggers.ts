/** Who can start a run from the network. */
import type { Kind } from '../../report/schema.js'
import { matchesText } from '../catalog/pattern.js'
import { combine } from '../flow/gates.js'
import { select, stringOf, stringsIn, valuesIn } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { MARK } from '../flow/marks.js'
import type { Invocation, Step, Test } from '../flow/trace.js'
import { atomsOf, type Closure, type Value } from '../flow/values.js'
import { bodiesMentioning, calleeOf, callsIn as writtenCalls, wordsIn } from '../outline/bodies.js'
import { servesAfterRefusing } from '../outline/open-guards.js'
import { signInOf } from '../outline/sign-in.js'
import { dependsOn, type Candidate } from '../project/candidates.js'
import type { Fact, Trigger } from '../subject.js'
import { callLabel, control, distinct, firstLine, risk, siteKey } from './facts.js'
import { leadingTo, reach, rolesOf, type Reached, type Role } from './reach.js'
import { middlewareTests, precedes } from './route-middleware.js'
import type { Route } from './run.js'
import { callsIn, secretsIn } from './search.js'

const ABOUT_A_PERSON =
  /associat|maintainer|collaborator|login|user|sender|author|member|role|permission|email|owner|admin|allow|trust|whitelist/i
/** These share words with a check on a person, and ask about something else. */
const ABOUT_THE_REQUEST = /host|origin|cors|extension|content_?type|message_?role|user_?agent|subscri/i
const TAKES_EVENTS = /hook|event|callback|github|gitlab|telegram/i
const ABOUT_A_TOKEN = /signature|token|secret|auth(?!or(?!i[sz]))|api_?key|verif/i
const OVER_HTTP = /Streamable|SSE(Server|Handler)|^(streamable_http|http|sse)_app$/i
const LOOPBACK = /^(localhost|127\.|::1$)/

const nameOf = ({ kind, label, subject, against }: Test): string =>
  [
    label,
    ...(kind === 'member' ? stringsIn(against).filter((text) => /^[A-Z]+$/.test(text)) : []),
    ...atomsOf(subject, 'unknown').map(({ path }) => path),
    ...(kind === 'equals' ? secretsIn([against]).map(({ name }) => name) : []),
  ].join(' ')
const factOf = (test: Test): Fact => ({
  ...control(test.site, test.label, test.gate, test.skippedBy),
  ...(test.inferred && { inferred: true }),
})

const startsARun = (step: Step): boolean =>
  step.kind === 'call' &&
  step.call.entries.some(({ run, agent, model, server }) => run ?? agent ?? model ?? server)

const isServersHandler = (value: Value): boolean =>
  atomsOf(value, 'external').some(({ path }) => /\.New(StreamableHTTP|SSE)(Handler|Server)$/.test(path))

const OF_THE_SERVER = /^\/(mcp|sse|messages|health\w*|ready\w*|live\w*|ping|metrics|\.well-known\/.*)?\/?$/

/** It neither carries MCP nor says how the server is doing, so a tool may hand its work to it. */
export function doesWork({ role: { call, role } }: Route): boolean {
  const path = stringOf(select(call, role.event))
  return path === undefined || !OF_THE_SERVER.test(path)
}

const CHECKS_SENDER =
  /^(ensure|require|assert|check|verify|is)_(\w+_)?(approved|allowed|authori[sz]ed|paired|trusted|allowlisted|whitelisted)(_|$)/

/** Such a helper may hand back the sender or nothing, which leaves no test on the request. */
const asksAboutSender = ({ definition }: Closure): boolean =>
  writtenCalls(definition.body).some((call) => CHECKS_SENDER.test(calleeOf(call)) && call.args.length > 0)

function triggerOf(
  { role, handler, invocation }: Route,
  leading: ReadonlySet<Invocation>,
  uses: readonly Role<'beforeRoutes'>[],
  machine: Machine,
): Trigger[] {
  const starts = reach([invocation], (inner) => leading.has(inner), startsARun)
  if (starts.length === 0) return []
  const { call } = role
  const event = stringOf(select(call, role.role.event))
  const middleware = callsIn([
    ...valuesIn(call.args),
    call.receiver,
    ...uses.filter((use) => precedes(use, role)).flatMap((use) => use.call.args.positional),
  ]).find((each) => each.call.entries.some(({ check }) => check?.kind === 'signature'))
  const wrapped =
    valuesIn(call.args).length > 2 ||
    call.args.named.has('dependencies') ||
    handler.definition.decorators.length > 1 ||
    handler.definition.parameters.some(
      ({ fallback }) => fallback?.kind === 'call' || fallback?.kind === 'name',
    )
  const login = signInOf(machine, handler)
  const { service } = role.entry.library
  const senders = machine.catalog.providers.filter(({ id }) => service === undefined || id === service)
  // Behind an ordinary route, `message` or `issues` is just a word that the code compares with.
  const takesEvents =
    role.role.signed || TAKES_EVENTS.test([event, handler.definition.name, call.site.file].join(' '))
  const passed = middlewareTests(machine, role, uses)
  const triggers = starts.map(({ tests, gate }): Trigger => {
    const onRequest = [...passed, ...tests].filter(
      ({ subject, kind }) => kind === 'signature' || subject.marks & (MARK.event | MARK.caller),
    )
    const signature =
      onRequest.find((test) => test.kind === 'signature') ??
      onRequest.find((test) => test.holds && ABOUT_A_TOKEN.test(nameOf(test)))
    const requester = onRequest.find(
      (test) =>
        test.holds &&
        test !== signature &&
        !stringsIn(test.against).includes('NONE') &&
        ABOUT_A_PERSON.test(nameOf(test)) &&
        !ABOUT_THE_REQUEST.test(test.label),
    )
    const events = [
      event ?? '',
      ...onRequest.filter(({ holds }) => holds).flatMap(({ against }) => stringsIn(against)),
    ]
    const isPublic =
      (takesEvents || signature?.kind === 'signature') &&
      senders.some(({ publicEvents }) => events.some((name) => matchesText(publicEvents, name)))
    const signed = role.role.signed
      ? control(firstLine(call.site), callLabel(call), undefined)
      : middleware && control(middleware.call.site, callLabel(middleware.call), middleware.gate)
    const authentication = signature ? factOf(signature) : (signed ?? login)
    return {
      ...risk(
        firstLine(call.site),
        event ?? handler.definition.name ?? callLabel(call),
        combine(role.gate, gate),
      ),
      audience: isPublic ? 'public' : 'network',
      ...(authentication && { authentication }),
      ...(login?.ofUser && { user: login }),
      ...(requester && {
        requesterCheck: {
          ...factOf(requester),
          ...(requester.kind === 'member' && { admits: stringsIn(requester.against) }),
        },
      }),
      unclearCheck:
        wrapped ||
        asksAboutSender(handler) ||
        !isPublic ||
        onRequest.some((test) => test.kind === 'verdict' && test !== signature && test !== requester),
    }
  })
  // Of the ways in that are open as shipped, the one that is checked least speaks for the route.
  const checks = ({ authentication, requesterCheck, unclearCheck }: Trigger): number =>
    Number(Boolean(authentication)) + Number(Boolean(requesterCheck)) * 2 + Number(unclearCheck)
  return triggers
    .sort(
      (first, second) =>
        Number(second.onByDefault) - Number(first.onByDefault) || checks(first) - checks(second),
    )
    .slice(0, 1)
}

export function readTriggers(
  routes: readonly Route[],
  wired: readonly Reached[],
  machine: Machine,
  isServer: boolean,
): Trigger[] {
  const overHttp = [...machine.project.usage.mentions.keys()].some((name) => OVER_HTTP.test(name))
  const listeners = rolesOf(wired, 'listens').map(({ call, role, gate, entry }) => {
    const host = stringOf(select(call, role.host))
    return {
      fact: risk(firstLine(call.site), callLabel(call), gate),
      // Nothing stands between the port and a server that is handed over as it is.
      isBare: host !== undefined && call.args.positional.some(isServersHandler),
      aside: !overHttp && !entry.library.calls.some(({ server }) => server),
      loopback: host === undefined ? role.loopback : LOOPBACK.test(host),
    }
  })
  const local = listeners.length > 0 && listeners.every(({ loopback }) => loopback)
  const leading = leadingTo(
    routes.map(({ invocation }) => invocation),
    startsARun,
  )
  const uses = rolesOf(wired, 'beforeRoutes')
  const routed = routes
    .flatMap((route) => triggerOf(route, leading, uses, machine))
    .map((trigger): Trigger =>
      local && trigger.audience === 'network' ? { ...trigger, audience: 'loopback' } : trigger,
    )
  if (!isServer) return distinct(routed)
  const checks = rolesOf(wired, 'check').filter(
    ({
      role,
      call,
      caller: {
        invocation: { closure },
      },
    }) => role.kind === 'signature' && !(closure && servesAfterRefusing(closure.definition, call.site.line)),
  )
  const [check] = checks
  const listening = listeners.map(({ fact, loopback, isBare, aside }): Trigger => ({
    ...fact,
    audience: loopback ? 'loopback' : 'network',
    ...(check && { authentication: control(check.call.site, callLabel(check.call), check.gate) }),
    unclearCheck: true,
    ...(aside && { aside }),
    ...(isBare &&
      bodiesMentioning(machine, (name) => ABOUT_A_TOKEN.test(name)).length === 0 && { bare: true }),
  }))
  // An MCP or OAuth library checks an OAuth token, which names the user who granted it.
  const ofUsers = new Set(
    checks
      .filter(
        ({ entry, call }) => /oauth/i.test(call.path) || entry.library.calls.some(({ server }) => server),
      )
      .filter((each) => !checksSharedToken(each))
      .map(({ call }) => siteKey(call.site)),
  )
  return (routed.length > 0 ? distinct(routed) : listening).map((trigger) =>
    trigger.authentication && ofUsers.has(siteKey(trigger.authentication.site))
      ? { user: trigger.authentication, ...trigger }
      : trigger,
  )
}

/** One fixed token for all callers names none of them. */
const checksSharedToken = ({ call, caller }: Role<'check'>): boolean =>
  wordsIn(
    writtenCalls(caller.invocation.closure?.definition.body ?? []).filter(
      ({ line }) => line === call.site.line,
    ),
  ).some((word) => /(static|shared|fixed)_?(token|bearer|key|secret)/i.test(word)) ||
  callsIn(valuesIn(call.args)).some((inner) => inner.call.path.includes('StaticToken'))

/** Web frameworks, and their job queues and servers, that nobody uses for one person's program. */
const SERVICE = /^(django|celery|gunicorn|@nestjs\/core)$/i
const WEB_FRAMEWORK = /^(flask|fastapi|express|fastify|next|hertz|gin|echo|fiber)$/i
const DATABASE_SERVER = /^(psycopg\w*|asyncpg|(py|aio)?mysql2?|pymongo|mongoose|pgx?|postgres)$/i

export function isHosted(candidate: Candidate, kind: Kind, triggers: readonly Trigger[]): boolean {
  const audiences = triggers.filter(({ onByDefault }) => onByDefault).map(({ audience }) => audience)
  if (audiences.includes('public')) return true
  // Users sign in to a service, whatever commands come with it.
  const hasUsers = triggers.some(
    ({ onByDefault, audience, user }) => onByDefault && audience === 'network' && user,
  )
  if (kind === 'agent' && hasUsers && dependsOn(candidate, DATABASE_SERVER)) return true
  // A library, or a program that people install and start, is one person's even if it can also serve.
  if (kind === 'framework' || candidate.manifests.some(({ hasCommand }) => hasCommand)) return false
  const isWebApp =
    kind === 'agent' && dependsOn(candidate, WEB_FRAMEWORK) && dependsOn(candidate, DATABASE_SERVER)
  return audiences.includes('network') || dependsOn(candidate, SERVICE) || isWebApp
}
