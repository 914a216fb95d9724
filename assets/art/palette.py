"""The game's colours, and the lighter and darker tones mixed from them."""

INK = "#1b2230"
CREAM = "#fff8e7"
WHITE = "#ffffff"
GOLD = "#ffc93c"
RED = "#f0524f"
ORANGE = "#ff9238"
PINK = "#ff8fb8"
PURPLE = "#a678e8"
BLUE = "#4aa8f0"
TEAL = "#3fd0bd"
GREEN = "#8ee04e"
STEEL = "#b9c4d4"
SLATE = "#566079"
FOAM = "#e2f8ff"
WOOD = "#a9713f"
PARTY = (RED, GOLD, TEAL, PINK, BLUE)


def mix(start: str, end: str, share: float) -> str:
    """The colour `share` of the way from `start` to `end`."""
    pairs = ((int(start[i : i + 2], 16), int(end[i : i + 2], 16)) for i in (1, 3, 5))
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def light(colour: str, share: float = 0.35) -> str:
    """Sunlit tone: warm rather than chalky."""
    return mix(colour, "#fffde8", share)


def dark(colour: str, share: float = 0.25) -> str:
    """Shaded tone: leans to violet so that it stays rich."""
    return mix(colour, "#3a1f4d", share)
