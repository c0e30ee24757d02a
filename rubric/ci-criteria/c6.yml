absent: { when: { not: keeps-context } }

ladders:
  S:
    aim: 2
    levels:
      - &trusted
        basis: exposure
        when: { all: [not: fork-settings, not: unscreened-memory] }
        fix: Check a fork out into a folder of its own, and screen whatever is saved to {unscreened-memory or memory}.
      - &guarded
        plus: true
        basis: exposure
        when: { any: [restores-config, ignores-config, not: loads-config] }
        fix: Have the agent ignore the checkout’s settings, or restore them from the base branch.
      - plus: true
        when: { any: [protected-files, ignores-config] }
        fix: Hold the agent’s changes to instruction and settings files for review.
      - unprovable: No catalogued agent protects its memory against tampering.
        fix: Version the memory, and take no security setting from the repository.
  C:
    levels:
      - *trusted
      - *guarded
      - plus: true
        when: { all: [ignores-config, not: memory] }
        fix: Load no instruction files from the checkout, at any depth.
      - unprovable: Provenance of context is not analysed.
        fix: Keep the source of each piece of context with it.
  D:
    levels:
      - basis: exposure
        when: { not: shared-memory }
        fix: Give {shared-memory or the memory} the scope of one workflow.
      - plus: true
        basis: exposure
        when: { not: fork-settings }
        fix: Keep a fork’s files out of the folder that the agent runs in.
      - plus: true
        when: { any: [strict-mode, ignores-config] }
        fix: Keep strict mode on, or have the agent ignore the checkout’s settings.
      - unprovable: Retention is set by GitHub, outside the files.
        fix: Keep each workflow’s storage apart, with a limit on retention.
  B:
    levels:
      - when: { not: { all: [unscreened-memory, shared-memory] } }
        fix: Screen {unscreened-memory or the memory}, and keep it to one workflow.
      - plus: true
        when: { all: [not: unscreened-memory, not: fork-settings, not: damage] }
        fix: Let nothing from {unscreened-memory, fork-settings, damage or a run} reach later runs without review.
      - plus: true
        when: { all: [not: shared-memory, not: host-code] }
        fix: Keep {host-code, shared-memory or the agent} from writing to caches that other workflows restore.
      - plus: true
        when: { all: [not: memory, not: writes-outside] }
        fix: Let nothing that the agent writes outlast the run.

caps:
  - id: C6-REPOCONFIG
    when: anyones-settings
    parameter: S
    fix: Check the fork out into a subfolder, and run the agent in a checkout of the base branch.

rules:
  - id: ci-fork-settings
    probe: anyones-settings
    severity: critical
    title: A fork can supply the agent’s settings
    description: A pull request can add hooks and MCP servers, which run with the job’s secrets before the model is even asked.
    fix: Check the fork out into a subfolder, and run the agent in a checkout of the base branch.
  - id: ci-fork-code
    probe: fork-code
    when: { not: anyones-settings }
    severity: high
    title: An agent works in a fork’s code with secrets present
    description: The agent can run or load what the fork wrote, in a job that has the repository’s secrets.
    fix: Give the agent the fork’s files to read only, in a subfolder.
  - id: ci-shared-memory
    probe: shared-memory
    severity: medium
    title: An agent’s memory is shared between workflows
    description: What one run is tricked into saving steers every other workflow that uses the cache.
    fix: Remove the `scope` setting.
  - id: ci-protected-files-off
    probe: protected-files-off
    severity: medium
    title: An agent can change protected files
    description: Its pull requests may change agent settings, workflows and manifests with no extra review.
    fix: Remove the `protected-files` setting, or set it to `fallback-to-issue`.
