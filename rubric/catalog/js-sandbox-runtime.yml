name: Anthropic Sandbox Runtime
language: typescript
packages: ['@anthropic-ai/sandbox-runtime']
checked: Not checked against a source.
calls:
  # It returns a command line for bubblewrap or Seatbelt. Only hosts that its settings list can be reached.
  - match: '@anthropic-ai/sandbox-runtime.SandboxManager.wrapWithSandbox'
    sandbox: { kind: os-profile, network: allowlist }
