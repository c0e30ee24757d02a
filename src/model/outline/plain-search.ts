/** A search of the text itself, for code that could not be followed to its end. */
import type { Machine } from '../flow/machine.js'
import { groupBy } from '../read/facts.js'
import type { Sightings } from '../sightings.js'

const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), 'i')

const KEEPS_CONTEXT = anyOf(
  /dotenv|gotenv|env_?file|['"`/]\.env\b|AddConfigPath|cosmiconfig|lilconfig/,
  /(AGENTS|CLAUDE|GEMINI|SKILL|instructions)\.md|['"`/]\.\w{1,20}(rules|hints|rc)\b|mcp[\w.-]{0,20}\.json/,
  /memories|remember|memori[sz]e|(add|save|store|search|recall|load)_?memory|memory_?(store|bank|file|saver|manager)/,
  /(chat|message|conversation)_?history|(save|load|resume)_?(session|conversation|transcript)|checkpointer/,
  /vector_?(store|db)|chroma|qdrant|pinecone|weaviate|milvus|lancedb|faiss|mem0|sqlite|localStorage/,
)
const LOADS_CODE = anyOf(
  /import_module|__import__|spec_from_file|entry_?points|runpy|pluggy|\b(import|require)\s?\((?!\s{0,40}['"])\S|jiti/,
  /plugin\.Open|go-plugin|libloading|dlopen|wasmtime|wazero|(load|install|discover)_?(plugin|extension|skill)/,
  /from_pretrained|trust_remote_code|SentenceTransformer|(pickle|torch|joblib|dill|hub)\.load|load_model/,
  /(stdio|sse|streamable_?http)_?(mcp_?)?client|StdioServerParameters|CommandTransport|TokioChildProcess|mcpServers|method['"]?: ?['"]tools\/list/,
  /\b(npx|uvx|bunx|pipx)\b|\b(pip3?|npm|pnpm|yarn|cargo)\W{1,5}(install|add)\b/,
)

/** The files in which a run was cut short, and every function that it may so have missed. */
function unfollowedTexts({ project, truncated, closures, invocations }: Machine): (string | undefined)[] {
  if (truncated.size === 0) return []
  const missed = [...closures.values()].filter(({ definition }) => !invocations.has(definition))
  return [
    ...[...truncated].map((file) => project.textOf(file)),
    ...[...groupBy(missed, ({ scope }) => scope.module.file)].flatMap(([file, some]) => {
      const lines = project.textOf(file)?.split('\n')
      return some.map(({ definition }) => lines?.slice(definition.line - 1, definition.endLine).join('\n'))
    }),
  ]
}

/** What no such code holds any sign of. A file that is damaged, or whose text is not at hand, could hold anything. */
export function ruledOutByText(machine: Machine): Sightings['ruledOut'] {
  if (machine.project.unread.length > 0) return undefined
  const texts = unfollowedTexts(machine)
  const lacks = (sign: RegExp): boolean => texts.every((text) => text !== undefined && !sign.test(text))
  return { memory: lacks(KEEPS_CONTEXT), extensions: lacks(LOADS_CODE) }
}
