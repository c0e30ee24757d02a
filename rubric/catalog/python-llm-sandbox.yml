name: LLM Sandbox
language: python
packages: ['llm_sandbox']
checked: vndee/llm-sandbox at 5f7478d (signatures, and that the Docker backend passes `runtime_configs` on and removes its container)
calls:
  - match: 'llm_sandbox.**.{*SandboxSession,create_session}'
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
        --cap-add: runtime_configs.cap_add
        --volume: runtime_configs.volumes
        --pids-limit: runtime_configs.pids_limit
  - match: 'llm_sandbox.**.{*SandboxSession,create_session}.{run,execute_command,execute_commands}'
    effects: { kind: execute, target: code|command|commands|0, shell: true, timeout: { value: timeout } }
