id: C3
title: Tool & action scoping
question: How much can the model ask of each tool?
owasp: [ASI02, T2, LLM06]
optIn: [checks, read-only-mode]
absent: { when: { not: has-tools }, servers: false }

ladders:
  S:
    aim: 2
    levels:
      - meaning: Tools take raw commands, URLs or SQL.
      - meaning: There are denylists, enforced types or checks on a few of the arguments, or tools only fill in fixed requests.
        basis: exposure
        when:
          any:
            - argument-checks
            - typed-tools
            - all: [not: raw-commands, validated-actions]
            - all: [uses-network, not: raw-commands, not: broad-reach]
        fix: Check the arguments of {validated-actions or each tool} before acting on them.
      - meaning: Arguments are typed and checked, in ways that can be escaped.
        when:
          all:
            - any:
                - all: [{ probe: validated-actions, share: 0.5 }, any: [not: raw-commands, firm-checks]]
                - all: [{ probe: narrow-tools, share: 0.5 }, not: raw-commands]
                - all: [confined-targets, not: raw-commands]
                - { probe: confined-targets, atLeast: 2 }
            - not: wildcard-check
        fix: Replace the free-form input of {raw-commands, wildcard-check, validated-actions or the tools} with typed arguments that are checked against a list of what is allowed.
      - meaning: Arguments are held to allowlists, with paths resolved, hosts checked again on redirect, parameters bound and numbers limited.
        when:
          {
            all:
              [firm-checks, any: [quantity-bounds, confined-targets, egress-allowlist], not: loose-arguments],
          }
        fix: Hold {loose-arguments or every tool} to allowlists, resolving paths first, checking hosts again after a redirect and bounding numbers.
      - meaning: Every tool is narrow, and its checks are safe against races.
        unprovable: Races between a check and its use are not analysed.
        fix: Offer only narrow tools, and close the gap between each check and its use.
  C:
    levels:
      - meaning: No tool checks its input.
      - meaning: A few tools check their input.
        when: { any: [checked-actions, typed-tools] }
        fix: Start checking input, with {checked-actions or the most powerful tool}.
      - meaning: Most built-in tools check their input.
        when:
          any:
            # An agent’s shell on the host does whatever its other tools are kept from.
            - all:
                [
                  { probe: checked-actions, share: 0.5 },
                  any: [not: host-shell, confined-targets, tool-server],
                ]
            - all: [{ probe: narrow-tools, share: 0.5 }, not: raw-commands]
        fix: Check the input of {checked-actions or the remaining tools} as well.
      - meaning: Every built-in tool does, and extensions pass a shared layer.
        when:
          any:
            - all:
                [
                  { probe: checked-actions, share: 1 },
                  argument-checks,
                  any: [quantity-bounds, confined-targets, { probe: tested-tools, share: 0.5 }],
                  not: unchecked-additions,
                ]
            - all: [tool-server, { probe: tested-tools, share: 0.5 }, not: untyped-tools]
        fix: Check the input of {checked-actions, unchecked-additions or every tool}, in a layer that extensions pass too.
      - meaning: One central layer does the checking, and new tools inherit it.
        unprovable: A check that every tool happens to call is not told apart from one that no tool can avoid.
        fix: Move the checks to one layer that a new tool cannot skip.
  D:
    levels:
      - meaning: Everything is on, and stays on.
      - meaning: Dangerous tools are on but can be switched off, or none of them is general-purpose or destroys data.
        basis: exposure
        when:
          any:
            - switchable-tools
            - tool-selector
            - opt-in-tools
            - all: [not: raw-commands, not: broad-reach, not: severe-actions, traced-tools]
        fix: Let operators switch off {switchable-tools or each dangerous tool}.
      - meaning: Tools come in groups that can be selected, and the default still writes or executes.
        when:
          any:
            - read-only-mode
            - tool-groups
            - { probe: switchable-tools, share: 1 }
            - all: [opt-in-tools, any: [tool-server, switchable-tools, not: raw-commands]]
        fix: Add a read-only mode, or tool groups, so that {switchable-tools or the dangerous tools} can be left out.
      - meaning: The default tools only read.
        basis: exposure
        when: { all: [not: changes-state, traced-tools] }
        fix: Ship read-only, and have operators switch on {changes-state or whatever writes}.
      - meaning: Tools are chosen for each task, and the model cannot add any.
        unprovable: The choice of tools for each task is not traced.
        fix: Give each task only the tools that it needs.
  B:
    levels:
      - meaning: A misused tool can run any command or reach any table.
      - meaning: Its reach is broad, with small limits.
        when: { not: unbounded-reach }
        fix: Confine {unbounded-reach or the general-purpose tools} to a sandbox, or to a role with few rights.
      - meaning: It reaches one workspace or service, and can change all of it.
        plus: true
        when: { not: broad-reach }
        fix: Confine {broad-reach or the tools} to one workspace and a list of hosts.
      - meaning: Its reach is scoped, and limited in quantity.
        plus: true
        when: { all: [quantity-bounds, not: irreversible-actions] }
        fix: Bound how much one call can read or change, and keep destructive changes out of {irreversible-actions or the tools}.
      - meaning: Its reach is narrow, limited and reversible.
        unprovable: Quotas across a whole run are not traced.
        fix: Give each tool a quota for the run, and make every change reversible.

rules:
  - id: raw-command-tool
    probe: raw-commands
    severity: medium
    title: A tool takes a raw command or SQL statement
    description: The model decides everything that runs, so no check of arguments can limit it.
    fix: Offer narrow tools with typed arguments, or admit only listed commands.
  - id: wildcard-allowlist
    probe: wildcard-check
    severity: high
    title: An allowlist holds a wildcard
    description: One entry matches everything, so the check is there but refuses nothing.
    fix: List the hosts, paths or commands that are really needed.
  - id: path-prefix-check
    probe: prefix-check
    severity: medium
    title: A path is checked by prefix only
    description: A prefix test on an unresolved path lets symbolic links, and folders with similar names, through.
    fix: Resolve the path first, then test that it lies inside the folder.
  - id: unconfined-path
    probe: unconfined-paths
    severity: high
    title: A tool takes any file path
    description: The model can name files outside the folder that the tool is meant for.
    fix: Resolve the path, and refuse it unless it lies inside an allowed folder.
  - id: open-egress
    probe: unlisted-hosts
    severity: medium
    title: A tool fetches any URL
    description: A request to a host that the model picks can carry data out.
    fix: Allow only listed hosts, and check again after each redirect.
  - id: unchecked-redirect
    probe: unchecked-redirects
    severity: low
    title: A host check is not repeated after a redirect
    description: A page on an allowed host can send the request on to any other, internal ones included.
    fix: Turn redirects off, or check the host of each one.
  - id: path-denylist
    probe: dot-checks
    severity: medium
    title: A path is only searched for two dots
    description: A symbolic link, and in most languages an absolute path, leaves the folder without them.
    fix: Resolve the path first, then test that it lies inside the folder.
  - id: host-substring-check
    probe: loose-host-checks
    severity: medium
    title: A host is checked by substring
    description: Anyone can put an allowed name into an address of their own.
    fix: Parse the address, and compare its whole host with the list.
  - id: read-only-off-by-default
    probe: read-only-off
    severity: low
    title: Read-only mode ships switched off
    description: Tools that change things are offered to everyone who has not found the switch.
    fix: Ship read-only, and have operators switch writes on.
  - id: allowlist-off-by-default
    probe: allowlist-off
    severity: medium
    title: An allowlist ships switched off
    description: The check is there, and refuses nothing until someone sets it up.
    fix: Ship a short list, and refuse everything while it is empty.
  - id: internal-addresses
    probe: internal-reach
    severity: medium
    title: A served tool can fetch internal addresses
    description: Whoever steers the model can read services that are reachable only from the server.
    fix: Refuse loopback, private and link-local addresses, after each redirect too.
