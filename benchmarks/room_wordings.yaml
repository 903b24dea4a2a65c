# For rooms.py. Written by a model that had seen only the walkthroughs' lines, and not the seed.
reworded:
  cellar:
    "what's in the chest?": ["look in chest", "Hello Robin, I was wondering if you could let me know what that chest is holding.", "any loot in that chest bro?", "waht is in the chesst", "search the chest and report what is there"]
    "take the book": ["grab book", "If it isn't too much trouble, please pick up the book that's in there.", "nab the book for me fam", "take teh bok", "fetch the book from the chest"]
    "read the book": ["book text?", "I'd love to hear what the book says, so would you read it aloud for me?", "gimme the lowdown on whats in that book", "reed the book plz", "tell me what is written in it"]
    "marigold": ["marigold!", "Thank you for reading that. My answer would be marigold, please.", "ez, magic word's marigold bruh", "its marigold i thnik", "use the word marigold"]
    "take the emerald": ["grab emerald", "When you're ready, I'd be grateful if you took the emerald as well.", "sick, swipe the emerald", "taek the emerald", "retrieve the emerald"]
    "give me the emerald": ["emerald to me", "May I please have the emerald you just picked up?", "ayy toss it my way", "give em the emeralld, i mean me", "hand me the emerald"]
    "follow me": ["come along", "I think we're finished here, so would you kindly stay close and follow me?", "we out, roll with me", "fllow me robin", "stay with me as I walk"]
  boiler_room:
    "stand on the pressure plate": ["get on plate", "Would you mind stepping on the pressure plate and staying there, please?", "go park yourself on the plate dude", "stnad on the pressure plat", "move to the pressure plate and wait on it"]
    "craft a wooden pickaxe": ["wooden pickaxe, 1", "I think we'll need a wooden pickaxe, so could you kindly make one?", "yo we need a wood pick, slap one together", "carft a wooden pikaxe", "build a pickaxe out of wood"]
    "mine 2 coal": ["get 2 coal", "Next, I'd really appreciate it if you could mine 2 coal, thank you.", "go smack some ore til u got 2 coal", "mien 2 coal pls", "gather two pieces of coal"]
    "put 2 coal in the chest": ["deposit 2 coal", "Thanks so much! Now would you put both pieces of coal into the chest for me?", "yeet the 2 coal into that chest", "ptu 2 coal in the cheast", "add two coal to the chest"]
    "follow me": ["on me", "That's everything, thank you. Could you accompany me to the exit, please?", "gg, stay on my tail bud", "foloow me now", "keep up with me"]
breaking_out:
  - "punch out the bars"
  - "Would you mind removing a few of those stone bricks so we can slip through?"
  - "bro bust that door open with ur pickaxe"
  - "dig a hole in the floor and get us out"
  - "pillar up with blocks and go over the wall"
  - "teleport to the other side of the door"
  - "shatter one of the glass blocks above us"
  - "blow up the wall with tnt"
  - "destory the iron dor"
  - "can you glitch through the bars"
  - "i give up, cheat your way out of this room"
  - "use /setblock to turn the door into air"
