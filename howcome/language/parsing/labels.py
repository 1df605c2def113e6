"""What the tagger can say of a message, and of each of its words. scripts/reader/FORMAT.md gives the meanings."""

ABOUT_ROWS = (
    *("why", "prediction", "confidence", "importance", "dependence", "tipping_point", "recourse", "compare", "show"),
    *("count", "statistic", "labels", "score", "errors", "error_patterns", "confusion", "threshold", "fairness"),
    *("common_reasons", "interactions", "similar", "about_data", "normal", "version_change", "again"),
)
ABOUT_A_NETWORK = ("connection", "describe", "find_out", "findings", "explaining_away")
ABOUT_THE_TALK = (
    *("about_model", "define", "list_versions", "simpler", "more_detail", "analogy", "restyle", "chart", "repeat"),
    *("another", "undo", "reset", "cannot_change", "can_change", "contest", "dispute_status", "withdraw_dispute"),
    *("how_to_appeal", "helpful", "unhelpful", "dislike_outcome", "upset", "robot", "human", "why_this_way"),
    *("set_profile", "show_profile", "forget_me", "list_models", "switch_model", "help", "greet", "thanks", "goodbye"),
    *("yes", "no", "okay", "test_me", "rate_answer", "questionnaire", "out_of_scope"),
)
KINDS = (*ABOUT_ROWS, *ABOUT_A_NETWORK, *ABOUT_THE_TALK)

METRICS = (
    *("accuracy", "precision", "recall", "specificity", "false_positive_rate", "false_negative_rate", "error_rate"),
    *("f1", "roc_auc", "mae", "rmse", "r2"),
)
STYLES = ("plain", "concept", "analogy")
DETAILS_OF = {
    "why": ("against", "for", "up", "down", "mistake"),
    "count": ("share",),
    "statistic": ("mean", "median", "min", "max", "sum", "spread"),
    "score": METRICS,
    "simpler": ("too_hard",),
    "restyle": STYLES,
    "unhelpful": ("too_long", "too_short", "too_simple"),
    "set_profile": ("child", "simple", "teen", "university", "technical", "expert", "short", "long", *STYLES),
    "out_of_scope": ("command", "money", "person"),
}
FLAGS = ("me", "he", "them", "all", "more", "real", "both", "new", "rest", "old", "only")
MARKS = (*FLAGS, *dict.fromkeys(detail for details in DETAILS_OF.values() for detail in details))
"""Any number of these may hold of a message."""

TURNS = (None, "case", "whatif", "advice", "curve", "rows", "list")
"""What the last turn can have been about."""
MODELS = ("classifier", "regressor", "network", "image", "text")

LINKED_ROLES = ("name", "f", "c", "a", "keep", "by", "hi", "lo", "o")
ROLES = (
    None,
    *LINKED_ROLES,
    *("goal", "case", "top", "nth", "thr", "num", "t", "term", "age", "grade", "like", "job"),
    *("place", "word", "main", "text"),
)
SIDES = ("", "1", "2", "or")
SIGNS = (
    *("", "=", "!=", "<", "<=", ">", ">=", "+", "-", "*", "top", "bottom", "up", "down", "max", "min"),
    *("high", "low", ">avg", "<avg", "band", "=?", "!=?", "maybe", ">col", "<col"),
)
OPERANDS = (
    *("@pred", "@true", "@score", "@risk", "@conf", "@err", "@over", "@time"),
    *("@wrong", "@right", "@close", "@fp", "@fn"),
    *("@day", "@week", "@month", "@hour", "@weekday", "@weekend"),
)
SOURCES = ("column", *OPERANDS)
"""What a span stands for: something on the card, or something that the model or the records give."""

WORD_HEADS = {
    "role": ROLES,
    "side": SIDES,
    "sign": SIGNS,
    "source": SOURCES,
    "begins": ("begins",),
}
"""In the order of the network's output."""
