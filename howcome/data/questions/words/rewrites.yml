# Spellings that are read as other words.
cannot: can not
cant: can not
dont: do not
doesnt: does not
didnt: did not
isnt: is not
arent: are not
wasnt: was not
werent: were not
havent: have not
hasnt: has not
wont: will not
wouldnt: would not
couldnt: could not
im: i am
ive: i have
whats: what is
thats: that is
hows: how is
lets: let us
u: you
ur: your
pls: please
plz: please
thx: thanks
wanna: want to
gonna: going to
ppl: people
yr: year
yrs: years
y o: years old
vs: versus
per cent: percent
dataset: data set
f 1: f1
r 2: r2
eli 5: explain like i am 5
no one: nobody
homeowner: own home
homeowners: people who own home
jobless: unemployed
out of work: unemployed
out of a job: unemployed
without work: who are unemployed
not currently working: unemployed
childless: without children
co applicant: coapplicant
co applicants: coapplicants
co signer: cosigner
a couple of: "2"
a dozen: "12"
have a job: are employed
has a job: is employed
have jobs: are employed
with a job: who are employed
with jobs: who are employed
without a job: who are unemployed
without jobs: who are unemployed
no job: unemployed
no jobs: unemployed
got a job: were employed
had a job: were employed
found a job: were employed
lost my job: were unemployed
lost their job: were unemployed
lost their jobs: were unemployed
first time offenders: people with no prior crimes
criminal history: prior crimes
criminal record: prior crimes
criminal records: prior crimes
broken the law: committed crimes
more youthful: younger
a clean record: no prior crimes
skin color: race
skin colour: race
color of my skin: race
colour of my skin: race
gotta: have to
double check: review
home owner: own home
my own home: own home
my own house: own house
bought a home: owned a home
bought a house: owned a house
home owners: people who own home
cos: because
coz: because
cuz: because
bc: because
wat: what
wot: what
wht: what
whts: what is
hw: how
abt: about
wud: would
shud: should
r you: are you
r u: are you
y not: why not
y did: why did
y was: why was
y am: why am
y is: why is
y do: why do
whys: why is
whos: who is
theres: there is
youre: you are
theyre: they are
shouldnt: should not
hadnt: had not
aint: is not
idk: i do not know
dunno: do not know
gimme: give me
lemme: let me
tho: though
think ill: think i will
thinks ill: thinks i will
say ill: say i will
says ill: says i will
ill be: i will be
ill get: i will get
ill have: i will have
id like: i would like
by themselves: alone
by myself: alone
by himself: alone
by herself: alone
live on my own: live alone
live on their own: live alone
lives on their own: live alone
living on their own: living alone
living on my own: living alone
shy of: under
in excess of: over
upwards of: over
a decade: 10 years
one decade: 10 years
two decades: 20 years
2 decades: 20 years
half a year: 6 months
a year and a half: 18 months
trio of: "3"
a couple: a few
re offend: reoffend
re offending: reoffending
re offended: reoffended
from another country: foreign
from other countries: foreign
to label: to classify
you label: you classify
you labeled: you classified
you labelled: you classified
"# of": number of
howd: how did
whyd: why did
half an hour: 30 minutes
an hour and a half: 90 minutes
quarter of an hour: 15 minutes
only children: people with no siblings
an only child: without siblings
the number one: the top
the no 1: the top
your number one: your top
one hundredth: hundredth
what precisely: what
precisely why: why
precisely what: what
half a million: "500000"
a quarter of a million: "250000"
quarter of a million: "250000"
six figures: at least 100000
