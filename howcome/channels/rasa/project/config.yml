recipe: default.v1
assistant_id: howcome
language: en

# howcome reads the messages: see `nlu` in endpoints.yml. To have Rasa choose the intent, remove that
# key and name a pipeline here. It is then trained on data/nlu.yml.
pipeline: []

policies:
  - name: RulePolicy
