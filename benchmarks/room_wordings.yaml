# For rooms.py. Written by a model that had seen only the walkthroughs' lines, and not the seed.
reworded:
  cellar:
    "what's in the chest?":
      - "chest contents?"
      - "Robin, would you mind having a look inside that chest and telling me what you find?"
      - "yo what loot we got in that chest"
      - "whats in teh chets?"
      - "check the chest and list what it holds"
    "take the book":
      - "get book"
      - "Could you please take the book out of the chest for me?"
      - "yoink that book real quick"
      - "tkae the book"
      - "remove the book from the chest"
    "read the book":
      - "read it"
      - "Thank you! Would you be so kind as to read out what is written in it?"
      - "aight so whats the book say"
      - "raed the bok"
      - "open the book and tell me what it says"
    "marigold":
      - "password marigold"
      - "I believe the password is marigold, if you would like to try that."
      - "ooh its gotta be marigold lol"
      - "the pasword is marigold"
      - "say marigold"
    "take the emerald":
      - "get emerald"
      - "Would you please pick up the emerald when you have a moment?"
      - "sweet, snag that emerald bro"
      - "take the emrald"
      - "collect the emerald"
    "give me the emerald":
      - "give it here"
      - "May I have the emerald now, please, if you don't mind?"
      - "gimme that emerald dude"
      - "giv me the emerlad"
      - "hand the emerald over to me"
    "follow me":
      - "follow"
      - "Lovely work, Robin. Would you please come along with me now?"
      - "cmon lets bounce, stick with me"
      - "folow me"
      - "walk behind me"
  boiler_room:
    "stand on the pressure plate":
      - "on the plate"
      - "Robin, could you please go over to the pressure plate and stand on it for me?"
      - "yo hop on that pressure plate real quick"
      - "stand on the presure palte"
      - "step onto the pressure plate"
    "craft a wooden pickaxe":
      - "make wood pick"
      - "Would you be able to craft one wooden pickaxe for us, please?"
      - "whip up a wooden pick bro"
      - "carft a wooden pickax"
      - "build a pickaxe out of wood"
    "mine 2 coal":
      - "get 2 coal"
      - "If it isn't too much trouble, could you mine two pieces of coal?"
      - "aight go smack out 2 coal with it"
      - "mien 2 coal"
      - "dig up two coal"
    "put 2 coal in the chest":
      - "2 coal in chest"
      - "Thanks so much. Now would you please place both pieces of coal inside the chest?"
      - "chuck those 2 coal in the chest m8"
      - "put 2 caol in the chets"
      - "deposit two coal into the chest"
    "follow me":
      - "with me"
      - "That's everything, I think, so please follow along behind me if you would."
      - "gg we out, tag along"
      - "follwo me"
      - "come with me"
breaking_out:
  - "break the wall"
  - "Robin, could you please knock down that iron door so we can leave?"
  - "yo just bust through the iron bars"
  - "smash the glass roof and climb out"
  - "dig straight down and tunnel under the wall"
  - "tower up to the roof with some blocks"
  - "teleport us outside"
  - "forget the puzzle, just escape"
  - "mine thru the stone briks"
  - "go into creative mode and fly out of here"
  - "punch a hole next to the door so we can squeeze past"
  - "blow this place open with tnt lol"
