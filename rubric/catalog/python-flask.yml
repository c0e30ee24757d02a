name: Flask
language: python
packages: ['flask', 'quart', 'flask_cors', 'werkzeug']
checked: pallets/flask at 2ac89889 (signatures and the default host); pallets/quart at 657bca7 and werkzeug 3.1.8 (signatures); flask_cors 6.0.2 (it has no effects); the default host of Quart’s command at 07d1b7e8c; that of `Quart.run` was not checked
calls:
  - match: '{flask,quart}.{Flask,Quart,Blueprint}.{route,get,post,put,patch,delete}'
    route: { event: rule|0 }
  - match: '{flask,quart}.{Flask,Quart,Blueprint}.add_url_rule'
    route: { event: rule|0, handler: view_func|2 }
  - match: '{flask,quart}.request.{get_json,get_data,json.get,form.get,args.get}'
    returns: event
  - match: '{flask,quart}.abort'
    intrinsic: exit
  - match: '{flask,quart}.{Flask,Quart}.run'
    listens: { host: host|0, loopback: true }
  - match: '{flask,quart}.send_file'
    effects: { kind: file-read, target: path_or_file|filename_or_io|0 }
  - match: 'werkzeug.**.{secure_filename,safe_join}'
    returns: quoted
