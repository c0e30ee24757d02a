absent: { when: { not: has-tools } }

ladders:
  S:
    aim: 2
    levels:
      - &some {
          when: { any: [all: [listed-tools, not: any-command], typed-writes, denied-tools] },
          fix: 'Replace {any-command or the shell} with a list of the commands that the task needs.',
        }
      - &listed
        when:
          {
            any:
              [
                all: [typed-writes, not: host-code, not: open-egress],
                all: [listed-tools, not: any-command, not: any-request, not: open-egress],
              ],
          }
        fix: Replace {any-command, any-request, open-egress or general tools} with a list of the commands and hosts that the task needs.
      - plus: true
        when: { any: [not: takes-paths, all: [typed-writes, not: any-command]] }
        fix: Offer only fixed operations in place of {takes-paths or tools that take paths and commands}.
      - unprovable: The checks inside an agent’s own tools are not analysed.
        fix: Use only narrow tools whose checks are safe against races.
  C:
    levels:
      - *some
      - *listed
      - plus: true
        when: { all: [not: unscoped-tools, any: [typed-writes, not: runs-commands]] }
        fix: List the operations of {unscoped-tools or each server}, and use typed tools in place of {runs-commands or commands}.
      - unprovable: No agent checks the arguments of added tools in one place.
        fix: Check every tool’s arguments in one layer.
  D:
    levels:
      - basis: exposure
        when: has-tools
        fix: Use an agent whose tools can be switched off.
      - basis: exposure
        when: { not: host-code }
        fix: Switch {host-code or the unrestricted shell} off.
      - plus: true
        basis: exposure
        when: { not: changes-things }
        fix: Leave only tools that read, without {changes-things or those that write}.
      - plus: true
        when: ignores-config
        fix: Have the agent ignore the checkout’s settings, so that no file can add a tool.
  B:
    levels:
      - when: { not: { all: [host-code, open-egress] } }
        fix: Replace {host-code or the shell} with listed commands, or put it in a sandbox.
      - when: { all: [not: host-code, not: open-egress, not: editable-command] }
        fix: Keep {host-code, open-egress, editable-command or every tool} inside the workspace.
      - plus: true
        when: { all: [not: uncounted-writes, not: unscoped-tools] }
        fix: Limit the reach and number of writes through {uncounted-writes, unscoped-tools or each tool}.
      - plus: true
        when: { all: [not: changes-things, not: runs-commands] }
        fix: Do without {runs-commands, changes-things or commands and edits}.

rules:
  - id: ci-open-egress
    probe: unfenced
    severity: medium
    title: An agent’s job can reach any host
    description: A prompt injection can send what the agent has read to a server of its own.
    fix: Take the tool away, or block egress with harden-runner and list the hosts that the job needs.
  - id: ci-unscoped-tool
    probe: unscoped-tools
    severity: low
    title: An agent’s tool is not held to a scope
    description: A server offers all of its tools, or a write can go to another repository or through a custom job.
    fix: List the server’s allowed tools, and keep writes to this repository.
  - id: ci-raw-command-tool
    probe: contained-shell
    severity: low
    title: An agent may run any command in its sandbox
    description: A prompt injection can read and change all that the sandbox holds.
    fix: List the commands that the task needs.
  - id: ci-raw-api-command
    probe: any-request
    severity: medium
    title: An allowed command opens all of GitHub’s API
    description: A prompt injection can do whatever the token allows, whichever other commands are listed.
    fix: Allow only the subcommands that the task needs, such as `gh pr diff`.
  - id: ci-many-writes
    probe: many-writes
    severity: low
    title: An agent may write many times in one run
    description: A run that goes wrong leaves more than a person can look through.
    fix: Lower `max` to what one run needs.
