/** What a package's text shows of models, servers and tools, before any of it is parsed. */
import type { Language } from '../../extract/facts.js'
import { languageOf } from '../../extract/index.js'
import type { Catalog } from '../catalog/index.js'
import type { Candidate } from './candidates.js'
import type { Files } from './files.js'
import { catalogName, GO_IMPORT } from './go.js'
import { within } from './resolver.js'

const IMPORT = {
  python: /^[ \t]*(?:from|import)[ \t]+([\w.]+)/gm,
  typescript: /(?:from|require\(|import\()\s*['"]((?:@[\w.-]+\/)?[\w.-]+)/g,
  go: GO_IMPORT,
  rust: /(?<![\w:])([a-z]\w*)::/g,
}
const RAW_MODEL_CALL =
  /chat\/completions|\/v1\/messages|:generateContent|\/api\/generate|\[['"]choices['"]\]\[0\]|json:"choices\b|\.Choices\[0\]/
/** A program's name, and then a flag or the word that starts a run. */
const LAUNCH = /['"]([a-z]+)['"],\s{0,40}\[?\s{0,40}['"](?:-|exec|run)/g
/** Tools' answers, as they go back to a model through any client. */
const ANSWERS_A_CALL = /\brole['"]?\s?[:=]\s?['"]tool['"]|\btype['"]?: ['"]tool_result['"]/
/** A loop over the calls that a model asks for. */
const TAKES_ITS_CALLS = /\bfor\b[^\n]{1,60}\b(in|of|range) &?[\w.]{0,60}\b(tool_calls|[tT]oolCalls)\b/
/** These reach a whole cloud, where the model is one service of many. */
const OF_A_CLOUD = /^((aio)?boto3|@aws-sdk\/(?!client-bedrock))/
const RAW_SERVER =
  /(case|==|[cC][aA][lL]{2}\w{0,10} {1,20}=) ?['"]tools\/call['"]|['"]tools\/call['"] ?(:|=>)/
export const DECLARES_TOOL =
  /\.tool\(|@\w*\.?tool\b|registerTool|\btool\(\{|input_?[sS]chema|\(\w*Tool\):|extends \w*Tool\b|\.(New|Add)\w*Tool\(|#\[tool\b/g
export const TOOL_FOR_CODE =
  /[tT]ool\(\s{0,40}['"](\w+_)?(exec|shell|bash|(run|execute)_(command|code|script))['"]|\.tool(\(\))?\n(async )?def (run|execute)_(command|code|script)\(/

export function signsIn(text: string, language: Language, catalog: Catalog): number {
  const importsOne = [...text.matchAll(IMPORT[language])].some(
    ([, name = '']) =>
      catalog.buildsAgents(language, language === 'go' ? catalogName(name) : name) &&
      (!OF_A_CLOUD.test(name) || /bedrock/i.test(text)) &&
      // Only one corner of this library is about models.
      (name !== 'effect' || text.includes('unstable/ai')),
  )
  const launchesOne =
    [...text.matchAll(LAUNCH)].some(([, name = '']) => catalog.librariesOf('command', name).length > 0) ||
    catalog.commands.some(({ ownFlags }) => ownFlags.some((flag) => text.includes(flag)))
  return importsOne ||
    launchesOne ||
    [RAW_MODEL_CALL, ANSWERS_A_CALL, TAKES_ITS_CALLS, RAW_SERVER].some((sign) => sign.test(text))
    ? 1
    : 0
}

const FOR_AGENTS =
  /\b(LLM|agentic|(AI|multi)[ -]agents?)( \w+)? framework\b|\bframework for (building )?(AI|LLM)[ -]agents\b/i
const ONLY_ABOUT_THEM = /eval|test|bench|observ|monitor|trac|serving|train|tuning|inference|security|guard/i
const MAX_EXAMPLES = 200

export const saysItIsAFramework = ({ manifests }: Candidate): boolean =>
  manifests.every(({ programs }) => programs.length === 0) &&
  manifests.some(
    ({ published, description }) =>
      published && FOR_AGENTS.test(description ?? '') && !ONLY_ABOUT_THEM.test(description ?? ''),
  )

export async function hasExampleWithAModel(
  files: Files,
  language: Language,
  catalog: Catalog,
): Promise<boolean> {
  const examples = files.snapshot.files
    .filter(
      ({ path, role }) =>
        role === 'example' && languageOf(path) === language && within(files.snapshot.subpath, path),
    )
    .slice(0, MAX_EXAMPLES)
    .map(({ path }) => path)
  const texts = await files.peek(examples)
  return examples.some((path) => signsIn(texts.get(path) ?? '', language, catalog))
}
