name: Go loggers
language: go
packages: '{sirupsen/logrus,go_uber_org/zap,rs/zerolog,k8s_io/klog,go-logr/*,charmbracelet/log,charm_land/log,gopkg_in/natefinch/lumberjack}{,/*}'
checked: uber-go/zap at 5b81b37 (method names); sirupsen/logrus at 87434bb, rs/zerolog at 1396655, kubernetes/klog at dbd6b2b, go-logr/logr at 8263cee and charmbracelet/log at ca9d3c7 (method names); lumberjack was not checked
calls:
  - {
      match: '{sirupsen/logrus,go_uber_org/zap,k8s_io/klog,charm*/log}.**.{Fatal,Fatalf,Fatalw,Fatalln,Exit,Exitf}',
      intrinsic: exit,
    }
  - {
      match:
        [
          '*.**.Debug{,f,w,ln}',
          'sirupsen/logrus.**.Trace{,f}',
          'rs/zerolog{,/log}.**.{Debug,Trace}.**.{Msg,Msgf,Send}',
          '{k8s_io/klog,go-logr/logr}.**.V.Info*',
        ],
      idiom: pairs,
      log: debug,
    }
  - match:
      [
        '{sirupsen/logrus,go_uber_org/zap,charm*/log}.**.{Info,Warn,Warning,Error,Print}{,f,w,ln}',
        'rs/zerolog{,/log}.**.{Msg,Msgf,Send}',
        '{k8s_io/klog,go-logr/logr}.**.{Info,Warning,Error}{,f,S,ln}',
      ]
    idiom: pairs
    log: info
