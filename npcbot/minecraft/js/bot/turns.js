// The body does one thing at a time.

/**
 * Runs work once all that came before it has ended. Death or a lost connection aborts it.
 * @template T
 * @param {Avatar} avatar
 * @param {(signal: AbortSignal) => T | Promise<T>} work
 * @param {AbortController} controller
 * @returns {Promise<T>}
 */
function enqueue (avatar, work, controller) {
  avatar.controllers.add(controller)
  const done = avatar.busy.then(() => {
    controller.signal.throwIfAborted()
    return work(controller.signal)
  }).finally(() => avatar.controllers.delete(controller))
  avatar.busy = done.catch(() => {})
  return done
}

/**
 * Like `enqueue`, but a reflex may break in, after which the work is begun again.
 * @param {Avatar} avatar @param {(signal: AbortSignal) => unknown} work @param {AbortController} controller
 */
async function enqueueYielding (avatar, work, controller) {
  for (;;) {
    const reflex = new AbortController()
    try {
      return await enqueue(avatar, async signal => {
        avatar.interrupt = () => reflex.abort()
        try {
          return await work(AbortSignal.any([signal, reflex.signal]))
        } finally {
          avatar.interrupt = null
        }
      }, controller)
    } catch (error) {
      if (controller.signal.aborted || !reflex.signal.aborted) throw error
    }
  }
}

module.exports = { enqueue, enqueueYielding }
