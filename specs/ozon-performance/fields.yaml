ads:
  weeklyBudget: millionths of a rouble | "15000000" is 15 ₽
  dailyBudget: millionths of a rouble | deprecated
  budget: millionths of a rouble |
  minBids.bid: roubles |
statistics:
  expense: roubles |
  sales: roubles |
