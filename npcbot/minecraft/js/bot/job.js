// What every job needs: a way to fail, to wait, and to know that the server has caught up.
const { setTimeout } = require('node:timers/promises')
const { Vec3 } = require('vec3')
const { namedValues } = require('./workarounds')

/** A job's honest reason for not being done. Python turns the code into the player's words. */
class Failure extends Error {
  /** @param {string} code @param {string} [detail] */
  constructor (code, detail = '') {
    super(code)
    this.detail = detail
    /** @type {import('./travel').GoalWhere | undefined} Of a walk that was no mere errand. */
    this.goal = undefined
  }
}

/** Whether an error only means that there was no way to walk. @param {unknown} error */
const isBlocked = error => error instanceof Failure && ['no_path', 'stuck'].includes(error.message)

/** Says whether it got there. @param {Promise<unknown>} going */
const unlessBlocked = going => going.then(() => true, error => isBlocked(error) ? false : Promise.reject(error))

/** @param {number} ms @param {AbortSignal} signal */
const sleep = (ms, signal) => setTimeout(ms, undefined, { signal })

/** Waits for a condition, and says whether it came in time. @param {() => unknown} condition @param {number} ms @param {AbortSignal} signal */
async function until (condition, ms, signal) {
  const deadline = Date.now() + ms
  while (!condition()) {
    if (Date.now() > deadline) return false
    await sleep(25, signal)
  }
  return true
}

/**
 * One of mineflayer's promises, which can't be cancelled and may wait 20 seconds for a server that stays silent.
 * @template T
 * @param {Promise<T>} promise
 * @param {number} ms
 * @param {string} code The failure to report if it takes longer.
 * @returns {Promise<T>}
 */
async function within (promise, ms, code) {
  const timer = new AbortController()
  try {
    return await Promise.race([promise, sleep(ms, timer.signal).then(() => { throw new Failure(code) })])
  } finally {
    timer.abort()
  }
}

/**
 * mineflayer shows its own guess of what a click or a dig did. Any server answers a request for statistics in turn,
 * so once that answer is in, so is every correction. Changes to other blocks than the one clicked come only at the tick's end.
 * @param {any} bot
 */
async function settle (bot) {
  const answered = new Promise(resolve => bot._client.once('statistics', resolve))
  bot._client.write('client_command', { actionId: namedValues(bot, 'client_command', 'actionId') ? 'request_stats' : 1 })
  await within(answered, 1500, 'silent').catch(() => {})
}

/** @param {Xyz} xyz */
const vec = ([x, y, z]) => new Vec3(x, y, z)

/** @param {Vec3} block */
const centreOf = block => block.offset(0.5, 0.5, 0.5)

module.exports = { Failure, isBlocked, unlessBlocked, sleep, until, within, settle, vec, centreOf }
