"""Ways of saying yes and no."""

import re

# In a game anything that leans one way will do, in English or in Chinese.
ANY_YES = re.compile(
    r"\b(y|ye[sap]h?|yup|true|sure|ok|okay|aye|do it|please|save|cure|agree|of course)\b|^1$|是|好|救|要"
)
ANY_NO = re.compile(r"\b(n|no+|nope|nah|not|never|false|don'?t|won'?t|pass|skip|keep|let \w+ die)\b|^0$|不|否|别")

# Consent must be plain, so these are whole lines.
PLAIN_YES = frozenset(["yes", "y", "i agree", "agree", "i consent", "yes i agree", "yes i do", "yes please"])
PLAIN_NO = frozenset(["no", "n", "no thanks", "no thank you", "i do not agree", "i don t agree", "i decline"])
