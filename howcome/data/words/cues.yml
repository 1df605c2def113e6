# Words by which an explanation's quality is judged. Each is matched by its stem, so "affect" covers "affected".
forward: >-
  affect effect influence impact cause lead trigger activate determine make result contribute feed produce raise lower
  increase decrease reduce drive control predict set bring then so therefore which
backward: >-
  depend dependent because due from when whenever if given after follow stem based conditional function requires
  provided unless since case event
dependence: >-
  affect effect influence impact cause trigger activate determine depend dependent dictate because reason likely
  probability chance raise lower increase decrease
bearing_on: affect effect influence impact cause trigger activate determine depend dependent lead
grouping: both either each neither two three separately independently together
pointing_back: this that these those both either it they each neither
contrast: but although though however while whereas despite yet still against other opposite offset enough outweighed
doubt: unclear presumably guess somehow perhaps maybe suppose unsure confusing apparently etc
function: >-
  a an the of to in on at by for with from into as and or but not no nor if whether when while then than so that this
  these those it its they them their there here which who what how why be is are was were been being have has had do
  does did can could may might will would shall should must i you your we our he she his her also only just some any all
  more most less much many other such off up out over about get go turn
giving_a_reason: because reason due mainly mostly
in_favour: helped favour favor benefit
not_in_favour: against hurt harmed
