// The embedded world. Reads its settings as one line of JSON, answers with its ports, and runs until its parent goes.
const readline = require('node:readline')
const { once } = require('node:events')
const { createMCServer } = require('flying-squid')
const pluginList = require('flying-squid/src/lib/plugins')
const lightAsBytes = require('../light_as_bytes')
const { SavedMap, Unplayable } = require('./anvil/saved_map')
const { VERSION } = require('./registry')
const { serveRcon } = require('./rcon')

// flying-squid's other plugins write packets in layouts that 1.21.3 no longer has, so ours stand in for them.
const STOCK = ['tick', 'communication', 'players', 'spawn']
const OURS = [
  'commands', 'map', 'blocks', 'delays', 'configuration', 'login', 'player_list', 'chunks', 'tracking', 'movement', 'clock',
  'chat', 'inventory', 'drops', 'digging', 'placing', 'crafting', 'chests', 'furnaces', 'switches', 'writing', 'beds',
  'buckets', 'falling', 'fluids', 'health', 'hazards', 'food', 'combat', 'mobs', 'monsters', 'explosions', 'breeding',
  'random_ticks', 'farming', 'saplings', 'fishing', 'saving'
]

// Standard output carries only the line that the parent waits for, and notices for the user.
console.log = console.debug = console.error

/** @param {object} answer */
const announce = answer => process.stdout.write(JSON.stringify(answer) + '\n')

/** minecraft-protocol's own would put the error object itself in the packet. @param {any} client */
const errorHandler = client => client.end('Internal error')

/** @param {Settings} settings */
async function start (settings) {
  pluginList.initPlugins = () => {
    pluginList.builtinPlugins = [
      ...STOCK.map(name => require(`flying-squid/src/lib/plugins/${name}`)),
      ...OURS.map(name => require(`./plugins/${name}`))
    ]
  }
  lightAsBytes(VERSION)
  const map = settings.save ? new SavedMap(settings.save) : null
  // The library would check its own description of plugin channels at each login, while the whole world waits.
  const forTheLibrary = { version: VERSION, 'max-entities': Infinity, hideErrors: true, errorHandler, validateChannelProtocol: false }
  /** @type {Server} */
  const serv = createMCServer({ ...settings, map, notify: (/** @type {string} */ notice) => announce({ notice }), ...forTheLibrary })
  await once(serv, 'ready')
  serv.on('error', error => console.error(error))
  // A fault in handling one packet must not end everyone's game.
  process.on('uncaughtException', error => console.error(error))
  const rconPort = await serveRcon(settings.rcon, command => serv.runCommand(command))
    .catch(error => { throw Object.assign(error, { option: 'rcon.port in server.properties' }) })
  announce({ port: serv.listeningPort, rcon_port: rconPort })
}

const input = readline.createInterface({ input: process.stdin })
input.once('close', () => process.exit(0))
input.once('line', line => start(JSON.parse(line)).catch(error => {
  if (error instanceof Unplayable) {
    announce({ problem: error.message })
  } else if (error.code === 'EADDRINUSE') {
    announce({ problem: `Port ${error.port} is taken, perhaps by another npcbot or Minecraft server. Stop that, or choose another port with ${error.option ?? '--port'} (0 takes any free one).` })
  } else if (error.syscall === 'listen' || error.syscall === 'getaddrinfo') {
    announce({ problem: `The world cannot listen on its address (${error.message}). Check server-ip and server-port in server.properties.` })
  } else {
    console.error(error)
    process.exit(1)
  }
}))
