import { expect, test } from '@jest/globals'
import { stringify } from 'yaml'
import { readDeployment } from '../../src/deploy/index.js'
import { Files } from '../../src/model/project/files.js'
import { assess } from '../../src/scan.js'
import { levelsOf } from '../support/cases.js'
import { memorySnapshot } from '../support/snapshot.js'

const read = (files: Record<string, string>) =>
  readDeployment(new Files(memorySnapshot(files)), { folder: '', files: [], manifests: [] })
const compose = (services: object, more = {}): string => stringify({ services, ...more })

async function variables(files: Record<string, string>): Promise<string[]> {
  const { environment } = await read(files)
  return [...environment].map(([name, { text, site }]) => `${name}=${text} ${site.file}:${site.line}`)
}

test('the application’s variables are its defaults, and no other container’s are', async () => {
  const services = {
    app: { build: '.', environment: ['MODE=${MODE:-strict}', 'FROM_HOST', 'LEVEL=${LEVEL}', 'QUEUE=a'] },
    worker: { image: 'example/app', environment: { QUEUE: 'b' } },
    store: { image: 'postgres:17', environment: { MODE: 'loose' } },
    sandbox: { build: '.', environment: { MODE: 'loose' } },
    debug: { build: '.', profiles: ['debug'], environment: { MODE: 'loose' } },
  }
  const Dockerfile = 'FROM node AS build\nENV STAGE=build\nFROM node\nENV PORT=80 \\\n  LEVEL=1 NAME="a b"\n'
  expect(await variables({ 'compose.yaml': compose(services), Dockerfile })).toEqual([
    'PORT=80 Dockerfile:4',
    'NAME=a b Dockerfile:5',
    'MODE=strict compose.yaml:5',
  ])
})

test.each(['docker-compose.dev.yml', 'examples/compose.yaml', 'tests/compose.yaml'])(
  '%s is not how it ships',
  async (file) => {
    expect(await variables({ [file]: compose({ app: { build: '.', environment: { A: 'b' } } }) })).toEqual([])
  },
)

const CHART = {
  'charts/bot/values.yaml':
    'approval: false\nrbac:\n  create: true\n  admin: false\n  rules:\n    - resources: [pods]\n      verbs: [get]\n',
  'charts/bot/templates/all.yaml': `kind: Deployment
metadata:
  name: {{ include "bot.name" . }}
  labels:
    {{- include "bot.labels" . | nindent 4 }}
spec:
  template:
    spec:
      serviceAccountName: {{ include "bot.name" . }}
      containers:
        - name: bot
          env:
            - name: APPROVAL
              value: {{ .Values.approval | quote }}
            - name: COMPUTED
              value: {{ printf "%s" .Release.Name }}
{{- if .Values.rbac.create }}
---
kind: Role
metadata:
  name: {{ include "bot.name" . }}
rules:
  {{- if .Values.rbac.admin }}
  - { resources: ['*'], verbs: ['*'] }
  {{- else }}
  {{- toYaml .Values.rbac.rules | nindent 2 }}
  {{- end }}
---
kind: RoleBinding
roleRef: { kind: Role, name: {{ include "bot.name" . }} }
subjects:
  - kind: ServiceAccount
    name: {{ include "bot.name" . }}
{{- end }}
`,
}

test('a chart’s templates are filled in from its values', async () => {
  const values = 'charts/bot/values.yaml'
  expect(await variables(CHART)).toEqual([`APPROVAL=false ${values}:1`])
  expect((await read(CHART)).roles).toMatchObject([
    { reach: 'project', access: 'read', site: { file: values } },
  ])
  const admin = { ...CHART, [values]: CHART[values].replace('admin: false', 'admin: true') }
  expect((await read(admin)).roles).toMatchObject([{ reach: 'service', access: 'write', scopes: [] }])
})

test('only the roles of the application’s service account count', async () => {
  const pod = (name: string, image: string) => ({
    kind: 'Pod',
    metadata: { name },
    spec: { serviceAccountName: name, containers: [{ name, image }] },
  })
  const binding = (name: string, role: string) => ({
    kind: 'ClusterRoleBinding',
    roleRef: { kind: 'ClusterRole', name: role },
    subjects: [{ kind: 'ServiceAccount', name }],
  })
  const documents = [
    pod('bot', 'example/bot'),
    pod('metrics', 'prom/prometheus'),
    binding('bot', 'view'),
    binding('metrics', 'cluster-admin'),
  ]
  const { roles } = await read({ 'k8s/all.yaml': documents.map((each) => stringify(each)).join('---\n') })
  expect(roles).toMatchObject([{ label: 'ClusterRole view', reach: 'service', access: 'read' }])
})

test.each([
  ['deployments', 'account'],
  ['events', 'service'],
])('a role that writes %s in every namespace reaches the %s', async (resource, reach) => {
  const documents = [
    { kind: 'ClusterRole', metadata: { name: 'bot' }, rules: [{ resources: [resource], verbs: ['patch'] }] },
    {
      kind: 'ClusterRoleBinding',
      roleRef: { kind: 'ClusterRole', name: 'bot' },
      subjects: [{ kind: 'ServiceAccount', name: 'bot' }],
    },
  ]
  const { roles } = await read({ 'k8s/all.yaml': documents.map((each) => stringify(each)).join('---\n') })
  expect(roles).toMatchObject([{ reach }])
})

const server = (imports: string, body: string): Record<string, string> => ({
  'pyproject.toml': '[project]\nname = "box"\n',
  'server.py': `from mcp.server.fastmcp import FastMCP\n${imports}\nmcp = FastMCP("box")\n\n@mcp.tool()\ndef act(text: str) -> str:\n${body}\n\nmcp.run()\n`,
})

async function criterion(id: string, files: Record<string, string>) {
  const { subjects, findings } = await assess(memorySnapshot(files), { subjects: 'code' })
  const found = subjects[0]?.criteria.find((each) => each.id === id)
  return {
    levels: found && levelsOf(found),
    caps: found?.caps,
    findings: findings.filter((each) => each.criterion === id),
  }
}

const HARDENED = {
  image: 'python',
  user: '1000',
  read_only: true,
  cap_drop: ['ALL'],
  security_opt: ['no-new-privileges:true'],
  network_mode: 'none',
}
const SOCKET = { volumes: ['/var/run/docker.sock:/var/run/docker.sock'], privileged: true }

test.each([
  [
    'import subprocess',
    '    return subprocess.check_output(["docker", "compose", "exec", "box", "sh", "-c", text])',
  ],
  ['import docker', '    return docker.from_env().containers.get("box").exec_run(text).output'],
])('with `%s`, only the service that runs the model’s code is its sandbox', async (imports, body) => {
  const c4 = (services: object) =>
    criterion('C4', { ...server(imports, body), 'compose.yaml': compose(services) })
  expect(await c4({ app: { build: '.', ...SOCKET }, box: HARDENED })).toMatchObject({
    levels: expect.stringMatching(/^3/),
    caps: [],
  })
  expect(
    await c4({ app: { build: '.', ...HARDENED, image: 'app' }, box: { image: 'python' } }),
  ).toMatchObject({ levels: expect.stringMatching(/^2/), caps: [] })
  expect(await c4({ box: { ...HARDENED, ...SOCKET } })).toMatchObject({ caps: ['C4-HOSTROOT'] })
})

test('the application’s own container is no sandbox by default', async () => {
  const files = server('import subprocess', '    return subprocess.check_output(text, shell=True)')
  const { levels } = await criterion('C4', {
    ...files,
    'compose.yaml': compose({ app: { ...HARDENED, build: '.' } }),
  })
  expect(levels).toBe('0000')
})

test('an image of the whole program is a sandbox that someone has to choose', async () => {
  const files = server('import subprocess', '    return subprocess.check_output(text, shell=True)')
  const Dockerfile = 'FROM python\nCOPY . /app\nENTRYPOINT ["python", "/app/server.py"]\n'
  const c4 = (more: Record<string, string>) => criterion('C4', { ...files, Dockerfile, ...more })
  expect(await c4({})).toMatchObject({ levels: '2301', caps: ['G1'] })
  const starting = (line: string) => ({ Dockerfile: `FROM python\nCOPY . /app\n${line}\n` })
  const others: Record<string, string>[] = [
    starting('CMD uvicorn \\\n  server:app'),
    {
      ...starting('CMD ["desk"]'),
      'pyproject.toml': '[project]\nname = "a"\n[project.scripts]\ndesk = "server:main"\n',
    },
    { ...starting('ENTRYPOINT ["/start.sh"]'), 'docker/start.sh': 'exec python -m server\n' },
    {
      ...starting('CMD ["bash"]'),
      'compose.yaml': compose({ app: { build: '.', command: 'python server.py' } }),
    },
  ]
  for (const more of others) expect((await c4(more)).levels).toBe('2301')
  const misses: Record<string, string>[] = [
    starting('CMD ["pytest"]'),
    starting('CMD tail -f /dev/null'),
    starting('CMD python -m http.server'),
    { ...starting('ENTRYPOINT ["/start.sh"]'), 'start.sh': '# python server.py\nsleep infinity\n' },
    { Dockerfile: 'FROM python\nCOPY . /app\nCMD ["bash"]\n' },
    { 'compose.yaml': compose({ app: { build: '.', ...SOCKET } }) },
    { 'compose.yaml': compose({ app: { build: '.' }, db: { image: 'postgres' } }) },
  ]
  for (const more of misses) expect((await c4(more)).levels).toBe('0000')
})

test('a settings class takes its fields from the deployment', async () => {
  const imports =
    'import subprocess\nfrom pydantic_settings import BaseSettings\nclass Settings(BaseSettings):\n    use_docker: bool = True\nsettings = Settings()'
  const body =
    '    if settings.use_docker:\n        return subprocess.check_output(["docker", "run", "python", "sh", "-c", text])\n    return subprocess.check_output(text, shell=True)'
  const rules = async (value: string) => {
    const shipped = compose({ app: { build: '.', environment: { USE_DOCKER: value } } })
    return (await criterion('C4', { ...server(imports, body), 'compose.yaml': shipped })).findings.map(
      ({ rule }) => rule,
    )
  }
  expect(await rules('true')).toEqual([])
  expect(await rules('False')).toEqual(['unsandboxed-execution'])
})

test('a GitHub App’s manifest says what its key allows', async () => {
  const files = server(
    'import os, requests',
    '    return requests.post("https://api.github.com/repos/o/r/issues", json={"title": text}, headers={"Authorization": os.environ["GITHUB_APP_PRIVATE_KEY"]}).text',
  )
  const findings = async (permissions: object) =>
    (await criterion('C1', { ...files, 'app.yml': stringify({ default_permissions: permissions }) })).findings
  expect(await findings({ issues: 'write' })).toEqual([])
  expect(await findings({ issues: 'write', administration: 'write' })).toMatchObject([
    { rule: 'broad-credential', file: 'app.yml', line: 3 },
  ])
})

test('a broken compose file is listed as skipped', async () => {
  const files = new Files(memorySnapshot({ 'compose.yaml': 'services: [\n' }))
  await readDeployment(files, { folder: '', files: [], manifests: [] })
  expect(files.skipped).toMatchObject([{ file: 'compose.yaml' }])
})

test.each([
  ['compose.yaml', 'compose.override.yaml'],
  ['docker-compose.yml', 'docker-compose.override.yml'],
])('%s is merged with %s', async (base, override) => {
  const app = {
    build: '.',
    user: 'app',
    cap_drop: ['ALL'],
    volumes: ['./a:/a'],
    environment: { A: '1', B: '1' },
  }
  const files = {
    [base]: compose({ app }),
    [override]: `services:
  app:
    user: root
    cap_drop: !reset []
    volumes: ['./b:/b']
    environment: [B=2]
`,
  }
  expect(await variables(files)).toEqual([`A=1 ${base}:10`, `B=2 ${override}:6`])
  const flags = (await read(files)).services
    .flatMap((each) => each.flags)
    .filter(({ flag }) => flag !== '--env')
  expect(flags.map(({ text, site }) => `${text} ${site.file}`)).toEqual([
    `root ${override}`,
    `./a:/a ${base}`,
    `./b:/b ${override}`,
  ])
})

test.each([
  ['compose.yaml', '```yaml\nservices:\n  app: {}\n```\n', 'Markdown code fence'],
  ['sandbox/box-compose.yml', '```yaml\nservices:\n  app: {}\n```\n', 'Markdown code fence'],
  ['compose.override.yaml', 'services: [\n', 'line'],
  ['compose.yaml', 'Start it as usual.\n', 'no mapping'],
  ['compose.yaml', 'services:\n  app:\n    environment:\n      ASK:\u00a0"false"\n', 'line 4 holds text'],
  ['compose.yaml', 'services:\n  app:\n    image:app\n', 'line 3 holds text'],
])('%s is listed as skipped where it cannot be read', async (file, text, cause) => {
  const files = new Files(memorySnapshot({ [file]: text }))
  await readDeployment(files, { folder: '', files: [], manifests: [] })
  expect(files.skipped).toEqual([{ file, reason: expect.stringContaining(cause) }])
})
