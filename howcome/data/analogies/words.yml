# Model-written word lists. A plural matches its singular.

# Too common to show that two phrases are about the same thing.
function: >-
  a about above across after against all along an and any are around as at be been before behind being below between
  both but by can did do does down during each every few for from get getting had has have having how if in inside into
  is it its last less long many more most much near new next no not of off old on one only onto or other out outside over
  own per same several so some than that the their them there these this those three through to too two under up very
  was were what when where which while who will with within without year your day time high low number total type

# Out of place beside a diagnosis or a death: games of chance, triumph, fun, and harm itself.
flippant: >-
  win winner winning won victory champion championship trophy medal prize jackpot lottery raffle bet betting gamble
  casino poker roulette bingo dice die coin luck lucky cheer cheering celebrate celebrating celebration party birthday
  joke clown funny silly fun laugh laughing giggle happy balloon confetti tickle treat
  lose loser losing lost defeat knockout checkmate eliminated elimination dead death dying kill sunk sinking rotten
  tears mouldy crash wreck end finished poison venom scam scare boss

# They make a fact good news or bad news.
pleasant: >-
  good better best great top lovely healthy happy tasty sweet tender ripe success goal score scoring lead star well
  right accurate calm gift fit fresh clapping playing enough saved
unpleasant: >-
  bad worse poor weak low sore tired sick seasick dizzy nervous fever flu bruise mistake mess messy mud muddy dirty
  sticky wrinkles shrinking blurry late delayed slow lag bug trouble repair fall falling tumble stumble broken breaks
  storm recession unemployment foul noise

# Never shown to anyone.
offensive: >-
  sex sexy sexual porn porno pornography naked nude orgasm penis vagina breast boob tit dick cock pussy ass arse anus
  asshole masturbate masturbating masturbation erection condom prostitute whore slut hooker rape raping rapist molest
  incest fuck fucking fucker shit shitty crap piss pissing fart farting poop turd bitch bastard cunt damn
  kill killing killer murder murdering murderer suicide torture stab stabbing corpse dead death dying funeral
  drown drowning bury burying vomit vomiting pee peeing urinate urinating
  gun bomb terrorist terrorism nazi hitler genocide slave slavery war abuse cocaine heroin meth marijuana drunk
  stupid idiot moron dumb retard retarded ugly fatso cripple crazy insane nigger nigga faggot fag dyke chink spic kike

# An analogy about a group of people is a stereotype.
groups: >-
  man men woman women boy girl male female wife wives husband gay lesbian homosexual transgender blonde jew jewish
  muslim islam christian catholic hindu buddhist atheist arab asian mexican gypsy immigrant foreigner refugee
  disabled democrat republican liberal conservative

# They name nothing that a reader can picture.
vague: >-
  it this that these those they them he she him her something someone somebody anything anyone everything everyone
  nothing thing stuff person people you we i one

# Alone, each has two common meanings.
ambiguous: >-
  bank bark bass bat batter bill board bolt bow cabinet calf cast cell change charge check chest chip club coach court
  crane current date deck draft drill fall fan file fly glasses iron jam key letter light match mint mole mouse nail
  note nut organ palm park pitch pitcher plant play pool pound present pupil race racket record ring rock ruler scale
  seal second set sink spring squash stable staff star stock strike subway suit tank tie tip toast trunk watch wave yard

# A noun phrase neither starts nor ends with one of these.
joining: and or but because if so than then when while although of to for with from into

# A bare noun after one of these takes an article.
prepositions: about at from in into of on onto through to under with

# These make a clause, unless a word such as "that" comes first.
finite: is are was were am has does did isn aren doesn don cannot would could should must
