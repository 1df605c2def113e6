name: alarm
about: You are out, and your neighbours John and Mary will call if they hear your alarm.
data_note: The example is Judea Pearl's, and the figures are those in Russell and Norvig's textbook.
target_column: Burglary
columns:
  Burglary:
    name: burglary
    kind: yes_no
    easy_name: break-in
    definition: someone getting into a home to steal
    synonyms: [burglar, burgled, break in, broke in, broke into, broken into, robbery, robbed, thief, theft, intruder]
    "yes": "yes"
    values: {"yes": a burglary, "no": no burglary}
  Earthquake:
    name: earthquake
    kind: yes_no
    definition: a sudden shaking of the ground
    synonyms: [quake, tremor, ground shook, ground shaking]
    "yes": "yes"
    values: {"yes": an earthquake, "no": no earthquake}
  Alarm:
    name: alarm
    kind: yes_no
    definition: a loud bell that warns of danger
    synonyms: [burglar alarm, siren, alarm rang, alarm sounded]
    "yes": "yes"
    values: {"yes": the alarm ringing, "no": the alarm staying quiet}
    value_synonyms: {"no": [quiet, silent]}
  JohnCalls:
    name: John's call
    kind: yes_no
    definition: a call from John, who nearly always hears the alarm but can mix it up with the phone
    synonyms: [John phoned, John rang]
    "yes": "yes"
    values: {"yes": a call from John, "no": no call from John}
  MaryCalls:
    name: Mary's call
    kind: yes_no
    definition: a call from Mary, who plays loud music and can miss the alarm
    synonyms: [Mary phoned, Mary rang]
    "yes": "yes"
    values: {"yes": a call from Mary, "no": no call from Mary}
concepts:
  possible causes:
    columns: [Burglary, Earthquake]
  the neighbours' calls:
    columns: [JohnCalls, MaryCalls]
    easy_name: the calls
