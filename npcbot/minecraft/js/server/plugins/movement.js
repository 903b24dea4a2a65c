// Where players are, as they report it, and teleports.
const { Vec3 } = require('vec3')

const CROUCHING = { flag: 0x02, pose: 5 }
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

  /** @param {any} packet */
  function moved ({ x = player.position.x, y = player.position.y, z = player.position.z, yaw = player.yaw, pitch = player.pitch, flags }) {
    // Moves sent before the client saw a teleport would undo it.
    if (!confirmed) return
    if (![x, y, z, yaw, pitch].every(value => Math.abs(value) < WORLD_EDGE)) {
      return player.kick({ translate: 'multiplayer.disconnect.invalid_player_movement' })
    }
    const from = player.position
    Object.assign(player, { position: new Vec3(x, y, z), yaw, pitch, onGround: Boolean(flags.onGround) })
    player.emit('moved', from)
  }
  for (const packet of ['position', 'position_look', 'look', 'flying']) player._client.on(packet, moved)

  player._client.on('entity_action', (/** @type {any} */ { actionId }) => {
    if (actionId.endsWith?.('_sprinting')) player.sprinting = actionId === 'start_sprinting'
    if (!actionId.endsWith?.('_sneaking')) return
    const down = player.crouching = actionId === 'start_sneaking'
    serv.show(player, { shared_flags: { type: 'byte', value: down ? CROUCHING.flag : 0 }, pose: { type: 'pose', value: down ? CROUCHING.pose : 0 } })
  })

  /** The unit vector along which the player looks. */
  player.gaze = () => {
    const [yaw, pitch] = [player.yaw, player.pitch].map(degrees => degrees * Math.PI / 180)
    return new Vec3(-Math.sin(yaw) * Math.cos(pitch), -Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch))
  }

  player.on('record', record => Object.assign(record, { position: player.position.toArray(), yaw: player.yaw }))
  player.on('restore', ({ position: [x, y, z], yaw }) => Object.assign(player, { position: new Vec3(x, y, z), yaw }))
}
