name: Paramiko and AsyncSSH
language: python
packages: ['paramiko', 'asyncssh', 'fabric']
checked: paramiko/paramiko at 86971581 (signatures); ronf/asyncssh at 3577224 and fabric/fabric at 2e5dffbc (method names)
calls:
  - match:
      - 'paramiko.**.exec_command'
      - 'paramiko.**.invoke_shell.send'
      - 'asyncssh.{connect,SSHClientConnection}.{run,create_process}'
      - 'fabric.Connection.{run,sudo,local}'
      - '?.exec_command'
    effects: { kind: execute, target: command|0, shell: true, timeout: { value: timeout } }
  - match: 'paramiko.**.{open_sftp,SFTPClient}.{get,getfo,listdir*}'
    effects: { kind: remote-read, target: '0' }
  - match: 'paramiko.**.{open_sftp,SFTPClient}.{put,putfo,mkdir,rename,posix_rename}'
    effects: { kind: remote-write }
  - match: 'paramiko.**.{open_sftp,SFTPClient}.{remove,rmdir}'
    effects: { kind: remote-delete, target: '0' }
  - { match: 'fabric.Connection.get', effects: { kind: remote-read } }
  - { match: 'fabric.Connection.put', effects: { kind: remote-write } }
