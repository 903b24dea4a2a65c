// A double chest is one chest, which is known by the position of its right half.
const { Vec3 } = require('vec3')

/** @type {Record<string, Vec3>} From the left half, by the way that it faces. */
const TO_THE_RIGHT_HALF = { north: new Vec3(1, 0, 0), east: new Vec3(0, 0, 1), south: new Vec3(-1, 0, 0), west: new Vec3(0, 0, -1) }

/** For any other block, its own position. @param {import('./wilderness').Land} land @param {Vec3} at @returns {Vec3} */
function wholeOf (land, at) {
  if (!land.name(at).endsWith('chest')) return at
  const { type, facing } = land.bot.blockAt(at, false).getProperties()
  const other = type === 'left' && at.plus(TO_THE_RIGHT_HALF[facing])
  return other && land.name(other) === land.name(at) ? other : at
}

module.exports = { wholeOf }
