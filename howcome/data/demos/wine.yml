# The table has no units, so the card has none.
name: wine
about: It tells from a chemical analysis which of three Italian wines a sample is.
field: chemistry
data_note: The 178 samples are real, from the UCI Wine data (Forina and others, CC BY 4.0) that scikit-learn ships.
subject: {one: sample, many: samples}
default_case: 43
target_column: wine
target:
  name: kind of wine
  kind: category
  easy_name: kind of wine
  definition: which of the three wines it is
  synonyms: [wine, cultivar, variety, grape]
  values: {Barbera: Barbera, Barolo: Barolo, Grignolino: Grignolino}
outcomes:
  Barbera: {name: Barbera, verb: be a Barbera, noun: being a Barbera, synonyms: [Barberas]}
  Barolo: {name: Barolo, verb: be a Barolo, noun: being a Barolo, synonyms: [Barolos]}
  Grignolino: {name: Grignolino, verb: be a Grignolino, noun: being a Grignolino, synonyms: [Grignolinos]}
columns:
  alcohol:
    name: alcohol content
    easy_name: strength
    definition: how much of the wine is alcohol
    synonyms: [alcohol, strength, strong]
  malic_acid:
    name: malic acid
    easy_name: apple acid
    definition: the acid that makes green apples sour
    synonyms: [acid, acidity, sourness]
  ash:
    name: ash content
    easy_name: ash
    definition: the minerals that are left when the wine is dried and burnt
    synonyms: [ash]
  alcalinity_of_ash:
    name: alkalinity of the ash
    easy_name: ash test
    definition: how much acid the wine's ash can cancel out
    synonyms: [alkalinity, alcalinity]
  magnesium:
    name: magnesium content
    easy_name: metal from the soil
    definition: the amount of a metal that vines take from the soil
    synonyms: [magnesium]
  total_phenols:
    name: total phenol content
    easy_name: flavour from the skins
    definition: all the substances from grape skins and seeds that give taste and colour
    synonyms: [phenols, total phenols, polyphenols]
  flavanoids:
    name: flavonoid content
    easy_name: main skin flavour
    definition: the largest group of the substances from grape skins and seeds
    synonyms: [flavonoids, flavanoids]
  nonflavanoid_phenols:
    name: non-flavonoid content
    easy_name: other plant flavour
    definition: the phenols that are not flavonoids
    synonyms: [non-flavonoid phenols, nonflavanoid phenols, other phenols]
  proanthocyanins:
    name: tannin content
    easy_name: dry taste
    definition: the substances that make the mouth feel dry
    synonyms: [tannins, proanthocyanins, proanthocyanidins]
  color_intensity:
    name: colour intensity
    easy_name: darkness
    definition: how deep the colour is
    synonyms: [color intensity, depth of colour, dark, darker]
  hue:
    name: hue
    easy_name: shade
    definition: where the colour lies between purple and brown
    synonyms: [shade, tint]
    quantity: false
  od280/od315_of_diluted_wines:
    name: light absorption ratio
    easy_name: light test
    definition: how much of one kind of ultraviolet light the wine takes in, next to another kind
    synonyms: [optical density, absorbance, OD280, OD315]
  proline:
    name: proline content
    easy_name: protein part
    definition: the amount of one of the building blocks of protein
    synonyms: [proline, amino acid]
concepts:
  ripeness:
    columns: [alcohol, malic_acid, proline]
    easy_name: ripeness of the grapes
    definition: the signs of how ripe the grapes were
  mineral content:
    columns: [ash, alcalinity_of_ash, magnesium]
    easy_name: stuff from the soil
    definition: the salts and metals that the vine took from the soil
  phenol profile:
    columns: [total_phenols, flavanoids, nonflavanoid_phenols, proanthocyanins, od280/od315_of_diluted_wines]
    easy_name: taste from the skins
    definition: the substances from grape skins and seeds that give wine its taste
  colour:
    columns: [color_intensity, hue]
    easy_name: look
    definition: how the wine looks in the glass
