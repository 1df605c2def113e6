name: heating
about: It decides when a home's heating comes on.
field: energy
data_note: The readings are generated for this demo, so none is from a real home.
subject: {one: reading, many: readings, decided: the heating}
id_column: time
target_column: heating
target:
  name: heating
  kind: category
  easy_name: heat
  definition: whether the heating runs
  synonyms: [heater, boiler, furnace, radiators]
  values: {off: switched off, on: switched on}
outcomes:
  off:
    name: switched off
    verb: be switched off
    noun: being switched off
    synonyms: [turned off, turn off, switch off, go off, went off, stay off, stayed off, heating off]
  on:
    name: switched on
    verb: be switched on
    noun: being switched on
    synonyms: [turned on, turn on, switch on, come on, came on, heating on, running]
decides: true
columns:
  room_temperature:
    name: room temperature
    unit: °C
    easy_name: warmth inside
    definition: how warm it is indoors
    synonyms: [indoor temperature, inside temperature, indoors, inside, room]
    quantity: false
  wanted_temperature:
    name: thermostat setting
    unit: °C
    easy_name: warmth you asked for
    definition: how warm the home is meant to be
    synonyms: [thermostat, setting, set point, target temperature, wanted temperature, dial]
    changed_by: choice
    quantity: false
  outside_temperature:
    name: outside temperature
    unit: °C
    easy_name: warmth outside
    definition: how warm it is outdoors
    synonyms: [outdoor temperature, outside, outdoors]
    quantity: false
    change: never
  wind_speed:
    name: wind speed
    unit: km/h
    easy_name: wind
    definition: how hard the wind blows
    synonyms: [wind, windy, breeze]
    change: never
  sky:
    name: sky
    kind: category
    easy_name: sky
    definition: the sun, cloud or rain overhead
    synonyms: [cloud cover]
    values: {sunny: sunny, clear_night: clear and dark, cloudy: cloudy, rainy: rainy}
    value_synonyms:
      sunny: [sun, sunshine, bright]
      clear_night: [clear night, starry]
      cloudy: [clouds, overcast, grey]
      rainy: [rain, raining, wet]
    change: never
  people_home:
    name: people at home
    kind: count
    easy_name: people at home
    definition: how many people are in the house
    synonyms: [people, at home, occupants, occupancy, anyone home]
    change: never
  window_open:
    name: window
    kind: yes_no
    easy_name: window
    definition: whether any window is open
    synonyms: [windows, open window]
    values: {yes: having a window open, no: keeping the windows shut}
    statements: {yes: a window is open, no: the windows are shut}
    value_synonyms:
      yes: [open, opened]
      no: [shut, closed, close]
    changed_by: choice
    yes: yes
  hour:
    name: hour of the day
    easy_name: time of day
    definition: the time on a 24-hour clock
    synonyms: [time of day]
    quantity: false
    change: never
  power_price:
    name: price of power
    kind: category
    easy_name: cost of power
    definition: what electricity costs at that hour
    synonyms: [tariff, electricity price, energy price, price]
    values: {normal: normal, peak: high}
    value_synonyms:
      normal: [cheap, low, off-peak]
      peak: [expensive, dear, peak]
    follows: [hour]
    change: never
concepts:
  comfort:
    columns: [room_temperature, wanted_temperature]
    easy_name: warmth of the room
    definition: how warm the room is, next to how warm it should be
  weather:
    columns: [outside_temperature, wind_speed, sky]
    easy_name: weather
    definition: what it is like outside
  daily routine:
    columns: [people_home, hour]
    easy_name: way the day goes
    definition: who is at home, and when
  energy saving:
    columns: [window_open, power_price]
    easy_name: plan to waste less
    definition: not heating when it would be wasted or cost a lot
