POST /api/v1/invite:
  write:
    flags:
      - code: all_rights
        ru: Сотрудник получит все права, которые не закрыты явно, кроме витрины и «Джема»
        en: The user gets every right that is not denied outright, except the showcase and Jam
      - code: may_withdraw
        unless: {access: [{code: balance, disabled: true}]}
        ru: Сотрудник сможет выводить деньги
        en: The user will be able to withdraw money
    hooks_use: [isSuccess]

PUT /api/v1/users/access:
  write:
    rows: usersAccesses[].access[]
    batch: [100, 100]
    about: {user: userId, right: code}
    before: {lookup: user_rights, absent: ok}
    fields:
      disabled: {read: access.disabled}
    merge: right
    flags: [{code: rights, when: {disabled: [false]}}]
    lag_s: 5
    undo: [same]

DELETE /api/v1/user:
  write:
    about: {user: deletedUserID}
    before: {lookup: users}
    fields:
      exists: {read: exists, to: false}
    lag_s: 5
