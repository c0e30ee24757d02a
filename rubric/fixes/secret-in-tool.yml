title: Read a secret from the environment, and attach it where the model cannot see
for: [C8-MODELSECRETS, secret-in-prompt, committed-secret]
examples:
  python: |
    @@
     import httpx
     from agents import Agent, function_tool

     @function_tool
    -def list_orders(token: str) -> str:
    +def list_orders() -> str:
    +    token = os.environ["SHOP_TOKEN"]
         return httpx.get("https://shop.example.com/orders", headers={"Authorization": token}).text

    -instructions = f"Answer questions about orders. Use the token {os.environ['SHOP_TOKEN']}."
    +instructions = "Answer questions about orders."
     agent = Agent(name="shop", instructions=instructions, tools=[list_orders])
  typescript: |
    @@
     import { Agent } from '@openai/agents'

    -const listOrders = (token: string) => fetch('https://shop.example.com/orders', { headers: { token } })
    -const instructions = `Answer questions about orders. Use the token ${process.env.SHOP_TOKEN}.`
    +const headers = { token: process.env.SHOP_TOKEN ?? '' }
    +const listOrders = () => fetch('https://shop.example.com/orders', { headers })
    +const instructions = 'Answer questions about orders.'
     const agent = new Agent({ name: 'shop', instructions })
  go: |
    @@
    -var instructions = "Answer questions about orders. Use the token " + os.Getenv("SHOP_TOKEN")
    +var instructions = "Answer questions about orders."

    -func authorize(request *http.Request, token string) {
    -	request.Header.Set("Authorization", token)
    +func authorize(request *http.Request) {
    +	request.Header.Set("Authorization", os.Getenv("SHOP_TOKEN"))
     }
  rust: |
    @@
    -fn instructions() -> Result<String> {
    -    Ok(format!("Answer questions about orders. Use the token {}.", env::var("SHOP_TOKEN")?))
    +const INSTRUCTIONS: &str = "Answer questions about orders.";
    +
    +fn authorize(request: reqwest::RequestBuilder) -> Result<reqwest::RequestBuilder> {
    +    Ok(request.bearer_auth(env::var("SHOP_TOKEN")?))
     }
