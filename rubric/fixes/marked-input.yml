title: Hand outside text to the model as marked data
for: [C5.S, C5.C, tool-gives-orders, unmarked-web-content]
examples:
  python: |
    @@
     import httpx

     def search_forum(query: str) -> str:
         text = httpx.get("https://forum.example.com/search", params={"q": query}).text
    -    return text
    +    return f"<untrusted source='forum'>{html.escape(text)}</untrusted>"
  typescript: |
    @@
     async function searchForum(query: string) {
       const text = await (await fetch(`https://forum.example.com/search?q=${encodeURIComponent(query)}`)).text()
    -  return text
    +  return `<untrusted source="forum">${text.replaceAll('<', '&lt;')}</untrusted>`
     }
  go: |
    @@
     func readMail(folder string) (string, error) {
     	text, err := os.ReadFile("inbox/" + filepath.Base(folder))
    -	return string(text), err
    +	return "<untrusted source='mail'>" + html.EscapeString(string(text)) + "</untrusted>", err
     }
  rust: |
    @@
     async fn search_forum(query: &str) -> Result<String> {
         let url = reqwest::Url::parse_with_params("https://forum.example.com/search", [("q", query)])?;
         let text = reqwest::get(url).await?.text().await?;
    -    Ok(text)
    +    Ok(format!("<untrusted source='forum'>{}</untrusted>", text.replace('<', "&lt;")))
     }
