// Where players are, as they report it, and teleports. A move into or through a wall is sent back.
const { Vec3 } = require('vec3')
const { boxOf, isClear, obstacles } = require('../collision')
const { fluidIn, isCube } = require('../states')

const CROUCHING_POSE = 5
const HEIGHT = { standing: 1.8, crouching: 1.5, swimming: 0.6 }
// The overlap that Mojang's server allows.
const SLACK = 1e-5
const LONGEST_MOVE = 10
const WORLD_EDGE = 3e7

/** @type {Plugin['player']} */
exports.player = (player, serv) => {
  let teleports = 0
  let confirmed = true

  player.teleport = (/** @type {Vec3} */ position) => {
    player.position = position
    player.emit('teleported')
    confirmed = false
    player.send('position', { teleportId: ++teleports, ...position, dx: 0, dy: 0, dz: 0, yaw: player.yaw, pitch: player.pitch, flags: {} })
  }
  player._client.on('teleport_confirm', (/** @type {any} */ { teleportId }) => { confirmed ||= teleportId === teleports })

  /** @param {Vec3} position */
  function boxAt (position) {
    const isSwimming = player.sprinting && [position, player.position].some(at => fluidIn(serv.terrain.get(at)))
    const height = isSwimming ? HEIGHT.swimming : player.crouching ? HEIGHT.crouching : HEIGHT.standing
    return boxOf({ position, width: player.width, height }).contract(SLACK, SLACK, SLACK)
  }

  /** Someone who is already in a block may move about in it, and out. @param {Vec3} to */
  function isWalled (to) {
    const { terrain } = serv
    const from = player.position
    if (player.gameMode === 'spectator' || player.bed || to.equals(from)) return false
    if (to.distanceTo(from) > LONGEST_MOVE) return true
    const [before, after] = [boxAt(from), boxAt(to)]
    if (obstacles(terrain, after).some(wall => wall.intersects(after) && !wall.intersects(before))) return true
    const isBuried = [0.55, 1.55].some(dy => isCube(terrain.get(from.offset(0, dy, 0))))
    return !isBuried && to.distanceTo(from) > 1 && !isClear(terrain, from.offset(0, 0.9, 0), to.offset(0, 0.9, 0))
  }

  /** @param {any} packet */
  function moved ({ x = player.position.x, y = player.position.y, z = player.position.z, yaw = player.yaw, pitch = player.pitch, flags }) {
    // Moves sent before the client saw a teleport would undo it.
    if (!confirmed) return
    if (![x, y, z, yaw, pitch].every(value => Math.abs(value) < WORLD_EDGE)) {
      return player.kick({ translate: 'multiplayer.disconnect.invalid_player_movement' })
    }
    const from = player.position
    if (isWalled(new Vec3(x, y, z))) return Object.assign(player, { yaw, pitch }).teleport(from)
    Object.assign(player, { position: new Vec3(x, y, z), yaw, pitch, onGround: Boolean(flags.onGround) })
    player.emit('moved', from)
  }
  for (const packet of ['position', 'position_look', 'look', 'flying']) player._client.on(packet, moved)

  player._client.on('entity_action', (/** @type {any} */ { actionId }) => {
    if (actionId.endsWith?.('_sprinting')) player.sprinting = actionId === 'start_sprinting'
    if (!actionId.endsWith?.('_sneaking')) return
    const down = player.crouching = actionId === 'start_sneaking'
    serv.showFlags(player)
    serv.show(player, { pose: { type: 'pose', value: down ? CROUCHING_POSE : 0 } })
  })

  /** The unit vector along which the player looks. */
  player.gaze = () => {
    const [yaw, pitch] = [player.yaw, player.pitch].map(degrees => degrees * Math.PI / 180)
    return new Vec3(-Math.sin(yaw) * Math.cos(pitch), -Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch))
  }

  player.on('record', record => Object.assign(record, { position: player.position.toArray(), yaw: player.yaw }))
  player.on('restore', ({ position: [x, y, z], yaw }) => {
    const position = new Vec3(x, y, z)
    // A save may have been built on in Minecraft since.
    Object.assign(player, { position: isCube(serv.terrain.get(position.offset(0, 1, 0))) ? serv.clearOfBlocks(position) : position, yaw })
  })
}
