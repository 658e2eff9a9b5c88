# Russian tax rates and thresholds. They come from public articles and help pages, not from the law's text.
# Sums are roubles and rates are percent. Under a year stands what holds from then until a later year changes it.
checked: 2027-01-02

regimes:
  usn_income: {base: income, rate: 6}
  usn_profit: {base: profit, rate: 15, minimum: 1}
  ausn_income: {base: income, rate: 8}
  ausn_profit: {base: profit, rate: 20, minimum: 3}
  osno: {base: profit, rate: 25}

# A sole trader's income tax on ОСНО: the rate on the part of a year's profit above each sum.
trader_scale: {0: 13, 2400000: 15, 5000000: 18, 20000000: 20, 50000000: 22}

# These VAT rates allow no deductions.
vat_without_deductions: [5, 7]

# Besides the fixed sum, a sole trader pays this share of the year's income above the threshold.
extra_contribution: {rate: 1, above: 300000}

years:
  2024:
    standard_vat: 20
    vat_free_income: 60000000
    vat_5_income: 250000000
    vat_7_income: 450000000
    ausn_income: 60000000
    fixed_contributions: 49500
    most_extra_contribution: 277571
  2025:
    vat_free_income: 20000000
    fixed_contributions: 53658
    most_extra_contribution: 300888
  2026:
    standard_vat: 22
    vat_5_income: 272500000
    vat_7_income: 490500000
    fixed_contributions: 57390
    most_extra_contribution: 321818
  2027:
    vat_5_income: 288250000
    vat_7_income: 518850000
    fixed_contributions: 61154
    most_extra_contribution: 342923

# When each is paid. A pair is a month and a day; the year's last payment and the extra contribution fall in the next year.
due:
  quarter_day: 28
  ausn_day: 25
  year_trader: [4, 28]
  year_company: [3, 28]
  year_trader_osno: [7, 15]
  fixed_contributions: [12, 28]
  extra_contribution: [7, 1]
