name: Python readers of environment variables
language: python
packages: '{decouple,environs,distutils}'
checked: the README of HBNetwork/python-decouple; environs 15.2.0 (method names, and where `read_env` starts); the distutils of CPython 3.11 (signatures)
calls:
  - { match: ['decouple.config', 'environs.{Env,env}.{bool,str,int,float}'], intrinsic: environment-variable }
  - { match: 'distutils.util.strtobool', intrinsic: parse-data }
  # With no path, it starts from the calling module.
  - match: 'environs.{Env,env}.read_env'
    when: { argument: path|0 }
    memory: { kind: dotenv, path: path|0 }
  - { match: 'distutils.spawn.spawn', effects: { kind: execute, target: cmd|0 } }
  - match: 'distutils.{dir_util.copy_tree,file_util.copy_file,file_util.move_file}'
    effects: { kind: file-write, target: dst|1 }
  - { match: 'distutils.dir_util.remove_tree', effects: { kind: file-delete, target: directory|0 } }
