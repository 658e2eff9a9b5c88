name: deduction_notes
title: [Пояснения к удержаниям, Notes on deductions]
about:
  ru: Называет платежи по займу, плату за досрочный вывод и удержания незнакомого вида.
  en: Names the loan payments, early-payout fees and deductions of an unknown kind in a period.
listed: false
params:
  since: {type: date}
  until: {type: date}
labels:
  loan_principal:
    - Погашение основного долга по займу уменьшило выплату, но это не расход
    - Repaying a loan's principal reduced the payout, but is not a cost
  loan_unsplit:
    - В платежах по займу WB не отделил долг от процентов, и я не считаю их расходом, хотя проценты в них — расход
    - WB does not split these loan payments into principal and interest, so I do not count them as a cost, though any interest in them is one
  loan_interest: [Проценты по займу учтены как расход, Loan interest is counted as a cost]
  payout_fee: [Плата за досрочный вывод денег учтена как расход, The fee for an early payout is counted as a cost]
steps:
  - books: [money]
    since: $since
    until: $until
  - say: "{kind:label}: {amount:rub}."
    from: |
      SELECT kind, -sum(amount) AS amount FROM books.money
      WHERE day BETWEEN $since AND $until AND currency = 'RUB' AND (kind LIKE 'loan%' OR kind = 'payout_fee')
      GROUP BY kind HAVING sum(amount) <> 0 ORDER BY amount DESC
  - heading:
      ru: "Таких удержаний я не знаю и посчитал их расходом. Проверьте, нет ли среди них займа или аванса:"
      en: "I do not know these deductions and have counted them as costs. Check that none is a loan or an advance:"
    say: "«{reason}»: {amount:rub}"
    # Rows of one kind differ in their document numbers.
    from: |
      SELECT min(detail) AS reason, -sum(amount) AS amount FROM books.money
      WHERE kind = 'unknown' AND day BETWEEN $since AND $until AND currency = 'RUB'
      GROUP BY regexp_replace(detail, '\d+', '', 'g') HAVING sum(amount) <> 0 ORDER BY abs(sum(amount)) DESC
