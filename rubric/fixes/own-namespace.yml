title: Keep each user’s notes under the id that they signed in with
for: [shared-memory, unkeyed-memory]
examples:
  python: |
    @@
     def remember(note: str) -> None:
    -    store.add("notes", note)
    +    store.add(f"notes:{signed_in_user().id}", note)
  typescript: |
    @@
     async function remember(note: string) {
    -  await store.add('notes', note)
    +  await store.add(`notes:${signedInUser().id}`, note)
     }
  go: |
    @@
     func remember(note string) error {
    -	return store.Add("notes", note)
    +	return store.Add("notes:"+signedInUser().ID, note)
     }
  rust: |
    @@
     fn remember(note: &str) -> Result<()> {
    -    store().add("notes", note)
    +    store().add(&format!("notes:{}", signed_in_user().id), note)
     }
