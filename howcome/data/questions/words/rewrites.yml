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
