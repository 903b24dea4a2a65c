// Walking to a goal. It never digs or builds: a wall is a wall.
const { goals } = require('mineflayer-pathfinder')
const { Doors } = require('./doors')
const { CarefulMovements } = require('./movements')
const { Failure, unlessBlocked, settle, sleep, until, centreOf } = require('./job')
const { EYES } = require('./sight')

const REACH = 4.3
const STUCK_MS = 2500
const STUCK_TRIES = 3
// In the pathfinder's terms a drop of one block is 2.
const DROPS = { any: 4, reversible: 2 }
const HARMFUL = ['cactus', 'sweet_berry_bush', 'magma_block', 'campfire', 'soul_fire', 'powder_snow', 'wither_rose', 'bubble_column', 'pointed_dripstone']

/** @typedef {import('vec3').Vec3} Vec3 */

/** Anywhere near a point that passes a test. */
class GoalWhere extends goals.Goal {
  /** @param {Vec3} near @param {number} range @param {(feet: Vec3) => boolean} [test] Given the middle of a block's floor. */
  constructor (near, range, test = () => true) {
    super()
    this.near = near
    this.range = range
    this.test = test
  }

  /** @param {any} node */
  heuristic ({ x, y, z }) {
    // Overestimating makes long walks quick to plan and hardly longer.
    return 1.3 * Math.max(0, Math.hypot(x + 0.5 - this.near.x, z + 0.5 - this.near.z) + Math.abs(y - this.near.y) - this.range)
  }

  /** @param {any} node */
  isEnd (node) {
    const feet = node.offset(0.5, 0, 0.5)
    return feet.distanceTo(this.near) <= this.range && this.test(feet)
  }
}

/** Near a spot on the map, at whatever height the ground is there. */
class GoalOver extends GoalWhere {
  /** @param {any} node */
  heuristic ({ x, z }) {
    return super.heuristic({ x, y: this.near.y, z })
  }

  /** @param {any} node */
  isEnd (node) {
    return node.offset(0.5, 0, 0.5).xzDistanceTo(this.near) <= this.range
  }
}

/** The first solid block on the line between two points. @param {any} bot @param {Vec3} from @param {Vec3} to */
const firstHit = (bot, from, to) => bot.world.raycast(from, to.minus(from).normalize(), from.distanceTo(to))

/** Whether it and a creature can see each other. @param {any} bot @param {any} creature */
const canSee = (bot, { position, height }) => !firstHit(bot, bot.entity.position.offset(0, EYES, 0), position.offset(0, height * 0.85, 0))

/** Whether a block is within reach of someone standing here, with nothing in between. @param {any} bot @param {Vec3} feet @param {Vec3} block */
function canTouch (bot, feet, block) {
  const eyes = feet.offset(0, EYES, 0)
  const centre = centreOf(block)
  if (eyes.distanceTo(centre) > REACH) return false
  const towards = eyes.minus(centre)
  const faces = [centre, centre.offset(Math.sign(towards.x) * 0.45, 0, 0), centre.offset(0, Math.sign(towards.y) * 0.45, 0), centre.offset(0, 0, Math.sign(towards.z) * 0.45)]
  return faces.some(point => firstHit(bot, eyes, point)?.position.equals(block) ?? true)
}

/** @param {any} bot @param {Vec3} block */
const goalToTouch = (bot, block) => new GoalWhere(centreOf(block), REACH + EYES, feet => {
  const underfoot = feet.floored().offset(0, -1, 0).equals(block)
  return !underfoot && canTouch(bot, feet, block)
})

/** Near a point, and not with a wall in between. @param {any} bot @param {Vec3} point @param {number} range @param {(feet: Vec3) => boolean} [also] */
const goalBeside = (bot, point, range, also = () => true) =>
  new GoalWhere(point, range, feet => also(feet) && !firstHit(bot, feet.offset(0, 1.5, 0), point.offset(0, 1.4, 0)))

/** The block in which the feet are, counting a slab or a path as a whole floor. @param {any} bot @returns {Vec3} */
const feetOf = bot => bot.entity.position.offset(0, bot.entity.onGround ? 0.6 : 0, 0).floored()

/** @param {Avatar} avatar */
function prepareToWalk (avatar) {
  const { bot } = avatar
  const movements = new CarefulMovements(bot)
  Object.assign(movements, { canDig: false, allow1by1towers: false, allowParkour: false, scafoldingBlocks: [], liquidCost: 3, infiniteLiquidDropdownDistance: false })
  for (const name of HARMFUL) if (bot.registry.blocksByName[name]) movements.blocksToAvoid.add(bot.registry.blocksByName[name].id)
  bot.pathfinder.setMovements(movements)
  Object.assign(bot.pathfinder, { thinkTimeout: 2500, tickTimeout: 25, searchRadius: 100 })
  // mineflayer turns slowly, and a forced look does not hurry a turn already begun, so things would be thrown askew.
  Object.assign(bot.physics, { yawSpeed: 80, pitchSpeed: 80 })
  bot.doors = new Doors(avatar)
  // Left to itself in deep water, a body sinks and drowns.
  let afloat = false
  bot.on('physicsTick', () => {
    const wet = bot.entity.isInWater && !bot.pathfinder.isMoving()
    if (wet || afloat) bot.setControlState('jump', wet)
    afloat = wet
  })
}

/**
 * Follows one plan to its end.
 * @param {any} bot @param {GoalWhere} goal @param {boolean} hopeful Whether to follow a path that gets only part of the way.
 * @param {AbortSignal} signal
 * @returns {Promise<'arrived' | 'short' | 'stuck'>}
 */
async function leg (bot, goal, hopeful, signal) {
  /** @type {{status: string, path: any[]}} */
  let plan = { status: 'partial', path: [] }
  /** @param {typeof plan} result */
  const planned = result => { plan = result }
  // Progress is reaching somewhere new. Being set back again and again by the server is movement, but no progress.
  const visited = new Set()
  let lastProgress = Date.now()
  bot.on('path_update', planned)
  bot.pathfinder.setGoal(goal)
  try {
    for (;;) {
      await sleep(50, signal)
      const moving = bot.pathfinder.isMoving()
      const steady = bot.entity.onGround || bot.entity.isInWater
      if (steady && !moving && goal.isEnd(feetOf(bot))) return 'arrived'
      if (/noPath|timeout/.test(plan.status) && (!moving || !hopeful)) return 'short'
      const here = String(feetOf(bot))
      if (!visited.has(here)) lastProgress = Date.now()
      visited.add(here)
      if (Date.now() - lastProgress > STUCK_MS * (plan.status === 'partial' ? 3 : 1)) {
        if (plan.path[0]) bot.pathfinder.movements.shunned.add(plan.path[0].hash)
        return 'stuck'
      }
    }
  } finally {
    bot.off('path_update', planned)
    bot.pathfinder.setGoal(null)
  }
}

/** Shakes loose from a corner: a hop backwards and to one side. @param {any} bot @param {number} attempt @param {AbortSignal} signal */
async function wriggle (bot, attempt, signal) {
  try {
    for (const control of ['back', attempt % 2 ? 'left' : 'right', 'jump']) bot.setControlState(control, true)
    await sleep(200, signal)
  } finally {
    bot.clearControlStates()
  }
  await until(() => bot.entity.onGround, 1000, signal)
}

/**
 * @param {any} bot @param {GoalWhere} wanted @param {AbortSignal} signal
 * @param {{errand?: boolean}} [options] An errand is given up at the first doubt, and takes no drop that it can't climb back.
 */
async function travel (bot, wanted, signal, { errand = false } = {}) {
  /** On farmland or a slab the pathfinder also tries the block underfoot, and would stop short. @param {Vec3} node */
  const isUnderfoot = node => node.equals(bot.entity.position.floored()) && !node.equals(feetOf(bot))
  /** @type {GoalWhere} */
  const goal = Object.assign(Object.create(wanted), { isEnd: (/** @type {Vec3} */ node) => wanted.isEnd(node) && !isUnderfoot(node) && bot.doors.mayStopAt(node) })
  if (bot.entity.onGround && goal.isEnd(feetOf(bot))) return
  bot.pathfinder.movements.shunned.clear()
  bot.pathfinder.movements.maxDropDown = errand ? DROPS.reversible : DROPS.any
  bot.pathfinder.searchRadius = errand ? 40 : 100
  const giveUp = (/** @type {string} */ code) => Object.assign(new Failure(code), { goal: errand ? undefined : wanted })
  let nearest = goal.heuristic(feetOf(bot))
  for (let stuck = 0; ;) {
    const outcome = await leg(bot, goal, !errand, signal)
    if (bot.doors.opened.size) {
      await until(() => !bot.doors.opened.size, 1200, signal)
      await sleep(100, signal)
      await settle(bot)
    }
    if (outcome === 'arrived') return
    const left = goal.heuristic(feetOf(bot))
    const gained = left < nearest - 4
    nearest = Math.min(nearest, left)
    if (outcome === 'short' && (errand || !gained)) throw giveUp(stuck ? 'stuck' : 'no_path')
    if (gained) stuck = 0
    if (outcome === 'stuck' && ++stuck >= STUCK_TRIES) throw giveUp('stuck')
    if (outcome === 'stuck') await wriggle(bot, stuck, signal)
  }
}

/** Like `travel`, but says whether it arrived. @param {Parameters<typeof travel>} args */
const tryTravel = (...args) => unlessBlocked(travel(...args))

module.exports = { GoalWhere, GoalOver, goalToTouch, goalBeside, canTouch, feetOf, prepareToWalk, travel, tryTravel, canSee }
