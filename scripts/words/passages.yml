# Model-written, each for a reader of the US grade that it stands under. They add what the books and the news lack:
# modern stories, school science, reference prose, and answers about a model's decisions.
1:
  - >-
    Tom has a red ball. He kicks it to his dog. The dog runs fast. It gets the ball! Tom is happy. They play all day.
  - >-
    The sun is hot. It helps plants grow. Plants need water too. Rain gives them water. Then they get big and green.
  - >-
    It said no. Why? You were late a lot. Next time, be on time. Then it may say yes.
2:
  - >-
    Amina wanted a mango. The tree was too tall. She asked the goat for help, but the goat was busy eating. She asked
    the monkey. The monkey climbed up and threw one down. Amina said thank you and gave him half.
  - >-
    Bees live in a big family. They fly from flower to flower to find food. Then they go home and make honey. They
    keep some to eat when it is cold outside.
  - >-
    The heat came on because the room was cold. You were home, too. If the room gets warm, the heat will turn off
    again.
  - >-
    Kofi's mother sent him to the market. "Buy bread and come straight home," she said. On the way he met Abena. They
    played by the river until the sun went down. When Kofi got to the market, all the bread was gone. What would he
    tell his mother?
3:
  - >-
    Frogs begin life as eggs in a pond. Each egg hatches into a tadpole, which has a tail and swims like a fish. After
    a few weeks it grows legs. Its tail gets shorter, and soon it can hop onto land.
  - >-
    The answer was no. The biggest reason is that you paid late three times. Most people who get a yes always pay on
    time. Your job helped a bit, but not enough.
  - >-
    The computer thinks this is a picture of a zebra. It looked mostly at the stripes. The grass in the back did not
    matter much.
  - >-
    Thabo and Naledi woke up early and ran to their grandmother's hut. She was already cooking porridge over the fire,
    and she told them that if they fetched some water and fed the chickens, she would take them to see the new baby
    goats that had been born in the night.
4:
  - >-
    The moon does not make its own light. What we see is sunlight bouncing off it. As the moon travels around the
    Earth, we see different amounts of its bright side. That is why its shape seems to change during the month.
  - >-
    Your chance of getting sick is higher than usual. The main reason is the sugar in your blood, which is quite high.
    Your weight counted too. Being young helped you. A doctor can explain what to do next.
  - >-
    Maya had practiced the song for weeks, but her hands still shook as she walked on stage. She took a deep breath
    and looked for her grandfather in the crowd. When she spotted his silly orange hat, she grinned and began to play.
  - >-
    Grandpa had promised that if the snow held until Saturday he would get the old sleigh out of the barn and drive us
    all over to the mill pond, and so every morning that week we ran to the window as soon as we were awake, to make
    sure that it had not melted in the night.
5:
  - >-
    A volcano is an opening in the Earth's crust. Deep underground, it is so hot that rock melts. When pressure builds
    up, the melted rock is pushed to the surface, where it is called lava. Over many years, layers of cooled lava can
    form a mountain.
  - >-
    This customer will probably leave. The main reason is that they pay month by month, so they can stop at any time.
    Their bill is also higher than average. They have stayed for two years, which makes leaving a little less likely.
  - >-
    Have you ever wondered why you feel dizzy after spinning around? The answer is inside your ears! Each ear has
    three tiny tubes filled with liquid. When you spin, the liquid spins too. When you stop, it keeps moving for a
    while, so your brain thinks that you are still turning.
6:
  - >-
    Your brain keeps working while you sleep. Scientists have discovered that it replays the things you learned during
    the day, which helps to store them as memories. In one experiment, children who slept after a lesson remembered
    more than those who stayed awake.
  - >-
    The loan was turned down, mainly because you owe about twice as much as most people who apply. Two missed payments
    also counted against you. Your steady income was in your favor, but it wasn't enough to change the result.
  - >-
    A glacier is a large body of ice that moves slowly over land. Glaciers form where more snow falls in winter than
    melts in summer. The snow is pressed into ice by its own weight. Most glaciers are found near the poles or on high
    mountains. They hold most of the world's fresh water.
7:
  - >-
    The Silk Road was a network of trade routes that connected China with the Middle East and Europe. Merchants
    carried silk, spices and precious metals across deserts and mountains. Ideas and religions spread along the same
    routes, and so did diseases.
  - >-
    Antibiotics are medicines that kill bacteria. However, a few bacteria may survive the treatment and multiply. Over
    time, this can produce infections that are resistant, which means that the usual medicines no longer work against
    them.
  - >-
    Some of the smallest living things in the soil do the most important jobs. Bacteria and fungi break down dead
    leaves and release nutrients that plants need. We wanted to find out whether drought changes this process, so we
    buried bags of leaves in wet and dry fields and weighed them again after six months.
8:
  - >-
    A battery stores chemical energy and converts it into electricity. It contains two electrodes separated by a
    substance called an electrolyte. When the battery is connected to a circuit, a chemical reaction causes electrons
    to flow from one electrode to the other.
  - >-
    The application was declined mainly because of its payment history, which includes five missed payments in two
    years. The amount requested is also large compared with your income. Reducing the loan by a third would be enough
    to raise your score above the limit for approval.
  - >-
    A computer virus is a program that copies itself into other programs without the user's permission. Some viruses
    only display messages, while others delete files or steal information. They usually spread through email
    attachments or downloads. Antivirus software detects them by searching for known patterns of code.
9:
  - >-
    Inflation is a general increase in the prices of goods and services over time. When it is high, each unit of
    currency buys less, and people's savings lose value. Central banks usually respond by raising interest rates,
    which discourages borrowing and reduces demand.
  - >-
    Neurons communicate across tiny gaps called synapses. When an electrical signal reaches the end of one neuron, it
    triggers the release of chemicals that attach to receptors on the next. Researchers believe that learning
    strengthens some of these connections while weakening others.
  - >-
    The immune system must distinguish the body's own cells from invaders. It does this using proteins called
    receptors, which recognize molecules known as antigens. In autoimmune diseases this recognition fails, and immune
    cells attack healthy tissue. Researchers are testing whether particular gut bacteria influence the risk of these
    disorders.
10:
  - >-
    The model estimates a high risk of diabetes, chiefly because the patient's glucose reading is well above the
    typical range. Body mass index contributes a smaller amount in the same direction. The estimate reflects patterns
    in historical data and should not be interpreted as a diagnosis.
  - >-
    Feudalism was a combination of legal and military customs that structured society in medieval Europe. A lord
    granted land to a vassal, who in return pledged loyalty and military service. The system declined as monarchs
    established professional armies and centralized their administration.
  - >-
    The Hanseatic League was a commercial and defensive association of merchant guilds and towns in northern Europe.
    Led by Lübeck, it dominated Baltic trade from Novgorod to Bruges for three centuries. Its members enjoyed toll
    privileges and maintained their own courts. The League declined with the rise of Sweden and the Dutch Republic.
11:
  - >-
    Ocean acidification is the ongoing decrease in the pH of seawater, caused by the absorption of carbon dioxide from
    the atmosphere. The resulting decline in carbonate ions impairs the ability of corals, molluscs and some plankton
    to build their skeletons, with consequences for entire marine ecosystems.
  - >-
    The Treaty of Karlowitz concluded the war between the Ottoman Empire and the Holy League. Under its terms the
    Porte ceded Hungary and Transylvania to the Habsburgs, Podolia to Poland, and the Morea to Venice. The settlement
    marked the first substantial Ottoman territorial concession and established Austria as the dominant power on the
    Danube.
12:
  - >-
    The principal factor is the applicant's debt burden, which substantially exceeds that of comparable borrowers and
    is strongly associated with default. Employment stability partly offsets this, although the estimated probability
    of repayment remains below the threshold that the lender requires.
  - >-
    An operating system allocates a computer's resources among competing processes. Its kernel schedules access to the
    processor, maintains the mapping between virtual and physical memory, and mediates all communication with
    peripheral devices, so that applications remain isolated from one another.
  - >-
    The Seleucid kingdom emerged from the partition of Alexander's empire among the Diadochi. From Antioch and
    Seleucia its rulers governed Syria, Mesopotamia and Bactria through satraps. Antiochus III briefly restored its
    eastern provinces, but his defeat at Magnesia and the indemnity imposed at Apamea left it exposed to Parthian
    encroachment.
  - >-
    A transistor is a semiconductor device used to amplify or switch signals. It has at least three terminals. A
    voltage applied to one pair of terminals controls the current through another pair. Field-effect transistors have
    a gate, a source and a drain. They are the basic components of integrated circuits, including microprocessors and
    memory.
13:
  - >-
    Judicial review is the authority of a court to invalidate legislation or executive action that it deems
    incompatible with a constitution. Its legitimacy is contested, since it permits unelected judges to override the
    preferences of democratic majorities, and jurisdictions differ considerably in its scope.
  - >-
    A hash function maps data of arbitrary size to values of fixed size. The values are used to index a table.
    Collisions occur when distinct keys map to the same value, and are resolved by chaining or by open addressing.
    Cryptographic hash functions must additionally be infeasible to invert, which makes them suitable for
    authentication protocols.
  - >-
    The armature is carried on a spindle which turns in gun-metal bearings bolted to the bed plate. At one end is
    keyed a pinion gearing with the spur wheel on the countershaft, and at the other is the commutator, the segments
    of which are insulated with mica. The brushes are held in a rocker, so that their lead may be varied with the
    load.
  - >-
    His Majesty's Government cannot admit the contention that the measures adopted by the belligerents absolve them
    from the obligations of the Convention. They would observe that the right of visit and search has never been held
    to justify the destruction of neutral vessels, and they must reserve their claim to full reparation in respect of
    the cargoes in question.
14:
  - >-
    Oxidative phosphorylation is the metabolic pathway in which enzymes of the inner mitochondrial membrane transfer
    electrons from reduced substrates to oxygen. The energy liberated establishes a proton gradient, whose dissipation
    through a rotary enzyme drives the synthesis of adenosine triphosphate.
  - >-
    The classifier's accuracy is misleading because the classes are imbalanced. Recall on the minority class is
    considerably lower than precision, and the predicted probabilities are poorly calibrated, which suggests that the
    threshold should be selected by cross-validation.
  - >-
    The filtrate is acidulated with hydrochloric acid and evaporated to dryness on the water bath. The residue is
    taken up with alcohol, and the potassium precipitated as the platinic salt, which is washed, dried and weighed.
    Should sulphates be present, they must first be removed with baryta, an excess of the reagent being carefully
    avoided.
  - >-
    The valve chest is cast in one piece with the cylinder, and the ports are so proportioned that the cut-off may
    take place at any point between one-fifth and three-fourths of the stroke, the eccentric rod being coupled to a
    slotted link whose position is determined by the governor, while the exhaust passes through a jacket to the
    surface condenser.
15:
  - >-
    In a semiconductor, doping introduces impurity states within the band gap, shifting the Fermi level towards the
    conduction or valence band. At a junction between oppositely doped regions, carrier diffusion produces a depletion
    layer whose electrostatic potential opposes further recombination.
  - >-
    An isomorphism is a bijective homomorphism. Two groups are isomorphic if such a mapping exists between them. The
    kernel of any homomorphism is a normal subgroup, and the quotient by the kernel is isomorphic to the image. Every
    finite abelian group decomposes as a direct sum of cyclic groups of prime-power order.
16:
  - >-
    Shapley values decompose the deviation of the predicted probability from the baseline into additive feature
    attributions. They are estimated by permutation sampling against the marginal distribution, so correlated
    covariates may be evaluated at implausible combinations, and standard errors are reported accordingly.
  - >-
    Promissory estoppel renders a gratuitous undertaking enforceable notwithstanding the absence of consideration,
    provided that the promisee has relied upon it to his detriment and that it would be inequitable to permit the
    promisor to resile from the representation.
17:
  - >-
    Persistent hyperglycaemia promotes non-enzymatic glycation of endothelial proteins and attenuates nitric oxide
    signalling, precipitating the microvascular dysfunction that underlies retinopathy, nephropathy and peripheral
    neuropathy in patients with inadequate glycaemic control.
18:
  - >-
    Under heteroscedasticity the least-squares estimator remains unbiased but is no longer asymptotically efficient,
    and the conventional covariance estimator is inconsistent, so inference requires a sandwich estimator or a wild
    bootstrap that preserves the conditional variance of the residuals.
