name: Python readers of environment variables
language: python
packages: '{decouple,environs,distutils}'
checked: the README of HBNetwork/python-decouple; environs 15.2.0 (method names, and where `read_env` starts); distutils was not checked
calls:
  - { match: ['decouple.config', 'environs.{Env,env}.{bool,str,int,float}'], intrinsic: environment-variable }
  - { match: 'distutils.util.strtobool', intrinsic: parse-data }
  # With no path, it starts from the calling module.
  - match: 'environs.{Env,env}.read_env'
    when: { argument: path|0 }
    memory: { kind: dotenv, path: path|0 }
