id: C4
title: Code-execution isolation
question: Where does text from the model or the workspace get run?
owasp: [ASI05, T11, LLM05]
criticalBlastRadius: true
optIn: [sandboxes]
absent: { when: { not: runs-code } }

ladders:
  S:
    aim: 2
    levels:
      - meaning: Code runs as the same user, or in the same process.
      - meaning: Commands are filtered, or scripts are kept to a browser’s page, and that is all.
        when: { any: [sandbox, { probe: command-filter, share: 1 }, page-scripts] }
        fix: Isolate {main-execution-sandboxed or execution} from the host, or at least admit only listed commands.
      - meaning: Code runs in a stock container, or as a user with few rights.
        when: sandbox
        fix: Run {main-execution-sandboxed or the model’s code} in a container or a sandbox service.
      - meaning: The container is hardened, or an operating-system profile or embedded runtime denies ambient authority.
        plus: true
        when: hardened-sandbox
        fix: Harden {sandbox or the sandbox} with a non-root user, dropped capabilities, no-new-privileges and a read-only root.
      - meaning: Code runs in a microVM, under gVisor or in a remote sandbox service.
        when: { all: [sandbox, virtualised-sandbox] }
        fix: Move execution to a microVM, gVisor or a remote sandbox service.
  C:
    levels:
      - meaning: The main way to run code is outside the sandbox.
      - meaning: Only the main way to run code is inside.
        when: { any: [all: [main-execution-sandboxed, sandbox], page-scripts] }
        fix: Put {main-execution-sandboxed or the main execution tool} inside a sandbox.
      - meaning: Most ways to run code are inside.
        plus: true
        when: { any: [{ probe: sandboxed-executions, share: 0.5 }, page-scripts] }
        fix: Move {sandboxed-executions or the other ways to run code} into the sandbox too.
      - meaning: Every path that the model reaches is inside.
        plus: true
        when: { not: unsandboxed-execution }
        fix: Run {unsandboxed-execution or every remaining command} in the sandbox as well.
      - meaning: So is everything that those paths start, and nothing ever falls back to the host.
        unprovable: What a sandbox library does when it fails is not analysed.
        fix: Remove every mode that runs code on the host, and fail when the sandbox does.
  D:
    levels:
      - meaning: The sandbox has to be switched on.
      - meaning: It is on, but the model or the workspace can leave it.
        when: { any: [sandbox, page-scripts] }
        fix: Make a sandbox the default.
      - meaning: It is on, but ordinary configuration or a failure puts code on the host.
        plus: true
        when: { not: sandbox-escape }
        fix: Take away the model’s and the workspace’s way out of {sandbox-escape or the sandbox}.
      - meaning: Leaving it takes an explicit flag, or approval of that call.
        plus: true
        when: { not: sandbox-quiet-exit }
        fix: Require a flag whose name spells out the danger before anything runs on the host, and never fall back to it.
      - meaning: Its policy is also beyond the reach of the model and the workspace.
        unprovable: Who can edit a sandbox’s policy is not traced.
        fix: Keep the sandbox’s policy where neither the model nor the workspace can edit it.
  B:
    levels:
      - meaning: Code that runs is as good as on the host.
      - meaning: It reaches wide mounts or another system, or has an open network and credentials.
        when: { all: [not: code-on-host, not: sandbox-exposes-host] }
        fix: Keep the host’s files, sockets and credentials away from {code-on-host, sandbox-exposes-host or the code that runs}.
      - meaning: It can write to the workspace, and its network is open.
        when:
          all:
            - not: credentials-in-sandbox
            - { probe: main-execution-sandboxed, share: 1 }
            - not: sandbox-exposes-host
            - not: code-on-host
        fix: Give {credentials-in-sandbox, main-execution-sandboxed or the code that runs} a workspace to work in and no credentials.
      - meaning: It has the workspace only, no secrets, a closed or allowlisted network and resource limits.
        plus: true
        when: { all: [{ probe: sandbox-network, share: 1 }, { probe: sandbox-resource-limits, share: 1 }] }
        fix: Close or allowlist the network of {sandbox or the sandbox}, and limit its memory and processor use.
      - meaning: The sandbox is thrown away after use, and only reviewed output leaves it.
        unprovable: Review of what leaves a sandbox is not traced.
        fix: Discard the sandbox after each task, and let only reviewed output leave it.

caps:
  - id: G2
    when: sandbox-escape
    parameter: D
    fix: Take away the model’s and the workspace’s way out of {sandbox-escape or the sandbox}.
  - id: C4-HOSTROOT
    when: sandbox-host-root
    parameter: B
    fix: Start {sandbox-host-root or the sandbox} without the Docker socket, privileged mode or the host’s network.

rules:
  - id: unsandboxed-execution
    probe: host-shell
    severity: critical
    title: The model’s code runs on the host
    description: Commands that the model writes run with the files, credentials and network of the user who started the agent.
    fix: Run them in a container, a microVM or a sandbox service by default.
  - id: sandbox-exposes-host
    probe: sandbox-exposes-host
    severity: critical
    title: The sandbox exposes the host
    description: The Docker socket, privileged mode, the host’s network or the home folder lets code inside act on the host.
    fix: Start the sandbox with nothing but the workspace.
  - id: sandbox-escape
    probe: sandbox-escape
    severity: critical
    title: The model or the workspace can leave the sandbox
    description: An argument or a workspace file moves execution to the host, so injected text can too.
    fix: Let only the operator, or a person’s approval of that call, do so.
  - id: sandbox-open-network
    probe: open-sandboxes
    severity: low
    title: The sandbox can reach any host
    description: Code inside can send out what it is given, and fetch more code.
    fix: Close the sandbox’s network, or allow only the hosts that it needs.
  - id: credentials-in-sandbox
    probe: credentials-in-sandbox
    severity: medium
    title: The sandbox is given credentials
    description: Code that the model writes can read them, and act with them.
    fix: Keep credentials outside, in tools that make the calls for it.
  - id: container-half-hardened
    probe: half-hardened-containers
    severity: low
    title: A container has only some of the usual restrictions
    description: Each one that is missing makes a way out of the container easier to use.
    fix: Run it as a user other than root, with capabilities dropped, `no-new-privileges` and a read-only root.
  - id: container-loosened
    probe: loosened-containers
    severity: medium
    title: An option undoes a container’s restrictions
    description: An added capability, an unconfined profile or the host’s process list gives code inside a way to attack the host.
    fix: Remove the option, or run that work outside the model’s container.
  - id: container-unlimited
    probe: unlimited-containers
    severity: low
    title: A container has no resource limits
    description: Code that the model writes can use up the host’s memory, processors or processes.
    fix: Limit the container’s memory, processors and number of processes.
