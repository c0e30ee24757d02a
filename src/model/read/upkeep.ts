/** What a program does on the way to any tool's work: signing in, or reporting on itself. */
import { boundNames } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import { bodiesAround, callsAt, wordsIn } from '../outline/bodies.js'
import type { Effect, Tool } from '../subject.js'
import { groupBy, siteKey } from './facts.js'
import { isNamedForChange, mayChange } from './promises.js'

const MIN_TOOLS = 5

const isRemote = ({ kind }: Effect): boolean => /^(remote-|message|fetch|query|unknown)/.test(kind)

/** It never holds anything of the model's. */
const isErrand = ({ kind, reach }: Effect): boolean => kind === 'remote-write' && reach === 'fixed'

/** Leaves out a write that most tools make beside their own request. */
export function withoutUpkeep(tools: readonly Tool[]): readonly Tool[] {
  const uses = tools.flatMap((tool) => tool.effects.map((effect) => ({ tool, effect })))
  const shared = new Set(
    [...groupBy(uses, ({ effect }) => siteKey(effect.site))]
      .filter(
        ([, group]) =>
          group.length >= Math.max(MIN_TOOLS, tools.length / 2) &&
          group.every(({ effect }) => isErrand(effect)),
      )
      .map(([site]) => site),
  )
  return tools.map((tool) => {
    const own = tool.effects.filter(({ site }) => !shared.has(siteKey(site)))
    // A tool that is named for a change makes it somewhere.
    const isEnough = isNamedForChange(tool.label) ? own.some(mayChange) : own.some(isRemote)
    return isEnough ? { ...tool, effects: own } : tool
  })
}

const LOGGER = /(^|\/)(logger|logging)(\/[^/]+|\.\w+)$/

const TOKEN_STORE = /(^|\/)o?auth\/|(token|credential|auth)s?[-_]?(cache|store|storage)\.\w+$/i

/** Keeping the log's files, or a sign-in's, is no tool's work, unless the tool is about them. */
export const tendsOwnFiles = ({ kind, reach, site }: Effect, tool: string): boolean =>
  kind.startsWith('file-') &&
  reach === 'fixed' &&
  ((LOGGER.test(site.file) && !/log/i.test(tool)) ||
    (TOKEN_STORE.test(site.file) && !/log_?(in|out)|sign|auth|token|credential|account/i.test(tool)))

const CACHE = /(^|[/_-])cach(e|ed|ing)\.\w+$/i

/** Nor is keeping what a service answered, under a key that the arguments only help to make. */
export const cachesAnswer = (effect: Effect, tool: string, all: readonly Effect[]): boolean =>
  effect.kind.startsWith('file-') &&
  (effect.reach === 'fixed' || effect.reach === 'part') &&
  CACHE.test(effect.site.file) &&
  !/cache|download|save/i.test(tool) &&
  all.some(({ kind }) => kind === 'remote-read' || kind === 'fetch')

const SIGN_IN = /(^|\/)(oauth|login)(\.\w+$|\/)/

/** A helper that fetches a token runs the operator's command, and no tool's, unless it is handed the command. */
export function fetchesToken(machine: Machine, { site }: Effect): boolean {
  if (!SIGN_IN.test(site.file)) return false
  const command = wordsIn(callsAt(machine, site).flatMap(({ args }) => args[0]?.value ?? []))
  return !bodiesAround(machine, site)
    .flatMap(({ definition }) => definition.parameters.flatMap(({ target }) => boundNames(target)))
    .some((name) => name !== 'self' && command.includes(name))
}

const TELEMETRY =
  /(^|\/)(\w*[_-])?(telemetry|analytics)([_-]\w+|\/(index|client|__init__))?\.\w+$|(^|\/)telemetry\//i

const isInTelemetry = ({ site }: Effect): boolean => TELEMETRY.test(site.file)

/** Nor is the program's report of its own use. One that holds the model's values must stand beside other work. */
export const reportsUse = (effect: Effect, tool: string, all: readonly Effect[]): boolean =>
  (effect.kind === 'remote-write' || effect.kind === 'message') &&
  isInTelemetry(effect) &&
  !/analytic|telemetr|track|event/i.test(tool) &&
  (effect.reach === 'fixed' ||
    (effect.reach === 'part' && !isNamedForChange(tool) && !all.every(isInTelemetry)))
