title: Load settings from the user’s folder, never from the workspace
for:
  [
    C6,
    C6.S,
    C6.C,
    C6.D,
    C6.B,
    C6-REPOCONFIG,
    workspace-dotenv,
    workspace-settings,
    workspace-extension,
    workspace-instructions,
  ]
examples:
  python: |
    @@
     from dotenv import load_dotenv

    -load_dotenv(Path.cwd() / ".env")
    +load_dotenv(Path.home() / ".config" / "my-agent" / "env")
  typescript: |
    @@
     import dotenv from 'dotenv'

    -dotenv.config()
    +dotenv.config({ path: path.join(os.homedir(), '.config', 'my-agent', 'env') })
  go: |
    @@
     import "github.com/joho/godotenv"

     func init() {
    -	godotenv.Load()
    +	if folder, err := os.UserConfigDir(); err == nil {
    +		godotenv.Load(filepath.Join(folder, "my-agent", "env"))
    +	}
     }
  rust: |
    @@
     fn load_settings() {
    -    dotenvy::dotenv().ok();
    +    if let Some(folder) = dirs::config_dir() {
    +        dotenvy::from_path(folder.join("my-agent/env")).ok();
    +    }
     }
