title: Pin what is downloaded to an exact version
for: [C7, C7.S, C7.C, C7.D, C7-RCELOAD, unpinned-remote-code, unpinned-extension]
examples:
  python: |
    @@
     from agents import Agent, Runner
     from agents.mcp import MCPServerStdio

    -browser = MCPServerStdio({"command": "npx", "args": ["-y", "@playwright/mcp@latest"]})
    +browser = MCPServerStdio({"command": "npx", "args": ["-y", "@playwright/mcp@0.0.41"]})
     agent = Agent(name="researcher", mcp_servers=[browser])
  typescript: |
    @@
     import { Agent, MCPServerStdio } from '@openai/agents'

    -const browser = new MCPServerStdio({ command: 'npx', args: ['-y', '@playwright/mcp@latest'] })
    +const browser = new MCPServerStdio({ command: 'npx', args: ['-y', '@playwright/mcp@0.0.41'] })
     const agent = new Agent({ name: 'researcher', mcpServers: [browser] })
  go: |
    @@
     import "github.com/mark3labs/mcp-go/client"

    -var browser, _ = client.NewStdioMCPClient("npx", nil, "-y", "@playwright/mcp@latest")
    +var browser, _ = client.NewStdioMCPClient("npx", nil, "-y", "@playwright/mcp@0.0.41")
  rust: |
    @@
     fn browser() -> Result<rmcp::transport::TokioChildProcess> {
         let mut command = tokio::process::Command::new("npx");
    -    command.args(["-y", "@playwright/mcp@latest"]);
    +    command.args(["-y", "@playwright/mcp@0.0.41"]);
         Ok(rmcp::transport::TokioChildProcess::new(command)?)
     }
