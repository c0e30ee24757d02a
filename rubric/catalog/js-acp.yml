name: Agent Client Protocol
language: typescript
packages: ['@agentclientprotocol/sdk', '@zed-industries/agent-client-protocol']
partial: true
checked: agentclientprotocol/typescript-sdk at 4d5f0de (the two connection classes) and the types of 2.14.0 (`client`)
calls:
  # The agent at the other end has tools of its own, which cannot be seen from here.
  - match: '{@agentclientprotocol/sdk,@zed-industries/agent-client-protocol}.{ClientSideConnection,client}'
    agent: { separate: true }
    provides: { tools: { name: acp_agent, effects: unknown } }
  - {
      match: '{@agentclientprotocol/sdk,@zed-industries/agent-client-protocol}.{ClientSideConnection,client,ActiveSession}.**.prompt',
      run: { prompt: prompt|0 },
    }
  - {
      match: '{@agentclientprotocol/sdk,@zed-industries/agent-client-protocol}.AgentSideConnection.requestPermission',
      asks: toolCall,
    }
  - {
      match: '{@agentclientprotocol/sdk,@zed-industries/agent-client-protocol}.AgentSideConnection.createTerminal',
      effects: { kind: execute, target: command, args: args },
    }
  - {
      match: '{@agentclientprotocol/sdk,@zed-industries/agent-client-protocol}.AgentSideConnection.readTextFile',
      effects: { kind: file-read, target: path },
    }
  - {
      match: '{@agentclientprotocol/sdk,@zed-industries/agent-client-protocol}.AgentSideConnection.writeTextFile',
      effects: { kind: file-write, target: path },
    }
  - {
      match: '{@agentclientprotocol/sdk,@zed-industries/agent-client-protocol}.AgentSideConnection.sessionUpdate',
      effects: [],
    }
