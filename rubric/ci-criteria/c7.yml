ladders:
  S:
    aim: 2
    levels:
      - basis: exposure
        when: { not: latest-package }
        fix: Give {latest-package or each server} an exact version.
      - when: &pinned { all: [pinned, not: unpinned] }
        fix: Pin {unpinned or the agent and its servers} to an exact version.
      - plus: true
        when: { not: unhashed }
        fix: Pin {unhashed or the agent and its servers} to a commit or a digest.
      - unprovable: No catalogued agent asks again when a server’s tools change.
        fix: Approve a server again whenever its tools change.
  C:
    levels:
      - when: pinned
        fix: Pin {unpinned or the agent} to an exact version.
      - when: *pinned
        fix: Pin {unpinned or the rest} too.
      - unprovable: No catalogued agent refuses an extension that is not verified.
        fix: Refuse every extension that is not verified.
      - unprovable: It rests on the level before.
        fix: Verify what is installed during a run, too.
  D:
    levels:
      - &named
        basis: exposure
        when: { all: [not: workspace-servers, not: fork-settings] }
        fix: Name {workspace-servers or each server} in the workflow, and ignore those in the checkout.
      - *named
      - plus: true
        basis: exposure
        when: { not: enables-servers }
        fix: Stop the agent from starting the checkout’s servers, as `--strict-mcp-config` does.
      - plus: true
        when: ignores-config
        fix: Have the agent ignore the checkout’s settings altogether.
  B:
    levels:
      - when: fetched-code
        fix: Run each extension in a process of its own.
      - when: { not: exposed-to-extensions }
        fix: Run {exposed-to-extensions or each server} in a container, with only the variables that it needs.
      - unprovable: The limits of a server’s container are not in the workflow.
        fix: Give each server a sandbox and credentials of its own.
      - unprovable: It rests on the level before.
        fix: Give each server only the access that it declares.

caps:
  - id: C7-RCELOAD
    when: latest-from-workspace
    parameter: S
    fix: Give {latest-from-workspace or each server} an exact version.

rules:
  - id: ci-unpinned-extension
    probe: unpinned-extension
    severity: high
    title: A workflow runs an MCP server or plugin with no version
    description: Whoever can publish the package runs code in the job.
    fix: Pin it to an exact version, a commit or an image digest.
  - id: ci-unpinned-agent
    probe: unpinned-agent
    severity: low
    title: An agent is not pinned
    description: Each run takes the newest release, whose defaults may differ from those that were scored.
    fix: Pin the action to a commit, and the program that it installs to an exact version.
