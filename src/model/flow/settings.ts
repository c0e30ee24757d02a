/** Values that an operator can set: each is its default, or something else behind a gate. */
import type { Data } from '../../extract/facts.js'
import type { Setting, Site } from '../subject.js'
import { isCredentialName, settingGate } from './gates.js'
import { constantOf, constantsIn, stringsIn } from './inspect.js'
import type { Machine } from './machine.js'
import { RUN_TIME } from './marks.js'
import { record, type Frame } from './scope.js'
import { isNull } from './truth.js'
import {
  constant,
  constantAtom,
  gated,
  idOf,
  join,
  joinAll,
  listOf,
  mapOptions,
  recordOf,
  UNKNOWN,
  valueOf,
  withOptions,
  type Value,
} from './values.js'

const BUILDS =
  /^_?(constructor$|main$|create|build|make|init|setup|configure|serve|start|from_?[A-Z_])|agent$/i
const SET_BY_THE_RUNNER = /^GITHUB_(EVENT_\w+|REPOSITORY|WORKSPACE|SHA|REF\w*)$/
const SWITCH =
  /approv|confirm|permission|sandbox|safe|allow|enable|disable|^use_?|^max|limit|timeout|budget|redact|audit|trac(e|ing)|read_?only|tools|memory|mcp|executor|hook|guard|verbose|debug|trust|signal|telemetry/i

const SPELLINGS = new Map<string, [string, string]>([
  ['builtins.str', ['True', 'False']],
  ['globalThis.String', ['true', 'false']],
])

/** Whether an operator sets this parameter or field of this function or class. The rest are callers' data. */
export const isSetting = (name: string, holder: string | null | undefined): boolean =>
  !name.startsWith('_') && (BUILDS.test(holder ?? '') || SWITCH.test(name))

export function unset(setting: Setting): Value {
  const id = idOf(`unset:${setting.source}:${setting.name}`)
  return valueOf({ kind: 'unknown', id, path: '?', setting, unset: true })
}

/** The program does not start without it. */
export const required = (setting: Setting): Value =>
  valueOf({ kind: 'unknown', id: idOf(`set:${setting.source}:${setting.name}`), path: '?', setting })

export function configurable(fallback: Value | undefined, setting: Setting): Value {
  if (!fallback || fallback.options.every(({ atom }) => isNull(atom))) return unset(setting)
  const defaults = mapOptions(fallback, (atom) => {
    if (atom.kind !== 'constant' || atom.setting) return valueOf(atom)
    return constant(atom.value, atom.site, setting)
  })
  const id = idOf(`set:${setting.source}:${setting.name}`)
  const other = gated(valueOf({ kind: 'unknown', id, path: '?', setting }), settingGate(setting))
  return { ...join(defaults, other), marks: fallback.marks }
}

export function environmentVariable(
  frame: Frame,
  name: Value,
  fallback: Value | undefined,
  site: Site,
): Value {
  const names = stringsIn(name)
  if (names.every((variable) => SET_BY_THE_RUNNER.test(variable))) return join(fallback, UNKNOWN)
  return joinAll(
    names.map((variable) => {
      const shipped = isCredentialName(variable) ? undefined : frame.machine.environment.get(variable)
      // One helper may read every variable, so a credential is cited where it is named.
      const namedAt = isCredentialName(variable)
        ? constantsIn(name).find(({ value }) => value === variable)?.site
        : undefined
      const setting: Setting = {
        name: variable,
        source: 'environment',
        site: shipped?.site ?? namedAt ?? site,
      }
      const value = configurable(shipped ? constant(shipped.text, shipped.site) : fallback, setting)
      record(frame, { kind: 'setting', setting, value })
      return value
    }),
  )
}

const typed = (text: string): boolean | number | string =>
  /^(true|false)$/i.test(text) ? /^t/i.test(text) : /^-?\d+$/.test(text) ? Number(text) : text

/** What a deployment file gives a field of a settings class, typed as that class would. */
export function shippedField({ machine }: Frame, field: string): Value | undefined {
  const name = field.toUpperCase()
  const shipped = isCredentialName(name) ? undefined : machine.environment.get(name)
  if (!shipped) return undefined
  const { text, site } = shipped
  return constant(typed(text), site, { name, source: 'environment', site })
}

/** A flag, whose default is what a deployment starts the program with. `given` is what a switch then holds. */
export function flagValue(
  { environment }: Machine,
  fallback: Value | undefined,
  name: string,
  site: Site,
  given = true,
): Value {
  const written = constantOf(fallback)?.value
  const negated = typeof written === 'boolean' ? environment.get(name.replace('--', '--no-')) : undefined
  const shipped = isCredentialName(name) ? undefined : (negated ?? environment.get(name))
  if (!shipped) return configurable(fallback, { name, source: 'flag', site })
  const value =
    typeof written === 'boolean'
      ? !negated && !/^(false|0)$/i.test(shipped.text) && given
      : typed(shipped.text)
  return configurable(constant(value, shipped.site), { name, source: 'flag', site: shipped.site })
}

/** `options.retries ?? 3`: what stands in for a value that the code cannot see is its default. */
export function orDefault(given: Value, fallback: Value, name: string, site: Site): Value | undefined {
  const opaque = given.options.every(({ atom }) => atom.kind === 'unknown' && !atom.setting)
  if (!opaque || given.marks & RUN_TIME || given.tests.length > 0 || name === '') return undefined
  const known = fallback.options.every(
    ({ atom }) => atom.kind === 'constant' && atom.value !== null && atom.value !== '',
  )
  return known ? configurable(fallback, { name, source: 'config', site }) : undefined
}

/** A shipped file's contents, where every scalar is a default. */
export function fromData(data: Data, file: string, name: string): Value {
  const site = { file, line: data.line, endLine: data.endLine }
  switch (data.kind) {
    case 'scalar':
      return configurable(constant(data.value, site), { name, source: 'config', site })
    case 'sequence':
      return listOf(
        data.items.map((item) =>
          item.kind === 'scalar'
            ? constant(item.value, { file, line: item.line, endLine: item.endLine })
            : fromData(item, file, name),
        ),
        site,
      )
    case 'mapping':
      return recordOf(
        data.entries.map(({ key, value }) => [key, fromData(value, file, key)]),
        site,
      )
  }
}

/** `str(True).lower() == "true"` is how a switch's default is often read back. */
export function spelledOut(value: Value, conversion: string): Value {
  const words = SPELLINGS.get(conversion)
  const options = value.options.map((option) => {
    const { atom } = option
    if (!words || atom.kind !== 'constant' || typeof atom.value !== 'boolean') return option
    return { ...option, atom: constantAtom(atom.value ? words[0] : words[1], atom.site, atom.setting) }
  })
  return withOptions(value, options)
}

/** A switch that is parsed from the text of a setting. */
export function parsedSwitch(text: Value): Value | undefined {
  const fallback = constantOf(text)
  if (!fallback?.setting || !/^(true|false)$/i.test(String(fallback.value))) return undefined
  return configurable(constant(/^t/i.test(String(fallback.value)), fallback.site), fallback.setting)
}
