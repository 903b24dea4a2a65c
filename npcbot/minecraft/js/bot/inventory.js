// Counting and holding what the body carries.
const { Failure, settle } = require('./job')

const CHANGES_WHEN_BROKEN = /_ore$|_leaves$|^(stone|deepslate|grass_block|podzol|mycelium|clay|glowstone|melon|snow|snow_block)$/

/** @param {any[]} items @returns {Record<string, number>} */
function tally (items) {
  /** @type {Record<string, number>} */
  const counts = {}
  for (const item of items) if (item) counts[item.name] = (counts[item.name] ?? 0) + item.count
  return counts
}

/** @param {any} bot @param {string} name */
function carried (bot, name) {
  const item = bot.inventory.slots.slice(5).find((/** @type {any} */ each) => each?.name === name)
  if (!item) throw new Failure('not_carried', name)
  return item
}

/** @param {any} bot @param {string} name */
async function hold (bot, name) {
  if (bot.heldItem?.name === name) return
  await bot.equip(carried(bot, name), 'hand')
  await settle(bot)
}

/** Takes an item off, if the bag holds fewer of it than are wanted. @param {any} bot @param {string} name @param {number} count */
async function takeOff (bot, name, count) {
  const slot = [5, 6, 7, 8, 45].find(each => bot.inventory.slots[each]?.name === name)
  if (slot === undefined || (tally(bot.inventory.items())[name] ?? 0) >= count) return
  if (!bot.inventory.emptySlotCount()) throw new Failure('full')
  await bot.putAway(slot)
  await settle(bot)
}

/** With Silk Touch, stone gives stone and an ore gives itself. @param {any} bot @param {any} item @param {any} block */
function spoilsTheDrop (bot, item, { name }) {
  return CHANGES_WHEN_BROKEN.test(name) && bot.enchantmentsOf(item).some((/** @type {any} */ each) => each.name === 'silk_touch')
}

/** Holds the quickest tool that gets a block's drop, and spares tools that would not help. @param {any} bot @param {any} block */
async function holdToolFor (bot, block) {
  /** @param {any} item */
  const time = item => block.digTime(item?.type ?? null, false, false, false, bot.enchantmentsOf(item)) +
    (block.canHarvest(item?.type ?? null) ? 0 : 1e6) + (spoilsTheDrop(bot, item, block) ? 1e5 : 0)
  const [best] = bot.inventory.items().sort((/** @type {any} */ one, /** @type {any} */ other) => time(one) - time(other))
  if (time(best) < time(null)) return hold(bot, best.name)
  const plain = [0, 1, 2, 3, 4, 5, 6, 7, 8].find(slot => !bot.inventory.slots[36 + slot]?.maxDurability)
  if (bot.heldItem?.maxDurability && plain !== undefined) bot.setQuickBarSlot(plain)
}

module.exports = { tally, carried, hold, holdToolFor, spoilsTheDrop, takeOff }
