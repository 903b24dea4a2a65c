// A pillar to stand on, put up underfoot and taken down again, and the blocks that it can spare for such things.
const { Vec3 } = require('vec3')
const { breakBlock } = require('./digging')
const { Failure, settle, until } = require('./job')
const { holdBlock } = require('./placing')
const { feetOf } = require('./travel')

const SPARE = /^(dirt|cobblestone|cobbled_deepslate|netherrack|andesite|diorite|granite|tuff)$/

/** @param {any} bot @returns {any[]} */
const spareStacks = bot => bot.inventory.items().filter((/** @type {any} */ { name }) => SPARE.test(name))

/** @param {any} bot */
const spareBlocks = bot => spareStacks(bot).reduce((sum, { count }) => sum + count, 0)

/** The name of one that it carries. Dirt is the quickest to take down. @param {any} bot @param {string} [otherwise] @returns {string | undefined} */
const spareBlock = (bot, otherwise) => ['dirt', otherwise, spareStacks(bot)[0]?.name].find(name => bot.inventory.items().some((/** @type {any} */ item) => item.name === name))

/** @param {Avatar} avatar @param {AbortSignal} signal */
async function rise ({ bot, pillar }, signal, item = 'dirt') {
  const feet = feetOf(bot)
  await holdBlock(bot, item)
  await bot.look(bot.entity.yaw, -Math.PI / 2, true)
  try {
    bot.setControlState('jump', true)
    if (!await until(() => bot.entity.position.y > feet.y + 1.05, 1200, signal)) throw new Failure('no_headroom')
  } finally {
    bot.setControlState('jump', false)
  }
  pillar.push(feet)
  await bot._genericPlace(bot.blockAt(feet.offset(0, -1, 0), false), new Vec3(0, 1, 0), { forceLook: 'ignore', swingArm: 'right' })
  await settle(bot)
  await until(() => bot.entity.onGround, 1000, signal)
}

/** Not to be interrupted: a body left on a pillar could go nowhere. @param {Avatar} avatar */
async function comeDown (avatar) {
  const { bot, pillar } = avatar
  const { signal } = new AbortController()
  for (const block of pillar.splice(0).reverse()) {
    if (bot.health <= 0 || bot._client.ended || bot.entity.position.distanceTo(block) > 4) return
    if (bot.blockAt(block, false)?.boundingBox !== 'block') continue
    await breakBlock(avatar, block, signal)
    await until(() => bot.entity.onGround && bot.entity.position.y < block.y + 0.5, 1000, signal)
  }
}

module.exports = { rise, comeDown, spareBlock, spareBlocks }
