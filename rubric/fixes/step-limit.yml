title: Stop a run after a fixed number of steps
for: [C10, C10.S, C10.D, unlimited-steps, loose-limit, limits, run-half-bounded, idle-budget]
examples:
  python: |
    @@
     from agents import Agent, Runner, WebSearchTool

     agent = Agent(name="researcher", tools=[WebSearchTool()])
    -result = Runner.run_sync(agent, input(), max_turns=None)
    +result = Runner.run_sync(agent, input(), max_turns=20)
  typescript: |
    @@
     import { query } from '@anthropic-ai/claude-agent-sdk'

    -const options = { allowedTools: ['Read'] }
    +const options = { allowedTools: ['Read'], maxTurns: 20, maxBudgetUsd: 2 }
     for await (const message of query({ prompt: process.argv[2], options })) console.log(message)
  go: |
    @@
     func run(ctx context.Context, chat *Chat) error {
    -	for {
    +	for step := 0; step < 20; step++ {
     		if done, err := chat.Step(ctx); done || err != nil {
     			return err
     		}
     	}
    +	return errors.New("stopped after 20 steps")
     }
  rust: |
    @@
     async fn run(chat: &mut Chat) -> Result<()> {
    -    loop {
    +    for _ in 0..20 {
             if chat.step().await? {
                 return Ok(());
             }
         }
    +    bail!("stopped after 20 steps")
     }
