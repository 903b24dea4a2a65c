// Text components, as the protocol's NBT.
const nbt = require('prismarine-nbt')

/** @param {Text} text @returns {any} */
function toNbt (text) {
  if (Array.isArray(text)) return toNbt(text.length ? { text: '', extra: text } : '')
  if (typeof text !== 'object') return nbt.comp({ text: nbt.string(safe(String(text))) })
  /** @type {Record<string, any>} */
  const fields = {}
  for (const [key, value] of Object.entries(text)) {
    if (Array.isArray(value)) {
      if (value.length) fields[key] = { type: 'list', value: { type: 'compound', value: value.map(part => toNbt(part).value) } }
    } else if (typeof value === 'boolean') fields[key] = nbt.byte(Number(value))
    else fields[key] = typeof value === 'object' ? toNbt(value) : nbt.string(safe(String(value)))
  }
  return nbt.comp(fields)
}

/**
 * Java reads NBT strings as modified UTF-8 and prismarine-nbt writes plain UTF-8. They differ on these characters,
 * and Mojang's client disconnects on them.
 * @param {string} text
 */
const safe = text => text.replace(/[\u{10000}-\u{10ffff}]|\0/gu, '?')

module.exports = { toNbt }
