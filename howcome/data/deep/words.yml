# Words in questions about pictures and texts.
supposing: what if, if, suppose, supposing, imagine, would, what about
what_if: what if, suppose, supposing, imagine, pretend
going_on: and, now, plus
as_well: too, as well, also
the_word: the word
removing: >-
  without, remove, removed, removing, hide, hid, hidden, hiding, cover, covered, covering, blur, blurred, mask, masked,
  erase, erased, delete, deleted, drop, dropped, take out, took out, taken out, take away, took away, taken away,
  leave out, left out, cut out, blocked out, get rid of, got rid of
lacking: no, not, didn't, weren't, wasn't, hadn't, couldn't, gone, missing, lacked, lost, away, out
denying: not, isn't, wasn't, didn't, doesn't, aren't, instead of, rather than, versus, vs
why: why, how come
top: top, upper
bottom: bottom, lower
left: left side, left half, left part, left corner, the left, top left, bottom left, upper left, lower left, top-left, bottom-left
right: right side, right half, right part, right corner, the right, top right, bottom right, upper right, lower right, top-right, bottom-right
middle: middle, centre, center
edges: edges, edge, border, borders, surroundings
main_part: >-
  that part, this part, that area, this area, that region, this region, that bit, that word, those words, these words,
  that phrase, main, most important, highlighted, marked, where it looked
before_word: the word, say, said, without, remove, removed, delete, deleted, drop, dropped, leave out, left out, take out, took out
evidence_in_image: >-
  where did it look, where does it look, where is it looking, where was it looking, where did the model look,
  where is the model looking, where it looked, where it looks, where in the, which part, which parts, what part,
  what parts, which area, which region, which regions, which pixels, heat map, heatmap, overlay, saliency, grad-cam,
  gradcam, look at, looking at, what did it see, what does it see, what did the model see, which concepts, what concepts
evidence_in_text: >-
  which words, which word, what words, which phrases, which phrase, what phrases, which part, which parts, what part,
  where in the, look at, looking at, which concepts, what concepts
similar: similar, alike, like this, like it, like that, look like, looks like, resemble, resembles, nearest, closest
prediction: what is this, what's this, what is it, what is in, what's in, what is that, what does it show
shortcuts: shortcut, shortcuts, spurious, cheat, cheats, cheating, wrong reason, wrong reasons, right reasons
show_image: show me, show it, let me see, can i see
show_text: show me, show it, let me see, read it, read me, read out, what does it say, what does say, what did they write
what_it_knows: >-
  concepts do you have, concepts do you know, concepts are there, list the concepts, list concepts, what classes,
  which classes, how many classes, list the classes, what categories, possible answers
this_mistake: >-
  it wrong, this wrong, that wrong, this one wrong, that one wrong, was wrong, go wrong, this mistake,
  that mistake, a mistake, it misclassified, this misclassified, was misclassified,
  misclassify it, misclassify this, mislabelled, mislabeled
this_right: is it right, is that right, is the computer right, is the model right, was it right, did it get it right, is it correct
confidence: what else could, what else might, second guess, second choice, next best, runner-up
ranking: least sure, most sure, surest, least confident, most confident, least certain, most certain
terms: grad-cam, gradcam, tcav, tcav score, log-odds, conceptshap

# In a message that names a class. The first two are how it starts.
checking: >-
  it's a, it's an, it is a, it is an, that's a, that's an, i think it's, is it, is this, is that, was it, is he, is she, could it be, could this be,
  does it think, does it say, does the model think
disputing: that's not, that is not, that isn't, it's not, it is not, it isn't, this is not, this isn't, that's no, no it's, no it is
becoming: make it, turn it into, turn into, become, change it to, get it to, for it to be
several: pictures, images, photos, cases, texts, ones
telling_apart: it tell, model tell, computer tell, apart, distinguish, distinguishes
in_general: >-
  matter, matters, important, go by, goes by, look for, looks for, rely on, relies on, recognise, recognize, identify,
  it spot, it detect, it know

# Everyday words of a question that some model has among the names of its classes.
not_classes: >-
  case, cases, picture, image, photo, text, file, model, computer, result, why, this, it, the, a, an, can, like, class,
  label, answer, get, got, say, see, look, think, call, called

# For tying classes and concepts to WordNet.
vague_kinds: >-
  entity, physical entity, object, whole, artifact, instrumentality, living thing, organism, matter, thing, unit, chordate,
  vertebrate, placental, commodity, consumer goods, abstraction, causal agent, solid, substance, article, conveyance
kinds_of_part: body part, body covering, animal material, plant part, shape, marking, mechanism
looks: >-
  stripe, dot, spot, band, zigzag, line, check, grid, pattern, texture, look, shape, colour, color, edge, corner, curve,
  circle, square, triangle, ring, patch, blotch, speckle, crack, wrinkle, fold, scale, surface, outline, wheel, wing, handle
marks_on_pictures: watermark, logo, caption, timestamp, stamp, background, backdrop, sticker, marker, tag, sky

# Words that change the one after them, and so belong to its phrase.
modifiers: >-
  not, no, never, hardly, barely, scarcely, nothing, neither, nor, without, cannot, very, too, so, quite, really, rather,
  less, more, most, least, far, pretty

# What comes before a thing that the asker takes for a reason.
blaming: was it the, was it because of the, is it the, is it because of the, did it see the, did it see, did it use the,
  does it use the, does it rely on the, does it go by the, was it because of, is it because of
