// A player's arrival and departure. The packets follow the documented login sequence for 1.21.
const pluginList = require('flying-squid/src/lib/plugins')
const { sentId, GAME_MODES } = require('../registry')
const { toNbt } = require('../text')

const OVERWORLD = 'minecraft:overworld'
const ABILITIES = { survival: 0, adventure: 0, creative: 0b1101, spectator: 0b0111 }
const OP_LEVEL_0 = 24
const OP_LEVEL_4 = 28

/** @type {Plugin['server']} */
exports.server = (serv, settings) => {
  serv.ops = new Set()
  serv.difficulty = settings.difficulty
  /** What is kept of players who are away, by UUID. */
  serv.absent = new Map()

  serv.on('configured', client => {
    serv.players.find(other => other.uuid === client.uuid)?.kick({ translate: 'multiplayer.disconnect.duplicate_login' })
    /** @type {Player} */
    const player = serv.newEntity('player', serv.freeSpawnPoint())
    Object.assign(player, {
      _client: client, uuid: client.uuid, username: client.username, gameMode: settings.gameMode, op: serv.ops.has(client.username)
    })
    for (const plugin of pluginList.builtinPlugins) plugin.player?.(player, serv, settings)
    if (serv.absent.has(player.uuid)) player.emit('restore', serv.absent.get(player.uuid))
    serv.players.push(player)

    player.send('login', {
      entityId: player.id,
      isHardcore: false,
      worldNames: [OVERWORLD],
      maxPlayers: serv._server.maxPlayers,
      viewDistance: settings.viewDistance,
      simulationDistance: settings.viewDistance,
      reducedDebugInfo: false,
      enableRespawnScreen: true,
      doLimitedCrafting: false,
      worldState: player.worldState(),
      enforcesSecureChat: false
    })
    player.send('difficulty', { difficulty: serv.difficulty, difficultyLocked: false })
    player.sendAbilities()
    player.send('held_item_slot', { slot: player.hotbar })
    player.sendPermissions()
    player.teleport(player.position)
    serv.listPlayer(player)
    player.enterWorld()
    for (const other of serv.players) {
      if (other !== player) other.tell({ translate: 'multiplayer.player.joined', with: [player.username], color: 'yellow' })
    }
  })
}

/** @type {Plugin['player']} */
exports.player = (player, serv) => {
  player.send = (packet, fields) => player._client.write(packet, fields)

  player.worldState = () => ({
    dimension: sentId('dimension_type', 'overworld'),
    name: OVERWORLD,
    hashedSeed: 0n,
    gamemode: player.gameMode,
    previousGamemode: 255,
    isDebug: false,
    isFlat: false,
    portalCooldown: 0,
    seaLevel: 63
  })

  // After a login and after each respawn.
  player.enterWorld = () => {
    player.sendTime()
    player.send('spawn_position', { location: serv.spawnPoint.floored(), angle: 0 })
    player.send('game_state_change', { reason: 'level_chunks_load_start', gameMode: 0 })
    player.sendFirstChunks()
    player.menu.sendAll()
    player.sendHealth()
    player.emit('entered')
  }

  player.sendAbilities = () => {
    const flags = ABILITIES[/** @type {keyof ABILITIES} */ (player.gameMode)]
    player.send('abilities', { flags, flyingSpeed: 0.05, walkingSpeed: 0.1 })
  }

  player.sendPermissions = () => {
    player.send('entity_status', { entityId: player.id, entityStatus: player.op ? OP_LEVEL_4 : OP_LEVEL_0 })
    player.sendCommands()
  }

  player.setGameMode = (/** @type {string} */ mode) => {
    player.gameMode = mode
    player.send('game_state_change', { reason: 'change_game_mode', gameMode: GAME_MODES.indexOf(mode) })
    player.sendAbilities()
    player.emit('gameMode')
  }

  player.kick = (/** @type {Text} */ reason) => {
    player._client.end('kicked', toNbt(reason))
    leave()
  }

  /** All that is kept of a player while they are away. Each plugin adds its own part. */
  player.record = () => {
    const record = { name: player.username, gameMode: player.gameMode }
    player.emit('record', record)
    return record
  }
  player.on('restore', ({ gameMode }) => { player.gameMode = gameMode })

  function leave () {
    if (!serv.players.includes(player)) return
    player.emit('leaving')
    serv.absent.set(player.uuid, player.record())
    serv.players.splice(serv.players.indexOf(player), 1)
    serv.removeEntity(player)
    for (const other of serv.players) other.tell({ translate: 'multiplayer.player.left', with: [player.username], color: 'yellow' })
  }
  player._client.once('end', leave)

  // Clients use this as a round trip; the statistics screen would wait for ever without it.
  player._client.on('client_command', (/** @type {any} */ { actionId }) => {
    if (actionId === 'request_stats') player.send('statistics', { entries: [] })
  })
}
