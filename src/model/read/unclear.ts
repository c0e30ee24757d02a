/** Checks on a path, a URL or code that are written before an effect, but were not followed to it. */
import type { EffectEntry } from '../catalog/schema.js'
import { blend, constantsIn, select, spell, textsOf } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { MARK } from '../flow/marks.js'
import type { LibraryCall, Test } from '../flow/trace.js'
import type { Value } from '../flow/values.js'
import { hasPathGuard, hasPathValidator } from '../outline/guards.js'
import { namesARecord } from '../outline/known-records.js'
import {
  charactersWereScreened,
  codeWasScreened,
  hasScreeningHook,
  nameWasQuoted,
  pathWasScreened,
  statementWasScreened,
  urlWasScreened,
} from '../outline/screens.js'
import type { Check, EffectKind, Site } from '../subject.js'
import { isFilteredByPath } from './checks.js'
import { cleansName, consultsHostList, resolvesLinks } from './doubts.js'
import { isMixedPath, isMixedStatement, mayHaveOwnHost } from './mixed-in.js'
import { callersOf, type Reached } from './reach.js'

/** Something stands before the effect that may confine it better than the checks that were followed. */
export function hasUnclearCheck(
  kind: EffectKind,
  checks: readonly Check[],
  tests: readonly Test[],
  way: readonly Site[],
  machine: Machine,
): boolean {
  const has = (wanted: Check['kind']): boolean => checks.some((check) => check.kind === wanted)
  if (kind === 'fetch' || kind === 'browse') return !has('host-allowlist') && consultsHostList(machine, way)
  if (!kind.startsWith('file-') || has('path-containment')) return false
  if (has('path-prefix'))
    return (
      !tests.some((test) => test.kind === 'prefix' && test.holds && test.subject.marks & MARK.resolved) &&
      resolvesLinks(machine, way)
    )
  return (
    hasPathGuard(machine, way) ||
    hasPathValidator(machine, way) ||
    cleansName(machine, way) ||
    isFilteredByPath(tests, machine)
  )
}

/** A sandbox library's method, on an object that was lost track of. */
const mayBeSandboxed = ({ path, entries }: LibraryCall): boolean =>
  path.startsWith('?') &&
  entries.some(({ library }) => library.calls.some(({ sandbox }) => sandbox && sandbox.kind !== 'host'))

/** The argument had to be in a list, or to start with a text, that is worked out at run time. */
function isHeldToUnread(
  wanted: Test['kind'],
  { tests }: Reached<'call'>,
  target: Value | undefined,
): boolean {
  const { argument } = blend(target ? [target] : [])
  return tests.some(
    ({ kind, holds, subject, against }) =>
      kind === wanted && holds && (subject.argument & argument) !== 0 && constantsIn(against).length === 0,
  )
}

/** It is not known that the model's text gets to the effect as it was given. */
export function isInDoubt(
  kind: EffectKind,
  checks: readonly Check[],
  reached: Reached<'call'>,
  entry: EffectEntry | undefined,
): boolean {
  const { call } = reached.step
  const [target, depth] = [select(call, entry?.target), callersOf(reached).length]
  const isFilledIn = textsOf(target).some((parts) => /\w/.test(spell(parts)))
  if (kind === 'query')
    return (
      statementWasScreened(reached, target) ||
      isMixedStatement(target, select(call, entry?.parameters), depth) ||
      (isFilledIn &&
        (isHeldToUnread('member', reached, target) ||
          charactersWereScreened(reached, target) ||
          nameWasQuoted(reached, target)))
    )
  if (kind === 'execute') {
    const isEvaluated = /^(builtins|globalThis|vm)\./.test(call.path) && entry?.env === undefined
    return (
      (isEvaluated ? codeWasScreened(reached, target) : mayBeSandboxed(call)) ||
      ((isEvaluated || isFilledIn) && charactersWereScreened(reached, target))
    )
  }
  if (kind === 'fetch' || kind === 'browse')
    return (
      mayHaveOwnHost(target, depth) ||
      urlWasScreened(reached, target) ||
      isHeldToUnread('prefix', reached, target)
    )
  if (!kind.startsWith('file-') || checks.some((check) => check.kind.startsWith('path-'))) return false
  // A pattern is matched below a folder, which is what a check would be on.
  const tested = /glob$/.test(call.path) ? undefined : target
  return (
    isHeldToUnread('member', reached, target) ||
    isMixedPath(target, depth) ||
    namesARecord(reached, target) ||
    pathWasScreened(reached, tested) ||
    hasScreeningHook(reached)
  )
}
