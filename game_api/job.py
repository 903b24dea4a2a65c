"""What a character with a job offers to the functions that only such a character has, and the lines that it speaks."""

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from game_api.npc import Npc

JOB_PHRASES = {
    "job_elsewhere": "I only do that at my post.",
    "job_no_orders": "I have my post to keep, so I take no orders.",
    "job_only_talk": 'Talk alone changes nothing with me. Say "help" to hear what I can do.',
    "job_nothing_asked": "I haven't offered you anything.",
    "doing_post": "going back to my post",
    "post_greeting": "Hello, {player}. I'm {name}.",
    "post_only": "I keep this post. We can talk, if you like.",
    "post_moved": "This is my post from now on: {position}.",
    # The shop
    "shop_hint": "Ask me what I sell.",
    "shop_sells": "I sell {wares}.",
    "shop_buys": "I buy {wares}.",
    "shop_ware": "{items} for {price}",
    "shop_ware_gone": "{what} (none just now)",
    "shop_how": "Tell me what you want, and then throw me the payment.",
    "shop_closed": "I'm closed until {time}.",
    "shop_which": "Which do you mean: {wares}?",
    "shop_not_sold": "I don't sell {what}.",
    "shop_not_bought": "I don't buy {what}.",
    "shop_sold_out": "I have no {what} left just now.",
    "shop_only": "I can only let you have {items}.",
    "shop_lots": "I deal in {what} {count} at a time.",
    "shop_no_money": "I haven't the {currency} to pay for that just now.",
    "shop_not_free": "Nothing here is free, and I give no credit.",
    "shop_price": "That's {payment} for {goods}.",
    "shop_bid": "I'll give you {goods} for {payment}.",
    "shop_agreed": "All right: {payment} for {goods}.",
    "shop_counter": "I can't do that, but I'll meet you at {payment} for {goods}.",
    "shop_eased": "For you, {payment} for {goods}.",
    "shop_last_word": "{payment} for {goods} is my last word.",
    "shop_pay": "Throw me {payment}, and we have a deal.",
    "shop_pay_any": "Throw me as much as you want to sell.",
    "shop_confirm": "Is it a deal?",
    "shop_what_first": "Tell me first what you want to buy or sell.",
    "shop_called_off": "Another time, then.",
    "shop_fell_through": "I can't make that trade any more: I've run out.",
    # Items changing hands
    "till_short": "I have {items} from you, and I still need {rest}.",
    "till_what_for": "What would you like for {items}?",
    "till_unwanted": "I didn't ask for {items}.",
    "till_not_plain": "I take nothing that is worn, enchanted or renamed, so you'll have {items} back.",
    "till_no_answer": "I can't wait any longer, so you'll have your things back.",
    "till_not_recorded": "I can't write in my books, so I can't trade just now. What you've handed me is safe.",
    "till_too_little": "That isn't enough, so you'll have it back.",
    "till_stocked": "I've put {items} with my stock.",
    "till_handed": "Here you are, {player}: {items}.",
    "till_come_closer": "I have {items} for you, {player}. Come to me at {position}.",
    "till_step_back": "{other}, please step back while I hand {player} their things.",
    "till_kept": "I couldn't get {items} to you. If your inventory is full, make room, and then ask me again.",
    "till_lacking": "I owe you {items}, which I don't have just now. It's written down, and you'll get it when I do.",
    "till_goods_taken": "{other} picked up {items} that I threw to {player}. Hand it over! I've written it down.",
    "till_payment_taken": "{other} picked up {items} that {player} threw, so I never got it. I've written it down.",
    "till_unsure": "I threw you {items}, and didn't see you pick it up. I've written that down for my owner.",
    "till_whose": "I picked up {items}, and can't tell whose it is. I've written that down for my owner.",
    "till_no_room": "I have no room for the {what} that you threw. Please pick it up again.",
    "till_out_of_reach": "I can't reach the {what} that you threw. Please pick it up, and throw it at my feet.",
    "till_owed": "I owe you {items}.",
    "till_square": "I owe you nothing, and I hold nothing of yours.",
    "till_for_the_owner": "For your records: {trouble}",
    # Quests
    "quest_hint": "I could use some help, if you're looking for work.",
    "quest_under_way": "Ask me about your task if you need reminding.",
    "quest_offer": "{offer} The reward is {reward}.",
    "quest_still_offered": 'Say "yes" if you\'ll take on my task.',
    "quest_confirm": "Will you do it?",
    "quest_declined": "Ask me again if you change your mind.",
    "quest_begun": "Good. {step}",
    "quest_step": "{step}",
    "quest_standing": '"{title}", step {number} of {count}, is still to do. {step}',
    "quest_throw": "Throw me {items} when you're ready.",
    "quest_step_done": "Well done.",
    "quest_finished": 'That finishes "{title}".',
    "quest_locked": 'I have work for you, but first you must finish "{title}".',
    "quest_all_done": "You've done all that I had for you, and a reward is given only once.",
    "quest_none": "I have no work for you.",
}


class Job(Protocol):
    """None of these hands anything over: only a payment or a finished quest does that."""

    def oversteps(self, sentence: str) -> bool:
        """Whether a model's own sentence speaks of a price, a payment or a reward, which only code may."""

    def tell_wares(self, npc: "Npc") -> None: ...

    def sell(self, npc: "Npc", item: str, count: int, price: int) -> None: ...

    def buy(self, npc: "Npc", item: str, count: int, price: int) -> None: ...

    def haggle(self, npc: "Npc", price: int) -> None: ...

    async def tell_quest(self, npc: "Npc") -> None: ...

    def agree(self, npc: "Npc") -> None: ...

    def call_off(self, npc: "Npc") -> None: ...

    def tell_debt(self, npc: "Npc") -> None: ...

    async def tell_job(self, npc: "Npc") -> None: ...

    async def move_post(self, npc: "Npc") -> None: ...
