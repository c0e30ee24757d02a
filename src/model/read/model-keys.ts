/** Keys that could open other systems, but that are read in order to reach a model. */
import { posix } from 'node:path'
import type { Machine } from '../flow/machine.js'
import { bodiesAround, nodesIn, wordOf, wordsIn, type Body } from '../outline/bodies.js'
import { snakeCase } from '../snake-case.js'
import type { Credential } from '../subject.js'
import { groupBy, siteKey } from './facts.js'

const HOSTS_MODELS = /^(aws|azure|google|unknown)$/
const MODEL_FOLDER = /(^|[/_-])(llms?|models?|providers?|apis|backends?|ai_handlers|embeddings?)$/
const MODEL_SERVICE = /bedrock|vertex|copilot|azure_?openai|(^|[_/.-])(llms?|model[_-]providers?)([_/.-]|$)/i
/** Keys for models that it takes to make a table of model vendors. */
const TABLE = 3

/** The places, as `placeOf` names them, where most of the keys that are read are known to be for models. */
function tablesOfVendors(all: readonly Credential[], placeOf: (file: string) => string): Set<string> {
  const places = [...groupBy(all, ({ site }) => placeOf(site.file))]
  return new Set(
    places.flatMap(([place, keys]) => {
      const known = keys.filter(({ forModel, provider }) => forModel && provider !== 'search').length
      return known >= TABLE && known * 2 >= keys.length ? place : []
    }),
  )
}

/** A function's name, and the names of the cases that it tells apart. */
const namesIn = ({ name, definition }: Body): string[] => [
  name,
  ...wordsIn(definition.body).filter((word) => /^[a-z_-]*(bedrock|vertex)[a-z_-]*$/.test(word)),
]

const OTHER_AWS = /(^|[_.-])(s3|sqs|sns|ses|ec2|eks|ecs|rds|dynamo(db)?|cloudwatch|lambda|bucket)([_.-]|$)/

/** Of Amazon's services, the file that reads the key names only the one for models. */
function namesOnlyBedrock({ project }: Machine, { provider, site }: Credential): boolean {
  if (provider !== 'aws') return false
  const words = nodesIn(project.facts.get(site.file)?.body ?? [])
    .flatMap((node) =>
      node.kind === 'class' ? node.definition.fields.map(({ name }) => name) : wordOf(node),
    )
    .map(snakeCase)
  return words.some((word) => word.includes('bedrock')) && !words.some((word) => OTHER_AWS.test(word))
}

export function withModelKeys(
  machine: Machine,
  all: readonly Credential[],
  modelFiles: ReadonlySet<string>,
): Credential[] {
  const modelFolders = new Set(
    [...modelFiles].map((file) => posix.dirname(file)).filter((folder) => MODEL_FOLDER.test(folder)),
  )
  const tables = tablesOfVendors(all, (file) => posix.dirname(file))
  const modelKeyLines = new Set(all.flatMap(({ forModel, site }) => (forModel ? [siteKey(site)] : [])))
  const isForModel = ({ provider, site, via = [], label }: Credential): boolean => {
    const folder = posix.dirname(site.file)
    // GitHub and Snowflake sell models too.
    if (MODEL_FOLDER.test(folder) && tables.has(folder)) return true
    const names = [site, ...via].flatMap((each) => bodiesAround(machine, each).flatMap(namesIn))
    return (
      HOSTS_MODELS.test(provider) &&
      (modelKeyLines.has(siteKey(site)) ||
        modelFolders.has(folder) ||
        (modelFiles.size > 1 && modelFiles.has(site.file)) ||
        [label, site.file, ...names].some((name) => MODEL_SERVICE.test(name)))
    )
  }
  return all.map((each) =>
    isForModel(each) || namesOnlyBedrock(machine, each) ? { ...each, forModel: true } : each,
  )
}
