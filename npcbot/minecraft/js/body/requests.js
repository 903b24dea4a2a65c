// Runs Python's requests.
//
// One call that passes the bridge's timeout breaks it for good, so none ever waits: `exchange` starts and cancels jobs
// and hands back whatever has happened since. A socket serves as a doorbell, so that Python need not poll.
const { setImmediate } = require('node:timers/promises')
const { Failure } = require('./job')
const { join, versionAt } = require('./join')

/** @type {Record<string, Operation>} These answer at once, even during a job. */
const INSTANT = { ...require('./senses'), ...require('./speech').operations }
/** @type {Record<string, Operation>} These take turns with the body. */
const JOBS = { ...require('./moving'), ...require('./harvest'), ...require('./hands'), ...require('./containers') }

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

/** @param {{body: number, op: string, args: any}} request @param {AbortSignal} signal */
async function perform ({ body, op, args }, signal) {
  if (op === 'ping') return versionAt(args.host, args.port)
  if (op === 'join') {
    const avatar = await join(args, (event, fields) => post({ body, event, ...fields }), signal)
    avatars.set(body, avatar)
    avatar.bot.once('end', () => avatars.delete(body))
    return { name: avatar.bot.username }
  }
  const avatar = avatars.get(body)
  if (!avatar) throw new Failure('disconnected')
  if (op === 'leave') return avatar.bot.quit()
  if (INSTANT[op]) return INSTANT[op](avatar, args, signal)
  const job = avatar.busy.then(() => {
    signal.throwIfAborted()
    return JOBS[op](avatar, args, signal)
  })
  avatar.busy = job.catch(() => {})
  return job
}

/** @param {{id: number, body: number, op: string, args: any}} request */
async function start (request) {
  const { id, body } = request
  const controller = new AbortController()
  const { bot } = avatars.get(body) ?? {}
  const disconnected = () => controller.abort(new Failure('disconnected'))
  const died = () => controller.abort(new Failure('died'))
  bot?.once('end', disconnected).once('death', died)
  running.set(id, controller)
  try {
    post({ id, value: await perform(request, controller.signal) ?? null })
  } catch (thrown) {
    const error = controller.signal.reason ?? thrown
    if (!(error instanceof Failure)) console.error(request.op, error)
    post({ id, failure: error instanceof Failure ? error.message : 'fault', detail: error.detail ?? String(error) })
  } finally {
    running.delete(id)
    bot?.off('end', disconnected).off('death', died)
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
