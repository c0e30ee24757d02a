name: Rig
language: rust
packages: '{rig,rig_core,rig_agent}'
checked: 0xPlaygrounds/rig at b75850e89 and v0.40.0 (the builder, the prompt methods and the turn limit)
calls:
  - { match: 'rig{,_core,_agent}.**.{agent,AgentBuilder.new}', fields: { tools: 9- } }
  - { match: 'rig{,_core,_agent}.**.{tool,dynamic_tool}', fields: { tools: 0- }, idiom: builder }
  - { match: 'rig{,_core,_agent}.**.{tools,dynamic_tools}', fields: { tools: last }, idiom: builder }
  - { match: 'rig{,_core,_agent}.**.preamble', fields: { preamble: '0' }, idiom: builder }
  - {
      match: 'rig{,_core,_agent}.**.{agent,AgentBuilder}.**.build',
      agent: { tools: this.tools, prompt: this.preamble },
    }
  - {
      match: 'rig{,_core,_agent}.**.{prompt,prompt_typed,chat,stream_prompt,stream_chat}',
      run: { prompt: '0' },
    }
  # The default of one model call is left out, since each request can replace it.
  - {
      match: 'rig{,_core,_agent}.**.{multi_turn,max_turns,default_max_turns}',
      limits: { kind: steps, value: '0' },
    }
