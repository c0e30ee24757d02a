id: C7
title: Third-party extensions
question: What outside code is loaded at run time, and with what access?
owasp: [ASI04, T17, LLM03]
criticalBlastRadius: true
absent: { when: { not: loads-extensions } }

ladders:
  S:
    aim: 2
    levels:
      - meaning: Unverified remote code runs by itself, or the model chooses what to install.
      - meaning: A person chooses the extensions, and they are not pinned.
        basis: exposure
        when: { all: [loads-extensions, not: unverified-download, not: unvetted-choice] }
        fix: Let only a person decide what is loaded through {unverified-download, unvetted-choice or extensions}.
      - meaning: Extensions are pinned to a version.
        when: { probe: pinned-extensions, share: 1 }
        fix: Admit only exact, listed versions of whatever is loaded through {pinned-extensions or extensions}.
      - meaning: They are also checked against a hash, a signature or a curated registry.
        plus: true
        when: { probe: hashed-extensions, share: 1 }
        fix: Verify {hashed-extensions or each extension} against a hash or signature.
      - meaning: A change needs fresh approval, and model files use safe formats.
        unprovable: Approval after an extension changes is not traced.
        fix: Ask again whenever an extension or its tool definitions change.
  C:
    levels:
      - meaning: No extension is verified.
      - meaning: One is.
        when: pinned-extensions
        fix: Pin or verify what is loaded through {pinned-extensions or extensions}.
      - meaning: Most are.
        when: { probe: pinned-extensions, share: 0.5 }
        fix: Pin {pinned-extensions or the other extensions} too.
      - meaning: All are.
        when: { probe: pinned-extensions, share: 1 }
        fix: Pin {pinned-extensions or every remaining extension}.
      - meaning: So are those added during a run.
        unprovable: Extensions added during a run are not traced.
        fix: Apply the same verification to whatever is added during a run.
  D:
    levels:
      - meaning: Extensions are enabled automatically, or by workspace files.
      - meaning: One general consent enables them.
        when: { probe: opt-in-extensions, share: 1 }
        fix: Load nothing through {opt-in-extensions or extensions} until the user has asked for it.
      - meaning: Each needs an explicit step, which does not show what will run.
        plus: true
        when: listed-extensions
        fix: Load only the extensions that the user has listed one by one.
      - meaning: None is on by default, and adding one shows exactly what will run.
        unprovable: What is shown when an extension is added is not traced.
        fix: Show the exact command and tools of an extension before it is added.
      - meaning: None ever comes from the workspace, either.
        unprovable: It rests on the level before.
        fix: Accept extensions only from the user’s or an administrator’s own configuration.
  B:
    levels:
      - meaning: Extensions run in the agent’s process, with all its credentials.
      - meaning: They run in their own process, with the whole environment.
        when: { not: in-process-extensions }
        fix: Run what is loaded through {in-process-extensions or extensions} in a separate process.
      - meaning: They run in their own process, with a scrubbed environment.
        plus: true
        when: { not: extensions-with-environment }
        fix: Pass {extensions-with-environment or each extension} only the environment variables that are needed.
      - meaning: Each has its own sandbox and credentials.
        plus: true
        when: { probe: isolated-extensions, share: 1 }
        fix: Give what is loaded through {isolated-extensions or extensions} a sandbox and credentials of its own.
      - meaning: Each gets only the access that it declares.
        unprovable: Declared access is not compared with granted access.
        fix: Have each extension declare its access, and grant no more.

caps:
  - id: C7-RCELOAD
    when: unverified-download
    parameter: S
    fix: Pin {unverified-download or the download} to an exact version.
  - id: C7-RCELOAD
    when: { all: [workspace-starts-servers, not: unverified-download] }
    parameter: D
    fix: Ask before starting a server that is named in {workspace-starts-servers or a workspace file}.

rules:
  - id: unpinned-remote-code
    probe: unverified-download
    severity: critical
    title: Unpinned remote code runs by default
    description: Whatever is newest is downloaded and run, so one bad release runs with the agent’s access.
    fix: Pin an exact version, and better still a hash.
  - id: unpinned-extension
    probe: unpinned-extensions
    severity: medium
    title: An extension is not pinned
    description: The project loads third-party code without saying which version.
    fix: Pin an exact version, and better still a hash.
  - id: extension-gets-environment
    probe: servers-with-environment
    severity: medium
    title: An MCP server gets the whole environment
    description: Its code can read every key that the agent holds.
    fix: Pass it only the variables that it needs.
  - id: workspace-extension
    probe: unvetted-choice
    severity: high
    title: Code is loaded from the workspace
    description: A repository that the agent is run in can supply code that runs with the agent’s access.
    fix: Load extensions only from the user’s own folder, or ask before trusting a workspace.
