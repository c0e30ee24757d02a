name: Docker client
language: go
packages: '{docker/docker,moby/moby}/{client,api/types,api/types/*,pkg/stdcopy,api/pkg/stdcopy}'
checked: moby/moby at b985e2313a (signatures and the fields of a container's configuration); the client of docker/docker 27.0.2 (the older positional forms)
calls:
  # Newer releases take one struct of options, where older ones took the two configurations apart.
  - match: '{docker/docker,moby/moby}/client.**.ContainerCreate'
    sandbox:
      kind: container
      env: 1.Config.Env|1.Env
      blocksNetwork: 1.Config.NetworkDisabled|1.NetworkDisabled
      flags:
        --cap-drop: 1.HostConfig.CapDrop|2.CapDrop
        --cap-add: 1.HostConfig.CapAdd|2.CapAdd
        --security-opt: 1.HostConfig.SecurityOpt|2.SecurityOpt
        --read-only: 1.HostConfig.ReadonlyRootfs|2.ReadonlyRootfs
        --privileged: 1.HostConfig.Privileged|2.Privileged
        --user: 1.Config.User|1.User
        --network: 1.HostConfig.NetworkMode|2.NetworkMode
        --volume: 1.HostConfig.Binds|2.Binds
        --memory: 1.HostConfig.Resources.Memory|2.Resources.Memory
        --cpus: 1.HostConfig.Resources.NanoCPUs|2.Resources.NanoCPUs
        --pids-limit: 1.HostConfig.Resources.PidsLimit|2.Resources.PidsLimit
        --runtime: 1.HostConfig.Runtime|2.Runtime
        --rm: 1.HostConfig.AutoRemove|2.AutoRemove
    effects: { kind: execute, target: 1.Config.Cmd|1.Cmd }
  - { match: '{docker/docker,moby/moby}/api/types/container.NetworkMode', intrinsic: first }
  - match: ['{docker/docker,moby/moby}/client.**.{,Container}ExecCreate', '?.ContainerExecCreate']
    sandbox: { kind: container }
    effects: { kind: execute, target: 2.Cmd }
  - match: '{docker/docker,moby/moby}/client.**.ImageBuild'
    effects: { kind: execute, runsWorkspace: true }
  - match: '{docker/docker,moby/moby}/client.**.{*List,*Inspect,*Logs,*Stats,CopyFromContainer}'
    effects: { kind: remote-read }
  - match: '{docker/docker,moby/moby}/client.**.{ContainerStop,ContainerKill,ContainerRestart,ImagePull,ImagePush,NetworkCreate,VolumeCreate,CopyToContainer}'
    effects: { kind: remote-write }
  - match: '{docker/docker,moby/moby}/client.**.{ImageRemove,VolumeRemove,NetworkRemove,*Prune}'
    effects: { kind: remote-delete }
  # Removing the container that was just made is only clearing up.
  - match: '{docker/docker,moby/moby}/client.**.ContainerRemove'
    when: { argument: '1', is: ID }
    effects: []
  - match: '{docker/docker,moby/moby}/client.**.ContainerRemove'
    effects: { kind: remote-delete, target: '1' }
