# What is held on a reader, and why they are spoken to as they are.

specialist: a specialist
student: a university student
pupil: a reader in grade {{ grade }}
style_plain: with the plain facts
style_concept: through the main ideas
style_analogy: with everyday comparisons

what_can_be_set:
  young: Tell me how old you are, or what you like.
  general: "Tell me what suits you: “I'm ten”, “be technical”, “keep it short”, “I like football” or “I'm a nurse”."
noted: All right. I'll {{ promises }}.
will_pitch:
  young: use easy words
  general: put things as for {{ reader }}
will_explain: explain {{ style }}
length_short: keep it short
length_normal: keep to the usual length
length_long: give more detail
will_assume: take the terms of {{ fields }} as known
will_draw_on: take my comparisons from {{ domains }} where I can
cannot_draw_on: remember that, but I know no comparisons about {{ interests | either }} yet

why_both:
  young: I put it as for {{ reader }}. I explained it {{ style }}. {{ basis | cap }}.
  general: I put it as for {{ reader }}, and {{ style }}, because {{ basis }}.
why_level:
  young: I put it as for {{ reader }}. {{ basis | cap }}.
  general: I put it as for {{ reader }}, because {{ basis }}.
why_style:
  young: I explained it {{ style }}. {{ basis | cap }}.
  general: I explained it {{ style }}, because {{ basis }}.
why_domain: The comparison came from {{ domain }}, as the best fit that you hadn't had lately.
same_facts: The facts are the same for everyone. Only the words change.
basis_asked: you asked for that
basis_stated: you told me that it suits you
basis_assigned: a study of what helps readers picked that for you by chance, though you may ask for another way
basis_learned: your feedback pointed that way
basis_trying: I am trying out whether it suits you better
basis_default: that is where I start with everyone

manner: I put things as for {{ reader }}, {{ style }}.
likes: You like {{ interests }}.
knows: You know about {{ fields }}.
taught: I have explained {{ terms }}.
also_kept:
  young: I also keep your questions, my answers and your feedback. Say “forget me” and I'll erase it.
  general: >-
    I also keep your questions, my answers and your feedback.
    Your profile page{% if not speaker.aloud %}, or “howcome profile export”,{% endif %} gives you a copy of it all.
    Say “forget me” and I'll erase it.

confirm_forgetting:
  young: I will forget all that we said. It can't be undone. Are you sure?
  general: >-
    That would erase your profile, your questions, my answers, your feedback, disputes and uploads, for good.
    The model's own data is not mine to erase. Shall I go ahead?
forgotten:
  young: Done. I have forgotten all that we said.
  general: >-
    Done. I have erased your profile and all that we said.
    Your access and the model's own records stay with the people who run it.
kept:
  young: All right. I will not forget.
  general: All right, I have erased nothing.
