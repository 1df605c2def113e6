# Patterns, and what takes their place, in order. Model-written. <name> stands for any word of that list in names.yml.

# A column's name, as it is written.
key:
  '(?i)(?<=\w)[\W_]+y(es)?[\W_]no?\)?$': ''
  '(?i)(?<=[a-z]{3})/(?=(?:<rates>|<times>|<distances>|mile|minute|second)\b|[a-z]{3}.*ratio)': ' per '
  '(?<=[a-z]{3})/(?=[A-Za-z]{3})': ' or '
# Its words: without the marks of a database, and with the small words that it leaves out.
words:
  '(?: (?:<leftovers>))+$': ''
  '^(?:flag|person) (?!of |number|count|length)': ''
  '^nb? ?(?=(?:<countable>)s\b|children)': 'number of '
  '^amount (?!\w+(?:ed|ing)\b|<participles>|due)(\w+)$': '\1 amount'
  '([a-z]{2}[^su]s|\bspend) (\d+ (?:<times>))$': '\1 in \2'
  '(?<=\w) (?:in )?(?:the )?(?=(?:last|past|next) \d+ )': ' in the '
# Their order, once any unit is out: "income average" and "temperature outside".
order:
  '^(baby|dad|father|mom|mother|mum|husband|wife) (?!\w+ed$|<participles>)(\w+)$': "\\1's \\2"
  '^(?!.*\b(?:<links>) \w+$)(.+) (<fronted>)$': '\2 \1'
  '^((?:(?!(?:<links>) )\S+ )+?)(?:((?!total)(?:<statistics>))$|(average|mean|median) )': '\2\3 \1'

# A description, less what says how its column is stored: "Binary indicator of …", "1 if …, 0 otherwise".
stored:
  '\u2060': ''
  '(?i),? (?:where|with|coded(?: as)?) (?=\w+ ?=)|(?:(?<=\?)|[:.]) (?=-?[\w.]+ ?=|\w{1,3} - )': '; '
  '(?<=[( ])(\d+)\. (?=[^()]*\))(?=\w)': '\1='
  ? >-
    (?i)^(?:(?:an? )?(?:(?:<types>) ?)+(?:variable|vector|column|field)?(?:[.:,;] |\.?$| ?(?:for|of(?! an? )) |(?:,? ?with
    (?:\(?\w+\)? )?levels\b.+?)? ?(?:<telling>) |,? ?with (?:\(?\w+\)? )?levels\b.*| ?(?=if |whether |number of ))|indicates )
  : ''
  '(?i)(?:[;,.] | \()(?:an? )?(?:(?:<types>) ?)+(?:variable|vector|column|field)?(?:,? ?with (?:\(?\w+\)? )?levels\b.*|\)?\.?)$': ''
  '(?i)(?:^|[;,.] )(?:(?:an? )?(?:(?:<types>) ?)+,? ?with (?:\(?\w+\)? )?levels\b|one of )[^;=]*(?![^;])': ''
  '^[; ]+|\.$': ''
  '(?i)^(?:.*?(?:[(:,;]|equals?(?: to)?) ?)?=? ?(?:1|true|y|yes),? (?:if|when) (.+?)(?:[,;]? (?:and )?=? ?(?:0|zero|false|else|otherwise)\b.*)?\)?$': 'whether \1'
# Its opening phrase. A comma within a list ends nothing.
opening:
  '(?i)\bno\. (?:of )?|^# of ': 'number of '
  '(?i)\bpct\. (?:of )?': 'percentage of '
  '(?i)\bavg\. ': 'average '
  '(?i)\bapprox\. ': 'approximate '
  '\s+[(\[][^()\[\]]*[)\]]': ''
  '(?s)(?:(?<!\.\w)[.;:?] |, (?!(?:[\w-]+,? ){1,4}(?:or|and) )| [-–—] ).*': ''
  '^[ .?:]+|[ .?:]+$': ''
  ' / ': ' or '
# Without what goes without saying, and with plain words for a codebook's.
shorter:
  '(?i)^(?:#|no\.) of ': 'number of '
  ' / ': ' or '
  '(?<= )(?:his or her|his/her|his|her)\b': 'their'
  ',? (?:at|as of|by) (?:the )?(?:time|start|beginning|end|date) of (?:the )?(?:survey|interview|study|observation|data collection|follow-up)\b': ''
  ',? (?:at baseline|during (?:the )?(?:follow-up|study|observation)(?: period)?|as (?:recorded|reported|measured|stated) .+)$': ''
  '(?i)^(\w+(?: \w+)?) \((?:mean[ -])?cent(?:e?red|red)\)$': '\1 compared with the average'
  '(?i)^(.+) \((?:natural )?log(?:ged|arithm)?\)$|^(?:natural )?log(?:arithm)? of (?:the )?(.+)': '\1\2 on a log scale'
  '(?i)^(?:presence|existence|occurrence) of (?=\w)(?!an? )': 'has '
  '\bidentif(y|ies) (?:themselves|himself|herself) ': 'identif\1 '
  '(?i)^percent (?=\w+ing )': 'share '
# What a yes means, after "whether".
fact:
  '\b(?:some|ever|later|subsequently|eventually|currently) (?!of |time)| or not$': ''
  '\bits\b': 'their'
# A unit, in lower case.
unit:
  '(?<=\d),(?=\d)|\s*\(.*\)|\b(?:in|u\.?s\.?|19\d\d|20\d\d) (?=.)': ''
  '^[ .]+|[ .]+$': ''
  '^''?000s?$': 'thousands'
  '^tens of thousands\b': '10000'
  '\b(?:canadian|australian|new zealand|singapore|constant|real) dollars\b|\b(?:cad|aud|nzd|sgd)\b': 'dollars'
  '^(?:percent|per cent|%)(?!age point|ile).*': 'percent'
  '.*\b(?:<no_units>)\b.*|^[\d.]+ ?(?:-|–|/|to) ?[\d.]+.*': ''
