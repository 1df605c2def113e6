# Pieces that composing.py makes conditions and changes of. Model-written. "a/b" is a choice, and "_" a space inside one.
# NAME and VALUE are words for a column and a value, ROWS for the rows, N and M are numbers, and "~" is the column's link.
# "<WHAT:FORM:ROLE>" is one of the column's predicates, in that form of its verb, with that role. WHAT is `value`, `more`, `less` or
# `lacked`, or what takes the place of a predicate's number: `bound`, `to`, `plus` or `minus`.

bound:
  - over/above/more_than/greater_than/higher_than/larger_than/exceeding/in_excess_of/beyond/>/north_of [N|f ~>]
  - under/below/less_than/lower_than/smaller_than/fewer_than/beneath/</short_of [N|f ~<]
  - at_least/no_less_than/not_less_than/not_below/not_under/greater_than_or_equal_to/equal_to_or_above/>=/a_minimum_of/no_fewer_than [N|f ~>=]
  - at_most/no_more_than/not_more_than/not_above/not_over/less_than_or_equal_to/up_to/<=/no_higher_than/not_exceeding/no_greater_than [N|f ~<=]
  - "[N|f ~>=] or_more/or_higher/or_above/and_up/and_over/plus/+/or_greater/and_above/or_over"
  - "[N|f ~<=] or_less/or_lower/or_below/and_under/or_fewer/or_under/and_below"
  - under/below/less_than a_value_of/a_level_of/the_figure_of [N|f ~<]
  - over/above/more_than a_value_of/a_level_of/the_figure_of [N|f ~>]
  - equal_to/exactly/precisely/=/ [N|f ~=]
  - between [N|f ~>=] and [M|f ~<=]
  - from/ [N|f ~>=] to/- [M|f ~<=]
  - over/above/greater_than/more_than [N|f ~>] and/but under/below/less_than [M|f ~<]
age:
  - over/above/past [N|f ~>]
  - under/below [N|f ~<]
  - "[older|~] than [N|f ~>]"
  - "[younger|~] than [N|f ~<]"
  - no/not [older|~] than [N|f ~<=]
  - no/not [younger|~] than [N|f ~>=]
  - "[aged|~] BOUND"
  - BOUND [years_old/years_of_age|~]
  - "[N|f ~>=] or [older|~]"
  - "[N|f ~<=] or [younger|~]"
  - between [N|f ~>=] and [M|f ~<=]
  - between the [ages|~] of [N|f ~>=] and [M|f ~<=]

# What follows "people".
number:
  - with/with_a/who_have/that_have_a/having [NAME|~] of/ BOUND
  - whose/where/where_the/for_whom [NAME|~] is/was/ BOUND
  - with/who_have/that_had BOUND [NAME|~]
  - with/whose [NAME|~] levels/values/figure BOUND
years:
  - who_are/that_are// AGE
value:
  - whose/where/where_the/with [NAME|~] is/=/equal_to/ [VALUE|f ~=@]
  - whose/where [NAME|~] is_not/isn't/is_anything_but [VALUE|f ~!=@]
  - in/who_are/with/on/from/that_are/for [VALUE|f ~=@]
  - not_in/who_are_not/who_aren't/outside/other_than/except/apart_from [VALUE|f ~!=@]
  - in/who_are/with/who_are_either [VALUE|f ~=@] or [OTHER|f ~=@@]
flag:
  - with/with_a/who_have/that_have/who_are/who_have_a [NAME|f ~=@]
  - without/without_a/with_no/who_don't_have/who_have_no/who_are_not/who_do_not_have_a/lacking [NAME|f ~!=@]
  - where/whose [NAME|f ~=@] is true/yes/set
  - where/whose [NAME|f ~!=@] is false/no/not_set
lacked:
  - who <lacked:present:f>
  - with [LACKED|?] over/under [N|f ?>]
number worded:
  - who/that <bound:present:f>
  - who/that <bound:past:f>
  - <bound:ing:f>
value worded: &worded
  - who/that <value:present:f>
  - who/that <value:present:f>
  - who/that <value:past:f>
  - who/that <value:dont:f>
  - <value:ing:f>
flag worded: *worded
rows: [people/those/ROWS/ROWS/ROWS/individuals/instances/data_points/everyone/anyone/the_ones/cases/someone/folks/records/the_ROWS]

# What follows "if".
number change:
  - WHOSE [NAME|~] was/were/went_to/rose_to/dropped_to/became/was_set_to/came_down_to/went_up_to/was_only/was_just [N|c ~=]
  - WHOSE [NAME|~] went_up/rose/increased/was_raised/grew/were_increased/climbed/was_higher by [AMOUNT|c ~+]
  - WHOSE [NAME|~] went_down/fell/decreased/was_lowered/dropped/were_reduced/was_cut/shrank/was_lower by [AMOUNT|c ~-]
  - WHOSE [NAME|~] was/were [AMOUNT|c ~+] higher/more/greater/larger
  - WHOSE [NAME|~] was/were [AMOUNT|c ~-] lower/less/smaller
  - WHO increased/raised/upped/boosted/bumped_up WHOSE [NAME|~] by [AMOUNT|c ~+]
  - WHO decreased/lowered/reduced/cut/brought_down WHOSE [NAME|~] by [AMOUNT|c ~-]
  - WHO set/changed/raised/lowered/increased/reduced/got/brought WHOSE [NAME|~] to [N|c ~=]
  - WHO added [AMOUNT|c ~+] to WHOSE [NAME|~]
  - WHO took/knocked/subtracted/shaved [AMOUNT|c ~-] off/from WHOSE [NAME|~]
  - WHO had [AMOUNT|c ~+] more/extra/additional [NAME|~]
  - WHO had [AMOUNT|c ~-] less/fewer [NAME|~]
  - WHO had/got/did/took only/just/about// [N|c ~=] [NAME|~]
  - WHOSE [NAME|~] went from M to [N|c ~=]
  - WHOSE [NAME|~] was [N|c ~=] instead_of/rather_than M
  - WHOSE [NAME|~] was/ [doubled/halved/tripled|c ~*]
years change:
  - WHO were [AMOUNT|c ~+] years [older|~]
  - WHO were [AMOUNT|c ~-] years [younger|~]
value change:
  - WHOSE [NAME|~] was/were/changed_to/was_switched_to/became [VALUE|c ~=@]
  - WHO were/switched_to/moved_to/went_for/had/chose [VALUE|c ~=@] instead/
  - WHO were/had [VALUE|c ~=@] rather_than/instead_of/and_not OTHER
flag change:
  - WHO had/got/added/had_a/got_a/took_up/did_have [NAME|c ~=@]
  - WHO had_no/didn't_have/dropped_the/gave_up/stopped/lost_the/got_rid_of/no_longer_had/removed/went_without/quit [NAME|c ~!=@]

lacked change:
  - WHO <lacked:past:c>
  - WHOSE [LACKED|?] was [N|c ?=]
number change worded:
  - WHO <to:past:c>
  - WHO <to:past:c>
  - WHO <to:present:c>
  - WHO <plus:past:c>
  - WHO <minus:past:c>
value change worded:
  - WHO <value:past:c>
  - WHO <value:past:c> instead/
  - WHO <value:present:c>
flag change worded:
  - WHO <value:past:c>
  - WHO <value:present:c>
  - WHO <value:didnt:c>
  - WHO stopped/quit/gave_up <value:stopped:c>

# One of several in a list.
number item:
  - "[NAME|~] of/:/=/is/// [N|c ~=]"
  - "[N|c ~=] [NAME|~]"
years item:
  - "[N|c ~=] [years_old/year_old/yo/y_o|~]"
value item:
  - "[VALUE|c ~=@]"
  - "[NAME|~] is/:/ [VALUE|c ~=@]"
number item worded: ["<to:third:c>"]
value item worded: ["<value:third:c>"]
flag item worded: ["<value:third:c>", "<value:dont:c>"]
lacked item: ["<lacked:third:c>"]
flag item:
  - has/with/ [NAME|c ~=@]
  - no/without/not [NAME|c ~!=@]

# What follows "I".
number fact: ["have [N|c ~=] [NAME|~]", "have good/decent/low/high/plenty_of/hardly_any [NAME|~]"]
years fact: ["am [N|c ~=]", "am nearly/only/over [N|c ~=] years_old/"]
value fact: ["am/have [VALUE|c ~=@]"]
flag fact: ["have/have_a/have_no/never_had [NAME|c ~=@]"]
lacked fact: ["<lacked:present:c>"]
number fact worded: ["<to:present:c>"]
value fact worded: ["<value:present:c>"]
flag fact worded: ["<value:present:c>", "<value:dont:c>"]

case:
  - case/row/id/number/data_point/instance/ONE/ONE/ONE/record/the_ONE_with_id/sample/#//// [ID|case]

# Said before a question, and asking for nothing.
aside:
  - "I got/had a letter/call/message about this on_Monday/last_week/this_morning/3_days_ago"
  - "my sister/neighbour/son/friend/boss told/asked me to ask/check/try_this"
  - "I have been waiting/on_hold for 20/40/45 minutes"
  - "I've been with you/them for 9/12/30 years"
  - "I'm not very good with computers/numbers/these_things"
  - "nobody at the office/desk/branch could/would tell me"
  - "this is the second/third time I have asked/written"
  - "my wife/husband/mum/dad is worried/furious/asking about it"
  - "I've got a meeting/call/review in 5/10 minutes"
  - "we are driving/going to my aunt's/brother's in Leeds/Denver/Perth tomorrow/on_Friday"
  - "sorry to bother you again/so_late/"
  - "I have a customer/caller/parent on the phone/line"
  - "I couldn't sleep last night over this"
  - "my granddaughter/nephew set this up for me"
  - "it's my birthday/anniversary next week, I'll be 40/70/81"
  - "honestly I think it's all a bit silly/unfair/odd"
  - "I did everything they told/asked me to"
  - "the dog/baby/kettle is going mad here so I'll be quick"
  - "I'm writing a report/note for the board/committee/auditor"
  - "just curious/wondering/checking"
  - "different/new/another idea/question/thought"
  - "unrelated/separately/by_the_way"
  - "thanks, that's useful/interesting/clear"
  - "oh dear/no/wow, that's not what I expected/hoped"
  - "this is a joke/ridiculous/mad"
  - "I had 2/3 goes at the form already"
  - "my mate/colleague got a different answer and we do everything the same"
  - "we were short of staff/time/money that week"
  - "I only have a minute/moment"
  - "bear with me, my English is not good"
# Said before a question, to drop the what-ifs.
reset:
  - "forget/scrap/ignore/drop that/all_that/those_changes/the_scenarios/the_what-ifs"
  - "ok/right/no, forget/scrap/ignore/drop/clear that/all_that/those_changes/the_scenarios/it"
  - "never mind that/all_that/"
  - "start over/again/afresh"
  - "back to reality/the_real_figures/normal/the_real_data"
  - "reset/clear everything/it/"
