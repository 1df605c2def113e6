# A figure for each part of a group, line by line. A title has no article.

heading:
  young: >-
    {% if by %}I sorted {{ rows if some else "the " ~ many }} by {{ by }}. {% endif %}{% if condition %}{{ condition | cap }},
    here{% else %}Here{% endif %} is {% if fare %}how many {{ "in each group " if by else "" }}{{ fare }}{% else %}the
    {{ title }}{{ " for each group" if by else "" }}{% endif %}{% if some and not by %}, for {{ rows }}{% endif %}:
  general: >-
    {% if condition %}{{ condition }}, here{% else %}Here{% endif %} is {% if fare %}how many {{ fare }}{% else %}the {{ title }}{%
    endif %}, among {{ rows }}{% if by %}, by {{ by }}{% endif %}:
line:
  young: >-
    {{ "\n" }}• {{ name }}: {% if is_empty %}there are none{% else %}{{ figure or "not known" }}{% if before %}, and it is
    {{ before }} now{% endif %}{% if few %} (but that is just {{ few }}){% elif real %} ({{ real }}){% endif %}{% endif %}
  general: >-
    {{ "\n" }}• {{ name }}: {% if is_empty %}there are none{% elif not figure %}can't be worked out{% else %}{{ figure }}{%
    if out_of %} of {{ out_of }}{% endif %}{% if before %}, from {{ before }} now{% endif %}{% if asides %}
    ({{ asides | join("; ") }}){% endif %}{% endif %}
  aloud: >-
    {{ "\n" }}• {{ name }}: {% if is_empty %}there are none{% else %}{{ figure or "not known" }}{% if before %}, from
    {{ before }} now{% endif %}{% endif %}
between: "\n• {{ count }} more groups lie in between"
whole: >-
  {{ "\n" }}{{ "As they are" if as_they_are else "All together" if speaker.young else "Overall" }}: {{ figure }}{% if before %}, from {{ before }} now{%
  endif %}.
highest: '{{ "\n" }}{% if but_few %}Leaving out tiny groups, it{% else %}It{% endif %} {{ stands }}.'
stands: >-
  {% if not (highest or lowest) %}is about the same in each group{% elif of_two %}is {{ "higher" if highest else "lower" }} for
  {{ highest or lowest }}{% if highest and lowest %} than for {{ lowest }}{% endif %}{% else %}is {% if highest %}highest for
  {{ highest }}{% endif %}{% if highest and lowest %} and {% endif %}{% if lowest %}lowest for {{ lowest }}{% endif %}{% endif %}
finding: >-
  Among {{ rows }}, {% if but_few %}and leaving aside the tiniest groups, {% endif %}the {{ title }} {{ stands }}{% if by and
  words %}. Here it is by {{ by }}{% endif %}:

guess: computer's average guess at the {{ target }}
number: number of {{ rows }}
count: "{{ count }}{% if share and not speaker.young %} ({{ share }} of {{ rows }}){% endif %}"
share: share {{ "who" if speaker.counts_people else "that" }} {{ fare }}
results:
  young: "{{ 'most common real result' if actual else 'answer that the computer gives most' }}"
  general: "mix of {{ 'real' if actual else 'predicted' }} results"
commonest: '{{ outcomes }}, {{ "each " if outcomes[1:] else "" }}for {{ share.in_ten }} of them'
class_share: "{{ outcome }} for {{ share.in_words if speaker.young else share }}{% if count and not speaker.young %} ({{ count }}){% endif %}"
value_share: "{{ value | quoted }} for {{ share.in_words if speaker.young else share }}"
some_of: "{% if more %}{{ parts | join(', ') }}, with {{ more }} rarer {{ 'one' if more == 1 else 'ones' }}{% else %}{{ parts }}{% endif %}"
figure_of:
  young: >-
    {{ {"mean": "average", "median": "middle", "min": "lowest", "max": "highest", "sum": "total",
    "spread": "usual spread in"}[kind] }} {{ name }}
  general: >-
    {{ {"mean": "average", "median": "median", "min": "lowest", "max": "highest", "sum": "total",
    "spread": "standard deviation of"}[kind] }} {{ name }}
  technical: >-
    {{ {"mean": "mean", "median": "median", "min": "minimum", "max": "maximum", "sum": "sum of",
    "spread": "standard deviation of"}[kind] }} {{ name }}
metric:
  young: >-
    {{ {"accuracy": "share that the computer gets right", "error_rate": "share that the computer gets wrong",
    "mae": "usual size of a miss"}.get(metric, metric.replace("_", " ")) }}
  general: >-
    {% if not outcome and metric not in ("accuracy", "error_rate", "mae", "rmse", "r2", "residual") %}macro-averaged
    {% endif %}{{ {"f1": "F1", "roc_auc": "ROC AUC", "mae": "mean absolute error", "rmse": "RMSE", "r2": "R²",
    "residual": "average overestimate"}.get(metric, metric.replace("_", " ")) }}{% if outcome %} for
    {{ outcome | quoted }}{% endif %}

# For charts.
now: as they are
then: as supposed
main_reasons: main reason
matrix: real and predicted results
real: really
given: predicted
cell: really {{ real }}, predicted {{ given }}
