name: MSAL
language: python
packages: ['msal', 'msal_extensions']
service: azure
checked: AzureAD/microsoft-authentication-library-for-python at 7db6c2c (signatures); AzureAD/microsoft-authentication-extensions-for-python at 5a27660 (exports)
calls:
  - match: 'msal.**.{acquire_token_interactive,initiate_device_flow,initiate_auth_code_flow,acquire_token_silent*}'
    credential: { provider: azure, scopes: scopes|0, identity: operator }
  - match: 'msal.**.acquire_token_by_{authorization_code,refresh_token}'
    credential: { provider: azure, scopes: scopes|1, identity: operator }
  - match: 'msal.**.acquire_token_on_behalf_of'
    credential: { provider: azure, scopes: scopes|1, identity: caller, shortLived: true }
  - match: 'msal.**.acquire_token_for_client'
    credential: { provider: azure, scopes: scopes|0, identity: own }
  - match: 'msal_extensions.{build_encrypted_persistence,KeychainPersistence,LibsecretPersistence,FilePersistenceWithDataProtection}'
    secret: keychain
