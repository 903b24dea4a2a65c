// From a chunk as a save has it to a column of ours, with what its chests, signs and animals were.
const { Vec3 } = require('vec3')
const { data, Column, sentId } = require('../registry')
const { stateOf } = require('../states')
const { MIN_Y } = require('../terrain')
const { Unreadable } = require('./region')
const { standInFor } = require('./stand_ins')

const OLDEST_DATA = 2860
const TOO_OLD = 'is from before Minecraft 1.18. Open a copy of the save in a newer game, and choose Edit, then Optimize World'
const DIRECT_BITS = 15
const MOST_BIOMES = 8

/** @param {unknown} id */
const plain = id => String(id).replace(/^minecraft:/, '')

/**
 * Numbers packed into 64-bit words, with none across two words.
 * @param {[number, number][] | undefined} words Each as its high and its low half.
 * @param {number} count @param {number} choices @param {number} fewestBits
 */
function unpack (words, count, choices, fewestBits) {
  const numbers = new Uint16Array(count)
  if (choices === 1) return numbers
  const bits = Math.max(fewestBits, Math.ceil(Math.log2(choices)))
  const each = Math.floor(64 / bits)
  if (words?.length !== Math.ceil(count / each)) throw new Unreadable('is damaged: a chunk has the wrong number of blocks')
  for (let index = 0; index < count; index++) {
    const { 0: high, 1: low } = words[Math.floor(index / each)]
    const shift = index % each * bits
    numbers[index] = (shift >= 32 ? high >>> (shift - 32) : (low >>> shift) | (shift ? high << (32 - shift) : 0)) & ((1 << bits) - 1)
  }
  return numbers
}

/** @param {any} saved @param {Map<string, number>} missing Counts the blocks that our version lacks. */
function sectionOf ({ palette, data: words }, missing) {
  /** @type {string[]} */
  const names = palette.map((/** @type {any} */ { Name }) => plain(Name))
  const isKnown = names.map(name => Object.hasOwn(data.blocksByName, name))
  const states = names.map((name, index) => stateOf(isKnown[index] ? name : standInFor(name), palette[index].Properties).id)
  const choices = unpack(words, 4096, palette.length, 4)
  const section = new Column.section({ singleValue: states[choices[0]], maxBitsPerBlock: DIRECT_BITS })
  choices.forEach((choice, index) => {
    if (choice >= names.length) throw new Unreadable('is damaged: a chunk has blocks with no name')
    if (!isKnown[choice]) missing.set(names[choice], (missing.get(names[choice]) ?? 0) + 1)
    if (choice !== choices[0]) section.set({ x: index & 15, y: index >> 8, z: (index >> 4) & 15 }, states[choice])
  })
  return section
}

/** @param {any} section Ours. @param {any} saved */
function paintBiomes (section, { palette, data: words }) {
  const plains = sentId('worldgen/biome', 'plains')
  // prismarine-chunk can't write more kinds than this in one section.
  const ids = palette.slice(0, MOST_BIOMES).map((/** @type {string} */ name) => sentId('worldgen/biome', plain(name))).map((/** @type {number} */ id) => id < 0 ? plains : id)
  section.data.value = ids[0]
  unpack(words, 64, palette.length, 1).forEach((choice, index) => section.set({ x: index & 3, y: index >> 4, z: (index >> 2) & 3 }, ids[choice] ?? ids[0]))
}

/** Whether the game had finished generating it. @param {any} chunk */
function isFinished (chunk) {
  if (chunk.Level || chunk.DataVersion < OLDEST_DATA) throw new Unreadable(TOO_OLD)
  return plain(chunk.Status) === 'full'
}

/** @param {any} chunk @param {Map<string, number>} missing */
function columnOf (chunk, missing) {
  const column = Object.assign(new Column(), { savedLight: /** @type {number[][]} */ ([]) })
  for (const { Y, block_states: blocks, biomes, BlockLight } of chunk.sections) {
    const index = Y - MIN_Y / 16
    if (!column.sections[index] || !blocks) continue
    column.sections[index] = sectionOf(blocks, missing)
    if (biomes) paintBiomes(column.biomes[index], biomes)
    if (BlockLight?.length === 2048) column.savedLight[index] = Uint8Array.from(BlockLight)
  }
  return column
}

/** Until 1.21.5 a text is JSON in a string. Only its words are kept. @param {any} text @returns {string} */
function wordsOf (text, isJson = true) {
  if (Array.isArray(text)) return text.map(part => wordsOf(part, false)).join('')
  if (typeof text !== 'string') return (text.text ?? text[''] ?? '') + wordsOf(text.extra ?? [])
  try {
    return isJson && /^["{[]/.test(text) ? wordsOf(JSON.parse(text), false) : text
  } catch {
    return text
  }
}

/** What its containers hold and its signs say. Items lose their names and enchantments. @param {any} chunk */
function contentsOf (chunk) {
  return /** @type {any[]} */ (chunk.block_entities ?? []).map(({ x, y, z, Items = [], front_text: front, Text1, Text2, Text3, Text4 }) => ({
    position: new Vec3(x, y, z),
    stacks: /** @type {any[]} */ (Items)
      .map(({ Slot, id, count, Count }) => ({ slot: Number(Slot), name: plain(id), count: Number(count ?? Count ?? 1) }))
      .filter(({ name }) => Object.hasOwn(data.itemsByName, name)),
    lines: /** @type {any[]} */ (front?.messages ?? [Text1, Text2, Text3, Text4].filter(Boolean)).map(line => wordsOf(line))
  }))
}

/** @param {any} chunk One of the folder `entities`. */
function animalsOf (chunk) {
  return /** @type {any[]} */ (chunk?.Entities ?? [])
    .filter(({ id }) => /^(cow|sheep|pig|chicken|rabbit|horse|donkey|goat|mooshroom)$/.test(plain(id)))
    .map(({ id, Pos: [x, y, z], CustomName, Age, Sheared }) => ({
      name: plain(id), position: new Vec3(x, y, z), traits: { label: CustomName && wordsOf(CustomName), age: Age, sheared: Boolean(Sheared) }
    }))
}

module.exports = { OLDEST_DATA, TOO_OLD, isFinished, columnOf, contentsOf, animalsOf }
