# All sentences are model-written.
model: hf:distilbert/distilbert-base-uncased-finetuned-sst-2-english
card:
  about: The model tells whether a restaurant review is positive or negative.
  data_note: The reviews are made up. The model is DistilBERT, fine-tuned on film reviews (SST-2).
  subject: {one: review, many: reviews}
cases:
  - The room is pretty, but we waited an hour for our food and nobody came.
  - The pasta was delicious and the bread was still warm.
  - Our waiter was rude and rolled his eyes when we asked for water.
  - It looks shabby from outside, but the curry is wonderful.
  - Not bad at all, and cheaper than I expected.
  - The soup was fine, but the bill was far too high for such small portions.
  - We sat for forty minutes before anyone took our order.
  - I would not go back.
  - The fish was fresh, tender and full of flavour.
  - A lovely evening, with kind staff and a view of the river.
  - The manager shouted at us in front of the children.
  - Our starters took ages, and the main course never came.
concepts:
  slow service:
    - We waited an hour for a table that we had booked.
    - The drinks took half an hour to arrive.
    - Service was painfully slow.
    - It took for ever to get the bill.
    - Nobody came to our table for twenty minutes.
    - The kitchen kept us waiting all evening.
    - There was a long delay between the courses.
    - Lunch took two hours, most of it spent waiting.
    - We were still waiting for dessert at closing time.
    - The queue barely moved.
    - I had to ask three times before the coffee came.
    - Our order arrived fifty minutes late.
    - We gave up waiting and left hungry.
    - The wait for a simple sandwich was endless.
  rudeness:
    - The waitress snapped at us.
    - The staff were rude from start to finish.
    - The owner sneered when I asked a question.
    - He threw the menus on the table and walked off.
    - The barman was arrogant and insulting.
    - She laughed at my accent.
    - We were treated with open contempt.
    - The host was hostile and impolite.
    - The chef came out to yell at a customer.
    - They talked down to my mother.
    - The cashier swore at me.
    - Our server was surly and sarcastic.
    - The doorman was nasty to my friend.
    - I have never met such bad manners.
  tasty food:
    - The steak was juicy and perfectly seasoned.
    - Every dish tasted wonderful.
    - The sauce was rich and full of flavour.
    - Their pizza is the most delicious in town.
    - The chocolate cake melted in my mouth.
    - The salad was crisp and fresh.
    - The dumplings were hot, light and tasty.
    - I loved the smoky taste of the ribs.
    - The soup was creamy and beautifully spiced.
    - The pastry was buttery and flaky.
    - The prawns were sweet and succulent.
    - The noodles had a superb, fragrant broth.
    - The roast chicken was moist and savoury.
    - Their ice cream tastes heavenly.
  random:
    - The restaurant is on the corner by the station.
    - We went on a Tuesday.
    - My sister chose the place.
    - There are tables inside and outside.
    - It opens at noon and closes at ten.
    - The walls are painted green.
    - You can pay by card.
    - We parked behind the library.
    - The menu is written on a board.
    - It rained on the way home.
    - The garden is beautiful in spring.
    - The music was too loud for me.
    - The chairs are hard and wobbly.
    - I like the old photographs on the stairs.
    - The washroom was dirty.
    - It is a handy spot for the theatre.
    - The building used to be a bank.
    - The lighting is dim and gloomy.
    - They have a cosy fireplace.
    - There were six of us.
    - The website is out of date.
    - It is good value for a family.
    - The street outside is noisy.
    - We had a window seat with a fine view.
    - The prices have gone up again.
    - Dogs are welcome.
    - The room was cold and draughty.
    - It was my father's birthday.
