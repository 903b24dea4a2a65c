// The land that the world starts from, which is the valley or a save, and where on it players arrive.
const { Vec3 } = require('vec3')
const { SavedMap } = require('../anvil/saved_map')
const { footingNear } = require('../footing')
const { SIDES, stateOf } = require('../states')
const { Terrain, keyOf } = require('../terrain')
const { Valley } = require('../valley')

const PICNIC = [{ name: 'bread', count: 6 }, { name: 'apple', count: 4 }, { name: 'torch', count: 8 }]
const ROUND_THE_SPAWN = [[0, 0], [3, 0], [0, 3], [3, 3], [-3, 0], [0, -3], [-3, 3], [3, -3]]

/** @type {Plugin['server']} */
exports.server = (serv, settings) => {
  const valley = new Valley(settings.seed)
  /** @type {Valley | SavedMap} */
  const map = settings.map ?? valley
  const terrain = serv.terrain = new Terrain((x, z) => map.generate(x, z), (x, z, column) => serv.emit('columnLoaded', x, z, column))
  serv.spawnPoint = map.spawn

  /** The nearest spot above that has room. */
  serv.clearOfBlocks = (/** @type {Vec3} */ spot) => {
    while (terrain.get(spot).solid || terrain.get(spot.plus(SIDES.up)).solid) spot = spot.plus(SIDES.up)
    return spot
  }

  /** Near the spawn point, on the ground, and not on top of anyone. */
  serv.freeSpawnPoint = () => ROUND_THE_SPAWN
    .map(([x, z]) => footingNear(terrain, map.spawn.offset(x, 0, z), 3))
    .find(spot => spot && serv.players.every(({ position }) => position.distanceTo(spot) > 1)) ?? serv.clearOfBlocks(map.spawn)

  serv.on('newWorld', () => {
    for (const { name, x, z } of map instanceof SavedMap && map.hasAnimals ? [] : valley.herds()) {
      const spot = footingNear(terrain, new Vec3(x, 0, z).plus(map.spawn.floored()), 12)
      if (spot) serv.spawnMob(name, spot)
    }
    if (map !== valley) return
    terrain.set(valley.chest, stateOf('chest', { facing: 'south' }))
    Object.assign(serv.slotsAt(valley.chest), PICNIC)
  })

  if (map instanceof SavedMap) {
    takeOverContents(serv, map)
    reportOn(map, serv, settings)
  }
}

/** A column's items, signs and animals are taken from the save once. From then on they are the world's own. @param {Server} serv @param {SavedMap} map */
function takeOverContents (serv, map) {
  let taken = new Set()
  serv.on('record', record => Object.assign(record, { taken: [...taken] }))
  serv.on('restored', saved => { taken = new Set(saved.taken) })
  serv.on('columnLoaded', (x, z, { savedContents }) => {
    if (!savedContents || taken.has(`${x},${z}`)) return
    taken.add(`${x},${z}`)
    for (const { position, stacks, lines } of savedContents) {
      const slots = stacks.length ? serv.slotsAt(position) ?? [] : []
      for (const { slot, name, count } of stacks) if (slot in slots) slots[slot] = { name, count }
      if (lines.length) serv.terrain.contents.set(keyOf(position), { lines: lines.map((/** @type {string} */ line) => JSON.stringify(line)) })
    }
    for (const { name, position, traits } of map.animalsIn(x, z)) serv.spawnMob(name, position, traits)
  })
}

/** Tells the user of replaced blocks and damaged files: at the start, and when more are met. @param {SavedMap} map @param {Server} serv @param {Settings} settings */
function reportOn (map, serv, { viewDistance: distance, notify }) {
  const told = { kinds: 0, faults: 0 }
  function report () {
    for (const fault of [...map.faults].slice(told.faults)) notify(`${fault} The world goes on without that part.`)
    told.faults = map.faults.size
    const standIns = map.standIns()
    if (standIns && standIns.kinds > told.kinds) notify(standIns.text)
    told.kinds = standIns?.kinds ?? 0
  }
  serv.on('opening', () => {
    for (let x = -distance; x <= distance; x++) for (let z = -distance; z <= distance; z++) serv.terrain.get(map.spawn.offset(16 * x, 0, 16 * z))
    report()
  })
  serv.on('tick', () => serv.tickCount % 100 || report())
}
