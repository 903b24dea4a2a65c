// Entities: making them, ticking them, and showing each player the ones nearby.
const { randomUUID } = require('node:crypto')
const { data } = require('../registry')
const { toWire } = require('../stacks')
const { columnKey } = require('../terrain')

const RANGE = 96
const FLAGS = { burning: 1, crouching: 2 }
/** The protocol's equipment slots, as slots of the inventory window; the main hand comes before them. */
const WORN = [45, 8, 7, 6, 5]

/** @param {number} degrees */
const angle = degrees => Math.round(degrees * 256 / 360) << 24 >> 24
/** @param {import('vec3').Vec3} velocity */
const packedVelocity = velocity => velocity.scaled(8000).floored()

/** @param {Entity} entity @param {Metadata} fields */
const metadataPacket = (entity, fields) => ({
  entityId: entity.id,
  metadata: Object.entries(fields).map(([name, field]) => ({ key: data.entitiesByName[entity.name].metadataKeys.indexOf(name), ...field }))
})

/** @param {Player} player */
const equipmentPacket = player => ({
  entityId: player.id,
  equipments: [player.held(), ...WORN.map(slot => player.slots[slot])].map((stack, slot) => ({ slot, item: toWire(stack) }))
})

/** @type {Plugin['server']} */
exports.server = serv => {
  serv.newEntity = (/** @type {string} */ name, /** @type {import('vec3').Vec3} */ position) => {
    const { id, width, height } = data.entitiesByName[name]
    const entity = serv.initEntity(name === 'player' ? 'player' : 'object', id, null, position)
    return Object.assign(entity, { name, width, height, uuid: randomUUID(), shown: {}, tags: [], viewers: new Set() })
  }

  serv.removeEntity = (/** @type {Entity} */ entity) => {
    serv.toViewers(entity, 'entity_destroy', { entityIds: [entity.id] })
    entity.viewers.clear()
    delete serv.entities[entity.id]
    if (entity.type === 'player') for (const other of Object.values(serv.entities)) other.viewers.delete(entity)
  }

  serv.toViewers = (/** @type {Entity} */ entity, /** @type {string} */ packet, /** @type {object} */ fields) =>
    serv._writeArray(packet, fields, [...entity.viewers])

  serv.toViewersAndSelf = (/** @type {Entity} */ entity, /** @type {string} */ packet, /** @type {object} */ fields) => {
    serv.toViewers(entity, packet, fields)
    entity.send?.(packet, fields)
  }

  /** Changes an entity's metadata, named as minecraft-data names it. */
  serv.show = (/** @type {Entity} */ entity, /** @type {Metadata} */ fields) => {
    Object.assign(entity.shown, fields)
    serv.toViewersAndSelf(entity, 'entity_metadata', metadataPacket(entity, fields))
  }

  serv.showFlags = (/** @type {Entity} */ entity) => {
    serv.show(entity, { shared_flags: { type: 'byte', value: (entity.burning ? FLAGS.burning : 0) | (entity.crouching ? FLAGS.crouching : 0) } })
  }

  serv.push = (/** @type {Entity} */ entity, /** @type {import('vec3').Vec3} */ velocity) => {
    if (entity.type === 'player') entity.send('entity_velocity', { entityId: entity.id, velocity: packedVelocity(velocity) })
    else entity.velocity = velocity
  }

  serv.on('tick', () => {
    for (const entity of Object.values(serv.entities)) {
      if (serv.entities[entity.id]) entity.emit('tick')
    }
    serv.emit('tickEnd')
    for (const entity of Object.values(serv.entities)) {
      sendChanges(entity)
      for (const player of serv.players) track(entity, player)
    }
    for (const player of serv.players) player.emit('tickEnd')
  })

  /** @param {Entity} entity @param {Player} player */
  function track (entity, player) {
    const visible = entity !== player && player.columns.has(columnKey(entity.position)) && entity.position.distanceTo(player.position) < RANGE
    if (visible === entity.viewers.has(player)) return
    if (!visible) {
      entity.viewers.delete(player)
      return player.send('entity_destroy', { entityIds: [entity.id] })
    }
    entity.viewers.add(player)
    player.send('spawn_entity', {
      entityId: entity.id,
      objectUUID: entity.uuid,
      type: entity.entityType,
      ...entity.sent.position,
      pitch: angle(entity.pitch),
      yaw: angle(entity.yaw),
      headPitch: angle(entity.yaw),
      objectData: entity.objectData ?? entity.owner?.id ?? 0,
      velocity: packedVelocity(entity.velocity)
    })
    if (Object.keys(entity.shown).length) player.send('entity_metadata', metadataPacket(entity, entity.shown))
    if (entity.type === 'player') player.send('entity_equipment', equipmentPacket(/** @type {Player} */ (entity)))
  }

  /** @param {Entity} entity */
  function sendChanges (entity) {
    const { id: entityId, position, onGround } = entity
    const [yaw, pitch] = [angle(entity.yaw), angle(entity.pitch)]
    const sent = entity.sent ??= { position, yaw, pitch }
    const step = position.minus(sent.position).scaled(4096).rounded()
    if (Math.max(...step.abs().toArray()) > 32767) {
      sent.position = position
      serv.toViewers(entity, 'sync_entity_position', { entityId, ...position, dx: 0, dy: 0, dz: 0, yaw: entity.yaw, pitch: entity.pitch, onGround })
    } else if (step.norm() || yaw !== sent.yaw || pitch !== sent.pitch) {
      sent.position = sent.position.plus(step.scaled(1 / 4096))
      serv.toViewers(entity, 'entity_move_look', { entityId, dX: step.x, dY: step.y, dZ: step.z, yaw, pitch, onGround })
    }
    if (yaw !== sent.yaw) serv.toViewers(entity, 'entity_head_rotation', { entityId, headYaw: yaw })
    Object.assign(sent, { yaw, pitch })
    if (entity.type !== 'player') return
    const equipment = equipmentPacket(/** @type {Player} */ (entity))
    if (JSON.stringify(equipment) !== sent.equipment) serv.toViewers(entity, 'entity_equipment', equipment)
    sent.equipment = JSON.stringify(equipment)
  }
}

/** @type {Plugin['player']} */
exports.player = (player, serv) => {
  const showSkin = () => {
    const parts = player._client.chosen?.skinParts ?? 0
    serv.show(player, { player_mode_customisation: { type: 'byte', value: parts << 24 >> 24 } })
  }
  player.on('entered', showSkin)
  player._client.on('settings', showSkin)
  player._client.on('arm_animation', () => serv.toViewers(player, 'animation', { entityId: player.id, animation: 0 }))
}
