// Keeps the world in one file: the seed, and all that differs from what the seed, or the save that it was opened from, gives.
const fs = require('node:fs')
const path = require('node:path')
const { Vec3 } = require('vec3')
const { stateById, stateOf } = require('../states')
const { positionOf } = require('../terrain')

// Format 1 also means this valley.js: a saved world holds no generated block, so the generator must not change under it.
const FORMAT = 1
const EVERY_TICKS = 100

/** @param {Server} serv @param {Settings} settings */
function snapshot (serv, settings) {
  /** @type {Map<number, string[]>} */
  const places = new Map()
  for (const column of serv.terrain.edits.values()) {
    for (const [key, id] of column) (places.get(id) ?? places.set(id, []).get(id))?.push(key)
  }
  const entities = Object.values(serv.entities)
  const record = {
    version: FORMAT,
    seed: settings.seed,
    time: serv.time,
    rules: serv.rules,
    ops: [...serv.ops],
    blocks: [...places].map(([id, at]) => ({ name: stateById(id).name, props: stateById(id).props, at })),
    contents: Object.fromEntries(serv.terrain.contents),
    players: Object.fromEntries([...serv.absent, ...serv.players.map(player => [player.uuid, player.record()])]),
    mobs: entities.filter(({ type, health }) => type !== 'player' && health > 0).map(mob => mob.record()),
    items: entities.filter(({ stack }) => stack).map(({ stack, position }) => ({ stack, position: position.toArray() }))
  }
  serv.emit('record', record)
  return record
}

/** @param {Server} serv @param {ReturnType<typeof snapshot>} saved */
function restore (serv, saved) {
  Object.assign(serv, { time: saved.time, rules: { ...serv.rules, ...saved.rules }, ops: new Set(saved.ops), absent: new Map(Object.entries(saved.players)) })
  for (const { name, props, at } of saved.blocks) for (const key of at) serv.terrain.set(positionOf(key), stateOf(name, props))
  serv.terrain.contents = new Map(Object.entries(saved.contents))
  serv.emit('restored', saved)
  for (const { name, position: [x, y, z], traits } of saved.mobs) serv.spawnMob(name, new Vec3(x, y, z), traits)
  for (const { stack, position: [x, y, z] } of saved.items) serv.dropItem(stack, new Vec3(x, y, z))
}

/** @type {Plugin['server']} */
exports.server = (serv, settings) => {
  const { file } = settings
  if (file && fs.existsSync(file)) restore(serv, JSON.parse(fs.readFileSync(file, 'utf8')))
  else serv.emit('newWorld')
  serv.emit('opening')
  let on = settings.saving && !settings.saveOff
  serv.command('save-on', () => { on = settings.saving; return 'Automatic saving is now enabled' })
  serv.command('save-all', () => { save(); return isBehind ? 'Unable to save the game (is there enough disk space?)' : 'Saved the game' })

  let isBehind = false
  function save () {
    if (!on) return
    const text = JSON.stringify(snapshot(serv, settings))
    try {
      fs.mkdirSync(path.dirname(file), { recursive: true })
      fs.writeFileSync(`${file}.part`, text, { flush: true })
      fs.renameSync(`${file}.part`, file)
      if (isBehind) settings.notify('The world has been saved again.')
      isBehind = false
    } catch (error) {
      if (!isBehind) settings.notify(`The world could not be saved (${/** @type {Error} */ (error).message}). Free some disk space, or what happens from now on will be lost.`)
      isBehind = true
    }
  }
  serv.on('tick', () => serv.tickCount % EVERY_TICKS || save())
  process.on('exit', () => {
    // What is on a cursor or in a crafting grid goes back into the inventory first.
    for (const player of serv.players) player.closeMenu()
    save()
  })
}
