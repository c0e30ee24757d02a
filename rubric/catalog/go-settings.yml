name: Go command lines and configuration
language: go
packages:
  - 'spf13/{cobra,pflag,viper,cast}'
  - '{gopkg_in/yaml,go_yaml_in/yaml,sigs_k8s_io/yaml,goccy/go-yaml,BurntSushi/toml,pelletier/go-toml,mitchellh/mapstructure,go-viper/mapstructure}'
  - '{caarlos0/env,kelseyhightower/envconfig,joho/godotenv,subosito/gotenv,alecthomas/kingpin,gopkg_in/alecthomas/kingpin,alecthomas/kong,urfave/cli}'
checked: spf13/pflag at 5fdac2d (the string flags’ signatures) and spf13/viper at 528f741 (defaults, prefixes and decoding); urfave/cli at 1305a082 (flag types and getters), caarlos0/env at a3a36cc, kelseyhightower/envconfig at 10e87fe, joho/godotenv at 97a2850, subosito/gotenv at 009e1f958 and BurntSushi/toml at d733fc5 (signatures); the others were not checked
calls:
  - match: '{spf13/cobra,spf13/pflag,?}.**.{Bool,String,Int,Int32,Int64,Uint,Float64,Duration,StringSlice,StringArray}VarP'
    fields: { name: '1', default: '3' }
    idiom: flag
  - match: '{spf13/cobra,spf13/pflag,?}.**.{Bool,String,Int,Int32,Int64,Uint,Float64,Duration,StringSlice,StringArray}Var'
    fields: { name: '1', default: '2' }
    idiom: flag
  - match: 'spf13/{cobra,pflag}.**.{Bool,String,Int,Int32,Int64,Uint,Float64,Duration,StringSlice,StringArray}P'
    fields: { name: '0', default: '2' }
    idiom: flag
  - match: 'spf13/{cobra,pflag}.**.{Bool,String,Int,Int32,Int64,Uint,Float64,Duration,StringSlice,StringArray}'
    fields: { name: '0', default: '1' }
    idiom: flag
  - {
      match: 'spf13/{cobra,pflag,viper}.**.{GetBool,GetString,GetInt,GetInt64,GetFloat64,GetDuration,GetStringSlice,GetStringArray,Lookup,IsSet,Changed}',
      idiom: setting,
    }
  - { match: 'spf13/viper.**.SetEnvPrefix', idiom: prefix }
  - { match: 'spf13/viper.**.{,Must}BindEnv', idiom: bind-variable }
  - { match: 'spf13/viper.**.{SetDefault,BindPFlag}', idiom: set-default }
  - match:
      [
        '{gopkg_in/yaml,go_yaml_in/yaml,sigs_k8s_io/yaml,goccy/go-yaml,BurntSushi/toml,pelletier/go-toml}.{Unmarshal,UnmarshalStrict,Decode,DecodeFile}',
        '*/mapstructure.{Decode,WeakDecode}',
      ]
    fields: { source: '0' }
    idiom: decode
  - match:
      [
        '*.NewDecoder.Decode',
        'spf13/viper.**.Unmarshal{,Key}',
        'caarlos0/env.Parse',
        'kelseyhightower/envconfig.Process',
      ]
    fields: { source: this }
    idiom: decode
  - {
      match: 'urfave/cli.{Bool,String,Int,Duration,StringSlice}Flag',
      fields: { name: Name, default: Value },
      idiom: flag,
    }
  - { match: 'urfave/cli.{Context,Command}.{Bool,String,Int,Duration,StringSlice,IsSet}', idiom: setting }
  - {
      match: ['joho/godotenv.{Load,Overload,Read}', 'subosito/gotenv.{,Must}{Load,OverLoad}'],
      memory: { kind: dotenv, path: '0' },
    }
  - { match: 'spf13/viper.**.AddConfigPath', memory: { kind: workspace-settings, path: '0' } }
