// Breaking one block, and being sure that it broke.
const { holdToolFor, spoilsTheDrop } = require('./inventory')
const { Failure, settle, sleep, until } = require('./job')
const { Land, GROUND, LOOSE } = require('./wilderness')

const DIGS_REMEMBERED = 2000
const MOST_FALLS = 12

/** @param {Avatar} avatar @param {import('vec3').Vec3} at @param {AbortSignal} signal @returns {Promise<void>} */
async function breakBlock (avatar, at, signal, forItsDrop = false) {
  const { bot, dug } = avatar
  const block = bot.blockAt(at)
  if (!block || /air$/.test(block.name)) return
  if (avatar.breakable && !avatar.breakable.has(String(at))) throw new Failure('guarded')
  if (bot.game.gameMode === 'adventure') throw new Failure('adventure')
  if (!block.diggable) throw new Failure('unbreakable', block.name)
  await holdToolFor(bot, block)
  if (forItsDrop && spoilsTheDrop(bot, bot.heldItem, block)) throw new Failure('silk_touch')
  // Digging takes five times as long in mid-air.
  await until(() => bot.entity.onGround, 600, signal)
  signal.throwIfAborted()
  const tool = bot.heldItem?.name
  const stop = () => bot.stopDigging()
  signal.addEventListener('abort', stop)
  try {
    await bot.dig(block, true)
  } finally {
    signal.removeEventListener('abort', stop)
  }
  await settle(bot)
  // A lagging server puts the block back and breaks it a moment later; one that protects it leaves it.
  if (!await until(() => bot.blockAt(at, false)?.type !== block.type, LOOSE.test(block.name) ? 0 : 1200, signal)) {
    // The tool had broken on the block before, and the news came late.
    if (bot.heldItem?.name !== tool) return breakBlock(avatar, at, signal, forItsDrop)
    throw new Failure('protected')
  }
  if (GROUND.test(block.name)) dug.push(at)
  dug.splice(0, dug.length - DIGS_REMEMBERED)
}

/**
 * Clears some blocks, and the sand or gravel that falls into their place.
 * @param {Avatar} avatar @param {import('vec3').Vec3[]} cells @param {AbortSignal} signal
 * @param {(at: import('vec3').Vec3) => boolean} [isAwaited] Whether to wait for the loose block above.
 */
async function cutThrough (avatar, cells, signal, isAwaited = () => true) {
  const { bot } = avatar
  const land = new Land(avatar)
  const isFalling = () => bot.nearestEntity((/** @type {any} */ { name, position }) => name === 'falling_block' && position.xzDistanceTo(cells[0]) < 3)
  for (let falls = 0, left = cells; left.length && falls < MOST_FALLS; falls++, left = cells.filter(at => LOOSE.test(land.name(at)))) {
    let loosened = false
    for (const at of left) {
      loosened ||= LOOSE.test(land.name(at.offset(0, 1, 0))) && isAwaited(at.offset(0, 1, 0))
      if (!land.liquid(at)) await breakBlock(avatar, at, signal)
    }
    if (!loosened) return
    await sleep(300, signal)
    await until(() => !isFalling(), 3000, signal)
  }
}

module.exports = { breakBlock, cutThrough }
