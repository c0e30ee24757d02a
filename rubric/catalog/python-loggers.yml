name: loguru and structlog
language: python
packages: ['loguru', 'structlog']
checked: Delgan/loguru at 2a17be7 (method names); structlog 26.1.0 (method names)
calls:
  - match: '{loguru,structlog}.**.{debug,adebug,trace}'
    log: debug
  - match: '{loguru,structlog}.**.{info,ainfo,success,warning,awarning,warn,error,aerror,exception,aexception,critical,acritical,log,alog,msg}'
    log: info
  - match: 'loguru.logger.add'
    logFile: sink|0
  - match: 'loguru.logger.catch'
    intrinsic: keep
  - match: 'structlog.{configure,configure_once,wrap_logger}'
    filters: { with: processors, of: logs }
  - match: 'loguru.logger.{add,patch,configure}'
    filters: { with: filter|patcher|0, of: logs }
