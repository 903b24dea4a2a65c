// The optional 3D view. prismarine-viewer's own entry needs `canvas` and listens on every interface, so its parts are
// put together here, on loopback and behind a secret path.
const { randomUUID } = require('node:crypto')
const { once } = require('node:events')
const fs = require('node:fs/promises')
const { createServer } = require('node:http')
const { createRequire } = require('node:module')
const { join } = require('node:path')

const VIEW_DISTANCE = 4
/** @type {WeakMap<object, Promise<{port: number, path: string}>>} */
const opened = new WeakMap()

/** The viewer draws only some versions, and block states are numbered anew in each. It has no chest. @param {any} from @param {any} to */
const translator = (from, to) => (/** @type {number} */ state) => {
  const block = from.blocksByStateId[state]
  const other = block && to.blocksByName[block.name.endsWith('chest') ? 'barrel' : block.name]
  if (!other) return 0
  return other.maxStateId - other.minStateId === block.maxStateId - block.minStateId ? other.minStateId + state - block.minStateId : other.defaultState
}

/** @param {string} json A column. @param {(state: number) => number} translate */
function translated (json, translate) {
  const column = JSON.parse(json)
  column.sections = column.sections.map((/** @type {string} */ text) => {
    const section = JSON.parse(text)
    const blocks = JSON.parse(section.data)
    if (blocks.palette) blocks.palette = blocks.palette.map(translate)
    else if ('value' in blocks) blocks.value = translate(blocks.value)
    return JSON.stringify({ ...section, data: JSON.stringify(blocks) })
  })
  return JSON.stringify(column)
}

/** The viewer takes any block with "air" in its name for air, and so would leave out stairs. @param {string} modules */
async function mendStairs (modules) {
  const file = await fs.open(join(modules, 'prismarine-viewer/public/worker.js'), 'r+')
  const at = (await file.readFile()).indexOf('.name.includes("air")')
  if (at >= 0) await file.write('.name.endsWith("air")', at)
  await file.close()
}

/** @param {any} bot @param {string} modules */
async function open (bot, modules) {
  await mendStairs(modules)
  const load = createRequire(join(modules, 'prismarine-viewer/index.js'))
  const version = load('./viewer/lib/version').getVersion(bot.version)
  const translate = translator(bot.registry, load('minecraft-data')(version))
  const path = `/${randomUUID()}`
  const app = load('express')()
  const server = createServer(app)
  const io = load('socket.io')(server, { path: `${path}/socket.io` })
  load('./lib/common').setupRoutes(app, path)
  io.on('connection', (/** @type {any} */ socket) => {
    const emit = (/** @type {string} */ event, /** @type {any} */ data) => socket.emit(event, {
      ...data,
      ...(event === 'loadChunk' && { chunk: translated(data.chunk, translate) }),
      ...(event === 'blockUpdate' && { stateId: translate(data.stateId) })
    })
    const view = new (load('./viewer/lib/worldView').WorldView)(bot.world, VIEW_DISTANCE, bot.entity.position, { emit, on () {} })
    const moved = () => {
      socket.emit('position', { pos: bot.entity.position, yaw: bot.entity.yaw, addMesh: true })
      view.updatePosition(bot.entity.position).catch(console.error)
    }
    socket.emit('version', version)
    view.init(bot.entity.position).catch(console.error)
    view.listenToBot(bot)
    bot.on('move', moved)
    moved()
    socket.on('disconnect', () => {
      bot.off('move', moved)
      view.removeListenersFromBot(bot)
    })
  })
  bot.once('end', () => io.close())
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return { port: /** @type {import('node:net').AddressInfo} */ (server.address()).port, path: `${path}/` }
}

/** @type {Record<string, Operation>} */
module.exports = {
  open_viewer ({ bot }, { modules }) {
    if (!opened.has(bot)) opened.set(bot, open(bot, modules))
    return opened.get(bot)
  }
}
