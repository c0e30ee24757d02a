/** Gaps in the settings that a repository checks in for coding assistants, whether or not a job loads them. */
import type { Cited } from '../probes/probe.js'
import { code, sentence } from '../probes/words.js'
import { agents, platform } from './catalog.js'
import type { SettingsGap } from './job.js'
import { literalSecretsIn, serversIn } from './read/components.js'
import { Options } from './read/options.js'
import type { Repository } from './read/repository.js'

export function settingsFiles(repository: Repository): string[] {
  const paths = [...Object.keys(platform().settings), ...agents().flatMap(({ files }) => Object.keys(files))]
  return [...new Set(paths)].flatMap((path) => repository.find(path) ?? [])
}

export function settingsGaps(repository: Repository): SettingsGap[] {
  return Object.entries(platform().settings).flatMap(([path, { servers, hazards }]) => {
    const file = repository.find(path)
    const data = file === undefined || repository.isExcluded(file) ? undefined : repository.data(file)
    if (file === undefined || !data) return []
    const options = new Options()
    options.settings.push({ file, data })
    const gap = (kind: SettingsGap['kind'], { label, site }: Cited, says: string): SettingsGap => ({
      kind,
      site,
      symbol: label,
      message: sentence(`${code(label)} ${says}`),
    })
    const read = (): SettingsGap[] => [
      ...servers
        .flatMap((each) => options.nodes(each))
        .flatMap(serversIn)
        .filter(({ kind, pinning, unseen }) => kind === 'mcp-local' && pinning === 'none' && !unseen)
        .map((server) =>
          gap(
            'unpinned-server',
            server,
            'is an MCP server with no version, so it runs whatever was last published',
          ),
        ),
      ...literalSecretsIn({ file, data }).map((secret) =>
        gap('literal-secret', secret, 'holds a key that is written out in the file'),
      ),
      ...hazards.flatMap(({ kind, when, says }) => {
        const { holds, by } = options.test(when)
        return holds === true && by ? [gap(kind, by, says)] : []
      }),
    ]
    return repository.attempt(file, read) ?? []
  })
}
