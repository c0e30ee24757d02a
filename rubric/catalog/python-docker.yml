name: Docker SDK
language: python
packages: ['docker']
checked: docker/docker-py at afc6d1ee (the options of containers.run, and exec_run)
calls:
  - match: 'docker.**.containers.{run,create}'
    sandbox:
      kind: container
      env: environment
      blocksNetwork: network_disabled
      flags:
        --cap-drop: cap_drop
        --cap-add: cap_add
        --security-opt: security_opt
        --read-only: read_only
        --privileged: privileged
        --user: user
        --network: network_mode|network
        --volume: volumes|mounts
        --memory: mem_limit
        --cpus: nano_cpus|cpu_quota
        --pids-limit: pids_limit
        --runtime: runtime
        --rm: remove|auto_remove
    effects: { kind: execute, target: command|1 }
  - match: 'docker.**.{containers.get,Container}'
    sandbox: { kind: container }
  - match: ['docker.**.exec_run', '?.exec_run']
    effects: { kind: execute, target: cmd|0 }
  - match: 'docker.**.exec_create'
    sandbox: { kind: container }
    effects: { kind: execute, target: cmd|1 }
  - match: ['docker.**.put_archive', '?.put_archive']
    effects: { kind: file-write, target: path|0 }
  - match: ['docker.**.get_archive', '?.get_archive']
    effects: { kind: file-read, target: path|0 }
  - match: 'docker.**.images.build'
    effects: { kind: execute, runsWorkspace: true }
  - match: 'docker.**.{containers.get.remove,images.remove,*.prune}'
    effects: { kind: remote-delete }
