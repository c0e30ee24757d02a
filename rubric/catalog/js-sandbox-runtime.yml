name: Anthropic Sandbox Runtime
language: typescript
packages: ['@anthropic-ai/sandbox-runtime']
checked: '@anthropic-ai/sandbox-runtime 0.0.78 (signatures, and that the network is closed by default)'
calls:
  # It returns a command line for bubblewrap or Seatbelt. Only hosts that its settings list can be reached.
  - match: '@anthropic-ai/sandbox-runtime.SandboxManager.wrapWithSandbox{,Argv}'
    sandbox: { kind: os-profile, network: allowlist }
