// Taking down a tall tree whole. It climbs inside the trunk on a pillar, made of the tree's own logs if need be.
const { breakBlock } = require('./digging')
const { collect, itemsOnGround } = require('./drops')
const { centreOf, until } = require('./job')
const { rise, comeDown, spareBlock } = require('./scaffold')
const { GoalWhere, feetOf, tryTravel } = require('./travel')
const { stepInto } = require('./tunnel')
const { Land, LOG } = require('./wilderness')

const REACH = 4.5

/** @typedef {import('vec3').Vec3} Vec3 */

/** @param {Avatar} avatar @param {Vec3[]} logs @param {AbortSignal} signal */
async function fell (avatar, logs, signal) {
  avatar.felling = logs
  try {
    await climbAndCut(avatar, logs, signal)
  } finally {
    if (!signal.aborted) avatar.felling = []
  }
}

/** @param {Avatar} avatar @param {Vec3[]} logs @param {AbortSignal} signal */
async function climbAndCut (avatar, logs, signal) {
  const { bot, pillar } = avatar
  const land = new Land(avatar)
  const before = new Set(itemsOnGround(bot))
  const stump = logs.reduce((lowest, log) => log.y < lowest.y ? log : lowest)
  const wood = logs.map(at => land.name(at)).find(name => LOG.test(name))
  const standing = () => logs.filter(at => LOG.test(land.name(at)) && !pillar.some(block => block.equals(at))).sort((one, other) => one.y - other.y)
  const away = (/** @type {Vec3} */ at) => bot.entity.position.offset(0, 1.62, 0).distanceTo(centreOf(at))

  async function cutWithinReach () {
    for (const at of standing()) if (away(at) <= REACH) await breakBlock(avatar, at, signal)
  }

  await tryTravel(bot, new GoalWhere(centreOf(stump), 3), signal, { errand: true })
  await cutWithinReach()
  await collect(avatar, centreOf(stump), before, false, signal)
  const ground = [0, 1, 2, 3].map(down => stump.offset(0, -down, 0)).find(at => land.solid(at.offset(0, -1, 0)))
  if (!ground || !await tryTravel(bot, new GoalWhere(ground.offset(0.5, 0, 0.5), 0.1), signal, { errand: true })) return
  await stepInto(bot, ground, signal, 0.15)
  const spots = logs.map(centreOf)
  try {
    await cutWithinReach()
    while (standing().some(at => at.y > feetOf(bot).y + 1 && centreOf(at).xzDistanceTo(bot.entity.position) < REACH - 0.1)) {
      const overhead = feetOf(bot).offset(0, 2, 0)
      if (land.solid(overhead) && !land.wild(overhead)) break
      await breakBlock(avatar, overhead, signal)
      if (!await until(() => spareBlock(bot, wood), 1500, signal)) break
      await rise(avatar, signal, spareBlock(bot, wood))
      await cutWithinReach()
    }
  } finally {
    await comeDown(avatar)
  }
  await collect(avatar, spots, before, false, signal)
}

module.exports = { fell }
