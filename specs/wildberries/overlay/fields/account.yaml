GET /ping:
  note: Checks the token. WB blocks automated use.
GET /api/communications/v2/news:
  note: Needs `from` or `fromID`.
  fields:
    request:
      fromID: inclusive
    answer:
      content: text |
GET /api/v1/seller-info:
  note: Any token category works.
  fields:
    answer:
      tin: taxpayer number (INN)
GET /api/common/v1/rating:
  note: Needs the reviews category. POST /api/analytics/v2/item-rating has the rating for a personal token.
  fields:
    answer:
      valuation: the seller's rating
GET /api/common/v1/subscriptions:
  note: Empty if the seller never had Jam.
  fields:
    answer:
      since: first activation
      activationSource: 'constructor: through the tariff constructor; jam: bought directly'
GET /api/common/v1/tariff-constructor/options:
  note: Options inside a package are listed under it, not in `options`.
  fields:
    answer:
      totalCommissionRate: '% | of turnover'
      commissionRate: '% | of turnover'
      periodDuration: days | minimum term
      expiresAt: cannot be switched off sooner
      status: pending* takes effect at the next midnight
POST /api/v1/invite:
  note: 'Any section not listed as disabled is GRANTED (all but showcase and changeJam), withdrawing money included:
    list every one.'
  fields:
    request:
      code: balance includes withdrawing money; discountPrice prices and promotions; supply FBW supplies; marketplace
        own warehouses; changeJam buying Jam
      disabled: true denies the section
      phoneNumber: digits with the country code
GET /api/v1/users:
  note: Active staff, or with isInviteOnly those who have not yet accepted.
  fields:
    answer:
      phone: personal |
      email: personal |
      phoneNumber: personal |
      role: empty until the invitation is accepted
      goodsReturn: may approve returns
      disabled: 'true: the section is denied'
PUT /api/v1/users/access:
  note: Changes only the sections named.
  fields:
    request:
      disabled: true denies the section
    require: [body.usersAccesses.userId, body.usersAccesses.access]
DELETE /api/v1/user:
  note: Closes the cabinet to this user; only a new invitation brings them back.
