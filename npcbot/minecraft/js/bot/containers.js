// Chests and other blocks that hold items.
const { tally, takeOff } = require('./inventory')
const { Failure, settle, until, vec, within } = require('./job')
const { goalToTouch, travel } = require('./travel')

const [INPUT, FUEL, OUTPUT] = [0, 1, 2]
const LONGEST_ITEM_MS = 25_000

/** Opens a block's window for the length of `use`. @param {any} bot @param {Xyz} at @param {AbortSignal} signal @param {(window: any) => Promise<unknown>} use */
async function opened (bot, at, signal, use) {
  await travel(bot, goalToTouch(bot, vec(at)), signal)
  const window = await within(bot.openBlock(bot.blockAt(vec(at))), 3000, 'shut')
  try {
    return await use(window)
  } finally {
    await bot.closeWindow(window)
    await settle(bot)
  }
}

/** @param {any} bot @param {any} window A furnace's. @param {string} name @param {number} amount @param {number} slot */
async function load (bot, window, name, amount, slot) {
  // After a reflex has broken in, part of it is already used.
  const { id } = bot.registry.itemsByName[name]
  const count = Math.min(amount, window.count(id, null))
  const from = { sourceStart: window.inventoryStart, sourceEnd: window.inventoryEnd }
  await bot.transfer({ window, itemType: id, metadata: null, count, ...from, destStart: slot, destEnd: slot + 1 })
  await settle(bot)
}

/** @type {Record<string, Operation>} */
module.exports = {
  smelt: ({ bot }, { at, item, count, fuel }, signal) => opened(bot, at, signal, async window => {
    if (window.slots.slice(0, 3).some(Boolean)) throw new Failure('in_use')
    const fuels = Object.entries(/** @type {Record<string, number>} */ (fuel))
    try {
      await load(bot, window, item, count, INPUT)
      for (let left = window.slots[INPUT]?.count; window.slots[INPUT];) {
        const next = !window.slots[FUEL] && fuels.shift()
        if (next) await load(bot, window, next[0], Math.min(next[1], 64), FUEL)
        const changed = await until(() => (window.slots[INPUT]?.count ?? 0) < left || (!window.slots[FUEL] && fuels.length), LONGEST_ITEM_MS, signal)
        if (!changed) throw new Failure('not_smelted')
        left = window.slots[INPUT]?.count ?? 0
      }
    } finally {
      // Stopped or done, nothing of its own is left behind.
      await settle(bot)
      for (const slot of [OUTPUT, INPUT, FUEL]) if (window.slots[slot]) await bot.clickWindow(slot, 0, 1).then(() => settle(bot))
    }
  }),

  // Empties a furnace and adds to it without waiting. Returns its input and its fuel afterwards.
  stoke: ({ bot }, { at, items, fuel }, signal) => opened(bot, at, signal, async window => {
    if (window.slots[OUTPUT]) await bot.clickWindow(OUTPUT, 0, 1).then(() => settle(bot))
    for (const [slot, stacks] of [[INPUT, items], [FUEL, fuel]]) {
      for (const [name, count] of Object.entries(stacks)) await load(bot, window, name, count, slot)
    }
    return [INPUT, FUEL].map(slot => tally([window.slots[slot]]))
  }),

  // Moves what it can of `take` and `put`, and returns what the container holds afterwards.
  async rummage ({ bot }, { at, take, put }, signal) {
    for (const [name, count] of Object.entries(put)) await takeOff(bot, name, count)
    return opened(bot, at, signal, async window => {
      for (const [action, items] of [['withdraw', take], ['deposit', put]]) {
        for (const [name, count] of Object.entries(items)) {
          // mineflayer throws when either side runs out; the counts afterwards tell how far it got.
          await window[action](bot.registry.itemsByName[name].id, null, count).catch(() => {})
          await settle(bot)
          const own = action === 'deposit' ? [window.inventoryStart, window.inventoryEnd] : [0, window.inventoryStart]
          await bot.putSelectedItemRange(...own, window, null)
        }
      }
      await settle(bot)
      return tally(window.containerItems())
    })
  }
}
