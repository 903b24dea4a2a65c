// data get, execute and list: how a scene or a test sees the world.
const { GAME_MODES } = require('../registry')
const { Mistake, nameOf } = require('./line')

/** A number with the suffix that gives its NBT type. */
class Typed {
  /** @param {number} value @param {'b' | 'd' | 'f'} suffix */
  constructor (value, suffix) {
    this.text = (suffix !== 'b' && Number.isInteger(value) ? value.toFixed(1) : String(value)) + suffix
  }
}

/** @param {any} value @returns {string} */
function snbt (value) {
  if (value instanceof Typed) return value.text
  if (Array.isArray(value)) return `[${value.map(snbt).join(', ')}]`
  if (typeof value !== 'object') return JSON.stringify(value)
  return `{${Object.entries(value).filter(([, field]) => field !== undefined).map(([key, field]) => `${key}: ${snbt(field)}`).join(', ')}}`
}

/** @param {Stack | null | undefined} stack */
const itemData = stack => stack ? { count: stack.count, id: `minecraft:${stack.name}` } : undefined

/** @param {Slots} slots @param {(index: number) => number} numbered */
const itemsData = (slots, numbered) => slots.flatMap((stack, index) => stack ? [{ Slot: new Typed(numbered(index), 'b'), ...itemData(stack) }] : [])

/** Saved data numbers a player's slots differently from the window. @param {number} slot */
const savedSlot = slot => slot === 45 ? -106 : slot >= 36 ? slot - 36 : slot >= 9 ? slot : 108 - slot

/** @param {Entity} entity */
function entityData (entity) {
  const common = {
    Pos: entity.position.toArray().map(value => new Typed(value, 'd')),
    Rotation: [entity.yaw, entity.pitch].map(value => new Typed(value, 'f')),
    OnGround: new Typed(Number(entity.onGround), 'b'),
    Health: entity.health === undefined ? undefined : new Typed(entity.health, 'f'),
    Air: entity.air,
    Fire: entity.burning,
    Item: itemData(entity.stack),
    Age: entity.age,
    InLove: entity.love
  }
  if (entity.type !== 'player') return common
  return {
    ...common,
    Dimension: 'minecraft:overworld',
    Inventory: itemsData(entity.slots, savedSlot),
    SelectedItem: itemData(entity.held()),
    SelectedItemSlot: entity.hotbar,
    foodLevel: entity.food,
    playerGameType: GAME_MODES.indexOf(entity.gameMode)
  }
}

/** @param {any} data @param {string} path Such as `Items[0].id`. */
function follow (data, path) {
  const found = path.split(/[.[\]]+/).filter(Boolean).reduce((value, key) => value?.[key], data)
  if (found === undefined) throw new Mistake(`Found no elements matching ${path}`)
  return found
}

/** @param {Server} serv */
module.exports = serv => {
  serv.command('data', line => {
    line.choice('get')
    const asked = (/** @type {object} */ data) => snbt(line.more ? follow(data, line.word()) : data)
    if (line.choice('entity', 'block') === 'entity') {
      const entities = line.entities()
      if (entities.length > 1) throw new Mistake('Only one entity is allowed, but the provided selector allows more than one')
      return `${nameOf(entities, '')} has the following entity data: ${asked(entityData(entities[0]))}`
    }
    const position = line.blockPosition()
    const slots = serv.slotsAt(position)
    if (!slots) throw new Mistake('The target block is not a block entity')
    const data = { ...position, id: `minecraft:${serv.terrain.get(position).name}`, Items: itemsData(slots, index => index) }
    return `${position.toArray().join(', ')} has the following block data: ${asked(data)}`
  })

  serv.command('execute', (line, source) => {
    for (;;) {
      const step = line.choice('if', 'unless', 'run')
      if (step === 'run') return serv.dispatch(line, source)
      const counted = line.choice('block', 'entity') === 'entity'
      const block = counted ? null : serv.terrain.get(line.blockPosition())
      const count = block ? Number(line.block().test(block)) : line.selection().length
      const passed = (count > 0) === (step === 'if')
      if (!line.more) return `Test ${passed ? 'passed' : 'failed'}${counted && count ? `, count: ${count}` : ''}`
      if (!passed) return ''
    }
  })

  serv.command('list', () => {
    const names = serv.players.map(({ username }) => username)
    return `There are ${names.length} of a max of ${serv._server.maxPlayers} players online: ${names.join(', ')}`
  }, { op: false })
}
