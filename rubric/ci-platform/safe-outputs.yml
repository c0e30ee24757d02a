# What each of gh-aw's safe outputs does. The first match counts, and a key that matches nothing is a setting.
- { match: [noop, 'missing-*', '*report-incomplete*', 'create-missing-*'], does: [] }
- { match: ['{merge,delete}-*'], does: [post, destroy] }
- match:
    - '{create,add,update,close,remove,assign,unassign,push,submit,reply,resolve,link,hide,set,mark,upload}-*'
    - '{autofix,dispatch,call}-*'
    - '{jobs,scripts,actions}'
  does: [post]
