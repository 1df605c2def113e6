# Model-written. For each domain, its topics and the words that name them.
# A word that is as common in another sense (race, score, class, net) is left out.
weather:
  weather: weather, meteorology, climate, forecast, humidity, sky, cloud, season, fog
  rain: rain, rainfall, precipitation, puddle, rainbow, flood
  storms: storm, thunder, lightning, wind, hurricane, tornado
  snow: snow, winter, frost, ice
  sun: sun, sunshine, summer, heatwave
animals and plants:
  animals: animal, nature, biology, zoology, ecology, wildlife, species, zoo, insect, bee, dinosaur, mammal, reptile, fish, fishing, shark, whale, lion, tiger, elephant
  pets: pet, dog, puppy, cat, kitten, rabbit
  birds: bird, birdwatching, penguin, beak, flipper, feather
  farming: farm, farming, agriculture, horse, cow, sheep, crop, livestock, tractor, pony
  gardening: garden, gardening, plant, botany, flower, tree, forest, petal, sepal, leaf, seed, soil, mushroom
places:
  places: place, geography, map, country, latitude, longitude
  home: home, house, housing, real estate, property, bedroom, bathroom, building, architecture, diy
  town: town, city, street, neighbourhood, neighborhood, library
  outdoors: outdoors, mountain, beach, sea, ocean, desert, hiking, camping
  travel: travel, travelling, holiday, vacation, tourism, hotel
transport:
  transport: transport, transportation, vehicle, passenger, fare, logistics, bus, commuting
  cars: car, driving, motoring, automotive, road, traffic, engine, truck, fuel, mpg, horsepower, mileage, motorbike, motorsport, formula one
  trains: train, railway, railroad, rail
  planes: plane, airplane, aeroplane, aircraft, aviation, flight, flying, airline, airport
  boats: boat, ship, shipping, sailing, ferry, maritime, embarked
  bikes: bike, bicycle
food:
  food: food, eating, nutrition, meal, restaurant, calorie, cheese, pizza, pasta, sushi, sweets, candy
  cooking: cooking, cook, kitchen, chef, recipe
  baking: baking, bake, bread, cake, chocolate
  fruit: fruit, vegetable, apple, banana
  drinks: drink, tea, coffee, wine, beer, milk
art:
  art: art, craft, design, museum, sculpture, pottery
  painting: painting, paint, drawing, sketching
  music: music, singing, song, piano, guitar, violin, orchestra, concert, jazz, trumpet, flute, drums, hip hop
  stage: theatre, theater, drama, acting, dance, dancing, ballet, opera
  film: film, movie, cinema, photography, photo, cartoon, anime
  books: book, literature, poetry, novel, story, writing, comic
education:
  school: education, school, teaching, teacher, student, pupil, lesson, homework, exam, learning, studying, classroom
  maths: maths, math, mathematics, arithmetic, geometry, statistics
  reading: reading, spelling, language, grammar
  science: science, chemistry, physics, astronomy
  university: university, college, academia, tuition, gpa
sports:
  sports: sport, athlete, referee, league, tournament, stadium, olympics, gym, fitness
  football: football, soccer, footy, goalkeeper, striker
  american football: american football, nfl, touchdown, quarterback
  basketball: basketball, nba
  tennis: tennis
  running: running, athletics, marathon, jogging, sprinting
  swimming: swimming, diving
  cycling: cycling
  golf: golf
  cricket: cricket
  baseball: baseball, softball
  other sports: rugby, hockey, skiing, skating, boxing, volleyball, badminton, bowling, surfing, climbing, rowing, karate, judo, martial arts, wrestling, gymnastics, snooker, darts, netball, handball, archery, snowboarding, water polo
finance:
  money: finance, financial, money, economics, cash, income, salary, wage, tax, accounting, insurance, business, employment
  banking: bank, banking, loan, lending, credit, debt, mortgage, savings, payment, fraud, interest rate
  shopping: shopping, shop, retail, price, sales, commerce
  investing: investing, investment, stock market, trading, shares
clothes:
  clothes: clothes, clothing, fashion, apparel, shirt, dress, coat, hat, jeans
  shoes: shoe, boot, footwear, sneakers
  laundry: laundry, washing, ironing
  sewing: sewing, knitting, crochet, textile, fabric, wool, cotton
electronics:
  electronics: electronics, technology, tech, gadget, electricity, energy, engineering, battery, robot, sensor, circuit, device
  phones: phone, smartphone, telephone, telecom, telecommunications
  computers: computer, computing, laptop, software, programming, coding, internet, wifi, email, spam
  television: television, tv, radio
games and toys:
  games: game, board game, dice, puzzle, jigsaw
  toys: toy, doll, lego, kite, teddy
  chess: chess
  cards: card game, playing cards, poker
  video games: video game, gaming, computer game, minecraft, pokemon, esports
health:
  health: health, healthcare, medicine, medical, clinical, doctor, nurse, nursing, hospital, patient, surgery, radiology, cardiology, disease, illness, diagnosis, symptom, diabetes, cancer, tumour, tumor, glucose, insulin, cholesterol, bmi, pharmacy
  body: body, anatomy, blood, heart, skin, exercise, yoga
  sleep: sleep
  teeth: teeth, tooth, dentist, dentistry
