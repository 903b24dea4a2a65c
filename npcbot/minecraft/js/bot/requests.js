// Runs Python's requests.
//
// One call that passes the bridge's timeout breaks it for good, so none ever waits: `exchange` starts and cancels jobs
// and hands back whatever has happened since. A socket serves as a doorbell, so that Python need not poll.
const { setImmediate } = require('node:timers/promises')
const { Failure, isBlocked } = require('./job')
const { join, versionAt } = require('./join')
const { makeWay } = require('./making_way')
const { feetOf } = require('./travel')
const { enqueue, enqueueYielding } = require('./turns')

/** @type {Record<string, Operation>} These answer at once, even during a job. */
const INSTANT = { ...require('./senses'), ...require('./lighting'), ...require('./speech').operations, ...require('./overview').operations, ...require('./steering').senses, ...require('./trading').senses, ...require('./viewer') }
/** @type {Record<string, Operation>} These take turns with the body. */
const JOBS = Object.assign({}, ...['moving', 'harvest', 'hands', 'throwing', 'containers', 'works', 'underground', 'fishing', 'gestures'].map(name => require(`./${name}`)), require('./fighting').jobs, require('./things').jobs, require('./steering').jobs)
/** Jobs that would do something twice if they were begun again. */
const ONE_SHOT = /^(craft|hand_over|drop|rummage|stoke|apply|eat|conjure|activate|jump|set_down)$/
const MOST_WAYS_MADE = 3

/** @type {Map<number, Avatar>} */
const avatars = new Map()
/** @type {Map<number, AbortController>} */
const running = new Map()
/** @type {object[]} */
let outbox = []
/** @type {import('node:net').Socket | undefined} */
let doorbell
let rung = false

/** @param {object} message */
function post (message) {
  outbox.push(message)
  if (!rung) doorbell?.write('!')
  rung = true
}

/** @param {{body: number, op: string, args: any}} request @param {AbortController} controller */
async function perform ({ body, op, args }, controller) {
  if (op === 'ping') return versionAt(args.host, args.port)
  if (op === 'join') {
    const avatar = await join(args, (event, fields) => {
      if (event === 'left') avatars.delete(body)
      post({ body, event, ...fields })
    }, controller.signal)
    avatars.set(body, avatar)
    return { name: avatar.bot.username }
  }
  await avatars.get(body)?.away
  const avatar = avatars.get(body)
  if (!avatar) throw new Failure('disconnected')
  if (op === 'leave') return avatar.bot.quit()
  if (INSTANT[op]) return INSTANT[op](avatar, args, controller.signal)
  return (ONE_SHOT.test(op) ? enqueue : enqueueYielding)(avatar, signal => runJob(avatar, op, args, signal), controller)
}

/** @param {Avatar} avatar @param {string} op @param {any} args @param {AbortSignal} signal */
async function runJob (avatar, op, args, signal) {
  // A button set down beside a locked door would open it.
  if (avatar.breakable && /^(place_all|set_down|apply)$/.test(op)) throw new Failure('guarded')
  if (avatar.bot.isSleeping) await avatar.bot.wake()
  avatar.fighting = op === 'strike' || op === 'guard'
  try {
    for (let ways = 0; ; ways++) {
      try {
        return await JOBS[op](avatar, args, signal)
      } catch (error) {
        // There is always another block to gather.
        if (op === 'harvest') error.goal = undefined
        if (!isBlocked(error) || ways === MOST_WAYS_MADE || !await makeWay(avatar, error, signal)) throw error
      }
    }
  } catch (error) {
    if (error.message === 'stuck') error.detail = feetOf(avatar.bot).toArray().join(' ')
    throw error
  } finally {
    avatar.fighting = false
  }
}

/** @param {{id: number, body: number, op: string, args: any}} request */
async function start (request) {
  const { id } = request
  const controller = new AbortController()
  running.set(id, controller)
  try {
    post({ id, value: await perform(request, controller) ?? null })
  } catch (thrown) {
    const error = controller.signal.reason ?? thrown
    if (!(error instanceof Failure)) console.error(request.op, error)
    post({ id, failure: error instanceof Failure ? error.message : 'fault', detail: error.detail ?? String(error) })
  } finally {
    running.delete(id)
  }
}

/** @param {import('node:net').Socket} socket */
exports.ringOn = socket => { doorbell = socket }

/** @param {string} json Requests and cancellations. @returns {Promise<string>} Results and events. */
exports.exchange = async json => {
  rung = true
  for (const message of JSON.parse(json)) {
    if ('cancel' in message) running.get(message.cancel)?.abort(new Failure('cancelled'))
    else start(message)
  }
  await setImmediate()
  const messages = outbox
  outbox = []
  rung = false
  return JSON.stringify(messages)
}
