"""The simulated players in words. A line says only what is true of that strength's play."""

from game.rules.rivals import Strength, strength_of
from game.words import Phrase, facts, t

STRENGTH_NAMES: dict[Strength, Phrase] = {
    "novice": Phrase("strength", "Novice"),
    "regular": Phrase("strength", "Regular"),
    # Translators: A clever player: better than Regular, and not as good as Master.
    "sharp": Phrase("strength", "Sharp"),
    "master": Phrase("strength", "Master"),
}
# Translators: Each is what a simulated player says about how it plays.
LINES = {
    "Plaintext": Phrase("I hide nothing, and I remember only my last two rows."),
    "Atbash": Phrase("I look back two rows, and no further."),
    "Padlock": Phrase("I lock every clue away. Two rows later, I lose the key."),
    "Scytale": Phrase("My strip of paper has room for only two rows."),
    "Keyring": Phrase("I try many keys, and forget why the first ones failed."),
    "Semaphore": Phrase("I have two flags, so I remember two rows."),
    "Cipher": Phrase("I remember all my tiles. I do not study your guesses."),
    "Checksum": Phrase("I check each guess against every tile that I have seen."),
    "Codebook": Phrase("I list the codes that fit my tiles, and pick any one."),
    "Nonce": Phrase("I never try a code that anyone has tried before."),
    "Parity": Phrase("If two codes fit my tiles, I like them equally."),
    "Rotor": Phrase("I turn until a code fits all my tiles. Then I play it."),
    "Bifid": Phrase("One eye is on my tiles. The other is on the digits that you keep."),
    "Digest": Phrase("I take the digits that you keep, and forget the rest."),
    "Digraph": Phrase("I compare your last two guesses, and use what they share."),
    "Playfair": Phrase("You played that digit again. It is only fair that I try it too."),
    "Polybius": Phrase("History repeats itself, and so do your best digits."),
    "Trigram": Phrase("I look for patterns. A digit that you keep is my favorite."),
    "Bombe": Phrase("I test every code against every guess that you make."),
    "Colossus": Phrase("I cannot see your tiles. I calculate them from your guesses."),
    "Enigma": Phrase("Try to trick me. I never believe a guess completely."),
    "Entropy": Phrase("Each guess of yours makes me less uncertain."),
    "Keystream": Phrase("I follow all your guesses, from the first to the last."),
    "Typex": Phrase("I play the code that best explains what you have done."),
}


def simulated_label(name: str) -> str:
    return facts(t("simulated"), STRENGTH_NAMES[strength_of(name)]())
