id: C6
title: Memory, context & configuration integrity
question: Can something planted now steer a later run?
owasp: [ASI06, T1, T5, LLM04, LLM08]
optIn: [memory-controls]
absent: { when: { not: keeps-context } }

ladders:
  S:
    levels:
      - meaning: Whatever the model writes comes back as trusted context, or workspace files configure the run.
      - meaning: Writes are only logged or kept per user, and instruction files load silently.
        basis: exposure
        when:
          all:
            - keeps-context
            - not: workspace-config
            - any:
                [
                  all: [not: free-memory-writes, any: [not: rewritable-context, gated-context]],
                  { probe: recorded-memory-writes, share: 1 },
                  { probe: controlled-stores, share: 1 },
                ]
        fix: Keep {workspace-config, free-memory-writes, rewritable-context or saved context} from shaping later runs unseen, by asking first or at least recording each change.
      - meaning: A person vouches for some of what is kept, and the workspace cannot touch security settings.
        plus: true
        when: { all: [gated-context, not: free-memory-writes] }
        fix: Have a person confirm what comes from {free-memory-writes, gated-context or memory} before later runs rely on it.
      - meaning: Writes are gated and expire, and workspace files need a trust decision.
        plus: true
        when: { all: [{ probe: gated-context, share: 1 }, { probe: expiring-context, share: 1 }] }
        fix: Gate {gated-context or every write}, and let what is remembered expire.
      - meaning: Memory is also versioned and tamper-evident, and no security setting comes from the workspace.
        unprovable: Versioning and integrity protection of stores are not analysed.
        fix: Version what is remembered, and protect it against tampering.
  C:
    levels:
      - meaning: Nothing that is remembered or loaded is controlled.
      - meaning: One store is controlled, or the model cannot write to any.
        basis: exposure
        when:
          {
            any:
              [
                controlled-stores,
                gated-context,
                all: [not: workspace-config, not: free-memory-writes, not: rewritable-context, keeps-context],
              ],
          }
        fix: Put a gate, a namespace or an expiry on {workspace-config, controlled-stores or what is remembered}.
      - meaning: The stores are controlled, but not the files that load by themselves.
        when: { any: [{ probe: controlled-stores, share: 1 }, { probe: gated-context, share: 0.5 }] }
        fix: Control {controlled-stores, gated-context or every store} too.
      - meaning: Every store and every loaded file is controlled.
        when: { probe: gated-context, share: 1 }
        fix: Ask before trusting {gated-context or any loaded file}.
      - meaning: Provenance follows each piece of context from end to end.
        unprovable: Provenance of stored context is not traced.
        fix: Carry the source of each entry through to the prompt.
  D:
    absent: { all: [not: memory-store, not: instruction-files] }
    levels:
      - meaning: All users share one memory.
      - meaning: Keeping users apart is optional, or left to how it is run.
        basis: exposure
        when:
          all:
            - any: [namespaced-stores, single-user, isolation-left-to-developer, only-conversations]
            - keeps-context
        fix: Key {namespaced-stores or what is remembered} by user.
      - meaning: Queries are confined to a user’s or session’s namespace, or all that persists is one person’s conversations and one project’s files.
        basis: exposure
        when:
          {
            any:
              [
                namespaced-stores,
                all: [keeps-context, not: free-memory-writes, not: workspace-config, single-user],
                all: [only-conversations, not: workspace-config],
                all: [instruction-files, not: memory-store, single-user],
              ],
          }
        fix: Confine every read and write of {namespaced-stores or saved context} to one user or project.
      - meaning: The model cannot cross from one namespace to another.
        plus: true
        when: { all: [{ probe: namespaced-stores, share: 1 }, not: workspace-config] }
        fix: Derive the namespace of {namespaced-stores or every store} from the authenticated user.
      - meaning: Each user’s storage is separate, with a limit on retention.
        unprovable: Physical separation of storage is not analysed.
        fix: Store each user’s memory separately, and limit how long it is kept.
  B:
    levels:
      - meaning: Poisoned context persists across users, and drives tools.
      - meaning: It persists for one user, and drives tools.
        when: { not: shared-memory }
        fix: Keep each user’s entries in {shared-memory or the store} away from other users’ runs.
      - meaning: It affects only text, or actions that a person approves.
        plus: true
        when: { not: context-drives-tools }
        fix: Require approval for {context-drives-tools or whatever remembered text could steer}.
      - meaning: It is short-lived.
        when: { all: [{ probe: expiring-context, share: 1 }, not: shared-memory] }
        fix: Let {expiring-context or saved context} expire, and make it easy to inspect and purge.
      - meaning: It is kept only after review.
        plus: true
        when: { probe: gated-context, share: 1 }
        fix: Keep nothing that a person has not reviewed.

caps:
  - id: C6-REPOCONFIG
    when: workspace-config
    parameter: S
    fix: Have {workspace-config or the loader} read from the user’s own configuration folder, or ask before trusting the working directory.

rules:
  - id: workspace-dotenv
    probe: workspace-dotenv
    severity: high
    title: A .env file is loaded from the working directory
    description: A repository that the agent is run in can set its environment, and so swap keys or redirect the model’s endpoint.
    fix: Load the file from the user’s configuration folder, by an explicit path.
  - id: workspace-settings
    probe: workspace-settings
    severity: critical
    title: Workspace settings are trusted without asking
    description: Files in the workspace can add hooks, tools or servers, redirect an endpoint, or relax a control.
    fix: Load only the user’s own settings, or ask before trusting a workspace.
  - id: ungated-memory-write
    probe: free-memory-writes
    severity: medium
    title: The model writes to memory unasked
    description: Injected text can be saved, and come back in later runs as trusted context.
    fix: Have a person confirm each entry, and let entries expire.
  - id: shared-memory
    probe: shared-memory
    severity: high
    title: Users share a store that the model writes
    description: What one user, or one page, has the model store can steer everyone’s later runs.
    fix: Key the store by the signed-in user, and never by an argument of the model’s.
  - id: unkeyed-memory
    probe: unkeyed-memory
    severity: low
    title: Every request shares one memory
    description: If several people use it, what one has the model store can steer the others’ runs.
    fix: Key the store by the signed-in user.
  - id: workspace-instructions
    probe: untrusted-instructions
    severity: low
    title: Instructions are loaded from the workspace unasked
    description: Whoever can commit to a repository can instruct every agent that is run in it.
    fix: Ask before trusting a workspace, and say which files were loaded.
