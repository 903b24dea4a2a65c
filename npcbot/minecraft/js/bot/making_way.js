// When there is no way to walk, it cuts steps out of a hole, a ravine or a cave, or else bridges a gap.
// It never digs down, or through a wall that stands on open ground.
const { Failure, unlessBlocked } = require('./job')
const { spareBlocks } = require('./scaffold')
const { GoalOver, feetOf } = require('./travel')
const { bridge, tunnel } = require('./tunnel')
const { Surface, surface } = require('./surface')

const FAR = 16
const WELL_ABOVE = 4

/** @param {Avatar} avatar @param {AbortSignal} signal */
async function leaveOwnHole (avatar, signal) {
  const feet = feetOf(avatar.bot)
  const shaft = avatar.dug.filter(at => at.xzDistanceTo(feet) < 8)
  const rim = Math.max(...shaft.map(({ y }) => y))
  if (!shaft.some(at => at.equals(feet)) || rim <= feet.y) return false
  return unlessBlocked(tunnel(avatar, feet.offset(0, 40, 0), ({ y }) => y > rim, signal))
}

/**
 * Returns whether it has done something that makes another try worth while. Fails if it is trapped.
 * @param {Avatar} avatar @param {Failure} failure Of a walk. @param {AbortSignal} signal
 */
async function makeWay (avatar, { goal }, signal) {
  const { bot } = avatar
  if (avatar.breakable || bot.game.gameMode === 'adventure') return false
  if (await leaveOwnHole(avatar, signal)) return true
  if (!goal) return false
  const [ground, feet, there] = [new Surface(avatar), feetOf(bot), goal.near.floored()]
  const isOverground = goal instanceof GoalOver ? there.xzDistanceTo(feet) > FAR : there.y > feet.y - 2 && !ground.isSunken(there)
  if (ground.isSunken(feet) && (isOverground || there.y >= feet.y + WELL_ABOVE)) {
    avatar.emit('reflex', { kind: 'climb_out', detail: '' })
    if (await unlessBlocked(surface(avatar, signal, goal.near))) return true
    throw new Failure('stuck')
  }
  // A person's blocks are not spent on a slip of the mouse, nor a trader's at all.
  return avatar.isNpc && !avatar.goods.size && spareBlocks(bot) > 0 && unlessBlocked(bridge(avatar, goal, signal))
}

module.exports = { makeWay }
