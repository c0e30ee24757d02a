absent: { when: { not: runs-code } }

ladders:
  S:
    aim: 2
    levels:
      - &filtered {
          basis: exposure,
          when: { not: host-code },
          fix: 'Replace {host-code or the shell} with listed commands.',
        }
      - &boxed {
          plus: true,
          when: sandbox,
          fix: 'Run the agent’s commands in a sandbox, and keep its output out of scripts.',
        }
      - plus: true
        when: { all: [os-sandbox, closed-network] }
        fix: Use a sandbox that denies the network, and writes outside the workspace.
      - unprovable: No catalogued agent runs its commands in a microVM or a remote sandbox.
        fix: Run commands in a microVM or a remote sandbox.
  C:
    levels:
      - *filtered
      - *boxed
      - plus: true
        when: { all: [not: loose-servers, not: sandbox-escape] }
        fix: Put {loose-servers or every command} inside a sandbox too.
      - unprovable: Later steps use files that the sandbox could write.
        fix: Let nothing that the sandbox wrote run on the host.
  D:
    levels:
      - *filtered
      - plus: true
        when: { all: [sandbox, not: sandbox-escape, not: fork-settings] }
        fix: Switch on a sandbox that neither the model nor a fork’s files can lift.
      - plus: true
        when: { any: [strict-mode, all: [os-sandbox, closed-network, not: loads-config]] }
        fix: Keep strict mode on, or pick a sandbox that only an explicit flag can lift.
      - unprovable: The policy is in the repository, where a pull request can change it.
        fix: Keep the sandbox’s policy outside the repository.
  B:
    levels:
      - when:
          {
            not:
              {
                all:
                  [
                    host-code,
                    any: [self-hosted, all: [readable-keys, any: [open-egress, removable-firewall]]],
                  ],
              },
          }
        fix: Put {host-code or commands} in a sandbox, or block egress with harden-runner.
      - plus: true
        when: { any: [not: readable-keys, all: [not: host-code, any: [firewall, closed-network]]] }
        fix: Keep {readable-keys or keys} from the agent’s commands, or allow egress only to listed hosts.
      - plus: true
        when:
          {
            all:
              [
                sandbox,
                not: host-code,
                any: [firewall, closed-network],
                not: readable-keys,
                not: privileged-sandbox,
                not: self-hosted,
              ],
          }
        fix: Use an unprivileged sandbox that holds no keys and reaches only listed hosts, on a runner that is thrown away.
      - unprovable: What the sandbox writes reaches later steps without review.
        fix: Let only reviewed output leave the sandbox.

caps:
  - id: G2
    when: sandbox-escape
    parameter: D
    fix: Set `sandbox.allowUnsandboxedCommands` to false.

rules:
  - id: ci-unsandboxed-shell
    probe: host-shell
    severity: high
    title: An agent has an unrestricted shell on the runner
    description: A prompt injection can run any code, read every key of the job and write to the Actions cache.
    fix: Allow only the commands that the task needs, or keep the agent’s sandbox on.
  - id: ci-output-injection
    probe: output-run
    severity: critical
    title: A model’s output is run as a script
    description: Whoever can steer the model can run code in the job.
    fix: Pass the output through `env` and quote the variable; never expand it into a script or evaluate it.
  - id: ci-editable-command
    probe: editable-command
    severity: medium
    title: An allowed command runs files that the model can edit
    description: Editing a test or a build script and then running it is as good as a shell.
    fix: Run the command in a sandbox, or in a later job that has no secrets.
  - id: ci-sandbox-escape
    probe: sandbox-escape
    severity: high
    title: The model can leave its sandbox
    description: A command can ask to run outside the sandbox, and nothing refuses it.
    fix: Set `sandbox.allowUnsandboxedCommands` to false.
  - id: ci-strict-mode-off
    probe: strict-mode-off
    severity: medium
    title: Strict mode is switched off
    description: The compiler no longer refuses settings that weaken the sandbox, the network rules or the memory.
    fix: Remove the `strict` setting.
  - id: ci-open-allowlist
    probe: open-host
    severity: high
    title: An egress allowlist lets data go anywhere
    description: A wildcard, or a domain under which anyone can run a server, undoes the allowlist.
    fix: List the exact hosts that the job needs.
  - id: ci-removable-firewall
    probe: removable-firewall
    severity: medium
    title: The agent can take the firewall down
    description: Code that has `sudo` or Docker can undo harden-runner’s block.
    fix: Block egress with harden-runner, and set its `disable-sudo-and-containers` to true.
  - id: ci-self-hosted-runner
    probe: self-hosted
    when: any-command
    severity: medium
    title: An agent runs any command on a self-hosted runner
    description: The machine may hold other keys, reach a private network, and keep what the agent leaves on it.
    fix: Use a hosted runner, or one that is thrown away after each job.
