name: dockerode
language: typescript
packages: ['dockerode']
checked: dockerode 5.0.1 (method names and the arguments of `run`) and @types/dockerode 4.0.2 (host options)
calls:
  - match: 'dockerode.createContainer'
    sandbox: &container
      kind: container
      env: Env
      blocksNetwork: NetworkDisabled
      flags:
        --cap-drop: HostConfig.CapDrop
        --cap-add: HostConfig.CapAdd
        --security-opt: HostConfig.SecurityOpt
        --read-only: HostConfig.ReadonlyRootfs
        --privileged: HostConfig.Privileged
        --user: User
        --network: HostConfig.NetworkMode
        --volume: HostConfig.Binds
        --memory: HostConfig.Memory
        --cpus: HostConfig.NanoCpus|HostConfig.CpuQuota
        --pids-limit: HostConfig.PidsLimit
        --runtime: HostConfig.Runtime
        --rm: HostConfig.AutoRemove
    effects: { kind: execute, target: Cmd }
  - match: 'dockerode.run'
    sandbox: *container
    effects: { kind: execute, target: '1' }
  - match: 'dockerode.getContainer'
    sandbox: { kind: container }
  - match: 'dockerode.{createContainer,getContainer,Container}.exec'
    effects: { kind: execute, target: Cmd }
  - match: 'dockerode.**.putArchive'
    effects: { kind: file-write, target: path }
  - match: 'dockerode.**.getArchive'
    effects: { kind: file-read, target: path }
