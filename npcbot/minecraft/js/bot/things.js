// Using and reading what stands in the world.
const nbt = require('prismarine-nbt')
const { Failure, settle, until, vec } = require('./job')
const { sectionsNear, bestBlocks } = require('./search')
const { plainText } = require('./speech')
const { goalToTouch, travel, GoalWhere } = require('./travel')

/** @param {any} bot */
function bedsNear (bot) {
  const names = Object.keys(bot.registry.blocksByName).filter(name => name.endsWith('_bed'))
  /** @param {import('vec3').Vec3} at */
  const unless = at => {
    const { part, occupied } = bot.blockAt(at).getProperties()
    const sleeper = Object.values(bot.players).some((/** @type {any} */ { entity }) => entity && entity !== bot.entity && entity.position.floored().equals(at))
    return part !== 'head' || String(occupied) === 'true' || sleeper ? Infinity : 0
  }
  return bestBlocks(bot, sectionsNear(bot, 24), { names, radius: 24, limit: 2 }, unless).map(({ position }) => position)
}

/** @param {any} bot @param {import('vec3').Vec3} bed @param {AbortSignal} signal */
async function sleepIn (bot, bed, signal) {
  // A bed in the Nether or the End explodes.
  if (!/overworld/.test(bot.game.dimension)) throw new Failure('no_sleep')
  await travel(bot, new GoalWhere(bed.offset(0.5, 0, 0.5), 2), signal)
  await bot.activateBlock(bot.blockAt(bed))
  if (!await until(() => bot.isSleeping, 1500, signal)) throw new Failure('no_sleep')
}

/** @type {Record<string, Operation>} */
const jobs = {
  // Returns the block's properties as the server left them.
  async activate ({ bot }, { at }, signal) {
    await travel(bot, goalToTouch(bot, vec(at)), signal)
    const before = bot.blockAt(vec(at))
    await bot.activateBlock(before)
    await settle(bot)
    const after = bot.blockAt(vec(at))
    if (bot.currentWindow) await bot.closeWindow(bot.currentWindow)
    if (after.stateId === before.stateId) throw new Failure('nothing_happened')
    return Object.fromEntries(Object.entries(after.getProperties()).map(([key, value]) => [key, String(value)]))
  },

  sleep_in: ({ bot }, { at }, signal) => sleepIn(bot, vec(at), signal),

  async read_sign ({ bot }, { at }, signal) {
    await travel(bot, goalToTouch(bot, vec(at)), signal)
    return bot.blockAt(vec(at)).getSignText().join(' ')
  },

  // The pages of the first written book that it carries, or null.
  read_book ({ bot }) {
    const book = bot.inventory.items().find((/** @type {any} */ { name }) => name === 'written_book' || name === 'writable_book')
    if (!book) return null
    const content = book.components?.find((/** @type {any} */ { type }) => type.endsWith('_book_content'))?.data
    const pages = content?.pages.map((/** @type {any} */ page) => page.content) ?? (book.nbt && nbt.simplify(book.nbt).pages) ?? []
    return pages.map((/** @type {unknown} */ page) => plainText(bot, page)).join(' ')
  }
}

module.exports = { jobs, bedsNear, sleepIn }
