// Walking up to someone who may not stay put.
const { Failure } = require('./job')
const { travel } = require('./travel')

const STRAYED = 2.5
const GIVE_UP_MS = 120_000

/**
 * @param {any} bot
 * @param {number} id The entity's.
 * @param {(position: import('vec3').Vec3) => import('./travel').GoalWhere} goalAt
 * @param {AbortSignal} signal
 * @param {() => unknown} [nearEnough] Ends the walk early.
 * @returns {Promise<any>} The entity.
 */
async function approach (bot, id, goalAt, signal, nearEnough = () => false) {
  const deadline = Date.now() + GIVE_UP_MS
  while (Date.now() < deadline) {
    const entity = bot.entities[id]
    if (!entity) throw new Failure('lost')
    if (nearEnough()) return entity
    const aim = entity.position.clone()
    const strayed = new AbortController()
    const watch = setInterval(() => {
      const slack = STRAYED + aim.distanceTo(bot.entity.position) / 5
      if (bot.entities[id] !== entity || entity.position.distanceTo(aim) > slack || nearEnough()) strayed.abort()
    }, 100)
    try {
      await travel(bot, goalAt(aim), AbortSignal.any([signal, strayed.signal]))
      if (entity.position.distanceTo(aim) < 1.5) return entity
    } catch (error) {
      if (signal.aborted || !strayed.signal.aborted) throw error
    } finally {
      clearInterval(watch)
    }
  }
  throw new Failure('lost')
}

module.exports = { approach }
