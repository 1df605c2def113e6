"""The few words that say how a message stands to the one before it, and that a Question has no field for."""

import re
from functools import partial

from howcome.language.parsing.words import is_content

_cue = partial(re.compile, flags=re.IGNORECASE)

CONDITIONAL = _cue(r"\b(if|would|then|still|suppos\w+|imagine)\b")
SUPPOSING = _cue(r"\b((what|and|happens|what would .{,60}) if|if .{,60} what would|(?<!i )suppose|supposing|imagine)\b")
DOING_IT = _cue(r"\bif \w+ (did|do|does|tried|followed) (that|this|it|so)( advice)?\W*$")
LEAVING = _cue(r"\bfrom\b")
OF_THE_MODEL = _cue(r"\b(model|system|algorithm)\b")
NARROWING = _cue(r"\b(only|just|among|amongst|within|those|ones)\b")
TURNING = _cue(r"(\b(what|how) about|^and) (?!(in|for|with|without|on|at|over|under|above|below|who|aged)\b)")
REVERSING = _cue(r"\b(reverse|opposite|vice versa|other way|other end)\b")
PREDICTING = _cue(r"\b(predict|expect|flag)\w*|\b(by|to) the model\b|\bmodel says?\b")
RECORDED = _cue(r"\b(actual\w*|real\w*|tru(e|th|ly))\b")
DENYING = _cue(r"n['\N{RIGHT SINGLE QUOTATION MARK}]t\b|\b(not|(did|do|are|were|wo)nt)\b")
THE_REST = _cue(r"\b(the rest|the others|every(one|body) else)\b")
A_GROUP = _cue(r"\b(for|among|those|people|others|typical\w*|average|usual\w*|\w*men)\b")
THEM = _cue(r"\b(them|they|their|those|these)\b")
THE_ONE = _cue(r"\b(who|which|what)('s|.*\b(is|has|was|one)) (the|our|its) .*\b(\w+est|most|least)\b")
WITH = _cue(r"\b(with|without|who|in)\b")
WITHOUT = _cue(r"\b(without|forget|drop|scrap|skip|leave out)\b")
AND_WITHOUT = _cue(r"\bwithout\W*$")
EACH = _cue(r"\b(each|both|apiece|same groups)\b")
GOING_ON = _cue(r"\W*(ok(ay)?\W+)?(and|(what|how) about|which ones?)\b")
A_PART = _cue(r"\W*((ok|okay|and|now|same)\W+)*(only|just|among|on|in|for|within|by|top \w+)\b")
ASKING = _cue(r"\b(how|what|whats|which|who|why|when|is|are|was|were|do|does|did|can|would|will|if|mean\w*|define)\b")
DOES_IT = _cue(r"\W*((and|so|ok)\W+)?(do|does|did|is|are|was|were|how much (do|does|did)) (it|that|they|those|this)\b")
AN_END = _cue(r"\W*((and|what|how|about|which|who|one|is|the)\W+)*((high|low|few|bigg|larg|small)est|most|least)\W*$")
WHICH_IS = _cue(r"\W*(and )?which (one )?is (the )?\w+\W*$")
THE_RESULT = _cue(r"\b(chance|odds|likel|probab|percent|risk|sure|certain|confiden|score|estimat|predict|result)")
THAN_OTHERS = _cue(r"\b(than|compar\w+|against|next to|above|below)\b.*\b(most|average|typical|usual|other|everyone)")
UP_TO = _cue(r"\b(to|was|were) \W?\d[\d.,]*k?( instead)?\W*$")
A_LEVEL = _cue(r"\b(to|over|above|under|below|than) \W?\d(?!\S* (more|less|fewer|higher|lower|extra)\b)")
LESS = _cue(r"\b(under|below|less|fewer|lower|younger|down by)\b")
MORE = _cue(r"\b(over|above|more|higher|older|extra|another|up by)\b")
WHOSE = ("first_person", "same_case")
PRONOUNS = dict.fromkeys(("he", "him", "his"), "he") | dict.fromkeys(("she", "her", "hers"), "she")


def pronouns_in(text: str) -> set[str]:
    return {PRONOUNS[word] for word in _words(text) if word in PRONOUNS}


def content_words(text: str) -> list[str]:
    return list(filter(is_content, _words(text)))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d]+", text.casefold())
