// Preloaded into the world during tests. Every packet that the server writes is serialised and parsed back: it must
// be used up to its last byte and give back every field, since the serialiser writes a missing one as zero in silence.
const fs = require('node:fs')
const Client = require('minecraft-protocol/src/client')
const { createSerializer, createDeserializer } = require('minecraft-protocol')

const SECTIONS = 24
const coders = {}

function compare (written, read, path) {
  if (read === undefined || path.endsWith('_value')) return
  if (written === undefined) {
    // Flags that are left out are off.
    if (read === false && /\.(action|flags)\.\w+$/.test(path)) return
    throw new Error(`${path} is missing`)
  }
  if (path.endsWith('.entries')) return
  if (Buffer.isBuffer(read)) {
    if (!read.equals(written)) throw new Error(`${path}: ${written.length} bytes became ${read.length} others`)
  } else if (typeof written === 'bigint' || (typeof written === 'number' && Array.isArray(read))) {
    if (BigInt(String(read)) !== BigInt(written)) throw new Error(`${path}: ${written} became ${read}`)
  } else if (typeof read === 'object' && read !== null) {
    for (const key of Object.keys(read)) if (key !== 'name' || 'name' in written) compare(written[key], read[key], `${path}.${key}`)
  } else if (typeof read === 'number' ? !(Math.abs(read - written) <= 1e-4 * Math.max(1, Math.abs(read))) : read !== written) {
    throw new Error(`${path}: ${written} became ${read}`)
  }
}

// The layout of a column's sections, which the packet holds as an opaque buffer.
function walkSections (bytes) {
  let at = 0
  function varint () {
    let value = 0
    for (let shift = 0; ; shift += 7) {
      const byte = bytes.readUInt8(at++)
      value |= (byte & 0x7f) << shift
      if (byte < 0x80) return value
    }
  }
  function container (entries, fewestBits, mostPaletteBits, registrySize) {
    const bits = bytes.readUInt8(at++)
    if (bits && bits < fewestBits) throw new Error(`${bits} bits an entry`)
    const palette = bits === 0 ? 1 : bits <= mostPaletteBits ? varint() : 0
    for (let index = 0; index < palette; index++) if (varint() >= registrySize) throw new Error('a palette entry is out of range')
    const longs = varint()
    if (longs !== (bits ? Math.ceil(entries / Math.floor(64 / bits)) : 0)) throw new Error(`${longs} longs at ${bits} bits`)
    at += longs * 8
  }
  for (let section = 0; section < SECTIONS; section++) {
    at += 2
    container(4096, 4, 8, 27318)
    container(64, 1, 3, 64)
  }
  if (at !== bytes.length) throw new Error(`${bytes.length - at} bytes are left after the sections`)
}

const write = Client.prototype.write
Client.prototype.write = function (name, params) {
  const options = { state: this.state, version: '1.21.3' }
  const coder = coders[this.state] ??= {
    out: createSerializer({ ...options, isServer: true }),
    back: createDeserializer({ ...options, isServer: false })
  }
  try {
    const bytes = coder.out.createPacketBuffer({ name, params })
    const { data, metadata } = coder.back.parsePacketBuffer(bytes)
    if (data.name !== name || metadata.size !== bytes.length) throw new Error(`read as ${data.name}, ${metadata.size} of ${bytes.length} bytes`)
    compare(params, data.params, name)
    if (name === 'map_chunk') walkSections(data.params.chunkData)
  } catch (error) {
    fs.appendFileSync(process.env.MALFORMED_PACKETS, `${this.state} ${name}: ${error.message}\n`)
  }
  write.call(this, name, params)
}
