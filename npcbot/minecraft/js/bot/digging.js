// Breaking one block, and being sure that it broke.
const { holdToolFor } = require('./inventory')
const { Failure, settle, until } = require('./job')
const { GROUND } = require('./wilderness')

const DIGS_REMEMBERED = 2000

/** @param {Avatar} avatar @param {import('vec3').Vec3} at @param {AbortSignal} signal @returns {Promise<void>} */
async function breakBlock (avatar, at, signal) {
  const { bot, dug } = avatar
  const block = bot.blockAt(at)
  if (!block || /air$/.test(block.name)) return
  if (avatar.breakable && !avatar.breakable.has(String(at))) throw new Failure('guarded')
  if (bot.game.gameMode === 'adventure') throw new Failure('adventure')
  if (!block.diggable) throw new Failure('unbreakable', block.name)
  await holdToolFor(bot, block)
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
  if (!await until(() => bot.blockAt(at, false)?.type !== block.type, /^(red_)?sand$|^gravel$/.test(block.name) ? 0 : 1200, signal)) {
    // The tool had broken on the block before, and the news came late.
    if (bot.heldItem?.name !== tool) return breakBlock(avatar, at, signal)
    throw new Failure('protected')
  }
  if (GROUND.test(block.name)) dug.push(at)
  dug.splice(0, dug.length - DIGS_REMEMBERED)
}

module.exports = { breakBlock }
