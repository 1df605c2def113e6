# Small talk, help, and replies to what is said about the conversation.

hello: Hello!
greeting:
  young: Hello!
  general: Hello. I explain the results of the {{ name | quoted }} model.
purpose: "{{ about }}"
ask_me:
  young: Ask me why the computer gave its answer.
  general: Ask me why it gave a result, or what would change it.
tell_me: Tell me what you know. I will tell you what is likely, and why.
welcome: You're welcome.
goodbye: Goodbye.
all_right: All right. What would you like to know?
problem: "{{ problem }}"

help: "You can say things like:"
example: "\n• {{ words }}"
example_why: Why did it give this result?
example_what_if: What if {{ name }} were {{ value }}?
example_accuracy: How accurate is it where {{ name }} is over {{ value }}?
help_on_answers:
  young: "\nSay “simpler” or “tell me more” at any time. Tell me if it helped. \
    Say {% if quizzes %}“test me” for a quiz, or {% endif %}“take a short survey” to tell me what you think."
  general: "\nSay “simpler” or “tell me more” at any time. Tell me whether an answer helped, and I'll learn what suits you. \
    Say {% if quizzes %}“test me” for a quiz, or {% endif %}“take a short survey” to tell me what you think."

off_topic:
  young: Sorry, I can't help with that.
  general: Sorry, I can only help with this model and its results.
part_off_topic: Part of that is beyond me, but here is the rest.
either_column: "{{ words | quoted | cap }} could be {{ names | either }}, so here are both."
either_kind: I wasn't sure which of two things you meant, so here are both.
each_value: I wasn't sure what to use for {{ name }}, so here is each.
undated: I have no dates, so this is how things stand.
too_many: That was the first {{ most }} of your questions. Please ask the rest again.
not_for_this_model: I can't answer that for this kind of model.
could_ask: "You could ask: {{ words | quoted }}"
see_a_doctor: If you are worried about your health, please talk to a doctor or nurse.
not_medical_advice:
  once: true
  young: Talk to your doctor first.
  general: Please ask a doctor or nurse before you change anything.

robot:
  young: Yes, I am a computer program, not a person. I tell you why the computer gave its answer.
  general: >-
    I'm a computer program, not a person. I didn't decide anything: I test the model, and tell you what I find.
no_person_here:
  young: I am only a computer program.
  general: Of course. I'm a program, and I can't put you through myself.
contact: You can turn to {{ contact }}.
no_contact:
  young: Ask a grown-up, or the people in charge.
  general: The people to ask are those who gave you this result, or this chat.
can_pass_on:
  young: If something is wrong, tell me, and they will see it.
  general: If you think that something is wrong, tell me, and I'll pass it on to the people who run the model.
sorry:
  young: I am sorry. That is not nice.
  general: I'm sorry. I can tell that this is hard.
sympathy:
  young: I am sorry.
  general: I'm sorry. That can't be easy.
what_i_can_do:
  young: I can't change the answer. But I can look for what would.
  general: >-
    I can't change the result, but I can look for what would. And if a detail is wrong, I can pass that on to the
    people who run the model.
start_again: Tell me what you are trying to find out, and I'll do my best.

models: >-
  We are talking about {{ name | quoted }}.
  {% if others %}I also know {{ others }}.{% else %}It is the only one that I have for you.{% endif %}
switched: Now we are talking about {{ name | quoted }}.

glad:
  young: Good. I will keep saying things this way.
  general: Good. I'll keep explaining things this way.
trying_again: Sorry about that. Let me try another way.
nothing_yet:
  young: Ask me a question first.
  general: Thanks for telling me. I haven't explained anything yet, so ask me a question first.
will_be_simpler:
  young: All right. I will use easy words.
  general: All right, I'll keep things simpler.
no_other_way:
  young: Sorry, I have no other way to say it. Which word is hard? I can tell you what it means.
  general: >-
    I'm sorry, I have no other way to put that one. Tell me which part is unclear, or ask me what a word means, and
    we'll take it from there.

nothing_to_undo: "There is nothing to undo: nothing has been changed."
of_your_cases: "This is about {{ one }} {{ case }}."
undo_dispute: Your dispute still stands. To take it back, say “withdraw my dispute”.
undone:
  young: I put it back.
  general: Undone.
reset: >-
  All right, let's start afresh.
  {%- if supposed %} Everything is back as it really is.{% endif %}
  {%- if ruled_out %} Nothing is ruled out any more.{% endif %}
which_is_fixed: Which one can't you change?
ruled_out: All right, I'll leave {{ columns }} out of it.
ruled_in: Good, then I'll count {{ columns }} in again.
nothing_ruled_out: Good. Nothing is ruled out.
advice_stands: "That is all right: it doesn't have to change. What I said about {{ columns }} still works."

no_findings_left:
  young: Done. We are back at the start.
  general: Done. Nothing is known now, so we are back at the start.
goes_by_findings:
  young: I only go by what you told me. If that was wrong, tell me again.
  general: >-
    I can only go by the network and by what you have told me. If something you told me was wrong, say it again as it
    should be, or undo it.

# For a voice assistant.
spoken_more: Would you like to hear more?
spoken_declined: All right.
spoken_failed: Sorry, something went wrong. Whoever runs the model can find it in the log.
