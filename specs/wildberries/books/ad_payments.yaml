title: {ru: оплата рекламы со счёта, en: prepaid ads}
routes:
  - name: charges
    kind: days
    settles_days: 3
    reads:
      charges:
        call: GET /adv/v1/upd
        query: {from: $since, to: $until}
        # A charge with no time has not been debited yet.
        keep: {day: "coalesce(updTime::DATE, $today)"}
    tables:
      # Ads paid out of the sales are among the report's deductions, and bonuses cost nothing.
      money: |
        SELECT coalesce(updTime::DATE, $today) AS day, 'ads_prepaid' AS kind, -sum(updSum) AS amount, 'RUB' AS currency
        FROM charges WHERE regexp_matches(paymentType::VARCHAR, '(?i)сч[её]т') GROUP BY ALL
