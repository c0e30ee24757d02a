/** `.env` files that are named in a settings class, or read by the project's own code. */
import type { Expression, Field } from '../../extract/facts.js'
import type { Fact as Node } from '../../extract/walk.js'
import { evaluate } from '../flow/expressions.js'
import type { Machine } from '../flow/machine.js'
import type { Value } from '../flow/values.js'
import { rootFrame } from '../read/run.js'
import type { Site } from '../subject.js'
import { calleeOf, nodesIn, wordOf, wordsIn, writtenName } from './bodies.js'

/** Pydantic takes its options from a nested class, or from a plain dictionary. */
function envFileIn({ name, value }: Field): Expression[] {
  if (name === 'Config' && value?.kind === 'class')
    return value.definition.fields.flatMap((field) => (field.name === 'env_file' && field.value) || [])
  if (name === 'model_config' && value?.kind === 'record')
    return value.entries.flatMap(({ key, value: file }) => (key && wordOf(key) === 'env_file' ? [file] : []))
  return []
}

export function settingsFiles(machine: Machine): { site: Site; path: Value }[] {
  return [...machine.classes.values()].flatMap(({ definition, scope: { module } }) =>
    definition.bases.some((base) => writtenName(base).endsWith('Settings'))
      ? definition.fields
          .flatMap(envFileIn)
          .flatMap((node) => (node.kind === 'list' ? node.items.map(({ value }) => value) : [node]))
          .map((node) => ({
            site: { file: module.file, line: node.line, endLine: node.line },
            path: evaluate(rootFrame(machine, module.file), node),
          }))
      : [],
  )
}

/** A Go package that loads the file as soon as it is imported. */
export const autoloads = ({ project }: Machine): Site[] =>
  [...project.facts].flatMap(([file, { body }]) =>
    body
      .filter((each) => each.kind === 'import' && each.module.endsWith('/godotenv/autoload'))
      .map(({ line }) => ({ file, line, endLine: line })),
  )

function isEnvironment(node: Node): boolean {
  const words = wordsIn([node])
  return words.includes('environ') || (words.includes('process') && words.includes('env'))
}

function setsVariable(node: Node): boolean {
  if (node.kind === 'assign')
    return (
      node.target.kind === 'index' && node.target.key.kind !== 'literal' && isEnvironment(node.target.object)
    )
  if (node.kind !== 'call' || node.args[0]?.value.kind === 'literal') return false
  const callee = calleeOf(node)
  return (
    /^(setenv|putenv|set_var)$/.test(callee) ||
    (/^(setdefault|update)$/.test(callee) && isEnvironment(node.callee)) ||
    (callee === 'assign' && node.args.slice(0, 1).some(({ value }) => isEnvironment(value)))
  )
}

/** The file sets variables whose names it does not spell out. */
export const fillsEnvironment = ({ project }: Machine, file: string): boolean =>
  nodesIn(project.facts.get(file)?.body ?? []).some(setsVariable)
