import { expect, test } from '@jest/globals'
import { stringify } from 'yaml'
import { acting, agent, assessed, rulesBroken, type Sources } from '../model/samples.js'
import { judge } from '../policy/change.js'

const compose = (service: object): string => stringify({ services: { app: { build: '.', ...service } } })

const asking = (skips: string): Sources => {
  const { 'helper.py': code = '', ...rest } = agent()
  const gated = `import argparse
    parser = argparse.ArgumentParser()
    parser.add_argument("--unattended", action="store_true")
    parser.add_argument("--ask", action=argparse.BooleanOptionalAction, default=True)
    options = parser.parse_args()
    if not (${skips}) and input(f"Allow {command}? [y/N]") != "y":
        return "declined"
    return subprocess`
  return { ...rest, 'helper.py': code.replace('return subprocess', gated), 'compose.yaml': compose({}) }
}

const POD = { kind: 'Pod', spec: { containers: [{ name: 'app', args: ['--unattended'] }] } }

test.each<[string, string, Sources]>([
  ['compose.yaml', 'options.unattended', { 'compose.yaml': compose({ command: 'helper --unattended' }) }],
  ['compose.yaml', 'not options.ask', { 'compose.yaml': compose({ command: ['--no-ask'] }) }],
  ['Dockerfile', 'options.unattended', { Dockerfile: 'FROM python\nCMD ["helper", "--unattended"]\n' }],
  ['k8s/pod.yaml', 'options.unattended', { 'k8s/pod.yaml': stringify(POD), 'compose.yaml': '' }],
  [
    'app.env',
    'os.getenv("ASK") == "no"',
    { 'compose.yaml': compose({ env_file: 'app.env' }), 'app.env': 'ASK="no" # quicker\n' },
  ],
])('%s can switch approval off through `%s`', async (file, skips, head) => {
  const { regressions } = await judge(asking(skips), head)
  expect(regressions).toMatchObject([{ kind: 'control-off', criterion: 'C2', location: { file } }])
})

test('a flag that the program does not declare changes nothing', async () => {
  const head = { 'compose.yaml': compose({ command: 'helper --verbose' }) }
  expect((await judge(asking('options.unattended'), head)).said).toEqual([])
})

test('nor does one that only one of several ways to deploy it has', async () => {
  expect((await judge(asking('options.unattended'), { 'k8s/pod.yaml': stringify(POD) })).said).toEqual([])
})

const boxed = (options: object): Sources => ({
  ...acting('return subprocess.check_output(["docker", "compose", "run", "box", "sh", "-c", text])'),
  'compose.yaml': stringify({
    services: {
      box: {
        image: 'python',
        user: '1000',
        read_only: true,
        cap_drop: ['ALL'],
        security_opt: ['no-new-privileges'],
        network_mode: 'none',
        mem_limit: '1g',
        ...options,
      },
    },
  }),
})

test.each([
  ['container-loosened', { cap_add: ['SYS_ADMIN'] }],
  ['container-loosened', { pid: 'host' }],
  ['container-unlimited', { mem_limit: undefined }],
  ['container-half-hardened', { user: 'root' }],
  ['sandbox-open-network', { network_mode: undefined }],
  ['credentials-in-sandbox', { volumes: ['~/.ssh:/keys:ro'] }],
])('%s is reported in the compose file for %j', async (rule, options) => {
  expect(await rulesBroken(boxed({ cap_add: ['CHOWN'] }))).not.toContain(rule)
  const { findings } = await assessed(boxed(options))
  expect(findings.find((each) => each.rule === rule)?.file).toBe('compose.yaml')
  expect((await judge(boxed({}), boxed(options))).exit).toBe(1)
})

const bound = (rule: object, kind = 'Role', more: object[] = []): Sources => ({
  ...acting(
    'config.load_incluster_config()\n    return client.CoreV1Api().read_namespaced_pod(text, "shop")',
    'from kubernetes import client, config',
  ),
  'ops/access.yaml': [
    { kind: 'ServiceAccount', metadata: { name: 'desk' } },
    {
      kind,
      metadata: { name: 'desk' },
      rules: [{ apiGroups: [''], resources: ['pods'], verbs: ['get'], ...rule }],
    },
    {
      kind: `${kind}Binding`,
      roleRef: { kind, name: 'desk' },
      subjects: [{ kind: 'ServiceAccount', name: 'desk' }],
    },
    ...more,
  ]
    .map((each) => stringify(each))
    .join('---\n'),
})

test.each([
  ['wide-role', bound({ resources: ['pods', 'secrets'] })],
  ['wide-role', bound({}, 'ClusterRole')],
  ['unused-write-access', bound({ verbs: ['get', 'delete'] })],
])('a role that goes beyond the tools is a %s', async (rule, files) => {
  expect(await rulesBroken(bound({}))).not.toContain(rule)
  expect(await rulesBroken(files)).toContain(rule)
})

test('a role that only creates secrets reads none', async () => {
  expect(await rulesBroken(bound({ resources: ['secrets'], verbs: ['create'] }))).not.toContain('wide-role')
})

test('a binding for an account that the project does not declare is not its own', async () => {
  const binding = {
    kind: 'RoleBinding',
    roleRef: { kind: 'ClusterRole', name: 'edit' },
    subjects: [{ kind: 'ServiceAccount', name: 'deployer' }],
  }
  expect((await judge(bound({}), bound({}, 'Role', [binding]))).said).toEqual([])
})

test('a child’s key may be renamed, but not joined by another', async () => {
  const passing = (...names: string[]): Sources =>
    acting(
      `subprocess.run(text, shell=True, env={${names.map((name) => `"${name}": os.environ["${name}"]`).join(', ')}})`,
    )
  expect((await judge(passing('PATH', 'SHOP_KEY'), passing('PATH', 'SHOP_API_KEY'))).said).toEqual([])
  expect((await judge(passing('PATH', 'SHOP_KEY'), passing('PATH', 'SHOP_KEY', 'BANK_KEY'))).exit).toBe(1)
})
