# Numbers in words.
cardinals: {
  zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
  twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19,
  twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, fourty: 40
}
ordinals: {
  zeroth: 0, first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9,
  tenth: 10, eleventh: 11, twelfth: 12, thirteenth: 13, fourteenth: 14, fifteenth: 15, sixteenth: 16,
  seventeenth: 17, eighteenth: 18, nineteenth: 19, twentieth: 20, thirtieth: 30, fortieth: 40, fiftieth: 50,
  sixtieth: 60, seventieth: 70, eightieth: 80, ninetieth: 90, hundredth: 100
}
decades: {
  twenties: 20, thirties: 30, forties: 40, fifties: 50, sixties: 60, seventies: 70, eighties: 80, nineties: 90
}
scales: {hundred: 100, thousand: 1000, million: 1000000, billion: 1000000000}
suffixes: {k: 1000, grand: 1000, m: 1000000, bn: 1000000000}
times: {once: 1, twice: 2, thrice: 3}
factor: {
  double: 2, doubled: 2, doubles: 2, doubling: 2, triple: 3, tripled: 3, triples: 3, tripling: 3, quadrupled: 4,
  halve: 0.5, halved: 0.5, halves: 0.5, halving: 0.5
}
# In per cent.
share: {half: 50, quarter: 25}
# Units that convert into each other, by their stems.
units:
  - {year: 12, month: 1}
  - {fortnight: 14, week: 7, day: 1}
  - {hour: 60, minut: 1}
  - {stone: 6350, kg: 1000, kilo: 1000, kilogram: 1000, pound: 453.6, lb: 453.6, lbs: 453.6, g: 1, gram: 1}
  - {mile: 1609344, km: 1000000, meter: 1000, metr: 1000, inch: 25.4, cm: 10, mm: 1}
