// Reads a command's arguments one by one.
const mojangson = require('mojangson')
const { Vec3 } = require('vec3')
const { data } = require('../registry')
const { stateOf, matches } = require('../states')

/** A command's refusal, in the words that Mojang's server uses. */
class Mistake extends Error {}

/** Splits text at a separator, except inside brackets or quotes. @param {string} text @param {string} separator */
function splitOutside (text, separator) {
  const parts = ['']
  let depth = 0
  for (const [piece] of text.matchAll(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[^]/g)) {
    if ('[{'.includes(piece)) depth++
    if (']}'.includes(piece)) depth--
    if (piece === separator && depth <= 0) parts.push('')
    else parts[parts.length - 1] += piece
  }
  return parts
}

/** @param {string} text `a=1,b=2` @returns {[string, string][]} */
const pairsIn = text => splitOutside(text, ',').filter(pair => pair.trim()).map(pair => {
  const [key, ...value] = pair.split('=')
  return [key.trim(), value.join('=').trim()]
})

/** @param {string} text @returns {any} */
function parseNbt (text) {
  try {
    return mojangson.simplify(mojangson.parse(`{value:${text}}`)).value
  } catch {
    throw new Mistake(`Expected value: ${text}<--[HERE]`)
  }
}

/** @param {string} text @returns {any} */
function parseJson (text) {
  try {
    return JSON.parse(text) ?? ''
  } catch {
    throw new Mistake(`Invalid chat component: ${text}<--[HERE]`)
  }
}

class Line {
  /** @param {string} text @param {Server} serv @param {Source} source */
  constructor (text, serv, source) {
    this.text = text
    this.left = text.trim()
    this.serv = serv
    this.source = source
  }

  get more () { return this.left !== '' }

  unknown () { return new Mistake(`Unknown or incomplete command, see below for error${this.text}<--[HERE]`) }

  incorrect () { return new Mistake(`Incorrect argument for command${this.text}<--[HERE]`) }

  word () {
    if (!this.more) throw this.unknown()
    const [word] = splitOutside(this.left, ' ')
    this.left = this.left.slice(word.length).trimStart()
    return word
  }

  rest () {
    if (!this.more) throw this.unknown()
    const { left } = this
    this.left = ''
    return left
  }

  json () { return parseJson(this.rest()) }

  /** @param {string[]} choices */
  choice (...choices) {
    const word = this.word().replace(/^minecraft:/, '')
    if (!choices.includes(word)) throw this.incorrect()
    return word
  }

  /** @param {number} least @param {number} most */
  integer (least, most) {
    const word = this.word()
    if (!/^-?\d+$/.test(word)) throw new Mistake('Expected integer')
    if (Number(word) < least) throw new Mistake(`Integer must not be less than ${least}, found ${word}`)
    if (Number(word) > most) throw new Mistake(`Integer must not be more than ${most}, found ${word}`)
    return Number(word)
  }

  /** A number, or with `~` an offset from `base`. @param {number} base @param {number} [centring] Added to a whole number. */
  coordinate (base, centring = 0) {
    const [, relative, digits] = /^(~?)(-?\d*\.?\d*)$/.exec(this.word()) ?? []
    const value = relative ? base + Number(digits) : Number(digits) + (digits?.includes('.') ? 0 : centring)
    if (!(Math.abs(value) < 3e7)) throw this.incorrect()
    return value
  }

  position () {
    const { x, y, z } = this.source.position
    return new Vec3(this.coordinate(x, 0.5), this.coordinate(y), this.coordinate(z, 0.5))
  }

  blockPosition () {
    const position = this.position().floored()
    if (!this.serv.terrain.holds(position)) throw new Mistake('That position is out of this world!')
    return position
  }

  /** `name[pairs]{nbt}`, of which the last two are optional. @param {string} kind @param {Record<string, unknown>} known */
  named (kind, known) {
    const word = this.word().replace(/^minecraft:/, '')
    const name = word.split(/[[{]/)[0]
    if (!Object.hasOwn(known, name)) throw new Mistake(`Unknown ${kind} 'minecraft:${name}'`)
    const tail = word.slice(name.length)
    const [, pairs = '', nbt] = (kind === 'item' ? /^(?:\[(.*)\])?$/ : /^(?:\[(.*?)\])?(\{.*\})?$/).exec(tail) ?? [null, null]
    if (pairs === null) throw this.incorrect()
    return { name, pairs: Object.fromEntries(pairsIn(pairs)), nbt: nbt ? parseNbt(nbt) : {} }
  }

  /** `state` is the block to set; `test` tells whether another block has the properties that were named. */
  block () {
    const { name, pairs: props, nbt } = this.named('block type', data.blocksByName)
    const state = stateOf(name, props)
    for (const [key, value] of Object.entries(props)) {
      if (!(key in state.props)) throw new Mistake(`Block minecraft:${name} does not have property '${key}'`)
      if (state.props[key] !== value) throw new Mistake(`Block minecraft:${name} does not accept '${value}' for ${key} property`)
    }
    return { state, nbt, test: (/** @type {BlockState} */ other) => other.name === name && matches(other, props) }
  }

  /** @returns {Stack} */
  item () {
    const { name, pairs } = this.named('item', data.itemsByName)
    const components = Object.entries(pairs).map(([key, value]) => {
      const type = key.replace(/^minecraft:/, '')
      if (!Object.hasOwn(this.serv.itemComponents, type)) throw new Mistake(`Unknown item component 'minecraft:${type}'`)
      return { type, data: this.serv.itemComponents[type](parseNbt(value)) }
    })
    return { name, count: 1, ...(components.length && { components }) }
  }

  /** A name, a UUID or a selector; it may match nothing. @returns {Entity[]} */
  selection () {
    const word = this.word()
    const all = Object.values(this.serv.entities)
    const [, kind, options = ''] = /^@([aeprsn])(?:\[(.*)\])?$/.exec(word) ?? []
    if (!kind) return all.filter(({ username, uuid }) => username?.toLowerCase() === word.toLowerCase() || uuid === word)
    if (!this.source.op) throw new Mistake('Selector not allowed')
    const pool = kind === 's' ? all.filter(each => each === this.source.player) : 'en'.includes(kind) ? all.filter(({ health }) => health !== 0) : this.serv.players
    return narrow(pool, pairsIn(options), this.source.position, 'prn'.includes(kind) ? 1 : Infinity)
  }

  entities () {
    const found = this.selection()
    if (!found.length) throw new Mistake('No entity was found')
    return found
  }

  players () {
    const found = /** @type {Player[]} */ (this.selection().filter(({ type }) => type === 'player'))
    if (!found.length) throw new Mistake('No player was found')
    return found
  }
}

/** Applies a selector's options. Nearest come first. @param {Entity[]} pool @param {[string, string][]} options @param {Vec3} from @param {number} limit */
function narrow (pool, options, from, limit) {
  const given = Object.fromEntries(options)
  const origin = new Vec3(Number(given.x ?? from.x), Number(given.y ?? from.y), Number(given.z ?? from.z))
  /** @param {'x' | 'y' | 'z'} axis */
  const within = axis => (/** @type {Entity} */ { position }) => position[axis] >= origin[axis] && position[axis] < origin[axis] + Number(given[`d${axis}`] ?? 0) + 1
  /** @type {Record<string, (entity: Entity, value: string) => boolean>} */
  const tests = {
    type: (entity, value) => entity.name === value.replace(/^minecraft:/, ''),
    name: (entity, value) => entity.username === value,
    tag: (entity, value) => entity.tags.includes(value),
    gamemode: (entity, value) => entity.gameMode === value,
    distance: (entity, value) => {
      const [least, most = least] = value.split('..')
      const distance = entity.position.distanceTo(origin)
      return distance >= Number(least) && distance <= Number(most || Infinity)
    },
    dx: within('x'),
    dy: within('y'),
    dz: within('z')
  }
  for (const [key, value] of options) {
    if (['x', 'y', 'z', 'limit', 'sort'].includes(key)) continue
    if (!Object.hasOwn(tests, key)) throw new Mistake(`Unknown option '${key}'`)
    pool = pool.filter(entity => tests[key](entity, value.replace(/^!/, '')) !== value.startsWith('!'))
  }
  return pool.toSorted((one, other) => one.position.distanceTo(origin) - other.position.distanceTo(origin)).slice(0, Number(given.limit ?? limit))
}

/** How an answer names what it acted on. @param {Entity[]} entities @param {string} plural */
const nameOf = (entities, plural) => entities.length === 1 ? entities[0].username ?? data.entitiesByName[entities[0].name].displayName : `${entities.length} ${plural}`

module.exports = { Line, Mistake, nameOf, parseNbt, parseJson }
