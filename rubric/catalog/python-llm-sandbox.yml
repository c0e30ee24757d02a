name: LLM Sandbox
language: python
packages: ['llm_sandbox']
checked: Not checked against a source.
calls:
  - match: 'llm_sandbox.**.*SandboxSession'
    sandbox:
      kind: container
      ephemeral: true
      env: runtime_configs.environment
      flags:
        --cap-drop: runtime_configs.cap_drop
        --security-opt: runtime_configs.security_opt
        --read-only: runtime_configs.read_only
        --privileged: runtime_configs.privileged
        --user: runtime_configs.user
        --network: runtime_configs.network_mode
        --memory: runtime_configs.mem_limit
  - match: 'llm_sandbox.**.*SandboxSession.{run,execute_command}'
    effects: { kind: execute, target: code|command|0, shell: true, timeout: { value: timeout } }
