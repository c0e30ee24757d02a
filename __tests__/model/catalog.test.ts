import { describe, expect, test } from '@jest/globals'
import type { Language } from '../../src/extract/facts.js'
import { catalog as loadCatalog } from '../../src/model/catalog/index.js'
import { matchesText, namePattern } from '../../src/model/catalog/pattern.js'

// Loading throws on a file that does not fit the schema.
const catalog = loadCatalog()
const everything = new Set(catalog.libraries)

/** Every spelling of a pattern with its braces multiplied out. */
function spellings(pattern: string): string[] {
  const [group, choices] = /\{([^}]*)\}/.exec(pattern) ?? []
  if (group === undefined || choices === undefined) return [pattern]
  return choices.split(',').flatMap((choice) => spellings(pattern.replace(group, () => choice.trim())))
}

const entries = (language: Language, path: string) => catalog.entriesFor(language, path, everything)

/** The effects of a call whose arguments meet no entry's `when`. */
function effectsOf(language: Language, path: string) {
  return entries(language, path).find((entry) => entry.effects && entry.when.length === 0)?.effects ?? []
}

describe('the files', () => {
  const calls = catalog.libraries.flatMap((library) => library.calls.map((call) => ({ library, call })))

  test('name only providers that exist', () => {
    const named = [
      ...catalog.libraries.map((library) => library.service),
      ...calls.map(({ call }) => call.credential?.provider),
    ].filter((id) => id !== undefined)
    expect(named).toContain('github')
    expect(named.filter((id) => !catalog.provider(id))).toEqual([])
  })

  test('do not nest braces, which the matcher cannot read', () => {
    const patterns = [
      ...catalog.libraries.flatMap((library) => library.packages),
      ...calls.flatMap(({ call }) => call.match),
      ...catalog.providers.flatMap((provider) => [
        ...[...provider.variables, ...provider.scopes].flatMap(({ match }) => match),
        ...provider.hosts,
        ...provider.mints,
        ...provider.reads,
        ...provider.messages,
        ...provider.publicEvents,
      ]),
    ]
    expect(patterns.filter((pattern) => /[{}]/.test(pattern.replace(/\{[^{}]*\}/g, '')))).toEqual([])
  })

  test("keep every pattern within its file's packages", () => {
    const strays = calls.flatMap(({ library, call }) => {
      const packages = library.packages.flatMap(spellings)
      const owned = namePattern(packages.map((name) => `${name}.**`))
      const coversPackage = (name: string) => {
        const head = namePattern([/^[^*]*\*+/.exec(name)?.[0] ?? ''])
        return packages.some((other) => head.test(other) || head.test(other.split('.')[0] ?? ''))
      }
      return call.match
        .flatMap(spellings)
        .filter((name) => !name.startsWith('?.') && !owned.test(name) && !coversPackage(name))
        .map((name) => `${library.name}: ${name}`)
    })
    expect(strays).toEqual([])
  })

  test('give each package to one library', () => {
    const shared = catalog.libraries.flatMap((library) =>
      library.packages
        .flatMap(spellings)
        .filter((name) => catalog.librariesOf(library.language, name).length !== 1),
    )
    expect(shared).toEqual([])
  })
})

describe('effects', () => {
  test.each<[Language, string, string[]]>([
    ['python', 'httpx.AsyncClient.post', ['http']],
    ['python', 'httpx.get.json.get', []],
    ['python', 'requests.Session.request', ['http']],
    ['python', 'git.Repo.git.status', ['file-read']],
    ['python', 'git.Repo.index.commit', ['file-write', 'execute']],
    ['python', 'git.Repo.remotes.origin.push', ['remote-write', 'execute']],
    ['python', 'git.Repo.git.diff.splitlines', []],
    ['python', '?.deployment.runtime.run_in_session', ['execute']],
    ['python', 'deepagents.backends.protocol.SandboxBackendProtocol.aexecute', ['execute']],
    ['python', 'deepagents.backends.StateBackend.write', []],
    ['python', 'langchain_modal.ModalSandbox.write', ['file-write']],
    ['python', 'langgraph_sdk.get_client.store.put_item', ['memory-write']],
    ['python', 'googleapiclient.discovery.build.users.messages.send', ['message']],
    ['python', 'googleapiclient.discovery.build.users.messages.list.execute.get', []],
    ['python', 'boto3.client.terminate_instances', ['remote-delete']],
    ['python', 'psycopg2.connect.cursor.execute', ['query']],
    ['typescript', '@octokit/rest.Octokit.issues.createComment', ['message']],
    ['typescript', '@octokit/rest.Octokit.rest.issues.update', ['remote-write']],
    ['typescript', '@octokit/rest.Octokit.rest.pulls.listFiles', ['remote-read']],
    ['typescript', 'nodemailer.createTransport.sendMail', ['message']],
    ['typescript', 'execa.$', ['execute']],
    ['typescript', 'simple-git.simpleGit.log.all.push', []],
    ['typescript', 'discord.js.Client.channels.fetch.send', ['message']],
    ['typescript', 'minimatch.minimatch', []],
    ['typescript', '@aws-sdk/client-kms.DecryptCommand', ['remote-read']],
    ['typescript', '@azure/cosmos.CosmosClient.database.container.item.replace', ['remote-write']],
    ['typescript', '@azure/cosmos.CosmosClient.database.container.id.replace', []],
    ['python', 'plumbum.local.cmd.ls', ['execute']],
    ['python', 'plumbum.local.path', []],
    ['python', 'pygit2.Repository.remotes.push', ['remote-write']],
    ['python', 'pygit2.Repository.walk.push', []],
    ['python', 'kubernetes.aio.client.CoreV1Api.delete_namespace', ['remote-delete']],
    ['python', 'kubernetes.aio.client.V1Pod', []],
    ['python', 'couchbase.cluster.Cluster.bucket.default_collection.upsert', ['remote-write']],
    ['python', 'falkordb.FalkorDB.select_graph.ro_query', ['query']],
    ['go', 'redis/go-redis.NewUniversalClient.FlushAll', ['remote-delete']],
    ['go', 'redis/go-redis.NewUniversalClient.Ping', []],
    ['rust', 'mysql_async.Conn.query_map', ['query']],
    ['rust', 'rusqlite.Statement.query_map', []],
  ])('%s %s has %j', (language, path, kinds) => {
    expect(path.startsWith('?') || catalog.librariesOf(language, path).length > 0).toBe(true)
    expect(effectsOf(language, path).map(({ kind }) => kind)).toEqual(kinds)
  })

  test('HTTP clients differ in whether they follow redirects', () => {
    expect(effectsOf('python', 'requests.get')[0]?.redirects?.followed).toBe(true)
    expect(effectsOf('python', 'httpx.get')[0]?.redirects?.followed).toBe(false)
  })

  test.each<[Language, string, string]>([
    ['python', 'whisper.transcribe', 'audio|1'],
    ['python', 'whisper.load_model.transcribe', 'audio|0'],
    ['python', 'plotly.io.write_html', 'file|1'],
    ['rust', 'rhai.Engine.new.eval_with_scope', '1'],
    ['rust', 'rhai.Engine.new.eval', '0'],
  ])('%s %s acts on its argument %s', (language, path, target) => {
    expect(effectsOf(language, path)[0]?.target).toBe(target)
  })

  test('an unresolved receiver matches only where the library is imported', () => {
    expect(catalog.entriesFor('python', '?.run_in_session', new Set())).toEqual([])
  })
})

describe('roles', () => {
  test.each([
    ['python', 'openai.AsyncOpenAI.chat.completions.create', 'model'],
    ['python', 'langchain_openai.ChatOpenAI.bind_tools.ainvoke', 'model'],
    ['python', 'mcp.server.fastmcp.FastMCP.tool', 'tool'],
    ['python', 'mcp.server.Server.call_tool', 'handles'],
    ['python', 'deepagents.create_deep_agent', 'agent'],
    ['python', 'langchain.agents.middleware.HumanInTheLoopMiddleware', 'approval'],
    ['python', 'swerex.deployment.config.DockerDeploymentConfig', 'sandbox'],
    ['python', 'claude_agent_sdk.ClaudeSDKClient', 'provides'],
    ['python', 'agents.mcp.MCPServerStdio', 'extension'],
    ['python', 'fastapi.APIRouter.post', 'route'],
    ['typescript', 'openai.chat.completions.create', 'model'],
    ['typescript', '@modelcontextprotocol/server.McpServer.registerTool', 'tool'],
    ['typescript', '@openai/agents.run', 'run'],
    ['typescript', 'ai.ToolLoopAgent', 'approval'],
    ['typescript', 'dotenv.import:config', 'memory'],
    ['typescript', '@clack/prompts.confirm', 'asks'],
  ] as const)('%s %s has one library that gives it `%s`', (language, path, role) => {
    const giving = entries(language, path).filter((entry) => entry[role] !== undefined)
    expect(new Set(giving.map(({ library }) => library)).size).toBe(1)
  })

  test('Echo takes its handler before any middleware, and Gin after it', () => {
    const handlers = (path: string) => entries('go', path).map(({ route }) => route?.handler)
    expect(handlers('labstack/echo.New.POST')).toEqual(['1'])
    expect(handlers('gin-gonic/gin.New.POST')).toEqual(['last'])
  })

  test('a prompt template is not a model', () => {
    expect(entries('python', 'langchain_core.prompts.ChatPromptTemplate.invoke')).toEqual([])
  })
})

describe('providers', () => {
  test.each([
    ['GITHUB_TOKEN', ['github']],
    ['GITHUB_APP_PRIVATE_KEY', ['github']],
    ['AZURE_OPENAI_API_KEY', ['openai']],
    ['GOOGLE_API_KEY', ['gemini']],
    ['SLACK_BOT_TOKEN', ['slack']],
    ['DATABASE_URL', ['database']],
    ['GITHUB_WEBHOOK_SECRET', []],
    ['MAX_TOKENS', []],
  ])('%s belongs to %j', (variable, ids) => {
    const owners = catalog.providers.filter(({ variables }) =>
      variables.some(({ match }) => matchesText(match, variable)),
    )
    expect(owners.map(({ id }) => id)).toEqual(ids)
  })

  test.each([
    ['api.github.com', 'github'],
    ['gmail.googleapis.com', 'google'],
    ['generativelanguage.googleapis.com', 'gemini'],
    ['us.i.posthog.com', 'analytics'],
    ['github.com.example.org', undefined],
    ['notbitbucket.org', undefined],
  ])('%s is served by %s', (host, id) => {
    expect(catalog.providerAt(host)?.id).toBe(id)
  })

  test.each([
    ['google', 'https://www.googleapis.com/auth/gmail.readonly', 'service', 'read'],
    ['google', 'https://mail.google.com/', 'account', 'write'],
    ['github', 'contents:read', 'service', 'read'],
    ['github', 'administration:write', 'account', 'write'],
    ['slack', 'chat:write', 'service', 'write'],
  ])('the %s scope %s reaches the %s to %s', (id, scope, reach, access) => {
    const found = catalog.provider(id)?.scopes.find(({ match }) => matchesText(match, scope))
    expect(found).toMatchObject({ reach, access })
  })
})
