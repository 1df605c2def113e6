# Model-labelled: the age at which a US native speaker typically first understands each word, in its commonest sense.
# Ages above 18 are for the words of specialists. The words are those that vocabulary.py draws, less most names,
# inflections, abbreviations and obscenities.
2: >-
  bye dad me mom no peekaboo
3: >-
  again all and apple are arm at baby bad ball bath bathroom be bear bed belly big bird birthday black blue book boy
  brother bug can car cat chair christmas cold color come cup dirty door down drink duck eat eye face fingerpaint fish
  five fly food foot fun girl give go gone good goodbye green hair hand happy have he head hello help hi him home
  house hug hurt in it juice jump leg like little look love man milk mine moon more mouth name night not off ok on one
  orange out outside play please popsicle put red run sad say see she shirt shoes sister sit sleep small smile soap
  sorry star stop sun talk thank thanks that the there this three to truck two up walk want wash water wet where who
  with yeah yellow yes you
4: >-
  about afraid age always an another ant any around ask asleep away back bag beach because behind best better bigger
  body boom boot both bottom bounce bowl box bring broken brown build bus but butt butter button buy by call care
  careful catch chase chicken child chip close closed clothes cloud cook cool corn couch cover crawl cute dance day
  dinner doctor done donut downstairs draw dress drive drop dry easy eight end everyone everything fall far farm
  farmer fat father favorite feed feel feelings fight find finish floor for fox friend front funny fuzzy game gift
  giraffe glass god grandmother grass great grow haircut hamburger hear heavy helper hey high hill his hole hop how
  hurry ice if into jacket jelly keep ketchup key kick kid kindergarten kitchen knock know lady lamb last later laugh
  learn let letter lie light listen long lost lots mad make many maybe mean meat men mirror miss money monkey morning
  much myself need never new next nine noise nothing now number nut old older only or other our over owl page painting
  pancake paper park party paw peek people person phone picture pie piggyback place plane plant police policeman pool
  pop present pretend pretty prince pull push puzzle queen quiet raincoat read ready rest ride right ring road roll
  room round rub safe said same school scratch seat seven shape share sharing shopping short shoulder show shut sky
  slow smaller smell snake sneeze snow soft someone something son song soon sound spin square stairs stand start stay
  step store story straw street stuck sugar summer sunday surprise swimming tag taste teacher television ten them then
  these things think thirsty throw thumb time tiny tiptoe tired today together tomorrow tonight toothpaste top touch
  train treat trouble try turkey turn umbrella underwear undressed unzip us use very wait wake warm watch wave wear
  wheel when whisper white will win wind window winter wish witch woman word wow wrong yard yell yesterday young
5: >-
  above accident across add adult afternoon ago alive almost alone already alright also ambulance america angel ankle
  answer anymore anyone anywhere apart august baker beard beat begin beginning behave below bench bend between bit
  bogeyman born bossy bow branch breathe bright buckle building busy camera cape card carpet castle cent cheeseburger
  choose coffee colorful comfy copy corner cousin crack cradle cream cross cupboard dancer dangerous darkness daughter
  dear deep desk different digger dolphin drip driver dumb dust early earth eleven else enough erase ever everywhere
  excited eyelid fair fence fever few fill fine fit flag follow football forest forever forget free freezer friendly
  frighten garden gate gentle giant given glad gold grab grassy grocery guess guy hall hammer hang happen happily hate
  hay healthy hearing heat hero hidden higher himself holiday honeybee horn hose hour huge hundred husband indoors jar
  jingle job joke kill kind lake land large lay leader liar library life lift lightning live living lizard lock lose
  lucky mail manners map march mark married marry match may meanie melt middle might minute mistake mix most
  motorcycle must near needs net nobody november nurse ocean once others own pack pain pan panda parent parking part
  parts pass pay piano picnic piece pigtail plus point policewoman pond pot punch question quick quickly quietly
  raccoon race radio reach real refrigerator remember restaurant river robber robot rose rule sadness salty sandy save
  scooter seal second secret sell send shadow sheet shine ship shoot shot should side sign silver singer sixteen
  sleepover slowly smart smash smoke someday somewhere space speak special spot spring springtime sprinkler still
  stocking storm straight stripy stuff stupid super sweep sword tasty tea teach team terrible than third thought
  ticket tight tights times tissue tool tower town treasure truth twenty twin underneath undershirt unhappy until
  upset vacation vacuum van video voice weather web week weekend welcome which wide wild winner without wonderful wood
  world worried worry would wrap writing yourself zero
6: >-
  able accidentally ache act address agree airport alarm alien allow along amazing american anger anteater anyway army
  artist artwork attention awesome awhile ballet bank base become beer being believe bin blame board borrow boss
  bowling braid brain bravely bully cabin camp captain caring celebration center centre chance channel check cheer
  choice chop classmate clear click climbable cloth club clumsy comfortable computer correct cotton counter couple
  creamy creepy cricket crispy crumbly cuteness date daydream decide differently direction double drain during dying
  east edge either embarrassed emergency english enjoy enter evening evil exercise extra fake farthest fault fear
  fibber field fifth fifty finally fizz flash flavor flipper foam fort forward fourth fried fuss fuzz glow goal goblin
  golden goof grade granddaughter grandson greatest gross groundhog handle handsome hanger headache heal heartbeat
  henhouse highway hip hockey hog homework honest hope horrible hotel human hunger idea imagination imagine important
  instead invisible island itself jail jewelry joy joyful kickstand kingdom kneel language lazy leak least leftovers
  list littleness log loose lovable lower luck lump main makeup market marriage math meaning medium mind mostly
  motorbike muscle nasty neighborhood news newspaper noon north nosey nostril office officer often oil opening
  opposite order outdoor owner package pair palace partner path perfect perfume phonics photo planet poor pouch power
  press price probably protect proud pump quarter quite raise rattlesnake reader remind repeat return reward rich rise
  robe robin root row rush safety sale schoolboy score screen screw scrub season simple since single sir sixty skater
  slug smack smoky soldier sort speed speedy spend spoiled spook spread spy squash stage stain station stem strange
  stretch student such suddenly sunburnt sunset sweat switch taxi test themselves thirty thousand tick tightly till
  title torn tough track traffic trapped trust tube understand unlucky uphill upon upper useful vampire violet visitor
  vitamin waiter wallet waste watery weak wedding weeds weigh weight weird west whatever wherever whose wonder wooden
  wooly wriggly writer yet
7: >-
  absent accept acting action active activity actor actually adorable against allergic allowance alphabetical
  altogether antelope appear argument armhole arrest arrive attack audience author barrel battle beagle behavior
  beneath bet beware bill buffalo buttock buzzer canary carriage case cash catfish cattle cause certain character
  charge cheap cheesecake cheesy chief childhood chill christian cigarette clearly clever coach collection collie
  comfortably commercial common company complain completely connected construction container continue cost crime crowd
  crush cupid damage damp dangerously deal deck dent desert dictionary difference difficult dinky dock downtown
  drawbridge drill drizzle dull earn easel echo electric enemy energy equal escape example excellent expect expensive
  explain fact fail fairness false famous fantastic farmland female festival filthy final flatness flight flowery form
  fully further gain girlfriend gloomy grand greater grill groundball growth guard hamper hayfield headfirst health
  history hitter holy homeless honestly impatient include india injured instruction interested interesting internet
  iron jaguar jogger judge kettle kidnap killer knucklehead lane lately lava length level likely limeade lord
  loudmouth lovingly magazine male matter measure meeting member microphone mighty mile million moldy moment mood
  movement museum narrow nature niece normally northern noun omelette operation outgrow owe passenger patience patient
  peace pearl perfectly period pine pinkeye pitch planning pledge pocketknife poem possible possibly post powerful
  precious pregnant prepare prepared president private project radish raft ray reason receive recipe record reminder
  remove report rewrite riches ridiculous rod rosy royal rust sabertooth sadden saddle science search seek sense
  separate serious serve sesame several shaggy shall shore shortcut signal silence silky skull slop smartness smear
  snowbank solid soonest speech speedboat spotless starry state statue stream strength study subject suit sundown
  swampy tabletop target teen teenage telescope temperature tetherball though thoughtful thread toothy tornado total
  totally towards triple truly tune uncross understanding uniform unless unload untidy unusual upwards useless usual
  valley veterinarian view village vomit walnut wander warmth weekly willing wimp wishbone wreath wrestling
8: >-
  ability absolutely actual ad adjective adore adventurer advice agreement aid album alert almond although amazingly
  among ancient angle announce annoyingly appearance appetite applaud appreciate arithmetic aside assignment assistant
  attitude available avoid backache background banner basic batch bay beyond bitter blockhead blush bold bolt boost
  border boulder british brotherly bust cafe capital capitalize casserole certainly charcoal charming chess chime
  chuckle cigar cleverly clownish coast coaster cobwebby code coffin collector college combination combine comedy
  command compliment concentrate conductor contact controller conversation coo core course court creative crew
  criminal croaky cycle cycling dampness defeat definitely definition delicate demand demon description design details
  diagonally dibs direct directly discuss discussion disgusted dishonesty dismiss display distant division divorce
  divorced doorman doubt drug due duty education educational effort eightieth electrical electronic emotion enjoyably
  entire environment episode equipment event exchange exist expected expert explanation fabulous failure faith
  familiar fashion fastball fatty fellow fielder firm flow focus force forgiveness forth freedom freeway frostbitten
  frustrating fuel furious gecko gel ghoul grace grater gravity greatly greed greenhouse grocer groom guide guilty
  hairstylist harmless headboard honor host houseguest household however identical illness illustration image
  immediately improved improvement increase incredible incredibly injury inner instantly interest inventor irritating
  jailhouse jawbone jazz jersey journal kernel knowledge laptop laser latest launch legend limit link location
  loneliness lonesome loyal magnificent manager manner mantis marvelous mate mayor medical military mill millionaire
  miniature miracle mission model monstrous motherly mozzarella murder narrator nation national natural necessary
  nervousness nonfiction obedient offer online opinion original otherwise overjoyed packet participate payment peak
  perform performance perhaps personal physical pleasant plural position positive prankster predator prison produce
  program pronounce proper protection prove public pupil purpose rabies rap raptor rare reachable realize recliner
  recognize referee refuse regularly related release remain remaining removable request responsibility result reverse
  review rhythm ripple roughness route sales salmon sample scale scene schedule selfishness sender seriously service
  setting shellfish shin shortly similar skier skydive slightly snowboard soar southeast southern souvenir starter
  startled steel storage storminess stretcher struggle style success suggest supply support surely surface
  surprisingly survive swipe talent task teal tearfully temple text thinker thrilled tiddlywinks tide token tone topic
  toughen tour townspeople trading tradition unable unbeatable undecorated unfortunately unit unknown upright upward
  value vehicle velvet victory vision volume volunteer voting wacko website weeknight western whether within worship
  worth yearbook
9: >-
  abandon accomplished acid adjustable advance advanced advantage advertise affected agent aircraft alcohol alongside
  animated anthem apply approach approve approved arena arrangement article ashore assistance astonishing athletic
  atmosphere attacker attempt automatically average aware awkward barnacle basically beady blocker bodybuilder
  borrower boundary brace brand bristly broad calcium cancer capitol career carefree carrier cell century ceremony
  chamber claim classic clerk cloak column commander communication comparison compete concern concerned condition
  conditions confidence confident consequence consider construct content convinced corny counselor countless county
  courtyard craving crescent cruise currently dagger dashboard decorator deed defender defense definite delay
  demonstration department dependable desire determined digestion director disposable disqualified doubtful download
  dramatic dropkick drunk ease edit educated effect electrocute elsewhere emotional encyclopedia entirely estimate etc
  european eventually exaggerate examination examine expand experience experienced extreme feverish file flee flinch
  flurry foreign frequent frustration gash generally glacier glisten glory goddaughter gossip grassland grenade
  guacamole guardian guzzle hardware hatred haul hazel hazelnut headquarters highly hind horizon humanlike humbug
  humid hunch hurdle hymn identify illegal immediate incoming independent individual individually inflate info inform
  inspect instruct insult intelligence interview investigation involved jabber jalapeno joint joyously jukebox kidney
  kindliness klutz laboratory lack lavender league leathery legal lengthwise lesser limited lisp liver loan local
  lodge loft loyalty machinery major massive maximum menorah mercy meteorite method milkweed minor misery missile
  misunderstanding mobile modern moldable monopoly monument mount multiple native nauseous newsstand nick nightingale
  noticeable nursemaid nursing nutmeg observation obvious offense opera opportunity option orchestra origami
  outstanding outward pace paperweight particular patrol per percent permanently phony planter platform pointless pope
  population port practically pregnancy preheat preparation presentation pressure prevent prissy pro professor
  progress proof property provide publish puma purchase quality queasy quill quote range rate raven reaction reality
  recall recent recommend reduce reed reflect refresh regroup reject rejoice relief religious remainder remarry
  require response revenge rifle risk riverbed role roughly roundup rower royalty saber safekeeping sash scallywag
  scan scientific secretary secure selection sensible sensitive separation series shutter sill site situation skilled
  skylight slacks slash sledgehammer slender slight smidge smithereens snooper solar solo somewhat source specific
  sphere squad stableboy staff statement steakhouse steamroll stern stress strictly studio stunt summarize supervise
  surgery survivor system tangram tarp tax teasingly temporary tend term territory terror texture threat threaten
  throughout timber timing tobogganing tournament traditional transfer transport treadmill trigger troops troublesome
  twitter unacceptable unattractive unfortunate unique unite university unnecessary unpaid unpopular unsatisfied
  untouched update urine usefulness user vaccine variety vegetarian venom vent vertical violence wallaby warehouse
  washerwoman wealth wealthy weaver wedge weightless westward wilderness wingspan wisdom witchcraft worldwide worthy
  wrongdoer yoga youth zone
10: >-
  abominable abuse acceptance access accessory accurate admission afar aggressive aide albino animate annual antidote
  apiece application applied approval approximately awe backtrack barrier behold benefit betrayer bifocals blotchy
  bodily boldness bribe bulk burgundy canvas caption casual cluster clutch collectible collision combat commit
  committed committee completion complex comprehension concussion conference conflict consideration contract contrast
  contribute convenience correctable cottonmouth council credit crest criticize crosstown cud culture cyclone data
  deafening decoder deliberately departure depressed deputy desktop despite devastating development diesel disable
  disastrous distribute district document doily draft duke ecosystem edition editor effective elected elegantly
  element emotionally empress encounter environmental envy equation equipped equivalent essay essential exception
  exhaustion existence expectation experimental exposed extended extension eyeliner eyepiece facial factor falsely
  famished farsighted feline fertilize fiancee fiber fillet flashback flaw forfeit formula foundation foxy fuchsia
  fume function generation gladiator global goon governor gracious granite grant graphics grief grim handbook harpoon
  heatstroke heroism hesitant historic historical housing humble humiliating hymnal icon immigrant inaccurate industry
  influence inseparable inspire inspiring intended intention intentional international interstate invincibility isle
  issue jade jockey jot kin labor landlord largely leadership leaflet lecture lifelong limitless literally lobe
  longing longitude luau lug luxury lynx magpie margin mass mast merriment mincemeat minister mispronunciation
  missionary monarch moral morals mourn nationally network numerous observer odds ongoing oral organization
  orthodontist outerwear outraged outscore overall overcome overdress overgenerous overwhelm overwhelming painkiller
  paperwork partially particularly passerby peddle peer peninsula phase pheasant phoenix plaza plod polo possess
  postmark practical prescription presence presidential prevention prime process production professional profit
  promptly quantity racism racist radar raid rearrangement rebel recommendation recreation reference region relations
  relieve rely remembrance researcher reservation reserve resident resource respectable restate restore restricted
  richly romance rookie roundabout scraggly segment semicircular senior sequel sequence session settlement severe
  shutdown sideline similarly slab sleek snapper society softener specifically spendable spiritual starch stash static
  stench stirrup strategy stroke substance suburb supersonic supportive survey suspended sweepstakes tacky tad tassel
  tattered technology temptingly terms therefore thermostat thoughtlessly tidal toll tram translation tread
  tremendously trial typical typically underpass uninviting union unprotected unreasonable upgrade urge vapor various
  vast vertebrate victoriously villainous vinegary visualize voluntary watchfulness wearily wetland whatsoever wicker
  widely windsurf woodwork youthful zoologist
11: >-
  abandonment abolish abroad abuser acquire admirable agency agenda ail airway alcoholic algebra alliance allowable
  alpha alternative amateur ambitious amputation anonymous anvil appeal architecture assassin association atomic
  auburn authorities availability axis backdrop ballot beckon bewildered blog bobbin brawny bugler buildup burden
  calligraphy candidate carbon chairman chaos chrome civil civilian classification claustrophobic colonel colonial
  composition concept congress considerable consistent console constitution continental contrary cope corgi
  counterfeit coverage crepe critical crucifixion cultural customs darkroom deathtrap debate deceased defect
  defenselessness demolition denial detached detection digitally dismount disregard distinguish distribution
  distrustful domestic drone duplication durable eeriness efficiently effortlessness elaborate eligible emphasis
  endangerment engaging enlargement equilateral era established euro excessive execution export expose extravagant
  facility feedback fellowship firearm fleck fluorescent frank frenzy fund futon gaggle gale garment gawky geometry
  ghetto grimly gristle handler heritage herring historically hoist hologram homecoming hostile humane ideal ignorance
  illuminate impersonation income increasingly industrial inedible infectious informally inheritance inquire insincere
  inspirational insulation insurance interaction internal involvement irrigation journalism kale kitchenette lance
  landscaper lawless layout leisure likelihood literacy literature loon maidservant malt management maneuver manor
  martial medically mileage mingle minimal minimize misleading misstep mode moderate moderately mollusc monocle
  moocher mudguard mummification mutton naval navigation needlessly nettle noblewoman nonalcoholic nuclear obesity
  omen opal opposed ornamental output overgrowth overprotection ozone palindrome palomino parable payoff penalize
  pendulum plea poetic political politician politics pollutant poverty praiseworthy prejudice premiere preventable
  priestess principle prior profile province pub purchaser rabbi racial radius ration regional regrettable relevant
  religiously renewable repetitive reproduce reproduction republic resent resolve restrict resurface resurrection
  riffraff rivalry rural ruthless saintly scam scheme scholarship seamstress seizure senate sensitivity sentimental
  showstopper shrubbery significant silt sincerity skimp slate slaughter software solitary spectacle stakeout
  stationary status stock straightforward subtotal sue sufficient sugarcoat summit sunspot superbly suspension
  synagogue tapeworm tech technique tension terrain terrarium theory thievery thou thrice timeless traceable tripod
  turf typist undernourished undertow unease ungracious unison universal unlawful unmerciful unruly unwillingness
  urban utter utterly vacancy vandal vandalism vegetation verbal verbally vial vice violate vivid voluntarily wage
  weld whiskey woe wrath yield
12: >-
  abduction abrasion accommodation acidity addict administration administrator adrenaline affirmative agitation
  agonizingly alga ambassador amendment analysis apocalypse apparel artillery ascent asp autobiographer backwoodsman
  baleen barometer belittle bidder biome biracial biweekly bonanza boondocks brewer carat carbonation cautionary
  censor census cheesecloth chronicle clause cleft closure colleague combustion commentary commission commonplace
  comparable complement comply conduction confrontation coniferous considerably conspiracy constitutional constructive
  consumer context convent corporation corresponding corruption cosmonaut crackpot cremation cubicle custody debatable
  debater decency deduction defendant degrease delinquent democratic deprive detestable dictate dictatorship dignified
  diligent discharge disfigure dispatch distinction distinctive distinctly domestication dutiful dynamic echidna
  economic economy editorial electron engraver enhance epidemic equinox essentially estate exceedingly executive
  expanse expectant expertise exponent exquisitely extravagance falsehood fanfare federal fickle finalize finance
  fixture flammability flirtatious foremost foreword fortify funding furthermore gallows garnish generic genetic genre
  glacial gulch harpsichord hinder holocaust honorary humidify hybrid hype hyperventilate ibuprofen idiom immoral
  immunity impassable imply improbable impulse indecisive ineligible inevitable infamous infantry infinitely
  inflammation ingenious inhalation initiative inmate inquiry insincerity insomnia institute insufficient intake
  interracial introductory intrusion invest irk irrelevant jambalaya justified justify kaleidoscopic lactose lanyard
  latter legion lenient leper literary lyrical mademoiselle mafia makeshift manna manservant maternity median medley
  minimally ministry misinformation misinterpretation mobility mosque multimedia newsworthy nicotine nitrogen nobility
  notable notion novelty nutritionist obligated obstruct obstruction oceanography orchestral orientation overlord
  overproduction panorama pantaloon par parish parole passive peculiarity pediatric permissible persevere persist
  petty phenomenon photogenic pictorial pilgrimage platoon policy potassium precede predatory prematurely premium
  preposterously prim probation procrastinate productivity profitable proportional protestant psychologist quintet
  quotable rant ratchet realm rebelliousness reconquer redraft reform regal relatively representation repulsiveness
  retail romaine saga salvage scaffold scandal scribe seance secluded semiconscious semisolid sever severity sexual
  sham shorthand sickle sidearm skeptical slapstick sober sodium sophomore spawn specified specify stability stalemate
  stance stellar stimulation strategic stud subgroup superiority surge surveillance sync tactics takeover tenderloin
  tenor terminate thriftily throttle thus tiff tightlipped toehold trachea tradesman trainee tranquility treason trump
  tubular turret understatement understudy unearthly unmanned unquenchable uprising vacate venture verdict verify
  virtue visa vulgar wane welfare whimsical winterize workstation
13: >-
  abode abort accord activist adenoid adhere afflict alcove amend amplification anemia anther appease applicable
  archbishop archipelago aristocrat asexual assertively associative assuredly audacity bestow binge bisection
  boardroom brig brownout campaigner candid cataract categorization chide chiropractic chronic cinematic cleave clergy
  collaborative collective commerce commissioner compensation composite composure compulsive concealment condom
  confrontational conservative conspicuously conventional conviction convulsion corporate counteract courtship
  credibility crevasse crockery croon crosscheck cumbersome curricular curt cytoplasm decelerate deliverance delusion
  deploy desegregation developmental dexterity dialect diplomatic disclose divot documentation dub dysfunction
  earnestness economically elasticity eloquently elude embed embellishment empathetically equestrian ethic eulogy
  exert exosphere federation fertility fetal feudal foreseeable foresight forum freeload frump gala gall glorification
  glucose graphical grout hardtack hindrance hunker immaculate impending impersonal imprecisely inadvisable inaudibly
  incineration incorporate increment indistinct inevitably inexhaustible infatuation innovation innovative insulin
  intercontinental intermingle interstellar intimately intricate intuition ion judicial justifiable keel launder leach
  linkage lubricate mainsail maliciously mannerism manslaughter marital masonry melancholy melodrama metaphorically
  misstate mobilize modifiable modifier mortuary muse muster negotiable netherworld neutrality norm obliged offset
  omission onset operational oracle outflow overburden overexposure payroll pediatrics perception permanence
  pigmentation pilaf pillage plagiarist plantain polytheism pompous populous portfolio prelude prevail proceedings
  promenade prominently prosthetic prude psychiatry quizzical recession recuperation relapse relevance render
  resignation rickshaw rift rigidity roughage router samba sashay scampi scarab scythe sedation semiarid septic sexism
  shantytown shortsightedness silicon silicone skulk smitten soapstone soviet specification spinster spreadsheet
  standpoint statistics stylus subdue submission succession successive supplemental swineherd systematic tabloid
  tandem tentatively theorize thresh toner torrent tourniquet tract transatlantic transpiration troubleshoot twofold
  ultimatum uncommunicative unification untarnished upholsterer valedictorian velocity versatility vigil vinaigrette
  vista vodka warren watermark whimsy wholesale wholly
14: >-
  abstain accordance acutely adept adhesion aerate affiliation airworthy anatomist anticlimactic apocalyptic appointee
  armistice assimilate audacious azure bedlam belligerence belligerent bereavement besiege bilge bistro bovine braise
  brigadier bullion buzzword capitalist caraway cardiology cardiovascular catamaran chastity cinematography coagulate
  cohesive compliance conceivably congregational connectivity connotation cormorant culmination cumulatively cuneiform
  cyanide debtor deceleration defector defer deftly deftness degeneration deity delve demise deterrent diplomacy
  disclosure discrepancy disinclined draftsman dynamics eccentricity echinoderm electrolyte embargo emergent eminent
  empowerment emulate entitlement enzyme epoxy essayist exorcise explicitly extremism faux feminism fission foreboding
  foreknowledge forensic forensics formulation fortitude fragmentary garrison germicidal gilt grandeur grievous gypsum
  haemoglobin harem harrowing helix hertz homophobia hone hydraulic hydraulics hydrofoil hydrophobia hyperthermia
  idealism impassioned implementation inadvertent indenture induced infirmity interchangeability interpersonal
  interrelationship invalidate inversely jamb jurisdiction kinsman lackey lederhosen levy liability lucid mainframe
  mainstay marketable maximal meticulously micrometeorite militant mirth misrepresentation monotheism mottled mulish
  multiculturalism neurologist niche nucleolus objectively officiate optics oscillate ostracize oxidize paraphernalia
  paraplegia paunch pensive pertinent phloem photosensitive piecework pituitary plausibly polarize precariously
  precondition prepayment presumption provincial prudence publicist pungency radiologist radiology rationalize
  reaffirm regress relativity rhetorically riff rigmarole romanticize scalper seductive seminar serfdom shareholder
  sherry sitar skew sleight solubility spatially spurn stagnation statesmanship stenographer stigma stupor
  subcommittee subterranean sucrose sukiyaki suture synopsis tangent tangible tenaciously testosterone tetrahedron
  textual thesis toady travelogue trawl tribulation tribune triviality typeface unbeknownst undue ungainly upheaval
  usability vibrato wagtail wrought
15: >-
  aerodrome affable affront algorithm ambivalent amity amorous antechamber aortic arroyo asinine authoritarian
  autocratic beneficent beriberi biomass biopsy brioche bromine calamitous calcite cannabis canton carcinogen cartel
  cartographic categorically catheter chasten chutzpah clemency collateral complainant connoisseur contemptuous
  contextually contrite conveyance convoluted corolla cosign cosine countenance criterion crucible cryogenic cudgel
  culminate cupola despondency despotism diminuendo diocese domicile drover elicit elliptic embodiment embroil
  endowment epitomize ethereal exhume exorbitant exothermic expenditure extrude facilitation fascism fetter flotilla
  flux fresco garner gestate gratuitously grosbeak homogenization hydrotherapy incumbent indebtedness indelible
  indiscernible ineffectually infrastructure insidiously intangible interim kilovolt lager liaison liberalism
  liquidate macabre maladjustment mandala minimalist mysticism narcissist negation nonlinear nonpartisan nuptials
  objectify ohm omniscience opulence overtly parabola parenthetical penitent piebald pittance plausibility plover
  polyhedral polyp postnatal predominance prerequisite procure prognosis prostate psoriasis putrefy pyre quantum
  quartzite rearmament referendum reiteration repose republicanism respondent revue saltpeter sanatorium schizophrenia
  scrupulously secular sensuality sine stalwart stenography subcontract sundry supposition swami systematize
  tempestuous theta transient triage tungsten turnbuckle unidirectional utilization valuation vehemently vespers
  vindicate votive winsome workaday
16: >-
  albumen amalgamation amperage anglicize anion anthracite aquaculture arbitration aspirate ayatollah begrimed belabor
  beleaguer bromide bulwark capacitor capitulate carapace carotid causative cavalcade celiac cessation chandler
  chlorofluorocarbon choleric cloying cognizant congenital constabulary coppice corsair creditworthy curlew damask
  datum decentralization defamatory deify deliberative delineate demography denigration deoxyribose diatomic
  disenfranchisement disparate dispensation disseminate doric electrochemical ergonomics escarpment etymology
  evocative excise exemplar extracellular extradition fetid fiat gastroenterologist gastronomy genome heliotrope
  hereto hysterectomy impinge indolent infinitesimal intercession intuit irradiation irreproducible jerkin joinery
  kibbutz kismet kith kitsch lambda licensee lien limpid linchpin loquacious macadam magnanimously magnetosphere
  mastectomy metaphysical misapprehension misogyny mitigate monoculture monosaccharide nanotechnology necropolis
  nematode neurosis obi panache paramour parapet permeation phenotype polyethylene polysaccharide polyurethane
  precipitous preclude presuppose procurement proliferate proprietary purportedly quintessence radian rarefied
  repatriate requisition schmaltz scree secretariat sequester sexton sorghum stakeholder stapes subjugation sublet
  substantiation tensile thoracic transference truncation unfeigned untoward utilitarian vapid variegated veritable
  verity vestry
17: >-
  aberrant absorbance abutment acerbity adjudicator albumin ameliorate antipodes aphorism arcsine arrears arteriole
  baluster biogenesis camber colitis cortisol cronyism cyclamen deification delectation demarcate ductility efficacy
  embolism enjambment enzymatic evisceration functionary gallium gantry glasnost griot hydrolysis hyperthyroidism
  ignominy impedance lyceum macroeconomic matins matriculation obsolescence occipital olfaction oligopoly onerous
  orthography parietal peccadillo phagocytosis prefecture proselytize prospectus provost prudential psychomotor
  recalcitrance rectifier redaction resistivity rubidium sebaceous sestet sirocco specie tryptophan vainglorious
  yarrow
18: >-
  admixture anthropocentric apostasy avoirdupois bifurcation biota casein catabolic cochineal confluent connubial
  corkage dipole dysgraphia ectopic epidemiological equilibrate fascia fibrin frisson gabbro glycol gnostic hydride
  hypoxia inductance insouciance ketone lexicographic lymphoid meristem metastatic morpheme naphthalene necrotic
  neuropathy obverse patois pauperization penology perinatal pestiferous philatelic polyandry presage quisling
  refractory rumen stele tautological ulnar
19: >-
  alkyl amenorrhea apatite axillary bolus clastic collateralize collocation constitutive contumely craniotomy
  ecumenism flavonoid hemodialysis hyoid inchoate inhomogeneous innervation intron lacuna laminar lysozyme nitride
  oriel paleography parvenu perspicuity polymeric potentiometer putative receivership sedulously stellate suborn
  syllogistic tensor toroid traduce
20: >-
  alkalosis anhedonia anthropometric apparatchik apperception arginine ataxia benzodiazepine bronchospasm caudate
  dioecious dyadic dysphagia efferent endogamy idiolect lectin medullary metalanguage nasopharynx pedicle phlogiston
  polyamide proline pyrolysis rhodopsin silviculture titer
21: >-
  abomasum acetylation adenoma antiemetic clostridium desorption erythema eschatological ghrelin hermeneutic
  interlocutory moiety monopsony naloxone oncogene orogeny peneplain pleonastic pyrogen sarcolemma scaphoid vasculitis
22: >-
  allograft anthelmintic aorist aponeurosis atenolol blepharitis claudication diathesis eosinophilic hyperkalemia
  immunofluorescence leishmaniasis levodopa mesenteric nociceptive oliguria putamen pyelonephritis reticulocyte
  transaminase trophoblast
23: >-
  echinococcosis endarterectomy histiocytosis megakaryocyte myelofibrosis polymyositis ramipril spironolactone
  thromboplastin xerostomia
