// Chests and other blocks that hold items.
const { tally } = require('./inventory')
const { settle, vec, within } = require('./job')
const { goalToTouch, travel } = require('./travel')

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

/** @type {Record<string, Operation>} */
module.exports = {
  // Moves what it can of `take` and `put`, and returns what the container holds afterwards.
  rummage: ({ bot }, { at, take, put }, signal) => opened(bot, at, signal, async window => {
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
