// A pillar of dirt to stand on, put up underfoot and taken down again.
const { Vec3 } = require('vec3')
const { breakBlock } = require('./digging')
const { Failure, settle, until } = require('./job')
const { holdBlock } = require('./placing')
const { feetOf } = require('./travel')

const SCAFFOLD = 'dirt'

/** @param {Avatar} avatar @param {AbortSignal} signal */
async function rise ({ bot, pillar }, signal) {
  const feet = feetOf(bot)
  await holdBlock(bot, SCAFFOLD)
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
    if (bot.blockAt(block, false)?.name !== SCAFFOLD) continue
    await breakBlock(avatar, block, signal)
    await until(() => bot.entity.onGround && bot.entity.position.y < block.y + 0.5, 1000, signal)
  }
}

module.exports = { rise, comeDown }
