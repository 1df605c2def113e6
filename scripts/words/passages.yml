# Model-written, each for a reader of the US grade that it stands under. They add what the books and the news lack:
# modern stories, school science, reference prose, and answers about a model's decisions.
1:
  - Tom has a red ball. He kicks it to his dog. The dog runs fast. It gets the ball! Tom is happy. They play all day.
  - The sun is hot. It helps plants grow. Plants need water too. Rain gives them water. Then they get big and green.
  - It said no. Why? You were late a lot. Next time, be on time. Then it may say yes.
2:
  - Amina wanted a mango. The tree was too tall. She asked the goat for help, but the goat was busy eating. She asked the monkey. The monkey climbed up and threw one down. Amina said thank you and gave him half.
  - Bees live in a big family. They fly from flower to flower to find food. Then they go home and make honey. They keep some to eat when it is cold outside.
  - The heat came on because the room was cold. You were home, too. If the room gets warm, the heat will turn off again.
3:
  - Frogs begin life as eggs in a pond. Each egg hatches into a tadpole, which has a tail and swims like a fish. After a few weeks it grows legs. Its tail gets shorter, and soon it can hop onto land.
  - The answer was no. The biggest reason is that you paid late three times. Most people who get a yes always pay on time. Your job helped a bit, but not enough.
  - The computer thinks this is a picture of a zebra. It looked mostly at the stripes. The grass in the back did not matter much.
4:
  - The moon does not make its own light. What we see is sunlight bouncing off it. As the moon travels around the Earth, we see different amounts of its bright side. That is why its shape seems to change during the month.
  - Your chance of getting sick is higher than usual. The main reason is the sugar in your blood, which is quite high. Your weight counted too. Being young helped you. A doctor can explain what to do next.
  - Maya had practiced the song for weeks, but her hands still shook as she walked on stage. She took a deep breath and looked for her grandfather in the crowd. When she spotted his silly orange hat, she grinned and began to play.
5:
  - A volcano is an opening in the Earth's crust. Deep underground, it is so hot that rock melts. When pressure builds up, the melted rock is pushed to the surface, where it is called lava. Over many years, layers of cooled lava can form a mountain.
  - This customer will probably leave. The main reason is that they pay month by month, so they can stop at any time. Their bill is also higher than average. They have stayed for two years, which makes leaving a little less likely.
6:
  - Your brain keeps working while you sleep. Scientists have discovered that it replays the things you learned during the day, which helps to store them as memories. In one experiment, children who slept after a lesson remembered more than those who stayed awake.
  - The loan was turned down, mainly because you owe about twice as much as most people who apply. Two missed payments also counted against you. Your steady income was in your favor, but it wasn't enough to change the result.
7:
  - The Silk Road was a network of trade routes that connected China with the Middle East and Europe. Merchants carried silk, spices and precious metals across deserts and mountains. Ideas and religions spread along the same routes, and so did diseases.
  - Antibiotics are medicines that kill bacteria. However, a few bacteria may survive the treatment and multiply. Over time, this can produce infections that are resistant, which means that the usual medicines no longer work against them.
8:
  - A battery stores chemical energy and converts it into electricity. It contains two electrodes separated by a substance called an electrolyte. When the battery is connected to a circuit, a chemical reaction causes electrons to flow from one electrode to the other.
  - The application was declined mainly because of its payment history, which includes five missed payments in two years. The amount requested is also large compared with your income. Reducing the loan by a third would be enough to raise your score above the limit for approval.
9:
  - Inflation is a general increase in the prices of goods and services over time. When it is high, each unit of currency buys less, and people's savings lose value. Central banks usually respond by raising interest rates, which discourages borrowing and reduces demand.
  - Neurons communicate across tiny gaps called synapses. When an electrical signal reaches the end of one neuron, it triggers the release of chemicals that attach to receptors on the next. Researchers believe that learning strengthens some of these connections while weakening others.
10:
  - The model estimates a high risk of diabetes, chiefly because the patient's glucose reading is well above the typical range. Body mass index contributes a smaller amount in the same direction. The estimate reflects patterns in historical data and should not be interpreted as a diagnosis.
  - Feudalism was a combination of legal and military customs that structured society in medieval Europe. A lord granted land to a vassal, who in return pledged loyalty and military service. The system declined as monarchs established professional armies and centralized their administration.
11:
  - Ocean acidification is the ongoing decrease in the pH of seawater, caused by the absorption of carbon dioxide from the atmosphere. The resulting decline in carbonate ions impairs the ability of corals, molluscs and some plankton to build their skeletons, with consequences for entire marine ecosystems.
12:
  - The principal factor is the applicant's debt burden, which substantially exceeds that of comparable borrowers and is strongly associated with default. Employment stability partly offsets this, although the estimated probability of repayment remains below the threshold that the lender requires.
  - An operating system allocates a computer's resources among competing processes. Its kernel schedules access to the processor, maintains the mapping between virtual and physical memory, and mediates all communication with peripheral devices, so that applications remain isolated from one another.
13:
  - Judicial review is the authority of a court to invalidate legislation or executive action that it deems incompatible with a constitution. Its legitimacy is contested, since it permits unelected judges to override the preferences of democratic majorities, and jurisdictions differ considerably in its scope.
14:
  - Oxidative phosphorylation is the metabolic pathway in which enzymes of the inner mitochondrial membrane transfer electrons from reduced substrates to oxygen. The energy liberated establishes a proton gradient, whose dissipation through a rotary enzyme drives the synthesis of adenosine triphosphate.
  - The classifier's accuracy is misleading because the classes are imbalanced. Recall on the minority class is considerably lower than precision, and the predicted probabilities are poorly calibrated, which suggests that the threshold should be selected by cross-validation.
15:
  - In a semiconductor, doping introduces impurity states within the band gap, shifting the Fermi level towards the conduction or valence band. At a junction between oppositely doped regions, carrier diffusion produces a depletion layer whose electrostatic potential opposes further recombination.
16:
  - Shapley values decompose the deviation of the predicted probability from the baseline into additive feature attributions. They are estimated by permutation sampling against the marginal distribution, so correlated covariates may be evaluated at implausible combinations, and standard errors are reported accordingly.
  - Promissory estoppel renders a gratuitous undertaking enforceable notwithstanding the absence of consideration, provided that the promisee has relied upon it to his detriment and that it would be inequitable to permit the promisor to resile from the representation.
17:
  - Persistent hyperglycaemia promotes non-enzymatic glycation of endothelial proteins and attenuates nitric oxide signalling, precipitating the microvascular dysfunction that underlies retinopathy, nephropathy and peripheral neuropathy in patients with inadequate glycaemic control.
18:
  - Under heteroscedasticity the least-squares estimator remains unbiased but is no longer asymptotically efficient, and the conventional covariance estimator is inconsistent, so inference requires a sandwich estimator or a wild bootstrap that preserves the conditional variance of the residuals.
