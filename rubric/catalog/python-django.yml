name: Django
language: python
packages: ['django', 'rest_framework', 'asgiref']
service: database
checked: django/django at 037975d2f (the mail functions) and 0ca54ac18 (routes); queries and asgiref were not checked
calls:
  - match: 'asgiref.sync.{sync_to_async,async_to_sync}'
    intrinsic: first
  - match: 'django.urls.{path,re_path}'
    route: { event: '0', handler: '1' }
  - match: 'django.core.mail.**.{send_mail,send_mass_mail,mail_admins,mail_managers,send}'
    effects: { kind: message }
  - match: ['django.db.**.cursor.execute', '?.objects.raw']
    effects: { kind: query, target: '0', parameters: params|1 }
  - match: '?.objects.{get,aget,filter,all,exclude}'
    effects: { kind: remote-read }
  - match: '?.objects.{create,acreate,bulk_create,get_or_create,update_or_create,filter.update}'
    effects: { kind: remote-write }
  - match: '?.objects.{filter,get,all}.{delete,adelete}'
    effects: { kind: remote-delete }
