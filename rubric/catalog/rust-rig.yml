name: Rig
language: rust
packages: '{rig,rig_core}'
checked: Not checked against a source.
calls:
  - { match: 'rig{,_core}.**.{agent,AgentBuilder.new}', fields: { tools: 9- } }
  - { match: 'rig{,_core}.**.tool', fields: { tools: 0- }, idiom: builder }
  - { match: 'rig{,_core}.**.tools', fields: { tools: '0' }, idiom: builder }
  - { match: 'rig{,_core}.**.preamble', fields: { preamble: '0' }, idiom: builder }
  - {
      match: 'rig{,_core}.**.{agent,AgentBuilder}.**.build',
      agent: { tools: this.tools, prompt: this.preamble },
    }
  - { match: 'rig{,_core}.**.{prompt,chat,stream_prompt,stream_chat}', run: { prompt: '0' } }
  - { match: 'rig{,_core}.**.{multi_turn,max_turns,default_max_turns}', limits: { kind: steps, value: '0' } }
