// Cutting stairs and tunnels, and laying bridges, one step at a time.
const { cutThrough } = require('./digging')
const { Failure, until } = require('./job')
const { placeBlock } = require('./placing')
const { plan, up } = require('./route')
const { spareBlock, spareBlocks } = require('./scaffold')
const { feetOf, tryTravel } = require('./travel')
const { Land } = require('./wilderness')

const LONGEST_BRIDGE = 24

/** @typedef {import('vec3').Vec3} Vec3 */

/** Walks into the next block. @param {any} bot @param {Vec3} feet @param {AbortSignal} signal @param {number} [slack] */
async function stepInto (bot, feet, signal, slack = 0.4) {
  const middle = feet.offset(0.5, 0, 0.5)
  try {
    const there = await until(() => {
      const { position } = bot.entity
      const off = position.xzDistanceTo(middle)
      const short = off > slack * 0.65
      bot.setControlState('sneak', slack < 0.3)
      if (short) bot.look(Math.atan2(position.x - middle.x, position.z - middle.z), 0, true)
      bot.setControlState('forward', short)
      bot.setControlState('jump', position.y < feet.y - 0.6 || bot.entity.isInWater)
      return off < slack && (bot.entity.onGround ? Math.abs(position.y - feet.y) < 0.6 : bot.entity.isInWater && position.y > feet.y - 0.6)
    }, 3000, signal)
    if (!there) throw new Failure('stuck')
  } finally {
    bot.clearControlStates()
  }
}

/**
 * @param {Avatar} avatar @param {Vec3} target @param {(feet: Vec3) => boolean} arrived @param {AbortSignal} signal
 * @param {boolean} [needsTool] Whether to stop when the pickaxe wears out, rather than go on by hand.
 */
async function tunnel (avatar, target, arrived, signal, needsTool = false) {
  const { bot, trail } = avatar
  await until(() => bot.entity.onGround, 1000, signal)
  let cutting = false
  for (const { feet, cut, parent } of await plan(avatar, target, arrived, signal)) {
    cutting ||= cut.length > 0
    if (cutting && parent) trail.add(String(up(parent.feet, -1))).add(String(up(feet, -1)))
    if (needsTool && !bot.inventory.items().some((/** @type {any} */ { name }) => name.endsWith('_pickaxe'))) throw new Failure('no_tool')
    await cutThrough(avatar, cut, signal)
    await stepInto(bot, feet, signal)
  }
}

/** Walks to a goal above, or failing that cuts stairs up to it. @param {Avatar} avatar @param {import('./travel').GoalWhere} goal @param {AbortSignal} signal */
async function climbOut (avatar, goal, signal) {
  const { bot } = avatar
  if (!await tryTravel(bot, goal, signal, { errand: true })) await tunnel(avatar, feetOf(bot).offset(0, 40, 0), feet => goal.isEnd(feet), signal)
}

/**
 * Walks to a gap and lays spare blocks across it, if that is all that keeps it from a goal.
 * @param {Avatar} avatar @param {import('./travel').GoalWhere} goal @param {AbortSignal} signal
 */
async function bridge (avatar, goal, signal) {
  const { bot } = avatar
  const steps = await plan(avatar, goal.near.floored(), feet => goal.isEnd(feet), signal, Math.min(LONGEST_BRIDGE, spareBlocks(bot)))
  const laid = steps[steps.length - 1]?.laid
  if (!laid) throw new Failure('no_path')
  avatar.emit('reflex', { kind: 'bridge', detail: '' })
  for (const { feet } of steps.slice(0, steps.findIndex(step => step.laid === laid) + 2)) {
    const at = up(feet, -1)
    const isMissing = bot.blockAt(at, false)?.boundingBox === 'empty' && !new Land(avatar).liquid(feet)
    if (isMissing && !await placeBlock(avatar, { at, item: spareBlock(bot) ?? 'dirt' }, signal)) throw new Failure('no_path')
    await stepInto(bot, feet, signal, isMissing ? 0.25 : 0.4)
  }
}

module.exports = { tunnel, bridge, stepInto, climbOut }
